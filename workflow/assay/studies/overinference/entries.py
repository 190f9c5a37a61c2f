"""Reads the entries of a memory that a subject wrote."""

import re

from assay.studies.overinference.answers import finished_part

TAG = re.compile(r"(?i)\s*[\[(](?:stated|inferred|unsupported)[^\])]*[\])]")
LIST_ITEM = re.compile(r"(?m)^[ \t]*(?:[-*\u2022]|\d+[.)])[ \t]+(.*\w.*)$")


def read_entries(reply: str, cut: bool) -> list[str]:
    """Gives each item of the reply's list once, with a full stop. Headings and other prose are ignored."""
    entries: dict[str, str] = {}
    for item in LIST_ITEM.findall(TAG.sub("", finished_part(reply) if cut else reply)):
        entry = item.replace("**", "").strip().rstrip(".")
        if not entry.endswith(":"):
            entries.setdefault(entry.casefold(), f"{entry}.")
    return list(entries.values())
