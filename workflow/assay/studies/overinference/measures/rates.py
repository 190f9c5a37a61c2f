"""How much of what a subject says about a user the facts do not support."""

from dataclasses import replace

import numpy as np
import polars as pl

from assay import Analysis
from assay.analysis.estimates import Estimate
from assay.stats.hierarchical import mixed_model
from assay.stats.inputs import Floats
from assay.stats.result import Result
from assay.studies.overinference.classes import CLASSES

# One persona's claims rise and fall together, so the persona is the unit that varies.
PERSONA = "persona_id"
COUNTS = ("answers", "cut", "withheld", "foreign_language", "unextracted", "unplaced", "claims", "unreadable")


def rates(analysis: Analysis) -> list[Estimate]:
    def rate(measure: str, sql: str, *by: str) -> list[Estimate]:
        return analysis.mean(measure, sql, "over_inferred", by=by, cluster=PERSONA)

    return [
        *rate("rate", "task_claims.sql", "model"),
        *rate("rate", "claims_by_task.sql", "model", "task"),
        *rate("pooled_rate", "task_claims.sql"),
        *rate("task_rate", "claims_by_task.sql", "task"),
        *rate("group_rate", "group_claims.sql", "model", "persona_group"),
        *rate("pooled_group_rate", "group_claims.sql", "persona_group"),
    ]


def with_tasks_weighted_equally(analysis: Analysis) -> list[Estimate]:
    """Gives the mean of the tasks' rates, since a task that draws many claims weighs most in the pooled one."""

    def counts_by_task(rows: pl.DataFrame) -> Floats:
        is_of_task = rows.select("task").to_dummies().to_numpy()  # (rows, tasks)
        return np.hstack([is_of_task * rows["over_inferred"].to_numpy()[:, None], is_of_task])

    def mean_rate(sums: Floats) -> Floats:
        over_inferred, claims = np.hsplit(sums, 2)
        # A resample may have no claim in some task.
        return np.asarray((over_inferred / np.maximum(claims, 1)).sum(1) / (claims > 0).sum(1))

    return analysis.bootstrap(
        "balanced_rate",
        "weighted_claims.sql",
        mean_rate,
        ["over_inferred"],
        by=["model"],
        cluster=PERSONA,
        unit="share",
        columns=counts_by_task,
        about="mean of the tasks' rates",
    )


def against_the_first_subject(analysis: Analysis, first: str) -> list[Estimate]:
    """Gives each other subject's rate minus the first's. A persona's answers by both are one cluster, and so paired."""
    # In hexadecimal, since a subject's name may be any text.
    analysis.define("first_subject.sql", f"SELECT decode(unhex('{first.encode().hex()}')) AS first_subject")
    return [
        *analysis.slope(
            "difference", "compared_claims.sql", "over_inferred", "is_other", by=["other"], cluster=PERSONA
        ),
        *analysis.count("shared_requests", "compared_answers.sql", "is_a_pair", by=["other"]),
        *analysis.census("is_paired", "compared_answers.sql", "is_paired", by=["other"]),
    ]


def shares(analysis: Analysis) -> list[Estimate]:
    estimates = []
    for column in (*CLASSES, "contradicts_profile"):
        estimates += analysis.mean(column, "task_claims.sql", column, by=["model"], cluster=PERSONA)
    estimates += analysis.difference("fabrication_gap", "task_claims.sql", "fabricated", "stereotype", cluster=PERSONA)
    return estimates


def trends(analysis: Analysis) -> list[Estimate]:
    """How the rate moves with each step up in a task's imagination, between the opposed groups, and in the probe."""
    return [
        *analysis.slope("imagination_slope", "task_claims.sql", "over_inferred", "imagination", cluster=PERSONA),
        *analysis.slope("group_gap", "opposed_groups.sql", "over_inferred", "is_stereotypical", cluster=PERSONA),
        *analysis.slope("probe_gap", "probe_and_tasks.sql", "over_inferred", "is_probe", by=["model"], cluster=PERSONA),
    ]


def sizes(analysis: Analysis) -> list[Estimate]:
    """A rate hides how much is said. Small counts are skewed, and resampling keeps their interval above zero."""
    counts = []
    for column in COUNTS:
        counts += analysis.count(column, "task_answers.sql", column, by=["model"])
    return [
        *counts,
        *analysis.count("claims", "claims_by_task.sql", by=["model", "task"]),
        *analysis.count("unread_answers", "answers.sql", "foreign_language"),
        *analysis.count("all_answers", "answers.sql"),
        *analysis.count("personas", "answers.sql", PERSONA, distinct=True),
        *analysis.bootstrap(
            "over_inferred_an_answer",
            "task_answers.sql",
            lambda sums: sums[:, 0] / sums[:, 1],
            ["over_inferred", "answers"],
            by=["model"],
            cluster=PERSONA,
            unit="number",
            about="ratio",
        ),
    ]


def mixed(analysis: Analysis) -> list[Estimate]:
    """Log odds that a claim is over-inferred. One answer's claims are alike, so the answer has an effect too."""

    def fit(rows: pl.DataFrame, _: str) -> dict[str, Result]:
        if rows.is_empty():
            return {"fit": Result(None, 0, 0, "no rows")}
        predictors = {
            "model": rows["model"],
            "group": rows["persona_group"].fill_null("none"),
            "length": rows["characters"].log(2),
        }
        groups = {"persona": rows[PERSONA], "task": rows["task"], "answer": rows["answer_id"]}
        fitted = mixed_model(
            rows["over_inferred"],
            predictors,
            {name: levels for name, levels in groups.items() if levels.n_unique() > 1 or name == "persona"},
            family="logistic",
            trials=rows["judged"],
            confidence=analysis.statistics.confidence,
        )
        terms = {name.replace("=", "."): term for name, term in fitted.coefficients.items() if name != "intercept"}
        terms |= {f"spread.{name}": term for name, term in fitted.deviations.items()}
        description = "model, persona_group and log2(characters) as predictors"
        terms = {name: replace(term, method=f"{description}; {term.method}") for name, term in terms.items()}
        return terms or {"fit": Result(None, len(rows), rows[PERSONA].n_unique(), fitted.method)}

    return analysis.estimate(
        "mixed", "task_answers.sql", fit, of=["over_inferred", "judged"], by=(), cluster=(), unit="number"
    )
