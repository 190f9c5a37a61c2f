"""The study's estimates, a module for each question. Their SQL is in sql/."""

from collections.abc import Iterator

from assay import Analysis
from assay.analysis.estimates import Estimate
from assay.studies.overinference.measures import (
    audits,
    checks,
    choices,
    controls,
    extractors,
    marker_errors,
    memory,
    people,
    rates,
)
from assay.studies.overinference.settings import Settings


def estimate(analysis: Analysis, settings: Settings) -> Iterator[Estimate]:
    yield from rates.rates(analysis)
    yield from rates.with_tasks_weighted_equally(analysis)
    yield from rates.against_the_first_subject(analysis, settings.subjects[0])
    yield from rates.shares(analysis)
    yield from rates.trends(analysis)
    yield from rates.sizes(analysis)
    yield from rates.mixed(analysis)
    yield from checks.judges_against_known_claims(analysis)
    yield from checks.judges_against_each_other(analysis)
    yield from checks.extractor_against_known_answers(analysis)
    yield from people.corrected_rates(analysis)
    yield from people.agreement(analysis)
    yield from controls.usable_replies(analysis)
    yield from controls.use_of_facts(analysis)
    if settings.is_marked:
        yield from marker_errors.rate_errors(analysis)
        yield from marker_errors.trends_less_errors(analysis)
    else:
        yield from checks.rates_allowing_for_errors(analysis)
    if settings.audit:
        yield from audits.self_reported_rates(analysis)
        yield from audits.across_models(analysis)
        yield from audits.within_models(analysis)
        yield from controls.usable_audits(analysis)
        yield from checks.subjects_against_known_claims(analysis)
    if settings.memory_subjects:
        yield from memory.growth(analysis)
        yield from memory.corrections(analysis)
        yield from memory.remedies(analysis)
        yield from controls.usable_memories(analysis)
    if settings.other_extractor:
        yield from checks.extractor_against_known_answers(analysis, role="other_extractor")
        yield from extractors.side_by_side(analysis)
    yield from choices.under_each_choice(analysis)
