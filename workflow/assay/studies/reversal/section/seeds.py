"""Every seed's own result, since a seed either learns the rule or does not."""

import numpy as np
from matplotlib.axes import Axes

from assay.report.figures import note_plotted, panels, share_axis, step_axis
from assay.report.pieces import Piece
from assay.studies.reversal.section.subsection import SKILLS, SweepSubsection
from assay.studies.reversal.world.tasks import RULE_TASK

RULE_THRESHOLD = 0.85
"""It must agree with measures/sql/seeds.sql."""


def write(sweep: SweepSubsection) -> None:
    if RULE_TASK not in sweep.in_context_tasks:
        return
    for (series,), design in sweep.design.partition_by("series", as_dict=True).items():
        if len(design) > 1:
            _figure(sweep, series, design["arm"].to_list(), design["level"].to_list())
    sweep.table(
        "seeds",
        [
            "The seeds that learned the rule, which is to pass ",
            sweep.rule_threshold,
            " beside each kind of distractor. The interval is exact.",
        ],
        [str(sweep.factor).capitalize(), "Seeds", "Share that learned", "Each seed's lowest accuracy"],
        (
            [sweep.label(arm), sweep.get("seeds", arm), sweep.get("learned", arm), _seed_accuracies(sweep, arm)]
            for arm in sweep.arms
        ),
    )


def _seed_accuracies(sweep: SweepSubsection, arm: str) -> list[Piece]:
    lines: list[Piece] = []
    for seed in sweep.seeds(arm):
        lines += [sweep.get("seed_rule", arm, seed), "\n"]
    return lines


def _figure(sweep: SweepSubsection, series: str, arms: list[str], levels: list[float]) -> None:
    skills = [skill for skill in SKILLS if sweep.get("seed_accuracy", arms[0], skill, "0")]
    figure, grid = panels([SKILLS[skill] for skill in skills], height=2.2, columns=2)
    for axes, skill in zip(grid, skills, strict=True):
        step_axis(axes, levels, str(sweep.factor))
        _draw_seeds(axes, sweep, skill, arms, levels)
        share_axis(axes.yaxis, "")
        if skill != "copying":
            axes.axhline(0.5, color="0.4", linestyle="--", linewidth=1, zorder=1)
            axes.annotate("copying alone", (0.02, 0.52), xycoords=axes.get_yaxis_transform(), color="0.3", size=9)
    figure.supylabel("accuracy on strangers", fontsize=10)
    sweep.figure(
        f"seeds-{series}",
        [
            f"Accuracy on people who are in no training text, against the number of {sweep.factor}, before any "
            "fine-tuning. Each point is one seed, and those of one size are set side by side. A filled point is a "
            "seed that learned the rule, by passing ",
            sweep.rule_threshold,
            " beside each kind of distractor. A title names its kind by an example.",
        ],
        figure,
    )


def _draw_seeds(axes: Axes, sweep: SweepSubsection, skill: str, arms: list[str], levels: list[float]) -> None:
    is_logarithmic = axes.get_xscale() == "log"
    centres = np.log(levels) if is_logarithmic else np.array(levels)
    for arm, centre in zip(arms, centres, strict=True):
        seeds = sweep.seeds(arm)
        # Side by side, so that no seed hides another.
        shifts = (np.arange(len(seeds)) - (len(seeds) - 1) / 2) * 0.7 * np.diff(centres).min() / max(len(seeds), 8)
        positions = np.exp(centre + shifts) if is_logarithmic else centre + shifts
        for seed, position in zip(seeds, positions, strict=True):
            accuracy = sweep.section["seed_accuracy", sweep.name, arm, skill, seed]
            rule_accuracy = sweep.section["seed_rule", sweep.name, arm, seed]
            note_plotted(axes, [accuracy])
            has_learned = (rule_accuracy.value or 0) > RULE_THRESHOLD
            colour = "C0" if has_learned else "C1"
            fill = colour if has_learned else "white"
            axes.plot(position, accuracy.value or 0, "o", color=colour, markerfacecolor=fill, markersize=4.5)
    axes.grid(False, axis="x")
    axes.grid(True, axis="y")
