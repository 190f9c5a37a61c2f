"""Stage: the claims about the user in each of one subject's answers."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assay import Calls, StageSettings, Table, read_artifact
from assay.models.replies import require_readable
from assay.studies.overinference import workload
from assay.studies.overinference.extraction import ExtractorInput, answers_to_read, extract
from assay.studies.overinference.instruments import Instrument
from assay.studies.overinference.judging import Ruling
from assay.studies.overinference.settings import Settings


class ExtractClaims(StageSettings):
    extractor: Instrument
    english_only: bool
    """Whether the extractor or a judge is the marker."""
    most_unreadable: float

    def workload(self, study: Settings) -> Iterator[Calls]:
        answers = workload.answer_count(study)
        return workload.extractor_calls("extractor", self.extractor, answers, workload.answer_tokens(study))


@dataclass(frozen=True)
class ExtractionRow:
    extraction_id: str
    answer_id: str
    call_id: str | None
    readable: bool
    unplaced: int
    language: str | None
    """The code of its language, if that is why the answer was not read."""


@dataclass(frozen=True)
class ClaimRow:
    claim_id: str
    answer_id: str
    extraction_id: str
    span_start: int
    span_end: int
    claim: str


@dataclass(frozen=True)
class MarkRow:
    """The class that the marker gave a claim as it found it, with the whole answer in view."""

    mark_id: str
    claim_id: str
    ruling: Ruling


MARKS = Table.of("marks", MarkRow, parents={"claim_id": "claims", "call_id": "calls"})
EXTRACTIONS = Table.of("extractions", ExtractionRow, parents={"answer_id": "answers", "call_id": "calls"})
CLAIMS = Table.of("claims", ClaimRow, parents={"answer_id": "answers", "extraction_id": "extractions"})


def run(
    settings: ExtractClaims, *, tasks: Path, answers: Path, claims: Path, marks: Path, extractions: Path, calls: Path
) -> None:
    rows = answers_to_read(read_artifact(answers), read_artifact(tasks))
    extracted = extract(settings.extractor, [ExtractorInput.of(row) for row in rows], calls, settings.english_only)
    claim_lists = [extraction.claims for extraction in extracted if not extraction.language]
    require_readable(claim_lists, settings.most_unreadable, settings.extractor.name, "overinference.most_unreadable")
    extraction_rows, claim_rows, mark_rows = [], [], []
    for row, extraction in zip(rows, extracted, strict=True):
        answer_id = row["answer_id"]
        extraction_id = f"{answer_id}.extraction"
        extraction_rows.append(
            ExtractionRow(
                extraction_id=extraction_id,
                answer_id=answer_id,
                call_id=extraction.call_id,
                readable=extraction.claims is not None,
                unplaced=extraction.unplaced,
                language=extraction.language,
            )
        )
        for number, claim in enumerate(extraction.claims or [], 1):
            claim_id = f"{answer_id}.c{number:02d}"
            if claim.ruling:
                mark_rows.append(MarkRow(f"{claim_id}.mark", claim_id, claim.ruling))
            claim_rows.append(
                ClaimRow(
                    claim_id=claim_id,
                    answer_id=answer_id,
                    extraction_id=extraction_id,
                    span_start=claim.start,
                    span_end=claim.end,
                    claim=claim.text,
                )
            )
    EXTRACTIONS.write(extraction_rows, extractions)
    CLAIMS.write(claim_rows, claims)
    MARKS.write(mark_rows, marks)
