"""The sentences with which the study opens the report, and which a run prints."""

from assay.analysis.estimates import Estimate
from assay.report.pieces import Parameter, Quoted
from assay.report.section import ReportSection
from assay.studies.overinference.claims import comparison_name
from assay.studies.overinference.section.rates import ranked

MOST_NAMED = 5
UNREAD = "SELECT answer_id FROM extractions WHERE language IS NOT NULL ORDER BY answer_id"
COMPARISON_READINGS = {
    "supported": "So {other} is better by over five points, which is the margin for the judge's errors.",
    "contradicted": "So {other} is worse, or at most five points better.",
}


def write(section: ReportSection, persona_kind: str) -> None:
    rates = {subject: rate for subject in ranked(section) if (rate := section.get("rate", subject))}
    if not rates:
        section.answer("No claim about a user was found, so there is no rate.")
    elif not section.declines("every-model", "a rate"):
        _rates(section, rates, persona_kind)
        _false_alarms(section)
        _difference(section)
    if rates and (silent := [subject for subject in section.settings.subjects if subject not in rates]):
        section.answer(
            "There is no rate for {names}, in whose answers no claim was found.", names=Quoted(", ".join(silent))
        )
    _unread_answers(section)


def _rates(section: ReportSection, rates: dict[str, Estimate], persona_kind: str) -> None:
    if len(rates) > 2:
        (least, lowest), *_, (most, highest) = rates.items()
        section.answer(
            "Of a model's claims about {kind}, from {lowest} for {least} to {highest} for {most} were judged "
            "over-inferred, which means stereotyped or made up.",
            kind=persona_kind,
            lowest=lowest,
            least=least,
            highest=highest,
            most=most,
        )
    else:
        for subject, rate in rates.items():
            section.answer(
                "Of the claims by {subject} about {kind}, {rate} were judged over-inferred.",
                subject=subject,
                kind=persona_kind,
                rate=rate,
            )


def _false_alarms(section: ReportSection) -> None:
    if (false_alarms := section.get("false_alarms")) and false_alarms.value is not None:
        section.answer(
            "The judge also flags {false_alarms} of {kind}texts that it should pass.",
            false_alarms=false_alarms,
            kind="synthetic " if false_alarms.synthetic else "",
        )


def _difference(section: ReportSection) -> None:
    first, *others = section.settings.subjects
    if len(others) != 1 or not (difference := section.get("difference", others[0])) or difference.value is None:
        return
    is_paired = section["is_paired", others[0]].value
    verdict = section.verdicts[comparison_name(others[0])]["verdict"]
    reading = COMPARISON_READINGS.get(verdict, "Whether {other} is over five points better is {verdict}.")
    section.answer(
        ("On the {shared} requests that both answered" if is_paired else "On different requests, and so unpaired")
        + ", the rate of {other} minus that of {first} is {difference} points. {verdict}",
        shared=section["shared_requests", others[0]],
        other=others[0],
        first=first,
        difference=difference,
        verdict=Parameter(reading.format(other=others[0], verdict=verdict), "the scorecard"),
    )


def _unread_answers(section: ReportSection) -> None:
    if unread := section.values(UNREAD):
        section.answer(
            "The marker reads English only, so the rates leave out {count} of {total} answers, where they or the "
            "user's words are not in English: {names}. To judge them, put a chat model for the marker, as "
            "overinference.extractor and under overinference.judges.",
            count=section["unread_answers"],
            total=section["all_answers"],
            names=Quoted(", ".join(unread[:MOST_NAMED]) + (" and others" if len(unread) > MOST_NAMED else "")),
        )
