"""Trains and runs the networks that read cached embeddings."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from assay.pipeline.weights import read_weights
from assay.studies.preference.benchmark import (
    Benchmark,
    Comparison,
    Query,
    User,
    comparisons_of,
    queries_of,
    with_window,
)
from assay.studies.preference.harness import Predict, by_rewards
from assay.studies.preference.methods.features import Batch, Features, PairFeatures
from assay.studies.preference.methods.networks import EpiPersona, Network, build_network
from assay.studies.preference.methods.options import PersonaOptions, Training, Trial
from assay.studies.preference.methods.training import (
    Task,
    Tuned,
    chunks,
    from_arrays,
    pair_loss,
    restore,
    shuffled_batches,
    tune,
)

QUERIES_AT_ONCE = 256
MOST_PAIRS_A_USER = 128
NEWCOMERS = 0.05
"""The share of training targets that get no history, so that the network also learns what to do without one."""


class TrainingUser(NamedTuple):
    pairs: PairFeatures
    conversations: Tensor  # (N,), a number for each pair's conversation


def fit(
    name: str,
    benchmark: Benchmark,
    options: PersonaOptions,
    training: Training,
    seed: int,
    *,
    start: Path | None = None,
    checkpoint_prefix: str = "",
) -> Tuned[Network]:
    """Tunes the network of this name.

    `start` is a file of weights to go on from. They keep the scaling of the data that they were trained on.
    """
    comparisons = comparisons_of(benchmark.train)
    # The features are the same for every trial and seed, so they are computed once.
    if start:
        features = load_network(start).features
    else:
        features = Features(len(comparisons[0].chosen.vector), use_episode=options.episode)
        features.fit(comparisons)

    def build(trial: Trial, seed_number: int) -> Network:
        network = build_network(name, features.embedding_width, options, trial.dropout)
        if start:
            arrays, _ = read_weights(start)
            restore(network, from_arrays(arrays, seed_number))
        network.features = features
        return network

    users = [TrainingUser(features.of_comparisons(user.comparisons), _conversations(user)) for user in benchmark.train]
    held_out = with_window(queries_of(benchmark.validation), options.window)
    held_out_batches = [features.batch(queries) for queries in chunks(held_out, QUERIES_AT_ONCE)]

    def loss(network: Network, batch_users: Sequence[TrainingUser]) -> Tensor:
        rewards, penalty = network(_leave_one_out(batch_users, options.window))  # (2, Q), ()
        return pair_loss(rewards) + penalty

    def validate(network: Network) -> float:
        return float(pair_loss(torch.cat([network(batch)[0] for batch in held_out_batches], dim=1)))

    task = Task(build=build, batches=partial(shuffled_batches, users, training.batch), loss=loss, validate=validate)
    return tune(task, training, seed, checkpoint_prefix)


def load_network(path: Path, seed_number: int = 0) -> Network:
    arrays, metadata = read_weights(path)
    network = build_network(metadata["network"], metadata["width"], PersonaOptions(**metadata["persona"]))
    return restore(network, from_arrays(arrays, seed_number))


@torch.no_grad()
def rewards_of(network: Network, queries: Sequence[Query], window: int | None = None) -> Tensor:
    """The rewards of the first and of the second responses. By default the window is the one trained with."""
    batches = chunks(with_window(queries, window or network.options.window), QUERIES_AT_ONCE)
    return torch.cat([network(network.features.batch(batch))[0] for batch in batches], dim=1)  # (2, Q)


def predictor(network: Network, window: int | None = None) -> Predict:
    return by_rewards(lambda queries: rewards_of(network, queries, window))


@torch.no_grad()
def persona_of(network: Network, history: Sequence[Comparison]) -> np.ndarray:
    """The network's vector for the user with this history, at unit length."""
    history = history[-network.options.window :]
    vector, _ = network.user(network.features.of_comparisons(history), torch.ones(1, len(history)))  # (1, U)
    return torch.nn.functional.normalize(vector)[0].numpy()  # (U,)


@torch.no_grad()
def code_indices(network: Network, comparisons: Sequence[Comparison]) -> list[int]:
    """The entry of the codebook that each comparison is quantised to."""
    assert isinstance(network, EpiPersona)
    indices = network.persona.encode(network.features.of_comparisons(comparisons).flat()).indices  # (H,)
    return [] if indices is None else indices.tolist()


def _conversations(user: User) -> Tensor:
    numbers: dict[str, int] = {}
    return torch.tensor([numbers.setdefault(pair.episode.conversation, len(numbers)) for pair in user.comparisons])


def _leave_one_out(users: Sequence[TrainingUser], window: int) -> Batch:
    """Each pair is a target, and its history a random part of its user's other conversations."""
    kept_pairs, masks = [], []
    for pairs, conversations in users:
        kept = torch.randperm(len(conversations))[:MOST_PAIRS_A_USER]  # (N,)
        is_elsewhere = conversations[kept, None] != conversations[None, kept]  # (N, N)
        is_in_window = is_elsewhere.cumsum(1) <= window  # (N, N)
        has_history = torch.rand(len(kept), 1) >= NEWCOMERS  # (N, 1)
        masks.append(is_elsewhere & is_in_window & has_history)
        kept_pairs.append([features[kept] for features in pairs])
    all_pairs = PairFeatures(*(torch.cat(features) for features in zip(*kept_pairs, strict=True)))
    return Batch(history=all_pairs, mask=torch.block_diag(*masks).float(), targets=all_pairs)
