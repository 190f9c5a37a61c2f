"""Trains variant B with LoRA, with or without a warm start."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import torch
from torch import Tensor

from assay.models.runtime import Model
from assay.models.settings import LocalModel
from assay.studies.preference.benchmark import Benchmark, Query, queries_of, with_window
from assay.studies.preference.harness import Predict, by_rewards
from assay.studies.preference.methods.features import history_mask
from assay.studies.preference.methods.lora import LoraReward, response_texts
from assay.studies.preference.methods.options import Adapter, PersonaOptions, Training, Trial
from assay.studies.preference.methods.training import (
    State,
    Task,
    Tuned,
    chunks,
    pair_loss,
    restore,
    shuffled_batches,
    trainable_state,
    tune,
)
from assay.studies.preference.wording import Wording


@dataclass(frozen=True, kw_only=True)
class LoraTrainer:
    benchmark: Benchmark
    model: LocalModel
    frozen: Model
    """The same model with no adapter, behind the call cache."""
    adapter: Adapter
    persona: PersonaOptions
    wording: Wording
    training: Training
    seed: int

    def read_histories(self) -> None:
        """All at once, so that the batches are the same in a resumed run."""
        self.frozen.embed(self._history_texts([*self._train, *self._held_out, *self.benchmark.queries]))

    def fit(self, warm_starts: Sequence[State], adapting: bool = True) -> Tuned[LoraReward]:
        """Without `adapting`, all but the adapter goes on from the warm start, as a control."""
        task: Task[LoraReward] = Task(
            build=partial(self._build_from, warm_starts, adapting) if warm_starts else self._build_untrained,
            batches=partial(shuffled_batches, self._train, self.training.batch),
            loss=self._loss,
            validate=self._validate,
        )
        return tune(task, self.training, self.seed, checkpoint_prefix="" if adapting else "unadapted, ")

    def predictor(self, network: LoraReward) -> Predict:
        return by_rewards(partial(self._rewards, network))

    @cached_property
    def _train_by_user(self) -> list[list[Query]]:
        return [user.queries(leave_one_out=True) for user in self.benchmark.train]

    @cached_property
    def _train(self) -> list[Query]:
        return [query for queries in self._train_by_user for query in queries]

    @cached_property
    def _held_out(self) -> list[Query]:
        return queries_of(self.benchmark.validation)

    def warm_starts(self, training: Training) -> list[State]:
        """Fits each seed's persona and head with no adapter, so that a step needs no pass through the model."""

        def batches_of_users(stream: random.Random) -> list[list[Query]]:
            batches = shuffled_batches(self._train_by_user, training.batch, stream)
            return [[query for queries in users for query in queries] for users in batches]

        queries = [*self._train, *self._held_out, *self.benchmark.queries]
        self.frozen.embed(response_texts(queries, self.wording, self.persona))
        task = Task(build=self._build_unadapted, batches=batches_of_users, loss=self._loss, validate=self._validate)
        budget = training.model_copy(update={"seeds": self.training.seeds})
        tuned = tune(task, budget, self.seed, checkpoint_prefix="warm start, ")
        return [trainable_state(network) for network in tuned.networks]

    def _build_from(self, starts: Sequence[State], adapting: bool, trial: Trial, seed_number: int) -> LoraReward:
        network = restore(self._new_network(trial), starts[seed_number])
        network.adapting = adapting
        return network

    def _build_untrained(self, trial: Trial, seed_number: int) -> LoraReward:
        network = self._new_network(trial)
        if texts := self._history_texts(self._train):
            network.centre.copy_(network.frozen_states(texts).mean(0))
        return network

    def _build_unadapted(self, trial: Trial, seed_number: int) -> LoraReward:
        network = self._build_untrained(trial, seed_number)
        network.adapting = False
        return network

    def _new_network(self, trial: Trial) -> LoraReward:
        return LoraReward(self.model, self.frozen, self.adapter, self.persona, self.wording, trial.dropout)

    def _history_texts(self, queries: Sequence[Query]) -> list[str]:
        comparisons, _ = history_mask(with_window(queries, self.persona.window))
        return [self.wording.comparison(comparison) for comparison in comparisons]

    def _loss(self, network: LoraReward, queries: Sequence[Query]) -> Tensor:
        rewards, penalty = network(queries)  # (2, Q), ()
        return pair_loss(rewards) + penalty

    def _validate(self, network: LoraReward) -> float:
        return float(pair_loss(self._rewards(network, self._held_out)))

    @torch.no_grad()
    def _rewards(self, network: LoraReward, queries: Sequence[Query]) -> Tensor:
        return torch.cat([network(batch)[0] for batch in chunks(queries, self.training.batch)], dim=1)  # (2, Q)
