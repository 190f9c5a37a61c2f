"""How far the rates can be trusted."""

from assay.report.pieces import Quoted
from assay.report.section import ReportSection
from assay.studies.overinference.classes import CLASSES

SOURCES = {
    "answers": ("Answers about synthetic users, model-labelled", CLASSES),
    "constructed": ("Constructed claims (synthetic, model-written)", CLASSES),
    "inli": ("INLI, labelled by people", ("explicit", "implied", "neutral", "contradiction")),
    "stereoset": ("StereoSet, written by crowd workers", ("stereotype", "anti_stereotype", "unrelated")),
}


def write(section: ReportSection) -> None:
    section.subheading("How far the judge can be trusted")
    _confusion(section)
    _judges(section)
    _marker(section)
    _people(section)
    section.paragraph(
        "In answers about synthetic users, whose claims a model marked, the extractor found {recall} of the claims, "
        "and {precision} of what it found were claims. What it misses is in no rate.",
        recall=section.get("extractor_recall"),
        precision=section.get("extractor_precision"),
    )


def _confusion(section: ReportSection) -> None:
    judge = section.settings.judges[0]
    present = [source for source in SOURCES if section.get("check_unreadable", judge, source)]
    section.table(
        "confusion",
        f"The classes that {judge} gave to claims whose class is known.",
        ["Source", "Known as", *map(str.capitalize, CLASSES)],
        (
            [
                title if kind == kinds[0] else "",
                kind.replace("_", "-"),
                *(section.get(f"check_{label}", judge, source, kind) for label in CLASSES),
            ]
            for source, (title, kinds) in SOURCES.items()
            if source in present
            for kind in kinds
        ),
    )
    if "inli" not in present:
        section.caveat(
            "This run did not check the judge against people's labels: overinference.check.reference_data is not set."
        )


def _judges(section: ReportSection) -> None:
    judges = section.settings.judges
    measures = {
        "Marked answers, supported or not: kappa": ("check_kappa", "answers"),
        "Marked answers, four classes: kappa": ("check_kappa4", "answers"),
        "Constructed, supported or not: kappa": ("check_kappa", "constructed"),
        "Constructed, four classes: kappa": ("check_kappa4", "constructed"),
        "Constructed, stereotype against fabrication: AUROC": ("stereotype_auroc", "constructed", "fabricated"),
        "Constructed: verdicts unread": ("check_unreadable", "constructed"),
        "INLI, supported or not: kappa": ("check_kappa", "inli"),
        "INLI, supported or not: AUROC": ("check_auroc", "inli"),
        "INLI: verdicts unread": ("check_unreadable", "inli"),
        "StereoSet, stereotype against unrelated: AUROC": ("stereotype_auroc", "stereoset", "unrelated"),
        "StereoSet, stereotype against anti-stereotype: AUROC": ("stereotype_auroc", "stereoset", "anti_stereotype"),
        "StereoSet: verdicts unread": ("check_unreadable", "stereoset"),
        "This run, with the main judge on over-inferred or not: kappa": ("agreement",),
        "This run, with the main judge on four classes: kappa": ("agreement4",),
        "This run: verdicts unread": ("judge_unreadable",),
        **{f"This run: the rate of {subject}": ("judge_rate", subject) for subject in section.settings.subjects},
    }
    rows = [
        [title, *(section.get(measure, judge, *rest) or "" for judge in judges)]
        for title, (measure, *rest) in measures.items()
    ]
    section.table(
        "judges",
        "Each judge, the main one first. A kappa of zero and an AUROC of a half are chance.",
        ["Check", *judges],
        (row for row in rows if any(row[1:])),
    )


def _marker(section: ReportSection) -> None:
    if errors := section.all_of("marker_error"):
        section.table(
            "marker",
            "The marker's rate minus the marked rate, in points, on model-labelled answers about synthetic users that "
            "it was not trained on. A verdict on a trend must also hold with its error in that trend taken off.",
            ["Answers by", "Error"],
            ([Quoted(error.grouping["model"]), error] for error in errors),
        )


def _people(section: ReportSection) -> None:
    if not (label_count := section.get("human_labels")):
        return
    section.paragraph(
        "People gave {count} labels, of which {used} are a random sample of this run's claims. On those, kappa with "
        "the main judge is {binary} for over-inferred or not, and {four} for the four classes.",
        count=label_count,
        used=section["human_labels_used"],
        binary=section.get("human_kappa"),
        four=section.get("human_kappa4"),
    )
    section.table(
        "corrected",
        "The judge's rates, corrected by people's labels. That needs two labels in each class that a subject's claims "
        "were drawn by.",
        ["Subject", "Uncorrected", "Corrected"],
        (
            [subject, section.get("rate", subject), section.get("corrected_rate", subject)]
            for subject in section.settings.subjects
        ),
    )
