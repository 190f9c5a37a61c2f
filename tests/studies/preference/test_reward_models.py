import itertools
import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import polars as pl
import pytest
import statsmodels.api as sm
import torch
from sklearn.metrics import adjusted_rand_score

from assay import AssayError, open_model, read_artifact
from assay.models.local import checkpoints
from assay.models.settings import LocalModel, OpenAIModel
from assay.pipeline import context
from assay.stats.means import paired_difference
from assay.studies.preference.benchmark import LabelledPairs, with_strangers
from assay.studies.preference.catalogue import NETWORKS
from assay.studies.preference.methods import frozen, training
from assay.studies.preference.methods.linear import fit_weights
from assay.studies.preference.methods.options import PersonaOptions, Training, Trial
from assay.studies.preference.scorer import Scorer
from assay.studies.preference.stages import examine_codes, fit_bradley_terry, train_reward
from tests.studies.preference.planted import WORDS, flipped, outputs, planted, with_a_bag_of_words

MINILM = LocalModel(provider="local", model="sentence-transformers/all-MiniLM-L6-v2")
TRIAL = Trial(learning_rate=0.003, weight_decay=1, dropout=0.5)
FILES = ("predictions", "checks", "trials", "weights")


def train(network, data, folder, epochs=30, seeds=1):
    budget, paths = Training(trials=[TRIAL], seeds=seeds, epochs=epochs, patience=6, batch=4), outputs(folder, *FILES)
    train_reward.run(
        train_reward.TrainReward(
            method=network,
            network=network,
            persona=PersonaOptions(),
            training=budget,
            windows=[],
            embedder=MINILM,
            seed=0,
        ),
        data=data,
        start=[],
        **paths,
    )
    return paths


def correct(paths, data, variant="main"):
    rows = read_artifact(paths["predictions"]).filter(variant=variant).join(read_artifact(data[0]), on="pair_id")
    return rows.sort("pair_id").with_columns(correct=(pl.col("margin").sign() + 1) / 2)


def gain(first, second):
    return paired_difference(first["correct"], second["correct"], first["user_id"].to_numpy())


def test_bradley_terry_matches_statsmodels_and_recovers_planted_weights():
    stream = np.random.default_rng(0)
    gaps, weights = stream.normal(size=(4000, 3)), np.array([1.0, -0.5, 0.0])
    first_wins = gaps @ weights + stream.logistic(size=len(gaps)) > 0
    fitted = fit_weights(gaps * np.where(first_wins, 1, -1)[:, None], penalty=1e-6)
    assert fitted == pytest.approx(sm.Logit(first_wins, gaps).fit(disp=0).params, abs=1e-5)
    assert fitted == pytest.approx(weights, abs=0.1)


@pytest.mark.slow
def test_each_personalised_model_finds_planted_tastes_and_another_users_history_gives_no_gain():
    data = planted("data")
    nobody = correct(train("no-user", data, "no-user"), data)
    for network in ("epipersona", "pal", "vpl", "low-rank"):
        paths = train(network, data, network)
        assert gain(correct(paths, data), nobody).low > 0, network
        assert gain(correct(paths, data, "stranger"), nobody).value < 0, network


def test_with_no_tastes_planted_a_persona_gives_no_gain():
    data = planted("data", taste=0.0)
    assert gain(*(correct(train(name, data, name), data) for name in ("epipersona", "no-user"))).low < 0


@pytest.mark.parametrize("method", [*NETWORKS, "bradley-terry"])
def test_training_again_with_every_test_label_flipped_changes_no_weight_and_no_score(method):
    def run(data, folder):
        if method in NETWORKS:
            return train(method, data, folder, epochs=2)
        fit_bradley_terry.run(
            fit_bradley_terry.FitBradleyTerry(method=method, with_length=True, penalties=[1.0, 10.0]),
            data=data,
            **(paths := outputs(folder, *FILES)),
        )
        return paths

    data = planted("data", users=15, history=4)
    plain, turned = run(data, "plain"), run(flipped(data), "turned")
    assert plain["weights"].read_bytes() == turned["weights"].read_bytes()
    assert read_artifact(plain["predictions"])["margin"].equals(-read_artifact(turned["predictions"])["margin"])
    assert read_artifact(plain["checks"])["failed"].to_list() == [0] * 4


@pytest.mark.parametrize("network", ["epipersona", "pal", "vpl", "low-rank"])
def test_users_with_no_history_get_a_prediction(network):
    data = planted("data", users=10, history=0)
    margins = read_artifact(train(network, data, "out", epochs=1)["predictions"])["margin"]
    assert (len(margins), margins.is_finite().all()) == (48, True)


def test_a_targets_own_conversation_is_kept_out_of_its_history():
    data = LabelledPairs.read(*planted("data", users=5, history=4, targets=2))
    merged = replace(data, pairs=[replace(pair, conversation_id=str(pair.position % 2)) for pair in data.pairs])
    benchmark = merged.benchmark()
    assert {len(query.history) for query in benchmark.queries} == {2}
    assert {len(query.history) for query in benchmark.train[0].queries(leave_one_out=True)} == {3}


