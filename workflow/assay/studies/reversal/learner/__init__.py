"""The transformer, its two objectives, and its training."""
