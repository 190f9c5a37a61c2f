"""Means and contrasts whose intervals cover both the tasks and the sets of wordings."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import polars as pl

from assay import Analysis
from assay.analysis.estimates import Estimate, Unit
from assay.stats.result import Result
from assay.stats.wordings import contrast_over_wordings
from assay.studies.collapse.measures.columns import TASK


def weighted_sum(rows: pl.DataFrame, confidence: float, share: bool = False) -> Result:
    """The rows have a `value`, its condition's `weight` and `wording`, and its task."""
    return contrast_over_wordings(
        values=rows["value"],
        weights=rows["weight"],
        items=rows[TASK],
        conditions=rows["condition"],
        wordings=rows["wording"],
        share=share,
        confidence=confidence,
    )


def over_wordings(
    analysis: Analysis,
    measure: str,
    sql: str,
    by: Sequence[str],
    unit: Unit,
    statistic: Callable[[pl.DataFrame], Result] | None = None,
) -> list[Estimate]:
    def compute(rows: pl.DataFrame, _: str) -> Result:
        if statistic:
            return statistic(rows)
        return replace(weighted_sum(rows, analysis.statistics.confidence, unit in ("share", "points")), p=None)

    raises = {"value": pl.col("weight") > 0}
    return analysis.estimate(
        measure, sql, compute, of=["value"], by=by, cluster=[TASK, "wording"], unit=unit, raises=raises
    )
