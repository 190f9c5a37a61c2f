"""One style for every figure, and the same bytes for the same numbers."""

import contextlib
import itertools
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

MARKERS = "osD^vP"


class Interval(Protocol):
    @property
    def value(self) -> float | None: ...
    @property
    def low(self) -> float | None: ...
    @property
    def high(self) -> float | None: ...


def house_style() -> contextlib.AbstractContextManager[None]:
    """Starts from Matplotlib's defaults, so that a user's matplotlibrc changes nothing."""
    return matplotlib.style.context(["default", Path(__file__).parent / "assay.mplstyle"])


def interval_figure(
    labels: Sequence[str], series: Mapping[str, Sequence[Interval | None]], axis: str, reference: float | None = None
) -> Figure:
    """Shares with their intervals: a row for each label, and a colour and marker for each series."""
    figure = Figure(figsize=(7, 1.3 + len(labels) * (0.22 + 0.14 * len(series))))
    axes = figure.subplots()
    draw_intervals(axes, labels, series, reference)
    axes.set_xlabel(axis)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    if len(series) > 1:
        figure.legend(loc="outside upper center", ncols=min(3, len(series)))
    return figure


def draw_intervals(
    axes: Axes, labels: Sequence[str], series: Mapping[str, Sequence[Interval | None]], reference: float | None = None
) -> None:
    for index, (name, intervals) in enumerate(series.items()):
        shift = (index - (len(series) - 1) / 2) * 0.7 / len(series)
        points = [(row + shift, found) for row, found in enumerate(intervals) if found and found.value is not None]
        style = {"color": f"C{index}", "marker": MARKERS[index % len(MARKERS)], "linestyle": "none", "label": name}
        axes.plot([found.value for _, found in points], [row for row, _ in points], **style)  # type: ignore[arg-type]
        for row, found in points:
            if found.low is not None and found.high is not None:
                axes.hlines(row, found.low, found.high, color=f"C{index}")
    if reference is not None:
        axes.axvline(reference, color="0.4", linestyle="--", linewidth=1, zorder=1)
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(len(labels) - 0.5, -0.5)


def draw_curves(axes: Axes, steps: Sequence[float], series: Mapping[str, Sequence[Interval | None]]) -> None:
    """A line for each series, in a band that is its interval."""
    for index, (name, intervals) in enumerate(series.items()):
        values, lows, highs = (_numbers(intervals, end) for end in ("value", "low", "high"))
        axes.plot(steps, values, color=f"C{index}", marker=MARKERS[index % len(MARKERS)], markersize=4, label=name)
        axes.fill_between(steps, lows, highs, color=f"C{index}", alpha=0.12, linewidth=0)
        # A point with no neighbour has no band.
        axes.vlines(steps, lows, highs, color=f"C{index}", alpha=0.35, linewidth=1)
    axes.grid(False, axis="x")
    axes.grid(True, axis="y")


def panels(titles: Sequence[str], height: float = 2.7) -> tuple[Figure, list[Axes]]:
    """Up to three in a row, on shared scales."""
    columns = min(3, len(titles))
    rows = math.ceil(len(titles) / columns)
    figure = Figure(figsize=(7, 0.6 + height * rows))
    grid = list(figure.subplots(rows, columns, sharey=True, squeeze=False).flat)
    for axes, title in itertools.zip_longest(grid, titles):
        axes.set_title(title or "", fontsize=10)
        axes.set_visible(title is not None)
    return figure, grid[: len(titles)]


def shared_legend(figure: Figure) -> None:
    handles, labels = figure.axes[0].get_legend_handles_labels()
    figure.legend(handles, labels, loc="outside upper center", ncols=min(4, len(labels)))


def _numbers(intervals: Sequence[Interval | None], end: str) -> list[float]:
    found = (getattr(interval, end, None) for interval in intervals)
    return [math.nan if number is None else number for number in found]


def save_figure(figure: Figure, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    undated = {".svg": {"Date": None}, ".pdf": {"CreationDate": None}}
    figure.savefig(path, metadata=undated.get(path.suffix.lower()))
