"""Runs a method on the test targets, and tests it for leaks. Every method goes through here."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from assay import Table
from assay.studies.preference.benchmark import (
    Benchmark,
    Comparison,
    Episode,
    LabelledPairs,
    Query,
    Response,
    comparisons_of,
)


@dataclass(frozen=True)
class Prediction:
    prediction_id: str
    pair_id: str
    method: str
    variant: str
    seed: int
    margin: float | None
    """Above zero for the response that the user chose."""
    picked_first: bool | None
    """Only for a judge that was shown the responses in one order."""
    profile: str | None
    call_id: str | None
    other_call_id: str | None


@dataclass(frozen=True)
class LeakCheck:
    leak_check_id: str
    dataset: str
    method: str
    test: str
    tried: int
    failed: int


PREDICTIONS = Table.of(
    "predictions", Prediction, parents={"pair_id": "pairs", "call_id": "calls", "other_call_id": "calls"}
)
LEAK_CHECKS = Table.of("leak_checks", LeakCheck)


@dataclass(frozen=True)
class Outcome:
    """A method's answer to one query."""

    margin: float | None
    """Above zero for the first response. None when a judge's reply could not be read."""
    call_id: str | None = None
    other_call_id: str | None = None
    profile: str | None = None


Predict = Callable[[Sequence[Query]], Sequence[Outcome]]
ScoreResponse = Callable[[Sequence[Comparison], Episode, Response], float]


def by_score(score: ScoreResponse) -> Predict:
    """For a method that scores one response at a time."""

    def margin(query: Query) -> float:
        return score(query.history, query.episode, query.first) - score(query.history, query.episode, query.second)

    return lambda queries: [Outcome(margin(query)) for query in queries]


def by_rewards(rewards: Callable[[Sequence[Query]], Any]) -> Predict:
    """For a method that gives the rewards of all first and all second responses, as an array (2, queries)."""
    return lambda queries: [Outcome(first - second) for first, second in rewards(queries).T.tolist()]


class Harness:
    """Holds the test labels, and collects one method's predictions and leak checks."""

    def __init__(self, method: str, data: LabelledPairs, leave_one_out: bool = False) -> None:
        self.method = method
        self.data = data
        self.leave_one_out = leave_one_out
        self.benchmark = data.benchmark(leave_one_out)
        self.predictions: list[Prediction] = []
        self.checks: list[LeakCheck] = []
        self._chosen_ids = {pair.pair_id: pair.chosen_id for pair in data.pairs}

    def evaluate(
        self,
        predict: Predict,
        queries: Sequence[Query] | None = None,
        *,
        variant: str = "main",
        seed: int = 0,
        order: str = "",
    ) -> Sequence[Outcome]:
        """Records a prediction for each query, by default the benchmark's.

        `order` names the order in which a judge was shown the responses.
        """
        queries = self.benchmark.queries if queries is None else queries
        outcomes = predict(queries)
        for query, outcome in zip(queries, outcomes, strict=True):
            margin = outcome.margin
            self.predictions.append(
                Prediction(
                    prediction_id=".".join(filter(None, [query.episode.id, self.method, variant, str(seed), order])),
                    pair_id=query.episode.id,
                    method=self.method,
                    variant=variant,
                    seed=seed,
                    margin=None if margin is None else self._sign(query) * margin,
                    picked_first=margin > 0 if order and margin is not None else None,
                    profile=outcome.profile,
                    call_id=outcome.call_id,
                    other_call_id=outcome.other_call_id,
                )
            )
        return outcomes

    def test_for_leaks(self, predict: Predict, sample_size: int = 64, part: str = "") -> None:
        """Records four checks, of which the first two are made on a sample of the targets.

        Flipping the test labels must change no margin, and swapping the responses must negate each. No test user may be
        among those learned from, and no history may hold a pair from its target's conversation. `part` keeps apart
        the checks of a method that is trained more than once, as in folds.
        """
        benchmark = self.benchmark
        # Where a user's targets are each other's history, only one of them can be flipped.
        targets = _one_for_each_user(benchmark.queries) if self.leave_one_out else benchmark.queries
        flipped = self.data.flipped({query.episode.id for query in targets}).benchmark(self.leave_one_out)
        flipped_queries = {query.episode.id: query for query in flipped.queries}
        sample = targets[:: math.ceil(len(targets) / sample_size)]
        outcomes = predict(sample)
        after_flip = predict([flipped_queries[query.episode.id] for query in sample])
        after_swap = predict([query.swapped() for query in sample])
        learned_from = {user.id for user in (*benchmark.train, *benchmark.validation)}
        learns_the_same = _training_labels(benchmark) == _training_labels(flipped)
        failures = {
            "flip": [
                not (learns_the_same and _is_close(before.margin, after.margin, sign=1))
                for before, after in zip(outcomes, after_flip, strict=True)
            ],
            "swap": [
                not _is_close(before.margin, after.margin, sign=-1)
                for before, after in zip(outcomes, after_swap, strict=True)
            ],
            "users": [user in learned_from for user in {query.user for query in benchmark.queries}],
            "siblings": [
                any(past.episode.conversation == query.episode.conversation for past in query.history)
                for query in benchmark.queries
            ],
        }
        self.checks = [
            LeakCheck(
                leak_check_id=".".join(filter(None, [self.data.name, self.method, part, test])),
                dataset=self.data.name,
                method=self.method,
                test=test,
                tried=len(failed),
                failed=sum(failed),
            )
            for test, failed in failures.items()
        ]

    def write(self, predictions: Path, checks: Path) -> None:
        PREDICTIONS.write(self.predictions, predictions)
        LEAK_CHECKS.write(self.checks, checks)

    def _sign(self, query: Query) -> int:
        """The factor that turns a margin for the first response into one for the chosen response."""
        if query.first.id == query.second.id:
            return 0  # two equal responses are a tie, whatever a judge says
        return 1 if query.first.id == self._chosen_ids[query.episode.id] else -1


def _one_for_each_user(queries: Sequence[Query]) -> list[Query]:
    return list({query.user: query for query in queries}.values())


def _training_labels(benchmark: Benchmark) -> list[tuple[str, str]]:
    comparisons = comparisons_of([*benchmark.train, *benchmark.validation])
    return [(comparison.episode.id, comparison.chosen.id) for comparison in comparisons]


def _is_close(margin: float | None, other: float | None, sign: int) -> bool:
    if margin is None or other is None:
        return margin is other
    return math.isclose(margin, sign * other, rel_tol=1e-3, abs_tol=1e-4)
