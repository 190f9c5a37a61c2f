"""Relational semantics and the reversal curse, in models trained on a synthetic world."""
