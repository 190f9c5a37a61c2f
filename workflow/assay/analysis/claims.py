"""A claim, and the checks that must pass before it counts as tested. Both are written before the run."""

import math
import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from assay.pipeline.errors import Mistake

BEFOREHAND, AFTER_THE_DATA, NOT_RECORDED = "beforehand", "after the data", "not recorded"
"""When a claim's rule was set."""
SET_AFTERWARDS = (
    "This claim was added or changed after its data existed, so it needs fresh items or seeds to confirm it."
)


@dataclass(frozen=True)
class Check:
    """Something that would be wanted whichever way the claim comes out. Each estimate's whole interval must meet it."""

    text: str
    of: str | Sequence[str]
    """The ids of its estimates, without the study's name."""
    above: float = -math.inf
    below: float = math.inf
    remedy: str = ""
    """What would mend a failure."""
    planned: float | None = None
    """Its value, if the settings fix it, as they do the number of seeds. The dry run can then tell of a failure."""
    name: str = field(default="", kw_only=True)
    """What programs know it by, however its sentence is reworded. By default it is made from the sentence."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", self.name or name_from(self.text))
        _require_bounds(f'The check "{self.text}"', self.text, self.above, self.below)

    @property
    def ids(self) -> list[str]:
        return _listed(self.of)

    @property
    def is_ruled_out(self) -> bool:
        return self.planned is not None and not self.above < self.planned < self.below


@dataclass(frozen=True)
class Alternative:
    """The same claim under another choice that the paper leaves open. It counts only if its own checks pass."""

    text: str
    of: str | Sequence[str]
    checks: Sequence[Check] = ()
    for_support: bool = False
    """Whether support needs it, whatever the lost trials, and a contradiction does not: an effect less a placebo's."""

    @property
    def ids(self) -> list[str]:
        return _listed(self.of)


@dataclass(frozen=True)
class Claim:
    """Holds for an estimate whose interval lies wholly between `above` and `below`, and fails if wholly outside."""

    name: str
    """What programs know it by."""
    text: str
    """The claim in a sentence, as the report shows it."""
    published: str = ""
    """What a paper reported, in words."""
    rule: str = ""
    """The bounds and `share`, in words. By default these are made from the numbers."""
    above: float = -math.inf
    below: float = math.inf
    share: float = 1.0
    """Of several estimates, the share for which it must hold. Zero asks for any one."""
    by_test: bool = False
    """For a bound of zero, where an exact test is more to be trusted than the interval."""
    negligible: float = 0
    """An effect that is not supported, and whose interval lies within this of zero, contradicts the claim."""
    _: KW_ONLY
    of: str | Sequence[str] = ()
    """The ids of its estimates, without the study's name."""
    checks: Sequence[Check] = ()
    alternatives: Sequence[Alternative] = ()
    origin: Literal["paper", "ours"] = "ours"
    """Whose claim it is. The report counts the two kinds apart."""
    published_value: float | None = None
    """The published size, where it is a number on the estimate's scale."""
    compared: str | None = None
    """The id of the estimate that is on the scale of `published_value`, if the verdict turns on another."""
    needs: str | None = None
    """What a run lacks if it made none of the estimates. Without it, an id that names no estimate is an error."""
    out_of_scope: str | None = None
    """Why these models or data cannot test it, whatever they show."""
    smaller_budget: bool = False
    """For a claim that something can be learned, tried with less training than was published. It cannot then fail."""
    units: str | Sequence[str] = "clusters"
    """What there must be more of to decide it, such as "personas". A list of them, if they are crossed."""
    note: str = ""
    """A remark that the report gives with the verdict."""

    def __post_init__(self) -> None:
        if self.of:
            _require_bounds(f'The claim "{self.name}"', self.name, self.above, self.below)
        if not isinstance(self.checks, Sequence) or not all(isinstance(check, Check) for check in self.checks):
            raise Mistake(f'The claim "{self.name}" needs a list as its `checks`: [Check(...)].', "checks")

    @property
    def ids(self) -> list[str]:
        return _listed(self.of)

    @property
    def every_id(self) -> list[str]:
        """With those of its checks and its alternatives."""
        checks = [*self.checks, *(check for other in self.alternatives for check in other.checks)]
        parts: list[Claim | Alternative | Check] = [self, *self.alternatives, *checks]
        return [name for part in parts for name in part.ids]

    @classmethod
    def stored(cls, fields: dict[str, Any]) -> "Claim":
        """The opposite of `dataclasses.asdict`."""

        def with_checks(of: dict[str, Any]) -> dict[str, Any]:
            return of | {"checks": [Check(**check) for check in of["checks"]]}

        alternatives = [Alternative(**with_checks(other)) for other in fields["alternatives"]]
        return cls(**with_checks(fields | {"alternatives": alternatives}))


def name_from(sentence: str) -> str:
    return "_".join(re.findall(r"\w+", sentence.casefold()))


def _listed(ids: str | Sequence[str]) -> list[str]:
    return [ids] if isinstance(ids, str) else list(ids)


def _require_bounds(subject: str, near: str, above: float, below: float) -> None:
    if not (isinstance(above, int | float) and isinstance(below, int | float)):
        raise Mistake(f"{subject} needs numbers as its `above` and `below`. Write 5% as 0.05.", near)
    if math.isinf(above) and math.isinf(below):
        raise Mistake(f"{subject} could not fail. Give it `above`, `below` or both.", near)
    if above >= below:
        raise Mistake(f"{subject} could not hold: nothing is above {above:g} and below {below:g}.", near)
