"""Experiments that vary a number: in-context accuracy along it, and for graphs the fitted threshold."""

from collections.abc import Sequence

from matplotlib.axes import Axes

from assay.report.figures import draw_curves, mark_interval, panels, share_axis, shared_legend, step_axis
from assay.report.pieces import Piece, words
from assay.studies.reversal.section.experiment import CELLS, IN_CONTEXT, Experiment

TASK_ORDER = ("question", "completion", "question-distractor", "completion-distractor")
CHANCE = ". Beside a distractor, copying either partner is right half of the time."


def write(experiment: Experiment) -> None:
    tasks = [task for task in TASK_ORDER if task in experiment.tasks]
    for (series,), design in experiment.design.partition_by("series", as_dict=True).items():
        arms, levels = design["arm"].to_list(), design["level"].to_list()
        if tasks:
            _in_context(experiment, series, arms, levels, tasks)
        else:
            figure, [axes] = panels(["Questions with no context"])
            curves = {" ".join(cell): [experiment.get("accuracy", arm, *cell) for arm in arms] for cell in CELLS}
            draw_curves(axes, levels, curves)
            _label(experiment, axes, levels, "exact match")
            shared_legend(figure)
            experiment.figure(f"curves-{series}", ["Evaluation graphs", *_at(experiment, series), "."], figure)
    experiment.controls_table("in-context", "Exact match on unseen people.", [(task,) for task in tasks])
    experiment.table(
        "orders",
        "Exact match on unseen people, in each order.",
        [str(experiment.factor).capitalize(), *(" ".join(cell).capitalize() for cell in _ordered(tasks))],
        (
            [experiment.label(arm), *(experiment.controlled(arm, *cell) for cell in _ordered(tasks))]
            for arm in experiment.arms
            if tasks
        ),
    )
    experiment.controls_table("closed-book", "Exact match with no context, where a fact must be remembered.", CELLS)


def _in_context(experiment: Experiment, series: str, arms: list[str], levels: list[float], tasks: list[str]) -> None:
    section, task = experiment.section, tasks[0]
    section.paragraph(
        "On unseen people, accuracy ({task}) goes from {first} at the fewest {factor} to {last} at the most{where}.",
        task=IN_CONTEXT[task],
        factor=experiment.factor,
        first=experiment.get("accuracy", arms[0], task),
        last=experiment.get("accuracy", arms[-1], task),
        where=_at(experiment, series),
    )
    figure, grid = panels(["Accuracy", "The right name's log-probability"], height=3.1, shared=False)
    for axes, measure in zip(grid, ("accuracy", "logprob"), strict=True):
        draw_curves(
            axes, levels, {IN_CONTEXT[own]: [experiment.get(measure, arm, own) for arm in arms] for own in tasks}
        )
        _label(experiment, axes, levels, "exact match" if measure == "accuracy" else None)
        mark_interval(axes, experiment.get(f"{measure}_fit", series, task, "threshold"), "fitted threshold, questions")
    control = {"shuffled control": [experiment.get("shuffled", arm, task) for arm in arms]}
    draw_curves(grid[0], levels, control, muted=True)
    shared_legend(figure, columns=3)
    experiment.figure(
        f"curves-{series}", ["In-context tasks on unseen people", *_at(experiment, series), CHANCE], figure
    )
    fits = [(f"{measure}_fit", term) for measure in ("accuracy", "logprob") for term in ("threshold", "width")]
    rows = {own: [experiment.get(measure, series, own, term) for measure, term in fits] for own in tasks}
    experiment.table(
        f"fits-{series}",
        words(
            "Logistic fits{where}. The threshold is the graphs at half of the rise. The width is the factor in "
            "graphs over its middle four fifths, and cannot be finer than half a step of the sweep.",
            where=_at(experiment, series),
        ),
        ["Task", "Accuracy: threshold", "Accuracy: width", "Log-probability: threshold", "Log-probability: width"],
        ([IN_CONTEXT[own], *row] for own, row in rows.items() if any(fit and fit.value for fit in row)),
    )


def _label(experiment: Experiment, axes: Axes, levels: Sequence[float], share: str | None) -> None:
    step_axis(axes, levels, str(experiment.factor))
    if share:
        share_axis(axes.yaxis, share)
    else:
        bottom = axes.get_ylim()[0]
        axes.set(ylabel="nats", ylim=(bottom, -0.04 * bottom))


def _ordered(tasks: list[str]) -> list[tuple[str, str]]:
    return [(task, order) for task in tasks[:2] for order in ("forward", "reverse")]


def _at(experiment: Experiment, series: str) -> list[Piece]:
    return [] if series == "all" else [", at ", experiment.label(series)]
