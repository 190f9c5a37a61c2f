"""Stage: puts the chapters together as the page, its Markdown twin, and the files beside them."""

import json
from pathlib import Path

from assay.authoring.stage import StageSettings
from assay.pipeline.errors import AssayError
from assay.report import exports
from assay.report.chapter import Chapter
from assay.report.page import write_pages
from assay.report.provenance import PROVENANCE, Provenance

EXPORTS = dict.fromkeys(["table", "table-file", "claims"], exports.write_table) | {"figure": exports.write_plotted}


class BuildReport(StageSettings):
    preset: str
    caveat: str | None
    studies: list[str]
    """Those that the report is to have, whether or not they have run."""


def run(
    settings: BuildReport, *, chapters: list[Path], provenances: list[Path], page: Path, markdown: Path, metrics: Path
) -> None:
    folder, written = page.parent, [Chapter.read(path) for path in chapters]
    provenance = Provenance.joined(settings.preset, provenances)
    _require_distinct_table_names(provenance)
    blocks = write_pages(
        written,
        provenance,
        caveat=settings.caveat,
        not_run=[study for study in settings.studies if study not in provenance.studies],
        chapter_folders=[path.parent for path in chapters],
        page=page,
        markdown=markdown,
    )
    estimates = [estimate for chapter in written for estimate in chapter.estimates.values()]
    values = {estimate.id: estimate.value for estimate in estimates if estimate.value is not None}
    metrics.write_text(json.dumps(values, indent=1) + "\n", encoding="utf-8")
    provenance.write(folder / PROVENANCE)
    exports.write_numbers(folder, estimates)
    exports.write_verdicts(folder, [row for chapter in written for row in chapter.verdicts])
    for block in blocks:
        if write := EXPORTS.get(block.kind):
            write(folder, block)


def _require_distinct_table_names(provenance: Provenance) -> None:
    """`assay query` has one view for a name, so two studies' tables would be read as one."""
    for table, paths in provenance.stored["tables"].items():
        by_study = {Path(path).parts[2]: path for path in paths}
        if len(by_study) > 1 and table not in ("calls", "estimates"):
            raise AssayError(f'{" and ".join(by_study.values())}: each study calls its table "{table}". Rename one.')
