"""Stage: the study's estimates and scorecard."""

from pathlib import Path

from assay.analysis.analysis import Analysis
from assay.analysis.scorecard import Scorecard
from assay.analysis.settings import Statistics
from assay.analysis.stored import write_estimates
from assay.studies.collapse import measures
from assay.studies.collapse.options import Margins
from assay.studies.collapse.published import Scoring


def run(
    statistics: Statistics,
    seed: int,
    subjects: list[str],
    readable: list[str],
    open_attempts: int,
    margins: Margins,
    emotions: dict[str, str | None],
    *,
    artifacts: list[Path],
    estimates: Path,
    scorecard: Path,
) -> None:
    analysis = Analysis("collapse", artifacts, Path(__file__).parent / "sql/", statistics, seed)
    plain = [measures.triggers, measures.levels, measures.any_difference, measures.endings]
    found = [own for measure in plain + [measures.paths, measures.probes] * bool(readable) for own in measure(analysis)]
    found += [*measures.effects(analysis, open_attempts), *measures.sameness(analysis, open_attempts, margins)]
    write_estimates(found, estimates)
    card = Scorecard("collapse", found, statistics.confidence)
    designed = analysis.rows("designed.sql")
    for subject in subjects:
        Scoring(card, subject, subject in readable, set(designed.to_series()), margins).score(emotions)
    card.write(scorecard)
