"""A few of each estimate's rows, and the rows that they lead to, down to prompts and replies."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from assay.analysis.estimates import Estimate, split_sql
from assay.pipeline.database import Database
from assay.pipeline.files import digest
from assay.report.chapter import Chapter
from assay.report.disclosure import Disclosure
from assay.report.provenance import Provenance

ROWS_AN_ESTIMATE = 2
LONGEST_TEXT, LONGEST_LIST = 3000, 8
WITHHELD = "[withheld: it may not be passed on]"
UNSHOWN = ("cache_key", "vector", "hidden")

Row = dict[str, Any]
Link = tuple[str, str]
"""A table and a key. A row of an estimate's own query has no table."""


def add_samples(
    chapter: Chapter, database: Database, provenance: Provenance, disclosure: Disclosure | None
) -> dict[str, list[str]]:
    """Gives the chapter a few rows for each number that it shows, and returns their keys by table.

    With no disclosure, nothing in them is withheld.
    """
    by_query = defaultdict(list)
    for estimate in chapter.shown():
        by_query[split_sql(estimate.sql)[0]].append(estimate)
    samples = Samples(database, disclosure)
    for query, estimates in by_query.items():
        samples.draw(query, estimates, provenance.read_by(chapter.study, query))
    chapter.evidence = {"samples": samples.by_estimate, "rows": samples.finished()}
    return _by_table(samples.rows)


class Samples:
    """Rows are drawn by a hash of their keys, so that estimates over the same rows mostly share their samples."""

    def __init__(self, database: Database, disclosure: Disclosure | None) -> None:
        self.database, self.disclosure = database, disclosure
        self.restricted = disclosure.restricted if disclosure else set()
        self.rows: dict[Link, Row] = {}
        """Each has its `cells`, and `links` to other rows."""
        self.by_estimate: dict[str, list[str]] = {}
        self._tables = {header["key"]: table for table, header in database.headers.items()}

    def draw(self, query: str, estimates: Iterable[Estimate], reads: list[str]) -> None:
        """For estimates that share this query. `reads` are the files of its tables."""
        self.database.connection.execute(
            f"CREATE OR REPLACE TEMP TABLE sampled AS SELECT md5(#1::VARCHAR), * FROM ({query}) ORDER BY ALL"
        )
        sampled = self.database.connection.table("sampled")
        is_private = "user_id" in sampled.columns and self.restricted & set(reads)
        flags = {name for name, kind in zip(sampled.columns, sampled.types, strict=True) if kind == "BOOLEAN"}
        by_filter: dict[str, list[str]] = {}
        for estimate in estimates:
            if is_private and self._names_a_withheld_value(estimate):
                continue
            where = split_sql(estimate.sql)[1].removesuffix(" ORDER BY ALL")
            if estimate.measure in flags:  # the share of grounded claims shows a grounded one
                where += f' ORDER BY "{estimate.measure}" DESC, rowid'
            if where not in by_filter:
                rows = self.database.connection.sql(f"FROM sampled {where} LIMIT {ROWS_AN_ESTIMATE}").pl()
                by_filter[where] = [self._add_sample(row, reads) for row in rows.drop(rows.columns[0]).to_dicts()]
            self.by_estimate[estimate.id] = by_filter[where]

    def finished(self) -> dict[str, Row]:
        """With every linked row, and without restricted text."""
        missing: set[Link] = set()
        while wanted := {link for row in self.rows.values() for link in row["links"]} - self.rows.keys() - missing:
            self._fetch(wanted)
            missing |= wanted - self.rows.keys()
        for row in self.rows.values():
            row["links"] = [link for link in row["links"] if link in self.rows]
        return {self._name(link): self._shown(link[0], row) for link, row in sorted(self.rows.items())}

    def _names_a_withheld_value(self, estimate: Estimate) -> bool:
        """As one for a gender does. A row beside it would tell that of the row's user."""
        assert self.disclosure
        treatments = {self.disclosure.treatment("", column) for column in estimate.grouping}
        return "withheld" in treatments and not estimate.synthetic

    def _add_sample(self, cells: Row, reads: list[str]) -> str:
        name = digest(json.dumps(cells, default=str))[:10]
        links = [(self._tables[column], key) for column, key in _keys(cells) if column in self._tables]
        self.rows["", name] = {"cells": cells, "links": links, "reads": reads, "is_sample": True}
        return name

    def _fetch(self, links: set[Link]) -> None:
        keys = _by_table(links)
        for table in keys.keys() & self.database.files.keys():
            header, files = self.database.headers[table], [path.as_posix() for path in self.database.files[table]]
            sql = (
                f'FROM read_parquet(?, filename = true, union_by_name = true) WHERE "{header["key"]}" IN (SELECT '
                "unnest(?)) ORDER BY filename"
            )
            for cells in self.database.connection.sql(sql, params=[files, keys[table]]).pl().to_dicts():
                parents = [(header["parents"][name], key) for name, key in _keys(cells) if name in header["parents"]]
                row = {"reads": [cells.pop("filename")], "cells": cells, "links": parents, "is_sample": False}
                self.rows[table, cells[header["key"]]] = row

    def _is_restricted(self, row: Row) -> bool:
        # A query may read restricted files and others, and then a sample's own links tell which it came from.
        reads_any = not self.restricted.isdisjoint(row["reads"])
        if not row["is_sample"] or not row["links"]:
            return reads_any
        return reads_any and any(self._is_restricted(self.rows[link]) for link in row["links"])

    def _name(self, link: Link) -> str:
        table, key = link
        return f"{table} {self._numbered(key)}" if table else key

    def _numbered(self, value: Any) -> Any:
        if isinstance(value, list):
            return list(map(self._numbered, value))
        return self.disclosure.numbers.get(value, value) if self.disclosure and isinstance(value, str) else value

    def _shown(self, table: str, row: Row) -> Row:
        disclosure = self.disclosure if self._is_restricted(row) else None
        cells: dict[str, str] = {}
        for column, value in row["cells"].items():
            if column in UNSHOWN or column in self.database.unread.get(table, ()):
                continue
            is_text = isinstance(value, str | list | dict)
            treatment = disclosure.treatment(table, column) if disclosure and is_text else "kept"
            if treatment == "numbered" and not table and self._numbered(value) == value:
                treatment = "withheld"  # a query can build an id from others
            shown = self._numbered(value) if treatment == "numbered" else value
            parts = {column: WITHHELD} if treatment == "withheld" else _prompt_apart_from_reply(column, shown)
            cells |= {name: _readable(part) for name, part in parts.items() if name == column or name not in cells}
        return {"table": table, "cells": list(cells.items()), "links": list(map(self._name, row["links"]))}


