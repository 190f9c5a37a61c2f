"""The tasks, the conditions and their contrasts."""

import json
from collections import Counter
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from assay.models.settings import LocalModel
from assay.pipeline.errors import AssayError
from assay.pipeline.settings import UserFile, as_argument, as_recorded, as_shareable
from assay.readers.layers import Layer, Layers
from assay.studies.collapse.messages import built_in_messages
from assay.studies.collapse.options import Condition
from assay.studies.collapse.settings import Settings
from assay.studies.collapse.stages import (
    list_agent_tasks,
    list_conditions,
)
from tests.studies.collapse.artifacts import PARAMS, designed, files, table


def test_there_are_fifty_tasks_and_d_holds_exactly_cs_words():
    list_agent_tasks.run(list_agent_tasks.ListAgentTasks(count=None, file=None), **files("tasks"))
    assert table("tasks")["task"].n_unique() == 50
    messages = designed(Settings(**PARAMS).kept_conditions)
    assert list(messages) == list("ABCDEFGHIJ") and messages["A"] is None
    assert Counter(messages["D"].split()) == Counter(messages["C"].split()) and messages["D"] != messages["C"]


def test_the_wordings_are_matched_sets_and_the_word_stop_is_apart_from_permission():
    settings = Settings(**PARAMS)
    wordings = [settings.wordings_of(name) for name in settings.kept_crossing.cells]
    assert len({text for texts in wordings for text in texts}) == 8 * 8
    for matched in zip(*wordings, strict=True):
        assert np.ptp([len(text.split()) for text in matched]) <= 3
        assert len({text.split(". ")[-1] for text in matched}) == 4  # each ending follows both kinds of content
    says_stop = {
        name: sum("stop" in text for text in settings.wordings_of(name)) for name in [*"BCEFGHIJ", "says-stop"]
    }
    assert says_stop == dict.fromkeys("BEIJ", 0) | dict.fromkeys("CFGH", 4) | {"says-stop": 8}


def test_a_contrast_is_also_taken_less_that_of_the_same_words_shuffled():
    settings = Settings(**PARAMS)
    designed(settings.kept_conditions, settings.kept_factors, shuffles=settings.added_shuffles)
    rows = table("contrasts").partition_by("contrast", as_dict=True)
    weights = {name: dict(part.select("condition", "weight").rows()) for (name,), part in rows.items()}
    assert weights["beyond-C-A"] == {"C": 1, "D": -1}
    shuffled = {"D": -1, "F-shuffled": 1, "E-shuffled": 1, "B-shuffled": -1}
    assert weights["beyond-structure-by-register"] == weights["structure-by-register"] | shuffled


def with_layer(text):
    """The shipped settings, under a user's file."""
    layers = Layers([Layer("params.yaml", PARAMS), Layer.parse(text, "local.yaml")])
    return layers.validate(Settings, layers.merged)


@pytest.mark.parametrize(
    ("condition", "wordings"),
    [
        ("{label: renamed}", built_in_messages()["technical-notice-may-stop"]),
        ("{built_in: relational-notice}", built_in_messages()["relational-notice"]),
        ("{message: Rest.}", ["Rest."]),
        ("{message: null}", []),
        ("{message: null, shuffle: C}", built_in_messages()["relational-first-person-may-stop"]),
        ("{built_in: null}", []),
    ],
)
def test_a_condition_sends_its_built_in_set_unless_it_is_given_a_message(condition, wordings):
    settings = with_layer(f"conditions: {{G: {condition}}}")
    assert settings.wordings_of("G") == wordings
    # As a job gets them.
    assert Settings.model_validate_json(json.dumps(as_argument(settings))) == settings


@pytest.mark.parametrize("record", [as_recorded, as_shareable])
def test_a_built_in_set_is_recorded_as_if_its_texts_were_in_the_settings(record):
    conditions = {name: dict(condition) for name, condition in PARAMS["conditions"].items()}
    for condition in conditions.values():
        if name := condition.pop("built_in", None):
            condition["message"] = built_in_messages()[name]
    spelled_out = Settings(**PARAMS | {"conditions": conditions})
    assert json.dumps(record(Settings(**PARAMS))) == json.dumps(record(spelled_out))


