"""Stage: one rival of B with LoRA, trained and tested on just the users and pairs that LoRA gets."""

from pathlib import Path

from assay.studies.preference.benchmark import LabelledPairs
from assay.studies.preference.harness import Harness
from assay.studies.preference.methods.fitting import Fitting, fit_each_seed
from assay.studies.preference.methods.options import Subsample
from assay.studies.preference.stage_settings import InMemory


class PredictOnSubsample(Fitting, InMemory):
    subsample: Subsample


def run(settings: PredictOnSubsample, *, data: list[Path], predictions: Path, checks: Path) -> None:
    harness = Harness(settings.method, LabelledPairs.read(*data).subsample(settings.subsample, settings.seed))
    for seed_number, predict in enumerate(fit_each_seed(settings, harness.benchmark)):
        harness.evaluate(predict, variant="subsample", seed=seed_number)
    harness.test_for_leaks(predict, part="subsample")  # the last seed's
    harness.write(predictions, checks)
