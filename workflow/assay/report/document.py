"""What a study's section is written with. A result can enter only as an estimate, so each can be traced."""

import string
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from assay.analysis.estimates import Estimate, estimate_id
from assay.pipeline.database import Database
from assay.report.figures import save_figure

Piece = str | Estimate | None


@dataclass(frozen=True)
class Marked:
    """A run of quoted text. A `mark` is printed after it, in the figures' colour number `colour`."""

    text: str
    mark: str | None = None
    colour: int = 0
    title: str = ""


@dataclass(frozen=True)
class Block:
    kind: str
    text: list[Piece]
    name: str = ""
    header: Sequence[str] = ()
    rows: Sequence[Sequence[Piece]] = ()
    marked: Sequence[Marked] = ()


@dataclass
class Section:
    """One study's part of the report. `settings` are the recorded ones, so they hold no local path."""

    study: str
    settings: dict[str, Any]
    estimates: dict[str, Estimate]
    database: Database
    folder: Path
    warnings: Sequence[str] = ()
    verdicts: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The study's rows of the scorecard, by their claims' names."""
    blocks: list[Block] = field(default_factory=list)

    def __getitem__(self, parts: str | tuple[str, ...]) -> Estimate:
        """section["rate", model, task] is the estimate study.rate.model.task."""
        return self.estimates[estimate_id(self.study, *([parts] if isinstance(parts, str) else parts))]

    def get(self, *parts: str) -> Estimate | None:
        """None for a group that had no rows."""
        return self.estimates.get(estimate_id(self.study, *parts))

    def values(self, sql: str) -> list[Any]:
        """One column of names, such as the tasks that ran. Results come from the estimates alone."""
        return self.database.query(sql).to_series().to_list()

    def heading(self, text: str) -> None:
        self.blocks.append(Block("heading", [text], name=self.study))
        self.blocks += [Block("caveat", [warning]) for warning in self.warnings]

    def subheading(self, text: str) -> None:
        self.blocks.append(Block("subheading", [text]))

    def paragraph(self, template: str, **values: Piece | int) -> None:
        self.blocks.append(Block("paragraph", _fill(template, values)))

    def caveat(self, template: str, **values: Piece | int) -> None:
        self.blocks.append(Block("caveat", _fill(template, values)))

    def table(self, name: str, caption: str, header: Sequence[str], rows: Iterable[Sequence[Piece]]) -> None:
        self.blocks.append(Block("table", [caption], f"{self.study}-{name}", header, list(rows)))

    def passage(self, caption: str, marked: Iterable[Marked]) -> None:
        self.blocks.append(Block("passage", [caption], marked=list(marked)))

    def figure(self, name: str, caption: str, figure: Figure) -> None:
        save_figure(figure, self.folder / "figures" / f"{self.study}-{name}.svg")
        self.blocks.append(Block("figure", [caption], f"{self.study}-{name}"))


def direction(difference: Estimate | None, above: str, below: str, unclear: str, zero: float = 0) -> str:
    """The words that a difference's interval bears out."""
    if (
        difference is None
        or difference.low is None
        or difference.high is None
        or difference.low <= zero <= difference.high
    ):
        return unclear
    return above if difference.low > zero else below


def _fill(template: str, values: dict[str, Piece | int]) -> list[Piece]:
    pieces: list[Piece] = []
    for text, name, _, _ in string.Formatter().parse(template):
        pieces.append(text)
        if name:
            value = values[name]
            pieces.append(str(value) if isinstance(value, int) else value)
    return pieces
