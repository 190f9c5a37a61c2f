"""Reads the messages in a source's cells, in the forms in which people store them."""

import ast
import json
import re
from typing import Any

from assay.pipeline.errors import AssayError
from assay.readers.user_table import UserTable

Messages = list[dict[str, str]]
BLANK = "EMPTY STRING"
"""PRISM's way to write a text that really was empty."""
EMPTY_CELLS: tuple[Any, ...] = (None, "", [])
ROLES = {"model": "assistant", "gpt": "assistant", "ai": "assistant", "bot": "assistant", "human": "user"}
LIKE_MESSAGES = re.compile(r"""\s*\[?\s*\{\s*(["'])(role|content|from)\1\s*:""")
SPEAKER = re.compile(r"(?:^\s*|\n\n)(Human|Assistant): ?")


def as_message(entry: Any, place: str) -> dict[str, str]:
    """Checks one message, and gives it the usual keys and the usual name for its role."""
    if isinstance(entry, dict) and "role" not in entry:
        entry = {"role": entry.get("from"), "content": entry.get("value")}
    if not (isinstance(entry, dict) and isinstance(entry["role"], str) and (text := _text_in(entry)) is not None):
        raise AssayError(f"{place} must be a message, with the text fields role and content.")
    role = entry["role"].strip().lower()
    return {"role": ROLES.get(role, role), "content": "" if text == BLANK else text}


def _text_in(message: dict[str, Any]) -> str | None:
    """The chat APIs also allow a list of parts, such as texts and images, and no content beside a call to a tool."""
    content = message.get("content")
    if isinstance(content, list) and all(isinstance(part, dict) for part in content):
        texts = (part["text"] if isinstance(part.get("text"), str) else _text_in(part) for part in content)
        return "\n".join(filter(None, texts))
    if content is None and (message.get("tool_calls") or message.get("function_call")):
        return ""
    return content if isinstance(content, str) else None


def messages_in(table: UserTable, column: str, role: str) -> list[Messages]:
    """A cell is plain text, which gets `role`, or a message, or a list of messages. An empty cell has none."""
    places = [f"{table.place(row)}: {column}" for row in range(len(table.frame))]
    cells = table.frame[column].to_list()
    parsed_cells = [
        parsed_cell(cell, place) if isinstance(cell, str) else cell for cell, place in zip(cells, places, strict=True)
    ]
    # One response may happen to be a JSON list. If every cell is one, they are turns.
    are_turns = all(_is_a_list_of_texts(parsed) for parsed in parsed_cells if parsed not in EMPTY_CELLS)
    by_row: list[Messages] = []
    for cell, parsed, place in zip(cells, parsed_cells, places, strict=True):
        if are_turns and parsed:
            if len(parsed) > 1:
                raise AssayError(
                    f"{place} is a list of turns that does not say who spoke each. Write each turn as a message, with "
                    "role and content."
                )
            cell = parsed = parsed[0]
        if cell in EMPTY_CELLS:
            by_row.append([])
        elif isinstance(parsed, list | dict) and (not isinstance(cell, str) or _has_roles(parsed)):
            entries = parsed if isinstance(parsed, list) else [parsed]
            by_row.append([as_message(entry, place) for entry in entries])
        else:
            by_row.append(_from_text(str(cell).replace("\r\n", "\n"), role, place))
    return by_row


def parsed_cell(text: str, place: str) -> Any:
    """Reads JSON, or Python's notation, in which pandas writes a list into a CSV file. Other text stays as it is."""
    if text.lstrip().startswith(("[", "{")):
        for parse in (json.loads, ast.literal_eval):
            try:
                return parse(text.strip())
            except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                continue
    if LIKE_MESSAGES.match(text) and re.search(r"""["'](role|from)["']""", text) and text.lstrip().startswith("["):
        raise AssayError(
            f"{place} starts as a list of messages, but is neither JSON nor Python's notation. It may be cut, or a "
            "printed NumPy array. Save the table as JSON Lines or Parquet."
        )
    return text


def _is_a_list_of_texts(parsed: Any) -> bool:
    return isinstance(parsed, list) and all(isinstance(entry, str) for entry in parsed)


def _has_roles(parsed: Any) -> bool:
    first = parsed[0] if isinstance(parsed, list) and parsed else parsed
    return isinstance(first, dict) and ("role" in first or first.keys() >= {"from", "value"})


def _from_text(text: str, role: str, place: str) -> Messages:
    """Text with the turns "Human:" and "Assistant:" is a whole dialogue."""
    before, *parts = SPEAKER.split(text)
    speakers, contents = parts[::2], parts[1::2]
    if before or speakers[:1] != ["Human"] or "Assistant" not in speakers:
        return [as_message({"role": role, "content": text}, place)]
    return [
        as_message({"role": speaker, "content": content}, place)
        for speaker, content in zip(speakers, contents, strict=True)
    ]
