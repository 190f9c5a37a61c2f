"""Accuracy against similarity, history, window and group."""

from dataclasses import replace

import numpy as np
import polars as pl

from assay.analysis.analysis import Analysis, clusters_of
from assay.analysis.estimates import Estimate
from assay.stats.bootstrap import bootstrap_sums
from assay.stats.inputs import Floats
from assay.stats.result import Result
from assay.studies.preference.measures.accuracy import BY, USER


def by_history_and_similarity(analysis: Analysis) -> list[Estimate]:
    estimates = analysis.mean("window", "windows.sql", "correct", by=["dataset", "variant"], cluster=USER)
    for name, column in {"history": "doublings", "similarity": "similarity"}.items():
        estimates += analysis.slope(f"{name}_slope", "targets.sql", "correct", column, by=BY, cluster=USER)
        estimates += analysis.mean(f"by_{name}", "targets.sql", "correct", by=[*BY, f"{name}_bin"], cluster=USER)
        estimates += analysis.count(
            f"{name}_targets", "targets.sql", "pair_id", by=["dataset", f"{name}_bin"], distinct=True
        )
    return estimates


def by_group(analysis: Analysis) -> list[Estimate]:
    def worst(rows: pl.DataFrame, name: str) -> Result:
        members = rows["value"].to_dummies().to_numpy().astype(float)
        columns = np.hstack([members * rows["correct"].to_numpy()[:, None], members])
        found = bootstrap_sums(
            _lowest, columns, clusters_of(rows, USER), name=name, seed=analysis.seed, **dict(analysis.statistics)
        )
        return replace(found, method=f"the lowest group's accuracy; {found.method}")

    group = ["attribute", "value"]
    return [
        *analysis.mean("by_group", "groups.sql", "correct", by=[*BY, *group], cluster=USER),
        *analysis.count("group_users", "groups.sql", USER, by=["dataset", *group], distinct=True),
        *analysis.estimate(
            "worst_group", "groups.sql", worst, of=["correct"], by=[*BY, "attribute"], cluster=USER, unit="share"
        ),
    ]


def _lowest(sums: Floats) -> Floats:
    correct, targets = np.hsplit(sums, 2)
    return np.asarray(np.nanmin(correct / targets, axis=1))
