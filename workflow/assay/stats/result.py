"""What every method returns."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np


class Method(str):
    """The sentence that says how a result was computed, which also keeps the clauses that it was made from.

    The clauses stand in the order of the fields below, with semicolons between them. An empty one is left out.
    """

    name: str
    """What was estimated, such as "paired difference"."""
    details: tuple[str, ...]
    """How the estimate and its interval were computed."""
    missing: str
    """Why there is no value, or no interval."""
    test: str
    """The test behind p, unless that is the t test of the interval."""
    notes: tuple[str, ...]
    """Anything more that a reader of the result should know."""

    def __new__(cls, name: str, *details: str, missing: str = "", test: str = "", notes: Sequence[str] = ()) -> Self:
        method = super().__new__(cls, "; ".join(filter(None, [name, *details, missing, test, *notes])))
        vars(method).update(name=name, details=details, missing=missing, test=test, notes=tuple(notes))
        return method

    def with_name(self, name: str) -> "Method":
        return self._with(name=name)

    def with_detail(self, detail: str) -> "Method":
        return self._with(details=(*self.details, detail))

    def with_test(self, test: str) -> "Method":
        """Names this test in place of any other."""
        return self._with(test=test)

    def with_note(self, note: str) -> "Method":
        return self._with(notes=(*self.notes, note))

    def _with(self, **changes: Any) -> "Method":
        fields = vars(self) | changes
        return Method(fields.pop("name"), *fields.pop("details"), **fields)


@dataclass(frozen=True)
class Result:
    """An estimate from `n` rows, with its standard error, interval, p-value and degrees of freedom where they exist."""

    value: float | None
    n: int
    clusters: int
    """The number of independent units. With crossed clusters, that of the coarser grouping."""
    method: str
    """How it was computed, and why anything is missing. This may be any text, or a `Method`."""
    se: float | None = None
    low: float | None = None
    high: float | None = None
    p: float | None = None
    df: float | None = None
    caveat: str = ""
    """What a reader should be told beside the interval."""

    @property
    def clauses(self) -> Method:
        """The fields of `method`. If a caller wrote it as plain text, its first clause is taken for the name."""
        return self.method if isinstance(self.method, Method) else Method(*self.method.split("; "))


def random_stream(seed: int, name: str) -> np.random.Generator:
    """A stream for one named result, so that adding a result changes no other."""
    return np.random.default_rng(int.from_bytes(hashlib.sha256(f"{seed}/{name}".encode()).digest()[:16]))
