"""Stage: the study's estimates and scorecard."""

from pathlib import Path

from assay.analysis.analysis import Analysis
from assay.analysis.scorecard import Scorecard
from assay.analysis.settings import Statistics
from assay.analysis.stored import write_estimates
from assay.studies.reversal import measures
from assay.studies.reversal.published import score

MEASURES = (
    measures.accuracies,
    measures.order_bias,
    measures.thresholds,
    measures.learning,
    measures.lens,
    measures.sizes,
)


def run(statistics: Statistics, seed: int, *, artifacts: list[Path], estimates: Path, scorecard: Path) -> None:
    analysis = Analysis("reversal", artifacts, Path(__file__).parent / "sql/", statistics, seed)
    found = [estimate for measure in MEASURES for estimate in measure(analysis)]
    write_estimates(found, estimates)
    card = Scorecard("reversal", found, statistics.confidence)
    score(card, analysis.rows("arms.sql"))
    card.write(scorecard)
