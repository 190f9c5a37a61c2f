"""Turns cached embeddings into a few well-scaled features. The scaling comes from training users alone."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from assay.studies.preference.benchmark import Comparison, Episode, Query, Response

EPISODE_FEATURES, RESPONSE_FEATURES = 16, 48


class Choices(NamedTuple):
    episode: Tensor
    first: Tensor
    second: Tensor

    def flat(self) -> Tensor:
        return torch.cat([self.episode, self.first - self.second, (self.first + self.second) / 2], dim=1)


class Batch(NamedTuple):
    history: Choices
    mask: Tensor
    """[targets, history]: 1 where that comparison is in that target's history."""
    targets: Choices


class Projection(nn.Module):
    centre: Tensor
    matrix: Tensor

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.register_buffer("centre", torch.zeros(inputs))
        self.register_buffer("matrix", torch.zeros(inputs, outputs))

    def fit(self, points: Tensor, spread: Tensor) -> None:
        """The directions in which `spread` varies most, scaled part of the way to equal variance."""
        variances, directions = torch.linalg.eigh(spread.double().T @ spread.double() / len(spread))
        kept = min(self.matrix.shape)
        variances, directions = variances.flip(0)[:kept].clamp(min=0), directions.flip(1)[:, :kept]
        self.centre.copy_(points.mean(0))
        self.matrix[:, :kept] = directions / (variances + variances.mean() + 1e-12).sqrt()

    def forward(self, points: Tensor) -> Tensor:
        return (points - self.centre) @ self.matrix


class Features(nn.Module):
    EPISODE, RESPONSE = EPISODE_FEATURES, RESPONSE_FEATURES + 1

    topic: Tensor

    def __init__(self, width: int, use_episode: bool) -> None:
        super().__init__()
        self.use_episode = use_episode
        self.register_buffer("topic", torch.zeros(self.EPISODE, self.RESPONSE))
        self.episode, self.response = Projection(width, EPISODE_FEATURES), Projection(width, RESPONSE_FEATURES)
        self.length = Projection(1, 1)

    def fit(self, comparisons: Sequence[Comparison]) -> None:
        episodes = self._vectors([own.episode for own in comparisons])
        self.episode.fit(episodes, episodes - episodes.mean(0))
        sides = [own.chosen for own in comparisons], [own.rejected for own in comparisons]
        # What sets two responses apart matters, and the topic that they share does not.
        for projection, measure in ((self.response, self._vectors), (self.length, self._lengths)):
            chosen, rejected = map(measure, sides)
            projection.fit(torch.cat([chosen, rejected]), chosen - rejected)
        if self.use_episode:
            self.topic.zero_()
            episode, first, second = self.of_comparisons(comparisons)
            ridge = episode.T @ episode + torch.eye(self.EPISODE)
            self.topic.copy_(torch.linalg.solve(ridge, episode.T @ (first + second) / 2))

    def of_comparisons(self, comparisons: Sequence[Comparison]) -> Choices:
        return self._choices([(own.episode, own.chosen, own.rejected) for own in comparisons])

    def batch(self, queries: Sequence[Query]) -> Batch:
        past, mask = history_mask(queries)
        return Batch(
            self.of_comparisons(past), mask, self._choices([(own.episode, own.first, own.second) for own in queries])
        )

    def _choices(self, rows: Sequence[tuple[Episode, Response, Response]]) -> Choices:
        episodes, *sides = zip(*rows, strict=True) if rows else ((), (), ())
        responses = (
            torch.cat([self.response(self._vectors(own)), self.length(self._lengths(own))], dim=1) for own in sides
        )
        episode = self.episode(self._vectors(episodes))
        # Less what the request predicts of any response to it. A cosine, unlike a difference, would not cancel that.
        return Choices(episode, *(response - episode @ self.topic for response in responses))

    def _vectors(self, texts: Sequence[Episode | Response]) -> Tensor:
        return torch.from_numpy(np.array([text.vector for text in texts], np.float32)).reshape(
            -1, len(self.episode.centre)
        )

    @staticmethod
    def _lengths(responses: Sequence[Response]) -> Tensor:
        return torch.tensor([len(own.text) for own in responses], dtype=torch.float32).log1p()[:, None]


def history_mask(queries: Sequence[Query]) -> tuple[list[Comparison], Tensor]:
    """Every comparison in these histories, once, and which of them each query may see."""
    columns = {own: at for at, own in enumerate(dict.fromkeys(own for query in queries for own in query.history))}
    mask = np.zeros((len(queries), len(columns)), np.float32)
    for row, query in enumerate(queries):
        mask[row, [columns[own] for own in query.history]] = 1
    return list(columns), torch.from_numpy(mask)
