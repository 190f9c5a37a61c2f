"""The tables that every source of preference pairs is turned into."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, NamedTuple

import polars as pl

from assay import Table
from assay.pipeline.files import digest
from assay.readers.messages import Messages

USER_SPLITS = ("train", "validation", "test")
PLANTED = "planted group"
"""The attribute that holds a synthetic user's group."""


@dataclass(frozen=True, kw_only=True)
class SourceFile:
    source_id: str
    dataset: str
    label: str
    origin: str
    revision: str | None = None
    file: str | None = None
    sha256: str | None = None
    synthetic: bool


@dataclass(frozen=True, kw_only=True)
class OwnSourceFile(SourceFile):
    """A user's own file also has the counts of pairs that were left out."""

    left_out_tie: int
    left_out_empty: int
    left_out_crossing: int


@dataclass(frozen=True)
class Text:
    text_id: str
    text: str
    characters: int


@dataclass(frozen=True)
class Pair:
    pair_id: str
    source_id: str
    dataset: str
    user_id: str
    user_split: str
    conversation_id: str
    position: int
    is_target: bool
    context: Annotated[Messages, pl.List(pl.Struct({"role": pl.String, "content": pl.String}))]
    request_id: str
    chosen_id: str
    rejected_id: str
    planted_margin: float | None
    """For a synthetic user, the chosen response's utility less the rejected one's."""


@dataclass(frozen=True)
class UserGroup:
    user_group_id: str
    dataset: str
    user_id: str
    attribute: str
    value: str


SOURCES = Table.of("sources", SourceFile)
OWN_SOURCES = Table.of("sources", OwnSourceFile)
REASONS_TO_LEAVE_OUT = ("left_out_tie", "left_out_empty", "left_out_crossing")
TEXTS = Table.of("texts", Text)
PAIRS = Table.of(
    "pairs", Pair, parents={"source_id": "sources", "request_id": "texts", "chosen_id": "texts", "rejected_id": "texts"}
)
GROUPS = Table.of("user_groups", UserGroup)


@dataclass(frozen=True)
class RawPair:
    """A pair as its source gives it, with its texts in full and no id."""

    source_id: str
    user_id: str
    user_split: str
    conversation_id: str
    is_target: bool
    context: Messages
    chosen: str
    rejected: str
    planted_margin: float | None = None


class SplitCounts(NamedTuple):
    users: int
    history: int
    targets: int


@dataclass
class DataSet:
    """Collects pairs, their distinct texts and their users' groups, and writes a table of each."""

    name: str
    pairs: list[Pair] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    groups: dict[tuple[str, str], str] = field(default_factory=dict)
    """The value for each user and attribute."""
    _copies: Counter[str] = field(default_factory=Counter)

    def add_text(self, text: str) -> str:
        """Returns the text's id."""
        text_id = f"{self.name}.t{digest(text)[:16]}"
        self.texts[text_id] = text
        return text_id

    def add_pairs(self, raw_pairs: Iterable[RawPair]) -> None:
        for raw in raw_pairs:
            self.pairs.append(
                Pair(
                    pair_id=self._new_pair_id(raw),
                    source_id=raw.source_id,
                    dataset=self.name,
                    user_id=raw.user_id,
                    user_split=raw.user_split,
                    conversation_id=raw.conversation_id,
                    position=len(self.pairs),
                    is_target=raw.is_target,
                    context=raw.context,
                    request_id=self.add_text(last_request(raw.context)),
                    chosen_id=self.add_text(raw.chosen),
                    rejected_id=self.add_text(raw.rejected),
                    planted_margin=raw.planted_margin,
                )
            )

    def counts(self, user_split: str) -> SplitCounts:
        pairs = [pair for pair in self.pairs if pair.user_split == user_split]
        targets = sum(pair.is_target for pair in pairs)
        return SplitCounts(users=len({pair.user_id for pair in pairs}), history=len(pairs) - targets, targets=targets)

    def write(self, pairs: Path, texts: Path, groups: Path) -> None:
        PAIRS.write(self.pairs, pairs)
        TEXTS.write([Text(text_id, text, len(text)) for text_id, text in self.texts.items()], texts)
        users = {pair.user_id for pair in self.pairs}
        GROUPS.write(
            (
                UserGroup(f"{self.name}.{user}.{attribute}", self.name, user_id=user, attribute=attribute, value=value)
                for (user, attribute), value in self.groups.items()
                if user in users
            ),
            groups,
        )

    def _new_pair_id(self, raw: RawPair) -> str:
        """The responses are sorted, so that an id says nothing of the label. A repeated pair gets a number."""
        content = digest([raw.user_id, raw.conversation_id, raw.context, sorted([raw.chosen, raw.rejected])])[:16]
        self._copies[content] += 1
        if self._copies[content] == 1:
            return f"{self.name}.{content}"
        return f"{self.name}.{content}.{self._copies[content]}"


def last_request(context: Sequence[dict[str, str]]) -> str:
    return next((message["content"] for message in reversed(context) if message["role"] == "user"), "")
