"""One style for every figure, and the same bytes for the same numbers."""

import contextlib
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


def save_figure(figure: Figure, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    undated = {".svg": {"Date": None}, ".pdf": {"CreationDate": None}}
    figure.savefig(path, metadata=undated.get(path.suffix.lower()))
