"""Stages that turn each kind of source into the same tables."""
