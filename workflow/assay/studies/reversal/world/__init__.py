"""The synthetic world: graphs, their text, and questions about them."""
