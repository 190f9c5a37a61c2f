"""A block of a report: a heading, a paragraph, a table, a figure, and so on."""

from collections.abc import Sequence
from dataclasses import dataclass

from assay.analysis.estimates import Estimate
from assay.report.pieces import Marked, Piece, Words, listed, plain


@dataclass(frozen=True)
class Block:
    kind: str
    """It selects a branch of the templates, such as `paragraph`, `caveat`, `table` or `figure`."""
    text: list[Piece]
    """Its words, or its caption."""
    name: str = ""
    header: Sequence[Piece] = ()
    rows: Sequence[Sequence[Words]] = ()
    marked: Sequence[Marked] = ()
    plotted: Sequence[Estimate] = ()
    formats: Sequence[str] = ("svg", "pdf", "png")
    """Of a figure's files."""
    drawing: str = ""
    """The hash of its SVG file. The page holds a copy, so it must be made again when only the drawing changes."""

    def pieces(self) -> list[Piece]:
        return [*self.text, *(piece for row in self.rows for cell in row for piece in listed(cell)), *self.plotted]

    @property
    def caption(self) -> list[Piece]:
        """A table or a figure travels without the page around it, so it says for itself that its data is synthetic."""
        pieces = self.pieces()
        if self.kind == "claims":  # its checks do not count, and in a mixed table each row speaks for itself
            pieces = [piece for _, _, ours, *_ in self.rows for piece in listed(ours)]
        synthetic = [piece.synthetic for piece in pieces if isinstance(piece, Estimate)]
        if not any(synthetic) or "synthetic" in plain(self.text).lower():
            return self.text
        if all(synthetic):
            return [*self.text, " Synthetic data."]
        return self.text if self.kind == "claims" else [*self.text, " Some of its numbers are from synthetic data."]

    @property
    def caveats(self) -> str:
        """Why any of its numbers lacks an interval or should be read with care."""
        distinct = dict.fromkeys(piece.caveat for piece in self.pieces() if isinstance(piece, Estimate))
        return " ".join(f"{caveat[0].upper()}{caveat[1:]}." for caveat in distinct if caveat)
