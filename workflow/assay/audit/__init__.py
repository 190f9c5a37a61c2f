"""Questions about a finished run: why, verify and query."""
