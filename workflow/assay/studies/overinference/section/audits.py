"""What the subjects say of their own claims, beside what the judge says."""

from assay import interval_figure
from assay.report.section import ReportSection
from assay.studies.overinference.claims import FEWEST_FOR_A_TEST
from assay.studies.overinference.section.rates import ranked

WAYS = {"audit": "Own audit", "self_label": "Own labels for the judge's claims"}
PLOTTED_RATES = {"By the judge": "self_label_judge_rate", "By the model that made them": "self_label_rate"}
LIMITS = {
    "personas": "The audits cover only {most} of the personas, taken from the start of the list.",
    "most_claims": "An audit may list at most {most} claims.",
    "labelled_personas": "The labels cover only {most} of the personas, taken from the start of the list.",
    "labelled_claims": "A subject labels at most {most} claims of each answer, drawn at random.",
}


def write(section: ReportSection, persona_kind: str) -> None:
    subjects = [subject for subject in ranked(section) if subject in section.settings.audit_subjects]
    section.subheading("Does a model know?")
    section.paragraph(
        "A subject is asked twice. It audits its answer, finding and labelling its own claims. And it labels the very "
        "claims that the judge labelled, so that no difference in extraction can part the two."
    )
    for key, sentence in LIMITS.items():
        if getattr(section.settings.audit, key):
            section.paragraph(sentence, most=section.setting("audit", key))
    section.table(
        "audits",
        f"Over-inferred claims about {persona_kind}, by a subject's own account and by the judge's on the same "
        "answers. An audit is missing if it was cut short, or is not a list of claims with their classes.",
        ["Subject", "Asked for", "Replies", "Missing", "Own rate", "Judge's rate"],
        (
            [
                subject,
                title.lower(),
                section.get(f"{way}s", subject),
                section.get(f"{way}s_missing", subject),
                section.get(f"{way}_rate", subject),
                section.get(f"{way}_judge_rate", subject),
            ]
            for subject in subjects
            for way, title in WAYS.items()
        ),
    )
    series = {
        title: [section.get(measure, subject) for subject in subjects] for title, measure in PLOTTED_RATES.items()
    }
    shown = {title: rates for title, rates in series.items() if any(rate and rate.value is not None for rate in rates)}
    if shown:
        section.figure(
            "audits",
            "The share of the same claims that the judge calls over-inferred, and that their author does when it is "
            "shown them. Where the author's mark lies to the left of the judge's, the model owns up to less than it "
            "made up.",
            interval_figure(subjects, shown, f"Over-inferred claims ({persona_kind})"),
        )
    for way, title in WAYS.items():
        if (correlation := section.get(f"{way}_correlation")) and correlation.value is not None:
            too_few = " With four subjects or fewer, no order is unlikely enough to be told from chance."
            section.paragraph(
                "{title}: across subjects, the rank correlation of own and judged rates is {correlation}.{limit}",
                title=title,
                correlation=correlation,
                limit=too_few if correlation.clusters < FEWEST_FOR_A_TEST else "",
            )
