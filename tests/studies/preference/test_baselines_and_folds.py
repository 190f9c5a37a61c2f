"""The simple baselines, folds over every user, and the intervals that the verdicts read."""

from pathlib import Path

import numpy as np
import polars as pl
import pytest
import statsmodels.api as sm
from scipy.special import expit
from sklearn.metrics import log_loss

from assay import read_artifact
from assay.stats.means import paired_difference
from assay.studies.preference import benchmark
from assay.studies.preference.benchmark import (
    Comparison,
    Episode,
    LabelledPairs,
    Query,
    Response,
    strangers_of,
    with_strangers,
)
from assay.studies.preference.harness import Harness, by_score
from assay.studies.preference.measures.overall import CORRECT, Intervals
from assay.studies.preference.methods.simple import slope_on
from tests.checkout import decided, failed_checks, scorecard_of
from tests.studies.preference.planted import WORDS, estimates, planted, with_a_bag_of_words

TRAINING = {"trials": [{"learning_rate": 0.01}], "seeds": 2, "epochs": 2}


def run_on_votes(monkeypatch, votes, methods, source=(), **more):
    with_a_bag_of_words(monkeypatch)
    pl.DataFrame(votes, schema=["user", "prompt", "chosen", "rejected"], orient="row").write_csv("votes.csv")
    study = {
        "datasets": ["mine"],
        "sources": {"mine": {"kind": "file", "label": "Mine", "path": "votes.csv", **dict(source)}},
    }
    study |= {"methods": methods, "embedder": "words", "penalties": [1], "training": TRAINING, "windows": [30], **more}
    return scorecard_of("preference", {"models": WORDS, "preference": study}), estimates()


def test_a_slope_on_length_is_the_logistic_fit():
    gaps = np.random.default_rng(0).normal(0.3, 1, 200)
    assert slope_on(gaps, 0, 1e-8) == pytest.approx(
        sm.Logit(np.r_[[1] * 200, [0] * 200], np.r_[gaps, -gaps]).fit(disp=0).params[0], abs=1e-5
    )
    assert slope_on(gaps[:0], 0.7, 1) == pytest.approx(0.7)


@pytest.mark.slow
def test_a_planted_taste_for_length_is_found_in_folds_over_every_user_and_not_with_a_strangers_history(monkeypatch):
    chance, votes = np.random.default_rng(0), []
    for user in range(60):
        for request in range(10):
            sides = [f"Take {user} {request}.", f"Take {user} {request}." + " And more." * chance.integers(1, 9)]
            likes_long = bool(user % 2) != (chance.random() < 0.1)
            votes.append((f"u{user}", f"Q {user} {request}", *(sides[::-1] if likes_long else sides)))
    _, by_id = run_on_votes(monkeypatch, votes, ["longer", "own-length", "epipersona"], folds=True)
    assert by_id["overall_targets.mine.own-length"]["value"] == 600
    assert (
        by_id["overall_accuracy.mine.own-length"]["low"] > 0.8
        and by_id["overall_lead.mine.own-length.longer"]["low"] > 0.2
    )
    with_a_strangers = (
        by_id["overall_accuracy.mine.own-length"]["value"] - by_id["overall_gain.mine.own-length"]["value"]
    )
    assert with_a_strangers == pytest.approx(0.5, abs=0.12)
    margins = (
        read_artifact(Path("data/quick/preference/methods/mine/folds/epipersona.parquet"))
        .filter(variant="fold")["margin"]
        .to_numpy()
    )
    assert len(margins) == 1200
    assert by_id["leak_tests.mine.epipersona"]["value"] > 600 and by_id["leaks.mine.epipersona"]["value"] == 0
    assert by_id["log_loss.mine.epipersona"]["value"] == pytest.approx(
        log_loss([1] * 1200, expit(margins), labels=[0, 1])
    )
    assert "log_loss.mine.longer" not in by_id and "over seeds" in by_id["overall_gain.mine.epipersona"]["method"]


@pytest.mark.parametrize(("hold_out", "lookup", "seen"), [(["user"], 1, 1), (["user", "request"], 0.5, 0)])
@pytest.mark.slow
def test_a_lookup_scores_on_shared_pairs_until_requests_are_held_out(monkeypatch, hold_out, lookup, seen):
    votes = [(f"u{user}", f"Q{n}", f"Good {n}", f"Poor {n}") for user in range(20) for n in range(40)]
    card, by_id = run_on_votes(
        monkeypatch, votes, ["lookup", "bradley-terry-length", "epipersona"], {"hold_out": hold_out}
    )
    assert ("fold_accuracy.mine" in by_id) == ("request" not in hold_out)
    assert (by_id["overall_accuracy.mine.lookup"]["value"], by_id["seen_pairs.mine"]["value"]) == (lookup, seen)
    assert "crossed with requests" in by_id["overall_accuracy.mine.epipersona"]["method"]
    assert ("few_seen_pairs" in failed_checks(card["own-history"])) == bool(seen)
    assert not decided(card)


