"""Stage: distils the teacher's profiles into a student, which then writes one for each test target."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assay import Calls, Needs, Table
from assay.models.settings import LocalModel, shareable
from assay.pipeline.weights import write_weights
from assay.studies.preference.benchmark import LabelledPairs, with_strangers
from assay.studies.preference.judged.profile import FIELDS, read_teachers_profiles
from assay.studies.preference.methods.options import Adapter, Training
from assay.studies.preference.methods.trials import write_trials
from assay.studies.preference.settings import Settings
from assay.studies.preference.stage_settings import OnASubsample
from assay.studies.preference.wording import Wording
from assay.studies.preference.workload import prompt_tokens, sizes_of


class TrainStudent(OnASubsample):
    method: str
    model: LocalModel
    adapter: Adapter
    training: Training
    field_tokens: int
    lessons: int | None = None

    def needs(self) -> Needs:
        return Needs(hours=48, model_copies=2, threaded=True)

    def workload(self, study: Settings) -> Iterator[Calls]:
        yield Calls(
            "judging.student",
            self.model,
            "train",
            count=sizes_of(study.sources[self.dataset], self.subsample).targets["test"],
            prompt_tokens=prompt_tokens(self.most_characters, comparisons=1),
            reply_tokens=len(FIELDS) * self.field_tokens,
        )


@dataclass(frozen=True)
class StudentProfile:
    profile_id: str
    pair_id: str
    method: str
    profile: str
    """As JSON."""
    cut_fields: int


@dataclass(frozen=True)
class Conditioning:
    """The student's loss on a validation user's profile, given their codes and given another user's."""

    conditioning_id: str
    pair_id: str
    method: str
    own_loss: float
    stranger_loss: float


PROFILES = Table.of("profiles", StudentProfile, parents={"pair_id": "pairs"})
CONDITIONING = Table.of("conditioning", Conditioning, parents={"pair_id": "pairs"})


def run(
    settings: TrainStudent,
    *,
    data: list[Path],
    persona: Path,
    fields: Path,
    profiles: Path,
    conditioning: Path,
    trials: Path,
    weights: Path,
) -> None:
    """`persona` is the weights of the trained variant B whose codes the student reads."""
    from assay.studies.preference.judged.distillation import Distillation
    from assay.studies.preference.methods.frozen import load_network
    from assay.studies.preference.methods.networks import EpiPersona
    from assay.studies.preference.methods.training import as_arrays

    pairs = LabelledPairs.read(*data).subsample(settings.subsample, settings.seed)
    benchmark = pairs.benchmark()
    network = load_network(persona)
    assert isinstance(network, EpiPersona)
    wording = Wording(settings.most_characters)
    distillation = Distillation(network, read_teachers_profiles(fields), wording, settings.lessons)
    losses, students = distillation.fit(benchmark, settings.model, settings.adapter, settings.training, settings.seed)
    student = next(students)

    held_out = distillation.lessons(benchmark.validation)
    with_own_codes = distillation.evaluate(student, held_out)
    with_strangers_codes = distillation.evaluate(student, with_strangers(held_out, settings.seed))
    CONDITIONING.write(
        (
            Conditioning(
                conditioning_id=f"{query.episode.id}.{settings.method}",
                pair_id=query.episode.id,
                method=settings.method,
                own_loss=own_loss,
                stranger_loss=stranger_loss,
            )
            for query, own_loss, stranger_loss in zip(held_out, with_own_codes, with_strangers_codes, strict=True)
        ),
        conditioning,
    )

    written = distillation.write_profiles(student, benchmark.queries, settings.field_tokens)
    PROFILES.write(
        (
            StudentProfile(
                profile_id=f"{query.episode.id}.{settings.method}",
                pair_id=query.episode.id,
                method=settings.method,
                profile=profile.model_dump_json(),
                cut_fields=cut_fields,
            )
            for query, (profile, cut_fields) in zip(benchmark.queries, written, strict=True)
        ),
        profiles,
    )
    tried = [dict(trial) for trial in settings.training.trials]
    write_trials(trials, dataset=pairs.name, method=settings.method, tried=tried, losses=losses)
    metadata = {"kind": "student", "adapter": dict(settings.adapter), "model": shareable(settings.model)}
    write_weights(weights, as_arrays(student, seed_number=0), metadata)
