"""A teacher that tallies. Asked outright, a small model describes what everyone likes, but it can rate one response."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from ruamel.yaml import YAML

from assay import Table, read_artifact
from assay.studies.preference import FOLDER
from assay.studies.preference.benchmark import Comparison, Response, User, comparisons_of
from assay.studies.preference.judged.profile import FIELDS, Profile

MOST_NAMED = 4
STANDARD_ERRORS = 1.0
"""A quality is named if the user favours it more than everyone does, by this much."""


class Quality(NamedTuple):
    field: str
    name: str
    statement: str = ""


RATED = [
    Quality(field, name, statement)
    for field, statements in YAML(typ="safe").load(FOLDER / "prompts/qualities.yaml").items()
    for name, statement in statements.items()
]
COUNTED = [Quality("style", "detailed"), Quality("style", "brief")]
"""These follow from a response's length, and need no model."""


@dataclass(frozen=True)
class QualityRating:
    rating_id: str
    text_id: str
    call_id: str
    quality: str
    score: float | None
    """Higher where the response has the quality. None for a reply that could not be read."""


RATINGS = Table.of("ratings", QualityRating, parents={"text_id": "texts", "call_id": "calls"})


class Tally:
    """Sets the qualities of what a user chose, less those of what they rejected, against all training users'."""

    def __init__(self, ratings: Mapping[str, Sequence[float]], train: Sequence[User]) -> None:
        """`ratings` has each response's score on each of RATED, by its id."""
        self.ratings = ratings
        gaps = self._gaps(comparisons_of(train))  # (pairs, qualities)
        self.everyone, self.spread = gaps.mean(0), gaps.std(0).clip(min=1e-9)  # (qualities,) each

    @classmethod
    def read(cls, ratings: Path, train: Sequence[User]) -> "Tally":
        table = read_artifact(ratings).pivot("quality", index="text_id", values="score")
        scores = table.select(quality.name for quality in RATED).fill_null(strategy="mean").fill_null(0)
        return cls(dict(zip(table["text_id"], scores.rows(), strict=True)), train)

    def profile(self, history: Sequence[Comparison]) -> Profile:
        """Names the qualities that set this user apart. Past choices say nothing of the intent, which stays empty."""
        qualities, named = [*RATED, *COUNTED], []
        if history:
            leanings = (self._gaps(history).mean(0) - self.everyone) / self.spread * len(history) ** 0.5
            strongest = np.argsort(-leanings, kind="stable")[:MOST_NAMED]
            named = [qualities[index] for index in sorted(strongest) if leanings[index] > STANDARD_ERRORS]
        return Profile(**{field: ", ".join(one.name for one in named if one.field == field) for field in FIELDS})

    def _gaps(self, comparisons: Sequence[Comparison]) -> np.ndarray:
        return np.array([self._scores(pair.chosen) - self._scores(pair.rejected) for pair in comparisons])

    def _scores(self, response: Response) -> np.ndarray:
        length = np.log1p(len(response.text))
        return np.array([*self.ratings[response.id], length, -length])
