"""What the codes hold, and how much of a planted truth is recovered."""

from dataclasses import replace

import numpy as np
import polars as pl
from scipy.stats import entropy
from sklearn.metrics import adjusted_mutual_info_score

from assay.analysis.analysis import Analysis, clusters_of
from assay.analysis.estimates import Estimate
from assay.stats.bootstrap import bootstrap_sums
from assay.stats.inputs import Floats, as_codes
from assay.stats.result import Result
from assay.studies.preference.measures.accuracy import BY, USER


def codes(analysis: Analysis) -> list[Estimate]:
    """Resampling repeats rows, which biases perplexity and mutual information. So these two only describe the run."""

    def perplexity(rows: pl.DataFrame, _: str) -> Result:
        value = float(np.exp(entropy(np.bincount(rows["code"]))))
        return Result(
            value, len(rows), rows[USER].n_unique(), "perplexity of the codes' use; a description, with no interval"
        )

    def topic_leak(rows: pl.DataFrame, _: str) -> Result:
        value = float(adjusted_mutual_info_score(rows["topic"], rows["code"]))
        return Result(
            value, len(rows), rows[USER].n_unique(), "adjusted mutual information; a description, with no interval"
        )

    by = ["dataset"]
    return [
        *analysis.count("codes_used", "codes.sql", "code", by=by, distinct=True),
        *analysis.estimate("perplexity", "codes.sql", perplexity, of=["code"], by=by, cluster=(), unit="number"),
        *analysis.estimate(
            "topic_leak", "codes.sql", topic_leak, of=["code", "topic"], by=by, cluster=(), unit="number"
        ),
        *analysis.mean("halves", "user_personas.sql", "own_halves", by=by, cluster=USER, unit="number"),
        *analysis.difference(
            "halves_gap", "user_personas.sql", "own_halves", "strangers_halves", by=by, cluster=USER, unit="number"
        ),
        *_groups_recovered(analysis, "groups_recovered", "user_personas.sql", by),
    ]


def against_the_oracle(analysis: Analysis) -> list[Estimate]:
    return [
        *analysis.mean("oracle", "oracle.sql", "oracle_correct", by=BY, cluster=USER),
        *_gap_closed(analysis, "gap_closed", "oracle.sql", BY),
    ]


def recovery(analysis: Analysis) -> list[Estimate]:
    by = ["cell"]
    return [
        *analysis.difference("recovery_gain", "recovery.sql", "correct", "no_user_correct", by=by, cluster=USER),
        *analysis.difference("recovery_room", "recovery.sql", "oracle_correct", "no_user_correct", by=by, cluster=USER),
        *_gap_closed(analysis, "recovery_gap_closed", "recovery.sql", by),
        *_groups_recovered(analysis, "recovery_groups", "recovered_users.sql", by),
    ]


def _gap_closed(analysis: Analysis, measure: str, sql: str, by: list[str]) -> list[Estimate]:
    def closed(sums: Floats) -> Floats:
        own, nobody, oracle = sums.T
        return np.where(oracle > nobody, (own - nobody) / (oracle - nobody), np.nan)

    return analysis.bootstrap(
        measure, sql, closed, ["correct", "no_user_correct", "oracle_correct"], by=by, cluster=USER, unit="share"
    )


def _groups_recovered(analysis: Analysis, measure: str, sql: str, by: list[str]) -> list[Estimate]:
    def compute(rows: pl.DataFrame, name: str) -> Result:
        if rows.is_empty():
            return Result(None, 0, 0, "no groups were planted")
        planted, found = as_codes(rows["planted"]), as_codes(rows["cluster"])
        shape = (planted.max() + 1, found.max() + 1)
        cells = np.eye(np.prod(shape))[np.ravel_multi_index((planted, found), shape)]
        result = bootstrap_sums(
            lambda sums: adjusted_rand(sums.reshape(-1, *shape)),
            cells,
            clusters_of(rows, USER),
            name=name,
            seed=analysis.seed,
            **dict(analysis.statistics),
        )
        return replace(result, method=f"adjusted Rand index of k-means on the personas; {result.method}")

    return analysis.estimate(measure, sql, compute, of=["planted", "cluster"], by=by, cluster=USER, unit="number")


def adjusted_rand(tables: Floats) -> Floats:
    """Of many contingency tables at once."""
    both, first, second, total = (
        (counts * (counts - 1) / 2).reshape(len(tables), -1).sum(1)
        for counts in (tables, tables.sum(1), tables.sum(2), tables.sum((1, 2)))
    )
    chance = first * second / total
    return np.asarray((both - chance) / ((first + second) / 2 - chance))
