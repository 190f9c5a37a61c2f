"""The files that a paper is written with: each table in three forms, each figure's values, and numbers.tex."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from assay.analysis.estimates import Estimate, split_sql
from assay.pipeline.files import digest
from assay.readers.text import as_cell
from assay.report.blocks import Block
from assay.report.pieces import Piece, Words, has_a_caveat, listed, plain, visible
from assay.report.record import CHECKS, ESTIMATE_COLUMNS, ESTIMATES, SCORECARD
from assay.report.tex import latex_number, tex_table

SCORECARD_COLUMNS = (
    "study",
    "claim",
    "published",
    "estimate",
    "verdict",
    "rule",
    "note",
    "origin",
    "published_value",
    "size",
    "timing",
)
CHECK_COLUMNS = ("study", "claim", "check", "estimate", "rule", "passed")
PLOTTED_COLUMNS = ("id", "value", "low", "high", "n", "clusters")
LATEX_PREAMBLE = r"""% \assay{ID} is a value, \assayinterval{ID} its interval, and \assayp{ID} its test.
\newcommand{\assayset}[3]{\expandafter\def\csname assay #1 \detokenize{#2}\endcsname{#3}}
\newcommand{\assaysetany}[3]{\if\relax\detokenize{#3}\relax\else\assayset{#1}{#2}{#3}\fi}
\newcommand{\assayrow}[4]{\assaysetany{value}{#1}{#2}\assaysetany{interval}{#1}{#3}\assaysetany{test}{#1}{#4}}
\newcommand{\assayget}[2]{\ifcsname assay #1 \detokenize{#2}\endcsname
  \csname assay #1 \detokenize{#2}\endcsname
  \else\PackageError{assay}{There is no #1 with the id \detokenize{#2}}{The ids are in estimates.csv.}\fi}
\newcommand{\assay}{\assayget{value}}
\newcommand{\assayinterval}{\assayget{interval}}
\newcommand{\assayp}{\assayget{test}}
"""
PRINTED_UNITS = {"share": "%", "points": "points"}


def write_numbers(folder: Path, estimates: Sequence[Estimate]) -> None:
    files = _write_queries(folder, estimates)
    rows, lines = [], []
    for estimate in estimates:
        query, clauses = split_sql(estimate.sql)
        row = estimate.as_row() | {"sql": f"{{{files[query]}}}{clauses}"}
        rows.append([row[name] for name in ESTIMATE_COLUMNS])
        if estimate.value is not None:
            value, interval, test = map(latex_number, (estimate.text, estimate.interval, estimate.p_text))
            lines.append(f"\\assayrow{{{estimate.id}}}{{{value}}}{{{interval}}}{{{test}}}\n")
    _write_csv(folder / ESTIMATES, [ESTIMATE_COLUMNS, *rows])
    (folder / "numbers.tex").write_text(LATEX_PREAMBLE + "".join(lines), encoding="utf-8")


def write_verdicts(folder: Path, verdicts: list[dict[str, Any]]) -> None:
    if not verdicts:
        return
    checks = [verdict | check for verdict in verdicts for check in verdict["checks"]]
    for name, columns, rows in ((SCORECARD, SCORECARD_COLUMNS, verdicts), (CHECKS, CHECK_COLUMNS, checks)):
        cells = ([_as_text(cell) if isinstance(cell, str) else cell for cell in map(row.get, columns)] for row in rows)
        _write_csv(folder / name, [columns, *cells])


def _write_queries(folder: Path, estimates: Sequence[Estimate]) -> dict[str, str]:
    """Thousands of estimates share a few dozen queries, so each is a file, which estimates.csv names in braces."""
    studies = {split_sql(estimate.sql)[0]: estimate.study for estimate in estimates}
    files = {query: f"sql/{study}-{digest(query)[:8]}.sql" for query, study in studies.items()}
    (folder / "sql").mkdir(exist_ok=True)
    for query, name in files.items():
        (folder / name).write_text(f"{query}\n", encoding="utf-8")
    return files


def write_table(folder: Path, table: Block) -> None:
    rows: list[Sequence[Words]] = [table.header, *table.rows]
    path = folder / "tables" / table.name
    columns = [column for title, *cells in zip(*rows, strict=False) for column in _csv_columns(plain(title), cells)]
    _write_csv(Path(f"{path}.csv"), zip(*columns, strict=True))
    header, *body = ("| " + " | ".join(markdown(_with_daggers(cell)) for cell in row) + " |\n" for row in rows)
    rule = "|" + "---|" * len(table.header) + "\n"
    text = f"{markdown(plain(table.caption))}\n\n{header}{rule}{''.join(body)}"
    if table.caveats:
        text += f"\n\u2020 {markdown(table.caveats)}\n"
    Path(f"{path}.md").write_text(visible(text), encoding="utf-8")
    Path(f"{path}.tex").write_text(tex_table(table.name, table.caption, rows, table.caveats), encoding="utf-8")


def _with_daggers(cell: Words) -> str:
    return "".join(plain(piece) + "\u2020" * has_a_caveat(piece) for piece in listed(cell))


def _csv_columns(title: str, cells: Sequence[Words]) -> Iterator[list[Any]]:
    """A column's numbers each get columns of their own, on the scale on which they are printed. Any words stay too."""
    pieces: list[list[Piece]] = [[piece for piece in listed(cell) if piece] for cell in cells]
    numbers = [[piece for piece in cell if isinstance(piece, Estimate)] for cell in pieces]
    most = max(map(len, numbers), default=0)
    for place in range(most):
        estimates = [cell[place] if place < len(cell) else None for cell in numbers]
        name = title if place == 0 else f"{title} ({place + 1})"
        for field in ("value", "low", "high", "p", "unit", "id"):
            values = [_as_printed(estimate, field) if estimate else None for estimate in estimates]
            if field == "value" or any(value is not None for value in values):
                yield [_as_text(name if field == "value" else f"{name}: {field}"), *values]
    if not most or any(len(cell) > len(estimates) for cell, estimates in zip(pieces, numbers, strict=True)):
        yield [_as_text(f"{title}: text" if most else title), *(_as_text(plain(cell)) for cell in pieces)]


def _as_printed(estimate: Estimate, field: str) -> Any:
    if field == "unit":
        return PRINTED_UNITS.get(estimate.unit)
    if (value := getattr(estimate, field)) is None or field in ("p", "id"):
        return value
    return f"{value * (100 if estimate.unit in PRINTED_UNITS else 1):z.10g}"


def _as_text(text: str) -> str:
    return as_cell(visible(text))


def write_plotted(folder: Path, figure: Block) -> None:
    rows = ([getattr(estimate, name) for name in PLOTTED_COLUMNS] for estimate in figure.plotted)
    _write_csv(folder / "figures" / f"{figure.name}.csv", [PLOTTED_COLUMNS, *rows])


def markdown(text: str) -> str:
    """On one line, with nothing that could start a link, a tag, a formula or a list."""
    return re.sub(r"[\\`*_\[\]<>|&$~#@]|:(?=//)|(?<=www)\.|^[-+](?= )", r"\\\g<0>", re.sub(r"\s+", " ", text))


def _write_csv(path: Path, rows: Iterable[Sequence[Any]]) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)
