"""Arrays in, intervals and tests out. Nothing here knows of any study or file. docs/statistics.md lists the modules."""
