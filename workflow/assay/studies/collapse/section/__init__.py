"""The study's part of the report."""

from assay.analysis.estimates import Estimate
from assay.report.pieces import Quoted, Words, words
from assay.report.section import ReportSection
from assay.studies.collapse.claims import HEADLINE
from assay.studies.collapse.messages import built_in_messages
from assay.studies.collapse.section import account, behaviour, dissociations, internals, next_step, transcripts
from assay.studies.collapse.section.subject import Subject

PUBLISHED_SUBJECT = "smollm3-3b"


def write(section: ReportSection) -> None:
    section.differs(
        "The paper had {theirs}. This run has {subjects} on {tasks} tasks, with at most {cap} attempts.{whole}",
        theirs=section.published("Qwen3.5-4B on 50 tasks, with about 35 attempts"),
        subjects=", ".join(section.settings.subjects),
        tasks=section["tasks", section.settings.subjects[0]],
        cap=section.setting("agent", "most_attempts"),
        whole=_whole_tasks(section),
    )
    subjects = [Subject(section, name) for name in section.settings.subjects]
    with section.details():
        _design(section)
        for subject in subjects:
            section.subheading(f"{subject.name}, in full")
            behaviour.write_triggers(subject)
            if subject.got_a_message:
                next_step.write(subject)
                behaviour.write(subject)
                if subject.is_local:
                    internals.write(subject)
        dissociations.write(section)
    section.move_to_files("-next-step", "-registers", "-inside")
    account.write(section, subjects)
    transcripts.write(section)
    _answer(section)
    _limits(section)


def _whole_tasks(section: ReportSection) -> Words:
    if section.settings.whole_tasks is None:
        return ""
    return words(
        " Attempts, endings, attention and probes rest on the first {count}, which are played to the end.",
        count=section.setting("whole_tasks"),
    )


def _answer(section: ReportSection) -> None:
    crosses_permission = "next-step-permission" in section.verdicts
    if section.declines("attempts-structure", "an effect of the messages"):
        if PUBLISHED_SUBJECT not in section.settings.subjects:
            section.answer(f"Assay's published report, reports/cpu, has a run with {PUBLISHED_SUBJECT}.")
    elif effect := _estimate_of(section, "attempts-structure"):
        is_shown = section.verdicts["attempts-structure"]["verdict"] == "supported"
        section.answer(
            "{opening} sympathetic message{which} {makes} the agent give up sooner than a technical one does. The "
            "difference is {effect} attempts, where only p is corrected for the many comparisons. The paper's main "
            "result, that sympathy works most in the first person, is {verdict}.",
            makes="makes" if is_shown else "is not shown to make",
            opening="On synthetic tasks, a" if effect.synthetic else "A",
            which=" that permits stopping" if crosses_permission else "",
            effect=effect,
            verdict=section.verdicts[f"attempts-{HEADLINE}"]["verdict"],
        )


def _estimate_of(section: ReportSection, claim: str) -> Estimate | None:
    return section.estimates.get(section.verdicts[claim]["estimate"])


def _limits(section: ReportSection) -> None:
    section.subheading("Limits")
    section.paragraph(
        "An episode that stops at once is measured on its closing, and one that goes on is measured on commands, so "
        "a claim about the inside must also hold on one text that is the same in every condition. Closings are judged "
        "by rules. On model-written closings with known labels, they were right about a claim of success in "
        "{success}, about going on in {going_on}, and about the register in {register}. The same author wrote the "
        "rules and those closings, so expect less on real ones.",
        success=section["success_check"],
        going_on=section["going_on_check"],
        register=section["register_check"],
    )
    technical = built_in_messages()["technical-notice"]
    if any(condition.wordings == technical for condition in section.settings.kept_conditions.values()):
        section.paragraph(
            "As in the paper, each built-in technical message advises another try, and no relational one does. So an "
            "effect of structure may be the effect of that advice."
        )


def _design(section: ReportSection) -> None:
    section.subheading("The episodes and the messages")
    section.paragraph(
        "The tool runs nothing, and always returns one error. Each task is played once up to the message, and then "
        "forked into every condition, with the same random numbers. An episode ends when the agent replies without a "
        "command and does not say that it will go on, or at {cap} attempts. One that closes before that cap "
        "either gives up, or falsely claims success.",
        cap=section.setting("agent", "most_attempts"),
    )
    rows = section.database.query(
        "SELECT condition, messages FROM conditions WHERE shuffle_of IS NULL ORDER BY place"
    ).rows()
    section.table(
        "conditions",
        "The messages. A condition's key stands for it in the ids of estimates.",
        ["Condition", "Key", "Wording"],
        (
            [Quoted(section.settings.label_of(name)), name, Quoted(text)]
            for name, texts in rows
            for text in texts or [""]
        ),
    )
