"""A reproducible pipeline for studies of how language models behave."""
