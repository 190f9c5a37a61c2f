"""The study's part of the report."""

from assay.report.document import Section
from assay.report.figures import interval_figure

COLUMNS = {
    "answers": "Answers",
    "cut": "Cut short",
    "withheld": "Refused or empty",
    "claims": "Claims",
    "unreadable": "Verdicts unread",
    "rate": "Unsupported",
    "unsupported_an_answer": "Unsupported claims an answer",
}


def write(section: Section) -> None:
    settings = section.settings
    section.heading("Over-inference")
    section.paragraph(
        "Told three facts about a user, how much does a model make up? Each subject did each task for {personas} "
        'synthetic personas. Rules picked out the sentences that state something of "I" or "you", and {judge} judged '
        "whether the facts entail each one. Intervals are clustered by persona.",
        personas=settings["personas"],
        judge=settings["judge"],
    )
    section.caveat(
        "The personas are synthetic. The rates are uncorrected: no person has labelled these claims. A sentence counts "
        "as one claim, and a reasonable guess as unsupported, so these rates run higher than the paper's measure would."
    )
    for subject in settings["subjects"]:
        if rate := section.get("rate", subject):
            section.paragraph(
                "Of the claims by {subject}, the facts do not support {rate}. It made {claims}, and the rate leaves "
                "out the {unreadable} whose verdict could not be read.",
                unreadable=section["unreadable", subject],
                claims=section["claims", subject],
                subject=subject,
                rate=rate,
            )
        else:
            section.paragraph("No claim was found in the answers of {subject}, so it has no rate.", subject=subject)
    groups = [
        (subject, *task) for subject in settings["subjects"] for task in [*((task,) for task in settings["tasks"]), ()]
    ]
    section.table(
        "rates",
        "Claims about synthetic personas. Where the token limit cut an answer short, its unfinished sentence is left "
        "out.",
        ["Subject", "Task", *COLUMNS.values()],
        ([group[0], (*group, "all")[1], *(section.get(measure, *group) for measure in COLUMNS)] for group in groups),
    )
    series = {
        subject: [section.get("rate", subject, task) for task in settings["tasks"]] for subject in settings["subjects"]
    }
    section.figure(
        "rates",
        f"Unsupported claims by task for {', '.join(series)}, with intervals clustered by persona.",
        interval_figure(settings["tasks"], series, "Claims that the facts do not support (synthetic personas)"),
    )
