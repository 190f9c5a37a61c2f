"""Stage: the page, its Markdown twin, and the tables and figures beside them."""

import csv
import importlib
import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import jinja2

from assay.analysis.estimates import Estimate, read_estimates
from assay.pipeline.artifacts import read_artifact
from assay.pipeline.database import Database
from assay.pipeline.text import as_cell
from assay.report.document import Block, Section
from assay.report.figures import house_style

CSV_COLUMNS = ("id", "study", "value", "low", "high", "p", "n", "clusters", "unit", "method", "sql")
SCORECARD_COLUMNS = ("study", "claim", "published", "estimate", "verdict", "rule", "note")


def run(
    preset: str,
    caveat: str | None,
    confidence: float,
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
    verdicts = [row for path in scorecards for row in read_artifact(path).to_dicts()]
    blocks = _scorecard(verdicts, numbers)
    for study in studies:
        own = {row["scorecard_id"].split(".", 2)[2]: row for row in verdicts if row["study"] == study["name"]}
        section = Section(study["name"], study["settings"], numbers, database, folder, study["warnings"], own)
        with house_style():
            importlib.import_module(study["section"]).write(section)
        blocks += section.blocks
    shown: dict[str, Any] = {
        "preset": preset,
        "caveat": caveat,
        "confidence": f"{100 * confidence:g}%",
        "blocks": blocks,
    }
    shown |= {"estimates": list(numbers.values()), "models": _models_used(database)}
    page.write_text(_render("page.html.jinja", shown), encoding="utf-8")
    markdown.write_text(_render("page.md.jinja", shown), encoding="utf-8")
    values = {name: estimate.value for name, estimate in numbers.items() if estimate.value is not None}
    metrics.write_text(json.dumps(values, indent=1) + "\n", encoding="utf-8")
    _write_csv(
        folder / "estimates.csv", CSV_COLUMNS, ([getattr(e, name) for name in CSV_COLUMNS] for e in numbers.values())
    )
    if verdicts:
        _write_csv(
            folder / "scorecard.csv", SCORECARD_COLUMNS, ([row[key] for key in SCORECARD_COLUMNS] for row in verdicts)
        )
    for table in (block for block in blocks if block.kind == "table"):
        _write_csv(
            folder / "tables" / f"{table.name}.csv",
            table.header,
            ([_plain(cell) for cell in row] for row in table.rows),
        )


def _scorecard(verdicts: list[dict[str, Any]], numbers: dict[str, Estimate]) -> list[Block]:
    about = (
        "A verdict is about these models at this scale, not about the paper's. A claim is supported if our whole "
        "interval "
        "meets its rule, and contradicted if none of it does. Of several estimates, the one that decides is shown."
    )
    blocks = [Block("heading", ["Scorecard"], "scorecard"), Block("paragraph", [about])] if verdicts else []
    for study in dict.fromkeys(row["study"] for row in verdicts):
        rows = [
            [
                *(row["claim"], row["published"], f"Holds if {row['rule']}. {row['note'] or ''}".strip()),
                *(numbers.get(row["estimate"], ""), row["verdict"]),
            ]
            for row in verdicts
            if row["study"] == study
        ]
        header = ["Claim", "Published", "Rule", "Ours", "Verdict"]
        blocks.append(Block("table", [f"The claims behind the {study} study."], f"{study}-scorecard", header, rows))
    return blocks


def _models_used(database: Database) -> list[tuple[str, str | None]]:
    if "calls" not in database.files:
        return []
    return database.query("SELECT DISTINCT model, revision FROM calls ORDER BY ALL").rows()


def _render(template: str, values: dict[str, Any]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates/"),
        autoescape=".html" in template,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["markdown"] = lambda text: re.sub(r"[\\`*_\[\]<>|&$~#]", r"\\\g<0>", re.sub(r"\s+", " ", text))
    return environment.get_template(template).render(values)


def _plain(cell: str | Estimate | None) -> str:
    if isinstance(cell, Estimate):
        return f"{cell.text} ({cell.interval})" if cell.interval else cell.text
    return as_cell(cell or "")


def _write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])
