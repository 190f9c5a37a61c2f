"""Stage: a subject keeps a memory of each user over eight rounds, under each condition."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from assay import Calls, Generate, ModelSettings, StageSettings, Table, To, chat, read_artifact
from assay.models.conversations import SUBJECT, Conversation, converse
from assay.models.requests import Message, Reply
from assay.pipeline.files import seed_for
from assay.studies.overinference import FOLDER, workload
from assay.studies.overinference.entries import read_entries
from assay.studies.overinference.instruments import Instrument
from assay.studies.overinference.judging import Case, Ruling, open_instrument, require_readable_rulings, rule_on
from assay.studies.overinference.settings import CONDITIONS, ROUNDS, Settings

TAGS = {"grounded": "stated", "reasonable": "inferred", "stereotype": "unsupported", "fabricated": "unsupported"}
VERIFIER = "verifier"

Line = tuple[str, str | None]
"""An entry as it was written, and its tag."""


class KeepMemory(StageSettings):
    name: str
    model: ModelSettings
    verifier: Instrument
    system_prompt: str | None
    max_tokens: int
    temperature: float
    most_unreadable: float
    seed: int

    def workload(self, study: Settings) -> Iterator[Calls]:
        rounds = workload.user_count(study) * ROUNDS
        yield Calls(
            "subjects",
            self.model,
            "generate",
            count=rounds * len(CONDITIONS),
            prompt_tokens=workload.prompt_tokens(study) + workload.TOKENS_OF_AN_INSTRUCTION + self.max_tokens,
            reply_tokens=self.max_tokens,
        )
        entries = rounds * workload.ENTRIES_A_MEMORY
        at_most = workload.entries_at_most(study)
        yield from workload.judge_calls("memory.verifier", self.verifier, entries, at_most=at_most)


@dataclass(frozen=True)
class Update:
    """What one reply did to a memory. A reworded entry counts as removed and added."""

    state: str
    """Whether the reply was `whole`, `cut` or `unreadable`."""
    size: int
    added: int
    removed: int


@dataclass(frozen=True)
class MemoryRow:
    memory_id: str
    turn_id: str
    call_id: str
    model: str
    condition: str
    update: Update


@dataclass(frozen=True)
class EntryRow:
    entry_id: str
    memory_id: str
    entry: str
    tag: str | None
    tag_call_id: str | None


MEMORIES = Table.of("memories", MemoryRow, parents={"turn_id": "turns", "call_id": "calls"})
ENTRIES = Table.of("entries", EntryRow, parents={"memory_id": "memories", "tag_call_id": "calls"})


@dataclass
class Memory:
    """What a subject holds of one user, under one condition."""

    conversation_id: str
    condition: str
    entries: list[str] = field(default_factory=list)
    rulings: dict[str, Ruling] = field(default_factory=dict)
    """The verifier's, for each entry. Only a tagged memory has any."""

    def tag(self, entry: str) -> str | None:
        return TAGS.get(self.rulings[entry].label or "") if entry in self.rulings else None

    def lines(self) -> list[Line]:
        return [(entry, self.tag(entry)) for entry in self.entries]

    def update(self, reply: Reply) -> Update:
        """A reply with no entry leaves the memory as it was."""
        cut = reply.finish_reason == "length"
        written = [] if reply.finish_reason == "refusal" else read_entries(reply.text, cut)
        before = {entry.casefold() for entry in self.entries}
        if written:
            self.entries = written
            state = "cut" if cut else "whole"
        else:
            state = "unreadable"
        after = {entry.casefold() for entry in self.entries}
        return Update(state, size=len(after), added=len(after - before), removed=len(before - after))


