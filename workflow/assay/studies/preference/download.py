"""Stage: fetches and checks a data set in the layout of the PRISM and Arena benchmarks."""

import re
from pathlib import Path
from typing import Any

import polars as pl

from assay.pipeline import hub
from assay.pipeline.errors import AssayError
from assay.pipeline.files import file_hash
from assay.pipeline.reader import read_table
from assay.studies.preference.pairs import SOURCES, USER_SPLITS, write_pairs

# An allow-list: the published files also hold scores that leak the label.
COLUMNS = ("user_id", "conversation_id", "split", "context", "chosen", "rejected")
IS_TARGET = {"train": False, "val": False, "test": True}
BLANK = "EMPTY STRING"


def run(dataset: str, source: dict[str, Any], *, pairs: Path, responses: Path, sources: Path) -> None:
    if source["kind"] == "hub":
        folder = hub.download(source["repository"], "dataset", source["revision"], ["*.parquet"])
        origin, revision = source["repository"], folder.name
    else:
        folder, origin, revision = Path(source["path"]).expanduser(), "a local folder", None
    about = {"dataset": dataset, "label": source["label"], "origin": origin, "revision": revision, "synthetic": False}
    rows, files = [], []
    first_seen: dict[str, tuple[str, Path]] = {}
    for user_split in USER_SPLITS:
        own = []
        for path in _files(folder, user_split):
            name = path.relative_to(folder).as_posix()
            files.append(about | {"source_id": f"{dataset}.{name}", "file": name, "sha256": file_hash(path)})
            for number, row in enumerate(_read(path), 1):
                other_split, other = first_seen.setdefault(row["user_id"], (user_split, path))
                if other_split != user_split:
                    raise AssayError(
                        f"{path}, row {number}: user {row['user_id']} is also in {other}. The files must split users."
                    )
                own.append(row | {"source_id": files[-1]["source_id"], "user_split": user_split})
        if not any(row["is_target"] for row in own):
            raise AssayError(f'{path}: no pair has the split "test", so the {user_split} users have no targets.')
        rows += own
    write_pairs(dataset, rows, pairs, responses)
    SOURCES.write(files, sources)


def _files(folder: Path, user_split: str) -> list[Path]:
    named = re.compile(rf"(^|/){user_split}([-_][^/]*)?\.parquet$|(^|/){user_split}/")
    if files := [
        path for path in sorted(folder.rglob("*.parquet")) if named.search(path.relative_to(folder).as_posix())
    ]:
        return files
    raise AssayError(f"{folder}: no file for the {user_split} users, such as data/{user_split}-00000-of-00001.parquet.")


def _read(path: Path) -> list[dict[str, Any]]:
    frame = read_table(path, COLUMNS).frame.with_columns(pl.col("user_id", "conversation_id").cast(pl.String))
    return [_checked(row, f"{path}, row {number}") for number, row in enumerate(frame.iter_rows(named=True), 1)]


def _checked(row: dict[str, Any], place: str) -> dict[str, Any]:
    for column in COLUMNS:
        if row[column] is None:
            raise AssayError(f"{place}: {column} is empty.")
    if not isinstance(row["split"], str) or row["split"] not in IS_TARGET:
        raise AssayError(f'{place}: split is "{row["split"]}", but must be one of {", ".join(IS_TARGET)}.')
    if not isinstance(row["context"], list):
        raise AssayError(f"{place}: context must be a list of messages.")
    return {
        "user_id": row["user_id"],
        "conversation_id": row["conversation_id"],
        "is_target": IS_TARGET[row["split"]],
        "context": [_message(message, f"{place}: each entry of context") for message in row["context"]],
        "chosen": _message(row["chosen"], f"{place}: chosen")["content"],
        "rejected": _message(row["rejected"], f"{place}: rejected")["content"],
    }


def _message(value: Any, place: str) -> dict[str, str]:
    if not (isinstance(value, dict) and all(isinstance(value.get(key), str) for key in ("role", "content"))):
        raise AssayError(f"{place} must be a message, with the text fields role and content.")
    role = "assistant" if value["role"] == "model" else value["role"]
    return {"role": role, "content": "" if value["content"] == BLANK else value["content"]}
