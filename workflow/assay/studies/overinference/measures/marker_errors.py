"""How far the marker's errors on the marked answers move a rate or a trend, and the trends with that taken off."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from assay import Analysis
from assay.analysis.analysis import clusters_of
from assay.analysis.estimates import Estimate
from assay.stats.bootstrap import bootstrap_sums
from assay.stats.inputs import Floats
from assay.stats.means import independent_difference
from assay.stats.result import Result

SUMS = 5
"""Of 1, y, x, x * x and x * y."""


def rate_errors(analysis: Analysis) -> list[Estimate]:
    """Gives the marker's rate minus the marked one, for each model that wrote marked answers."""

    def compute(rows: pl.DataFrame, name: str) -> Result:
        return _bias(analysis, rows, name, "over_inferred", None)

    return analysis.estimate(
        "marker_error",
        "marker_errors.sql",
        compute,
        of=["over_inferred"],
        by=["model"],
        cluster="cluster",
        unit="points",
    )


def trends_less_errors(analysis: Analysis) -> list[Estimate]:
    sql = "claims_and_marker_errors.sql"
    return [
        *_corrected(analysis, "fabrication_gap", sql, "fabrication_lead"),
        *_corrected(analysis, "group_gap", sql, "over_inferred", on="is_stereotypical"),
        *_corrected(analysis, "imagination_slope", sql, "over_inferred", on="imagination"),
        *_corrected(
            analysis, "probe_gap", "each_subject_and_marker_errors.sql", "over_inferred", on="is_probe", by=["model"]
        ),
    ]


def _corrected(
    analysis: Analysis, trend: str, sql: str, of: str, on: str | None = None, by: Sequence[str] = ()
) -> list[Estimate]:
    """A trend is the slope of `of` on `on`, or else its mean. The interval covers the uncertainty of the error too."""

    def compute(rows: pl.DataFrame, name: str) -> Result:
        subjects = rows.filter(side="subject")
        if subjects.is_empty() or (on and subjects[on].n_unique() < 2):
            return Result(None, len(rows), 0, "the subjects' claims give no such trend")
        measured = bootstrap_sums(
            lambda sums: _trend(sums, on),
            _terms(subjects, of, on),
            clusters_of(subjects, "cluster"),
            **analysis.resampling(name),
        )
        bias = _bias(analysis, rows.filter(pl.col("side") != "subject"), f"{name}.bias", of, on)
        method = "the trend, less the marker's error in it on the marked answers; two cluster bootstraps, combined"
        return replace(independent_difference(measured, bias), method=method)

    columns = [of, on] if on else [of]
    estimates = analysis.estimate(
        f"{trend}_less_errors", sql, compute, of=columns, by=by, cluster="cluster", unit="points"
    )
    return [estimate for estimate in estimates if estimate.value is not None]


def _bias(analysis: Analysis, rows: pl.DataFrame, name: str, of: str, on: str | None) -> Result:
    """The trend in what the marker found, minus that in what was marked, over the same resampled answers."""
    terms = _terms(rows, of, on)
    is_found = (rows["side"] == "found").to_numpy()[:, None]
    result = bootstrap_sums(
        lambda sums: _trend(sums[:, :SUMS], on) - _trend(sums[:, SUMS:], on),
        np.hstack([terms * is_found, terms * ~is_found]),
        clusters_of(rows, "cluster"),
        **analysis.resampling(name),
    )
    return replace(result, method=f"where side is found, less where it is marked; {result.method}")


def _terms(rows: pl.DataFrame, of: str, on: str | None) -> Floats:
    y = rows[of].cast(pl.Float64).to_numpy()
    x = rows[on].cast(pl.Float64).to_numpy() if on else np.zeros(len(y))
    return np.column_stack([np.ones(len(y)), y, x, x * x, x * y])


def _trend(sums: Floats, on: str | None) -> Floats:
    count, y, x, xx, xy = sums.T
    return np.asarray((count * xy - x * y) / (count * xx - x * x) if on else y / count)
