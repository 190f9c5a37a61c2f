"""What a method is given. A test target's label is in none of it, and a test user is not among those it learns from."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from assay import read_artifact
from assay.pipeline.files import seed_for
from assay.studies.preference.data.pairs import USER_SPLITS, Pair
from assay.studies.preference.methods.options import Subsample

FOLDS = 5


@dataclass(frozen=True, eq=False)
class Response:
    id: str
    text: str
    vector: np.ndarray


@dataclass(frozen=True, eq=False)
class Episode:
    """The conversation up to a choice. `text` is the user's last message, and `vector` its embedding."""

    id: str
    conversation: str
    messages: Sequence[dict[str, str]]
    text: str
    vector: np.ndarray


@dataclass(frozen=True, eq=False)
class Comparison:
    """A choice that a user made between two responses."""

    episode: Episode
    chosen: Response
    rejected: Response


@dataclass(frozen=True, eq=False)
class Query:
    """A choice to predict: which of two responses will the user with this history prefer?"""

    user: str
    history: Sequence[Comparison]
    episode: Episode
    first: Response
    second: Response

    def swapped(self) -> "Query":
        return replace(self, first=self.second, second=self.first)


@dataclass(frozen=True, eq=False)
class User:
    id: str
    history: Sequence[Comparison]
    targets: Sequence[Comparison]

    @property
    def comparisons(self) -> list[Comparison]:
        return [*self.history, *self.targets]

    def queries(self, leave_one_out: bool = False) -> list[Query]:
        """A query for each target, with the chosen response first.

        With `leave_one_out`, every pair of the user's is a target in turn, and the others are its history.
        """
        history = self.comparisons if leave_one_out else self.history
        targets = self.comparisons if leave_one_out else self.targets
        return [
            Query(self.id, _without_siblings(history, target.episode), target.episode, target.chosen, target.rejected)
            for target in targets
        ]


@dataclass(frozen=True)
class Benchmark:
    train: list[User]
    validation: list[User]
    queries: list[Query]
    """The test targets, with their responses in the order of their ids."""


