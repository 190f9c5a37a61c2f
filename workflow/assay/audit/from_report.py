"""Makes a study's estimates and chapter again from the rows that its report carries, with no data and no model."""

import shutil
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from assay.analysis.register import Register
from assay.audit.integrity import inside
from assay.audit.recompute import lost_to_withholding
from assay.authoring.analyse import measure, score
from assay.authoring.study import Study, load_study
from assay.authoring.write_chapter import WriteChapter, compose
from assay.pipeline.database import Database
from assay.pipeline.errors import AssayError
from assay.pipeline.files import lock_the_folder
from assay.pipeline.receipts import Job, damage, read_receipt, receipt_path
from assay.pipeline.runner import publish
from assay.report.chapter import Chapter, chapter_files
from assay.report.disclosure import Disclosure
from assay.report.gather_provenance import made_by, tables_by_query
from assay.report.provenance import Provenance
from assay.report.rows import copy_rows
from assay.report.samples import add_samples


@dataclass(frozen=True)
class Remade:
    """Counts of estimates."""

    computed: int
    kept: int
    """Those that need a withheld column."""


def remake_chapter(report: Path, name: str) -> Remade | None:
    """None if the report has no rows that the study's present measures could read."""
    files = chapter_files(report, name)
    if not files["chapter"].exists():
        return None
    if (receipt := read_receipt(receipt_path(files["chapter"]))) is None:
        raise AssayError(f"{receipt_path(files['chapter'])}: missing or unreadable. Restore it from git.")
    old, provenance = Chapter.read(files["chapter"]), Provenance.of_a_chapter(files["provenance"])
    entry = provenance.studies[name]
    if not entry["measures"]:
        return None
    rows = [inside(report, path) for path in entry["rows"].values()]
    if problems := damage({path.as_posix(): receipt["outputs"].get(path.as_posix()) for path in rows}):
        raise AssayError(
            f"{problems[0].subject}: {problems[0].kind}, so nothing was made from it. Restore it from git."
        )
    settings = WriteChapter.model_validate(old.settings)
    study = load_study(settings.package)
    if entry["design"] != study.design:
        return None
    study_settings = study.settings_from(settings.shareable)
    settings = _with_todays_claims(settings, study, study_settings)
    estimates = {estimate.id: estimate for estimate in measure(study, settings, study_settings, rows)}
    kept = lost_to_withholding(old, estimates, entry["withheld"])
    estimates = dict(sorted((estimates | kept).items()))
    verdicts = score(study, settings, study_settings, list(estimates.values())).rows
    provenance.stored["queries"] = tables_by_query(estimates.values())
    entry["redone_by"] = made_by()
    outputs = {key: str(path) for key, path in files.items()}
    job = Job(
        "write_chapter", {"chapter": name}, modules=[], arguments={}, settings={}, inputs={}, outputs=outputs, log=""
    )
    job.notes = receipt["notes"]
    with lock_the_folder():
        shutil.rmtree(job.aside, ignore_errors=True)
        try:
            for path in rows:
                copy_rows(path, job.aside / path.relative_to(report))
            database = Database(rows)
            chapter = compose(study, settings, study_settings, estimates, verdicts, database, job.aside)
            add_samples(chapter, database, provenance, Disclosure(database, set()))
            chapter.write(job.aside / files["chapter"].name)
            provenance.write(job.aside / files["provenance"].name)
            # A run that has the data does not take this for its own work.
            publish(job, receipt | {"outdated_by": ["rows"]})
        finally:
            shutil.rmtree(job.aside, ignore_errors=True)
    return Remade(computed=len(estimates) - len(kept), kept=len(kept))


def _with_todays_claims(job: WriteChapter, study: Study, settings: Any) -> WriteChapter:
    """The rows exist, so a claim that the chapter's register lacks was set after its data."""
    register, claims, policy = Register(**job.claim_register), study.claims_for(settings), study.loss_policy
    if register.samples:
        register = register.entered(claims, policy, register.samples[register.sample], has_results=True)
    timings = {claim.name: register.timing(claim, policy) for claim in claims}
    return job.model_copy(update={"timings": timings, "claim_register": asdict(register), "losses": asdict(policy)})
