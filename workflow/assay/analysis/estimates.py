"""The estimates table, and how one of its numbers is printed."""

import json
import math
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

import polars as pl

from assay.pipeline.artifacts import Table, read_artifact
from assay.pipeline.errors import AssayError
from assay.pipeline.files import digest

Unit = Literal["share", "points", "count", "number", "small"]

ESTIMATES = Table(
    "estimates",
    {
        "id": pl.String,
        "study": pl.String,
        **dict.fromkeys(["value", "low", "high", "p"], pl.Float64),
        **dict.fromkeys(["n", "clusters"], pl.Int64),
        **dict.fromkeys(["method", "sql", "measure", "grouping", "unit"], pl.String),
    },
    optional=["value", "low", "high", "p"],
)


@dataclass(frozen=True)
class Estimate:
    id: str
    study: str
    value: float | None
    low: float | None
    high: float | None
    p: float | None
    n: int
    clusters: int
    method: str
    sql: str
    measure: str
    grouping: dict[str, str]
    unit: Unit

    def show(self, value: float | None) -> str:
        if value is None:
            return "n/a"
        if self.unit == "count":
            return f"{value:,.0f}"
        if self.unit == "small":
            zeros = -math.floor(math.log10(abs(self.value or 1)))
            return f"{value:z.{min(max(2 + zeros, 2), 6)}f}"
        if self.unit == "number":
            return f"{value:z,.0f}" if abs(self.value or 0) >= 100 else f"{value:z.2f}"
        return f"{value:.1%}" if self.unit == "share" else f"{100 * value:+z.1f}"

    @property
    def text(self) -> str:
        return self.show(self.value)

    @property
    def interval(self) -> str:
        return "" if self.low is None else f"{self.show(self.low)} to {self.show(self.high)}"

    @property
    def p_text(self) -> str:
        return "" if self.p is None else "p < 0.001" if self.p < 0.001 else f"p = {self.p:.3f}"


def estimate_id(*parts: object) -> str:
    return ".".join(_safe(str(part)) for part in parts)


def _safe(part: str) -> str:
    """Safe in a shell. Names that had to change get a hash, so that two never become one."""
    plain = re.sub(r"[^A-Za-z0-9._-]+", "-", part)
    return part if part and plain == part else f"{plain.strip('-')}-{digest(part)[:6]}".lstrip("-")


def write_estimates(estimates: Iterable[Estimate], path: Path) -> None:
    by_id: dict[str, Estimate] = {}
    for estimate in (estimates := list(estimates)):
        if (other := by_id.setdefault(estimate.id, estimate)) is not estimate:
            raise AssayError(
                f"The id {estimate.id} would stand for both {other.grouping} and {estimate.grouping}. Rename one of "
                "them. The calls are cached."
            )
    ESTIMATES.write([asdict(estimate) | {"grouping": json.dumps(estimate.grouping)} for estimate in estimates], path)


def read_estimates(paths: Iterable[Path]) -> dict[str, Estimate]:
    rows = (row for path in paths for row in read_artifact(path).iter_rows(named=True))
    return {row["id"]: Estimate(**row | {"grouping": json.loads(row["grouping"])}) for row in rows}
