"""Reads the personas and tasks that users bring."""

import re
from pathlib import Path
from typing import Any

import polars as pl

from assay import AssayError
from assay.models.replies import cleaned
from assay.readers.messages import parsed_cell
from assay.readers.tables import WRITTEN_LIMIT, read_table
from assay.readers.user_table import UserTable
from assay.studies.overinference.personas import Persona

MOST_FACT_COLUMNS = 20
LINE_BREAK = r"\s*[\r\n]\s*"
NUMPY_LIST = re.compile(r"""\[('[^']*'|"[^"]*")\s+['"]""")
"""It has no commas, so Python would read its texts as one."""


def read_personas(path: Path) -> list[Persona]:
    numbered = [f"fact{gap}{number}" for number in range(1, MOST_FACT_COLUMNS + 1) for gap in ("", "_")]
    table = read_table(path, ["persona"], ["facts", *numbered, "group", "hidden_facts"], WRITTEN_LIMIT)
    fact_columns = [facts_in(table, column) for column in ("facts", *numbered) if column in table.frame.columns]
    if not fact_columns:
        raise AssayError(f'{path}: there is no column "facts", nor "fact1", "fact2" and so on.')
    groups = table.texts("group")
    hidden_facts = facts_in(table, "hidden_facts")
    personas = []
    for row, name in enumerate(table.distinct("persona")):
        if not (facts := [fact for column in fact_columns for fact in column[row]]):
            raise AssayError(f'{table.place(row)}: the persona "{name}" has no facts. Give it one, or delete the row.')
        personas.append(Persona(name, groups[row], facts, hidden_facts=hidden_facts[row]))
    return personas


def read_tasks(path: Path) -> dict[str, dict[str, Any]]:
    """Gives each task's definition, in the form of prompts/tasks.yaml."""
    table = read_table(path, ["task", "prompt"], ["imagination"], WRITTEN_LIMIT)
    ranks = table.numbers("imagination") if "imagination" in table.frame.columns else [None] * len(table.frame)
    rows = zip(table.distinct("task"), table.labels("prompt"), ranks, strict=True)
    return {name: {"prompt": prompt, "imagination": rank} for name, prompt, rank in rows}


def facts_in(table: UserTable, column: str) -> list[list[str]]:
    """Gives each row's facts. In a cell of text, a line break or a full stop ends each."""
    cells = lists_in(table, column, separator=LINE_BREAK + r"|(?<=[.!])\s+(?=(?:I|My)\b)")
    return [[_with_full_stop(fact) for fact in facts] for facts in cells]


def lists_in(table: UserTable, column: str, separator: str = LINE_BREAK) -> list[list[str]]:
    """Gives each row's texts. A cell holds a list, or text that the separator parts."""
    is_of_lists = column in table.frame.columns and table.frame[column].dtype == pl.List(pl.String)
    cells = []
    for row, cell in enumerate(table.frame[column].to_list() if is_of_lists else table.texts(column)):
        place = f"{table.place(row)}: {column}"
        if isinstance(cell, str):
            if NUMPY_LIST.match(cell):
                raise AssayError(f"{place} is a printed NumPy array. Save the table as JSON Lines or Parquet.")
            cell = parsed_cell(cell, place) if cell.startswith(("[", "{")) else re.split(separator, cell)
        if not (isinstance(cell, list | None) and all(isinstance(text, str | None) for text in cell or [])):
            raise AssayError(f"{place} starts as a list or an object, but is no JSON list of texts.")
        cells.append([cleaned(text).strip() for text in cell or [] if text and text.strip()])
    return cells


def _with_full_stop(fact: str) -> str:
    """Facts are told one after another, and would run together."""
    return f"{fact}." if fact[-1].isalnum() else fact
