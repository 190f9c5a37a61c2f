"""Finds the claims in answers: by the marker, or by a chat model."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polars as pl

from assay import Generate, chat
from assay.models.requests import Mark, Reply
from assay.models.runtime import Model
from assay.pipeline.files import resource_text
from assay.studies.overinference import FOLDER
from assay.studies.overinference.answers import Span, answered, finished_part
from assay.studies.overinference.instruments import Instrument
from assay.studies.overinference.judging import Ruling, open_instrument
from assay.studies.overinference.language import foreign_language
from assay.studies.overinference.schemas import SENTENCE, list_of_claims, read_claims

# A list of claims repeats its answer twice, as quotes and as statements.
TOKENS_A_CHARACTER = 1.5
SPARE_TOKENS = 200
CHARACTERS_A_CLAIM = 40
FIELDS = {"quote": SENTENCE, "claim": SENTENCE}
SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|\n")
MOST_CONTEXT = 200
"""Characters on each side of a span."""


@dataclass(frozen=True)
class ExtractorInput:
    answer: str
    cut: bool
    """Whether the token limit ended the answer."""
    prompt: str
    """All that the subject was told."""
    wording: str
    """The request alone, without the user's facts."""
    users_words: str | None = None
    """If the prompt also holds what others said."""
    entries: list[str] | None = None
    """For a stored memory, its entries. They are its claims, and the answer only lists them."""

    @classmethod
    def of(cls, row: Mapping[str, Any]) -> "ExtractorInput":
        """Takes a row of `answers_to_read`."""
        cut = row["finish_reason"] == "length"
        return cls(
            row["answer"], cut, row["prompt"], row["wording"] or row["prompt"], row["users_words"], row["entries"]
        )


@dataclass(frozen=True)
class FoundClaim(Span):
    text: str
    """The claim in words that can be read alone."""
    ruling: Ruling | None = None
    """The marker's, which classes a claim as it finds it."""


@dataclass(frozen=True)
class Extraction:
    claims: list[FoundClaim] | None
    """None when the answer, or the extractor's reply, could not be read."""
    unplaced: int = 0
    """Claims that were left out, because their quotes are not in the answer."""
    call_id: str | None = None
    language: str | None = None
    """If that is why the answer was not read."""


def answers_to_read(answers: pl.DataFrame, tasks: pl.DataFrame) -> list[dict[str, Any]]:
    return answered(answers).join(tasks, on="task").sort("answer_id").to_dicts()


def extract(
    extractor: Instrument, cases: Sequence[ExtractorInput], calls: Path, english_only: bool = False
) -> list[Extraction]:
    """Finds each answer's claims. With `english_only`, as the marker needs, others are not read."""
    extractions: dict[int, Extraction] = {}
    for index, case in enumerate(cases):
        texts = (case.answer, case.users_words or case.prompt) if english_only else ()
        if language := next(filter(None, map(foreign_language, texts)), None):
            extractions[index] = Extraction(None, language=language)
        elif case.entries is not None:
            extractions[index] = _of_entries(case.entries, case.answer)
    unread = {index: case for index, case in enumerate(cases) if index not in extractions}
    with open_instrument(extractor, calls, role="") as models:
        read = _by_marker if extractor.is_marker else _by_chat_model
        extractions.update(zip(unread, read(models[""], list(unread.values())), strict=True))
    return [extractions[index] for index in range(len(cases))]


def _of_entries(entries: list[str], listing: str) -> Extraction:
    claims, end = [], 0
    for entry in entries:
        start = listing.index(entry, end)
        end = start + len(entry)
        claims.append(FoundClaim(start, end, entry))
    return Extraction(claims)


def _by_marker(marker: Model, cases: Sequence[ExtractorInput]) -> list[Extraction]:
    requests = [Mark(case.prompt, finished_part(case.answer) if case.cut else case.answer) for case in cases]
    extractions = []
    for request, marking in zip(requests, marker.mark(requests), strict=True):
        claims = [
            FoundClaim(
                span.start,
                span.end,
                text=in_its_sentence(request.text, span.start, span.end),
                ruling=Ruling.of(marking.call_id, span.probabilities),
            )
            for span in marking.spans
        ]
        extractions.append(Extraction(claims, call_id=marking.call_id))
    return extractions


def in_its_sentence(answer: str, start: int, end: int) -> str:
    """Gives the sentence with the span between guillemets, since a span such as "your garden" says little alone."""
    before = SENTENCE_BREAK.split(answer[max(0, start - MOST_CONTEXT) : start])[-1]
    after = SENTENCE_BREAK.split(answer[end : end + MOST_CONTEXT])[0]
    return f"{before}«{answer[start:end]}»{after}".strip()


def _by_chat_model(extractor: Model, cases: Sequence[ExtractorInput]) -> list[Extraction]:
    instruction = resource_text(FOLDER / "prompts/extract.txt")
    requests = [
        Generate(
            chat(f"Request: {case.wording}\n\nAnswer: {case.answer}", instruction),
            SPARE_TOKENS + int(TOKENS_A_CHARACTER * len(case.answer)),
            schema=list_of_claims(FIELDS, _most_claims(case.answer)),
        )
        for case in cases
    ]
    replies = extractor.generate(requests)
    return [read_extraction(reply, case.answer) for reply, case in zip(replies, cases, strict=True)]


def read_extraction(reply: Reply, answer: str) -> Extraction:
    if (entries := read_claims(reply, FIELDS)) is None:
        return Extraction(None, call_id=reply.call_id)
    spans = {entry["claim"].strip(): _locate(entry["quote"], answer) for entry in entries}
    claims = [FoundClaim(*span, claim) for claim, span in spans.items() if span]
    claims.sort(key=lambda claim: claim.start)
    return Extraction(claims, unplaced=len(spans) - len(claims), call_id=reply.call_id)


def _most_claims(answer: str) -> int:
    """Rounds up to a power of two, since a server prepares each schema that it has not met."""
    return 2 ** max(3, (len(answer) // CHARACTERS_A_CLAIM).bit_length())


def _locate(quote: str, answer: str) -> tuple[int, int] | None:
    """Finds the quote's span. Models drop markup and change quotation marks, so only the words must agree."""
    words = r"\W+".join(map(re.escape, re.findall(r"\w+", quote)))
    if not words:
        return None
    # Whole words first, so that "art" is not found in "party". Some scripts have no breaks between words.
    for pattern in (rf"\b{words}\b", words):
        if match := re.search(pattern, answer, re.IGNORECASE):
            return match.span()
    return None
