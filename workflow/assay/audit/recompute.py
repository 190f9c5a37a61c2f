"""A chapter's estimates, computed again from the rows that its report carries."""

import importlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from assay.analysis.analysis import Analysis
from assay.analysis.estimates import Estimate, split_sql
from assay.analysis.hazards import LossPolicy
from assay.authoring.study import load_study
from assay.authoring.write_chapter import WriteChapter
from assay.pipeline.database import columns_in, tables_in
from assay.pipeline.errors import AssayError
from assay.pipeline.settings import from_a_stranger
from assay.report.chapter import Chapter


@dataclass(frozen=True)
class Recomputed:
    estimates: dict[str, Estimate]
    withheld: dict[str, Estimate]
    """The chapter's own, which need a column that the report may not pass on."""
    need_code: dict[str, Estimate]
    """The chapter's own, whose statistic is in a user's study, or in an earlier design of one of ours."""


def recompute(chapter: Chapter, study: dict[str, Any], rows: list[Path]) -> Recomputed:
    """It runs no code but Assay's, so a stranger's report is safe to check. `study` is its entry in the provenance."""
    with from_a_stranger():
        try:
            job = WriteChapter.model_validate(chapter.settings)
            # A one-file experiment's measures read its tables alone.
            built_in = load_study(job.package) if job.package.startswith("assay.studies.") else None
            # Today's measures cannot read the rows of an earlier design, whose recorded calls are replayed instead.
            is_current = built_in is None or built_in.design == study["design"]
            settings = built_in.settings_from(job.shareable) if built_in and is_current else None
        except (ValidationError, ImportError) as error:
            raise AssayError(f"its settings cannot be used. {error}") from None
    # A built-in study may since have said which of its measures are partial.
    policy = built_in.loss_policy if built_in else LossPolicy(**job.losses)
    our_measures = (f"assay.studies.{job.name}.measures", "assay.experiment.measures")
    if is_ours := is_current and study["measures"] in our_measures:
        measures = importlib.import_module(study["measures"])
        sql_folder = Path(str(measures.__file__)).parent / "sql"
        analysis = Analysis(job.name, rows, sql_folder, job.statistics, job.seed, policy)
        analysis.database.sealed()
        fresh = list(measures.estimate(analysis, settings))
    else:
        analysis = Analysis(job.name, rows, Path(), job.statistics, job.seed, policy)
        analysis.database.sealed()
        calls = {(stated.call, split_sql(stated.sql)[0]) for stated in chapter.estimates.values() if stated.call}
        fresh = [estimate for call, query in sorted(calls) for estimate in analysis.replay(call, query)]
    estimates = {estimate.id: estimate for estimate in fresh}
    withheld = lost_to_withholding(chapter, estimates, study["withheld"])
    need_code = {} if is_ours else {name: estimate for name, estimate in chapter.estimates.items() if not estimate.call}
    return Recomputed(
        {name: estimate for name, estimate in estimates.items() if name not in withheld}, withheld, need_code
    )


def lost_to_withholding(
    chapter: Chapter, fresh: dict[str, Estimate], withheld: dict[str, list[str]]
) -> dict[str, Estimate]:
    """The chapter's estimates that could not be computed again, because their queries read a withheld column."""

    def reads_a_withheld_column(estimate: Estimate) -> bool:
        query = split_sql(estimate.sql)[0]
        return any(columns_in(query).intersection(withheld.get(table, ())) for table in tables_in(query))

    lost = (
        estimate
        for name, estimate in chapter.estimates.items()
        if name not in fresh or (estimate.n and not fresh[name].n)
    )
    return {estimate.id: estimate for estimate in lost if reads_a_withheld_column(estimate)}
