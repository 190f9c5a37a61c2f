"""One study's part of a report, written down. A report is made of these, so that a study can be refreshed alone."""

import gzip
import json
import zlib
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from assay.analysis.estimates import Estimate
from assay.migrations.chapters import upgrade_chapter
from assay.pipeline.errors import AssayError
from assay.report.blocks import Block
from assay.report.pieces import Marked, Parameter, Piece, Published, Quoted

CHAPTER_FORMAT = 2
KINDS: dict[str, Any] = {"block": Block, "marked": Marked} | {
    kind.KIND: kind for kind in (Parameter, Published, Quoted)
}


def chapter_files(folder: Path, study: str) -> dict[str, Path]:
    return {"chapter": folder / f"{study}.chapter.gz", "provenance": folder / f"{study}.provenance.json"}


@dataclass
class Chapter:
    study: str
    title: str
    paper: str
    question: str
    lead: list[Piece]
    """The answer to the question."""
    scale: list[Piece]
    """How the run differs from the paper's."""
    blocks: list[Block]
    estimates: dict[str, Estimate]
    verdicts: list[dict[str, Any]]
    settings: dict[str, Any]
    """What it was written with, and can be written again with."""
    evidence: dict[str, Any] = field(default_factory=dict)
    """The sample rows that the page shows beside each number."""
    predates_checks: bool = False
    """Whether Assay 0.1 decided its verdicts, before claims had checks."""
    predates_guards: bool = False
    """Whether Assay 0.2 or earlier decided them, before every claim had guards."""

    def shown(self) -> list[Estimate]:
        """The estimates that a reader can click."""
        ids = [row["estimate"] for verdict in self.verdicts for row in (verdict, *verdict["checks"])]
        ids += [verdict["compared"] for verdict in self.verdicts]
        pieces = [*self.lead, *self.scale, *map(self.estimates.get, ids)]
        for block in self.blocks:
            pieces += block.text if block.kind == "table-file" else block.pieces()
        return list({piece.id: piece for piece in pieces if isinstance(piece, Estimate)}.values())

    def write(self, path: Path) -> None:
        stored = vars(self) | {"estimates": [estimate.as_row() for estimate in self.estimates.values()]}
        text = json.dumps({"format": CHAPTER_FORMAT} | stored, default=_as_json, separators=(",", ":"))
        path.write_bytes(gzip.compress(text.encode(), mtime=0))

    @classmethod
    def read(cls, path: Path) -> "Chapter":
        try:
            stored = json.loads(gzip.decompress(path.read_bytes()))
            if (version := stored.pop("format")) > CHAPTER_FORMAT:
                raise AssayError(f"{path}: written in chapter format {version} by a newer Assay. Upgrade Assay.")
            stored = upgrade_chapter(stored, version)
            estimates = {row["id"]: Estimate.stored(row) for row in stored["estimates"]}
            written: dict[str, Any] = {
                name: _from_json(stored[name], estimates) for name in ("lead", "scale", "blocks")
            }
            written["estimates"] = estimates
            return cls(**stored | written)
        except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, KeyError, TypeError, AttributeError):
            raise AssayError(f"{path}: cut or edited. Restore it from git, or run its study again.") from None


def _as_json(item: Any) -> dict[str, Any]:
    if isinstance(item, Estimate):
        return {"is": "estimate", "id": item.id}
    if isinstance(item, Block):
        return {"is": "block", **vars(item)}
    return {"is": "marked" if isinstance(item, Marked) else item.KIND, **asdict(item)}


def _from_json(item: Any, estimates: dict[str, Estimate]) -> Any:
    if isinstance(item, list):
        return [_from_json(part, estimates) for part in item]
    if not isinstance(item, dict):
        return item
    if item["is"] == "estimate":
        return estimates[item["id"]]
    return KINDS[item["is"]](**{name: _from_json(value, estimates) for name, value in item.items() if name != "is"})
