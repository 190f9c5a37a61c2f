"""Where a curve rises from a floor to a ceiling, and how fast."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit

from assay.stats.bootstrap import cluster_bootstrap
from assay.stats.inputs import Clusters, Codes, as_numbers
from assay.stats.result import Result

MIDPOINTS, WIDTHS = 161, 48
FEWEST_SIZES = 4
TENTH_TO_NINE_TENTHS = 2 * math.log(9)


def logistic_threshold(
    sizes: ArrayLike,
    values: ArrayLike,
    clusters: Clusters = None,
    *,
    name: str,
    seed: int = 0,
    resamples: int = 10_000,
    confidence: float = 0.95,
) -> dict[str, Result]:
    """`threshold` is the size at half the rise, and `width` the factor in size from a tenth of it to nine tenths.

    A logistic curve in log size is fitted to the mean at each size. Its floor and ceiling are free.
    """
    numbers = as_numbers(values)
    logs, level = np.unique(np.log(as_numbers(sizes, len(numbers))), return_inverse=True)
    if len(logs) < FEWEST_SIZES:
        missing = Result(None, len(numbers), len(logs), f"no fit: it needs {FEWEST_SIZES} sizes")
        return {"threshold": missing, "width": missing}
    # The data cannot tell a rise within half a step from a jump.
    widths = np.geomspace(np.diff(logs).min() / 2, 4 * np.ptp(logs), WIDTHS)
    grid = np.stack(np.meshgrid(np.linspace(logs[0], logs[-1], MIDPOINTS), widths), axis=-1).reshape(-1, 2)
    shapes = expit(TENTH_TO_NINE_TENTHS * (logs - grid[:, :1]) / grid[:, 1:])
    shapes -= shapes.mean(1, keepdims=True)
    shapes /= np.linalg.norm(shapes, axis=1, keepdims=True)

    def fitted(parameter: int) -> Callable[[Codes], float]:
        def statistic(rows: Codes) -> float:
            curve = np.bincount(level[rows], numbers[rows], len(logs)) / np.bincount(level[rows], minlength=len(logs))
            # With floor and ceiling free, least squares picks the shape that is most correlated with the curve.
            return math.exp(grid[(shapes @ curve).argmax(), parameter]) if curve[-1] > curve[0] else math.nan

        return statistic

    results = {}
    for at, term in enumerate(("threshold", "width")):
        found = cluster_bootstrap(
            fitted(at), len(numbers), clusters, name=name, seed=seed, resamples=resamples, confidence=confidence
        )
        if found.value and found.low is None and "all agree" in found.method:
            step = math.exp(np.diff(np.unique(grid[:, at]))[0])
            found = replace(found, low=found.value / step, high=found.value * step)
            found = replace(found, method="the resamples all agree, so the interval is a step of the grid either way")
        results[term] = replace(found, method=f"logistic curve in log size, by least squares on a grid; {found.method}")
    return results
