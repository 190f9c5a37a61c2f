"""Models that run in this process, through transformers. Importing `provider` does not import torch."""
