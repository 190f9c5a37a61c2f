"""Writes the report's page and its Markdown twin from the chapters."""

import base64
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from assay.analysis.estimates import split_sql
from assay.pipeline.errors import AssayError
from assay.report import exports, layout
from assay.report.blocks import Block
from assay.report.chapter import Chapter
from assay.report.pieces import Parameter, listed, plain
from assay.report.provenance import Provenance
from assay.report.rendering import TEMPLATES, packed, render

DESCRIBED = ("study", "n", "clusters", "method", "measure", "grouping", "caveat")
"""The fields of an estimate that its panel shows."""


def write_pages(
    chapters: Sequence[Chapter],
    provenance: Provenance,
    *,
    caveat: str | None,
    not_run: Sequence[str],
    chapter_folders: Sequence[Path],
    page: Path,
    markdown: Path,
) -> list[Block]:
    """Returns every block that the pages show."""
    groups = layout.arrange(chapters, provenance, not_run, _published_figure(chapters, page.parent))
    blocks = [block for group in groups for block in group.blocks]
    levels = sorted({chapter.settings["statistics"]["confidence"] for chapter in chapters})
    values: dict[str, Any] = {
        "preset": provenance.stored["preset"],
        "caveat": caveat,
        "confidence": Parameter(" or ".join(f"{100 * level:g}%" for level in levels), "statistics.confidence"),
        "groups": groups,
        "blocks": blocks,
        "labels": layout.labels(blocks),
    }
    folders = [page.parent, *chapter_folders]
    images = {block.name: _image(block.name, folders) for block in blocks if block.kind == "figure"}
    embedded = {"evidence": _packed_evidence(chapters, provenance), "images": images}
    page.write_text(_render("page.html.jinja", values | embedded), encoding="utf-8")
    markdown.write_text(_render("page.md.jinja", values), encoding="utf-8")
    return blocks


def _published_figure(chapters: Sequence[Chapter], folder: Path) -> Block | None:
    """Each published value beside ours, if any claim has one."""
    rows = [
        (chapter.title, verdict, estimate)
        for chapter in chapters
        for verdict in chapter.verdicts
        if verdict["published_value"] is not None
        and (estimate := chapter.estimates.get(verdict["compared"] or verdict["estimate"]))
        and estimate.value is not None
    ]
    if not rows:
        return None
    from assay.report.published import draw_published  # Matplotlib is slow to import

    return draw_published(rows, folder)


def _image(name: str, folders: list[Path]) -> str:
    """As an address that holds the picture, so that the page is whole when it is sent alone."""
    paths = [folder / "figures" / f"{name}.svg" for folder in folders]
    if (path := next((path for path in paths if path.exists()), None)) is None:
        raise AssayError(f"{paths[-1]}: missing. Restore it from git, or run its study again.")
    return f"data:image/svg+xml;base64,{base64.b64encode(path.read_bytes()).decode()}"


def _packed_evidence(chapters: Iterable[Chapter], provenance: Provenance) -> str:
    """All that the page shows when a number is clicked, to be packed into the page itself."""
    queries: dict[tuple[str, str], int] = {}
    numbers, rows = {}, {}
    for chapter in chapters:
        rows[chapter.study] = chapter.evidence["rows"]
        for estimate in chapter.estimates.values():
            query, clauses = split_sql(estimate.sql)
            unit = " points" if estimate.unit == "points" and estimate.value is not None else ""
            numbers[estimate.id] = {
                **{name: getattr(estimate, name) for name in DESCRIBED},
                "text": plain(estimate) + unit,
                "query": queries.setdefault((chapter.study, query), len(queries)),
                "clauses": clauses,
                "samples": chapter.evidence["samples"].get(estimate.id, []),
            }
    chains = [provenance.chain(study, query) for study, query in queries]
    evidence = {
        "preset": provenance.stored["preset"],
        "numbers": numbers,
        "queries": [{"sql": query, "chain": chain} for (_, query), chain in zip(queries, chains, strict=True)],
        "artifacts": {path: provenance.describe(path) for chain in chains for path in chain},
        "rows": rows,
    }
    return packed(json.dumps(evidence, separators=(",", ":")))


def _render(template: str, values: dict[str, Any]) -> str:
    filters = {"markdown": exports.markdown, "listed": listed, "plain": plain, "anchor": layout.anchor}
    return render(TEMPLATES / template, values, filters)  # type: ignore[arg-type]
