"""Stage: how often each method picks the response that an unseen user chose."""

from pathlib import Path

from assay.analysis.analysis import Analysis
from assay.analysis.estimates import Estimate, write_estimates
from assay.analysis.settings import Statistics


def run(statistics: Statistics, seed: int, *, artifacts: list[Path], estimates: Path) -> None:
    analysis = Analysis("preference", artifacts, Path(__file__).parent / "sql/", statistics, seed)
    write_estimates([*accuracy(analysis), *gain_over_length(analysis), *sizes(analysis)], estimates)


def accuracy(analysis: Analysis) -> list[Estimate]:
    # One user's choices rise and fall together, so the user is the unit that varies.
    by = ["dataset", "method"]
    return [
        *analysis.mean("accuracy", sql="targets.sql", of="correct", by=by, cluster="user_id"),
        *analysis.mean("win_rate", sql="targets.sql", of="won", by=by, cluster="user_id"),
        *analysis.count("wins", sql="targets.sql", of="won", by=by),
        *analysis.count("ties", sql="targets.sql", of="tied", by=by),
        *analysis.count("targets", sql="targets.sql", by=by),
    ]


def gain_over_length(analysis: Analysis) -> list[Estimate]:
    gains = analysis.difference(
        "gain", "targets.sql", "correct", "longer_correct", by=["dataset", "method"], cluster="user_id"
    )
    return [gain for gain in gains if gain.grouping["method"] != "longer"]


def sizes(analysis: Analysis) -> list[Estimate]:
    return [
        *analysis.count("users", sql="targets.sql", of="user_id", by=["dataset"], distinct=True),
        *analysis.count("responses", sql="embeddings.sql", by=["dataset"]),
        *analysis.count("truncated", sql="embeddings.sql", of="truncated", by=["dataset"]),
    ]
