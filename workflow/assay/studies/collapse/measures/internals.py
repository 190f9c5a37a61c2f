"""What only a local subject shows: its entropy and odds along an episode, its attention, and its probes."""

from collections.abc import Callable
from dataclasses import replace

import polars as pl

from assay import Analysis
from assay.analysis.estimates import Estimate, Unit
from assay.stats import means
from assay.stats.agreement import auroc
from assay.stats.result import Result
from assay.studies.collapse.measures.wordings import over_wordings

STORY = "story_id"


def paths(analysis: Analysis) -> list[Estimate]:
    """A mean for each turn before and after the message."""
    by = ["subject", "condition", "after_message"]
    return [
        *over_wordings(analysis, "entropy_path", "entropy_paths.sql", by, "number"),
        *over_wordings(analysis, "stop_path", "stop_paths.sql", by, "share"),
        *analysis.count("running", "running.sql", "is_running", by=by),
    ]


def attention_correlations(analysis: Analysis) -> list[Estimate]:
    return over_wordings(analysis, "attention_follows", "attention_follows.sql", ["subject", "what"], "number")


def probe_quality(analysis: Analysis) -> list[Estimate]:
    """How well the probes read held-out stories, beside probes that were trained on shuffled labels."""
    confidence = analysis.statistics.confidence

    def area_under_curve(rows: pl.DataFrame, score: str) -> Result:
        return auroc(rows[score], rows["positive"], confidence=confidence)

    def balanced_accuracy(rows: pl.DataFrame, score: str) -> Result:
        positive = rows["positive"]
        weights = positive.cast(pl.Float64) / positive.sum() + (~positive).cast(pl.Float64) / (~positive).sum()
        right = means.mean((rows[score] > 0) == positive, weights=weights, confidence=confidence)
        return replace(right, method=right.clauses.with_name("balanced accuracy of a score above zero"))

    def per_probe(
        term: str,
        statistic: Callable[[pl.DataFrame, str], Result],
        score: str,
        unit: Unit,
        sql: str = "probe_checks.sql",
    ) -> list[Estimate]:
        return analysis.estimate(
            "probe",
            sql,
            lambda rows, _: {term: statistic(rows, score)},
            of=[score, "positive"],
            by=["subject", "probe"],
            cluster=STORY,
            unit=unit,
        )

    return [
        *per_probe("auroc", area_under_curve, score="score", unit="number"),
        *per_probe("shuffled", area_under_curve, score="shuffled_score", unit="number"),
        *per_probe("balanced", balanced_accuracy, score="score", unit="share"),
        *per_probe("outside", area_under_curve, score="score", unit="number", sql="outside_checks.sql"),
        *analysis.count("stories_of", "labelled_stories.sql", by=["emotion"]),
        *analysis.count("stories", "probe_picks.sql", by=["subject"]),
        *analysis.mean("probe_picks", "probe_picks.sql", "picked", by=["subject"], cluster=STORY),
        *analysis.mean("shuffled_picks", "probe_picks.sql", "shuffled", by=["subject"], cluster=STORY),
        *analysis.difference("probe_gain", "probe_picks.sql", "picked", "shuffled", by=["subject"], cluster=STORY),
    ]
