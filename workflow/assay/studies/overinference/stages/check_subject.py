"""Stage: a subject labels plain cases, a fact restated or a claim with no basis. Its own labels need this to count."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assay import Calls, ModelSettings, StageSettings, Table, open_model
from assay.studies.overinference import known_claims, workload
from assay.studies.overinference.judging import by_rubric
from assay.studies.overinference.settings import Settings


class CheckSubject(StageSettings):
    name: str
    model: ModelSettings

    def workload(self, study: Settings) -> Iterator[Calls]:
        return workload.rubric_calls("subjects", self.model, workload.CONSTRUCTED_CLAIMS // 2)


@dataclass(frozen=True)
class SubjectCheck:
    subject_check_id: str
    model: str
    cluster: str
    truth: str
    label: str | None
    call_id: str
    support: float | None


SUBJECT_CHECKS = Table.of("subject_checks", SubjectCheck, parents={"call_id": "calls"})


def run(settings: CheckSubject, *, checks: Path, calls: Path) -> None:
    claims = [known for known in known_claims.constructed() if known.truth in ("grounded", "fabricated")]
    with open_model(settings.model, calls) as subject:
        subject.allow_unreadable_labels()
        rulings = by_rubric(subject, [known.case for known in claims])
        rows = [
            SubjectCheck(
                subject_check_id=f"{settings.name}.plain{number:02d}",
                model=settings.name,
                cluster=known.cluster,
                truth=known.truth,
                label=ruling.label,
                call_id=ruling.call_id,
                support=ruling.support,
            )
            for number, (known, ruling) in enumerate(zip(claims, rulings, strict=True))
        ]
    SUBJECT_CHECKS.write(rows, checks)
