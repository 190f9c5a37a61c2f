"""Models behind an API, through their makers' clients."""
