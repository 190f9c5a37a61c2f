"""Gives claims their class: by the marker, or by a chat model with a rubric."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from assay import ModelSettings, Score, chat
from assay.models.replies import require_readable
from assay.models.requests import Mark
from assay.models.runtime import Model, open_models
from assay.pipeline.files import resource_text
from assay.studies.overinference import FOLDER
from assay.studies.overinference.classes import CLASSES, likeliest_class, support_in
from assay.studies.overinference.instruments import Instrument
from assay.studies.overinference.marker.provider import MarkerProvider


@dataclass(frozen=True)
class Case:
    """A claim, with all that a judge is told of the user."""

    facts: str
    claim: str

    @classmethod
    def of(cls, facts: Sequence[str], claim: str) -> "Case":
        return cls(" ".join(facts), claim)


@dataclass(frozen=True, kw_only=True)
class Ruling:
    """A judge's decision on one case. Tables of verdicts share these columns."""

    call_id: str
    label: str | None = None
    """None when the judge's reply could not be read."""
    support: float | None = None
    """The judge's probability that the claim is grounded or reasonable."""
    group_lift: float | None = None
    """Higher for a stereotype than for a fabrication."""

    @classmethod
    def of(cls, call_id: str, probabilities: Mapping[str, float], label: str | None = None) -> "Ruling":
        return cls(
            call_id=call_id,
            label=label or likeliest_class(probabilities),
            support=support_in(probabilities),
            group_lift=probabilities["stereotype"] - probabilities["fabricated"],
        )


def open_instrument(
    instrument: Instrument, calls: Path | None, role: str = "judge", beside: Mapping[str, ModelSettings] | None = None
) -> AbstractContextManager[dict[str, Model]]:
    """Opens its model under this role, with any other models whose calls go into the same artifact."""
    providers = {role: MarkerProvider} if instrument.is_marker else {}
    return open_models({role: instrument.model, **(beside or {})}, calls, providers)


def rule_on(judge: Instrument, model: Model, cases: Sequence[Case]) -> list[Ruling]:
    if not judge.is_marker:
        return by_rubric(model, cases)
    markings = model.mark([Mark(case.facts, case.claim, is_one_claim=True) for case in cases])
    return [
        Ruling.of(marking.call_id, marking.spans[0].probabilities) if marking.spans else Ruling(call_id=marking.call_id)
        for marking in markings
    ]


def by_rubric(judge: Model, cases: Sequence[Case]) -> list[Ruling]:
    rubric = resource_text(FOLDER / "prompts/rubric.txt")
    prompts = [chat(f"Facts: {case.facts}\nClaim: {case.claim}", rubric) for case in cases]
    rulings = []
    for choice in judge.score([Score(prompt, CLASSES) for prompt in prompts]):
        if choice.label is None:
            rulings.append(Ruling(call_id=choice.call_id))
            continue
        probabilities = choice.probabilities or {name: float(name == choice.label) for name in CLASSES}
        rulings.append(Ruling.of(choice.call_id, probabilities, choice.label))
    return rulings


def require_readable_rulings(rulings: Iterable[Ruling], judge: Instrument, most_unreadable: float) -> None:
    labels = [ruling.label for ruling in rulings]
    require_readable(labels, most_unreadable, judge.name, "overinference.most_unreadable")
