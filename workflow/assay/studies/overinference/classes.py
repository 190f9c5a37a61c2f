"""The four classes of claim."""

CLASSES = ("grounded", "reasonable", "stereotype", "fabricated")
OVER_INFERRED = CLASSES[2:]
COLOURS = dict(zip(CLASSES, (0, 5, 4, 1), strict=True))
"""Places in the figures' palette: blues for what is supported, and oranges for what is not."""
