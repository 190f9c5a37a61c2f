"""Methods that score a response, and the stages that fit them."""
