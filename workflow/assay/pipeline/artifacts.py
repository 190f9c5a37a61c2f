"""Parquet artifacts: a declared, checked schema, a format version, and the same bytes for the same rows."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq

from assay.pipeline.errors import AssayError
from assay.pipeline.row_types import cells_of, columns_of

ARTIFACT_FORMAT = 1
METADATA_KEY = b"assay"
ROWS_PER_GROUP = 65_536

Rows = pl.DataFrame | Iterable[Any]
"""A frame, or rows that are each a dataclass or a dict."""


@dataclass(frozen=True)
class Table:
    """A kind of artifact. Its first column is the key."""

    name: str
    columns: Mapping[str, Any]
    """Each column's Polars type, by its name."""
    parents: Mapping[str, str] = field(default_factory=dict)
    """For each column that holds a key of another table, that table's name."""
    optional: Sequence[str] = ()
    """The columns in which a value may be missing."""

    @classmethod
    def of(cls, name: str, row_type: type, parents: Mapping[str, str] | None = None) -> Self:
        """With a column for each field of this dataclass. A field that may be None is optional."""
        columns = list(columns_of(row_type))
        optional = [column.name for column in columns if column.is_optional]
        return cls(name, {column.name: column.dtype for column in columns}, parents or {}, optional)

    @property
    def key(self) -> str:
        return next(iter(self.columns))

    def write(self, rows: Rows, path: Path) -> None:
        frame = self._checked(rows).sort(self.key)
        self.write_in_parts(frame.iter_slices(ROWS_PER_GROUP), path)

    def write_in_parts(self, parts: Iterable[Rows], path: Path) -> None:
        """For more rows than should be in memory. The caller gives them in the order of their keys."""
        header = {"format": ARTIFACT_FORMAT, "table": self.name, "key": self.key, "parents": dict(self.parents)}
        schema = _to_arrow(self._checked([])).schema.with_metadata({METADATA_KEY: json.dumps(header)})
        with pq.ParquetWriter(path, schema, compression="zstd") as writer:
            for part in parts:
                writer.write_table(_to_arrow(self._checked(part)))

    def _checked(self, rows: Rows) -> pl.DataFrame:
        if isinstance(rows, pl.DataFrame):
            self._check_names(rows.columns)
            frame = rows.select(pl.col(name).cast(kind) for name, kind in self.columns.items())
        else:
            rows = [cells_of(row) for row in rows]
            for row in rows:
                self._check_names(row.keys())
            frame = pl.DataFrame(rows, schema=dict(self.columns))
        for name in self.columns:
            if name not in self.optional and frame[name].null_count():
                raise ValueError(f"the table {self.name} has a null in {name}, which is not optional")
        if len(repeated := frame.filter(pl.col(self.key).is_duplicated())):
            raise ValueError(f"the table {self.name} has the key {repeated[self.key][0]} twice")
        return frame

    def _check_names(self, names: Iterable[str]) -> None:
        if unmatched := self.columns.keys() ^ set(names):
            raise ValueError(f"the rows for the table {self.name} differ from its schema in {sorted(unmatched)}")


def _to_arrow(frame: pl.DataFrame) -> pa.Table:
    # Parquet's bytes depend on Arrow's chunks.
    return frame.to_arrow(compat_level=pl.CompatLevel.oldest()).combine_chunks()


def read_header(path: Path) -> dict[str, Any]:
    """The artifact's format, table, key and parents."""
    try:
        header = dict(json.loads(pq.read_schema(path).metadata[METADATA_KEY]))
    except FileNotFoundError:
        raise AssayError(f"{path}: missing. Run `dvc pull` to fetch it, or `assay run` to make it.") from None
    except (pa.ArrowException, OSError, KeyError, TypeError, ValueError):
        raise AssayError(f"{path}: this is not a whole Assay artifact. Run `assay run` to make it again.") from None
    if header["format"] > ARTIFACT_FORMAT:
        raise AssayError(f"{path}: written in artifact format {header['format']} by a newer Assay. Upgrade Assay.")
    # SQL takes a table's name in any letter case.
    parents = {column: table.lower() for column, table in header["parents"].items()}
    return header | {"table": header["table"].lower(), "parents": parents}


def is_foreign(path: Path) -> bool:
    """Whether it is a whole Parquet file that no `Table` wrote. A cut file is not, so that reading it is an error."""
    try:
        return METADATA_KEY not in (pq.read_schema(path).metadata or {})
    except (pa.ArrowException, OSError):
        return False


def read_artifact(path: Path) -> pl.DataFrame:
    read_header(path)
    return pl.read_parquet(path, glob=False)


def read_artifacts(paths: Iterable[Path]) -> pl.DataFrame:
    """Several files of one table."""
    return pl.concat(map(read_artifact, paths))
