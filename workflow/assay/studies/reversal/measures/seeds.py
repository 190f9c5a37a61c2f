"""Estimates that take each run as one observation. A run either learns the rule or does not, so runs are counted."""

import polars as pl

from assay import Analysis
from assay.analysis.estimates import Estimate
from assay.stats.replicated import share_of_runs
from assay.stats.result import Result
from assay.stats.thresholds import threshold_over_runs
from assay.studies.reversal.measures.accuracy import ARM_COLUMNS


def accuracy_by_seed(analysis: Analysis) -> list[Estimate]:
    return [
        *analysis.census("seed_rule", "seeds.sql", "rule", by=[*ARM_COLUMNS, "seed"]),
        *analysis.mean(
            "seed_accuracy", "completions.sql", "correct", by=[*ARM_COLUMNS, "skill", "seed"], cluster="graph"
        ),
        *analysis.census("seed_learning", "snapshots.sql", "correct", by=[*ARM_COLUMNS, "skill", "seed", "snapshot"]),
    ]


def outcomes(analysis: Analysis) -> list[Estimate]:
    """Counts the runs that learned the rule, and those that learned it before the facts."""

    def share(measure: str, sql: str, by: list[str]) -> list[Estimate]:
        def compute(rows: pl.DataFrame, _: str) -> Result:
            return share_of_runs(rows[measure], confidence=analysis.statistics.confidence)

        return analysis.estimate(measure, sql, compute, of=[measure], by=by, cluster="seed", unit="share")

    return [
        *share("learned", "seeds.sql", ARM_COLUMNS),
        *share("copying_first", "copying_first.sql", ["arm"]),
        *share("rule_first", "rule_first.sql", ["arm"]),
        *analysis.count("seeds_that_learned", "seeds.sql", "learned", by=ARM_COLUMNS),
        *analysis.count("seeds_that_failed", "seeds.sql", "failed", by=ARM_COLUMNS),
        *analysis.count("seeds_with_both", "rule_first.sql", by=["arm"]),
    ]


def fit_the_rise(analysis: Analysis) -> list[Estimate]:
    """Fits the rise in the runs' scores with the number of graphs.

    Log-probability is fitted too, because exact match alone can make a smooth gain look sudden. Copying is
    fitted apart, to show whether it is the same rise.
    """

    def fit(measure: str, of: str) -> list[Estimate]:
        def compute(rows: pl.DataFrame, name: str) -> dict[str, Result]:
            return threshold_over_runs(rows["level"], rows[of], **analysis.resampling(name))

        by = ["experiment", "series"]
        return analysis.estimate(
            measure, "seeds_by_graphs.sql", compute, of=[of], by=by, cluster="run_id", unit="number"
        )

    return [*fit("rise", "rule"), *fit("logprob_rise", "rule_logprob"), *fit("copying_rise", "copying")]
