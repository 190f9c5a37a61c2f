"""Estimates over questions. Every model of a world meets the same graphs, so seeds and graphs are crossed."""

from collections.abc import Sequence

import polars as pl

from assay import Analysis
from assay.analysis.analysis import clusters_of
from assay.analysis.estimates import Estimate, Unit
from assay.stats.replicated import mean_over_runs
from assay.stats.result import Result

ARM_COLUMNS = ["experiment", "arm"]
"""The columns that name an arm. `experiment` holds its sweep's name."""
CROSSED = ["seed", "graph"]


def accuracies(analysis: Analysis) -> list[Estimate]:
    """Scores replies by exact match with the answer, with another graph's answer, and with the other partner."""
    by_task = [*ARM_COLUMNS, "task"]
    by_direction = [*by_task, "direction"]
    by_kind = [*by_direction, "kind"]
    estimates: list[Estimate] = []
    for sql, by in (("closed_book.sql", by_direction), ("in_context.sql", by_task)):
        estimates += crossed_mean(analysis, "accuracy", sql, of="correct", by=by)
        estimates += crossed_mean(analysis, "shuffled", sql, of="shuffled", by=by)
        estimates += crossed_mean(analysis, "wrong_relation", sql, of="wrong_relation", by=by)
    return [
        *estimates,
        *crossed_mean(analysis, "beside", "beside.sql", of="correct", by=[*by_task, "distractor"]),
        *crossed_mean(analysis, "accuracy", "in_context.sql", of="correct", by=by_direction),
        *crossed_mean(analysis, "accuracy", "by_kind.sql", of="correct", by=by_kind),
        *crossed_mean(analysis, "shuffled", "by_kind.sql", of="shuffled", by=by_kind),
    ]


def order_bias(analysis: Analysis) -> list[Estimate]:
    """A gap is forward minus reverse, and a gain is an arm minus its sweep's first arm."""
    by = [*ARM_COLUMNS, "task"]
    return [
        *crossed_mean(analysis, "gap", "gaps.sql", of="forward", minus="reverse", by=by, unit="points"),
        *crossed_mean(analysis, "gap", "gaps.sql", of="forward", minus="reverse", by=[*by, "kind"], unit="points"),
        *crossed_mean(
            analysis, "gain", "against_first.sql", of="own", minus="first_arm", by=[*by, "direction"], unit="points"
        ),
    ]


def erased_by_finetuning(analysis: Analysis) -> list[Estimate]:
    by = [*ARM_COLUMNS, "task"]
    return crossed_mean(analysis, "erased", "erased.sql", of="before", minus="later", by=by, unit="points")


def lens(analysis: Analysis) -> list[Estimate]:
    """Reads the logit lens apart for the runs that learned the rule and those that did not."""
    sql, by = "rule_lens.sql", ["arm", "outcome"]
    return [
        *crossed_mean(analysis, "rule_lens", sql, of="correct", by=[*by, "layer"]),
        *crossed_mean(analysis, "rule_lens_logprob", sql, of="logprob", by=[*by, "layer"], unit="number"),
        *crossed_mean(analysis, "rule_last_layer", sql, of="logprob", minus="layer_before", by=by, unit="number"),
    ]


def design(analysis: Analysis) -> list[Estimate]:
    """Describes what was trained: each sweep's sizes, and each arm's seeds and tokens."""

    def mean_tokens(rows: pl.DataFrame, _: str) -> Result:
        return Result(float(rows["tokens"].sum()) / len(rows), len(rows), len(rows), "exact mean over seeds")

    by = ["experiment"]
    return [
        *analysis.count("sizes", "sweeps.sql", "level", by=by, distinct=True),
        *analysis.count("seeds", "training.sql", by=ARM_COLUMNS),
        *analysis.estimate(
            "tokens", "training.sql", mean_tokens, of=["tokens"], by=ARM_COLUMNS, cluster=(), unit="count"
        ),
    ]


def crossed_mean(
    analysis: Analysis,
    measure: str,
    sql: str,
    *,
    of: str,
    by: Sequence[str],
    minus: str | None = None,
    unit: Unit = "share",
) -> list[Estimate]:
    """Estimates the mean of a column, or of a difference of two, with an interval over both seeds and graphs."""

    def compute(rows: pl.DataFrame, _: str) -> Result:
        return mean_over_runs(
            rows[of],
            *clusters_of(rows, CROSSED),
            minus=rows[minus] if minus else None,
            confidence=analysis.statistics.confidence,
        )

    columns = [of, minus] if minus else [of]
    return analysis.estimate(measure, sql, compute, of=columns, by=by, cluster=CROSSED, unit=unit)
