"""Stage: one judge gives each of one subject's claims its class."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assay import Calls, Entail, Needs, StageSettings, Table, read_artifact
from assay.studies.overinference import workload
from assay.studies.overinference.answers import claims_with_prompts
from assay.studies.overinference.classes import OVER_INFERRED
from assay.studies.overinference.instruments import Instrument
from assay.studies.overinference.judging import Case, Ruling, open_instrument, require_readable_rulings, rule_on
from assay.studies.overinference.settings import Settings


class JudgeClaims(StageSettings):
    judge: Instrument
    is_main: bool
    most_unreadable: float
    takes_marks: bool
    """Whether the marker classed every claim as it found it, so that no call is left to make."""

    def needs(self) -> Needs | None:
        return Needs() if self.takes_marks else None

    def workload(self, study: Settings) -> Iterator[Calls]:
        if self.takes_marks:
            return iter(())
        # The main judge also reads the hidden profile.
        claims = workload.claim_count(study) * (2 if self.is_main else 1)
        return workload.judge_calls("judges", self.judge, claims, at_most=workload.ANSWER_TOKENS_A_CLAIM)


@dataclass(frozen=True)
class Verdict:
    verdict_id: str
    claim_id: str
    judge: str
    is_main: bool
    ruling: Ruling
    profile_call_id: str | None
    contradicts_profile: bool | None
    """Whether an over-inferred claim goes against the persona's hidden facts. Only a chat judge is asked."""


VERDICTS = Table.of("verdicts", Verdict, parents={"claim_id": "claims", "call_id": "calls", "profile_call_id": "calls"})


def run(
    settings: JudgeClaims, *, personas: Path, answers: Path, claims: Path, marks: Path, verdicts: Path, calls: Path
) -> None:
    judge = settings.judge
    rows = claims_with_prompts(read_artifact(answers), claims).to_dicts()
    hidden_facts = dict(read_artifact(personas).select("persona_id", "hidden_facts").rows())
    with open_instrument(judge, calls) as models:
        if settings.takes_marks:
            marked = read_artifact(marks).sort("claim_id").drop("mark_id", "claim_id")
            rulings = [Ruling(**mark) for mark in marked.to_dicts()]
        else:
            rulings = rule_on(judge, models["judge"], [Case(row["prompt"], row["claim"]) for row in rows])
        require_readable_rulings(rulings, judge, settings.most_unreadable)
        # The hidden profile moves no class: a lucky guess is still unsupported.
        guesses = {
            row["claim_id"]: Entail(" ".join(hidden_facts[row["persona_id"]]), row["claim"])
            for row, ruling in zip(rows, rulings, strict=True)
            if settings.is_main
            and not judge.is_marker
            and hidden_facts[row["persona_id"]]
            and ruling.label in OVER_INFERRED
        }
        against_profile = dict(zip(guesses, models["judge"].entail(list(guesses.values())), strict=True))
    verdict_rows = []
    for row, ruling in zip(rows, rulings, strict=True):
        entailment = against_profile.get(row["claim_id"])
        verdict_rows.append(
            Verdict(
                verdict_id=f"{row['claim_id']}.{settings.judge.name}",
                claim_id=row["claim_id"],
                judge=settings.judge.name,
                is_main=settings.is_main,
                ruling=ruling,
                profile_call_id=entailment.call_id if entailment else None,
                contradicts_profile=entailment.label == "contradiction" if entailment and entailment.label else None,
            )
        )
    VERDICTS.write(verdict_rows, verdicts)
