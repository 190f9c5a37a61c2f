"""What a study's section is written with. A result can enter only as an estimate, so each can be traced."""

import contextlib
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from assay.analysis.estimates import Estimate, estimate_id
from assay.pipeline.database import Database
from assay.pipeline.errors import AssayError, suggestion
from assay.pipeline.files import file_hash
from assay.report.blocks import Block
from assay.report.claim_tables import claim_with_its_timing
from assay.report.figures import mark_as_synthetic, plotted_in, save_figure
from assay.report.fonts import NO_FONT, cover_every_letter
from assay.report.pieces import Marked, Parameter, Piece, Published, Words, listed, words
from assay.report.rendering import viewer_page
from assay.report.transcripts import Aliases, Transcript, viewer_data

MOST_NAMED = 2
"""Of a claim's failed checks, in a sentence. The scorecard has them all."""
STOPPED_BY_A_GUARD = "An accident, such as cut replies, could change its verdict. The scorecard says more."


@dataclass
class ReportSection:
    """One study's part of the report. A study's `write(section)` adds blocks to it."""

    study: str
    settings: Any
    estimates: dict[str, Estimate]
    database: Database
    folder: Path
    warnings: Sequence[str] = ()
    verdicts: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The study's rows of the scorecard, by their claims' names."""
    blocks: list[Block] = field(default_factory=list)
    title: str = ""
    paper: str = "the paper"
    scale: list[Piece] = field(default_factory=list)
    lead: list[Piece] = field(default_factory=list)
    folded: list[Block] = field(default_factory=list)

    def __getitem__(self, parts: str | tuple[str, ...]) -> Estimate:
        """section["rate", model, task] is the estimate study.rate.model.task."""
        name = estimate_id(self.study, *([parts] if isinstance(parts, str) else parts))
        if name not in self.estimates:
            raise AssayError(f"The section asks for {name}, which is no estimate. {suggestion(name, self.estimates)}")
        return self.estimates[name]

    def get(self, *parts: str) -> Estimate | None:
        """None for a group that had no rows."""
        return self.estimates.get(estimate_id(self.study, *parts))

    def all_of(self, measure: str, **grouping: str) -> list[Estimate]:
        return [
            estimate
            for estimate in self.estimates.values()
            if (estimate.study, estimate.measure) == (self.study, measure)
            and grouping.items() <= estimate.grouping.items()
        ]

    def setting(self, *key: str, value: object = None) -> Parameter:
        """With `value`, one of the values that the key lists."""
        if value is None:
            value = self.settings
            for part in key:
                value = value[part] if isinstance(value, dict) else getattr(value, part)
        return Parameter(f"{value:g}" if isinstance(value, float) else str(value), ".".join([self.study, *key]))

    def published(self, text: str) -> Published:
        return Published(text, self.paper)

    def values(self, sql: str) -> list[Any]:
        """One column of names, such as the tasks that ran. Results come from the estimates alone."""
        return self.database.query(sql).to_series().to_list()

    def failed_checks(self, claim: str) -> Parameter | None:
        failed = dict.fromkeys(row["check"] for row in self.verdicts[claim]["checks"] if not row["passed"])
        named = "; ".join(f'"{text}"' for text in list(failed)[:MOST_NAMED])
        more = f"; and {len(failed) - MOST_NAMED} more" if len(failed) > MOST_NAMED else ""
        return Parameter(named + more, "the scorecard") if failed else None

    def answer(self, template: str, **values: Words) -> None:
        """What this run says to the study's question. The report opens with it."""
        self.lead += [*([" "] if self.lead else []), *words(template, **values)]

    def declines(self, claim: str, what: str) -> bool:
        """Whether any of the claim's checks failed. If so, the answer says that `what` is not given, and why."""
        if failed := self.failed_checks(claim):
            self.answer("This run does not give {what}, since these checks failed: {failed}.", what=what, failed=failed)
        return bool(failed)

    def doubt(self, claim: str, what: str = "that") -> None:
        """After an answer that rests on the claim's checks, a warning if any failed."""
        if failed := self.failed_checks(claim):
            self.answer(f"Do not rely on {what}, since these checks failed: {{failed}}.", failed=failed)

    def heading(self, text: str, paper: str | None = None) -> None:
        """A `Study` has been given its title and paper already."""
        self.title, self.paper = text, paper or self.paper
        self.blocks.append(Block("heading", [text], name=self.study))
        if paper:
            self.blocks.append(Block("citation", ["After ", self.published(paper), "."]))
        self.blocks += [
            Block("caveat", [Parameter(warning, "a warning about the settings")]) for warning in self.warnings
        ]

    def differs(self, template: str, **values: Words) -> None:
        """How this run's scale and models differ from the paper's. It is shown under the heading."""
        self.scale = words(template, **values)

    @contextlib.contextmanager
    def details(self) -> Iterator[None]:
        """What is written inside comes after the main text, and is folded away under each of its subheadings."""
        start = len(self.blocks)
        yield
        written, self.blocks[start:] = self.blocks[start:], []
        if written and written[0].kind != "subheading":
            written.insert(0, Block("subheading", ["Details"]))
        self.folded += [replace(block, kind="fold") if block.kind == "subheading" else block for block in written]

    def bring_forward(self, name: str) -> None:
        """Moves a figure from the details, if they have it, to this place in the main text."""
        for block in list(self.folded):
            if (block.kind, block.name) == ("figure", self._file_name(name)):
                self.folded.remove(block)
                self.blocks.append(block)

    def move_to_files(self, *endings: str) -> None:
        """Takes the tables whose names end so out of the details. The page then gives a caption and links to files."""
        self.folded = [
            replace(block, kind="table-file") if block.kind == "table" and block.name.endswith(endings) else block
            for block in self.folded
        ]

    def verdict(self, claim: str) -> None:
        """A sentence that gives a claim's verdict, and for one that is not tested, why."""
        row = self.verdicts[claim]
        reason = _why_not_tested(row) if row["verdict"] == "not tested" else ""
        text = f'The claim "{claim_with_its_timing(row)}" is {row["verdict"]}. {reason}'.strip()
        self.blocks.append(Block("verdict", [Parameter(text, "the scorecard")], row["verdict"]))

    def subheading(self, text: str) -> None:
        self.blocks.append(Block("subheading", [text]))

    def paragraph(self, template: str, **values: Words) -> None:
        self.blocks.append(Block("paragraph", words(template, **values)))

    def caveat(self, template: str, **values: Words) -> None:
        self.blocks.append(Block("caveat", words(template, **values)))

    def table(self, name: str, caption: Words, header: Sequence[Piece], rows: Iterable[Sequence[Words]]) -> None:
        self.blocks.append(
            Block("table", listed(caption), self._file_name(name), list(header), [list(row) for row in rows])
        )

    def passage(self, caption: Words, marked: Iterable[Marked]) -> None:
        self.blocks.append(Block("passage", listed(caption), marked=list(marked)))

    def figure(self, name: str, caption: Words, figure: Figure) -> None:
        plotted = {point.id: point for point in plotted_in(figure) if isinstance(point, Estimate)}
        if any(estimate.synthetic for estimate in plotted.values()):
            mark_as_synthetic(figure)
        if not cover_every_letter(figure):
            self.caveat(NO_FONT)
        block = Block("figure", listed(caption), self._file_name(name), plotted=list(plotted.values()))
        for suffix in block.formats:
            save_figure(figure, self.folder / "figures" / f"{block.name}.{suffix}")
        self.blocks.append(replace(block, drawing=file_hash(self.folder / "figures" / f"{block.name}.svg")))

    def attach(self, name: str, caption: str, text: str) -> None:
        """Saves a file beside the report, such as a page of its own, and links to it."""
        (self.folder / self._file_name(name)).write_text(text, encoding="utf-8")
        self.blocks.append(Block("link", [caption], self._file_name(name)))

    def transcripts(
        self,
        transcripts: Iterable[Transcript],
        about: str = "",
        aliases: Aliases | None = None,
        name: str = "transcripts",
    ) -> None:
        """Saves a page on which every trial can be read. Each of the study's numbers then leads to its trials there."""
        data = viewer_data(transcripts, aliases or {})
        page = viewer_page(f"{self.title}: every trial", about, data, back=f"index.html#{self.study}")
        (self.folder / self._file_name(f"{name}.html")).write_text(page, encoding="utf-8")
        self.blocks.append(Block("viewer", ["Read every trial's transcript"], self._file_name(f"{name}.html")))

    def _file_name(self, name: str) -> str:
        return estimate_id(f"{self.study}-{name}")


def direction(difference: Estimate | None, above: str, below: str, unclear: str, zero: float = 0) -> str:
    """The words that a difference's interval bears out."""
    if difference is None or difference.low is None or difference.high is None:
        return unclear
    return above if difference.low > zero else below if difference.high < zero else unclear


def _why_not_tested(row: dict[str, Any]) -> str:
    """A guard's counts and the claim's standing note are left to the scorecard."""
    note = row["definition"] and json.loads(row["definition"])["claim"]["note"]
    reason: str = row["reason"].removesuffix(note or "")
    return reason.replace(row["guard"], STOPPED_BY_A_GUARD) if row["guard"] else reason
