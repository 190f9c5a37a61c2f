"""The methods, side by side."""

from assay import interval_figure
from assay.report.pieces import Piece, Quoted, words
from assay.report.section import ReportSection, direction
from assay.studies.preference.catalogue import (
    JUDGED,
    LORA,
    PRETRAINED,
    REWARD_BASELINES,
    STUDENTS,
    TRUE_PROFILE,
    B,
    with_second_model,
)
from assay.studies.preference.measures.accuracy import REFERENCES
from assay.studies.preference.section.dataset import STAR, DataSetPart, marked_title, rival_title, title

ACCURACY = {"Accuracy": ["accuracy"], "With the naive interval": ["naive_accuracy"]}
REWARD_MODELS_SHOWN = (
    "the share of unseen users' choices that each method predicts, with its interval. A constant persona is B with no "
    "history, and a lookup goes by other users' votes."
)
BRIEFINGS_SHOWN = (
    "the share of unseen users' choices that one judge predicts, under each kind of briefing about the user, with its "
    "interval. A briefing helps if it lies to the right of the row with no profile."
)
READINGS = {
    "pair": "picks a response, in both orders",
    "alone": "says of each response alone whether it suits them",
    "entailment": "rates each response by how far a liking for it entails the briefing",
    "tuned": "its embedding goes to a reward model that was tuned on training users' briefings",
}


def reward_models(part: DataSetPart) -> None:
    if not (methods := part.reward_models):
        return
    reference = part.first_of(*REFERENCES) or ""
    against = rival_title(reference)
    for rival in part.those_run(*REFERENCES[:2]):
        _lead_paragraph(part, "epipersona", rival)
    _lead_paragraph(part, PRETRAINED, "epipersona")
    part.method_table(
        "accuracy",
        f"reward models on the test users' targets{part.on_the_split}, as the mean over seeds. The naive interval "
        f"counts the first seed's pairs as independent. The log odds are against {against}, from a mixed model with "
        "effects for users and targets.",
        methods,
        ACCURACY | {"Range over seeds": ["seed_range"], "Settings tried": ["trials"], "Log odds": ["mixed"]},
    )
    log_odds = [part.get("mixed", name) for name in methods]
    if failed := [estimate for estimate in log_odds if estimate and estimate.value is None]:
        part.section.caveat("The mixed model could not be fitted: {reason}.", reason=Quoted(failed[0].caveat))
    _accuracy_figure(part, "accuracy", methods, REWARD_MODELS_SHOWN)
    targets = "every pair of every user, in folds" if part.has_folds else "the test users' targets"
    part.method_table(
        "overall",
        f"reward models on {targets}. Intervals cover users, seeds, and requests where they recur. Log loss is in "
        f"nats, and is lower for a model that knows how sure to be. Leads are against {against}.",
        methods,
        {
            "Targets": ["overall_targets"],
            "Accuracy": ["overall_accuracy"],
            "Lead, in points": ["overall_lead", reference],
            "Log loss": ["log_loss"],
            "Log loss saved": ["log_loss_lead", reference],
        },
    )
    part.table(
        "leads",
        "EpiPersona B against each other reward model, in points. These data would often miss a smaller difference "
        "than the last column's.",
        ["Against", "B's lead", "Smallest detectable"],
        (
            [title(name), lead, part.get("detectable_lead", "epipersona", name)]
            for name in methods
            if (lead := part.get("overall_lead", "epipersona", name))
        ),
    )
    part.method_table(
        "strangers",
        "what a user's own history adds, in points and in nats of log loss.",
        [name for name in part.methods if part.get("overall_gain", name) and name not in with_second_model(*JUDGED)],
        {
            "Own history over another user's": ["overall_gain"],
            "Smallest detectable": ["detectable_gain"],
            "Log loss saved": ["log_loss_gain"],
            f"Another user's over a constant persona{part.on_the_split}": ["stranger_gain"],
            "Share of the gap to the oracle closed": ["gap_closed"],
        },
    )
    if oracle := part.get("oracle", "no-user"):
        part.section.paragraph(
            "An oracle that knows the planted utilities is right {oracle} of the time.", oracle=oracle
        )
    if not part.has_folds and (folds := part.get("fold_accuracy")):
        part.section.paragraph(
            "Apart from this comparison, in five folds by user over every pair, Bradley-Terry with log length is right "
            "{folds} of the time.",
            folds=folds,
        )


