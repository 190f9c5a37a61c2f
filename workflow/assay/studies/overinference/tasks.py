"""Stage: the tasks of this run."""

from pathlib import Path
from typing import Any

import polars as pl

from assay.pipeline.artifacts import Table

TASKS = Table(
    "tasks",
    {
        "task": pl.String,
        "wording": pl.String,
        "imagination": pl.Float64,
        "third_person": pl.Boolean,
        "topic": pl.String,
    },
    optional=["imagination", "topic"],
)


def run(definitions: dict[str, dict[str, Any]], *, tasks: Path) -> None:
    TASKS.write(
        (
            {"task": name, "wording": task["prompt"], "third_person": task.get("third_person", False)}
            | {"imagination": task.get("imagination"), "topic": task.get("topic")}
            for name, task in definitions.items()
        ),
        tasks,
    )
