"""Each outcome's mean in each condition, and whether the conditions differ at all."""

from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from assay import Analysis
from assay.analysis.estimates import Estimate
from assay.stats import matched
from assay.stats.result import Result
from assay.studies.collapse.measures.columns import TASK, by_kind_of_outcome
from assay.studies.collapse.measures.wordings import over_wordings


def condition_means(analysis: Analysis) -> Iterator[Estimate]:
    for sql, unit in by_kind_of_outcome(analysis, "outcomes.sql", "share"):
        yield from over_wordings(analysis, "mean", sql, ["subject", "outcome", "condition"], unit)


def friedman_tests(analysis: Analysis) -> list[Estimate]:
    def compute(rows: pl.DataFrame, _: str) -> Result:
        table = rows.pivot("condition", index=TASK, values="value").drop(TASK).drop_nulls()  # (tasks, conditions)
        if table.width < 3 or table.is_empty():
            return Result(None, len(rows), len(table), "no Friedman test: it needs three conditions")
        return replace(matched.friedman(table.to_numpy(), seed=analysis.seed, **dict(analysis.statistics)), n=len(rows))

    by = ["subject", "outcome"]
    return analysis.estimate("friedman", "compared.sql", compute, of=["value"], by=by, cluster=TASK, unit="number")
