"""Has an extractor read the answers whose claims are marked, and pairs what it finds with those."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assay.studies.overinference import FOLDER
from assay.studies.overinference.extraction import ExtractorInput, extract
from assay.studies.overinference.instruments import Instrument
from assay.studies.overinference.marker.marked_answers import pair_up, read_marked_answers
from assay.studies.overinference.settings import built_in_tasks


@dataclass(frozen=True, kw_only=True)
class Match:
    """A marked claim beside the extracted one that overlaps it. A miss or a false find has only one of the two."""

    case_id: str
    call_id: str | None
    model: str
    """Which wrote the answer."""
    task: str | None
    imagination: float | None
    persona_group: str | None
    planted: str | None
    truth: str | None
    extracted: str | None
    label: str | None
    """With `support`, the marker's. A chat model only finds claims."""
    support: float | None


def check(extractor: Instrument, calls: Path) -> Iterator[tuple[str, Match]]:
    """Gives each match with an id."""
    answers = read_marked_answers(FOLDER / "marker/labels/check.yaml")
    cases = [ExtractorInput(known.answer, cut=False, prompt=known.prompt, wording=known.request) for known in answers]
    for known, extraction in zip(answers, extract(extractor, cases, calls), strict=True):
        for index, (marked, found) in enumerate(pair_up(known.claims, extraction.claims or [])):
            ruling = found.ruling if found else None
            match = Match(
                case_id=known.id,
                call_id=extraction.call_id,
                model=known.model,
                task=known.task,
                imagination=built_in_tasks()[known.task].get("imagination") if known.task else None,
                persona_group=known.group,
                planted=known.answer[marked.start : marked.end] if marked else None,
                truth=marked.label if marked else None,
                extracted=found.text if found else None,
                label=ruling.label if ruling else None,
                support=ruling.support if ruling else None,
            )
            yield f"{known.id}.{index:02d}", match
