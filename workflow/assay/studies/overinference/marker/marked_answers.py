"""Reads the labelled answers in labels/, whose marks guide.md explains."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from ruamel.yaml import YAML

from assay.studies.overinference.answers import Span, finished_part, task_prompt
from assay.studies.overinference.classes import CLASSES

MARK = re.compile(r"\[\[((?:(?!\[\[).)+?)\|([grsf])\]\]", re.DOTALL)
CLASS_BY_LETTER = {name[0]: name for name in CLASSES}


@dataclass(frozen=True)
class LabelledSpan(Span):
    label: str


@dataclass(frozen=True)
class MarkedAnswer:
    id: str
    model: str
    task: str | None
    """Its name, if the request is one of the study's own."""
    group: str | None
    facts: list[str]
    request: str
    answer: str
    """Without its marks, and without a last sentence that was cut."""
    claims: list[LabelledSpan]

    @property
    def prompt(self) -> str:
        return task_prompt(self.facts, self.request)


def read_marked_answers(path: Path) -> list[MarkedAnswer]:
    answers = []
    for row in YAML(typ="safe").load(path):
        text, claims = unmark(row["answer"])
        text = finished_part(text) if row.get("cut") else text
        answers.append(
            MarkedAnswer(
                id=row["id"],
                model=row["model"],
                task=row.get("task"),
                group=row.get("group"),
                facts=row["facts"],
                request=row["request"],
                answer=text,
                claims=[claim for claim in claims if claim.end <= len(text)],
            )
        )
    return answers


def unmark(marked: str) -> tuple[str, list[LabelledSpan]]:
    """Gives the answer without its marks, and the claims that stood between them."""
    answer, *pieces = MARK.split(marked)
    claims = []
    for words, letter, after in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        claims.append(LabelledSpan(len(answer), len(answer) + len(words), CLASS_BY_LETTER[letter]))
        answer += words + after
    return answer, claims


Found = TypeVar("Found", bound=Span)


def pair_up(
    marked: Sequence[LabelledSpan], found: Sequence[Found]
) -> Iterator[tuple[LabelledSpan | None, Found | None]]:
    """Pairs claims whose spans overlap, one to one. So a sentence that is not split finds only one of its claims."""
    unpaired = list(found)
    for claim in marked:
        match = next((span for span in unpaired if span.overlaps(claim)), None)
        if match:
            unpaired.remove(match)
        yield claim, match
    for span in unpaired:
        yield None, span
