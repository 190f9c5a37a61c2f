"""The tables that every source of preference pairs is turned into."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import polars as pl

from assay.pipeline.artifacts import Table
from assay.pipeline.files import digest

USER_SPLITS = ("train", "validation", "test")

SOURCES = Table(
    "sources",
    {
        **dict.fromkeys(["source_id", "dataset", "label", "origin", "revision", "file", "sha256"], pl.String),
        "synthetic": pl.Boolean,
    },
    optional=["revision", "file", "sha256"],
)
RESPONSES = Table("responses", {"response_id": pl.String, "text": pl.String, "characters": pl.Int64})
PAIRS = Table(
    "pairs",
    {
        **dict.fromkeys(["pair_id", "source_id", "dataset", "user_id", "user_split", "conversation_id"], pl.String),
        "is_target": pl.Boolean,
        "context": pl.List(pl.Struct({"role": pl.String, "content": pl.String})),
        "chosen_id": pl.String,
        "rejected_id": pl.String,
    },
    parents={"source_id": "sources", "chosen_id": "responses", "rejected_id": "responses"},
)


def write_pairs(dataset: str, rows: Iterable[dict[str, Any]], pairs: Path, responses: Path) -> None:
    """Rows hold the texts `chosen` and `rejected`. A pair's key comes from its content, and not from its label."""
    texts: dict[str, str] = {}
    seen: Counter[str] = Counter()
    table = []
    for row in map(dict, rows):
        both = [row.pop("chosen"), row.pop("rejected")]
        ids = [f"{dataset}.r{digest(text)[:16]}" for text in both]
        texts.update(zip(ids, both, strict=True))
        content = digest([row["user_id"], row["conversation_id"], row["context"], sorted(both)])[:16]
        seen[content] += 1
        pair_id = f"{dataset}.{content}" + (f".{seen[content]}" if seen[content] > 1 else "")
        table.append(row | {"pair_id": pair_id, "dataset": dataset, "chosen_id": ids[0], "rejected_id": ids[1]})
    PAIRS.write(table, pairs)
    RESPONSES.write(
        [{"response_id": key, "text": text, "characters": len(text)} for key, text in texts.items()], responses
    )
