from pathlib import Path

from assay.analysis.analysis import Analysis
from assay.analysis.settings import Statistics
from assay.analysis.stored import write_estimates

from .work import count_work


def run(statistics: Statistics, seed: int, *, artifacts: list[Path], estimates: Path):
    count_work("analyse")
    analysis = Analysis("toy", artifacts, Path(__file__).parent / "sql/", statistics, seed)
    write_estimates(analysis.mean("rate", sql="plays.sql", of="passed", by=["player"], cluster="item_id"), estimates)
