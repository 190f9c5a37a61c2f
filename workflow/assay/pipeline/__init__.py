"""Stages, receipts, artifacts, and the readers for users' files."""
