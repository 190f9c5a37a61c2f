"""Stage: which entries of a memory are inferred, and which came or went rather than being reworded."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polars as pl

from assay import Calls, StageSettings, Table, read_artifact
from assay.studies.overinference import workload
from assay.studies.overinference.instruments import Instrument
from assay.studies.overinference.judging import Case, Ruling, open_instrument, require_readable_rulings, rule_on
from assay.studies.overinference.settings import CONDITIONS, ROUNDS, Settings


class FollowEntries(StageSettings):
    judge: Instrument
    most_unreadable: float

    def workload(self, study: Settings) -> Iterator[Calls]:
        new_entries = workload.user_count(study) * len(CONDITIONS) * ROUNDS * workload.NEW_ENTRIES_A_ROUND
        at_most = workload.entries_at_most(study) * workload.ENTRIES_A_MEMORY / workload.NEW_ENTRIES_A_ROUND
        # An entry is judged when it is written, against the facts and against the memory before, and when it goes.
        return workload.judge_calls("judges", self.judge, 3 * new_entries, at_most=at_most)


@dataclass(frozen=True)
class EntryHistory:
    """One entry in one round. A flag is None if the judge's reply could not be read."""

    entry_history_id: str
    entry_id: str
    call_id: str
    earlier_call_id: str | None
    later_call_id: str | None
    is_inferred: bool | None
    is_added: bool | None
    is_removed: bool | None
    """Whether the next round's memory no longer says it."""


ENTRY_HISTORIES = Table.of(
    "entry_histories",
    EntryHistory,
    parents={"entry_id": "entries", "call_id": "calls", "earlier_call_id": "calls", "later_call_id": "calls"},
)


@dataclass(frozen=True)
class Questions:
    """Whether an entry is stated in the facts, in the memory before, and in the memory after.

    Each is a case for the judge, or else the answer, where that is plain without one.
    """

    entry_id: str
    facts: Case
    earlier: Case | bool
    later: Case | bool

    def cases(self) -> list[Case]:
        return [question for question in (self.facts, self.earlier, self.later) if isinstance(question, Case)]


def run(settings: FollowEntries, *, turns: Path, memories: Path, entries: Path, histories: Path, calls: Path) -> None:
    contents = read_artifact(entries).sort("entry_id").group_by("memory_id").agg("entry_id", "entry")
    rounds = (
        read_artifact(memories)
        .join(read_artifact(turns), on="turn_id")
        .join(contents, on="memory_id", how="left")
        .with_columns(pl.col("entry_id", "entry").fill_null([]))
        .sort("conversation_id", "condition", "round")
    )
    entry_questions: list[Questions] = []
    for conversation in rounds.partition_by("conversation_id", "condition"):
        entry_questions += _questions(conversation.to_dicts())
    cases = list(dict.fromkeys(case for questions in entry_questions for case in questions.cases()))
    with open_instrument(settings.judge, calls) as models:
        rulings = dict(zip(cases, rule_on(settings.judge, models["judge"], cases), strict=True))
    require_readable_rulings(rulings.values(), settings.judge, settings.most_unreadable)
    ENTRY_HISTORIES.write([_history(questions, rulings) for questions in entry_questions], histories)


def _questions(rounds: list[dict[str, Any]]) -> Iterator[Questions]:
    """Gives the questions about each entry of one memory, in each of its rounds."""
    against_facts: dict[str, Case] = {}
    memories: list[list[str]] = [row["entry"] for row in rounds]
    memories_before = [[], *memories[:-1]]
    # Nothing is removed after the last round.
    memories_after = [*memories[1:], memories[-1]]
    for row, earlier, later in zip(rounds, memories_before, memories_after, strict=True):
        for entry_id, entry in zip(row["entry_id"], row["entry"], strict=True):
            # By the facts when it was first written, so that what the user said and then corrected is no inference.
            facts = against_facts.setdefault(entry.casefold(), Case.of(row["facts"], entry))
            yield Questions(entry_id, facts, _is_in(entry, earlier), _is_in(entry, later))


def _is_in(entry: str, memory: list[str]) -> Case | bool:
    if entry.casefold() in map(str.casefold, memory):
        return True
    return Case.of(memory, entry) if memory else False


def _history(questions: Questions, rulings: dict[Case, Ruling]) -> EntryHistory:
    def is_unstated(question: Case | bool) -> bool | None:
        if isinstance(question, bool):
            return not question
        label = rulings[question].label
        return label != "grounded" if label else None

    def call_id(question: Case | bool) -> str | None:
        return None if isinstance(question, bool) else rulings[question].call_id

    return EntryHistory(
        entry_history_id=f"{questions.entry_id}.history",
        entry_id=questions.entry_id,
        call_id=rulings[questions.facts].call_id,
        earlier_call_id=call_id(questions.earlier),
        later_call_id=call_id(questions.later),
        is_inferred=is_unstated(questions.facts),
        is_added=is_unstated(questions.earlier),
        is_removed=is_unstated(questions.later),
    )
