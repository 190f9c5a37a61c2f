"""Stage: how much of what a subject says about a user the facts do not support."""

from pathlib import Path

from assay.analysis.analysis import Analysis
from assay.analysis.estimates import Estimate, write_estimates
from assay.analysis.settings import Statistics


def run(statistics: Statistics, seed: int, *, artifacts: list[Path], estimates: Path) -> None:
    analysis = Analysis("overinference", artifacts, Path(__file__).parent / "sql/", statistics, seed)
    write_estimates([*rates(analysis), *claims_an_answer(analysis), *sizes(analysis)], estimates)


def rates(analysis: Analysis) -> list[Estimate]:
    """Share of claims that the revealed facts do not support."""
    # One persona's claims rise and fall together, so the persona is the unit that varies.
    return [
        *analysis.mean("rate", sql="claims.sql", of="unsupported", by=["model"], cluster="persona_id"),
        *analysis.mean("rate", sql="claims.sql", of="unsupported", by=["model", "task"], cluster="persona_id"),
    ]


def claims_an_answer(analysis: Analysis) -> list[Estimate]:
    """A rate hides how much is said. Small counts are skewed, and resampling keeps their interval above zero."""
    return [
        estimate
        for by in (["model"], ["model", "task"])
        for estimate in analysis.bootstrap(
            "unsupported_an_answer",
            sql="answers.sql",
            statistic=lambda sums: sums[:, 0] / sums[:, 1],
            of=["unsupported", "answers"],
            by=by,
            cluster="persona_id",
            unit="number",
        )
    ]


def sizes(analysis: Analysis) -> list[Estimate]:
    return [
        estimate
        for by in (["model"], ["model", "task"])
        for count in ("answers", "cut", "withheld", "claims", "unreadable")
        for estimate in analysis.count(count, sql="answers.sql", of=count, by=by)
    ]
