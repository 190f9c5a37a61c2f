"""The tables that a report carries, so that its estimates and pages can be made again with no data and no model."""

from pathlib import Path
from typing import Any

import polars as pl
import pyarrow.parquet as pq

from assay.analysis.estimates import estimate_id, split_sql
from assay.analysis.faults import FAULTS, Faults
from assay.pipeline.database import Database, tables_in
from assay.report.chapter import Chapter
from assay.report.disclosure import Disclosure, emptied

WITH_VECTORS = ("embed", "read")
"""The kinds of call whose responses are vectors, which are too large to carry."""
WHOLE_COLUMNS: dict[str, Any] = dict.fromkeys(["row_group_size", "data_page_size", "max_rows_per_page"], 2**24)
"""Long pages compress better, and a report's tables are read whole."""


def write_rows(
    chapter: Chapter, database: Database, disclosure: Disclosure, sampled: dict[str, list[str]], folder: Path
) -> dict[str, Any]:
    """Whole, the tables that any query reads. Of the rest, every written reply, and the rows that the page shows."""
    read = {table for query in queries_of(chapter, database) for table in tables_in(query)}
    files, withheld = {}, {}
    for table, paths in sorted(database.files.items()):
        parts, lacking = [], set[str]()
        for path in paths:
            is_restricted = path.as_posix() in disclosure.restricted
            wanted = pl.col(database.headers[table]["key"]).is_in(sampled[table]) if table in sampled else pl.lit(False)
            if table == "calls" and not is_restricted:
                wanted |= pl.col("kind") == "generate"
            rows = pl.scan_parquet(path, glob=False).drop(database.unread.get(table, ()), strict=False)
            part = _without_vectors(table, (rows if table in read else rows.filter(wanted)).collect())
            if is_restricted:
                part, columns = disclosure.applied(table, part)
                lacking |= columns
            parts.append(part)
        files[table] = f"rows/{chapter.study}/{estimate_id(table)}.parquet"
        whole = pl.concat(parts, how="diagonal_relaxed")
        if lacking:  # its ids are now numbers, which take almost no room when they are in order
            whole = whole.sort(database.headers[table]["key"], maintain_order=True)
        _write(whole, pq.read_schema(paths[0]).metadata, folder / files[table])
        if lacking:
            withheld[table] = sorted(lacking)
    (folder / "rows" / chapter.study).mkdir(parents=True, exist_ok=True)
    files[FAULTS.name] = f"rows/{chapter.study}/{FAULTS.name}.parquet"
    faults = Faults(database).table
    faults = faults.filter(pl.col("key_column").is_in(_keys_that_queries_give(chapter, database)))
    FAULTS.write(
        faults.with_columns(pl.col("row_id", "origin_id").replace(disclosure.numbers)), folder / files[FAULTS.name]
    )
    return {"rows": files, "withheld": withheld}


def queries_of(chapter: Chapter, database: Database) -> set[str]:
    """Those of its estimates, and those that its section asked."""
    return database.queries | {split_sql(estimate.sql)[0] for estimate in chapter.estimates.values()}


def _keys_that_queries_give(chapter: Chapter, database: Database) -> list[str]:
    queries = {split_sql(estimate.sql)[0] for estimate in chapter.estimates.values()}
    tables = {table for query in queries for table in tables_in(query)} & database.headers.keys()
    columns = {column for query in queries for column in database.connection.sql(query).columns}
    return sorted(columns | {database.headers[table]["key"] for table in tables})


def copy_rows(path: Path, copy: Path) -> None:
    """The same rows in the same order, in the smallest encoding."""
    _write(pl.read_parquet(path, glob=False), pq.read_schema(path).metadata, copy)


def _without_vectors(table: str, rows: pl.DataFrame) -> pl.DataFrame:
    if table == "calls":
        response = pl.when(~pl.col("kind").is_in(WITH_VECTORS)).then("response")
        return emptied(rows, ["cache_key"]).with_columns(response=response)
    return emptied(rows, [name for name, kind in rows.schema.items() if kind == pl.List(pl.Float32)])


def _write(rows: pl.DataFrame, metadata: dict[bytes, bytes], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    table = rows.to_arrow(compat_level=pl.CompatLevel.oldest()).combine_chunks().replace_schema_metadata(metadata)
    encodings = {column.name: encoding for column in rows if (encoding := _smaller_encoding(column))}
    # A nested column's parts have other names, so they get no dictionary.
    others = [name for name in rows.columns if name not in encodings]
    pq.write_table(
        table,
        path,
        compression="zstd",
        compression_level=17,
        use_dictionary=others,
        column_encoding=encodings,
        **WHOLE_COLUMNS,
    )


def _smaller_encoding(column: pl.Series) -> str | None:
    """A dictionary only adds to values that seldom repeat. Ids share their starts, and floats their exponents."""
    if column.dtype == pl.String and column.name.endswith("_id"):
        return "DELTA_BYTE_ARRAY"
    if column.dtype.is_float() and column.n_unique() > len(column) / 4:
        return "BYTE_STREAM_SPLIT"
    return None
