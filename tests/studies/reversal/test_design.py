"""The sweeps' cells, and the scorecard's rules on planted estimates."""

import copy

import pytest
from pydantic import ValidationError

from assay.analysis.estimates import Estimate
from assay.analysis.scorecard import Scorecard
from assay.readers.layers import Layer, Layers
from assay.studies.reversal.settings import Settings
from assay.studies.reversal.study import study
from tests.checkout import REPOSITORY

PARAMS = Layers([Layer.read(REPOSITORY / "params.yaml")]).merged["reversal"]


def settings(**sweeps):
    return Settings(**copy.deepcopy(PARAMS) | {"experiments": sweeps})


def models(**sweeps):
    return {cell.model for cell in settings(**sweeps).cells}


def test_a_new_cell_is_one_new_model_and_sweeps_share_the_rest():
    sweep = {"recipe": "paragraphs", "vary": {"layers": [1, 2]}}
    before = models(depth=sweep)
    assert len(models(depth=sweep | {"vary": {"layers": [1, 2, 4]}}) - before) == 1
    assert models(depth=sweep, size={"recipe": "paragraphs", "vary": {"graphs": [10_000]}}) == before
    assert models(depth=sweep | {"change": {"finetuning": {"tokens": 5}}}) == before


@pytest.mark.parametrize(
    ("sweep", "cause"),
    [
        ({"vary": {"layer": [1]}}, 'Did you mean "layers"'),
        ({"vary": {"graphs": [5000]}}, "has 10,000 names"),
        ({"vary": {"heads": [5]}}, "not a multiple"),
        ({"arms": {"x": {"objective": "masked"}}}, "'left-to-right', 'diffusion' or"),
        ({"vary": {"layers": [1]}, "more_seeds": {2: 8}}, "not an arm of the experiment"),
        ({}, "either `vary` or `arms`"),
    ],
)
def test_a_cell_that_cannot_be_trained_is_refused_before_any_is(sweep, cause):
    with pytest.raises(ValidationError, match=cause):
        settings(faulty={"recipe": "facts"} | sweep)


@pytest.mark.parametrize(
    ("forward", "gap", "verdict"),
    [(0.95, 0.02, "supported"), (0.95, 0.9, "contradicted"), (0.02, 0, "not tested"), (0.6, 0, "not tested")],
)
def test_a_gap_closes_or_stays_only_in_a_model_that_learned_the_facts_as_well(forward, gap, verdict):
    values = {f"seeds.order.{arm}": 3 for arm in ("left-to-right", "diffusion")}
    for task in ("recall", "infer"):
        values[f"accuracy.order.diffusion.{task}.forward"] = forward
        values[f"gain.order.diffusion.{task}.forward"] = forward - 0.95
        values |= {f"gap.order.diffusion.{task}": gap, f"gap.order.left-to-right.{task}": 0.9}
    planted = [
        Estimate(
            f"reversal.{name}", "reversal", value, value - 0.02, value + 0.02, None, 9, 3, "", "", "", {}, "number"
        )
        for name, value in values.items()
    ]
    card = Scorecard("reversal", planted, 0.95)
    arms = {"left-to-right": {}, "diffusion": {"objective": "diffusion"}}
    study.score(card, settings(order={"recipe": "facts", "seeds": 3, "arms": arms}))
    verdicts = {row["scorecard_id"].rpartition(".")[2]: row["verdict"] for row in card.rows}
    assert verdicts.pop("diffusion") == verdict
    assert set(verdicts.values()) == {"not tested"}


def test_the_sizes_with_more_seeds_decide_whether_the_rule_emerges():
    sweep = {"recipe": "rule", "seeds": 3, "more_seeds": {20: 8, "40": 12}, "vary": {"graphs": [10, 20, 40, 80]}}
    emergence = settings(emergence=sweep)
    claims = {claim.name: claim.ids for claim in study.claims_for(emergence)}
    assert [len(arm.cells) for arm in emergence.arms] == [3, 8, 12, 3]
    assert (claims["absent"], claims["emerges"]) == (["learned.emergence.20"], ["learned.emergence.40"])