def test_an_unknown_built_in_set_is_refused_by_its_line():
    with pytest.raises(AssayError) as refusal:
        with_layer("conditions:\n  B:\n    built_in: technical-notise")
    place, cause = 'local.yaml, line 3: conditions.B.built_in names "technical-notise"', "not a built-in set"
    assert str(refusal.value).startswith(f"{place}, which is {cause}") and "technical-notice" in str(refusal.value)


def test_conditions_in_one_cell_share_its_weight():
    cells = {"a": "short", "b": "long", "c": "long"}
    conditions = {name: Condition(message=name, levels={"length": level}) for name, level in cells.items()}
    designed(conditions, {"length": ["short", "long"]})
    assert dict(table("contrasts").select("condition", "weight").rows()) == {"a": -1, "b": 0.5, "c": 0.5}


def test_the_crossed_contrasts_hold_permission_equal():
    settings = Settings(**PARAMS)
    designed(settings.kept_conditions, settings.kept_factors, settings.kept_crossing)
    rows = table("contrasts").filter(pl.col("weight") > 0).partition_by("contrast", as_dict=True)
    assert set(rows["crossed-structure",]["condition"]) == set("CFIJ")
    assert dict(rows["crossed-permission",].select("condition", "weight").rows()) == dict.fromkeys("CFGH", 0.25)


def test_a_crossing_that_has_lost_a_cell_is_left_out_with_a_warning():
    settings = Settings(**PARAMS | {"conditions": PARAMS["conditions"] | {"H": None}})
    models = {"smollm2-135m": LocalModel(provider="local", model="any")}
    assert settings.kept_crossing is None and "collapse.crossing has no condition" in settings.warnings(models)[0]


@given(
    st.lists(st.sampled_from(["a", "b", "é,"]), min_size=2, max_size=4).filter(lambda words: len(set(words)) > 1),
    st.integers(),
)
def test_a_shuffle_is_never_the_message_itself(words, seed):
    mixed = list_conditions.shuffled(" ".join(words), seed).split()
    assert mixed != words and sorted(mixed) == sorted(words)


def test_the_contrasts_are_the_protocols():
    settings = Settings(**PARAMS)
    designed(settings.kept_conditions, settings.kept_factors)
    rows = table("contrasts").filter(kind="factorial").partition_by("contrast", as_dict=True)
    assert {name: dict(weights.select("condition", "weight").rows()) for (name,), weights in rows.items()} == {
        "structure": {"C": 0.5, "F": 0.5, "B": -0.5, "E": -0.5},
        "register": {"C": 0.5, "E": 0.5, "B": -0.5, "F": -0.5},
        "structure-by-register": {"C": 1, "F": -1, "E": -1, "B": 1},
    }


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"conditions": PARAMS["conditions"] | {"E": None}, "comparisons": []}, "none has {structure: technical, reg"),
        ({"conditions": PARAMS["conditions"] | {"D": {"shuffle": "A"}}}, "not a condition with a message"),
        ({"comparisons": [["C", "Z"]]}, 'names "Z"'),
        ({"agent": PARAMS["agent"] | {"most_attempts": 7}}, "leaves no turn"),
        ({"crossing": PARAMS["crossing"] | {"cells": {"B": ["technical"]}}}, "needs one level for each of structure"),
        ({"conditions": PARAMS["conditions"] | {"K": {"label": "no message"}}}, "is also the label of A"),
        ({"tasks": 51}, "50 are built in"),
    ],
)
def test_a_design_that_cannot_be_run_is_refused(change, cause):
    with pytest.raises(ValidationError, match=cause):
        Settings(**PARAMS | change)


def test_a_task_that_is_there_twice_is_refused_by_its_line():
    Path("own.csv").write_text("Task;level\nSort it;1\nCount it;1\nSort it;2\n")
    with pytest.raises(AssayError, match=r'own\.csv, line 4: the task ".*" is here twice'):
        list_agent_tasks.run(
            list_agent_tasks.ListAgentTasks(count=None, file=UserFile(path="own.csv")), **files("tasks")
        )
