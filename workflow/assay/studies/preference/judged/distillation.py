"""Trains a student to write, from a user's persona codes, the profile that the teacher wrote from their history."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import torch
from torch import Tensor

from assay.models.settings import LocalModel
from assay.pipeline import context
from assay.studies.preference.benchmark import Benchmark, Query, User, queries_of
from assay.studies.preference.judged.student import Student, WrittenProfile
from assay.studies.preference.methods.networks import EpiPersona
from assay.studies.preference.methods.options import Adapter, Training
from assay.studies.preference.methods.training import Task, Tuned, chunks, shuffled_batches, tune
from assay.studies.preference.wording import Wording

PROFILES_AT_ONCE = 32


@dataclass(frozen=True)
class Distillation:
    network: EpiPersona
    """The trained variant B that gives the codes. It stays fixed."""
    teachers_profiles: Mapping[str, Mapping[str, str]]
    """By the id of the pair."""
    wording: Wording
    most_lessons: int | None
    """With a limit, each comes from another user, since one user's targets share a history."""

    def lessons(self, users: Sequence[User]) -> list[Query]:
        if self.most_lessons is None:
            return queries_of(users)
        return [query for user in users for query in user.queries()[:1]][: self.most_lessons]

    def fit(
        self, benchmark: Benchmark, model: LocalModel, adapter: Adapter, training: Training, seed: int
    ) -> Tuned[Student]:
        held_out = self.lessons(benchmark.validation)
        task: Task[Student] = Task(
            build=lambda trial, _: Student(model, adapter, self.network.persona.width, trial.dropout),
            batches=partial(shuffled_batches, self.lessons(benchmark.train), training.batch),
            loss=lambda student, queries: self._losses(student, queries).mean(),
            validate=lambda student: float(self._losses(student, held_out).mean()),
        )
        return tune(task, training, seed)

    @torch.no_grad()
    def evaluate(self, student: Student, queries: Sequence[Query]) -> list[float]:
        """The student's loss on the teacher's profile for each query."""
        return self._losses(student, queries).tolist()

    def write_profiles(self, student: Student, queries: Sequence[Query], field_tokens: int) -> list[WrittenProfile]:
        """Targets with the same history and request get the same profile, which is written once."""
        cases = [(tuple(query.history), self.wording.request(query.episode)) for query in queries]
        distinct = dict(zip(cases, queries, strict=True))
        progress = context.Progress(len(distinct), "profiles")
        profiles: dict[object, WrittenProfile] = {}
        for batch in chunks(list(distinct), PROFILES_AT_ONCE):
            written = student.write([(self._codes(distinct[case]), case[1]) for case in batch], field_tokens)
            profiles.update(zip(batch, written, strict=True))
            progress.advance(len(batch))
        return [profiles[case] for case in cases]

    def _losses(self, student: Student, queries: Sequence[Query]) -> Tensor:
        losses = []
        for query in queries:
            profile = self.teachers_profiles[query.episode.id]
            losses.append(student.loss(self._codes(query), self.wording.request(query.episode), profile))
        return torch.stack(losses)  # (queries,)

    @torch.no_grad()
    def _codes(self, query: Query) -> Tensor:
        """Each past comparison's code, and then the persona that pools them."""
        network = self.network
        history = network.features.of_comparisons(query.history[-network.options.window :]).flat()  # (past, features)
        pooled, _ = network.persona(history, torch.ones(1, len(history)))  # (1, code width)
        return torch.cat([network.persona.encode(history).vectors, pooled])  # (past + 1, code width)
