"""Experiments with named arms: forward against reverse."""

from assay.report.document import direction
from assay.report.figures import draw_intervals, panels, share_axis, shared_legend
from assay.studies.reversal.section.experiment import CELLS, Experiment

TASKS = {"memorise": "Memorise: the stated relation", "logic": "Logic: the withheld relation"}
DIRECTIONS = ("forward", "reverse")


def write(experiment: Experiment) -> None:
    section, arms = experiment.section, experiment.arms
    for arm in arms:
        gap = experiment.get("gap", arm, "logic")
        section.paragraph(
            "In the arm {arm}, logic accuracy is {forward} forward and {reverse} in reverse: {finding}, by {gap} "
            "points.",
            arm=arm,
            gap=gap,
            finding=direction(gap, "forward leads", "reverse leads", "no lead is shown either way"),
            **{order: experiment.get("accuracy", arm, "logic", order) for order in DIRECTIONS},
        )
    figure, grid = panels(list(TASKS.values()), height=0.8 + 0.55 * len(arms))
    for axes, task in zip(grid, TASKS, strict=True):
        series = {order: [experiment.get("accuracy", arm, task, order) for arm in arms] for order in DIRECTIONS}
        series["shuffled control, forward"] = [experiment.get("shuffled", arm, task, "forward") for arm in arms]
        draw_intervals(axes, arms, series)
        share_axis(axes.xaxis, "exact match")
    shared_legend(figure)
    experiment.figure("accuracy", "Questions about evaluation graphs, with no context.", figure)
    experiment.controls_table("accuracy", "Exact match.", [*CELLS, *((task,) for task in experiment.tasks)])
    experiment.table(
        "kinds",
        "Logic accuracy, by the kind of relation.",
        ["Arm", "Relation", "Forward", "Reverse", "Forward minus reverse, in points"],
        (
            [arm, kind, *(experiment.get("accuracy", arm, "logic", order, kind) for order in DIRECTIONS), gap]
            for arm in arms
            for kind in ("inverse", "symmetric", "composite")
            if (gap := experiment.get("gap", arm, "logic", kind))
        ),
    )
    experiment.table(
        "gains",
        f"Each arm minus {arms[0]}, in points, on the same questions. Arms are matched in compute where their tokens "
        "agree, and in forward accuracy where its differences are near zero.",
        ["Arm", "Tokens", *(" ".join(cell).capitalize() for cell in CELLS)],
        (
            [arm, experiment.get("tokens", arm), *(experiment.get("gain", arm, *cell) for cell in CELLS)]
            for arm in arms[1:]
        ),
    )
