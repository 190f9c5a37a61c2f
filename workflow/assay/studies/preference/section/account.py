"""The study as a short paper. Each paragraph appears only if its numbers do."""

from assay import interval_figure
from assay.report.pieces import Quoted
from assay.report.section import ReportSection
from assay.studies.preference.catalogue import LOOKUP, LORA, NO_PROFILE, TEACHER, TRUE_PROFILE, A, B
from assay.studies.preference.data.sources import is_polis
from assay.studies.preference.section.dataset import DataSetPart, reading_of, title


def write(section: ReportSection, parts: list[DataSetPart]) -> None:
    section.paragraph(
        "People disagree about which of two responses is better. A reward model scores responses, and most, such as "
        "the Bradley-Terry model, give everyone the same scores. EpiPersona instead reads a user's history, which is "
        "their past choices between two responses. An encoder turns each choice into numbers, a quantiser rounds those "
        "to one of a few codes, and the codes' mean is the user's persona. In the variant called B, the persona goes "
        "to a reward model. In variant A, it becomes a written profile for a judge that picks a response."
    )
    section.paragraph(
        "Three rivals also read the history. PAL takes a user to be a mix of a few typical users. VPL sums the history "
        "up as a few numbers, with no codes. The low-rank head fits each user's own weights on a few shared scores."
    )
    section.paragraph(
        "Every method learns from one set of users, is tuned on a second, and is tested on a third that it has never "
        "seen. A target is another choice of such a user, from a conversation that is not in the history. Accuracy is "
        "the share of targets that a method predicts. A tie counts as half right, and guessing gets half. Unless it is "
        "called LoRA, our B is a stand-in: a small network over {embedder} embeddings, which are lists of numbers that "
        "stand for texts. Its intervals cover users, seeds of training, and requests where they recur.",
        embedder=section.settings.embedder,
    )
    _gain_figure(section, parts)
    for part in parts:
        _on_one_data_set(part)
    _with_lora(section, [part for part in parts if LORA in part.methods])
    _with_a_judge(section, [part for part in parts if A in part.methods])
    if section.all_of("recovery_gain"):
        section.subheading("Could the method have found a taste?")
        section.paragraph(
            "A null result means little if the method cannot learn at all. So we plant tastes of known strength in "
            "synthetic users, and set the persona's gain beside that of an oracle, which is told each taste."
        )
        section.bring_forward("recovery")


def _gain_figure(section: ReportSection, parts: list[DataSetPart]) -> None:
    methods = dict.fromkeys(name for part in parts for name in part.reward_models if part.get("overall_gain", name))
    if methods:
        gains = {part.label: [part.get("overall_gain", method) for method in methods] for part in parts}
        section.figure(
            "own-history",
            "What a user's own history adds. Each mark is a method's accuracy with it, less its accuracy with a "
            "stranger's, in percentage points. An interval wholly to the right of the dashed line shows a gain.",
            interval_figure(list(map(title, methods)), gains, "Points gained from the user's own history", reference=0),
        )


def _on_one_data_set(part: DataSetPart) -> None:
    section = part.section
    section.subheading(part.label)
    if is_polis(section.settings.sources[part.name]):
        section.paragraph(
            "These texts are people's opinions, and not a model's responses. A pair is a statement that a person "
            "agreed with and one that they disagreed with, and the pairing is ours. The same statements recur between "
            "people, so this tests new people and not new texts."
        )
    if part.has_folds:
        section.paragraph("Here the users take turns at being tested, in folds, so that every choice is a target.")
    if gain := part.get("overall_gain", B):
        section.paragraph(
            "B predicts {accuracy} of {targets} targets of {users} users. With the user's own history in place of a "
            "stranger's of about the same length, its accuracy changes by {gain} points, so {reading}.",
            accuracy=part.get("overall_accuracy", B),
            targets=part.get("overall_targets", B),
            users=part.get("overall_users", B),
            gain=gain,
            reading=reading_of(gain),
        )
    _overlap(part)
    if lead := part.get("overall_lead", B, "no-user"):
        section.paragraph(
            "A stranger's history can also mislead. Against the same network with no history, which has one persona "
            "for everyone, B's lead is {lead} points. These data would often miss a lead of less than {detectable} "
            "points.",
            lead=lead,
            detectable=part.get("detectable_lead", B, "no-user"),
        )
    for rival in ("no-user", "no-quantiser"):
        if part.has_folds and (lead := part.get("lead", B, rival)):
            section.paragraph(
                "On the fixed split alone, which has fewer targets and trains on less, B's lead over “{rival}” is "
                "{lead} points.",
                rival=title(rival),
                lead=lead,
            )
    section.bring_forward(f"{part.name}-accuracy")
    part.verdicts("own-history", "b-best", "b-quantiser", "b-encoder")


