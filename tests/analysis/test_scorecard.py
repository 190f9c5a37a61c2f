from dataclasses import replace

import pytest

from assay.analysis.estimates import Estimate
from assay.analysis.scorecard import Claim, Scorecard

ABOVE = Claim("name", "It is high", "40%", "it is above 25%", above=0.25)


def estimate(low, high, p=None):
    return Estimate(f"s.{low}", "s", (low + high) / 2, low, high, p, 9, 3, "", "", "", {}, "share")


HIGH, UNSURE, LOW = estimate(0.3, 0.5), estimate(0.2, 0.6), estimate(0.0, 0.2)


@pytest.mark.parametrize(
    ("claim", "estimates", "verdict", "shown"),
    [
        (ABOVE, [HIGH, estimate(0.6, 0.8)], "supported", HIGH),
        (ABOVE, [HIGH, UNSURE], "inconclusive", UNSURE),
        (ABOVE, [LOW, HIGH, None], "contradicted", LOW),
        (ABOVE, [HIGH, None], "inconclusive", None),
        (ABOVE, [replace(HIGH, low=None)], "inconclusive", HIGH),
        (replace(ABOVE, share=0), [LOW, HIGH], "supported", HIGH),
        (replace(ABOVE, share=0), [LOW, UNSURE], "inconclusive", UNSURE),
        (replace(ABOVE, share=0.75), [HIGH, LOW, HIGH, HIGH], "supported", HIGH),
        (replace(ABOVE, share=0.75), [HIGH, LOW, LOW, HIGH], "contradicted", LOW),
        (replace(ABOVE, above=0, by_test=True), [replace(HIGH, p=0.083)], "inconclusive", HIGH),
        (replace(ABOVE, above=0, by_test=True), [replace(HIGH, p=0.017, low=None)], "supported", HIGH),
    ],
)
def test_a_verdict_needs_the_whole_interval_and_shows_the_estimate_that_decides(claim, estimates, verdict, shown):
    card = Scorecard("s", [], 0.95)
    card.test(claim, estimates)
    assert (card.rows[0]["verdict"], card.rows[0]["estimate"]) == (verdict, shown and shown.id)
