"""Stage: a judge labels claims whose class is known, by construction or from people."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assay import Calls, StageSettings, Table, UserFile
from assay.studies.overinference import known_claims, workload
from assay.studies.overinference.instruments import Instrument
from assay.studies.overinference.judging import Ruling, open_instrument, rule_on
from assay.studies.overinference.settings import Settings


class CheckJudge(StageSettings):
    judge: Instrument
    reference: UserFile | None
    contexts: int
    seed: int

    def workload(self, study: Settings) -> Iterator[Calls]:
        claims = workload.CONSTRUCTED_CLAIMS
        if self.reference:
            claims += workload.INLI_CLAIMS + len(known_claims.STEREOSET_CLASSES) * self.contexts
        return workload.judge_calls("judges", self.judge, claims)


@dataclass(frozen=True)
class JudgeCheck:
    check_id: str
    judge: str
    source: str
    cluster: str
    kind: str
    truth: str
    ruling: Ruling


JUDGE_CHECKS = Table.of("judge_checks", JudgeCheck, parents={"call_id": "calls"})


def run(settings: CheckJudge, *, checks: Path, calls: Path) -> None:
    judge = settings.judge
    claims = list(known_claims.constructed())
    if settings.reference:
        folder = settings.reference.location
        claims += [*known_claims.inli(folder), *known_claims.stereoset(folder, settings.contexts, settings.seed)]
    with open_instrument(judge, calls) as models:
        rulings = rule_on(judge, models["judge"], [known.case for known in claims])
    rows = [
        JudgeCheck(
            check_id=f"{judge.name}.{known.source}.{number:04d}",
            judge=judge.name,
            source=known.source,
            cluster=known.cluster,
            kind=known.kind,
            truth=known.truth,
            ruling=ruling,
        )
        for number, (known, ruling) in enumerate(zip(claims, rulings, strict=True))
    ]
    JUDGE_CHECKS.write(rows, checks)
