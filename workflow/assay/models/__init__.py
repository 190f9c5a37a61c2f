"""Providers, batching and the call cache."""
