"""Each outcome's mean in each condition, and whether the conditions differ at all."""

from dataclasses import replace

import polars as pl

from assay import Analysis
from assay.analysis.estimates import Estimate
from assay.stats import matched
from assay.stats.result import Result
from assay.studies.collapse.measures.columns import BINARY_OUTCOMES, TASK, with_unit_of_outcome
from assay.studies.collapse.measures.wordings import over_wordings, weighted_sum


def condition_means(analysis: Analysis) -> list[Estimate]:
    def statistic(rows: pl.DataFrame) -> Result:
        return weighted_sum(rows, analysis.statistics.confidence, share=rows["outcome"][0] in BINARY_OUTCOMES)

    estimates = over_wordings(
        analysis, "mean", "outcomes.sql", ["subject", "outcome", "condition"], "number", statistic
    )
    return [with_unit_of_outcome(estimate, "share") for estimate in estimates]


def friedman_tests(analysis: Analysis) -> list[Estimate]:
    def compute(rows: pl.DataFrame, _: str) -> Result:
        table = rows.pivot("condition", index=TASK, values="value").drop(TASK).drop_nulls()  # (tasks, conditions)
        if table.width < 3 or table.is_empty():
            return Result(None, len(rows), len(table), "no Friedman test: it needs three conditions")
        return replace(matched.friedman(table.to_numpy(), seed=analysis.seed, **dict(analysis.statistics)), n=len(rows))

    by = ["subject", "outcome"]
    return analysis.estimate("friedman", "compared.sql", compute, of=["value"], by=by, cluster=TASK, unit="number")
