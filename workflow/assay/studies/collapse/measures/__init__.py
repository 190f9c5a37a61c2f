"""The study's estimates. Their SQL is in sql/."""

from collections.abc import Iterator

from assay import Analysis
from assay.analysis.estimates import Estimate
from assay.studies.collapse.measures import checks, effects, episodes, internals, next_step, outcomes
from assay.studies.collapse.settings import Settings


def estimate(analysis: Analysis, settings: Settings) -> Iterator[Estimate]:
    yield from episodes.triggers(analysis)
    yield from outcomes.condition_means(analysis)
    yield from outcomes.friedman_tests(analysis)
    yield from episodes.endings(analysis)
    yield from checks.preconditions(analysis)
    yield from next_step.chances(analysis)
    if "readings" in analysis.database.files:  # only a local subject has any
        yield from internals.paths(analysis)
        yield from internals.attention_correlations(analysis)
        yield from internals.probe_quality(analysis)
    yield from effects.effects(analysis, settings.agent.most_attempts - settings.agent.trigger.earliest)
