"""SQL and statistics in; estimates and the scorecard out."""
