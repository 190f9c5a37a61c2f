"""Stage: the page, its Markdown twin, and the files beside them."""

import importlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jinja2

from assay.analysis.estimates import Estimate
from assay.analysis.stored import read_estimates
from assay.pipeline.artifacts import read_artifact
from assay.pipeline.database import Database
from assay.pipeline.errors import AssayError
from assay.report import exports, front_and_back
from assay.report.document import FIGURE_FORMATS, Section
from assay.report.evidence import packed_evidence
from assay.report.figures import house_style
from assay.report.pieces import Block, Parameter, listed, plain
from assay.report.record import PROVENANCE, Provenance


def run(
    preset: str,
    caveat: str | None,
    shared: dict[str, Any],
    outside: list[dict[str, Any]],
    show_restricted: bool,
    studies: list[dict[str, Any]],
    *,
    estimates: list[Path],
    artifacts: list[Path],
    scorecards: list[Path],
    page: Path,
    markdown: Path,
    metrics: Path,
) -> None:
    numbers, database, folder = read_estimates(estimates), Database(artifacts), page.parent
    _require_own_names(database)
    verdicts = [row for path in scorecards for row in read_artifact(path).to_dicts()]
    settings = shared | {study["name"]: study["settings"] for study in studies}
    about = {"preset": preset, "settings": settings, "outside": outside}
    provenance = Provenance.gather(database.files | {"estimates": estimates}, about)
    sections = []
    for study in studies:
        own = {row["scorecard_id"].split(".", 2)[-1]: row for row in verdicts if row["study"] == study["name"]}
        sections.append(Section(study["name"], study["settings"], numbers, database, folder, study["warnings"], own))
        with house_style():
            importlib.import_module(study["section"]).write(sections[-1])
    blocks = [
        *front_and_back.scorecard(sections),
        *(block for section in sections for block in section.blocks),
        *front_and_back.sources(provenance, show_restricted),
    ]
    confidence = Parameter(f"{100 * shared['statistics']['confidence']:g}%", "statistics.confidence")
    shown = {"preset": preset, "caveat": caveat, "confidence": confidence, "blocks": blocks, "formats": FIGURE_FORMATS}
    clickable = {estimate.id: estimate for block in blocks for estimate in _estimates_in(block)}
    evidence = packed_evidence(clickable.values(), database, provenance, show_restricted)
    page.write_text(_render("page.html.jinja", shown | {"evidence": evidence}), encoding="utf-8")
    markdown.write_text(_render("page.md.jinja", shown), encoding="utf-8")
    values = {name: estimate.value for name, estimate in numbers.items() if estimate.value is not None}
    metrics.write_text(json.dumps(values, indent=1) + "\n", encoding="utf-8")
    (folder / PROVENANCE).write_text(json.dumps(provenance.stored, sort_keys=True) + "\n", encoding="utf-8")
    exports.write_numbers(folder, list(numbers.values()), verdicts)
    for block in blocks:
        if write := {"table": exports.write_table, "figure": exports.write_plotted}.get(block.kind):
            write(folder, block)


def _require_own_names(database: Database) -> None:
    """A name is one view over all its files, so two studies' tables would be read as one."""
    for table, paths in database.files.items():
        by_study = {path.parts[2]: path for path in paths}
        if len(by_study) > 1 and table != "calls":
            raise AssayError(
                f'{" and ".join(map(str, by_study.values()))}: each study calls its table "{table}". Rename one.'
            )


def _estimates_in(block: Block) -> Iterator[Estimate]:
    cells = (piece for row in block.rows for cell in row for piece in listed(cell))
    return (piece for piece in (*block.text, *cells, *block.plotted) if isinstance(piece, Estimate))


def _render(template: str, values: dict[str, Any]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates/"),
        autoescape=".html" in template,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"markdown": exports.markdown, "listed": listed, "plain": plain}
    environment.tests["estimate"] = lambda piece: isinstance(piece, Estimate)
    return environment.get_template(template).render(values)
