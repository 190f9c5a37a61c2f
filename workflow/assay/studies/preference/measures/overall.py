"""What the verdicts read: each method on all its targets, with intervals over users, recurring requests and seeds."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from assay import Analysis
from assay.analysis.analysis import clusters_of
from assay.analysis.estimates import Estimate, Unit
from assay.stats import means
from assay.stats.decisions import smallest_detectable
from assay.stats.result import Result
from assay.studies.preference.measures.accuracy import GROUP_COLUMNS, USER

Statistic = Callable[[pl.DataFrame, list[str]], Result]
# In these orders, a difference above zero favours the method.
CORRECT = ["correct", "rival_correct"]
LOSS = ["rival_loss", "loss"]


def overall(analysis: Analysis) -> Iterator[Estimate]:
    within = Intervals(analysis.statistics.confidence, shares_seeds=True)
    between = Intervals(analysis.statistics.confidence, shares_seeds=False)
    rivals = [*GROUP_COLUMNS, "rival"]

    def estimate(
        measure: str, sql: str, statistic: Statistic, of: list[str], by: list[str], unit: Unit
    ) -> list[Estimate]:
        def compute(rows: pl.DataFrame, _: str) -> Result:
            return statistic(rows, of) if len(rows) else Result(None, 0, 0, "no rows")

        return analysis.estimate(measure, sql, compute, of=of, by=by, cluster=USER, unit=unit)

    yield from estimate("overall_accuracy", "overall.sql", within.mean, ["correct"], GROUP_COLUMNS, "share")
    yield from estimate("subsample_accuracy", "on_subsample.sql", within.mean, ["correct"], GROUP_COLUMNS, "share")
    yield from estimate("log_loss", "overall.sql", within.mean, ["loss"], GROUP_COLUMNS, "small")
    yield from estimate("overall_gain", "overall_gains.sql", within.difference, CORRECT, GROUP_COLUMNS, "points")
    yield from estimate("detectable_gain", "overall_gains.sql", within.detectable, CORRECT, GROUP_COLUMNS, "points")
    yield from estimate("log_loss_gain", "overall_gains.sql", within.difference, LOSS, GROUP_COLUMNS, "small")
    yield from estimate("adapter_gain", "adapter_gains.sql", within.difference, CORRECT, GROUP_COLUMNS, "points")
    yield from estimate("overall_lead", "overall_leads.sql", between.difference, CORRECT, rivals, "points")
    yield from estimate("detectable_lead", "overall_leads.sql", between.detectable, CORRECT, rivals, "points")
    yield from estimate("log_loss_lead", "overall_leads.sql", between.difference, LOSS, rivals, "small")
    yield from analysis.count("overall_targets", "overall.sql", by=GROUP_COLUMNS)
    yield from analysis.count("overall_users", "overall.sql", USER, by=GROUP_COLUMNS, distinct=True)


@dataclass(frozen=True)
class Intervals:
    confidence: float
    shares_seeds: bool
    """Whether the two sides of a difference come from the same trained networks."""

    def mean(self, rows: pl.DataFrame, of: list[str]) -> Result:
        [column] = of
        is_share = column == "correct"
        mean = means.mean(rows[column], clusters_of(rows, _units(rows)), confidence=self.confidence, share=is_share)
        return self._over_seeds(mean, rows, [_by_seed(rows, column)], bounds=(0, 1 if is_share else np.inf))

    def difference(self, rows: pl.DataFrame, of: list[str]) -> Result:
        is_share = of == CORRECT
        clusters = clusters_of(rows, _units(rows))
        difference = means.paired_difference(
            rows[of[0]], rows[of[1]], clusters, confidence=self.confidence, share=is_share
        )
        first, second = (_by_seed(rows, column) for column in of)
        by_seed = [first - second] if self.shares_seeds else [first, second]
        bound = 1 if is_share else np.inf
        return self._over_seeds(difference, rows, by_seed, bounds=(-bound, bound))

    def detectable(self, rows: pl.DataFrame, of: list[str]) -> Result:
        smallest = smallest_detectable(self.difference(rows, of), confidence=self.confidence)
        return replace(smallest, method=f"with the error of users, recurring requests and seeds, the {smallest.method}")

    def _over_seeds(
        self, narrow: Result, rows: pl.DataFrame, by_seed: Sequence[np.ndarray], bounds: tuple[float, float]
    ) -> Result:
        """Adds the error of the mean over seeds. That counts their noise on single targets twice, so it errs wide."""
        if len(_units(rows)) > 1:
            narrow = replace(narrow, method=f"{narrow.method}; users are crossed with requests, which recur")
        seeds = [means.mean(seed_means, share=False) for seed_means in by_seed if np.ptp(seed_means) > 1e-12]
        if not seeds or not narrow.se or narrow.low is None or narrow.high is None:
            return narrow
        wider = means.with_independent_errors(narrow, seeds, confidence=self.confidence)
        assert wider.low is not None and wider.high is not None
        widened = f"widened by the error of the mean over seeds, to t with {wider.df:.1f} degrees of freedom"
        return replace(
            narrow,
            method=f"{narrow.method}; {widened}",
            low=max(min(narrow.low, wider.low), bounds[0]),
            high=min(max(narrow.high, wider.high), bounds[1]),
            se=wider.se,
            df=wider.df,
            p=None if narrow.p is None else max(narrow.p, wider.p or 0),
        )


def _units(rows: pl.DataFrame) -> list[str]:
    """The columns to cluster by. Requests count only if there are several, and users share some.

    A single request is a fixed part of the design, and those that no two users share lie within the users.
    """
    requests = rows["request_id"].n_unique()
    return [USER, "request_id"] if 1 < requests < rows.select(USER, "request_id").n_unique() else [USER]


def _by_seed(rows: pl.DataFrame, column: str) -> np.ndarray:
    """Each seed's mean of the column."""
    return np.asarray(rows[f"{column}_by_seed"].explode().to_numpy().reshape(len(rows), -1).mean(0))
