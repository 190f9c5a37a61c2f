"""Fits any built-in method on embeddings, by its name."""

from collections.abc import Iterator

from assay import StageSettings
from assay.studies.preference.benchmark import Benchmark
from assay.studies.preference.catalogue import LINEAR, SIMPLE
from assay.studies.preference.harness import Predict, by_score
from assay.studies.preference.methods.linear import BradleyTerry
from assay.studies.preference.methods.options import PersonaOptions, Training
from assay.studies.preference.methods.simple import fit_simple


class Fitting(StageSettings):
    method: str
    penalties: list[float]
    persona: PersonaOptions
    training: Training
    seed: int


def fit_each_seed(settings: Fitting, benchmark: Benchmark, checkpoint_prefix: str = "") -> Iterator[Predict]:
    """Only a network has more than one seed."""
    if settings.method in SIMPLE:
        yield fit_simple(settings.method, benchmark, settings.penalties)
    elif settings.method in LINEAR:
        model = BradleyTerry(with_length=LINEAR[settings.method])
        model.fit(benchmark.train, benchmark.validation, settings.penalties)
        yield by_score(model.score)
    else:
        from assay.studies.preference.methods.frozen import fit, predictor

        tuned = fit(
            settings.method,
            benchmark,
            settings.persona,
            settings.training,
            settings.seed,
            checkpoint_prefix=checkpoint_prefix,
        )
        yield from map(predictor, tuned.networks)
