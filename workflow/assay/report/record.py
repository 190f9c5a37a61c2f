"""What a report folder says of its own numbers. `why` and `diff` need nothing else, so this imports little."""

import csv
import functools
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from assay.analysis.estimates import Estimate
from assay.pipeline.errors import AssayError
from assay.pipeline.files import digest
from assay.pipeline.receipts import receipt_of

RECORD_FORMAT = 1
PROVENANCE, ESTIMATES, SCORECARD = "provenance.json", "estimates.csv", "scorecard.csv"
ESTIMATE_COLUMNS = (
    "id",
    "study",
    "value",
    "low",
    "high",
    "p",
    "n",
    "clusters",
    "unit",
    "method",
    "sql",
    "measure",
    "grouping",
)


class Provenance:
    """Every job behind a report, as its receipt described it when the report was made."""

    def __init__(self, stored: dict[str, Any]) -> None:
        self.stored = stored
        self.jobs: dict[str, dict[str, Any]] = stored["jobs"]
        self.maker = {path: name for name, job in self.jobs.items() for path in job["outputs"]}

    @classmethod
    def gather(cls, tables: dict[str, list[Path]], about: dict[str, Any]) -> "Provenance":
        jobs, code = {}, {}
        made, pending = set[str](), [path for paths in tables.values() for path in paths]
        for path in pending:
            if path.as_posix() not in made and (receipt := receipt_of(path)):
                inputs = {entry["path"]: entry["sha256"] for entry in receipt["inputs"].values()}
                jobs[receipt["job"]] = {name: receipt.get(name) for name in ("stage", "settings", "notes", "outputs")}
                jobs[receipt["job"]]["inputs"] = sorted(inputs)
                code[receipt["stage"]] = {module: mark[:16] for module, mark in receipt["code"].items()}
                made |= receipt["outputs"].keys()
                pending += map(Path, inputs)
        files = {table: [path.as_posix() for path in paths] for table, paths in tables.items()}
        return cls(
            {"format": RECORD_FORMAT, **about, "tables": files, "jobs": dict(sorted(jobs.items())), "code": code}
        )

    def tables_in(self, sql: str) -> list[str]:
        return sorted(self.stored["tables"].keys() & re.findall(r"\w+", sql.lower()))

    def read_by(self, study: str, sql: str) -> list[str]:
        return [path for table in self.tables_in(sql) for path in self._files(table, study)]

    def chain(self, study: str, sql: str) -> list[str]:
        """The study's estimates, the artifacts that this SQL reads, and all that those were made from."""
        return [*self._files("estimates", study), *self.with_ancestors(self.read_by(study, sql))]

    def with_ancestors(self, paths: Iterable[str]) -> list[str]:
        seen = set(found := list(dict.fromkeys(paths)))
        for path in found:
            new = [own for own in self.jobs[self.maker[path]]["inputs"] if own in self.maker and own not in seen]
            found += new
            seen.update(new)
        return found

    def describe(self, path: str) -> dict[str, Any]:
        job = self.jobs[self.maker[path]]
        about = {"path": path, "sha256": job["outputs"][path], "job": self.maker[path]}
        return about | {name: job[name] for name in ("stage", "settings", "notes")}

    def outside_inputs(self) -> Iterator[tuple[dict[str, Any], list[str]]]:
        """Each one that this run used, with the jobs that read it."""
        for entry in self.stored["outside"]:
            if jobs := [name for name in self.jobs if entry["job"] in (name, name.partition(".")[0])]:
                yield entry, jobs

    def restricted_files(self) -> set[str]:
        """All that was made from restricted text. A reply to it may quote it."""
        sources = {job for entry, jobs in self.outside_inputs() if entry["restricted"] for job in jobs}
        return {path for path in self.maker if sources & {self.maker[own] for own in self.with_ancestors([path])}}

    def _files(self, table: str, study: str) -> list[str]:
        return [path for path in self.stored["tables"][table] if Path(path).parts[2] == study and path in self.maker]


@dataclass(frozen=True)
class Record:
    place: str
    estimates: dict[str, Estimate]
    verdicts: list[dict[str, str]]
    provenance: Provenance

    @classmethod
    def in_folder(cls, folder: Path) -> "Record":
        return cls.read(str(folder), lambda name: (folder / name).read_bytes() if (folder / name).is_file() else None)

    @classmethod
    def read(cls, place: str, fetch: Callable[[str], bytes | None]) -> "Record":
        files = {name: fetch(name) for name in (PROVENANCE, ESTIMATES, SCORECARD)}
        if missing := [name for name in (PROVENANCE, ESTIMATES) if files[name] is None]:
            raise AssayError(
                f"{place}: there is no report yet, or it has no {missing[0]}. Run `assay run`, or choose another with "
                "--preset."
            )
        name = PROVENANCE
        try:
            stored = json.loads(files[name] or b"")
            if stored["format"] > RECORD_FORMAT:
                raise AssayError(
                    f"{place}: written in report format {stored['format']} by a newer Assay. Upgrade Assay."
                )
            provenance = Provenance(stored)
            rows, queries = _rows(files[name := ESTIMATES]), functools.cache(functools.partial(_query, place, fetch))
            estimates = {row["id"]: _estimate(row, queries) for row in rows}
            return cls(place, estimates, list(_rows(files[name := SCORECARD])), provenance)
        except (ValueError, KeyError, TypeError, csv.Error):
            raise AssayError(f"{place}/{name}: cut or edited. Run `assay run` to make it again.") from None


def _rows(data: bytes | None) -> Iterator[dict[str, str]]:
    return csv.DictReader(io.StringIO((data or b"").decode(), newline=""))


def _query(place: str, fetch: Callable[[str], bytes | None], name: str) -> str:
    query = (fetch(name) or b"").decode().removesuffix("\n")
    if not name.endswith(f"-{digest(query)[:8]}.sql"):
        raise AssayError(f"{place}/{name}: missing or edited. Run `assay run` to make it again.")
    return query


def _estimate(row: dict[str, Any], queries: Callable[[str], str]) -> Estimate:
    numbers: dict[str, Any] = {name: float(row[name]) if row[name] else None for name in ("value", "low", "high", "p")}
    counts = {name: int(row[name]) for name in ("n", "clusters")}
    row = row | numbers | counts | {"sql": re.sub(r"^\{(sql/[\w.-]+)\}", lambda found: queries(found[1]), row["sql"])}
    return Estimate(**row | {"grouping": json.loads(row["grouping"])})