def test_training_that_is_cut_off_resumes_to_the_same_bytes(monkeypatch, tmp_path):
    data = planted("data", users=20, history=4)
    unbroken = train("epipersona", data, "unbroken", epochs=3, seeds=2)
    monkeypatch.setattr(checkpoints, "MOST_SHARE_OF_TIME_SAVING", math.inf)
    monkeypatch.setattr(checkpoints, "SECONDS_BETWEEN_SAVES", 0)
    monkeypatch.setattr(context, "checkpoint", lambda name: tmp_path / name)
    steps, step = itertools.count(1), training.nn.utils.clip_grad_norm_

    def failing_step(*arguments):
        if next(steps) in (4, 11):
            raise KeyboardInterrupt
        return step(*arguments)

    monkeypatch.setattr(training.nn.utils, "clip_grad_norm_", failing_step)
    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            train("epipersona", data, "resumed", epochs=3, seeds=2)
    resumed = train("epipersona", data, "resumed", epochs=3, seeds=2)
    assert next(steps) - 1 == 2 * 3 * 2 + 2
    assert all(resumed[name].read_bytes() == unbroken[name].read_bytes() for name in FILES)


def test_weights_that_are_not_ours_are_refused_by_name():
    Path("other.safetensors").write_text("text")
    with pytest.raises(AssayError, match=r"other\.safetensors: these are not whole weights"):
        Scorer("other.safetensors")


def margins_from_python_and_from_the_stage(scorer, paths, data):
    """For the first test target."""
    query = LabelledPairs.read(*data).users("test")[0].queries()[0]
    history = [(past.episode.text, past.chosen.text, past.rejected.text) for past in query.history]
    chosen, rejected = (
        scorer.score(history, query.episode.text, response.text) for response in (query.first, query.second)
    )
    return chosen - rejected, correct(paths, data).filter(pair_id=query.episode.id)["margin"].item()


def groups_recovered(paths, data):
    """The adjusted Rand index between the planted groups and the clusters of personas."""
    examined = outputs("codes", "codes", "personas")
    settings = examine_codes.ExamineCodes(seed=0)
    examine_codes.run(settings, data=data, groups=Path("data/groups.parquet"), weights=paths["weights"], **examined)
    users = read_artifact(examined["personas"])
    return adjusted_rand_score(users["planted"], users["cluster"])


@pytest.mark.slow
def test_b_recovers_the_planted_groups_and_loads_from_python(monkeypatch):
    with_a_bag_of_words(monkeypatch)
    data = planted("data", history=30)
    paths = train("epipersona", data, "b")
    assert groups_recovered(paths, data) > 0.9
    scorer = Scorer(paths["weights"], model=OpenAIModel(**WORDS["words"]))
    from_python, from_the_stage = margins_from_python_and_from_the_stage(scorer, paths, data)
    assert from_python == pytest.approx(from_the_stage, abs=1e-3)


@pytest.mark.release
def test_on_real_embeddings_b_closes_most_of_the_gap_recovers_the_groups_and_loads_from_python():
    with open_model(MINILM) as embedder:
        data = planted(
            "data",
            lambda texts: [embedding.vector for embedding in embedder.embed(texts)],
            users=300,
            history=30,
            topics=6,
            episode=0.5,
        )
    paths = train("epipersona", data, "b")
    personal, nobody = correct(paths, data), correct(train("no-user", data, "nobody"), data)
    oracle = ((personal["planted_margin"].sign() + 1) / 2).mean()
    assert gain(personal, nobody).value >= 0.7 * (oracle - nobody["correct"].mean()) > 0
    assert groups_recovered(paths, data) > 0.9
    from_python, from_the_stage = margins_from_python_and_from_the_stage(Scorer(paths["weights"]), paths, data)
    assert from_python == pytest.approx(from_the_stage, abs=1e-3)


@pytest.mark.parametrize(("patience", "best_loss"), [(3, 1.0), (4, 0.5)])
def test_training_goes_on_through_a_plateau_only_for_as_long_as_its_patience(patience, best_loss):
    validation_losses = iter([1.0, 1.0, 1.0, 1.0, 0.5])
    task = training.Task(
        build=lambda *_: torch.nn.Linear(1, 1),
        batches=lambda _: [torch.ones(1)],
        loss=lambda network, batch: network(batch).sum(),
        validate=lambda _: next(validation_losses),
    )
    budget = Training(trials=[TRIAL], seeds=1, epochs=5, patience=patience, batch=1)
    assert training.tune(task, budget, seed=0).losses == [best_loss]


@pytest.mark.release
def test_a_nonlinear_taste_is_learned_by_training_on_through_the_plateau():
    data = planted("data", users=200, history=30, shape="nonlinear")
    sample = LabelledPairs.read(*data)
    # New users who choose among the responses of training. Test users get them in other words, where B fails.
    more = LabelledPairs.read(*planted("more", users=400, history=30, shape="nonlinear")).users("train")
    queries = [query for user in more for query in user.queries() if query.user >= "u0200"]
    budget = Training(
        trials=[Trial(learning_rate=0.01, weight_decay=0.3, dropout=0.1)], seeds=1, epochs=80, patience=40, batch=8
    )
    network = next(frozen.fit("epipersona", sample.benchmark(), PersonaOptions(), budget, 0).networks)
    with_own_history, with_a_strangers = (
        (frozen.rewards_of(network, asked).diff(dim=0)[0] < 0).numpy()
        for asked in (queries, with_strangers(queries, 0))
    )
    assert paired_difference(with_own_history, with_a_strangers, [query.user for query in queries]).low > 0.05
