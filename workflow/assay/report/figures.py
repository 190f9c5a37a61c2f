"""One style for every figure, and the same bytes for the same numbers."""

import contextlib
import itertools
import math
import warnings
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Protocol
from weakref import WeakKeyDictionary

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis, XAxis
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.ticker import MaxNLocator, PercentFormatter
from PIL import Image

from assay.report.pieces import visible

MARKERS = "osD^vPX"


class Interval(Protocol):
    @property
    def value(self) -> float | None: ...
    @property
    def low(self) -> float | None: ...
    @property
    def high(self) -> float | None: ...


_plotted: WeakKeyDictionary[object, list[Interval]] = WeakKeyDictionary()


def note_plotted(axes: Axes, intervals: Iterable[Interval | None]) -> None:
    """So that a figure can offer its values. The functions here call it; call it for what you draw yourself."""
    _plotted.setdefault(axes.figure, []).extend(
        interval for interval in intervals if interval and interval.value is not None
    )


def plotted_in(figure: Figure) -> list[Interval]:
    return _plotted.get(figure, [])


def house_style() -> contextlib.AbstractContextManager[None]:
    """Starts from Matplotlib's defaults, so that a user's matplotlibrc changes nothing."""
    return matplotlib.style.context(["default", Path(__file__).parent / "assay.mplstyle"])


def interval_figure(
    labels: Sequence[str], series: Mapping[str, Sequence[Interval | None]], axis: str, reference: float | None = None
) -> Figure:
    """Estimates with their intervals: a row for each label, and a colour and marker for each series."""
    figure = Figure(figsize=(7, 1.3 + len(labels) * (0.22 + 0.14 * len(series))))
    axes = figure.subplots()
    draw_intervals(axes, labels, series, reference)
    axes.set_xlabel(axis)
    axes.locator_params("x", nbins=6)
    units = {getattr(interval, "unit", None) for interval in plotted_in(figure)}
    if units <= {"share", "points"}:
        sign = "" if "points" in units else "%"
        axes.xaxis.set_major_formatter(lambda share, _: f"{round(100 * share, 6):zg}{sign}")
    if len(series) > 1:
        shared_legend(figure, columns=3)
    return figure


def draw_intervals(
    axes: Axes, labels: Sequence[str], series: Mapping[str, Sequence[Interval | None]], reference: float | None = None
) -> None:
    for index, (name, intervals) in enumerate(series.items()):
        note_plotted(axes, intervals)
        shift = (index - (len(series) - 1) / 2) * 0.7 / len(series)
        points = [
            (row + shift, interval) for row, interval in enumerate(intervals) if interval and interval.value is not None
        ]
        style = {"color": f"C{index}", "marker": _marker(index), "linestyle": "none", "label": name}
        axes.plot([interval.value for _, interval in points], [row for row, _ in points], **style)  # type: ignore[arg-type]
        for row, interval in points:
            if interval.low is not None and interval.high is not None:
                axes.hlines(row, interval.low, interval.high, color=f"C{index}")
    if reference is not None:
        axes.axvline(reference, color="0.4", linestyle="--", linewidth=1, zorder=1)
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(len(labels) - 0.5, -0.5)


def draw_curves(
    axes: Axes,
    steps: Sequence[float],
    series: Mapping[str, Sequence[Interval | None]],
    muted: bool = False,
    bands: bool = True,
) -> None:
    """A line for each series, in a band that is its interval. A control is `muted`."""
    for index, (name, intervals) in enumerate(series.items()):
        note_plotted(axes, intervals)
        values, lows, highs = (_numbers(intervals, end) for end in ("value", "low", "high"))
        colour, marker = ("0.45", "") if muted else (f"C{index}", _marker(index))
        axes.plot(steps, values, ":" if muted else "-", color=colour, marker=marker, markersize=4, label=name)
        if not bands:
            continue
        axes.fill_between(steps, lows, highs, color=colour, alpha=0.12, linewidth=0)
        # A point with no neighbour has no band.
        axes.vlines(steps, lows, highs, color=colour, alpha=0.35, linewidth=1)
    axes.grid(False, axis="x")
    axes.grid(True, axis="y")


def draw_points(axes: Axes, points: Mapping[str, tuple[Interval | None, Interval | None]]) -> None:
    """A point for each name, with its interval on both axes."""
    for index, (name, pair) in enumerate(points.items()):
        (x, y), (left, bottom), (right, top) = (_numbers(pair, end) for end in ("value", "low", "high"))
        if not math.isnan(x + y):
            note_plotted(axes, pair)
            axes.plot(x, y, color=f"C{index}", marker=_marker(index), linestyle="none", label=name)
            axes.plot([left, right, math.nan, x, x], [y, y, math.nan, bottom, top], color=f"C{index}", linewidth=1)
    axes.locator_params(nbins=5)
    axes.grid(True)


