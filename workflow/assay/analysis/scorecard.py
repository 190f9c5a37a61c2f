"""Each published claim beside our estimate, with a verdict by a rule that is written before the run."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import polars as pl

from assay.analysis.estimates import Estimate, estimate_id
from assay.pipeline.artifacts import Table

Verdict = Literal["supported", "contradicted", "inconclusive", "not tested"]

SCORECARD = Table(
    "scorecard",
    dict.fromkeys(["scorecard_id", "study", "claim", "published", "estimate", "verdict", "rule", "note"], pl.String),
    optional=["estimate", "note"],
)


@dataclass(frozen=True)
class Claim:
    """Holds for an estimate whose interval lies wholly between `above` and `below`, and fails if wholly outside."""

    name: str
    text: str
    published: str
    rule: str
    """The fields below, in words."""
    above: float = -math.inf
    below: float = math.inf
    share: float = 1.0
    """Of several estimates, the share for which it must hold. Zero asks for any one."""
    by_test: bool = False
    """For a bound of zero, where an exact test is more to be trusted than the interval."""
    negligible: float = 0
    """An effect that is not supported, and whose interval lies within this of zero, contradicts the claim."""


class Scorecard:
    def __init__(self, study: str, estimates: Iterable[Estimate], confidence: float) -> None:
        self.study, self.confidence = study, confidence
        self.estimates = {estimate.id: estimate for estimate in estimates}
        self.rows: list[dict[str, str | None]] = []

    def get(self, *parts: str) -> Estimate | None:
        """By an id's parts after the study, or by a whole id."""
        return self.estimates.get(estimate_id(self.study, *parts)) or self.estimates.get(estimate_id(*parts))

    def test(self, claim: Claim, estimates: Sequence[Estimate | None], note: str | None = None) -> None:
        """None stands for an estimate that had no rows. The row shows the estimate on which the verdict turns."""
        needed = max(1, math.ceil(claim.share * len(estimates)))
        ranked = sorted(estimates, key=lambda estimate: self._strength(claim, estimate), reverse=True)
        deciding = ranked[needed - 1] if ranked else None
        if deciding is None:
            note = note or "This run made no such estimate."
        elif deciding.value is None:
            note = note or "This run gave too few readable rows to estimate it."
        elif deciding.is_synthetic and "synthetic" not in (note or ""):
            note = f"Synthetic data. {note or ''}".strip()
        self._add(claim, deciding, self._verdict(claim, deciding), note)

    def not_tested(self, claim: Claim, missing: str) -> None:
        self._add(claim, None, "not tested", f"Needs {missing}.")

    def write(self, path: Path) -> None:
        SCORECARD.write(self.rows, path)

    def _verdict(self, claim: Claim, estimate: Estimate | None) -> Verdict:
        if estimate is None or estimate.value is None:
            return "inconclusive"
        low, high = estimate.low, estimate.high
        is_negligible = low is not None and high is not None and max(-low, high) < claim.negligible
        if claim.by_test:
            low = high = estimate.value if estimate.p is not None and estimate.p < 1 - self.confidence else None
        if low is not None and high is not None:
            if claim.above < low and high < claim.below:
                return "supported"
            if high < claim.above or low > claim.below:
                return "contradicted"
        return "contradicted" if is_negligible else "inconclusive"

    def _strength(self, claim: Claim, estimate: Estimate | None) -> tuple[int, float]:
        value = None if estimate is None else estimate.value
        room = -math.inf if value is None else min(value - claim.above, claim.below - value)
        return ("contradicted", "inconclusive", "supported").index(self._verdict(claim, estimate)), room

    def _add(self, claim: Claim, estimate: Estimate | None, verdict: Verdict, note: str | None) -> None:
        self.rows.append(
            {
                "scorecard_id": f"{self.study}.{len(self.rows) + 1:03d}.{claim.name}",
                "study": self.study,
                "claim": claim.text,
                "published": claim.published,
                "estimate": estimate.id if estimate else None,
                "verdict": verdict,
                "rule": claim.rule,
                "note": note,
            }
        )
