"""A rate over as many claims and personas as the over-inference paper has."""

import numpy as np
from scipy.stats import bootstrap

from assay.stats.bootstrap import bootstrap_sums
from tests.benchmarks.timing import timed

ROWS, CLUSTERS, RESAMPLES = 143_616, 150, 10_000


def measure():
    stream = np.random.default_rng(0)
    cluster = stream.integers(CLUSTERS, size=ROWS)
    values = (stream.random(ROWS) < stream.beta(8, 12, CLUSTERS)[cluster]).astype(float)

    def ours():
        columns = np.column_stack([values, np.ones(ROWS)])
        return bootstrap_sums(lambda sums: sums[:, 0] / sums[:, 1], columns, cluster, name="rate", resamples=RESAMPLES)

    def peer():
        rows = [values[cluster == one] for one in range(CLUSTERS)]

        def rate(drawn):
            return np.concatenate([rows[one] for one in drawn]).mean()

        return bootstrap(
            (np.arange(CLUSTERS),), rate, n_resamples=RESAMPLES, vectorized=False, method="percentile", rng=0
        )

    (our_time, result), (peer_time, expected) = (
        min((timed(side) for _ in range(3)), key=lambda run: run[0]) for side in (ours, peer)
    )
    return (
        our_time,
        peer_time,
        (
            f"{RESAMPLES:,} resamples of {ROWS:,} rows in {CLUSTERS} clusters, best of 3. Peer: scipy.stats.bootstrap, "
            f"regathering the drawn clusters' rows from arrays split beforehand. Standard errors: {result.se:.5f} and "
            f"{expected.standard_error:.5f}."
        ),
    )
