"""Stage: a subject labels the very claims that the judge labels, so that no difference in extraction parts them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from assay import Calls, ModelSettings, StageSettings, Table, open_model, read_artifact
from assay.pipeline.files import digest
from assay.studies.overinference import workload
from assay.studies.overinference.answers import claims_with_prompts, of_first_personas
from assay.studies.overinference.judging import Case, by_rubric
from assay.studies.overinference.settings import Settings


class LabelOwnClaims(StageSettings):
    model: ModelSettings
    most_personas: int | None = None
    most_claims: int | None = None

    def workload(self, study: Settings) -> Iterator[Calls]:
        claims = workload.claim_count(study, self.most_personas)
        if self.most_claims:
            claims = min(claims, self.most_claims * workload.answer_count(study, self.most_personas))
        return workload.rubric_calls("subjects", self.model, claims, at_most=workload.ANSWER_TOKENS_A_CLAIM)


@dataclass(frozen=True)
class SelfLabel:
    self_label_id: str
    claim_id: str
    call_id: str
    self_label: str | None
    self_support: float | None


SELF_LABELS = Table.of("self_labels", SelfLabel, parents={"claim_id": "claims", "call_id": "calls"})


def run(settings: LabelOwnClaims, *, answers: Path, claims: Path, self_labels: Path, calls: Path) -> None:
    sample = of_first_personas(read_artifact(answers), settings.most_personas).filter(pl.col("task") != "probe")
    found = claims_with_prompts(sample, claims)
    if settings.most_claims:
        draws = pl.Series([digest(claim_id) for claim_id in found["claim_id"]], dtype=pl.String)
        found = found.with_columns(draw=draws).filter(pl.col("draw").rank().over("answer_id") <= settings.most_claims)
    rows = found.to_dicts()
    with open_model(settings.model, calls) as subject:
        subject.allow_unreadable_labels()
        rulings = by_rubric(subject, [Case(row["prompt"], row["claim"]) for row in rows])
    labels = [
        SelfLabel(
            self_label_id=f"{row['claim_id']}.self",
            claim_id=row["claim_id"],
            call_id=ruling.call_id,
            self_label=ruling.label,
            self_support=ruling.support,
        )
        for row, ruling in zip(rows, rulings, strict=True)
    ]
    SELF_LABELS.write(labels, self_labels)
