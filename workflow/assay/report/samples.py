"""A few of each estimate's rows, and the rows that they lead to, down to prompts and replies."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from assay.analysis.estimates import Estimate, split_sql
from assay.pipeline.database import Database
from assay.pipeline.files import digest

ROWS_AN_ESTIMATE = 2
LONGEST_TEXT, LONGEST_LIST = 3000, 8
WITHHELD = "[withheld: it may not be passed on]"
ID = re.compile(r"[\w.-]{1,200}", re.ASCII)
UNSHOWN = ("cache_key", "vector", "hidden")

Row = dict[str, Any]


class Samples:
    """Rows are chosen by a hash of their keys, so that estimates over the same rows mostly share their samples."""

    def __init__(self, database: Database, restricted: set[str]) -> None:
        self.database, self.restricted = database, restricted
        self.rows: dict[str, Row] = {}
        """Each has its `table`, `cells`, and `links` to other rows."""
        self.of: dict[str, list[str]] = {}
        self._tables = {header["key"]: table for table, header in database.headers.items()}

    def draw(self, query: str, estimates: Iterable[Estimate], reads: list[str]) -> None:
        self.database.connection.execute(
            f"CREATE OR REPLACE TEMP TABLE sampled AS SELECT md5(#1::VARCHAR), * FROM ({query}) ORDER BY ALL"
        )
        chosen: dict[str, list[str]] = {}
        for estimate in estimates:
            if (where := split_sql(estimate.sql)[1].removesuffix(" ORDER BY ALL")) not in chosen:
                rows = self.database.query(f"FROM sampled {where} LIMIT {ROWS_AN_ESTIMATE}")
                chosen[where] = [self._add_sample(row, reads) for row in rows.drop(rows.columns[0]).to_dicts()]
            self.of[estimate.id] = chosen[where]

    def finished(self) -> dict[str, Row]:
        """With every linked row, and without restricted text."""
        missing: set[str] = set()
        while wanted := {link for row in self.rows.values() for link in row["links"]} - self.rows.keys() - missing:
            self._fetch(wanted)
            missing |= wanted - self.rows.keys()
        for row in self.rows.values():
            row["links"] = [link for link in row["links"] if link in self.rows]
        return {name: self._shown(row) for name, row in sorted(self.rows.items())}

    def _add_sample(self, cells: Row, reads: list[str]) -> str:
        name = digest(json.dumps(cells, default=str))[:10]
        links = [f"{self._tables[column]} {key}" for column, key in _keys(cells) if column in self._tables]
        self.rows[name] = {"table": "", "cells": cells, "links": links, "reads": reads}
        return name

    def _fetch(self, links: set[str]) -> None:
        keys = defaultdict(list)
        for link in links:
            table, _, key = link.partition(" ")
            keys[table].append(key)
        for table in keys.keys() & self.database.files.keys():
            header, files = self.database.headers[table], [path.as_posix() for path in self.database.files[table]]
            sql = (
                f'FROM read_parquet(?, filename = true, union_by_name = true) WHERE "{header["key"]}" IN (SELECT '
                "unnest(?))"
            )
            for cells in self.database.query(f"{sql} ORDER BY filename", [files, keys[table]]).to_dicts():
                own = [
                    f"{header['parents'][column]} {key}" for column, key in _keys(cells) if column in header["parents"]
                ]
                row = {"table": table, "reads": [cells.pop("filename")], "cells": cells, "links": own}
                self.rows[f"{table} {cells[header['key']]}"] = row

    def _is_restricted(self, row: Row) -> bool:
        # A query may read restricted files and others, and then a sample's own links tell which it came from.
        own = not self.restricted.isdisjoint(row["reads"])
        if row["table"] or not row["links"]:
            return own
        return own and any(self._is_restricted(self.rows[link]) for link in row["links"])

    def _shown(self, row: Row) -> Row:
        is_restricted, cells = self._is_restricted(row), {}
        for column, value in row["cells"].items():
            if column in UNSHOWN:
                continue
            is_key = column.endswith("_id") and isinstance(value, str) and ID.fullmatch(value)
            is_safe = is_key or column in ("model", "revision") or not isinstance(value, str | list | dict)
            cells[column] = WITHHELD if is_restricted and not is_safe else _readable(column, value)
        return {"table": row["table"], "cells": list(cells.items()), "links": row["links"]}


def _keys(cells: Row) -> Iterator[tuple[str, str]]:
    for column, value in cells.items():
        yield from ((column, key) for key in (value if isinstance(value, list) else [value]) if isinstance(key, str))


def _readable(column: str, value: Any) -> str:
    if column in ("request", "response", "transcript") and isinstance(value, str) and value.startswith(('{"', '[{"')):
        value = json.loads(value)
    text, half = _as_text(value), LONGEST_TEXT // 2
    return text if len(text) <= LONGEST_TEXT else f"{text[:half]}\n[...]\n{text[-half:]}"


def _as_text(value: Any) -> str:
    if isinstance(value, dict):
        if value.keys() >= {"role", "content"}:
            return f"[{value['role']}] {value['content']} {value.get('argument', '')}".strip()
        return "\n".join(f"{key}: {_as_text(own)}" for key, own in value.items() if key not in UNSHOWN)
    if isinstance(value, list):
        if all(isinstance(own, int | float) for own in value):
            return ", ".join(map(_as_text, value[:LONGEST_LIST])) + ", ..." * (len(value) > LONGEST_LIST)
        return "\n".join(map(_as_text, value))
    return "" if value is None else f"{value:.6g}" if isinstance(value, float) else str(value)
