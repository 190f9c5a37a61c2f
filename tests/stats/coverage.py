"""How often nominal 95% intervals hold the truth: python -m tests.stats.coverage [RUNS [SEED]]."""

import itertools
import sys

import numpy as np
from scipy.special import ndtri

from assay.stats.means import mean, naive_mean, paired_difference
from assay.stats.result import random_stream

CLUSTERS = (10, 30, 300)
MEAN_SIZE = 20
CORRELATIONS = {"weak": 0.05, "strong": 0.5}
RATES = (0.4, 0.02)
CELLS = list(itertools.product(("one-way", "crossed"), CLUSTERS, ("equal", "unequal"), CORRELATIONS))


def draw_groupings(stream, design, clusters, sizes):
    """Unequal sizes are the quantiles of a log-normal with sigma 1, so 10 clusters have from 3 to 68 rows."""
    weights = np.exp(ndtri((np.arange(clusters) + 0.5) / clusters)) if sizes == "unequal" else np.ones(clusters)
    first = np.repeat(np.arange(clusters), np.maximum(1, np.round(MEAN_SIZE * weights / weights.mean())).astype(int))
    if design == "one-way":
        return [first]
    return [first, stream.permutation(first)]


def draw_scores(stream, groupings, correlation):
    """Standard normal. The groupings share `correlation` of the variance between them."""
    shared = sum(stream.normal(size=codes.max() + 1)[codes] for codes in groupings) * np.sqrt(
        correlation / len(groupings)
    )
    return shared + stream.normal(size=len(shared)) * np.sqrt(1 - correlation)


def simulate(cell, runs, seed=0):
    """For each outcome, ours and the naive share of runs: intervals that hold the truth, or tests that reject it."""
    design, clusters, sizes, strength = cell
    stream, counts = random_stream(seed, repr(cell)), np.zeros((5, 2))
    for _ in range(runs):
        groupings = draw_groupings(stream, design, clusters, sizes)
        a, b = (draw_scores(stream, groupings, CORRELATIONS[strength]) for _ in range(2))
        for row, (values, truth) in enumerate([(a, 0), *((a < ndtri(rate), rate) for rate in RATES)]):
            counts[row] += [_holds(mean(values, groupings), truth), _holds(naive_mean(values), truth)]
        for row, (first, second) in enumerate([(a, b), (1.0 * (a < ndtri(RATES[0])), 1.0 * (b < ndtri(RATES[0])))], 3):
            counts[row] += [
                paired_difference(first, second, groupings).p < 0.05,
                not _holds(naive_mean(first - second), 0),
            ]
    return dict(zip(("score", "rate", "rare rate", "paired scores", "paired rates"), counts / runs, strict=True))


def _holds(result, truth):
    return result.low is not None and result.low <= truth <= result.high


def main(runs=10_000, seed=0):
    print(
        "| design | clusters | sizes | correlation | score | rate of 40% | rate of 2% | paired scores | paired rates |"
    )
    print("|---" * 9 + "|")
    for cell in CELLS:
        shares = [f"{100 * ours:.1f} ({100 * naive:.0f})" for ours, naive in simulate(cell, runs, seed).values()]
        print(f"| {' | '.join(map(str, [*cell, *shares]))} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
