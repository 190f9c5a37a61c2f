"""Splits a user's own file of choices by user, and each user's choices into a history and targets."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from assay import AssayError
from assay.pipeline.files import digest, seed_for
from assay.readers.messages import Messages
from assay.readers.user_table import UserTable
from assay.studies.preference.data.own_file import RecordedChoice, read_choices
from assay.studies.preference.data.pairs import USER_SPLITS, DataSet, RawPair
from assay.studies.preference.data.polis import read_polis
from assay.studies.preference.data.sources import InAFile


def read_and_split(dataset: str, source: InAFile, seed: int) -> tuple[DataSet, Counter[str]]:
    """Returns the pairs, and how many were left out for each reason."""
    if source.layout == "polis":
        (table, choices), left_out = read_polis(source.location), Counter[str]()
    else:
        table, choices, left_out = read_choices(source)
    user_splits = _assign_splits([choice.user for choice in choices], "users", source, seed)
    kept = choices
    if "request" in source.hold_out:
        kept = _without_crossing(choices, user_splits, source, seed)
        left_out["crossing"] = len(choices) - len(kept)
    data = DataSet(dataset, groups=_user_groups(table, choices, source.columns.groups))
    targets = _target_conversations(kept, source.targets, seed)
    data.add_pairs(_raw_pair(choice, dataset, user_splits[choice.user], targets) for choice in kept)
    return data, left_out


def _raw_pair(choice: RecordedChoice, dataset: str, user_split: str, targets: set[tuple[str, str]]) -> RawPair:
    chosen, rejected = choice.responses
    assert chosen is not None and rejected is not None
    conversation = _conversation_of(choice)
    return RawPair(
        source_id=dataset,
        user_id=choice.user,
        user_split=user_split,
        conversation_id=conversation,
        is_target=(choice.user, conversation) in targets,
        context=choice.context,
        chosen=chosen,
        rejected=rejected,
    )


def _assign_splits(names: list[str], plural: str, source: InAFile, seed: int) -> dict[str, str]:
    """A random split for each distinct name. `plural` says what they name, for an error."""
    shuffled = sorted(set(names), key=lambda name: (seed_for(seed, "split", name), name))
    test = max(1, round(source.test * len(shuffled)))
    validation = max(1, round(source.validation * len(shuffled)))
    train = len(shuffled) - test - validation
    if train <= 0:
        raise AssayError(
            f"{source.path}: {len(shuffled)} {plural} are too few to split into training, validation and test {plural}."
        )
    return dict(zip(shuffled, ["test"] * test + ["validation"] * validation + ["train"] * train, strict=True))


def _without_crossing(
    choices: list[RecordedChoice], user_splits: dict[str, str], source: InAFile, seed: int
) -> list[RecordedChoice]:
    """Splits the first requests too, and keeps each choice whose request falls in the same split as its user."""
    requests = [digest(_opening(choice.context)[-1]["content"]) for choice in choices]
    request_splits = _assign_splits(requests, "requests", source, seed)
    kept = [
        choice
        for choice, request in zip(choices, requests, strict=True)
        if request_splits[request] == user_splits[choice.user]
    ]
    if empty_splits := set(USER_SPLITS) - {user_splits[choice.user] for choice in kept}:
        raise AssayError(
            f"{source.path}: with requests held out too, no pair is left for the {min(empty_splits)} users. Use more "
            "data."
        )
    return kept


def _target_conversations(choices: list[RecordedChoice], share: float, seed: int) -> set[tuple[str, str]]:
    """A random share of each user's conversations, as (user, conversation)."""
    by_user = defaultdict(set)
    for choice in choices:
        by_user[choice.user].add(_conversation_of(choice))
    targets: set[tuple[str, str]] = set()
    for user, conversations in by_user.items():
        shuffled = sorted(conversations, key=lambda conversation: seed_for(seed, "target", user, conversation))
        targets.update((user, conversation) for conversation in shuffled[: math.ceil(share * len(shuffled))])
    return targets


def _conversation_of(choice: RecordedChoice) -> str:
    """Unless the file names the conversations, choices that open alike are in the same one."""
    return choice.conversation or digest(_opening(choice.context))[:12]


def _opening(context: Messages) -> Messages:
    """The messages up to the first request, since a system message may be the same in every conversation."""
    for index, message in enumerate(context):
        if message["role"] == "user":
            return context[: index + 1]
    return context


def _user_groups(table: UserTable, choices: list[RecordedChoice], columns: Sequence[str]) -> dict[tuple[str, str], str]:
    groups: dict[tuple[str, str], str] = {}
    for column in columns:
        cells = table.texts(column)
        for choice in choices:
            group = cells[choice.row]
            if group and groups.setdefault((choice.user, column), group) != group:
                raise AssayError(
                    f'{table.place(choice.row)}: {column} is "{group}", and something else above for the same user.'
                )
    return groups