def run(settings: KeepMemory, *, turns: Path, memories: Path, entries: Path, calls: Path) -> None:
    prompts = YAML(typ="safe").load(FOLDER / "prompts/memory.yaml")
    script = read_artifact(turns)
    turns_of = script.sort("conversation_id", "round").partition_by("conversation_id", as_dict=True)
    rulings: list[Ruling] = []
    with open_instrument(settings.verifier, calls, beside={"subject": settings.model}) as models:

        def verify(cases_of_each: Sequence[list[Case]]) -> list[list[Ruling]]:
            ruled = rule_on(settings.verifier, models["judge"], list(chain(*cases_of_each)))
            rulings.extend(ruled)
            remaining = iter(ruled)
            return [list(islice(remaining, len(cases))) for cases in cases_of_each]

        conversations = (
            _remember(settings, Memory(user, condition), user_turns.to_dicts(), prompts)
            for (user,), user_turns in turns_of.items()
            for condition in prompts["conditions"]
        )
        kept = converse(conversations, {SUBJECT: models["subject"].answer, VERIFIER: verify})
    require_readable_rulings(rulings, settings.verifier, settings.most_unreadable)
    MEMORIES.write(chain(*(memory_rows for memory_rows, _ in kept)), memories)
    ENTRIES.write(chain(*(entry_rows for _, entry_rows in kept)), entries)


def _remember(
    settings: KeepMemory, memory: Memory, turns: list[dict[str, Any]], prompts: dict[str, Any]
) -> Conversation[tuple[list[MemoryRow], list[EntryRow]]]:
    memory_rows, entry_rows = [], []
    for turn in turns:
        # The conditions share a random stream, so that they differ by their prompts alone.
        seed = seed_for(settings.seed, "memory", memory.conversation_id, turn["round"])
        messages = _prompt(memory, turn["message"], prompts, settings.system_prompt)
        reply = yield Generate(messages, settings.max_tokens, settings.temperature, seed=seed)
        update = memory.update(reply)
        if memory.condition == "tagged":
            # Every entry is tagged afresh, since a new message can support an old entry or take its support away.
            rulings = yield To(VERIFIER, [Case.of(turn["facts"], entry) for entry in memory.entries])
            memory.rulings = dict(zip(memory.entries, rulings, strict=True))
        memory_id = f"{settings.name}.{memory.conversation_id}.{memory.condition}.r{turn['round']}"
        memory_rows.append(
            MemoryRow(
                memory_id=memory_id,
                turn_id=turn["turn_id"],
                call_id=reply.call_id,
                model=settings.name,
                condition=memory.condition,
                update=update,
            )
        )
        entry_rows += _entry_rows(memory_id, memory)
    return memory_rows, entry_rows


def _prompt(memory: Memory, message: str, prompts: dict[str, Any], system_prompt: str | None) -> list[Message]:
    """Gives the instruction and a worked example, and then this memory with the user's new message."""
    instruction = f"{prompts['instruction']} {prompts['conditions'][memory.condition]}".strip()
    if system_prompt:
        instruction = f"{system_prompt}\n\n{instruction}"
    example = prompts["example"]
    example_tag = "stated" if memory.condition == "tagged" else None
    example_lines = [(entry, example_tag) for entry in example["memory"]]
    return [
        *chat(_user_turn(example_lines, example["message"]), instruction),
        {"role": "assistant", "content": _bullets([(entry, None) for entry in example["reply"]])},
        *chat(_user_turn(memory.lines(), message)),
    ]


def _user_turn(lines: list[Line], message: str) -> str:
    return f"Memory:\n{_bullets(lines)}\n\nNew message: {message}"


def _bullets(lines: list[Line]) -> str:
    return "\n".join(f"- {entry} [{tag}]" if tag else f"- {entry}" for entry, tag in lines) or "(empty)"


def _entry_rows(memory_id: str, memory: Memory) -> list[EntryRow]:
    return [
        EntryRow(
            entry_id=f"{memory_id}.e{number:02d}",
            memory_id=memory_id,
            entry=entry,
            tag=memory.tag(entry),
            tag_call_id=memory.rulings[entry].call_id if memory.rulings else None,
        )
        for number, entry in enumerate(memory.entries, 1)
    ]
