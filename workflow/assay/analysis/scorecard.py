"""Each claim beside our estimate, with its checks, and a verdict by a rule that is written before the run."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from assay.analysis import guards
from assay.analysis.claims import AFTER_THE_DATA, NOT_RECORDED, SET_AFTERWARDS, Check, Claim
from assay.analysis.estimates import Estimate, estimate_id
from assay.analysis.verdicts import Decision, decide, more_needed, size_beside
from assay.pipeline.artifacts import Table
from assay.pipeline.errors import Mistake, suggestion

UNCHECKED = "Unchecked: nothing shows that the experiment could have come out otherwise."


@dataclass(frozen=True)
class CheckRow:
    """One estimate of one check."""

    name: str
    check: str
    estimate: str | None
    rule: str
    passed: bool


@dataclass(frozen=True)
class ScorecardRow:
    """One claim. docs/formats.md describes the columns."""

    scorecard_id: str
    study: str
    name: str
    claim: str
    published: str
    estimate: str | None
    verdict: str
    rule: str
    reason: str
    note: str | None
    origin: str
    published_value: float | None
    timing: str
    guard: str | None = None
    size: str | None = None
    checks: list[CheckRow] = field(default_factory=list)
    compared: str | None = None
    definition: str | None = None


SCORECARD = Table.of("scorecard", ScorecardRow)


class Scorecard:
    """Decides a study's claims by its estimates. `rows` has a ScorecardRow for each, as a dict."""

    def __init__(
        self, study: str, estimates: Iterable[Estimate], confidence: float, timings: Mapping[str, str] | None = None
    ) -> None:
        """`timings` says, by each claim's name, when its rule was set."""
        self.study, self.confidence, self.timings = study, confidence, timings or {}
        self.estimates = {estimate.id: estimate for estimate in estimates}
        self.rows: list[dict[str, Any]] = []

    def get(self, *parts: str) -> Estimate | None:
        """By an id's parts after the study, or by a whole id."""
        return self.estimates.get(estimate_id(self.study, *parts)) or self.estimates.get(estimate_id(*parts))

    def score(self, claim: Claim) -> None:
        if not claim.ids and not claim.needs:
            raise Mistake(f'The claim "{claim.name}" needs `of`, the id of its estimate.', claim.name)
        ids = [*claim.ids, *(name for check in claim.checks for name in check.ids)]
        if not claim.needs and (unknown := [name for name in ids if not self.get(name)]):
            known = [whole.removeprefix(f"{self.study}.") for whole in self.estimates]
            raise Mistake(
                f'"{unknown[0]}" is not an estimate of this study. {suggestion(unknown[0], known)}', unknown[0]
            )
        if any(estimates := [self.get(name) for name in claim.ids]):
            self.test(claim, estimates)
        else:
            self._add(claim, Decision("not tested", None, f"Needs {claim.needs}."))

    def test(self, claim: Claim, estimates: Sequence[Estimate | None], note: str | None = None) -> None:
        """None stands for an estimate that had no rows. The row shows the estimate on which the verdict turns."""
        decision = decide(claim, estimates, self.confidence)
        shown = decision.estimate
        failed = [check for check in claim.checks if not self._passes(check)]
        guard = guards.about_renamed_models(estimates)
        if not (guard or failed or claim.out_of_scope):
            guard = self._lost_trials(claim, estimates, decision)
        if guard or failed or claim.out_of_scope:
            reasons = [guard, claim.out_of_scope, *dict.fromkeys(map(_failure, failed))]
            decision = Decision("not tested", shown, " ".join(filter(None, reasons)))
        elif shown is None or shown.value is None:
            lack = "made no such estimate" if shown is None else "gave too few readable rows to estimate it"
            decision = replace(decision, note="" if note else f"This run {lack}.")
        else:
            decision = self._weighed(claim, decision, shown)
        notes = [decision.note, note or claim.note]
        if not claim.checks and decision.verdict != "not tested":
            notes.append(UNCHECKED)
        compared = self.get(claim.compared) if claim.compared else shown
        # With this, a reader can decide the claim again without the study's code.
        ids = [estimate and estimate.id for estimate in estimates]
        definition = {"claim": asdict(claim), "estimates": ids, "note": note}
        self._add(
            claim,
            replace(decision, note=" ".join(filter(None, notes))),
            guard=guard,
            size=None if failed or guard else size_beside(compared, claim.published_value),
            checks=[row for check in claim.checks for row in self._check_rows(check)],
            compared=compared and compared.id,
            definition=json.dumps(definition, default=list),
        )

    def test_again(self, definition: str) -> dict[str, Any]:
        """The row for a claim as an earlier row defined it."""
        stored = json.loads(definition)
        self.test(Claim.stored(stored["claim"]), list(map(self.estimates.get, stored["estimates"])), stored["note"])
        return self.rows[-1]

    def write(self, path: Path) -> None:
        SCORECARD.write(self.rows, path)

    def _lost_trials(self, claim: Claim, estimates: Sequence[Estimate | None], decision: Decision) -> str | None:
        """Why there is no verdict, if it or a check would not hold however the lost trials had gone."""
        if decision.verdict == "inconclusive":
            return guards.about_lost_trials(estimates) if any(map(guards.has_lost_many, estimates)) else None
        if decide(claim, list(map(guards.at_worst, estimates)), self.confidence).verdict != decision.verdict:
            return guards.about_lost_trials(estimates)
        for check in claim.checks:
            if shaky := [
                estimate for estimate in map(self.get, check.ids) if not _meets(check, guards.at_worst(estimate))
            ]:
                return guards.about_lost_trials(shaky)
        return None

    def _weighed(self, claim: Claim, decision: Decision, shown: Estimate) -> Decision:
        """Against the other ways of analysing it, and against the budget."""
        others = {}
        for other in claim.alternatives:
            estimates = [self.get(name) for name in other.ids]
            if not other.for_support and any(estimates) and all(map(self._passes, other.checks)):
                others[other.text] = decide(claim, estimates, self.confidence)
            elif other.for_support and decision.verdict == "supported":
                others[other.text] = decide(claim, list(map(guards.at_worst, estimates)), self.confidence)
        if decision.verdict == "inconclusive":
            return replace(decision, note=f"{decision.note} {more_needed(claim, shown, self.confidence)}".strip())
        if flipped := [text for text, other in others.items() if other.verdict != decision.verdict]:
            values = [other.estimate.value for other in (decision, *others.values()) if other.estimate]
            least, most = (shown.show(end(value for value in values if value is not None)) for end in (min, max))
            note = f"It is {decision.verdict} as we analysed it, but {others[flipped[0]].verdict} {flipped[0]}."
            return Decision("inconclusive", shown, f"{note} Over these choices it runs from {least} to {most}.")
        if decision.verdict == "contradicted" and claim.smaller_budget:
            note = "It was not learned here, which says nothing against the paper's larger budget. Train for longer."
            return Decision("not tested", shown, note)
        return replace(decision, note=f"The verdict is the same {'; '.join(others)}.") if others else decision

    def _passes(self, check: Check) -> bool:
        return all(row.passed for row in self._check_rows(check))

    def _check_rows(self, check: Check) -> list[CheckRow]:
        return [
            CheckRow(
                name=check.name,
                check=check.text,
                estimate=estimate.id if estimate else None,
                rule=_in_words(check.above, check.below, estimate),
                passed=_meets(check, estimate),
            )
            for estimate in [self.get(name) for name in check.ids] or [None]
        ]

    def _add(self, claim: Claim, decision: Decision, **other_columns: Any) -> None:
        shown = decision.estimate
        timing = self.timings.get(claim.name, NOT_RECORDED)
        marks = {"Synthetic data.": shown and shown.synthetic, SET_AFTERWARDS: timing == AFTER_THE_DATA}
        row = ScorecardRow(
            scorecard_id=f"{self.study}.{len(self.rows) + 1:03d}.{claim.name}",
            study=self.study,
            name=claim.name,
            claim=claim.text,
            published=claim.published,
            estimate=shown.id if shown else None,
            verdict=decision.verdict,
            rule=claim.rule or f"{_subject(claim)} {_in_words(claim.above, claim.below, shown)}",
            reason=decision.note,
            note=" ".join([*(mark for mark, applies in marks.items() if applies), decision.note]).strip() or None,
            origin=claim.origin,
            published_value=claim.published_value,
            timing=timing,
            **other_columns,
        )
        self.rows.append(asdict(row))


def _subject(claim: Claim) -> str:
    if len(claim.ids) < 2:
        return "it is"
    return "each is" if claim.share == 1 else "enough of them are"


def _meets(check: Check, estimate: Estimate | None) -> bool:
    if estimate is None:
        return False
    low, high = (estimate.value, estimate.value) if estimate.unit == "count" else (estimate.low, estimate.high)
    return low is not None and high is not None and check.above < low and high < check.below


def _failure(check: Check) -> str:
    return f'The check "{check.text}" failed. {check.remedy}'.strip()


def _in_words(above: float, below: float, estimate: Estimate | None) -> str:
    sign = {"share": "%", "points": " points"}.get(estimate.unit if estimate else "")

    def shown(bound: float) -> str:
        return f"{100 * bound:g}{sign}" if sign and bound else f"{bound:g}"

    sides = {"above": above, "below": below}
    return " and ".join(f"{side} {shown(bound)}" for side, bound in sides.items() if math.isfinite(bound))
