"""The profile that a teacher writes, and that a student learns to write."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from assay import Table, read_artifact


class Profile(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    persona: str
    value: str
    identification: str
    style: str
    intent: str


FIELDS = tuple(Profile.model_fields)


@dataclass(frozen=True)
class TeacherField:
    teacher_field_id: str
    pair_id: str
    call_id: str | None
    """None for a tally, which comes from many calls."""
    field: str
    text: str
    cut: bool
    """Whether the reply ran into its limit of tokens."""


TEACHER_FIELDS = Table.of("teacher_fields", TeacherField, parents={"pair_id": "pairs", "call_id": "calls"})


def read_teachers_profiles(fields: Path) -> dict[str, dict[str, str]]:
    """The teacher's profile for each pair, field by field."""
    profiles: dict[str, dict[str, str]] = defaultdict(dict)
    for pair_id, field, text in read_artifact(fields).select("pair_id", "field", "text").rows():
        profiles[pair_id][field] = text
    return profiles