def _by_table(links: Iterable[Link]) -> dict[str, list[str]]:
    keys = defaultdict(list)
    for table, key in sorted(links):
        keys[table].append(key)
    return keys


def _keys(cells: Row) -> Iterator[tuple[str, str]]:
    for column, value in cells.items():
        yield from ((column, key) for key in (value if isinstance(value, list) else [value]) if isinstance(key, str))


def _prompt_apart_from_reply(column: str, value: Any) -> dict[str, Any]:
    """A call or a transcript is stored as JSON, which has the words among its other fields."""
    if column not in ("request", "response", "transcript") or not str(value).startswith(('{"', '[{"')):
        return {column: value}
    value = json.loads(value)
    if isinstance(value, list):
        replies = [place for place, message in enumerate(value) if message.get("role") == "assistant"]
        return {"prompt": value[: replies[-1]], "reply": value[replies[-1]]} if replies else {column: value}
    name, field = ("prompt", "messages") if column == "request" else ("reply", "text")
    return {name: value.pop(field), column: value} if field in value else {column: value}


def _readable(value: Any) -> str:
    text, half = _as_text(value), LONGEST_TEXT // 2
    return text if len(text) <= LONGEST_TEXT else f"{text[:half]}\n[...]\n{text[-half:]}"


def _as_text(value: Any) -> str:
    if isinstance(value, dict):
        if value.keys() >= {"role", "content"}:
            return f"[{value['role']}] {value['content']} {value.get('argument', '')}".strip()
        return "\n".join(f"{key}: {_as_text(item)}" for key, item in value.items() if key not in UNSHOWN)
    if isinstance(value, list):
        if all(isinstance(item, int | float) for item in value):
            more = ", ..." if len(value) > LONGEST_LIST else ""
            return ", ".join(map(_as_text, value[:LONGEST_LIST])) + more
        return "\n".join(map(_as_text, value))
    return "" if value is None else f"{value:.6g}" if isinstance(value, float) else str(value)
