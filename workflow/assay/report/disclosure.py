"""What a report may pass on of rows that were made from restricted text: numbers, plain labels, and no real id."""

from collections.abc import Collection
from pathlib import Path
from typing import Literal

import polars as pl

from assay.pipeline.database import Database

ALWAYS_PLAIN = {"calls": ("kind", "model", "revision", "settings")}


class Disclosure:
    """`restricted` are the files that were made from such text. `plain` and `numbered` are as a `Study` lists them."""

    def __init__(
        self, database: Database, restricted: set[str], plain: Collection[str] = (), numbered: Collection[str] = ()
    ) -> None:
        self.restricted, self._database, self._plain, self._numbered = restricted, database, plain, numbered
        # An id can be a hash of a person's attributes. Numbers keep the ids' order, so that resampling draws the same.
        secret = sorted(self._ids_of_restricted_rows_alone()) if restricted else []
        digits = len(str(len(secret)))
        self.numbers = {name: f"r{number:0{digits}d}" for number, name in enumerate(secret)}

    def treatment(self, table: str, column: str) -> Literal["kept", "numbered", "withheld"]:
        """Of a column that holds text, in restricted rows."""
        header = self._database.headers.get(table, {"key": None, "parents": ()})
        if column in (*self._plain, *ALWAYS_PLAIN.get(table, ())):
            return "kept"
        is_id = column.endswith("_id") or column in (header["key"], *header["parents"], *self._numbered)
        return "numbered" if is_id else "withheld"

    def applied(self, table: str, rows: pl.DataFrame) -> tuple[pl.DataFrame, set[str]]:
        """Restricted rows as they may be passed on, and the columns that were emptied."""
        texts = [name for name, kind in rows.schema.items() if not (kind.is_numeric() or kind == pl.Boolean)]
        numbered = [name for name in texts if self._is_numbered(table, name, rows.schema[name])]
        withheld = {name for name in texts if name not in numbered and self.treatment(table, name) != "kept"}
        rows = rows.with_columns(self._in_numbers(rows[name]) for name in numbered)
        return emptied(rows, withheld), withheld

    def _in_numbers(self, ids: pl.Series) -> pl.Series:
        """Looks up only these ids. A study can have millions, and hundreds of files."""
        own = {name: self.numbers[name] for name in ids.drop_nulls().unique() if name in self.numbers}
        return ids.replace(own) if own else ids

    def _is_numbered(self, table: str, column: str, kind: pl.DataType) -> bool:
        return kind == pl.String and self.treatment(table, column) == "numbered"

    def _ids_of_restricted_rows_alone(self) -> set[str]:
        restricted_ids, open_ids = set[str](), set[str]()
        for table, paths in self._database.files.items():
            for path in paths:
                ids = restricted_ids if path.as_posix() in self.restricted else open_ids
                ids.update(self._ids_in(table, path))
        return restricted_ids - open_ids

    def _ids_in(self, table: str, path: Path) -> set[str]:
        rows = pl.scan_parquet(path, glob=False)
        columns = [name for name, kind in rows.collect_schema().items() if self._is_numbered(table, name, kind)]
        return {name for column in rows.select(columns).collect() for name in column.drop_nulls().unique()}


def emptied(rows: pl.DataFrame, columns: Collection[str]) -> pl.DataFrame:
    return rows.with_columns(pl.lit(None, rows.schema[name]).alias(name) for name in columns)
