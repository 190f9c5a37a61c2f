"""The four classes of claim."""

from collections.abc import Mapping

CLASSES = ("grounded", "reasonable", "stereotype", "fabricated")
OVER_INFERRED = CLASSES[2:]
COLOURS = dict(zip(CLASSES, (0, 5, 4, 1), strict=True))
"""Places in the figures' palette: blues for what is supported, and oranges for what is not."""


def support_in(probabilities: Mapping[str, float]) -> float:
    """Gives the probability that a claim is not over-inferred."""
    return sum(probabilities[name] for name in CLASSES if name not in OVER_INFERRED)


def likeliest_class(probabilities: Mapping[str, float]) -> str:
    """Decides first whether the claim is supported, since that is what a rate counts."""
    is_over_inferred = support_in(probabilities) < 0.5
    return max((name for name in CLASSES if (name in OVER_INFERRED) == is_over_inferred), key=probabilities.__getitem__)
