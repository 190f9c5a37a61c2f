"""Stage: one method in folds by user, tuned inside each. Every pair is a target, with its user's others as history."""

from pathlib import Path

from assay import AssayError, Needs
from assay.studies.preference.benchmark import FOLDS, LabelledPairs, with_strangers
from assay.studies.preference.catalogue import PERSONAL
from assay.studies.preference.harness import LEAK_CHECKS, PREDICTIONS, Harness
from assay.studies.preference.methods.fitting import Fitting, fit_each_seed


class PredictInFolds(Fitting):
    def needs(self) -> Needs:
        return Needs(hours=16, memory_gb=4)


def run(settings: PredictInFolds, *, data: list[Path], predictions: Path, checks: Path) -> None:
    pairs = LabelledPairs.read(*data)
    rows, leak_checks = [], []
    for fold_number, fold in enumerate(pairs.folds(settings.seed)):
        harness = Harness(settings.method, fold, leave_one_out=True)
        benchmark = harness.benchmark
        if not (benchmark.queries and benchmark.train and any(user.targets for user in benchmark.validation)):
            raise AssayError(f"{pairs.name} has too few users for {FOLDS} folds. Set preference.folds to false.")
        for seed_number, predict in enumerate(fit_each_seed(settings, benchmark, f"fold {fold_number}, ")):
            harness.evaluate(predict, variant="fold", seed=seed_number)
            if settings.method in PERSONAL:
                strangers = with_strangers(benchmark.queries, settings.seed + seed_number)
                harness.evaluate(predict, strangers, variant="fold-stranger", seed=seed_number)
        harness.test_for_leaks(predict, part=f"fold{fold_number}")  # the last seed's
        rows += harness.predictions
        leak_checks += harness.checks
    PREDICTIONS.write(rows, predictions)
    LEAK_CHECKS.write(leak_checks, checks)
