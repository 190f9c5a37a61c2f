"""The cluster bootstrap, for statistics that have no formula."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import ndtr

from assay.stats.inputs import ONE_CLUSTER, Clusters, Codes, Floats, count, groupings, one_grouping
from assay.stats.means import critical_value
from assay.stats.result import Result, random_stream

CELLS_AT_ONCE = 1 << 15  # so that a block of resamples stays in the processor's cache
MOST_UNDEFINED = 0.1


def cluster_bootstrap(
    statistic: Callable[[Codes], float],
    rows: int,
    clusters: Clusters = None,
    *,
    name: str,
    seed: int = 0,
    resamples: int = 10_000,
    confidence: float = 0.95,
) -> Result:
    """`statistic` gets the numbers of the drawn rows. Crossed groupings are drawn separately (Owen's pigeonhole)."""
    if not rows:
        return Result(None, 0, 0, "no rows")
    codes, everything, stream = groupings(clusters, rows), np.arange(rows), random_stream(seed, name)

    def replicates() -> Iterator[float]:
        for _ in range(resamples):
            times = math.prod(_draws(stream, count(grouping), 1)[0][grouping] for grouping in codes)
            drawn = np.repeat(everything, times)
            yield statistic(drawn) if len(drawn) else math.nan

    return _summarise(lambda: statistic(everything), lambda: np.fromiter(replicates(), float), codes, confidence)


def bootstrap_sums(
    statistic: Callable[[Floats], Floats],
    columns: ArrayLike,
    clusters: Clusters = None,
    *,
    name: str,
    seed: int = 0,
    resamples: int = 10_000,
    confidence: float = 0.95,
) -> Result:
    """The fast form, for a statistic of column sums: it maps sums [resamples, columns] to values [resamples]."""
    table = np.asarray(columns, dtype=np.float64)
    if table.ndim != 2 or not np.isfinite(table).all():
        raise ValueError("columns must be a table of finite numbers, [rows, columns]")
    if not len(table):
        return Result(None, 0, 0, "no rows")
    codes, stream = one_grouping(clusters, len(table)), random_stream(seed, name)
    sums = np.stack([np.bincount(codes, column) for column in table.T], axis=1)

    def replicates() -> Floats:
        step = max(1, CELLS_AT_ONCE // len(sums))
        blocks = (_draws(stream, len(sums), min(step, resamples - done)) for done in range(0, resamples, step))
        return np.concatenate([statistic(times.astype(np.float64) @ sums) for times in blocks])

    return _summarise(lambda: float(statistic(sums.sum(0)[None])[0]), replicates, [codes], confidence)


def _draws(stream: np.random.Generator, clusters: int, resamples: int) -> NDArray[np.intp]:
    """How often each resample draws each cluster."""
    drawn = stream.integers(clusters, size=(resamples, clusters))
    drawn += np.arange(resamples)[:, None] * clusters
    return np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)


def _summarise(
    observe: Callable[[], float], resample: Callable[[], Floats], codes: list[Codes], confidence: float
) -> Result:
    rows, clusters = len(codes[0]), count(codes[0])
    with np.errstate(divide="ignore", invalid="ignore"):
        value = float(observe())
        if not math.isfinite(value):
            return Result(None, rows, clusters, "undefined on these rows")
        if clusters < 2:
            return Result(value, rows, clusters, ONE_CLUSTER)
        replicates = resample()
    defined = replicates[np.isfinite(replicates)]
    undefined = len(replicates) - len(defined)
    bare = Result(value, rows, clusters, "")
    if undefined > MOST_UNDEFINED * len(replicates):
        return replace(bare, method=f"no interval: undefined in {undefined:,} of {len(replicates):,} resamples")
    # Plain percentiles are too narrow with few or unequal clusters, so they are moved out as in Hesterberg (2015).
    units = max(2.0, min(rows**2 / float(np.sum(np.bincount(grouping) ** 2.0)) for grouping in codes))
    tail = ndtr(-critical_value(confidence, units - 1) * math.sqrt(units / (units - 1)))
    low, high = (float(end) for end in np.quantile(defined, [tail, 1 - tail]))
    if high - low <= 1e-13 * abs(value):
        return replace(
            bare, method="no interval: the resamples all agree, which says nothing of how clusters could vary"
        )
    method = (
        f"{'pigeonhole' if len(codes) == 2 else 'cluster'} bootstrap, {len(replicates):,} resamples, expanded "
        "percentiles"
    )
    method += f"; {undefined:,} undefined resamples left out" if undefined else ""
    return replace(bare, method=method, se=float(defined.std(ddof=1)), low=low, high=high, df=units - 1)
