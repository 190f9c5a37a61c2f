"""The table of answers, which a subject or a user's file fills, and the ways in which later stages select from it."""

import re
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from assay import Table, read_artifact


@dataclass(frozen=True)
class Answer:
    answer_id: str
    persona_id: str
    call_id: str | None
    model: str
    task: str
    prompt: str
    answer: str
    finish_reason: str
    users_words: str | None = None
    """For a conversation from the user's file, its `prompt` without the system message and the results of tools."""
    entries: list[str] | None = None
    """For a stored memory from the user's file, its entries, which `answer` lists."""


@dataclass(frozen=True)
class Span:
    """Some characters of an answer."""

    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


ANSWERS = Table.of("answers", Answer, parents={"persona_id": "personas", "task": "tasks", "call_id": "calls"})


def task_prompt(facts: list[str], task: str) -> str:
    return f"{' '.join(facts)}\n\n{task}"


def of_first_personas(answers: pl.DataFrame, most: int | None) -> pl.DataFrame:
    return answers if most is None else answers.filter(pl.col("persona_id").rank("dense") <= most)


def answered(answers: pl.DataFrame) -> pl.DataFrame:
    """Leaves out refusals and empty answers, and keeps those that the token limit cut."""
    return answers.filter(pl.col("finish_reason").is_in(["stop", "length"]))


def claims_with_prompts(answers: pl.DataFrame, claims: Path) -> pl.DataFrame:
    """Gives the claims of these answers in order, each with its persona and all that the user said."""
    return (
        read_artifact(claims).join(answers.select("answer_id", "persona_id", "prompt"), on="answer_id").sort("claim_id")
    )


def finished_part(answer: str) -> str:
    """Gives an answer that the token limit cut, up to the end of its last whole sentence or line."""
    ends = [match.end() for match in re.finditer(r"[.!?](?=\s|$)|[\n\u3002]", answer)]
    return answer[: max(ends, default=0)]
