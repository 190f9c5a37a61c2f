"""Reads the choices in a user's file: pairs, Arena's battles, or PRISM's rated utterances."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from assay import AssayError
from assay.readers.messages import BLANK, Messages, messages_in
from assay.readers.tables import read_table
from assay.readers.text import printable
from assay.readers.user_table import UserTable
from assay.studies.preference.data.sources import InAFile

WINNERS = {"model_a": 0, "a": 0, "model_b": 1, "b": 1}
TIES = ("tie", "tie (bothbad)", "both_bad", "bothbad")
BATTLE_COLUMNS = ("judge", "conversation_a", "conversation_b", "winner")
UTTERANCE_COLUMNS = ("user_id", "conversation_id", "turn", "user_prompt", "model_response", "if_chosen")


@dataclass(frozen=True)
class RecordedChoice:
    row: int
    user: str
    conversation: str | None
    context: Messages
    responses: tuple[str | None, str | None]
    """The chosen one first. None for one that is empty."""


def read_choices(source: InAFile) -> tuple[UserTable, list[RecordedChoice], Counter[str]]:
    """Returns the file's table, its usable choices, and how many were left out for each reason."""
    groups = source.columns.groups
    # Each reader yields None for a tie.
    if source.layout == "battles":
        table = read_table(source.location, [*BATTLE_COLUMNS, *groups])
        choices = list(_read_battles(table))
    elif source.layout == "utterances":
        table = read_table(source.location, [*UTTERANCE_COLUMNS, *groups])
        choices = list(_read_utterances(table))
    else:
        # The context is optional, since whole dialogues hold their own.
        table = read_table(source.location, [*_columns_of_pairs(source), *groups], [source.columns.context])
        choices = list(_read_pairs(table, source))
    decided = [choice for choice in choices if choice]
    empty = [choice for choice in decided if None in choice.responses]
    if empty and not source.skip_empty:
        side = (source.columns.chosen, source.columns.rejected)[empty[0].responses.index(None)]
        raise AssayError(
            f"{table.place(empty[0].row)}: {side if source.layout == 'pairs' else 'a response'} is empty. In all, "
            f"{len(empty):,} of {len(decided):,} pairs have an empty response. Set `skip_empty: true` on this source "
            f"to leave them out, or write {BLANK} where the text really was empty."
        )
    kept = [choice for choice in decided if None not in choice.responses]
    return table, kept, Counter(tie=len(choices) - len(decided), empty=len(empty))


def _columns_of_pairs(source: InAFile) -> list[str]:
    names = source.columns
    return [names.user, names.chosen, names.rejected, *filter(None, [names.conversation])]


def _read_pairs(table: UserTable, source: InAFile) -> Iterator[RecordedChoice | None]:
    names = source.columns
    users = table.labels(names.user).to_list()
    conversations = table.labels(names.conversation).to_list() if names.conversation else [None] * len(users)
    has_contexts = names.context in table.frame.columns
    contexts = messages_in(table, names.context, "user") if has_contexts else [[] for _ in users]
    sides = zip(*(messages_in(table, column, "assistant") for column in (names.chosen, names.rejected)), strict=True)
    for row, (chosen, rejected) in enumerate(sides):
        context, responses = _context_and_responses(contexts[row], chosen, rejected)
        if not context and None not in responses:
            lack = "is empty" if has_contexts else "is not a column"
            raise AssayError(
                f"{table.place(row)}: {names.context} {lack}, and the two responses share no turn that could be the "
                f"request. Name its column under `columns.context`, or write {BLANK} if there really was none."
            )
        yield RecordedChoice(row, users[row], conversations[row], context, responses)


def _read_battles(table: UserTable) -> Iterator[RecordedChoice | None]:
    sides = zip(*(messages_in(table, f"conversation_{side}", "assistant") for side in "ab"), strict=True)
    winners = table.labels("winner").str.to_lowercase()
    for row, (user, winner, dialogues) in enumerate(zip(table.labels("judge"), winners, sides, strict=True)):
        if winner in TIES:
            yield None
        elif winner in WINNERS:
            context, responses = _context_and_responses([], dialogues[WINNERS[winner]], dialogues[1 - WINNERS[winner]])
            if not context and None not in responses:
                raise AssayError(f"{table.place(row)}: the two conversations do not start with the same request.")
            yield RecordedChoice(row, user, None, context, responses)
        else:
            raise AssayError(f'{table.place(row)}: winner is "{printable(winner, 60)}", not model_a, model_b or a tie.')


def _read_utterances(table: UserTable) -> Iterator[RecordedChoice | None]:
    """Pairs each turn's chosen response with each other one. The conversation goes on from the chosen one."""
    users = table.labels("user_id").to_list()
    conversations = table.labels("conversation_id").to_list()
    turns = table.numbers("turn").to_list()
    was_chosen = table.numbers("if_chosen").to_list()
    prompts = table.texts("user_prompt")
    responses = table.texts("model_response")
    rows_of: dict[tuple[str, str], dict[float, list[int]]] = defaultdict(lambda: defaultdict(list))
    for row, turn in enumerate(turns):
        if turn is None:
            raise AssayError(f"{table.place(row)}: turn is empty. Fill it in on every row.")
        rows_of[users[row], conversations[row]][turn].append(row)
    texts = ["" if text == BLANK else text for text in responses]
    for (user, conversation), by_turn in rows_of.items():
        context: Messages = []
        for _, rows in sorted(by_turn.items()):
            context = [*context, {"role": "user", "content": prompts[rows[0]] or ""}]
            chosen = [row for row in rows if was_chosen[row]]
            others = [row for row in rows if not was_chosen[row]]
            for winner, loser in itertools.product(chosen, others):
                yield RecordedChoice(loser, user, conversation, context, (texts[winner], texts[loser]))
            if not (chosen and others):
                yield None
            context = [*context, {"role": "assistant", "content": texts[(chosen or rows)[0]] or ""}]


def _context_and_responses(
    context: Messages, chosen: Messages, rejected: Messages
) -> tuple[Messages, tuple[str | None, str | None]]:
    """The turns that both sides share are context. A side's response is all that follows them."""
    count = 0
    while count < min(len(chosen), len(rejected)) and chosen[count] == rejected[count]:
        # Two equal last replies are still the responses.
        if count + 1 == len(chosen) == len(rejected) or (
            count + 1 in (len(chosen), len(rejected)) and chosen[count]["role"] == "assistant"
        ):
            break
        count += 1
    shared = chosen[:count]
    shared_texts = {turn["content"] for turn in shared}
    is_repeated = bool(shared) and all(turn["content"] in shared_texts for turn in context)
    whole_context = shared if is_repeated else [*context, *shared]
    return whole_context, (_as_text(chosen[count:]), _as_text(rejected[count:]))


def _as_text(turns: Messages) -> str | None:
    if not turns:
        return None
    return "\n\n".join(
        [turns[0]["content"], *(f"{turn['role'].capitalize()}: {turn['content']}" for turn in turns[1:])]
    )
