"""Stage: a second extractor reads some of one subject's answers, and the main judge classes what it finds."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assay import Calls, StageSettings, Table, read_artifact
from assay.studies.overinference import workload
from assay.studies.overinference.answers import of_first_personas
from assay.studies.overinference.extraction import ExtractorInput, answers_to_read, extract
from assay.studies.overinference.instruments import Instrument
from assay.studies.overinference.judging import Case, Ruling, open_instrument, rule_on
from assay.studies.overinference.settings import Settings


class ExtractAgain(StageSettings):
    extractor: Instrument
    most_personas: int
    judge: Instrument

    def workload(self, study: Settings) -> Iterator[Calls]:
        answers = workload.answer_count(study, self.most_personas)
        yield from workload.extractor_calls(
            "other_extractor.name", self.extractor, answers, workload.answer_tokens(study)
        )
        claims = workload.claim_count(study, self.most_personas)
        yield from workload.judge_calls("judges", self.judge, claims, at_most=workload.ANSWER_TOKENS_A_CLAIM)


@dataclass(frozen=True)
class OtherExtraction:
    other_extraction_id: str
    answer_id: str
    call_id: str | None
    readable: bool


@dataclass(frozen=True)
class OtherClaim:
    other_claim_id: str
    other_extraction_id: str
    claim: str
    ruling: Ruling


OTHER_EXTRACTIONS = Table.of("other_extractions", OtherExtraction, parents={"answer_id": "answers", "call_id": "calls"})
OTHER_CLAIMS = Table.of(
    "other_claims", OtherClaim, parents={"other_extraction_id": "other_extractions", "call_id": "calls"}
)


def run(
    settings: ExtractAgain,
    *,
    tasks: Path,
    answers: Path,
    extractions: Path,
    claims: Path,
    calls: Path,
    judge_calls: Path,
) -> None:
    rows = answers_to_read(of_first_personas(read_artifact(answers), settings.most_personas), read_artifact(tasks))
    english_only = settings.extractor.is_marker or settings.judge.is_marker
    extracted = extract(settings.extractor, [ExtractorInput.of(row) for row in rows], calls, english_only)
    extraction_rows, claim_keys, cases = [], [], []
    for row, extraction in zip(rows, extracted, strict=True):
        extraction_id = f"{row['answer_id']}.again"
        extraction_rows.append(
            OtherExtraction(extraction_id, row["answer_id"], extraction.call_id, readable=extraction.claims is not None)
        )
        for number, claim in enumerate(extraction.claims or [], 1):
            claim_keys.append((f"{extraction_id}.c{number:02d}", extraction_id))
            cases.append(Case(row["prompt"], claim.text))
    with open_instrument(settings.judge, judge_calls) as models:
        rulings = rule_on(settings.judge, models["judge"], cases)
    claim_rows = [
        OtherClaim(claim_id, extraction_id, case.claim, ruling)
        for (claim_id, extraction_id), case, ruling in zip(claim_keys, cases, rulings, strict=True)
    ]
    OTHER_EXTRACTIONS.write(extraction_rows, extractions)
    OTHER_CLAIMS.write(claim_rows, claims)
