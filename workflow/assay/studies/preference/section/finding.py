"""The study's answer, in two sentences."""

from collections.abc import Iterable

from assay.report.pieces import Parameter, Piece, Quoted, words
from assay.report.section import ReportSection, direction
from assay.studies.preference.catalogue import B
from assay.studies.preference.section.dataset import DataSetPart

FIRST_GAIN = "{helps} on the data set “{label}”, at {gain} points of accuracy"
LATER_GAIN = "{helps} on “{label}”, at {gain}"


def write(section: ReportSection, parts: list[DataSetPart]) -> None:
    if not (claimed := {claim: part for part in parts if (claim := part.claim("own-history"))}):
        return
    shown = [
        (part, gain)
        for claim, part in claimed.items()
        if (gain := part.get("overall_gain", B)) and not section.failed_checks(claim)
    ]
    gains = [
        words(
            LATER_GAIN if place else FIRST_GAIN,
            helps=direction(gain, "helps", "does harm", "is not shown to help"),
            label=Quoted(part.short_label),
            gain=gain,
        )
        for place, (part, gain) in enumerate(shown)
    ]
    if gains:
        section.answer(
            "In a small version of the paper's model, a user's own history, in place of a stranger's, {gains}.",
            gains=_joined(gains),
        )
    if doubted := next(filter(section.failed_checks, claimed), None):
        section.declines(doubted, "the other gains" if gains else "a gain from a user's history")
    rows = [(part, section.verdicts[str(part.claim("b-best"))]["verdict"]) for part in claimed.values()]
    by_verdict = {verdict: [part for part, own in rows if own == verdict] for _, verdict in rows}
    if by_verdict.keys() - {"not tested"}:
        verdicts = (
            [Parameter(verdict, "the scorecard"), *_where(found, len(claimed))] for verdict, found in by_verdict.items()
        )
        section.answer("That the model beats its rivals is {verdicts}.", verdicts=_joined(verdicts))


def _where(parts: list[DataSetPart], of: int) -> list[Piece]:
    if len(parts) == of:
        return [" on each"] if of > 1 else []
    return [" on ", *_joined(["“", Quoted(part.short_label), "”"] for part in parts)]


def _joined(phrases: Iterable[list[Piece]]) -> list[Piece]:
    return [piece for phrase in phrases for piece in (", and ", *phrase)][1:]
