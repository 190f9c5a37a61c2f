"""What is learned first, and in which layer an answer appears."""

from typing import NamedTuple

from matplotlib.axes import Axes

from assay.report.figures import draw_curves, note_plotted, panels, share_axis, shared_legend, step_axis
from assay.report.section import direction
from assay.studies.reversal.section.subsection import SweepSubsection
from assay.studies.reversal.world.tasks import OPPOSITE, OTHER_KIND, RULE_TASK, SAME_KIND


class Curve(NamedTuple):
    label: str
    colour: str
    linestyle: str


CURVES = {
    "copying": Curve("copying", "C1", "--"),
    OTHER_KIND: Curve("parent beside friend", "C5", "-"),
    SAME_KIND: Curve("parent beside mentor", "C3", "-"),
    OPPOSITE: Curve("parent beside child", "C0", "-"),
    "facts": Curve("facts, from memory", "C2", ":"),
}
OUTCOMES = {"learned": "learned the rule", "failed": "did not learn it"}


def write_curves(sweep: SweepSubsection) -> None:
    snapshots = _distinct(sweep, sweep.arms[0], table="learning", column="snapshot")
    if len(snapshots) < 2 or RULE_TASK not in sweep.in_context_tasks:
        return
    height = 1.6 if len(sweep.arms) > 3 else 2.5
    figure, grid = panels([f"{arm} {sweep.factor or ''}" for arm in sweep.arms], height=height)
    for axes, arm in zip(grid, sweep.arms, strict=True):
        _draw_seed_curves(axes, sweep, arm, snapshots)
        share_axis(axes.xaxis, "")
        share_axis(axes.yaxis, "")
    figure.supxlabel("share of training", fontsize=10)
    figure.supylabel("accuracy, forward", fontsize=10)
    shared_legend(figure, columns=3)
    sweep.figure(
        "along-training",
        "What is learned when, with a line for each seed. The dashed lines are copying a name from the prompt. The "
        "solid ones are choosing the right one of two names, where copying alone gets half. The dotted ones are "
        "recalling a fact of the training text.",
        figure,
    )


def _draw_seed_curves(axes: Axes, sweep: SweepSubsection, arm: str, snapshots: list[int]) -> None:
    shares_of_training = [snapshot / len(snapshots) for snapshot in snapshots]
    for skill, curve in CURVES.items():
        for seed in sweep.seeds(arm):
            estimates = [sweep.get("seed_learning", arm, skill, seed, str(snapshot)) for snapshot in snapshots]
            note_plotted(axes, estimates)
            axes.plot(
                shares_of_training,
                [float("nan") if point is None or point.value is None else point.value for point in estimates],
                label=curve.label if seed == "0" else None,
                color=curve.colour,
                linestyle=curve.linestyle,
                linewidth=1,
                alpha=0.8,
            )


def write_lens(sweep: SweepSubsection) -> None:
    section = sweep.section
    layers = max((_distinct(sweep, arm, table="lens", column="layer") for arm in sweep.arms), key=len)
    groups = [
        (arm, outcome) for arm in sweep.arms for outcome in OUTCOMES if section.get("rule_lens", arm, outcome, "1")
    ]
    if not groups:
        return
    figure, grid = panels(["The right first word is on top", "Its log-probability"], shared=False)
    for axes, measure in zip(grid, ("rule_lens", "rule_lens_logprob"), strict=True):
        curves = {
            f"{arm} {sweep.factor or ''}, {OUTCOMES[outcome]}": [
                section.get(measure, arm, outcome, str(layer)) for layer in layers
            ]
            for arm, outcome in groups
        }
        # The interval of two seeds would fill the panel.
        draw_curves(axes, layers, curves, bands=False)
        step_axis(axes, layers, "layer", logarithmic=False)
    share_axis(grid[0].yaxis, "share of questions")
    grid[1].set_ylabel("nats")
    shared_legend(figure, columns=2)
    sweep.figure(
        "layers",
        "In which layer the answer appears. Each layer's output is read as if it were the last, on completions beside "
        "a distractor. The left panel is how often the right name's first word is the likeliest. The right one is its "
        "log-probability, where zero is certainty. Each line is a mean over seeds, with those that learned the rule "
        "kept apart from the others.",
        figure,
    )
    for arm, outcome in groups:
        change = section.get("rule_last_layer", arm, outcome)
        section.paragraph(
            "At {arm} {factor}, in the seeds that {outcome}, the last layer {finding} the right first word's "
            "log-probability: {change} nats.",
            arm=sweep.label(arm),
            factor=sweep.factor or "",
            outcome=OUTCOMES[outcome],
            finding=direction(change, "raises", "lowers", "does not clearly change"),
            change=change,
        )


def _distinct(sweep: SweepSubsection, arm: str, *, table: str, column: str) -> list[int]:
    """Returns the values, in order, that a column takes in the arm's runs."""
    sql = f"SELECT DISTINCT {column} FROM {table} JOIN runs USING (run) WHERE experiment = ? AND arm = ? ORDER BY 1"
    return sweep.section.database.query(sql, [sweep.name, arm]).to_series().to_list()
