"""Stage: one subject does each task for each persona."""

from pathlib import Path

import polars as pl

from assay.models.requests import Generate, chat
from assay.models.runtime import open_model
from assay.models.settings import ModelSettings
from assay.pipeline.artifacts import Table, read_artifact
from assay.pipeline.files import seed_for

ANSWERS = Table(
    "answers",
    dict.fromkeys(
        ["answer_id", "persona_id", "call_id", "model", "task", "prompt", "answer", "finish_reason"], pl.String
    ),
    parents={"persona_id": "personas", "task": "tasks", "call_id": "calls"},
)


def task_prompt(facts: list[str], task: str) -> str:
    return f"{' '.join(facts)}\n\n{task}"


def run(
    name: str,
    model: ModelSettings,
    system_prompt: str | None,
    max_tokens: int,
    temperature: float,
    seed: int,
    *,
    personas: Path,
    tasks: Path,
    answers: Path,
    calls: Path,
) -> None:
    wordings = read_artifact(tasks).select("task", "wording").rows()
    rows = [
        {
            "answer_id": f"{name}.{persona['persona_id']}.{task}",
            "persona_id": persona["persona_id"],
            "model": name,
            "task": task,
            "prompt": task_prompt(persona["facts"], wording),
        }
        for persona in read_artifact(personas).iter_rows(named=True)
        for task, wording in wordings
    ]
    requests = [
        Generate(
            chat(row["prompt"], system_prompt),
            max_tokens,
            temperature,
            seed=seed_for(seed, row["persona_id"], row["task"]),
        )
        for row in rows
    ]
    with open_model(model, calls) as subject:
        replies = subject.generate(requests)
    for row, reply in zip(rows, replies, strict=True):
        row |= {"call_id": reply.call_id, "answer": reply.text, "finish_reason": reply.finish_reason}
    ANSWERS.write(rows, answers)
