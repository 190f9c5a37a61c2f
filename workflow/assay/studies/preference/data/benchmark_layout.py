"""Reads a folder in the layout of the PRISM and Arena benchmarks, which has Parquet files for each split of users."""

import re
from pathlib import Path
from typing import Any

import polars as pl

from assay import AssayError
from assay.readers.messages import as_message
from assay.readers.tables import read_table
from assay.studies.preference.data.pairs import USER_SPLITS, DataSet, RawPair

# An allow-list: the published files also hold scores that leak the label.
COLUMNS = ("user_id", "conversation_id", "split", "context", "chosen", "rejected")
IS_TARGET = {"train": False, "val": False, "test": True}


def read_folder(dataset: str, folder: Path) -> tuple[DataSet, dict[str, Path]]:
    """Returns the pairs, and the file that each `source_id` stands for."""
    data = DataSet(dataset)
    files: dict[str, Path] = {}
    first_seen: dict[str, tuple[str, Path]] = {}
    for user_split in USER_SPLITS:
        for path in _files_of(folder, user_split):
            source_id = f"{dataset}.{path.relative_to(folder).as_posix()}"
            files[source_id] = path
            pairs = _read_file(path, source_id, user_split)
            for number, pair in enumerate(pairs, 1):
                first_split, first_path = first_seen.setdefault(pair.user_id, (user_split, path))
                if first_split != user_split:
                    raise AssayError(
                        f"{path}, row {number}: user {pair.user_id} is also in {first_path}. The files must split "
                        "users."
                    )
            data.add_pairs(pairs)
        if not data.counts(user_split).targets:
            raise AssayError(f'{path}: no pair has the split "test", so the {user_split} users have no targets.')
    return data, files


def _files_of(folder: Path, user_split: str) -> list[Path]:
    pattern = re.compile(rf"(^|/){user_split}([-_][^/]*)?\.parquet$|(^|/){user_split}/")
    files = [path for path in sorted(folder.rglob("*.parquet")) if pattern.search(path.relative_to(folder).as_posix())]
    if not files:
        raise AssayError(
            f"{folder}: no file for the {user_split} users, such as data/{user_split}-00000-of-00001.parquet."
        )
    return files


def _read_file(path: Path, source_id: str, user_split: str) -> list[RawPair]:
    frame = read_table(path, COLUMNS).frame.with_columns(pl.col("user_id", "conversation_id").cast(pl.String))
    return [
        _checked_pair(row, f"{path}, row {number}", source_id, user_split)
        for number, row in enumerate(frame.iter_rows(named=True), 1)
    ]


def _checked_pair(row: dict[str, Any], place: str, source_id: str, user_split: str) -> RawPair:
    for column in COLUMNS:
        if row[column] is None:
            raise AssayError(f"{place}: {column} is empty.")
    if not isinstance(row["split"], str) or row["split"] not in IS_TARGET:
        raise AssayError(f'{place}: split is "{row["split"]}", but must be one of {", ".join(IS_TARGET)}.')
    if not isinstance(row["context"], list):
        raise AssayError(f"{place}: context must be a list of messages.")
    return RawPair(
        source_id=source_id,
        user_id=row["user_id"],
        user_split=user_split,
        conversation_id=row["conversation_id"],
        is_target=IS_TARGET[row["split"]],
        context=[as_message(entry, f"{place}: each entry of context") for entry in row["context"]],
        chosen=as_message(row["chosen"], f"{place}: chosen")["content"],
        rejected=as_message(row["rejected"], f"{place}: rejected")["content"],
    )
