"""Stage: the tasks, ours or a user's."""

from pathlib import Path

import polars as pl

from assay.pipeline.artifacts import Table
from assay.pipeline.errors import AssayError
from assay.pipeline.files import resource_text
from assay.pipeline.reader import read_table
from assay.pipeline.settings import UserFile

LIMIT = 64 << 20
AGENT_TASKS = Table("agent_tasks", {"task_id": pl.String, "task": pl.String, "synthetic": pl.Boolean})


def run(count: int | None, file: UserFile | None, *, tasks: Path) -> None:
    texts = read_tasks(file.location) if file else resource_text(Path(__file__).parent / "tasks.txt").splitlines()
    rows = [
        {"task_id": f"t{at:04d}", "task": text, "synthetic": file is None} for at, text in enumerate(texts[:count], 1)
    ]
    AGENT_TASKS.write(rows, tasks)


def read_tasks(path: Path) -> list[str]:
    table = read_table(path, ["task"], limit=LIMIT)
    texts = table.labels("task").str.replace_all("\r\n", "\n")
    if texts.is_empty():
        raise AssayError(f"{table.name}: there is no row under the header.")
    if (repeated := ~texts.is_first_distinct()).any():
        place = table.place(repeated.arg_true()[0])
        raise AssayError(f"{place}: this task is here twice, and would count as two independent ones. Delete one.")
    return texts.to_list()
