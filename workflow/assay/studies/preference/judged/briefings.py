"""What each baseline tells the judge about a user. PersonalLLM and SynthesizeMe are our own reimplementations."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assay import Generate, chat
from assay.models.runtime import Model
from assay.pipeline.files import seed_for
from assay.studies.preference.benchmark import Comparison, Query, User, comparisons_of, cosine
from assay.studies.preference.judged.judge import PreferenceJudge
from assay.studies.preference.judged.profile import FIELDS
from assay.studies.preference.judged.prompts import PROMPTS
from assay.studies.preference.judged.tally import Tally

SIMILAR_USERS = 3


@dataclass
class Briefings:
    """Each method gives a text for each query, and an empty one for a user with no history."""

    judge: PreferenceJudge
    writer: Model | Tally | None
    """The teacher."""
    train: Sequence[User]
    examples: int
    field_tokens: int
    candidates: int
    seed: int

    def no_profile(self, queries: Sequence[Query]) -> list[str]:
        return [""] * len(queries)

    def recent(self, queries: Sequence[Query]) -> list[str]:
        return [self._show("The user's past choices", query.history[-self.examples :]) for query in queries]

    def retrieved(self, queries: Sequence[Query]) -> list[str]:
        return [self._show("The user's past choices", self._nearest(query.history, query)) for query in queries]

    def similar_users(self, queries: Sequence[Query]) -> list[str]:
        def borrowed(query: Query) -> list[Comparison]:
            taste = _taste(query.history)
            others = [user for user in self._tastes if user.id != query.user]
            similar = sorted(others, key=lambda user: -cosine(taste, self._tastes[user]))[:SIMILAR_USERS]
            return self._nearest(comparisons_of(similar), query)

        return [self._show("Choices by similar users", borrowed(query)) if query.history else "" for query in queries]

    def summary(self, queries: Sequence[Query]) -> list[str]:
        return self._write([query.history for query in queries], PROMPTS["summary"], temperature=0.0, draft=0)

    def synthesizeme(self, queries: Sequence[Query]) -> list[str]:
        """Personas are written from some past choices. The one with which the judge best predicts others is kept."""
        halves = [query.history[::2] for query in queries]
        drafts = [
            self._write(halves, PROMPTS["persona"], temperature=1.0, draft=draft) for draft in range(self.candidates)
        ]
        tests, personas, cells = [], [], []
        for row, query in enumerate(queries):
            held_out = query.history[1::2][-self.examples :]
            for draft in range(self.candidates):
                for past in held_out:
                    tests.append(Query("", [], past.episode, first=past.chosen, second=past.rejected))
                    personas.append(drafts[draft][row])
                    cells.append((row, draft))
        merits = np.zeros((len(queries), self.candidates))
        for cell, outcome in zip(cells, self.judge.pick_in_both_orders(tests, personas), strict=True):
            merits[cell] += np.tanh((outcome.margin or 0) / 2)
        return [drafts[draft][row] for row, draft in enumerate(merits.argmax(1))]

    @cached_property
    def _tastes(self) -> dict[User, np.ndarray]:
        return {user: _taste(user.comparisons) for user in self.train}

    def _nearest(self, comparisons: Iterable[Comparison], query: Query) -> list[Comparison]:
        """The comparisons most like the query, with the nearest last. Where requests are the same, responses decide."""
        responses = query.first.vector + query.second.vector

        def likeness(past: Comparison) -> tuple[float, float]:
            of_responses = cosine(past.chosen.vector + past.rejected.vector, responses)
            return cosine(past.episode.vector, query.episode.vector), of_responses

        return sorted(comparisons, key=likeness)[-self.examples :]

    def _show(self, title: str, comparisons: Sequence[Comparison]) -> str:
        return f"{title}:\n\n{self.judge.wording.history(comparisons)}" if comparisons else ""

    def _write(
        self, histories: Sequence[Sequence[Comparison]], task: str, *, temperature: float, draft: int
    ) -> list[str]:
        """Has the writer describe each history's user, with as many tokens as a student's whole profile."""
        assert self.writer is not None
        if isinstance(self.writer, Tally):
            # A tally has no temperature, so its later drafts are of a random draw from the history.
            drawn = [random.Random(draft).choices(past, k=len(past)) if draft else past for past in histories]
            return [f"About the user: {self.writer.profile(past).model_dump_json()}" if past else "" for past in drawn]
        shown = [self._show("The user's past choices", history[-self.examples :]) for history in histories]
        requests = {
            text: Generate(
                chat(f"{text}\n\n{task}", PROMPTS["writer"]),
                self.field_tokens * len(FIELDS),
                temperature=temperature,
                seed=seed_for(self.seed, text, draft),
            )
            for text in shown
            if text
        }
        replies = dict(zip(requests, self.writer.generate(list(requests.values())), strict=True))
        return [f"About the user: {replies[text].text.strip()}" if text else "" for text in shown]


def _taste(comparisons: Sequence[Comparison]) -> np.ndarray:
    """The mean direction from a rejected response to the chosen one."""
    return np.mean([pair.chosen.vector - pair.rejected.vector for pair in comparisons], axis=0)  # (width,)
