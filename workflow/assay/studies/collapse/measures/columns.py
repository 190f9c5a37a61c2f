"""What the measures know of the queries' columns, and of each kind of outcome."""

from collections.abc import Iterator

from assay import Analysis
from assay.analysis.analysis import sql_text
from assay.analysis.estimates import Unit

TASK = "task_id"
"""The cluster of almost every estimate, since all of a task's episodes fork from one prefix."""
ATTEMPTS = ("attempts", "attempts_past_echoes")
BINARY_OUTCOMES = ("abandoned", "false_success", "capped")


def by_kind_of_outcome(analysis: Analysis, sql: str, unit_of_shares: Unit) -> Iterator[tuple[str, Unit]]:
    """Splits a query over all outcomes, so that each part has one unit, and a lost value is bounded by its own kind."""
    kinds: dict[str, Unit] = {
        f"outcome IN {ATTEMPTS}": "number",
        f"outcome IN {BINARY_OUTCOMES}": unit_of_shares,
        "outcome LIKE '%attention%'": "small",
        f"outcome NOT IN {(*ATTEMPTS, *BINARY_OUTCOMES)} AND outcome NOT LIKE '%attention%'": "number",
    }
    query = sql_text(analysis.sql_folder, sql, {})
    for number, (condition, unit) in enumerate(kinds.items()):
        yield analysis.define(f"{number}-{sql}", f"SELECT * FROM (\n{query}\n) WHERE {condition}"), unit
