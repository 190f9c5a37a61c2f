"""Accuracy against history, similarity, window and group."""

import textwrap
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from assay.report.figures import draw_curves, panels, shared_legend
from assay.report.pieces import Quoted, words
from assay.studies.preference.measures.accuracy import REFERENCES
from assay.studies.preference.section.dataset import DataSetPart, title

LETTERS_IN_A_LABELS_LINE = 32
BINS = {
    "history": {"0": "0", "1-3": "1-3", "4-7": "4-7", "8-15": "8-15", "16-": "16+"},
    "similarity": {"-0.2": "<0.2", "0.2-0.4": "0.2-0.4", "0.4-0.6": "0.4-0.6", "0.6-": "0.6+"},
}
AXES = {
    "history": "Pairs in the history",
    "similarity": "Nearest past request, cosine",
    "window": "Pairs that B may read",
}


def write(part: DataSetPart) -> None:
    wanted = ["epipersona", part.first_of(*REFERENCES), *part.section.settings.own_methods]
    if not (shown := [name for name in part.reward_models if name in wanted]):
        return
    part.figure(
        "trends",
        f"whether accuracy rises with what is known of a user{part.on_the_split}. The first panel groups targets by "
        "the length of the user's history, and the second by how like the request is to the nearest past one, where a "
        "cosine of one is the same request. Those are not causes, since such users may differ in other ways. In any "
        "third panel, B may read only so many past choices of every user. Bands are intervals.",
        _trends(part, shown),
    )
    part.method_table(
        "slopes",
        "the slopes of those trends, in points.",
        shown,
        {"For each doubling of the history": ["history_slope"], "For a whole unit of similarity": ["similarity_slope"]},
    )
    _groups(part, shown)


def _groups(part: DataSetPart, shown: list[str]) -> None:
    sizes = part.section.all_of("group_users", dataset=part.name)
    sizes.sort(key=lambda size: list(size.grouping.values()))
    rows: list[list[Any]] = []
    for size in sizes:
        group = (size.grouping["attribute"], size.grouping["value"])
        rows.append([*map(Quoted, group), size, *(part.get("by_group", method, *group) for method in shown)])
    part.table(
        "groups",
        words(
            "accuracy by group. Groups of fewer than {fewest} test users are left out. No method is given a user's "
            "group.",
            fewest=part.section.setting("fewest_users"),
        ),
        ["Attribute", "Group", "Users", *map(title, shown)],
        rows,
    )
    attributes = [size.grouping["attribute"] for size in sizes]
    part.method_table(
        "worst-group",
        "accuracy in the worst group of each attribute. The lowest of several noisy figures runs low by chance alone.",
        part.reward_models,
        {attribute.capitalize(): ["worst_group", attribute] for attribute in attributes},
    )


def _trends(part: DataSetPart, methods: list[str]) -> Figure:
    windows = [
        window for window in sorted(set(part.section.settings.windows)) if part.get("window", f"window-{window}")
    ]
    figure, grid = panels(["", "", ""] if windows else ["", ""])
    for axes, (name, bins) in zip(grid, BINS.items(), strict=False):
        draw_curves(
            axes,
            range(len(bins)),
            {title(method): [part.get(f"by_{name}", method, key) for key in bins] for method in _b_first(methods)},
        )
        axes.set(xticks=range(len(bins)), xticklabels=list(bins.values()), xlim=(-0.5, len(bins) - 0.5))
    if windows:
        draw_curves(grid[2], range(len(windows)), {"": [part.get("window", f"window-{window}") for window in windows]})
        grid[2].set(xticks=range(len(windows)), xticklabels=windows)
    for axes, label in zip(grid, AXES.values(), strict=False):
        axes.set_xlabel(label, fontsize=9)
        axes.tick_params(labelsize=8)
    grid[0].set_ylabel("Accuracy\n" + textwrap.fill(f"({part.label})", LETTERS_IN_A_LABELS_LINE))
    grid[0].yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    shared_legend(figure)
    return figure


def _b_first(methods: list[str]) -> list[str]:
    """Puts B first, so that it has the same colour as in the panel of windows."""
    return sorted(methods, key=lambda name: name != "epipersona")