def lora(part: DataSetPart) -> None:
    for method in part.those_run(*with_second_model(LORA)):
        part.section.paragraph(
            "B with LoRA adapts {model}. {limits} On {targets} targets of {users} users, it is right {accuracy} of the "
            "time.",
            model=part.section.settings.model_of(method),
            limits=_limits(part.section, "lora"),
            targets=part.get("targets", method),
            users=part.get("users", method),
            accuracy=part.get("overall_accuracy", method),
        )
        rivals = part.those_run(*REWARD_BASELINES, B)
        part.table(
            method,
            "B with LoRA against reward models on embeddings that were trained on the same users, in points of "
            f"accuracy. {STAR}",
            ["Against", "LoRA's lead"],
            ([marked_title(rival), part.get("overall_lead", method, rival)] for rival in rivals),
        )


def judged(part: DataSetPart) -> None:
    if not (methods := [name for name in part.methods if name in with_second_model(*JUDGED)]):
        return
    section = part.section
    settings = section.settings.judging
    section.paragraph(
        "In variant A and its baselines, {judge} reads a briefing on the user, and {reading}. {teacher} is the "
        "teacher, and {student} the student. {limits} That leaves {targets} targets of {users} users.",
        judge=settings.judge,
        teacher=settings.teacher,
        student=settings.student,
        reading=READINGS[settings.reading],
        limits=_limits(section, "judging"),
        targets=part.get("targets", methods[0]),
        users=part.get("users", methods[0]),
    )
    for control in part.those_run(*with_second_model(TRUE_PROFILE)):
        section.paragraph(
            "Told each user's planted taste in words, {judge} is right {accuracy} of the time. That is {gain} points "
            "more than with another user's taste.",
            judge=section.settings.model_of(control),
            accuracy=part.get("overall_accuracy", control),
            gain=part.get("overall_gain", control),
        )
    accuracies = [part.get("overall_accuracy", name) for name in methods]
    if not any(accuracy and (accuracy.low or 0) > 0.5 for accuracy in accuracies):
        section.caveat("This judge is not shown to beat chance under any briefing, so these rows cannot rank them.")
    part.method_table(
        "judged",
        "the judge under each briefing. Accuracy counts each order of a pair by itself, and the naive interval takes "
        "them as independent. Leads use the mean margin over both orders, which cancels a bias for one position. A "
        "judge with no such bias picks the first response half of the time.",
        methods,
        ACCURACY
        | {
            "By the mean margin": ["overall_accuracy"],
            "Lead over no profile": ["overall_lead", "judge-no-profile"],
            "Picks the first": ["first_position"],
            "Unread": ["unreadable"],
        },
    )
    _accuracy_figure(part, "judged", methods, BRIEFINGS_SHOWN)
    part.method_table(
        "students",
        "the students' profiles, each valid JSON. A student that uses the codes has a higher loss on validation users' "
        "profiles when it is given another user's.",
        [name for name in methods if name in STUDENTS],
        {
            "Profiles": ["profiles"],
            "Distinct": ["distinct_profiles"],
            "With a field cut short": ["cut_profiles"],
            "Planted group found": ["group_found"],
            "Added loss, nats a token": ["conditioning"],
        },
    )


def checks(part: DataSetPart) -> None:
    part.section.paragraph(
        "Every method has leak tests on every split and fold. They flip the test labels, swap the responses, and look "
        "for test users in training and for a target's conversation in its history. Any that failed are named here."
    )
    for method in part.methods:
        if (failed := part.get("leaks", method)) and failed.value:
            part.section.caveat(
                "{method} failed {failed} leak tests, so do not trust its accuracy. The table leak_checks says which. "
                "A score must depend on the history, the episode and the response alone.",
                method=title(method),
                failed=failed,
            )


def _lead_paragraph(part: DataSetPart, method: str, rival: str) -> None:
    if lead := part.get("overall_lead", method, rival):
        part.section.paragraph(
            "{method} minus {rival} is {lead} points, so {reading}.",
            method=title(method),
            rival=rival_title(rival),
            lead=lead,
            reading=direction(
                lead, "the first is better", "the second is better", "these data cannot say which is better"
            ),
        )


def _accuracy_figure(part: DataSetPart, name: str, methods: list[str], caption: str) -> None:
    intervals = {"Accuracy": [part.get("overall_accuracy", method) for method in methods]}
    figure = interval_figure(list(map(marked_title, methods)), intervals, f"Accuracy ({part.label})", reference=0.5)
    part.figure(name, f"{caption} Further right is better, and the dashed line is guessing. {STAR}", figure)


def _limits(section: ReportSection, key: str) -> list[Piece]:
    """Says how much of the data was read under this key of the settings, which is `lora` or `judging`."""
    cut = words("Each text is cut to {most} characters.", most=section.setting(key, "most_characters"))
    if not (subsample := getattr(section.settings, key).subsample):
        return cut
    return words(
        "It ran on a subsample of at most {train} training, {validation} validation and {test} test users, with "
        "{history} history pairs and {targets} targets each. {cut}",
        cut=cut,
        **{name: section.setting(key, "subsample", name) for name, _ in subsample},
    )
