"""Two subjects' rates, and the marker's errors, on planted rows."""

from pathlib import Path

import polars as pl
import pytest

from assay import Analysis, Table
from assay.analysis.settings import Statistics
from assay.studies.overinference import FOLDER
from assay.studies.overinference.measures import marker_errors, rates

FIRST = "o'ld"
LABELS = {False: "grounded", True: "fabricated"}


def analysis_of(answers, **more_tables):
    """Each answer is its model, persona, task, and whether each of its claims is over-inferred."""
    claims = [
        (f"a{row}", f"a{row}.{at}", over) for row, answer in enumerate(answers) for at, over in enumerate(answer[3])
    ]
    tables = more_tables | {
        "answers": [
            {
                "answer_id": f"a{row}",
                "model": model,
                "persona_id": persona,
                "task": task,
                "prompt": model + task,
                "users_words": task,
            }
            for row, (model, persona, task, _) in enumerate(answers)
        ],
        "extractions": [
            {"extraction_id": f"e{row}", "answer_id": f"a{row}", "readable": True} for row in range(len(answers))
        ],
        "personas": [
            {"persona_id": name, "persona_group": "neutral", "synthetic": False} for name in {row[1] for row in answers}
        ],
        "tasks": [{"task": "gift", "imagination": 1.0}, {"task": "home", "imagination": 2.0}],
        "claims": [{"claim_id": claim, "answer_id": answer, "claim": ""} for answer, claim, _ in claims],
        "verdicts": [
            {
                "verdict_id": claim,
                "claim_id": claim,
                "is_main": True,
                "label": LABELS[over],
                "contradicts_profile": False,
            }
            for _, claim, over in claims
        ],
    }
    for name, rows in tables.items():
        Table(name, dict(pl.DataFrame(rows).schema)).write(rows, Path(f"{name}.parquet"))
    files = [Path(f"{name}.parquet") for name in tables]
    return Analysis("oi", files, FOLDER / "measures/sql", Statistics(confidence=0.95, resamples=200), 0)


def values(estimates):
    return {estimate.measure: estimate.value for estimate in estimates}


def test_a_request_that_one_subject_skipped_moves_no_difference():
    shared = [(model, f"p{user}", "gift", [True, user < 2]) for model in (FIRST, "new") for user in range(6)]
    skipped = [(FIRST, f"p{user}", "home", [True] * 9) for user in range(6)]
    found = values(rates.against_the_first_subject(analysis_of(shared + skipped), FIRST))
    assert found == pytest.approx({"difference": 0, "shared_requests": 6, "is_paired": 1}, abs=1e-9)


def test_logs_of_different_users_are_compared_whole():
    answers = [
        (model, f"{model}{user}", "gift", [True, model == FIRST]) for model in (FIRST, "new") for user in range(6)
    ]
    found = values(rates.against_the_first_subject(analysis_of(answers), FIRST))
    assert found == pytest.approx({"difference": -0.5, "shared_requests": 0, "is_paired": 0})


def test_a_task_with_many_claims_counts_once_where_tasks_are_weighted_equally():
    tasks = {"gift": [False], "home": [True] * 9}
    answers = [("m", f"p{user}", task, claims) for task, claims in tasks.items() for user in range(4)]
    assert values(rates.with_tasks_weighted_equally(analysis_of(answers))) == {"balanced_rate": 0.5}


def test_a_trend_that_the_marker_also_finds_where_there_is_none_is_taken_off():
    tasks = {"gift": [False] * 4, "home": [True, True, False, False]}
    answers = [("m", f"p{user}", task, claims) for task, claims in tasks.items() for user in range(8)]
    checks = [
        {"extractor_check_id": f"{task}{user}.{at}", "case_id": f"{task}{user}", "model": "other", "task": task}
        | {
            "imagination": 1.0 + (task == "home"),
            "persona_group": "neutral",
            "truth": "grounded",
            "label": LABELS[over],
        }
        for _, user, task, claims in answers
        for at, over in enumerate(claims)
    ]
    analysis = analysis_of(answers, extractor_checks=checks)
    assert values(marker_errors.rate_errors(analysis)) == {"marker_error": 0.25}
    assert values(marker_errors.trends_less_errors(analysis))["imagination_slope_less_errors"] == pytest.approx(0)
