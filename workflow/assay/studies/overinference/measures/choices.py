"""The main findings again, under each choice that the paper leaves open."""

from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from assay import Analysis
from assay.analysis.estimates import Estimate
from assay.stats.means import independent_difference
from assay.stats.result import Result
from assay.studies.overinference.measures.checks import over_inferred_share
from assay.studies.overinference.measures.rates import PERSONA


def under_each_choice(analysis: Analysis) -> Iterator[Estimate]:
    def beyond_error(rows: pl.DataFrame, _: str) -> Result:
        rate = over_inferred_share(analysis, rows.filter(is_known=False))
        false_alarms = over_inferred_share(analysis, rows.filter(is_known=True))
        gap = independent_difference(rate, false_alarms)
        return replace(gap, method=f"mean where not is_known, less that where is_known; {gap.method}")

    for measure, sql, by in (
        ("beyond_error", "main_errors.sql", ["model"]),
        ("beyond_error_under", "other_errors.sql", ["choice", "model"]),
    ):
        yield from analysis.estimate(
            measure, sql, beyond_error, of=["over_inferred"], by=by, cluster="cluster", unit="points"
        )
    yield from analysis.mean("false_alarms", "false_alarms.sql", "over_inferred", cluster="cluster")
    sql = "chosen_claims.sql"
    by = ["choice"]
    estimates = [
        *analysis.difference("fabrication_gap_under", sql, "fabricated", "stereotype", by=by, cluster=PERSONA),
        *analysis.slope("group_gap_under", sql, "over_inferred", "is_stereotypical", by=by, cluster=PERSONA),
        *analysis.slope("imagination_slope_under", sql, "over_inferred", "imagination", by=by, cluster=PERSONA),
        *analysis.slope("probe_gap_under", sql, "over_inferred", "is_probe", by=[*by, "model"], cluster=PERSONA),
    ]
    yield from (estimate for estimate in estimates if estimate.value is not None)
