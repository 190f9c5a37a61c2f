"""One picture that sets each published value beside ours."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from assay.analysis.estimates import Estimate
from assay.report.blocks import Block
from assay.report.figures import house_style, save_figure
from assay.report.fonts import cover_every_letter

CAPTION = (
    "How near we come to the numbers that the papers give. In each row, the diamond is the paper's value, and the dot "
    "is ours, with its interval. Each row has its own scale, with zero at the tick, and the values are at the right. "
    "A filled dot is from a claim that was tested, whichever way it came out. A hollow one was not tested, and says "
    "nothing against the paper. A row marked synthetic is from generated data. In the scorecard, each claim's rule "
    "says what is measured."
)
TITLE_HEIGHT = 0.8
"""In rows."""


def draw_published(rows: Sequence[tuple[str, dict[str, Any], Estimate]], folder: Path) -> Block:
    """A row is a study's title, a verdict that has a published value, and the estimate to set beside it."""
    block = Block("figure", [CAPTION], "published", plotted=[estimate for *_, estimate in rows])
    with house_style():
        titles = list(dict.fromkeys(title for title, *_ in rows))
        places = [place + TITLE_HEIGHT * (titles.index(title) + 1) for place, (title, *_) in enumerate(rows)]
        figure = Figure(figsize=(7, 1.2 + 0.5 * places[-1]))
        axes, values = figure.subplots(), []
        for title in titles:
            first = next(place for place, row in zip(places, rows, strict=True) if row[0] == title)
            axes.text(0.5, first - TITLE_HEIGHT, textwrap.shorten(title, 50), ha="center", va="center", weight="bold")
        for row, (_, verdict, estimate) in zip(places, rows, strict=True):
            zero, published, ours, low, high = _on_one_scale(verdict["published_value"], estimate)
            axes.hlines(row, 0, 1, color="0.88", linewidth=1, zorder=1)
            axes.plot(zero, row, "|", color="0.4", markersize=12)
            axes.plot(published, row - 0.14, "D", color="C1")
            axes.hlines(row + 0.14, low, high, color="C0")
            axes.plot(ours, row + 0.14, "o", color="C0", mfc="white" if verdict["verdict"] == "not tested" else "C0")
            paper = replace(estimate, value=verdict["published_value"]).text
            unit = " points" if estimate.unit == "points" else ""
            values.append(f"published {paper}{unit}\nours {estimate.text}{unit}{', synthetic' * estimate.synthetic}")
        axes.set_yticks(places, [textwrap.fill(verdict["claim"], 44, max_lines=3) for _, verdict, _ in rows], size=9)
        axes.set(xlim=(-0.04, 1.04), ylim=(places[-1] + 0.5, -0.4), xticks=[], frame_on=False)
        axes.secondary_yaxis("right", frame_on=False).set_yticks(places, values, size=9)
        for side in (axes, *axes.child_axes):
            side.tick_params(length=0)
        marks = [Line2D([], [], marker="D", color="C1", linestyle="none"), Line2D([], [], marker="o", color="C0")]
        figure.legend(marks, ["published", "ours, with its interval"], loc="outside upper center", ncols=2)
        cover_every_letter(figure)
        for suffix in block.formats:
            save_figure(figure, folder / "figures" / f"{block.name}.{suffix}")
    return block


def _on_one_scale(published: float, estimate: Estimate) -> list[float]:
    """Zero, the published value, ours and its interval's ends, from 0 to 1."""
    ours = estimate.value or 0
    points = [0, published, ours, *(ours if end is None else end for end in (estimate.low, estimate.high))]
    least, most = min(points), max(*points, 1 if estimate.unit == "share" else 0)
    return [(point - least) / ((most - least) or 1) for point in points]
