"""DuckDB over artifacts, with one view a table."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import duckdb
import polars as pl

from assay.pipeline.artifacts import read_header
from assay.pipeline.errors import AssayError


class Database:
    def __init__(self, artifacts: Iterable[Path]) -> None:
        self.files: dict[str, list[Path]] = {}
        self.headers: dict[str, dict[str, Any]] = {}
        for path in dict.fromkeys(artifacts):
            header = read_header(path)
            self.files.setdefault(header["table"], []).append(path)
            self.headers[header["table"]] = header
        self.connection = duckdb.connect(config={"autoinstall_known_extensions": False})
        if threads := os.environ.get("POLARS_MAX_THREADS"):
            self.connection.execute(f"SET threads = {int(threads)}")
        for table, paths in self.files.items():
            self.connection.read_parquet([str(path) for path in paths], union_by_name=True).create_view(table)

    def query(self, sql: str, parameters: list[Any] | None = None) -> pl.DataFrame:
        try:
            relation = self.connection.sql(sql, params=parameters)
            return pl.DataFrame() if relation is None else relation.pl()
        except duckdb.Error as error:
            raise AssayError(f"The SQL failed. {error}") from None
