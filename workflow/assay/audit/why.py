"""Where a number, or one row behind it, came from."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import polars as pl

from assay.analysis.estimates import Estimate, read_estimates
from assay.pipeline.database import Database
from assay.pipeline.errors import AssayError, suggestion
from assay.pipeline.receipts import hash_or_none, read_receipt, receipt_of, receipt_path

MOST_LISTED = 20


class Evidence:
    """What a report was made from. It follows the receipts, so it is about the report as it stands."""

    def __init__(self, page: Path) -> None:
        receipt = read_receipt(receipt_path(page))
        if receipt is None:
            raise AssayError(f"{page}: there is no report yet. Run `assay run`, or choose another with --preset.")
        self.page = page
        self.recorded = {Path(entry["path"]): entry["sha256"] for entry in receipt["inputs"].values()}
        self.database = Database(self.recorded)
        self.estimates = read_estimates(self._unchanged(path) for path in self.database.files["estimates"])

    def find(self, wanted: str) -> Estimate:
        """By its id, a part of that, or a number as the report prints it."""
        if wanted in self.estimates:
            return self.estimates[wanted]
        everything = self.estimates.values()
        matches = [
            e for e in everything if wanted in (e.text, e.show(e.low), e.show(e.high), e.p_text.rpartition(" ")[2])
        ]
        if not re.fullmatch(r"[+-]?[\d.,]+%?", wanted):
            matches = [estimate for estimate in everything if wanted in estimate.id]
        if len(matches) == 1:
            return matches[0]
        if not matches:
            close = suggestion(wanted, self.estimates)
            hint = close if close.startswith("Did") else f"Every id is in {self.page.with_name('estimates.csv')}."
            raise AssayError(f'Nothing in {self.page} has the id, key or value "{wanted}". {hint}')
        listed = "".join(f"\n  {estimate.id}  {estimate.text}" for estimate in matches[:MOST_LISTED])
        raise AssayError(f'"{wanted}" fits {len(matches)} numbers. Give one id:{listed}')

    def describe(self, estimate: Estimate) -> dict[str, Any]:
        own = [path for path in self.database.files["estimates"] if path.parts[2] == estimate.study]
        read = [path for table in self.database.tables_in(estimate.sql) for path in self._files(table, estimate.study)]
        return asdict(estimate) | {"artifacts": self._chain(read, first=own)}

    def rows(self, estimate: Estimate) -> pl.DataFrame:
        for table in self.database.tables_in(estimate.sql):
            for path in self.database.files[table]:
                self._unchanged(path)
        return self.database.query(estimate.sql)

    def lineage(self, key: str) -> list[dict[str, Any]]:
        """The row with this key, the rows made straight from it, and all of their ancestors. Empty if there is none."""
        found = [(table, row) for table in self.database.files for row in self._where(table, self._key(table), key)]
        for table, _ in list(found):
            for child, header in self.database.headers.items():
                for column in (column for column, parent in header["parents"].items() if parent == table):
                    children = self._where(child, column, key)
                    found += [(child, row) for row in children if len(children) <= 4]
        for table, row in found:  # grows as parents are found
            for column, parent in self.database.headers[table]["parents"].items():
                found += [
                    (parent, own)
                    for own in self._where(parent, self._key(parent), row[column])
                    if (parent, own) not in found
                ]
        return [{"table": table, "row": _unpacked(table, row)} for table, row in found]

    def _key(self, table: str) -> str:
        return str(self.database.headers[table]["key"])

    def _where(self, table: str, column: str, value: str | None) -> list[dict[str, Any]]:
        rows = self.database.query(f'SELECT * FROM "{table}" WHERE "{column}" = ? ORDER BY 1', [value]).to_dicts()
        for path in self.database.files[table] if rows else ():
            self._unchanged(path)
        return rows

    def _files(self, table: str, study: str) -> Iterator[Path]:
        return (path for path in self.database.files[table] if path.parts[2] == study)

    def _chain(self, pending: list[Path], first: list[Path]) -> list[dict[str, Any]]:
        """These artifacts and all that they were made from, each with what its receipt says."""
        chain: dict[Path, dict[str, Any]] = {}
        for path in (pending := [*first, *pending]):
            if path in chain:
                continue
            receipt = receipt_of(path)
            if receipt is None or self.recorded.get(path) not in (None, receipt["outputs"][path.as_posix()]):
                raise self._out_of_line(path)
            if path in self.recorded:
                self._unchanged(path)
            about = {"path": path.as_posix(), "sha256": receipt["outputs"][path.as_posix()]}
            chain[path] = about | {name: receipt.get(name) for name in ("job", "stage", "settings", "notes")}
            if path not in first:
                pending += [Path(entry["path"]) for entry in receipt["inputs"].values()]
        return list(chain.values())

    def _unchanged(self, path: Path) -> Path:
        if hash_or_none(path) != self.recorded[path]:
            raise self._out_of_line(path)
        return path

    def _out_of_line(self, path: Path) -> AssayError:
        return AssayError(f"{path}: changed since {self.page} was made. Run `assay run` to bring them into line.")


def _unpacked(table: str, row: dict[str, Any]) -> dict[str, Any]:
    return row | {name: json.loads(row[name]) for name in ("settings", "request", "response") if table == "calls"}
