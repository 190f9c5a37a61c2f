"""Stage: whether the teacher's profiles, and a student's, tell the planted groups of synthetic users apart."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from assay import Table, read_artifact
from assay.studies.preference.catalogue import TEACHER
from assay.studies.preference.data.pairs import PLANTED
from assay.studies.preference.judged.profile import read_teachers_profiles


@dataclass(frozen=True)
class GroupGuess:
    group_guess_id: str
    pair_id: str
    method: str
    """Who wrote the profile: the teacher, or a variant of A."""
    found: bool


GROUP_GUESSES = Table.of("group_guesses", GroupGuess, parents={"pair_id": "pairs"})


def run(*, pairs: Path, groups: Path, fields: Path, profiles: list[Path], guesses: Path) -> None:
    planted = read_artifact(groups).filter(attribute=PLANTED)
    users = read_artifact(pairs).join(planted, on="user_id").select("pair_id", "user_id", "value")
    by_pair = {pair_id: (user, group) for pair_id, user, group in users.rows()}
    by_writer: dict[str, dict[str, dict[str, str]]] = {TEACHER: read_teachers_profiles(fields)}
    for path in profiles:
        for pair_id, method, profile in read_artifact(path).select("pair_id", "method", "profile").rows():
            by_writer.setdefault(method, {})[pair_id] = json.loads(profile)
    rows = [
        GroupGuess(f"{pair_id}.{writer}", pair_id, writer, found)
        for writer, written in by_writer.items()
        for pair_id, found in nearest_group_is_right(written, by_pair)
    ]
    GROUP_GUESSES.write(rows, guesses)


def nearest_group_is_right(
    profiles: Mapping[str, Mapping[str, str]], users: Mapping[str, tuple[str, str]]
) -> Iterator[tuple[str, bool]]:
    """Sets each profile's words against each group's other users'. `users` has each pair's user and group."""
    words = [set(" ".join(profile.values()).casefold().replace(",", " ").split()) for profile in profiles.values()]
    vocabulary = sorted(set().union(*words))
    has_word = np.array([[word in used for word in vocabulary] for used in words], float)  # (profiles, words)
    user_of, group_of = np.array([users[pair_id] for pair_id in profiles]).T  # (profiles,) each
    for row, pair_id in enumerate(profiles):
        is_other = user_of != user_of[row]
        distances = {
            group: np.linalg.norm(has_word[is_other & (group_of == group)].mean(0) - has_word[row])
            for group in set(group_of[is_other])
        }
        own = distances.pop(group_of[row], np.inf)
        yield pair_id, bool(own < min(distances.values(), default=0))