@dataclass(frozen=True)
class LabelledPairs:
    """A data set with its embeddings and all its labels. A method never gets one, but only its `benchmark()`."""

    pairs: Sequence[Pair]
    texts: Mapping[str, Response]
    """By id. The requests are among them."""

    @classmethod
    def read(cls, pairs: Path, texts: Path, embeddings: Path) -> "LabelledPairs":
        table = read_artifact(texts).join(read_artifact(embeddings), on="text_id")
        vectors = table["vector"].explode().to_numpy(writable=True).reshape(len(table), -1)
        embedded = {
            text_id: Response(text_id, text, vector)
            for text_id, text, vector in zip(table["text_id"], table["text"], vectors, strict=True)
        }
        return cls([Pair(**row) for row in read_artifact(pairs).sort("position").to_dicts()], embedded)

    @property
    def name(self) -> str:
        return self.pairs[0].dataset

    def users(self, split: str) -> list[User]:
        """The users of this split, sorted by id. Each one's pairs are in the order of the source."""
        histories: dict[str, list[Comparison]] = defaultdict(list)
        targets: dict[str, list[Comparison]] = defaultdict(list)
        for pair in self.pairs:
            if pair.user_split == split:
                by_user = targets if pair.is_target else histories
                by_user[pair.user_id].append(self._comparison(pair))
        return [User(user, histories[user], targets[user]) for user in sorted({*histories, *targets})]

    def benchmark(self, leave_one_out: bool = False) -> Benchmark:
        chosen_first = queries_of(self.users("test"), leave_one_out)
        unlabelled = [query if query.first.id <= query.second.id else query.swapped() for query in chosen_first]
        return Benchmark(self.users("train"), self.users("validation"), unlabelled)

    def flipped(self, pair_ids: Container[str]) -> "LabelledPairs":
        """The same, with the labels of these pairs reversed."""

        def flip(pair: Pair) -> Pair:
            if pair.pair_id in pair_ids:
                return replace(pair, chosen_id=pair.rejected_id, rejected_id=pair.chosen_id)
            return pair

        return replace(self, pairs=[flip(pair) for pair in self.pairs])

    def folds(self, seed: int) -> Iterator["LabelledPairs"]:
        """Each user is a test user in one fold. A fifth of the others are that fold's validation users."""
        users = sorted({pair.user_id for pair in self.pairs}, key=lambda user: seed_for(seed, "fold", user))
        for fold in range(FOLDS):
            splits = dict.fromkeys(users[fold::FOLDS], "test")
            others = [user for user in users if user not in splits]
            for index, user in enumerate(others):
                splits[user] = "validation" if index % FOLDS == 0 else "train"
            yield replace(self, pairs=[replace(pair, user_split=splits[pair.user_id]) for pair in self.pairs])

    def subsample(self, sizes: Subsample | None, seed: int) -> "LabelledPairs":
        """Keeps random users who have targets, each with their last pairs. No label plays a part."""
        if sizes is None:
            return self
        kept: set[str] = set()
        for split in USER_SPLITS:
            users = [user for user in self.users(split) if user.targets]
            users.sort(key=lambda user: seed_for(seed, "subsample", user.id))
            for user in users[: getattr(sizes, split)]:
                last = [*user.history[-sizes.history :], *user.targets[-sizes.targets :]]
                kept |= {comparison.episode.id for comparison in last}
        return replace(self, pairs=[pair for pair in self.pairs if pair.pair_id in kept])

    def _comparison(self, pair: Pair) -> Comparison:
        request = self.texts[pair.request_id]
        episode = Episode(pair.pair_id, pair.conversation_id, pair.context, request.text, request.vector)
        return Comparison(episode, self.texts[pair.chosen_id], self.texts[pair.rejected_id])


def queries_of(users: Iterable[User], leave_one_out: bool = False) -> list[Query]:
    return [query for user in users for query in user.queries(leave_one_out)]


def comparisons_of(users: Iterable[User]) -> list[Comparison]:
    return [comparison for user in users for comparison in user.comparisons]


def cosine(first: np.ndarray, second: np.ndarray) -> float:
    return float(first @ second / max(np.linalg.norm(first) * np.linalg.norm(second), 1e-12))


def with_window(queries: Iterable[Query], window: int) -> list[Query]:
    """The same queries, each with only the last `window` pairs of its history."""
    return [replace(query, history=query.history[-window:]) for query in queries]


def strangers_of(queries: Sequence[Query], seed: int) -> dict[str, str]:
    """Gives each user the next by length of history, so that a stranger's is not worse merely for being shorter."""
    lengths = {query.user: len(query.history) for query in queries}
    users = sorted(lengths, key=lambda user: (lengths[user], seed_for(seed, "stranger", user)))
    if not users:
        return {}
    # The last user has no next. The first will do only if all the histories are as long.
    for_the_last = users[0] if lengths[users[0]] == lengths[users[-1]] else users[-2]
    return dict(zip(users, [*users[1:], for_the_last], strict=True))


def with_strangers(queries: Sequence[Query], seed: int) -> list[Query]:
    """The same queries, each with a stranger's history. A user who is alone gets none."""
    histories = {query.user: query.history for query in queries}
    borrowed = {
        user: histories[stranger] if stranger != user else [] for user, stranger in strangers_of(queries, seed).items()
    }
    # In some data, users share conversations.
    return [replace(query, history=_without_siblings(borrowed[query.user], query.episode)) for query in queries]


def _without_siblings(history: Iterable[Comparison], target: Episode) -> list[Comparison]:
    """Siblings are pairs of one conversation. They share responses, so one would give another's answer away."""
    return [past for past in history if past.episode.conversation != target.conversation]
