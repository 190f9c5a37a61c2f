"""Stage: any study's chapter of the report, with its figures and the rows behind its numbers."""

import importlib
from pathlib import Path
from typing import TYPE_CHECKING, Any

from assay.analysis.estimates import Estimate
from assay.authoring.analyse import Analyse
from assay.authoring.study import Study, blame, load_study
from assay.pipeline import context
from assay.pipeline.settings import as_recorded
from assay.report.chapter import Chapter

# Every run imports this module to plan its jobs, so DuckDB, Polars and Matplotlib are imported where they are used.
if TYPE_CHECKING:
    from assay.pipeline.database import Database


class WriteChapter(Analyse):
    UNRECORDED = frozenset({"claim_register", "settings_files"})

    recorded: dict[str, Any]
    """The study's settings as receipts hold them."""
    shareable: dict[str, Any]
    """The study's settings with no local path, from which a reader can make them again."""
    warnings: list[str]
    outside: list[dict[str, Any]]
    """Each `OutsideInput` of the study."""
    show_restricted: bool
    losses: dict[str, Any]
    """The study's `LossPolicy`, for a reader who lacks its code."""
    claim_register: dict[str, Any]
    """Its `Register` of claims."""
    settings_files: list[str] = []  # noqa: RUF012
    """Those beside params.yaml that set anything of this study's."""


def run(
    settings: WriteChapter, *, estimates: Path, scorecard: Path, artifacts: list[Path], chapter: Path, provenance: Path
) -> None:
    from assay.analysis.stored import read_estimates
    from assay.pipeline.artifacts import read_artifact
    from assay.pipeline.database import Database
    from assay.report.disclosure import Disclosure
    from assay.report.gather_provenance import gather_provenance
    from assay.report.lineage import source_files
    from assay.report.rows import queries_of, write_rows
    from assay.report.samples import add_samples

    study, folder = load_study(settings.package), chapter.parent
    numbers, database = read_estimates([estimates]), Database(artifacts)
    verdicts = read_artifact(scorecard).to_dicts()
    recorded = {"seed": settings.seed, "statistics": as_recorded(settings.statistics), settings.name: settings.recorded}
    history = gather_provenance(settings.name, database, estimates, numbers.values(), recorded, settings.outside)
    written = compose(study, settings, study.settings_from(settings.study), numbers, verdicts, database, folder)
    disclosure = Disclosure(database, history.restricted_files(), study.plain_columns, study.numbered_columns)
    if not settings.package.startswith("assay."):
        # A user's tables may hold anything. Those of the four studies hold only what they are meant to show.
        by_the_analysis = history.jobs.get(f"analyse_{settings.name}", {}).get("notes", {}).get("columns_read", {})
        database.keep_only(by_the_analysis, database.columns_read_by(queries_of(written, database)))
    if settings.settings_files:
        context.note("settings", "files", settings.settings_files)
    sampled = add_samples(written, database, history, None if settings.show_restricted else disclosure)
    history.studies[settings.name].update(
        **write_rows(written, database, disclosure, sampled, folder),
        **source_files(numbers.values(), database, history),
        measures=study.module_for("measures", settings.package),
        design=study.design,
    )
    written.write(chapter)
    history.write(provenance)


def compose(
    study: Study,
    job: WriteChapter,
    settings: Any,
    estimates: dict[str, Estimate],
    verdicts: list[dict[str, Any]],
    database: "Database",
    folder: Path,
) -> Chapter:
    """The text, tables and figures. The figures' files go into `folder`."""
    from assay.report.figures import house_style
    from assay.report.section import ReportSection

    by_claim = {row["name"]: row for row in verdicts}
    section = ReportSection(job.name, settings, estimates, database, folder, job.warnings, by_claim)
    section.heading(study.title or job.name.replace("_", " ").capitalize(), study.paper)
    with house_style(), blame(job.package):
        if module := study.module_for("section", job.package):
            importlib.import_module(module).write(section)
        else:
            section.table("estimates", "Every estimate.", ["Id", "Value"], estimates.items())
    return Chapter(
        study=job.name,
        title=section.title,
        paper=section.paper,
        question=study.question,
        lead=section.lead,
        scale=section.scale,
        blocks=[*section.blocks, *section.folded],
        estimates=estimates,
        verdicts=verdicts,
        # Without the study's own settings, which hold local paths.
        settings=job.model_dump(mode="json", exclude={"study", "settings_files"}),
    )
