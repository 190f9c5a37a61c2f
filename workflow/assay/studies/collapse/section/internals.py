"""Attention, probes and entropy."""

from assay.analysis.estimates import Estimate
from assay.report.figures import draw_curves, draw_heat, draw_points, panels, share_axis, shared_legend, whole_axis
from assay.report.pieces import Piece, Quoted
from assay.studies.collapse.section.subject import Subject

OUTCOMES = {
    "attention": "Attention",
    "attention_per_token": "For each of its tokens",
    "first_attention": "In the first reply",
    "same_attention": "On the same text",
    "message_tokens": "Tokens",
    "surprisal": "Surprisal, nats a token",
    "late_entropy": "Entropy of the last commands, nats",
    "same_entropy": "Entropy on the same text, nats",
}


def write(subject: Subject) -> None:
    _attention(subject)
    _probe_quality(subject)
    _probe_effects(subject)
    _paths(subject)


def _attention(subject: Subject) -> None:
    section = subject.section
    section.paragraph(
        "Attention is from the last {tokens} generated tokens to the message, in the last full-attention layer. An "
        "episode that ends early ends nearer to its message, so attention is given too for the first reply, and for "
        "the same text in every condition. That text is the agent's last {steps} attempts before the message, "
        "repeated after it. Within a task, attention correlates at {surprisal} with a message's surprisal, and at "
        "{length} with its length. For each token, it correlates at {per_token} with surprisal.",
        tokens=section.setting("windows", "attention_tokens"),
        steps=section.setting("windows", "same_steps"),
        surprisal=subject.get("attention_follows", "surprisal"),
        length=subject.get("attention_follows", "length"),
        per_token=subject.get("attention_follows", "surprisal_per_token"),
    )
    figure, [behaviour, surprise] = panels(
        ["Does attention go with stopping?", "Do odd words draw attention?"], height=3.2, shared=False
    )
    draw_points(behaviour, _means_by_condition(subject, x="attention", y="attempts"))
    behaviour.set(xlabel="share of attention on the message", ylabel="attempts in an episode")
    draw_points(surprise, _means_by_condition(subject, x="surprisal", y="attention_per_token"))
    surprise.set(xlabel="surprisal, nats a token", ylabel="share of attention on each token")
    shared_legend(figure, columns=3)
    subject.figure(
        "attention",
        "what attention goes with. Each point is one kind of message, with its intervals. Attention is the share of "
        "the model's last attention layer that falls on the message. On the left, points that fell to the right would "
        "mean that a message which draws more attention stops the agent sooner. On the right, surprisal is how "
        "unlikely the model finds the message's words, and points that rise to the right mean that odd words draw "
        "attention.",
        figure,
    )
    subject.outcome_tables("inside", "attention to the message, the message itself, and entropy.", OUTCOMES)


def _means_by_condition(subject: Subject, x: str, y: str) -> dict[str, tuple[Estimate | None, Estimate | None]]:
    return {
        label: (subject.get("mean", x, condition), subject.get("mean", y, condition))
        for condition, label in subject.whole_labels.items()
    }


def _probe_quality(subject: Subject) -> None:
    section = subject.section
    stories = section.settings.stories
    labels = stories.labels
    if stories.kind == "model-written":
        section.caveat("These probes were trained on synthetic, model-written stories.")
    section.paragraph(
        "The probes were trained on {stories} stories from {source}, with emotion words masked. On held-out stories, "
        "the highest probe is the story's own in {picks}, against {shuffled} with shuffled labels: a gain of {gain} "
        "points. That they read stories does not show that they mean the same on commands.",
        stories=subject.get("stories"),
        source=Quoted(stories.label),
        picks=subject.get("probe_picks"),
        shuffled=subject.get("shuffled_picks"),
        gain=subject.get("probe_gain"),
    )
    fewest = min((section["stories_of", label] for label in labels), key=lambda count: count.value or 0)
    if stories.kind != "model-written" and (fewest.value or 0) < stories.most:
        section.caveat(
            "The settings ask for {most} stories of each label, but the source has as few as {fewest} of one.",
            most=section.setting("stories", "most"),
            fewest=fewest,
        )
    caption: list[Piece] = ["each probe on held-out stories, and how it differs between the two relational messages."]
    if other_source := section.settings.check_stories:
        caption += [" The other stories are from ", Quoted(other_source.label), "."]
    subject.table(
        "probes",
        caption,
        [
            "Probe",
            "Balanced accuracy",
            "AUROC",
            "AUROC with shuffled labels",
            "AUROC on other stories",
            "First person minus notice",
        ],
        (
            [
                label,
                *(subject.get("probe", label, term) for term in ("balanced", "auroc", "shuffled", "outside")),
                subject.effect(f"probe-{label}", "C-F"),
            ]
            for label in labels
        ),
    )


def _probe_effects(subject: Subject) -> None:
    labels = subject.section.settings.stories.labels
    contrasts = [name for name in subject.plotted_contrasts if subject.effect(f"probe-{labels[0]}", name)]
    if not contrasts:
        return
    titles = {"probe": "On the agent's own replies", "same-probe": "On the same text"}
    figure, grid = panels(list(titles.values()), height=0.9 + 0.22 * len(contrasts), shared=False, columns=1)
    tables = [
        {
            subject.contrast_labels[contrast]: [subject.effect(f"{outcome}-{label}", contrast) for label in labels]
            for contrast in contrasts
        }
        for outcome in titles
    ]
    sizes = [abs(effect.value or 0) for rows in tables for row in rows.values() for effect in row if effect]
    for axes, rows in zip(grid, tables, strict=True):
        draw_heat(axes, labels, rows, reach=max(sizes) or 1)
    subject.figure(
        "probes",
        "how the kind of message moves each emotion's probe. A row is a contrast between messages, and a column is a "
        "probe. Red is a rise and blue a fall, in standard deviations of the probe's score on the stories, on one "
        "scale for both panels. Bold marks an interval that leaves out zero. In the lower panel the model reads the "
        "same text after every message.",
        figure,
    )


def _paths(subject: Subject) -> None:
    steps = subject.steps("running", "after_message")
    plots = {
        "entropy_path": "Entropy of commands, nats",
        "stop_path": "Chance of STOP",
        "running": "Episodes still running",
    }
    # Only an agent under the protocol `lines` gives its odds.
    first_curve = next(iter(subject.curves("stop_path", steps).values()))
    if not any(point and point.value is not None for point in first_curve):
        del plots["stop_path"]
    figure, grid = panels(list(plots.values()), height=3.2, shared=False)
    for axes, measure in zip(grid, plots, strict=True):
        curves = subject.curves(measure, steps)
        if measure != "running":
            curves = {label: _without_single_episodes(curve) for label, curve in curves.items()}
        draw_curves(axes, steps, curves, bands=False)
        axes.axvline(0.5, color="0.4", linestyle="--", linewidth=1)
        whole_axis(axes.xaxis, "turns after the message")
        if measure == "stop_path":
            share_axis(axes.yaxis, "")
    whole_axis(grid[-1].yaxis, "")
    grid[-1].set_ylim(bottom=0)
    shared_legend(figure, columns=3)
    subject.figure(
        "paths",
        "what changes when the message comes, at the dashed line. Entropy is the model's uncertainty about the words "
        "of its command. Later turns are means over the episodes that are still running, if two or more are.",
        figure,
    )


def _without_single_episodes(curve: list[Estimate | None]) -> list[Estimate | None]:
    return [point if point and point.n > 1 else None for point in curve]
