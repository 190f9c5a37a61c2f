"""The study's estimates. Their SQL is in sql/."""

from collections.abc import Iterator

from assay import Analysis
from assay.analysis.estimates import Estimate
from assay.studies.reversal.measures import accuracy, seeds
from assay.studies.reversal.settings import Settings

MEASURES = (
    accuracy.accuracies,
    accuracy.order_bias,
    accuracy.erased_by_finetuning,
    accuracy.lens,
    accuracy.design,
    seeds.accuracy_by_seed,
    seeds.outcomes,
    seeds.fit_the_rise,
)


def estimate(analysis: Analysis, settings: Settings) -> Iterator[Estimate]:
    for measure in MEASURES:
        yield from measure(analysis)
