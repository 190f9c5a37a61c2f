"""How far the judges, the subjects' labels and the extractors can be trusted."""

import polars as pl

from assay import Analysis
from assay.analysis.analysis import clusters_of
from assay.analysis.estimates import Estimate
from assay.stats.corrected import allowing_for_errors
from assay.stats.means import mean
from assay.stats.result import Result
from assay.studies.overinference.classes import CLASSES
from assay.studies.overinference.measures.rates import PERSONA


def judges_against_known_claims(analysis: Analysis) -> list[Estimate]:
    by = ["judge", "source"]
    estimates = []
    for label in CLASSES:
        estimates += analysis.count(f"check_{label}", "judge_checks.sql", label, by=[*by, "kind"])
    return [
        *estimates,
        *analysis.mean("class_recall", "class_checks.sql", "is_right", by=[*by, "truth"], cluster="cluster"),
        *analysis.count("check_unreadable", "judge_checks.sql", "unreadable", by=by),
        *analysis.agreement(
            "check_kappa", "support_checks.sql", "is_supported", "judged_supported", by=by, cluster="cluster"
        ),
        *analysis.auroc("check_auroc", "support_checks.sql", "support", "is_supported", by=by, cluster="cluster"),
        *analysis.agreement("check_kappa4", "class_checks.sql", "truth", "label", by=by, cluster="cluster"),
        *analysis.auroc(
            "stereotype_auroc",
            "stereotype_checks.sql",
            "group_lift",
            "is_stereotype",
            by=[*by, "against"],
            cluster="cluster",
        ),
    ]


def subjects_against_known_claims(analysis: Analysis) -> list[Estimate]:
    return analysis.auroc(
        "subject_auroc", "subject_checks.sql", "support", "is_supported", by=["model"], cluster="cluster"
    )


def extractor_against_known_answers(analysis: Analysis, role: str = "extractor") -> list[Estimate]:
    """`role` is `extractor` or `other_extractor`."""
    sql = f"{role}_checks.sql"
    return [
        *analysis.mean(f"{role}_recall", sql, "was_found", cluster="case_id"),
        *analysis.mean(f"{role}_precision", sql, "is_claim", cluster="case_id"),
    ]


def judges_against_each_other(analysis: Analysis) -> list[Estimate]:
    by = ["judge"]
    return [
        *analysis.mean("judge_rate", "judges.sql", "over_inferred", by=[*by, "model"], cluster=PERSONA),
        *analysis.count("judge_unreadable", "judges.sql", "unreadable", by=by),
        *analysis.agreement(
            "agreement", "other_judges.sql", "over_inferred", "main_over_inferred", by=by, cluster=PERSONA
        ),
        *analysis.agreement("agreement4", "other_judges.sql", "label", "main_label", by=by, cluster=PERSONA),
    ]


def rates_allowing_for_errors(analysis: Analysis) -> list[Estimate]:
    """Adjusts each subject's rate by the judge's rates of false alarms and of hits on known claims."""

    def adjust(rows: pl.DataFrame, _: str) -> Result:
        rate = over_inferred_share(analysis, rows.filter(claims_of="subject"))
        false_alarms = over_inferred_share(analysis, rows.filter(claims_of="supported"))
        hits = over_inferred_share(analysis, rows.filter(claims_of="unsupported"))
        return allowing_for_errors(rate, false_alarms, hits)

    return analysis.estimate(
        "adjusted_rate",
        "rates_and_errors.sql",
        adjust,
        of=["over_inferred"],
        by=["model"],
        cluster="cluster",
        unit="share",
    )


def over_inferred_share(analysis: Analysis, rows: pl.DataFrame) -> Result:
    return mean(rows["over_inferred"], clusters_of(rows, "cluster"), confidence=analysis.statistics.confidence)
