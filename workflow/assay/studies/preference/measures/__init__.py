"""The study's estimates, a module for each question."""
