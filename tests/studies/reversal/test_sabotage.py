"""The real stages on networks that learned nothing, and with planted replies in place of theirs."""

import contextlib
import shutil

import polars as pl
import pytest

from assay.studies.reversal.learner import evaluation
from tests.checkout import decided, failed_checks, scorecard_of

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("reversal_sabotage")]
TINY = {"graphs": 8, "evaluation_graphs": 40, "layers": 1, "width": 16, "heads": 2, "tokens": 200, "batch": 4}
TINY |= {"snapshots": 1, "finetuning": {"tokens": 100, "batch": 4}}
SWEEPS = {
    "order": {"arms": {"diffusion": {"objective": "diffusion"}}},
    "depth": {"recipe": "rule", "seeds": 6, "more_seeds": {2: 8}, "vary": {"layers": [1, 2]}},
    "emergence": {"recipe": "rule", "seeds": 6, "change": {"layers": 2}, "vary": {"graphs": [4, 8]}},
}


def scorecard(sweeps=SWEEPS):
    return scorecard_of("reversal", {"reversal": {"recipes": {"facts": TINY, "rule": TINY}, "experiments": sweeps}})


@pytest.fixture(scope="module")
def untrained(tmp_path_factory):
    """The folder and the scorecard of a whole run, whose networks the other tests share."""
    folder = tmp_path_factory.mktemp("untrained")
    with contextlib.chdir(folder):
        return folder, scorecard()


@pytest.fixture
def plant(untrained, monkeypatch, tmp_path):
    """Copies that run without its answers, and gives a function that sets how each network replies."""
    folder, _ = untrained
    shutil.copytree(folder, tmp_path, symlinks=True, dirs_exist_ok=True)
    shutil.rmtree(tmp_path / "data/quick/reversal/ask")

    def plant_replies(reply_of):
        def score_replies(model, language, questions):
            reply = reply_of(model.network)
            return questions.select("question_id", reply=reply, correct=reply == pl.col("answer"), logprob=-1.0)

        monkeypatch.setattr(evaluation, "score_replies", score_replies)

    return plant_replies


def test_an_untrained_network_decides_nothing(untrained):
    _, card = untrained
    assert decided(card) == {}
    assert failed_checks(card["reverse"]) == {"works_forward"}
    assert failed_checks(card["one-layer"]) == {"larger_arm_learns"}


def test_replies_that_belong_to_other_graphs_decide_nothing(plant):
    plant(lambda network: pl.col("shuffled_answer"))
    card = scorecard()
    assert decided(card) == {} and "no_guessing" in failed_checks(card["forward"])


def test_a_planted_order_bias_and_a_planted_need_for_depth_are_decided_rightly(plant):
    def reply_of(network):
        from_memory = (pl.col("direction") == "forward") | (network.objective == "diffusion")
        knows = pl.when(pl.col("task").is_in(["recall", "infer"])).then(from_memory).otherwise(network.layers > 1)
        return pl.when(knows).then("answer").otherwise("other_partner")

    plant(reply_of)
    supported = dict.fromkeys(
        ["forward", "relation-itself", "reverse", "diffusion", "shallow", "one-layer", "emerges"], "supported"
    )
    # The planted models know the rule with the fewest graphs too.
    assert decided(scorecard()) == supported | {"absent": "contradicted", "copying-first": "contradicted"}


@pytest.mark.parametrize("tells_apart", [[], ["other-kind"], ["other-kind", "same-kind"]])
def test_a_model_that_copies_or_only_sorts_relations_has_not_learned_the_rule(plant, tells_apart):
    is_lucky = (pl.col("graph") + pl.col("link")) % 2 == 0
    is_right = pl.col("task").is_in(["completion", "recall"]) | pl.col("distractor").is_in(tells_apart) | is_lucky
    plant(lambda network: pl.when(is_right).then("answer").otherwise("other_partner"))
    card = scorecard({"emergence": SWEEPS["emergence"]})
    assert not decided(card).keys() & {"emerges", "relation-itself"} and not failed_checks(card["emerges"])
    assert "says nothing against the paper" in card["emerges"]["note"]
