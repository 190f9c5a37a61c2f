"""Methods in which a judge reads something about the user, and picks a response."""