def draw_heat(axes: Axes, columns: Sequence[str], rows: Mapping[str, Sequence[Interval | None]], reach: float) -> None:
    """Differences, in two colours that are darkest `reach` from zero. One whose interval leaves out zero is bold."""
    values = np.array([_numbers(row, "value") for row in rows.values()])
    note_plotted(axes, itertools.chain(*rows.values()))
    axes.pcolormesh(values, cmap="RdBu_r", vmin=-reach, vmax=reach, edgecolors="white", linewidth=1)
    for (row, column), value in np.ndenumerate(values):
        if not math.isnan(value):
            low, high = (_numbers(list(rows.values())[row], end)[column] for end in ("low", "high"))
            style = {
                "color": "white" if abs(value) > 0.6 * reach else "black",
                "weight": "bold" if low * high > 0 else "normal",
            }
            axes.text(column + 0.5, row + 0.5, f"{value:z.2f}", style, ha="center", va="center", fontsize=8)
    axes.set_xticks(np.arange(len(columns)) + 0.5, columns, rotation=30, ha="right")
    axes.set_yticks(np.arange(len(rows)) + 0.5, list(rows))
    axes.invert_yaxis()
    axes.grid(False)


def whole_axis(axis: Axis, label: str) -> None:
    axis.set_major_locator(MaxNLocator(6, integer=True))
    axis.set_label_text(label)


def mark_interval(axes: Axes, interval: Interval | None, label: str, colour: str | None = None) -> None:
    """A place on the horizontal axis, in a band that is its interval."""
    if interval and interval.value is not None:
        note_plotted(axes, [interval])
        axes.axvline(interval.value, color=colour or "0.2", linestyle="--", linewidth=1, label=label, zorder=1)
        if interval.low is not None and interval.high is not None:
            axes.axvspan(interval.low, interval.high, color=colour or "0.5", alpha=0.15, linewidth=0, zorder=0)


def share_axis(axis: Axis, label: str) -> None:
    (axis.axes.set_xlim if isinstance(axis, XAxis) else axis.axes.set_ylim)(-0.04, 1.04)
    axis.set_major_formatter(PercentFormatter(1))
    axis.set_label_text(label)


def step_axis(axes: Axes, steps: Sequence[float], label: str, logarithmic: bool | None = None) -> None:
    """A tick at each step that was tried."""
    if logarithmic or (logarithmic is None and max(steps) > 10 * min(steps)):
        axes.set_xscale("log")
    axes.set_xticks(steps, [f"{step / 1000:g}k" if step >= 1000 else f"{step:g}" for step in steps])
    axes.minorticks_off()
    axes.set_xlabel(label)


def panels(
    titles: Sequence[str], height: float = 2.7, shared: bool = True, columns: int = 3
) -> tuple[Figure, list[Axes]]:
    """Up to `columns` in a row, on one vertical scale if it is `shared`."""
    columns = min(columns, len(titles))
    rows = math.ceil(len(titles) / columns)
    figure = Figure(figsize=(7, 0.6 + height * rows))
    grid = list(figure.subplots(rows, columns, sharey=shared, squeeze=False).flat)
    for axes, title in itertools.zip_longest(grid, titles):
        axes.set_title(title or "", fontsize=10)
        axes.set_visible(title is not None)
    return figure, grid[: len(titles)]


def shared_legend(figure: Figure, columns: int = 4) -> None:
    handles, labels = figure.axes[0].get_legend_handles_labels()
    for count in range(min(columns, len(labels)), 0, -1):
        legend = figure.legend(handles, labels, loc="outside upper center", ncols=count)
        if count == 1 or legend.get_window_extent().width <= figure.bbox.width:
            return
        legend.remove()


def _marker(index: int) -> str:
    """There are as many colours as markers, so each round of colours starts at another marker."""
    return MARKERS[(index + index // len(MARKERS)) % len(MARKERS)]


def _numbers(intervals: Sequence[Interval | None], end: str) -> list[float]:
    numbers = (getattr(interval, end, None) for interval in intervals)
    return [math.nan if number is None else number for number in numbers]


def mark_as_synthetic(figure: Figure) -> None:
    """A figure's file travels without its caption."""
    if not any("synthetic" in text.get_text().lower() for text in figure.findobj(Text)):
        strip = 0.16 / figure.get_figheight()
        figure.set_layout_engine("constrained", rect=(0, strip, 1, 1 - strip))
        figure.text(0.008, strip / 3, "Synthetic data", fontsize=8, color="0.4")


def save_figure(figure: Figure, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    undated = {".svg": {"Date": None}, ".pdf": {"CreationDate": None}}
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the caller says so once, in fonts.NO_FONT
        figure.savefig(path, metadata=undated.get(path.suffix.lower()))
    if path.suffix.lower() == ".svg":
        path.write_bytes(visible(path.read_bytes().decode()).encode())
    if path.suffix.lower() == ".png":
        _to_a_palette(path)
    # Laying out takes most of the time, and a second format must not differ from the first.
    figure.set_layout_engine("none")


def _to_a_palette(png: Path) -> None:
    """A plot has few colours, and takes a third of the space with a palette."""
    with Image.open(png) as image:
        indexed = image.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        dots = image.info["dpi"]
    indexed.save(png, dpi=dots, optimize=True)
