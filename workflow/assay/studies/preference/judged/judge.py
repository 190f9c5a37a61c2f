"""Asks a judge which response a user will prefer. A briefing is the text that tells it about the user."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from assay import Entail, Score, chat
from assay.models.requests import Choice, Entailment
from assay.models.runtime import Model
from assay.studies.preference.benchmark import Episode, Query, Response
from assay.studies.preference.harness import Outcome
from assay.studies.preference.judged.prompts import PROMPTS
from assay.studies.preference.wording import Wording


@dataclass(frozen=True)
class PreferenceJudge:
    model: Model
    wording: Wording
    has_log_odds: bool
    """A served judge gives them for some replies alone, and one estimate cannot mix two scales."""

    def pick(self, queries: Sequence[Query], briefings: Sequence[str]) -> list[Outcome]:
        """Judges each query with its responses in the order given."""
        raise NotImplementedError

    def pick_in_both_orders(self, queries: Sequence[Query], briefings: Sequence[str]) -> list[Outcome]:
        """Takes the mean margin over both orders, which cancels a bias for one position."""
        outcomes = self.pick([*queries, *(query.swapped() for query in queries)], [*briefings, *briefings])
        averaged = []
        for forward, backward in zip(outcomes[: len(queries)], outcomes[len(queries) :], strict=True):
            margin = None
            if forward.margin is not None and backward.margin is not None:
                margin = (forward.margin - backward.margin) / 2
            averaged.append(Outcome(margin, forward.call_id, other_call_id=backward.call_id, profile=forward.profile))
        return averaged

    def _margin(self, choice: Choice, first: str, second: str) -> float | None:
        """The log odds of the first label, or else 1 or -1. It is None for a reply that cannot be read."""
        if choice.label and choice.logprobs and self.has_log_odds:
            return choice.logprobs[first] - choice.logprobs[second]
        return {first: 1.0, second: -1.0}.get(choice.label or "")


class PairJudge(PreferenceJudge):
    """It sees both responses, and picks one."""

    def pick(self, queries: Sequence[Query], briefings: Sequence[str]) -> list[Outcome]:
        requests = [self._request(query, briefing) for query, briefing in zip(queries, briefings, strict=True)]
        return [
            Outcome(self._margin(choice, "A", "B"), choice.call_id, profile=briefing)
            for choice, briefing in zip(self.model.score(requests), briefings, strict=True)
        ]

    def _request(self, query: Query, briefing: str) -> Score:
        prompt = _paragraphs(
            briefing,
            self.wording.request(query.episode),
            f"Response A: {self.wording.clipped(query.first.text)}",
            f"Response B: {self.wording.clipped(query.second.text)}",
            PROMPTS["question"],
        )
        return Score(chat(prompt, PROMPTS["judge"]), ("A", "B"))


class Case(NamedTuple):
    """One response to rate."""

    briefing: str
    episode: Episode
    response: Response


class Rating(NamedTuple):
    """How well a response suits the user, and the call that said so."""

    score: float | None
    call_id: str | None


class AloneJudge(PreferenceJudge):
    """It is asked of each response alone whether it suits the user, so their order cannot matter."""

    def pick(self, queries: Sequence[Query], briefings: Sequence[str]) -> list[Outcome]:
        cases = [
            Case(briefing, query.episode, response)
            for query, briefing in zip(queries, briefings, strict=True)
            for response in (query.first, query.second)
        ]
        ratings = self.rate(cases)
        outcomes = []
        for first, second, briefing in zip(ratings[::2], ratings[1::2], briefings, strict=True):
            margin = None if first.score is None or second.score is None else first.score - second.score
            outcomes.append(Outcome(margin, first.call_id, other_call_id=second.call_id, profile=briefing))
        return outcomes

    def rate(self, cases: Sequence[Case]) -> list[Rating]:
        prompts = [
            _paragraphs(case.briefing, self.wording.exchange(case.episode, case.response), PROMPTS["suits"])
            for case in cases
        ]
        choices = self.model.score([Score(chat(prompt, PROMPTS["rater"]), ("Yes", "No")) for prompt in prompts])
        return [Rating(self._margin(choice, "Yes", "No"), choice.call_id) for choice in choices]


class EntailmentJudge(AloneJudge):
    """It rates a response by how far a liking for it entails the briefing. With no briefing, the two are tied."""

    def rate(self, cases: Sequence[Case]) -> list[Rating]:
        requests = {
            (briefing, response): Entail(f"{PROMPTS['liked']} {self.wording.clipped(response.text)}", briefing)
            for briefing, _, response in cases
            if briefing
        }
        ratings = {
            key: Rating(entailment_score(reply, self.has_log_odds), reply.call_id)
            for key, reply in zip(requests, self.model.entail(list(requests.values())), strict=True)
        }
        return [ratings[case.briefing, case.response] if case.briefing else Rating(0.0, None) for case in cases]


def entailment_score(reply: Entailment, has_log_odds: bool) -> float | None:
    """The log odds of entailment against contradiction, or else 1, 0 or -1. None for a reply that cannot be read."""
    if reply.probabilities and has_log_odds:
        entailed, contradicted = (max(reply.probabilities[label], 1e-12) for label in ("entailment", "contradiction"))
        return math.log(entailed / contradicted)
    return {"entailment": 1.0, "neutral": 0.0, "contradiction": -1.0}.get(reply.label or "")


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
