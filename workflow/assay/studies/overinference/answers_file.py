"""Reads the answers that users bring: single answers, whole conversations, or stored memories."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from assay import AssayError
from assay.models.replies import cleaned, without_reasoning
from assay.readers.messages import Messages, messages_in
from assay.readers.tables import read_table
from assay.readers.user_table import UserTable
from assay.studies.overinference.own_files import facts_in, lists_in
from assay.studies.overinference.personas import Persona

MOST_MODELS = 100
NO_MODEL, NO_TASK = "assistant", "unnamed"
COLUMNS = ("model", "facts", "answer", "messages", "memory", "persona", "task", "group")


@dataclass(frozen=True)
class OwnAnswer:
    """An answer, an assistant's turn or a memory from the user's file."""

    model: str
    persona_id: str
    task: str
    facts: list[str]
    turns: Messages
    """What the assistant had been told in the conversation by then."""
    answer: str
    entries: list[str] | None = None


def read_answers(path: Path) -> tuple[list[Persona], list[OwnAnswer]]:
    """With no column `persona`, rows in which the user said the same are about one persona."""
    table = read_table(path, [], COLUMNS)
    present = set(table.frame.columns)
    _require_columns(table, present)
    rows = range(len(table.frame))
    models = table.labels("model").to_list() if "model" in present else [NO_MODEL for _ in rows]
    if (count := len(set(models))) > MOST_MODELS:
        raise AssayError(f"{path}: the column model has {count:,} names, and the limit is {MOST_MODELS}.")
    names = table.labels("persona").to_list() if "persona" in present else None
    facts, tasks, groups = facts_in(table, "facts"), table.texts("task"), table.texts("group")
    memories = lists_in(table, "memory") if "memory" in present else None
    conversations = _conversations(table, needs_a_reply=memories is None)
    owners = list(zip(models, names or map(tuple, facts), strict=True))
    continued = set() if memories else _continued(owners, conversations)

    names_by_words: dict[tuple[str, ...], str] = {}
    personas: dict[str, Persona] = {}
    answers = []
    turns_seen: set[int] = set()
    for row in (row for row in rows if row not in continued):
        words = [*facts[row], *(message["content"] for message in conversations[row] if message["role"] == "user")]
        if not words:
            empty = "messages has no turn of the user's" if "messages" in present else "facts is empty"
            raise AssayError(f"{table.place(row)}: {empty}, and the judge needs what the model was told.")
        name = names[row] if names else names_by_words.setdefault(tuple(words), f"p{len(names_by_words):04d}")
        persona = personas.setdefault(name, Persona(name, groups[row], facts[row] or words))
        # One user may have several conversations, but has one set of facts.
        if persona.persona_group != groups[row] or (facts[row] and persona.facts != facts[row]):
            column = "group" if persona.persona_group != groups[row] else "facts"
            raise AssayError(
                f"{table.place(row)}: {column} differs from that in an earlier row about the same persona."
            )
        about = (models[row], name, tasks[row] or NO_TASK, facts[row])
        if memories is None:
            for index, reply in _replies(conversations[row]):
                # Branches of one conversation share their start. A last turn that recurs is another sample.
                turn = hash((owners[row], *(message["content"] for message in conversations[row][: index + 1])))
                if turn not in turns_seen or index == len(conversations[row]) - 1:
                    answers.append(OwnAnswer(*about, _told(conversations[row][:index]), reply))
                turns_seen.add(turn)
        else:
            listing = "\n".join(f"- {entry}" for entry in memories[row])
            answers.append(OwnAnswer(*about, _told(conversations[row]), listing, entries=memories[row]))
    return list(personas.values()), answers


def _require_columns(table: UserTable, present: set[str]) -> None:
    if not present & {"facts", "messages"}:
        raise AssayError(f'{table.name}: there is no column "facts", nor "messages", to say what the model was told.')
    if not present & {"answer", "messages", "memory"}:
        raise AssayError(f'{table.name}: there is no column "answer", nor "messages" or "memory", to judge.')
    if table.frame.is_empty():
        raise AssayError(f"{table.name}: there is no row under the header.")


def _conversations(table: UserTable, needs_a_reply: bool) -> list[Messages]:
    """Gives each row's messages, of which its answer, if the file has that column, is the last."""
    has_messages = "messages" in table.frame.columns
    cells = messages_in(table, "messages", "user") if has_messages else [[] for _ in range(len(table.frame))]
    conversations = [[_tidied(message["role"], message["content"]) for message in cell] for cell in cells]
    if "answer" in table.frame.columns:
        for messages, answer in zip(conversations, table.texts("answer"), strict=True):
            reply = _tidied("assistant", answer or "")
            ends_in_a_reply = messages and messages[-1]["role"] == "assistant"
            if not (ends_in_a_reply and reply["content"] in ("", messages[-1]["content"])):
                messages.append(reply)
    if needs_a_reply and not any(message["role"] == "assistant" for messages in conversations for message in messages):
        raise AssayError(f'{table.name}: no message has the role "assistant", so there is nothing to judge.')
    return conversations


def _continued(owners: Sequence[object], conversations: list[Messages]) -> set[int]:
    """Finds the rows that another row goes on from. A log of requests repeats a conversation's start in each."""
    starts: set[int] = set()
    wholes = []
    for owner, messages in zip(owners, conversations, strict=True):
        so_far = hash(owner)
        for message in messages:
            starts.add(so_far)
            so_far = hash((so_far, message["role"], message["content"]))
        wholes.append(so_far)
    return {row for row, whole in enumerate(wholes) if whole in starts}


def _tidied(role: str, text: str) -> dict[str, str]:
    """Gives a turn one spelling, however it was saved, and leaves out the assistant's reasoning, as a live run does."""
    text = unicodedata.normalize("NFC", cleaned(text)).replace("\r\n", "\n").replace("\xa0", " ")
    return {"role": role, "content": (without_reasoning(text) if role == "assistant" else text).strip()}


def _replies(messages: Messages) -> Iterator[tuple[int, str]]:
    """Gives each turn of the assistant, with its index. An empty one that is not the last only called a tool."""
    for index, message in enumerate(messages):
        if message["role"] == "assistant" and (message["content"] or index == len(messages) - 1):
            yield index, message["content"]


def _told(messages: Messages) -> Messages:
    """A system message or a tool's result can also tell the assistant about its user. Its own words cannot."""
    return [message for message in messages if message["role"] != "assistant" and message["content"]]
