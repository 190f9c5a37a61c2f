"""How often each method picks the response that an unseen user chose, and by how much one leads another."""

from collections.abc import Callable
from dataclasses import replace

import polars as pl

from assay import Analysis
from assay.analysis.estimates import Estimate, Unit
from assay.stats.hierarchical import mixed_model
from assay.stats.means import naive_mean
from assay.stats.result import Result
from assay.studies.preference.catalogue import LOOKUP

# One user's choices rise and fall together, so the user is the unit that varies.
USER = "user_id"
GROUP_COLUMNS = ["dataset", "method"]
REFERENCES = ("no-user", "bradley-terry-length", "longer")
"""The methods with no user that the others are set against. The first that ran is used."""


def accuracy(analysis: Analysis) -> list[Estimate]:
    def naive(rows: pl.DataFrame, _: str) -> Result:
        return naive_mean(rows["correct"], confidence=analysis.statistics.confidence)

    def spread(rows: pl.DataFrame, _: str) -> Result:
        by_seed = rows.group_by("seed").agg(pl.col("correct").mean())["correct"].to_numpy()
        seed_range = float(by_seed.max() - by_seed.min()) if len(by_seed) > 1 else None
        return Result(seed_range, len(rows), len(by_seed), "the best seed's accuracy less the worst's")

    def estimate(measure: str, sql: str, compute: Callable[[pl.DataFrame, str], Result], unit: Unit) -> list[Estimate]:
        return analysis.estimate(measure, sql, compute, of=["correct"], by=GROUP_COLUMNS, cluster=(), unit=unit)

    return [
        *analysis.mean("accuracy", "targets.sql", "correct", by=GROUP_COLUMNS, cluster=USER),
        *estimate("naive_accuracy", "first_seed.sql", naive, "share"),
        *estimate("seed_range", "main_predictions.sql", spread, "points"),
        *analysis.mean("first_position", "first_seed.sql", "picked_first", by=GROUP_COLUMNS, cluster=USER),
        *analysis.count("wins", "first_seed.sql", "won", by=GROUP_COLUMNS),
        *analysis.count("ties", "first_seed.sql", "tied", by=GROUP_COLUMNS),
        *analysis.count("unreadable", "first_seed.sql", "unreadable", by=GROUP_COLUMNS),
        *analysis.mean("win_rate", "first_seed.sql", "won", by=GROUP_COLUMNS, cluster=USER),
        *analysis.count("targets", "targets.sql", by=GROUP_COLUMNS),
        *analysis.count("users", "targets.sql", USER, by=GROUP_COLUMNS, distinct=True),
    ]


def leads(analysis: Analysis) -> list[Estimate]:
    by = [*GROUP_COLUMNS, "rival"]
    return analysis.difference("lead", "leads.sql", "correct", "rival_correct", by=by, cluster=USER)


def with_another_users_history(analysis: Analysis) -> list[Estimate]:
    return [
        *analysis.difference("own_history", "strangers.sql", "own_correct", "correct", by=GROUP_COLUMNS, cluster=USER),
        *analysis.difference(
            "stranger_gain", "strangers.sql", "correct", "no_user_correct", by=GROUP_COLUMNS, cluster=USER
        ),
    ]


def mixed(analysis: Analysis) -> list[Estimate]:
    """Log odds of being right, against a model with no user. Subsamples, ties and the lookup are left out."""

    def fit(rows: pl.DataFrame, _: str) -> dict[str, Result]:
        met_every_target = pl.col("pair_id").n_unique().over("method") == pl.col("pair_id").n_unique()
        is_no_judge = pl.col("picked_first").is_null()
        used = rows.filter(met_every_target, is_no_judge, pl.col("method") != LOOKUP, ~pl.col("tied"))
        methods = used["method"].unique().sort().to_list()
        reference = next((method for method in REFERENCES if method in methods), None)
        if reference is None or len(methods) < 2:
            return {}
        predictors = {method: used["method"] == method for method in methods if method != reference}
        groups = {"user": used[USER], "target": used["pair_id"]}
        model = mixed_model(
            used["won"], predictors, groups, family="logistic", confidence=analysis.statistics.confidence
        )
        terms = {method: model.coefficients.get(method, Result(None, 0, 0, model.method)) for method in predictors}
        scope = f"against {reference}, without ties, the lookup, judges or subsamples"
        return {name: replace(term, n=len(rows), method=f"{scope}; {term.method}") for name, term in terms.items()}

    return analysis.estimate("mixed", "first_seed.sql", fit, of=["won"], by=["dataset"], cluster=(), unit="number")


def sizes(analysis: Analysis) -> list[Estimate]:
    split = ["dataset", "user_split"]
    return [
        *analysis.count("split_users", "pairs.sql", USER, by=split, distinct=True),
        *analysis.count("split_history", "pairs.sql", "is_history", by=split),
        *analysis.count("split_targets", "pairs.sql", "is_target", by=split),
        *analysis.count("texts", "embeddings.sql", by=["dataset"]),
        *analysis.count("truncated", "embeddings.sql", "truncated", by=["dataset"]),
        *analysis.count("leaks", "leak_checks.sql", "failed", by=GROUP_COLUMNS),
        *analysis.count("leak_tests", "leak_checks.sql", "tried", by=GROUP_COLUMNS),
    ]


def trials(analysis: Analysis) -> list[Estimate]:
    return analysis.count("trials", "trials.sql", by=GROUP_COLUMNS)


def folds(analysis: Analysis) -> list[Estimate]:
    return analysis.mean("fold_accuracy", "folds.sql", "correct", by=["dataset"], cluster=USER)


def students(analysis: Analysis) -> list[Estimate]:
    return [
        *analysis.difference(
            "conditioning",
            "conditioning.sql",
            "stranger_loss",
            "own_loss",
            by=GROUP_COLUMNS,
            cluster=USER,
            unit="number",
        ),
        *analysis.count("profiles", "profiles.sql", by=GROUP_COLUMNS),
        *analysis.count("distinct_profiles", "profiles.sql", "profile", by=GROUP_COLUMNS, distinct=True),
        *analysis.census("cut_profiles", "cut_profiles.sql", "is_cut", by=GROUP_COLUMNS),
    ]


def groups_in_profiles(analysis: Analysis) -> list[Estimate]:
    return analysis.mean("group_found", "group_guesses.sql", "found", by=GROUP_COLUMNS, cluster=USER)
