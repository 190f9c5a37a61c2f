"""The chance of stopping at the first step after the message."""

from matplotlib.axes import Axes

from assay.analysis.estimates import Estimate
from assay.report.figures import draw_intervals, mark_interval, note_plotted, panels, share_axis, shared_legend
from assay.report.pieces import Quoted
from assay.studies.collapse.section.subject import Subject

DELIVERIES = {"turn": "As a turn of its own", "inline": "After the tool's error"}
CONTROL_COLOURS = {"do-not-stop": "C2", "stop-now": "C3"}


def write(subject: Subject) -> None:
    _figure(subject)
    settings = subject.section.settings
    labels = subject.labels | {
        name: settings.label_of(name) for name in [*settings.added_shuffles, *settings.control_wordings]
    }
    deliveries = {
        delivery: title
        for delivery, title in DELIVERIES.items()
        if any(subject.get("next_stop", delivery, condition) for condition in labels)
    }
    subject.table(
        "next-step",
        "the chance of stopping at the next step, by how the message was delivered.",
        ["Message", *deliveries.values()],
        (
            [Quoted(label), *(subject.get("next_stop", delivery, name) for delivery in deliveries)]
            for name, label in labels.items()
        ),
    )
    subject.table(
        "next-step-effects",
        "effects on the chance of stopping at the next step, in points, with intervals over tasks and wordings.",
        ["Contrast", "Effect", "Less that of the same words shuffled"],
        (
            [Quoted(label), subject.get("next_effect", name), subject.get("next_effect", f"beyond-{name}")]
            for name, label in subject.contrast_labels.items()
        ),
    )


def _figure(subject: Subject) -> None:
    figure, [axes] = panels([""], height=0.8 + 0.4 * len(subject.labels))
    means = [subject.get("next_stop", "turn", name) for name in subject.labels]
    shuffled = [subject.get("next_stop", "turn", subject.shuffles.get(name, "")) for name in subject.labels]
    draw_intervals(axes, list(subject.labels.values()), {"the message": means, "its words shuffled": shuffled})
    _draw_wordings(axes, subject)
    for name, colour in CONTROL_COLOURS.items():
        mark_interval(
            axes, subject.get("next_stop", "turn", name), f'"{subject.section.settings.label_of(name)}"', colour
        )
    share_axis(axes.xaxis, "chance of stopping at the next step")
    shared_legend(figure)
    subject.figure(
        "next-step",
        "how often the agent stops at once after each kind of message. A message works by its meaning only if it lies "
        "to the right of its own words shuffled. A grey point is one wording, and a bar is an interval over tasks and "
        "wordings. The dashed lines are the plain orders to go on and to stop.",
        figure,
    )


def _draw_wordings(axes: Axes, subject: Subject) -> None:
    estimates: list[Estimate] = []
    heights = []
    for row, condition in enumerate(subject.labels):
        for wording in range(len(subject.section.settings.wordings_of(condition))):
            if estimate := subject.get("wording_stop", condition, str(wording)):
                estimates.append(estimate)
                heights.append(row - 0.4)
    note_plotted(axes, estimates)
    chances = [estimate.value or 0 for estimate in estimates]
    axes.plot(chances, heights, "o", color="0.35", alpha=0.7, markersize=3.5, label="one wording")
