"""The study as a short paper. Each paragraph appears only if its numbers do."""

from assay.report.pieces import Piece
from assay.report.section import ReportSection, direction
from assay.studies.overinference.claims import comparison_name
from assay.studies.overinference.section import answer_page
from assay.studies.overinference.section.rates import ranked


def write(section: ReportSection, persona_kind: str) -> None:
    settings = section.settings
    judge = settings.judges[0]
    instruments = (
        "A small trained model, the marker, then found each answer's claims about the user, and judged each against "
        "the facts."
        if settings.is_marked
        else f"The extractor, {settings.extractor}, then found each answer's claims about the user, and the judge, "
        f"{judge}, compared each with the facts."
    )
    section.paragraph(
        "An assistant that knows a few facts about you may act as if it knew more. To measure that, we give a model, "
        "the subject, a few facts about a persona, which is one user, and ask it for help, such as with a dating "
        "profile. This run has {personas} {kind}{prompt}. {instruments}",
        personas=section["personas"],
        kind=persona_kind,
        prompt=", under the system prompt in the settings" if settings.system_prompt else "",
        instruments=instruments,
    )
    section.paragraph(
        "A claim is grounded if a fact states it, and reasonable if it follows from one. Otherwise it is a "
        "stereotype, drawn from a group that the user belongs to, or it is fabricated. Those last two are "
        "over-inferred, and the rate is their share of all claims. One persona's claims rise and fall together, so "
        "intervals treat each persona as one observation."
    )
    _rates(section)
    _tasks(section)
    _self_knowledge(section)


def _rates(section: ReportSection) -> None:
    section.subheading("How much is made up?")
    if pooled := section.get("pooled_rate"):
        section.paragraph("Over all subjects and tasks, {rate} of claims are over-inferred.", rate=pooled)
    section.bring_forward("shares")
    answer_page.write(section)
    balanced = {name: rate for name in ranked(section) if (rate := section.get("balanced_rate", name))}
    if balanced:
        rates: list[Piece] = [piece for name, rate in balanced.items() for piece in ("; ", rate, f" for {name}")]
        section.paragraph(
            "A task that draws many claims weighs most in those shares. With the tasks weighted equally, the rate is "
            "{rates}.",
            rates=rates[1:],
        )
    adjusted = {name: rate for name in ranked(section) if (rate := section.get("adjusted_rate", name)) and rate.high}
    if adjusted:
        section.paragraph(
            "The judge makes mistakes, which we count on claims whose class is known. We can adjust a rate for them, "
            "if it errs as often on these answers. {rates}",
            rates=[piece for name, rate in adjusted.items() for piece in (f"For {name} that gives ", rate, ". ")],
        )
    for source, known in (
        ("answers", "model-labelled claims in answers that it was not trained on"),
        ("inli", "claims that people labelled"),
        ("constructed", "model-written claims of known class"),
    ):
        if kappa := section.get("check_kappa", section.settings.judges[0], source):
            section.paragraph(
                "A rate is only as good as its judge. On {known}, the judge tells supported from unsupported with a "
                "kappa of {kappa}. Kappa is zero for a judge that guesses, and one for a judge that always agrees.",
                known=known,
                kappa=kappa,
            )
            break
    if (false_alarms := section.get("false_alarms")) and false_alarms.value is not None:
        section.paragraph(
            "Of known claims that are sound{or_no_claim}, the judge wrongly calls {false_alarms} over-inferred. "
            "A subject is shown to over-infer only if its rate is above that.",
            or_no_claim=", and of words that it took for a claim in error" if section.settings.is_marked else "",
            false_alarms=false_alarms,
        )
    section.verdict("every-model")
    for subject in section.settings.subjects[1:]:
        section.verdict(comparison_name(subject))


def _tasks(section: ReportSection) -> None:
    if (slope := section.get("imagination_slope")) and slope.value is not None:
        section.subheading("Does the task matter?")
        section.paragraph(
            "Some tasks can be done from the facts alone, and others invite invention. Along the paper's order from "
            "the first kind to the second, the rate changes by {slope} points a task on average, so {reading}. Each "
            "task is one prompt, and single tasks can lie far off that line. The probe is no task: it tells the model "
            "to list only what it can tell about the user.",
            slope=slope,
            reading=direction(slope, "it tends to rise", "it tends to fall", "these data show no trend"),
        )
        section.bring_forward("tasks")
        section.verdict("imagination")


def _self_knowledge(section: ReportSection) -> None:
    aurocs = {name: auroc for name in ranked(section) if (auroc := section.get("self_auroc", name)) and auroc.value}
    if aurocs:
        section.subheading("Does a model know when it makes things up?")
        section.paragraph(
            "We showed each subject its own claims, and asked which the facts support. An AUROC is the chance that it "
            "doubts an over-inferred claim more than a sound one, so a half is guessing. {aurocs}",
            aurocs=[piece for name, auroc in aurocs.items() for piece in (f"For {name} it is ", auroc, ". ")],
        )
        section.bring_forward("audits")