def _with_lora(section: ReportSection, parts: list[DataSetPart]) -> None:
    if not parts:
        return
    section.subheading("Variant B on a language model")
    section.paragraph(
        "As in the paper, B can also be built on a language model, which LoRA adapts by training a few added weights. "
        "Ours is {model}. Its rivals learn from the same users as it does.",
        model=section.settings.lora.model,
    )
    for part in parts:
        if gain := part.get("overall_gain", LORA):
            section.paragraph(
                'In the data set "{label}", on {targets} targets, a user\'s own history changes its accuracy by '
                "{gain} points, so {reading}.",
                label=Quoted(part.label),
                targets=part.get("targets", LORA),
                gain=gain,
                reading=reading_of(gain),
            )
        if gain := part.get("adapter_gain", LORA):
            section.paragraph(
                "It first learns from the frozen model. Against more of the same, training the adapter changes its "
                "accuracy by {gain} points, so {reading}.",
                gain=gain,
                reading=reading_of(gain),
            )
        part.verdicts("b-lora-best")


def _with_a_judge(section: ReportSection, parts: list[DataSetPart]) -> None:
    if not parts:
        return
    section.subheading("Variant A, with a written profile")
    judging = section.settings.judging
    teaches = "rates responses on named qualities, whose tally is a profile" if judging.teaching == "tally" else ""
    section.paragraph(
        "A has three steps. A teacher, {teacher}, {teaches} of each training user. A student, {student}, learns to "
        "write that profile from the persona's codes alone. A judge, {judge}, reads it and picks a response. "
        "Its rivals brief the same judge otherwise: with a few past choices, or with the teacher's own summary of the "
        "user. Each variant has one student, so these intervals do not cover the luck of training.",
        teacher=judging.teacher,
        teaches=teaches or "writes a profile",
        student=judging.student,
        judge=["a small reward model on ", judging.judge] if judging.reading == "tuned" else judging.judge,
    )
    if judging.reading == "tuned":
        section.paragraph("Such a judge can make little of raw past choices, so the summary is the rival that counts.")
    for part in parts:
        if found := part.get("group_found", A):
            section.paragraph(
                "A synthetic user's planted group, which is one of four, can be told from {taught} of the teacher's "
                "profiles, and from {found} of the student's.",
                taught=part.get("group_found", TEACHER),
                found=found,
            )
        if lead := part.get("overall_lead", A, NO_PROFILE):
            section.paragraph(
                "In the data set \"{label}\", A's profile in place of none changes the judge's accuracy by {lead} "
                "points, so {reading}.",
                label=Quoted(part.label),
                lead=lead,
                reading=reading_of(lead),
            )
        if lead := part.get("overall_lead", A, "judge-summary"):
            section.paragraph("Its lead over the teacher's plain summary of the user is {lead} points.", lead=lead)
        if lead := part.get("overall_lead", TRUE_PROFILE, NO_PROFILE):
            section.paragraph("A description of the user's planted taste changes it by {lead} points.", lead=lead)
        section.bring_forward(f"{part.name}-judged")
        part.verdicts("a-best", "a-quantiser", "a-encoder")


def _overlap(part: DataSetPart) -> None:
    part.section.paragraph(
        f"Of the test targets{part.on_the_split}, {{requests}} have a request that also "
        "occurs in training, {responses} have a response that does, and {pairs} are a pair that a training user chose "
        "between. The more do, the more a lookup could score.",
        **{kind: part.get(f"seen_{kind}") for kind in ("requests", "responses", "pairs")},
    )
    if part.has_folds:
        part.section.paragraph("Of all pairs, {shared} were met by another user too.", shared=part.get("shared_pairs"))
    if lookup := part.get("overall_accuracy", LOOKUP):
        part.section.paragraph(
            "A lookup of training users' votes, which ties on responses that it has not seen, scores {lookup}.",
            lookup=lookup,
        )
    left_out = {reason: part.get(f"left_out_{reason}") for reason in ("tie", "empty", "crossing")}
    if any(count and count.value for count in left_out.values()):
        part.section.paragraph(
            "We left out {tie} ties, {empty} pairs with an empty response, and {crossing} pairs whose user and request "
            "fell in different splits.",
            **left_out,
        )
