"""The study's estimates, a module for each question. Their SQL is in sql/."""

from collections.abc import Callable, Iterable, Iterator

from assay import Analysis
from assay.analysis.estimates import Estimate
from assay.studies.preference.measures import accuracy, breakdowns, codes, controls, overall
from assay.studies.preference.settings import Settings

# By the table that they need.
MEASURES: dict[str, tuple[Callable[[Analysis], Iterable[Estimate]], ...]] = {
    "predictions": (
        accuracy.accuracy,
        accuracy.leads,
        accuracy.with_another_users_history,
        accuracy.mixed,
        accuracy.sizes,
        breakdowns.by_history_and_similarity,
        breakdowns.by_group,
        codes.against_the_oracle,
        controls.count_seeds,
        controls.overlap_with_training,
        overall.overall,
    ),
    "trials": (accuracy.trials,),
    "fold_predictions": (accuracy.folds,),
    "profiles": (accuracy.students,),
    "group_guesses": (accuracy.groups_in_profiles,),
    "codes": (codes.codes,),
    "recovery": (codes.recovery,),
}


def estimate(analysis: Analysis, settings: Settings) -> Iterator[Estimate]:
    for table, measures in MEASURES.items():
        if table in analysis.database.files:
            for measure in measures:
                yield from (estimate for estimate in measure(analysis) if estimate.n)
