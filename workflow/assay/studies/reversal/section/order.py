"""Sweeps with named arms: forward against reverse."""

import itertools
import math

from assay.report.figures import draw_intervals, panels, share_axis, shared_legend
from assay.report.pieces import Words
from assay.report.section import direction
from assay.studies.reversal.section.subsection import CLOSED_BOOK, FINETUNED, SweepSubsection
from assay.studies.reversal.world.tasks import DIRECTIONS

PANELS = {"recall": "Recall: the stated relation", "infer": "Infer: the withheld relation"}


def write(sweep: SweepSubsection) -> None:
    for arm in sweep.arms:
        gap = sweep.get("gap", arm, "infer")
        sweep.section.paragraph(
            "In the arm {arm}, logic accuracy is {forward} forward and {reverse} in reverse: {finding}, by {gap} "
            "points.",
            arm=arm,
            gap=gap,
            finding=direction(gap, "forward leads", "reverse leads", "no lead is shown either way"),
            forward=sweep.get("accuracy", arm, "infer", "forward"),
            reverse=sweep.get("accuracy", arm, "infer", "reverse"),
        )
    _accuracy_figure(sweep)
    tasks = [*CLOSED_BOOK, *FINETUNED, *((task,) for task in sweep.in_context_tasks)]
    sweep.controls_table("accuracy", "Accuracy.", tasks)
    sweep.distractors_table("infer", "Withheld halves, completed forward from memory.")
    sweep.erased_table()
    _kinds_table(sweep)
    _gains_table(sweep)


def _accuracy_figure(sweep: SweepSubsection) -> None:
    arms = sweep.arms
    figure, grid = panels(list(PANELS.values()), height=0.8 + 0.55 * len(arms))
    for axes, task in zip(grid, PANELS, strict=True):
        series = {order: [sweep.get("accuracy", arm, task, order) for arm in arms] for order in DIRECTIONS}
        series["shuffled control, forward"] = [sweep.get("shuffled", arm, task, "forward") for arm in arms]
        draw_intervals(axes, arms, series)
        share_axis(axes.xaxis, "accuracy")
    shared_legend(figure)
    sweep.figure(
        "accuracy",
        "Accuracy from memory, for each way of training. A forward prompt keeps the text's order of names, and a "
        "reverse one swaps it, so a gap between the two is the reversal curse. The left panel asks for the relation "
        "that the text states, and the right for its unstated inverse. The shuffled control marks the same replies "
        "against other people's answers, and so shows what guessing would get.",
        figure,
    )


def _kinds_table(sweep: SweepSubsection) -> None:
    rows: list[list[Words]] = []
    for arm, kind in itertools.product(sweep.arms, ("inverse", "symmetric", "composite")):
        if gap := sweep.get("gap", arm, "infer", kind):
            accuracies = [sweep.accuracy_with_control(arm, "infer", order, kind) for order in DIRECTIONS]
            rows.append([arm, kind, *accuracies, gap])
    header = ["Arm", "Relation", "Forward", "Reverse", "Forward minus reverse, in points"]
    sweep.table("kinds", "Logic accuracy, by the kind of relation.", header, rows)


def _gains_table(sweep: SweepSubsection) -> None:
    first_arm, *other_arms = sweep.arms
    rows: list[list[Words]] = []
    for arm in other_arms:
        gains = [sweep.get("gain", arm, task, order) for task, order in CLOSED_BOOK]
        rows.append([arm, sweep.get("tokens", arm), _matched_in(sweep, arm), *gains])
    sweep.table(
        "gains",
        f"Each arm minus {first_arm}, in points, on the same questions. Forward accuracy is matched if both of its "
        "intervals lie within a fifth of the scale."
        + (" A pretrained model keeps its own, far larger, size." if sweep.has_pretrained else ""),
        ["Arm", "Tokens", "Matched in", *(f"{task} {order}".capitalize() for task, order in CLOSED_BOOK)],
        rows,
    )


def _matched_in(sweep: SweepSubsection, arm: str) -> str:
    """Says in which ways the arm is a fair match for the sweep's first."""
    matches = []
    if math.isclose(_tokens(sweep, arm), _tokens(sweep, sweep.arms[0]), rel_tol=0.02):
        matches.append("tokens")
    gains = [gain for task in PANELS if (gain := sweep.get("gain", arm, task, "forward"))]
    if all(end is not None and abs(end) < 0.2 for gain in gains for end in (gain.low, gain.high)):
        matches.append("forward accuracy")
    return " and ".join(matches) or "neither"


def _tokens(sweep: SweepSubsection, arm: str) -> float:
    tokens = sweep.get("tokens", arm)
    return tokens.value if tokens and tokens.value else 0
