"""Stage: the study's estimates and scorecard."""

from pathlib import Path

from assay.analysis.analysis import Analysis
from assay.analysis.scorecard import Scorecard
from assay.analysis.settings import Statistics
from assay.analysis.stored import write_estimates
from assay.studies.overinference.measures import audits, checks, memory, people, rates
from assay.studies.overinference.published import score

MEASURES = (
    *(rates.rates, rates.shares, rates.trends, rates.sizes, rates.mixed),
    *(audits.own_rates, audits.across_models, audits.within_models),
    *(checks.judges_against_known_claims, checks.judges_against_each_other, checks.extractor),
    *(people.corrected_rates, people.agreement),
)
MEMORY_MEASURES = (memory.growth, memory.corrections, memory.remedies)


def run(
    statistics: Statistics,
    seed: int,
    subjects: list[str],
    memory_subjects: list[str],
    *,
    artifacts: list[Path],
    estimates: Path,
    scorecard: Path,
) -> None:
    analysis = Analysis("overinference", artifacts, Path(__file__).parent / "sql/", statistics, seed)
    measures = (*MEASURES, *(MEMORY_MEASURES if memory_subjects else ()))
    found = [estimate for measure in measures for estimate in measure(analysis)]
    write_estimates(found, estimates)
    card = Scorecard("overinference", found, statistics.confidence)
    score(card, analysis.rows("design.sql").row(0, named=True), subjects, memory_subjects)
    card.write(scorecard)
