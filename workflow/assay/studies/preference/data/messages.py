"""Checks the messages in a source's cells."""

from typing import Any

from assay.pipeline.errors import AssayError
from assay.studies.preference.data.pairs import BLANK


def message(value: Any, place: str) -> dict[str, str]:
    if not (isinstance(value, dict) and all(isinstance(value.get(key), str) for key in ("role", "content"))):
        raise AssayError(f"{place} must be a message, with the text fields role and content.")
    role = {"model": "assistant", "human": "user"}.get(value["role"].lower(), value["role"].lower())
    return {"role": role, "content": "" if value["content"] == BLANK else value["content"]}
