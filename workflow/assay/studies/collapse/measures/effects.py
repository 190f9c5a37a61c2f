"""Each contrast's effect on each outcome. Conditions fork from one prefix, so every comparison is paired by task.

`open_attempts` is the most by which two episodes of one task can differ in their number of attempts.
"""

from collections import defaultdict
from dataclasses import replace

import polars as pl

from assay import Analysis
from assay.analysis.estimates import Estimate
from assay.stats import matched, means
from assay.stats.decisions import adjust
from assay.stats.result import Method, Result
from assay.studies.collapse.measures.columns import ATTEMPTS, BINARY_OUTCOMES, TASK, by_kind_of_outcome
from assay.studies.collapse.measures.wordings import over_wordings, weighted_sum

FEWEST_DIFFERING_TASKS = 5
"""With fewer, the spread of the differences does not give an interval that can be trusted."""


def effects(analysis: Analysis, open_attempts: int) -> list[Estimate]:
    """Each p is adjusted over the contrasts of its subject and outcome."""
    confidence = analysis.statistics.confidence

    def statistic(rows: pl.DataFrame) -> Result:
        effect = weighted_sum(rows, confidence)
        if effect.value is None:
            return effect
        of_tasks = paired_effect(_sides_by_task(rows), open_attempts, confidence)
        has_wordings = rows["wording"].n_unique() > 1
        if (
            not has_wordings
            or effect.low is None
            or effect.high is None
            or of_tasks.low is None
            or of_tasks.high is None
        ):
            method = Method(effect.clauses.name, f"over tasks alone, as a {of_tasks.method}")
            return replace(of_tasks, value=effect.value, n=effect.n, method=method, caveat=effect.caveat)
        method = effect.clauses.with_note("no narrower than over tasks alone")
        low, high = min(effect.low, of_tasks.low), max(effect.high, of_tasks.high)
        return replace(effect, low=low, high=high, p=max(effect.p or 0, of_tasks.p or 0), method=method)

    families = defaultdict(list)
    for sql, unit in by_kind_of_outcome(analysis, "effects.sql", "points"):
        for effect in over_wordings(analysis, "effect", sql, ["subject", "outcome", "contrast"], unit, statistic):
            families[effect.grouping["subject"], effect.grouping["outcome"], effect.p is None].append(effect)
    return [effect for family in families.values() for effect in _with_adjusted_p(family)]


def paired_effect(rows: pl.DataFrame, open_attempts: int, confidence: float) -> Result:
    """The mean of `plus` less `minus`, which are a contrast's two sides, with a row for each task.

    The column `span` is the sum of the weights on one side.
    """
    outcome = rows["outcome"][0]
    if outcome in BINARY_OUTCOMES and rows["kind"][0] == "pair":
        return matched.mcnemar(rows["plus"], rows["minus"], confidence=confidence)
    effect = matched.wilcoxon(rows["plus"], rows["minus"], confidence=confidence)
    if outcome in ATTEMPTS:
        largest_difference = rows["span"][0] * open_attempts
    elif outcome in BINARY_OUTCOMES:
        largest_difference = rows["span"][0]
    else:
        return effect
    tasks_vary = effect.se and (rows["plus"] != rows["minus"]).sum() >= FEWEST_DIFFERING_TASKS
    if tasks_vary or effect.value is None or len(rows) < 2:
        return effect
    # Few tasks differ, as when most reach the cap. Then the spread says little, and others could differ unseen.
    _, unseen_share = means.wilson(0, len(rows), means.critical_value(confidence))
    half_width = max(largest_difference * unseen_share, (effect.high or effect.value) - effect.value)
    method = "paired difference; tasks hardly vary: Wilson bound on the share that might; Wilcoxon signed-rank test"
    return replace(effect, se=None, low=effect.value - half_width, high=effect.value + half_width, method=method)


def _sides_by_task(episodes: pl.DataFrame) -> pl.DataFrame:
    """Sums a contrast's weighted episodes into the rows that `paired_effect` takes."""
    weight = pl.col("weight")
    weighted = weight * pl.col("value")
    has_every_condition = pl.len().over(TASK) == episodes["condition"].n_unique()
    return (
        episodes.filter(has_every_condition)
        .group_by(TASK, "outcome", "kind", maintain_order=True)
        .agg(
            plus=weighted.filter(weight > 0).sum(),
            minus=-weighted.filter(weight < 0).sum(),
            span=weight.clip(0).sum(),
        )
    )


def _with_adjusted_p(family: list[Estimate]) -> list[Estimate]:
    if family[0].p is None:
        return family
    note = f"; p adjusted by Benjamini-Hochberg over this outcome's {len(family)} contrasts"
    adjusted = adjust([effect.p or 0 for effect in family], "benjamini-hochberg")
    return [
        replace(effect, p=float(p), method=effect.method + note) for effect, p in zip(family, adjusted, strict=True)
    ]
