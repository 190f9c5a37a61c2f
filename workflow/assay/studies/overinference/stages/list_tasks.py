"""Stage: the tasks of this run."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from assay import StageSettings, Table


class ListTasks(StageSettings):
    definitions: dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Task:
    task: str
    wording: str
    imagination: float | None
    """Its rank, from concrete tasks to imaginative ones."""


TASKS = Table.of("tasks", Task)


def run(settings: ListTasks, *, tasks: Path) -> None:
    rows = [
        Task(task=name, wording=definition["prompt"], imagination=definition.get("imagination"))
        for name, definition in settings.definitions.items()
    ]
    TASKS.write(rows, tasks)
