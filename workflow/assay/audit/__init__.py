"""Questions about a finished run: why, verify, diff and query."""
