"""The register of a study's claims: each rule that it has had, and which data had been seen when that rule was set."""

import re
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from assay.analysis.claims import AFTER_THE_DATA, BEFOREHAND, NOT_RECORDED, Check, Claim
from assay.analysis.hazards import LossPolicy
from assay.analysis.judges import AGAINST_PEOPLE
from assay.pipeline.files import digest


@dataclass(frozen=True)
class Register:
    sample: str = ""
    """The present run's."""
    samples: dict[str, list[str]] = field(default_factory=dict)
    """For each sample that has run, a mark for each of its items or seeds. Two that share no mark are independent."""
    rules: dict[str, list[str]] = field(default_factory=dict)
    """For each rule's fingerprint, the samples that had results when it was set."""
    unrecorded: list[str] = field(default_factory=list)
    """The rules that the study had when its register began, if it had results by then."""
    models: list[str] = field(default_factory=list)
    """The names that fingerprints leave out, since the same rule for one more model is no new rule."""
    subjects: dict[str, list[str]] = field(default_factory=dict)
    """For each rule, the models that it was first about. To keep only some of them is to make a new rule."""
    definitions: dict[str, str] = field(default_factory=dict)
    """A hash of how each measure is defined today, where that is known, and under "" the level of the intervals."""

    def entered(
        self, claims: Sequence[Claim], policy: LossPolicy, marks: Collection[str], has_results: bool
    ) -> "Register":
        """With these claims, for a run on the sample that has these marks."""
        if not has_results and self.samples:
            return Register(models=self.models, definitions=self.definitions).entered(claims, policy, marks, False)
        subjects = {self._general_rule(claim, policy): self._models_of(claim.ids) for claim in claims} | self.subjects
        sample, fingerprints = digest(sorted(marks))[:12], [self.fingerprint(claim, policy) for claim in claims]
        if not has_results:
            rules: dict[str, list[str]] = {rule: [] for rule in fingerprints}
            return replace(self, sample=sample, samples={sample: sorted(marks)}, rules=rules, subjects=subjects)
        # Results from before there was a register are taken to be of this sample.
        seen = sorted(self.samples) or [sample]
        return replace(
            self,
            sample=sample,
            samples=self.samples | {sample: sorted(marks)},
            rules=dict.fromkeys(fingerprints, seen) | self.rules,
            subjects=subjects,
            unrecorded=self.unrecorded if self.samples else fingerprints,
        )

    def timing(self, claim: Claim, policy: LossPolicy) -> str:
        if (seen := self.rules.get(rule := self.fingerprint(claim, policy))) is None:
            return AFTER_THE_DATA if self.samples else NOT_RECORDED
        marks = set(self.samples[self.sample])
        if all(marks.isdisjoint(self.samples[earlier]) for earlier in seen):
            return BEFOREHAND
        return NOT_RECORDED if rule in self.unrecorded else AFTER_THE_DATA

    def joined(self, other: "Register") -> "Register":
        """All that either knows. Where both have a rule, this one's entry holds. Definitions are the other's."""
        return Register(
            sample=self.sample or other.sample,
            samples=other.samples | self.samples,
            rules=other.rules | self.rules,
            unrecorded=sorted({*self.unrecorded, *other.unrecorded}),
            models=sorted({*self.models, *other.models}),
            subjects=other.subjects | self.subjects,
            definitions=other.definitions,
        )

    def about(self, claims: Sequence[Claim], policy: LossPolicy) -> "Register":
        """As much as bears on these claims, which is what a chapter carries."""
        fingerprints = sorted(self.fingerprint(claim, policy) for claim in claims)
        rules = {rule: self.rules[rule] for rule in fingerprints}
        samples = sorted({self.sample}.union(*rules.values()))
        subjects = {rule: self.subjects[rule] for rule in sorted(self._general_rule(claim, policy) for claim in claims)}
        return Register(
            sample=self.sample,
            samples={sample: self.samples[sample] for sample in samples},
            rules=rules,
            unrecorded=[rule for rule in rules if rule in self.unrecorded],
            models=self._models_of([name for claim in claims for name in claim.every_id]),
            subjects=subjects,
            definitions=self.definitions,
        )

    def fingerprint(self, claim: Claim, policy: LossPolicy) -> str:
        """Of all that decides the claim, and of none of its words."""
        rule, models = self._general_rule(claim, policy), self._models_of(claim.ids)
        is_narrowed = set(models) < set(self.subjects.get(rule, ()))
        return digest([rule, models])[:16] if is_narrowed else rule

    def _models_of(self, ids: Sequence[str]) -> list[str]:
        return sorted(model for model in self.models if any(f".{model}." in f".{name}." for name in ids))

    def _general_rule(self, claim: Claim, policy: LossPolicy) -> str:
        claim = replace(claim, checks=[check for check in claim.checks if check.name != AGAINST_PEOPLE])
        measures = sorted({"", *(name.partition(".")[0] for name in claim.every_id)})
        definitions = [self.definitions.get(measure) for measure in measures]
        alternatives = [[self._general(other.ids), self._of_checks(other.checks)] for other in claim.alternatives]
        alternatives += [
            [["for support"], self._general(other.ids)] for other in claim.alternatives if other.for_support
        ]
        bounds = [float(number) for number in (claim.above, claim.below, claim.share, claim.negligible)]
        rule = [self._general(claim.ids), bounds, claim.by_test, claim.smaller_budget]
        return digest([rule, definitions, self._of_checks(claim.checks), sorted(alternatives), asdict(policy)])[:16]

    def _of_checks(self, checks: Sequence[Check]) -> list[Any]:
        return sorted({(*self._general(check.ids), f"{check.above:g} to {check.below:g}") for check in checks})

    def _general(self, ids: Sequence[str]) -> list[str]:
        names = "|".join(map(re.escape, sorted(self.models, key=len, reverse=True))) or "(?!)"
        return sorted({re.sub(rf"(?<![^.])({names})(?![^.])", "*", name) for name in ids})
