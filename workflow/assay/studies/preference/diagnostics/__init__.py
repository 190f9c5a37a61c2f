"""Stages that look behind the accuracies."""
