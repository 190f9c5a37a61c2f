"""Stage: the study's estimates and scorecard."""

from pathlib import Path

from assay.analysis.analysis import Analysis
from assay.analysis.scorecard import Scorecard
from assay.analysis.settings import Statistics
from assay.analysis.stored import write_estimates
from assay.studies.preference.measures import accuracy, breakdowns, codes
from assay.studies.preference.published import score

# By the table that they need.
MEASURES = {
    "predictions": (
        *(accuracy.accuracy, accuracy.leads, accuracy.with_another_users_history, accuracy.mixed, accuracy.sizes),
        *(breakdowns.by_history_and_similarity, breakdowns.by_group, codes.against_the_oracle),
    ),
    "trials": (accuracy.trials,),
    "fold_predictions": (accuracy.folds,),
    "profiles": (accuracy.students,),
    "codes": (codes.codes,),
    "recovery": (codes.recovery,),
}


def run(statistics: Statistics, seed: int, *, artifacts: list[Path], estimates: Path, scorecard: Path) -> None:
    analysis = Analysis("preference", artifacts, Path(__file__).parent / "sql/", statistics, seed)
    measures = [measure for table, own in MEASURES.items() if table in analysis.database.files for measure in own]
    found = [estimate for measure in measures for estimate in measure(analysis) if estimate.n]
    write_estimates(found, estimates)
    card = Scorecard("preference", found, statistics.confidence)
    sources = analysis.database.query("SELECT DISTINCT dataset, label, origin, synthetic FROM sources ORDER BY 1")
    score(card, sources.to_dicts())
    card.write(scorecard)
