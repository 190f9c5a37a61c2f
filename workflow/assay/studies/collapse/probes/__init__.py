"""Linear probes of emotion labels, trained on the hidden states of short stories."""