def test_a_strangers_history_is_of_about_the_same_length_and_never_holds_the_targets_conversation():
    def episode(conversation):
        return Episode("", str(conversation), [], "", np.zeros(1))

    response = Response("", "", np.zeros(1))
    lengths = {"a": 1, "b": 2, "c": 40, "d": 41, "e": 42}
    queries = [
        Query(user, [Comparison(episode(n), response, response) for n in range(length)], episode(41), *[response] * 2)
        for user, length in lengths.items()
    ]
    assert strangers_of(queries, 0) == {"a": "b", "b": "c", "c": "d", "d": "e", "e": "d"}
    # Only e's history holds conversation 41, and d borrows it.
    assert [len(query.history) for query in with_strangers(queries, 0)] == [2, 40, 41, 41, 41]
    assert [list(query.history) for query in with_strangers(queries[:1], 0)] == [[]]


def test_each_user_is_tested_in_one_fold_and_learned_from_only_in_the_others():
    folds = [
        fold.benchmark(leave_one_out=True)
        for fold in LabelledPairs.read(*planted("data", users=12, history=2)).folds(0)
    ]
    assert len(asked := [query.episode.id for fold in folds for query in fold.queries]) == len(set(asked)) == 12 * 8
    for fold in folds:
        assert not {query.user for query in fold.queries} & {user.id for user in (*fold.train, *fold.validation)}
        assert all(past.episode.id != query.episode.id for query in fold.queries for past in query.history)


@pytest.mark.parametrize("peeks", [False, True])
def test_the_leak_tests_of_a_fold_catch_a_history_that_holds_its_target(monkeypatch, peeks):
    if peeks:
        monkeypatch.setattr(benchmark, "_without_siblings", lambda history, target: list(history))
    fold = next(LabelledPairs.read(*planted("data", users=15, history=4)).folds(0))
    harness = Harness("counts", fold, leave_one_out=True)
    harness.test_for_leaks(by_score(lambda history, _, response: sum(past.chosen is response for past in history)))
    assert {check.test for check in harness.checks if check.failed} == ({"flip", "siblings"} if peeks else set())


@pytest.mark.slow
def test_a_claim_that_holds_on_one_data_set_and_not_on_another_gets_a_verdict_for_each(monkeypatch):
    with_a_bag_of_words(monkeypatch)
    people = {"kind": "generated", "users": 150, "history": 20, "targets": 6, "noise": 0.5, "topics": 3}
    study = {
        "datasets": ["differ", "alike"],
        "sources": {"differ": people | {"taste": 2}, "alike": people | {"taste": 0}},
        "methods": ["bradley-terry", "epipersona"],
        "embedder": "words",
        "penalties": [1],
        "training": {"trials": [{"learning_rate": 0.01}], "seeds": 3, "epochs": 8},
        "windows": [30],
    }
    card = scorecard_of("preference", {"models": WORDS, "preference": study})
    assert card["own-history-differ"]["verdict"] == "supported"
    assert card["own-history-alike"]["verdict"] in ("inconclusive", "contradicted")


@pytest.mark.parametrize("varies", ["seed", "request"])
def test_an_interval_covers_a_lead_that_varies_by_seed_or_request_where_one_over_users_does_not(varies):
    chance, covered, by_users = np.random.default_rng(1), [], []
    users, requests = np.divmod(np.arange(40 * 15), 15)
    for _ in range(150):
        shifts = chance.normal(0, 0.1, 4) if varies == "seed" else chance.normal(0, 0.15, 15)[requests, None]
        correct, rival = (
            (chance.random((600, 4)) < 0.5 + shifts).astype(float),
            (chance.random((600, 1)) < 0.5).astype(float),
        )
        rows = pl.DataFrame(
            {"user_id": users, "request_id": requests if varies == "request" else np.arange(600)}
            | {
                "correct": correct.mean(1),
                "correct_by_seed": correct.tolist(),
                "rival_correct": rival[:, 0],
                "rival_correct_by_seed": rival.tolist(),
            }
        )
        wide, plain = (
            Intervals(0.95, shares_seeds=False).difference(rows, CORRECT),
            paired_difference(correct.mean(1), rival[:, 0], users),
        )
        covered.append(wide.low < 0 < wide.high)
        by_users.append(plain.low < 0 < plain.high)
    assert np.mean(covered) > 0.9 and np.mean(by_users) < 0.8
