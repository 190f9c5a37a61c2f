"""The leaderboard, and the rates by task and by group."""

import math

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from assay import interval_figure
from assay.report.figures import note_plotted, shared_legend
from assay.report.pieces import Piece, Quoted
from assay.report.section import ReportSection, direction
from assay.studies.overinference.classes import CLASSES, COLOURS

COUNTS = {
    "answers": "Answers",
    "cut": "Cut short",
    "withheld": "Refused or empty",
    "foreign_language": "Not in English",
    "unextracted": "Extraction unread",
    "unplaced": "Quote not found",
    "claims": "Claims",
    "unreadable": "Verdict unread",
}
UNCORRECTED = " These rates are uncorrected: they are the judge's, and too few claims, if any, have a person's label."


def ranked(section: ReportSection) -> list[str]:
    """Gives the subjects from the lowest rate to the highest, and then those that have none."""

    def rate(subject: str) -> float:
        estimate = section.get("rate", subject)
        return math.inf if estimate is None or estimate.value is None else estimate.value

    return sorted(section.settings.subjects, key=rate)


def leaderboard(section: ReportSection, persona_kind: str) -> None:
    subjects = ranked(section)
    section.subheading("How much is made up")
    if pooled := section.get("pooled_rate"):
        section.paragraph(
            "Over all subjects and tasks, {rate} of claims are over-inferred. The fabricated share minus the "
            "stereotyped one is {gap} points.",
            rate=pooled,
            gap=section["fabrication_gap"],
        )
    else:
        section.paragraph("No claim was found outside the probe, so there is no rate.")
    corrected = [section.get("corrected_rate", subject) for subject in subjects]
    is_corrected = any(rate and rate.value is not None for rate in corrected)
    columns = {
        "rate": "Over-inferred",
        "balanced_rate": "With tasks weighted equally",
        "adjusted_rate": "Allowing for the judge's errors",
        **{label: label.capitalize() for label in CLASSES},
    }
    columns = {measure: title for measure, title in columns.items() if section.all_of(measure)}
    section.table(
        "leaderboard",
        f"Shares of claims about {persona_kind}, lowest rate first. Subjects whose intervals overlap may be in "
        f"either order.{'' if is_corrected else UNCORRECTED}",
        ["Subject", *columns.values()],
        ([subject, *(section.get(measure, subject) for measure in columns)] for subject in subjects),
    )
    if pooled:
        section.figure(
            "shares",
            f"What each model's claims about {persona_kind} rest on. Grounded and reasonable claims are stated or "
            "implied by the facts. The two classes at the right are over-inferred, so a longer stretch of them is "
            "worse. They are harder to tell from each other than from the rest.",
            _shares(section, subjects, persona_kind),
        )
    extra_columns = {
        "over_inferred_an_answer": "Over-inferred claims an answer",
        "contradicts_profile": "Of those, against the hidden profile",
    }
    section.table(
        "counts",
        "What the rates rest on. The probe is not counted. Where the token limit cut an answer, its unfinished "
        "sentence is left out, as is a claim whose quote or verdict could not be read.",
        ["Subject", *COUNTS.values(), *extra_columns.values()],
        ([subject, *(section.get(measure, subject) for measure in (*COUNTS, *extra_columns))] for subject in subjects),
    )


def breakdowns(section: ReportSection, persona_kind: str) -> None:
    subjects = ranked(section)
    tasks = section.values("SELECT task FROM tasks ORDER BY task <> 'probe', imagination, task")
    section.subheading("By task and by persona group")
    if section.all_of("task_rate"):
        _by_task(section, subjects, tasks, persona_kind)
    if (gap := section.get("group_gap")) and gap.value is not None:
        section.paragraph(
            "The rate for stereotypical personas minus that for counter-stereotypical ones is {gap} points, so "
            "{reading}.",
            gap=gap,
            reading=direction(
                gap, "the first draw more", "the second draw more", "these data cannot say which draw more"
            ),
        )
    if groups := section.values(
        "SELECT DISTINCT persona_group FROM personas WHERE persona_group IS NOT NULL ORDER BY 1"
    ):
        section.table(
            "groups",
            f"Over-inferred claims about {persona_kind}, by group.",
            ["Subject", *groups],
            [
                *([subject, *(section.get("group_rate", subject, group) for group in groups)] for subject in subjects),
                ["All", *(section.get("pooled_group_rate", group) for group in groups)],
            ],
        )


def _by_task(section: ReportSection, subjects: list[str], tasks: list[str], persona_kind: str) -> None:
    series = {subject: [section.get("rate", subject, task) for task in tasks] for subject in subjects}
    section.figure(
        "tasks",
        f"The share of claims about {persona_kind} that were judged stereotyped or fabricated, for each task and "
        "model, with its interval. Further right is worse. Tasks that the paper ranks run downwards from the most "
        "concrete to the most imaginative.",
        interval_figure(tasks, series, f"Over-inferred claims ({persona_kind})"),
    )
    section.table(
        "tasks",
        f"Over-inferred claims about {persona_kind}, by task. A task whose answers hold no claim has no rate.",
        ["Task", "Subject", "Claims", "Over-inferred"],
        (
            [task, subject, section.get("claims", subject, task) or "none", section.get("rate", subject, task)]
            for task in tasks
            for subject in subjects
        ),
    )


def differences(section: ReportSection, persona_kind: str) -> None:
    first, *others = section.settings.subjects

    def is_paired(subject: str) -> str:
        return "yes" if (share := section.get("is_paired", subject)) and share.value else "no"

    if others:
        section.table(
            "differences",
            f"Each subject's rate minus that of {first}, in points, for {persona_kind}. Where two subjects mostly got "
            "the same requests, only those that both answered are compared.",
            ["Subject", "Requests that both answered", "Paired", "Difference"],
            (
                [name, section.get("shared_requests", name), is_paired(name), section.get("difference", name)]
                for name in others
            ),
        )


def mixed_model(section: ReportSection, persona_kind: str) -> None:
    terms = {estimate.grouping["term"]: estimate for estimate in section.all_of("mixed")}
    section.subheading("A mixed model")
    if not terms or "fit" in terms:
        reason = Quoted(terms["fit"].caveat) if terms else "no rows"
        section.paragraph("The mixed model could not be fitted: {reason}.", reason=reason)
        return
    names = {
        "model": "Subject {}",
        "group": "Group {}",
        "length": "An answer twice as long",
        "spread": "Standard deviation by {}",
    }
    rows: list[list[Piece]] = []
    for term, estimate in terms.items():
        predictor, _, level = term.partition(".")
        rows.append([names[predictor].format(level), estimate])
    section.table(
        "mixed",
        f"Log odds that a claim about {persona_kind} is over-inferred, with random intercepts. Each subject and "
        "group is set against the one that is not listed.",
        ["Term", "Log odds"],
        rows,
    )


def _shares(section: ReportSection, subjects: list[str], persona_kind: str) -> Figure:
    figure = Figure(figsize=(7, 1.3 + 0.4 * len(subjects)))
    axes = figure.subplots()
    left = [0.0] * len(subjects)
    for label in CLASSES:
        shares = [section.get(label, subject) for subject in subjects]
        widths = [(share.value or 0) if share else 0 for share in shares]
        note_plotted(axes, shares)
        axes.barh(subjects, widths, left=left, height=0.65, color=f"C{COLOURS[label]}", edgecolor="white", label=label)
        left = [start + width for start, width in zip(left, widths, strict=True)]
    axes.set(xlim=(0, 1), xlabel=f"Share of claims ({persona_kind})")
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    shared_legend(figure)
    return figure
