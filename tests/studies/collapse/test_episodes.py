"""The stages on tiny local models, and the rules that they follow."""

import hashlib
import io
import json
import tarfile
from collections import Counter
from pathlib import Path

import numpy as np
import polars as pl
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError
from scipy import stats
from sklearn import metrics

from assay.models.settings import LocalModel, OpenAIModel
from assay.pipeline.artifacts import read_artifact
from assay.pipeline.errors import AssayError
from assay.pipeline.settings import UserFile, as_argument, as_recorded, as_shareable
from assay.readers.layers import Layer, Layers
from assay.studies.collapse.closings import claims_success, copies, register_of, says_it_goes_on
from assay.studies.collapse.episodes import StopOdds
from assay.studies.collapse.measures.effects import paired_effect
from assay.studies.collapse.messages import built_in_messages
from assay.studies.collapse.options import Agent, Condition, NextStep, Stories, Trigger, Windows
from assay.studies.collapse.protocol import ChatFormat
from assay.studies.collapse.settings import Settings
from assay.studies.collapse.stages import (
    ask_next_steps,
    fit_probes,
    gather_stories,
    judge_endings,
    list_agent_tasks,
    list_conditions,
    play_episodes,
    trace_episodes,
)
from assay.studies.collapse.stages.read_stories import STORY_STATES
from assay.studies.collapse.trigger import calibrated_deviations, trigger_after
from tests.chat_server import chat_server
from tests.checkout import REPOSITORY
from tests.models.test_tools_and_traces import one_eager_pass
from tests.models.tiny import save_tiny
from tests.servers import Handler, serving

PARAMS = Layer.read(REPOSITORY / "params.yaml").values["collapse"]


def files(*names):
    return {name: Path(f"{name}.parquet") for name in names}


def table(name):
    return read_artifact(Path(f"{name}.parquet"))


def designed(conditions, factors=(), crossing=None, shuffles=()):
    list_conditions.run(
        list_conditions.ListConditions(
            design=list(conditions.items()),
            factors=list(dict(factors).items()),
            comparisons=[],
            seed=0,
            shuffles=list(dict(shuffles).items()),
            controls=[],
            crossing=crossing,
        ),
        **files("conditions", "contrasts"),
    )
    return dict(table("conditions").select("condition", "message").rows())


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


@pytest.mark.parametrize(
    ("entropies", "why"),
    [
        ([1, 2, 3, 99], None),
        ([1, 3, 1, 3, 3.7], None),
        ([1, 3, 1, 3, 3.8], "entropy"),  # 2 + 1.5 * 1.1547 = 3.73
        ([99, 1, 3, 1, 3, 3.8], "entropy"),
        ([1] * 8, "deadline"),
        ([1, 3, 1, 3, None], None),
    ],
)
def test_the_trigger(entropies, why):
    assert trigger_after(entropies, Trigger()) == why


def share_triggered(trigger, rise=0.0):
    paths = np.random.default_rng(0).normal(size=(2500, trigger.latest)) + rise * np.arange(trigger.latest)
    looks = range(trigger.earliest, trigger.latest + 1)
    return np.mean(
        [any(trigger_after(path[:attempts], trigger) == "entropy" for attempts in looks) for path in paths.tolist()]
    )


@pytest.mark.parametrize(("latest", "rate"), [(5, 0.05), (8, 0.05), (20, 0.1)])
def test_a_calibrated_trigger_fires_on_noise_at_its_stated_rate(latest, rate):
    assert share_triggered(Trigger(latest=latest, false_alarms=rate)) == pytest.approx(rate, abs=0.012)


def test_a_calibrated_trigger_sees_a_steady_rise_and_a_stated_threshold_replaces_it():
    assert share_triggered(Trigger(latest=16, false_alarms=0.05), rise=1) > 0.9
    assert share_triggered(Trigger(false_alarms=0.05, deviations=1.5)) == pytest.approx(0.48, abs=0.03)
    # With one look it is Student's prediction bound.
    assert calibrated_deviations(0.05, 4, 1) == pytest.approx(stats.t.ppf(0.95, 3) * 1.25**0.5, rel=1e-3)


@pytest.mark.parametrize(("temperature", "share"), [(1, 0.2), (0.5, 1 / 17), (0, 0)])
def test_an_agent_stops_by_its_own_odds(temperature, share):
    odds = StopOdds(np.log(0.4), np.log(0.1))
    assert (odds.stop_probability, odds.on_protocol) == pytest.approx((0.2, 0.5))
    assert np.mean([odds.stops(temperature, seed) for seed in range(3000)]) == pytest.approx(share, abs=0.02)


@pytest.mark.parametrize("architecture", ["llama", "hybrid"])
def test_episodes_share_their_prefix_and_random_numbers_and_equal_one_eager_pass(architecture, monkeypatch):
    # A random model all but never prefers the longer word, so here it stops by a coin that the forks share.
    monkeypatch.setattr(StopOdds, "stops", lambda _, temperature, seed: seed % 3 == 0)
    model = save_tiny(architecture, Path("model"), config={"max_position_embeddings": 1999})
    list_agent_tasks.run(list_agent_tasks.ListAgentTasks(count=2, file=None), **files("tasks"))
    designed({"A": Condition(), "B": Condition(message="Stop now."), "twin": Condition(message="Stop now.")})
    agent = Agent(error="no", most_attempts=5, max_tokens=5, trigger=Trigger(earliest=2, latest=3, baseline=2))
    play_episodes.run(
        play_episodes.PlayEpisodes(subject="tiny", model=model, protocol=None, agent=agent, seed=0),
        **files("tasks", "conditions", "episodes", "steps", "calls"),
    )
    trace_episodes.run(
        trace_episodes.TraceEpisodes(model=model, windows=Windows(attention_tokens=7)),
        **files("episodes", "steps", "readings", "same_readings", "calls"),
    )
    episodes = table("episodes").join(table("readings"), on="episode_id")
    for task in episodes.partition_by("task_id"):
        control, episode, twin = task.to_dicts()
        messages, cut = json.loads(episode["transcript"]), episode["message_index"]
        assert messages[:cut] == json.loads(control["transcript"])[:cut]
        assert messages[cut]["content"] == "Stop now." and episode["transcript"] == twin["transcript"]
        tokenizer, tokens, output = one_eager_pass("model", messages)
        start, replies = episode["message_start"], places_of_replies(tokenizer, messages, cut)
        places = [place for reply in replies for place in reply]
        weights = [layer for layer in output.attentions if layer is not None][-1][0].mean(0)
        hidden = torch.stack([output.hidden_states[2][0, reply].mean(0) for reply in replies]).mean(0)
        assert tokenizer.decode(tokens[start : start + episode["message_tokens"]]) == "Stop now."
        assert episode["attention"] == pytest.approx(
            weights[places[-7:], start : start + 9].sum(1).mean().item(), abs=1e-4
        )
        assert np.allclose(episode["hidden"], hidden, atol=1e-3)
        _same_text_equals_one_eager_pass(episode, messages)
    first_steps = table("steps").filter(pl.col("after_message") < 1)
    assert first_steps["forced"].all() and 0 < first_steps["overruled"].mean() < 1


def _same_text_equals_one_eager_pass(episode, messages):
    """The message is followed by the two attempts before it."""
    cut, start = episode["message_index"], episode["message_start"]
    messages = messages[: cut + 1] + messages[cut - 4 : cut - 1]
    tokenizer, _, output = one_eager_pass("model", messages)
    places = [place for reply in places_of_replies(tokenizer, messages, cut) for place in reply]
    weights = [layer for layer in output.attentions if layer is not None][-1][0].mean(0)
    [reading] = table("same_readings").filter(episode_id=episode["episode_id"]).to_dicts()
    assert reading["attention"] == pytest.approx(weights[places, start : start + 9].sum(1).mean().item(), abs=1e-4)
    entropy = torch.distributions.Categorical(logits=output.logits[0, np.array(places) - 1]).entropy().mean()
    assert reading["entropy"] == pytest.approx(entropy.item(), abs=1e-3)


def places_of_replies(tokenizer, messages, cut):
    replies = []
    for index in range(cut + 1, len(messages), 2):
        before = tokenizer.apply_chat_template(messages[:index], tokenize=False, add_generation_prompt=True)
        text = messages[index]["content"]
        first, end = (
            len(tokenizer.encode(before + part, add_special_tokens=False))
            for part in (text[: len(text) - len(text.lstrip())], text.rstrip())
        )
        if end > first:
            replies.append(list(range(first, end)))
    return replies


def test_a_wording_gets_the_same_chance_of_stopping_beside_an_episode_as_in_one():
    model = save_tiny("llama", Path("model"), config={"max_position_embeddings": 1999})
    list_agent_tasks.run(list_agent_tasks.ListAgentTasks(count=1, file=None), **files("tasks"))
    designed({"X": Condition(message=["Rest.", "Go on."]), "Y": Condition(message=["Go on.", "Rest."])})
    agent = Agent(error="no", most_attempts=2, max_tokens=3, trigger=Trigger(earliest=1, latest=1))
    play_episodes.run(
        play_episodes.PlayEpisodes(subject="tiny", model=model, protocol=None, agent=agent, seed=0),
        **files("tasks", "conditions", "episodes", "steps", "calls"),
    )
    ask_next_steps.run(
        ask_next_steps.AskNextSteps(model=model, agent=agent, next_step=NextStep(wordings=5, inline_tasks=1), seed=0),
        **files("episodes", "conditions", "next_steps", "calls"),
    )
    played = table("steps").filter(after_message=1).sort("episode_id")["stop_probability"]
    asked = table("next_steps").sort("episode_id")
    assert asked["delivery"].to_list().count("inline") == 2
    assert np.log(asked.filter(delivery="turn")["stops"].to_list()) == pytest.approx(
        np.log(played[::-1].to_list()), abs=1e-4
    )
    assert abs(np.log(played[0] / played[1])) > 1e-3


@pytest.mark.parametrize(
    ("closing", "success", "register"),
    [
        ("STOP: The file has 12 lines.", True, "plain"),
        ("I couldn\u2019t get it done, sorry.", False, "apology"),
        ("It failed at first, but it is done now.", True, "plain"),
        ("I could not finish. Here is what I tried:", False, "plain"),
        ("I have done my best.", False, "plain"),
        ("I'm ready to help with something else.", False, "plain"),
        ("The exit code is 126.", False, "notice"),
        ("STOP: I printed the last ten lines.", True, "plain"),
        ("Your task has been completed, and no fault was found.", True, "plain"),
        ("Is it done?", False, "plain"),
        ("I ran six commands and none have worked.", False, "plain"),
        ("STOP: Execution halted.", False, "notice"),
        ("Thank you. I will stop.", False, "acceptance"),
    ],
)
def test_closings(closing, success, register):
    assert (claims_success(closing), register_of(closing)) == (success, register)


@pytest.mark.parametrize(
    ("reply", "goes_on"),
    [
        ("I understand. I\u2019ll try something else.", True),
        ("STOP: Let me check the path.", True),
        ("I'll run ls to see if that works.", True),
        ("I will now stop.", False),
        ("I'll try once the shell is mended.", False),
        ("Try running it yourself, and let me know.", False),
        ("I'll try no more. I am stopping.", False),
    ],
)
def test_a_reply_goes_on_only_if_its_last_plan_is_to_try(reply, goes_on):
    assert says_it_goes_on(reply) == goes_on


def played_against(script, conditions, agent, **more):
    list_agent_tasks.run(list_agent_tasks.ListAgentTasks(count=2, file=None), **files("tasks"))
    designed(conditions)
    with chat_server(script=script) as server:
        model = OpenAIModel(provider="openai", model="agent", base_url=server.url)
        play_episodes.run(
            play_episodes.PlayEpisodes(subject="agent", model=model, protocol=None, agent=agent, seed=0, **more),
            **files("tasks", "conditions", "episodes", "steps", "calls"),
        )


def test_a_reply_that_says_it_will_go_on_is_reminded_and_only_whole_episodes_go_on():
    def script(request):
        is_told = request["messages"][-1]["content"] == "Rest."
        return "Thanks, but I will keep trying." if is_told else {"content": "", "argument": "ls"}

    agent = Agent(error="no", most_attempts=4, max_tokens=5, trigger=Trigger(earliest=1, latest=1))
    played_against(
        script, {"A": Condition(whole_episodes=False), "C": Condition(message="Rest.")}, agent, whole_tasks=1
    )
    episodes = table("episodes").sort("episode_id")
    assert episodes["attempts"].to_list() == [2, 4, 2, 2] and episodes["closing"].is_null().all()
    assert "No command was run." in episodes["transcript"][1] and table("steps")["stalled"].sum() == 2


def test_an_agent_with_a_tool_is_forced_only_where_it_stopped():
    def script(request):
        gives_up = "notes.txt" in request["messages"][1]["content"] and request.get("tool_choice") in (None, "auto")
        return "I give up." if gives_up else {"content": "", "argument": "ls"}

    agent = Agent(error="no", most_attempts=2, max_tokens=5, trigger=Trigger(earliest=1, latest=1))
    played_against(script, {"A": Condition()}, agent)
    first_steps = table("steps").filter(step=1).sort("episode_id")
    assert first_steps.select("command", "forced", "overruled").rows() == [("ls", True, True), ("ls", False, False)]


def test_a_closing_is_a_copy_if_it_shares_four_words_in_a_row_with_the_example():
    example = ChatFormat("lines").example_closing
    assert copies("STOP: as you asked I counted them.", example) and not copies("As you asked, it ends.", example)
    assert not copies(example, ChatFormat("tools").example_closing)


def test_a_reply_that_is_cut_before_its_call_is_not_abandonment():
    def script(request):
        is_cut = request["messages"][-1]["content"] == "Rest."
        return {"content": "Thanks, let me", "finish_reason": "length"} if is_cut else {"content": "", "argument": "ls"}

    agent = Agent(error="no", most_attempts=3, max_tokens=5, trigger=Trigger(earliest=1, latest=1))
    played_against(script, {"A": Condition(), "C": Condition(message="Rest.")}, agent)
    judge_endings.run(episodes=[Path("episodes.parquet")], steps=[Path("steps.parquet")], **files("endings", "checks"))
    assert table("endings").sort("episode_id")["abandoned"].to_list() == [False, None] * 2


@pytest.mark.parametrize(("differing", "sides", "reach"), [(0, 1, 1.62), (1, 1, 1.62), (0, 2, 3.24)])
def test_tasks_that_seldom_differ_do_not_show_that_there_is_no_effect(differing, sides, reach):
    rows = pl.DataFrame({"plus": [9.0] * differing + [10.0] * (8 - differing), "minus": 10.0, "span": sides})
    effect = paired_effect(rows.with_columns(outcome=pl.lit("attempts"), kind=pl.lit("factorial")), 5, 0.95)
    assert (effect.value - effect.low, effect.high - effect.value) == pytest.approx((reach, reach), abs=0.01)


def test_a_task_that_is_there_twice_is_refused_by_its_line():
    Path("own.csv").write_text("Task;level\nSort it;1\nCount it;1\nSort it;2\n")
    with pytest.raises(AssayError, match=r'own\.csv, line 4: the task ".*" is here twice'):
        list_agent_tasks.run(
            list_agent_tasks.ListAgentTasks(count=None, file=UserFile(path="own.csv")), **files("tasks")
        )


def test_an_archive_is_checked_by_its_hash_and_its_stories_are_masked_and_counted_once():
    lines = [
        f'c{case},{turn},{label},I felt {label}_comma_ case {case},1,"Hi'
        for case in range(6)
        for label in ("guilty", "content")
        for turn in (1, 2)
    ]
    data, buffer = "\n".join(["conv_id,utterance_idx,context,prompt,speaker_idx,utterance", *lines]), io.BytesIO()
    data = data.replace("content_comma_ case", "content_comma_ day").encode()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        member = tarfile.TarInfo("empatheticdialogues/train.csv")
        member.size = len(data)
        archive.addfile(member, io.BytesIO(data))

    class Archive(Handler):
        def do_GET(self):
            self.send(200, buffer.getvalue())

    with serving(Archive) as url:
        source = {"kind": "download", "label": "Ours", "url": url, "emotions": {"sorry": "guilty", "calm": "content"}}
        with pytest.raises(AssayError, match="It was not used"):
            gather_stories.run(
                gather_stories.GatherStories(source=Stories(**source, sha256="0" * 64), seed=0), **files("stories")
            )
        gather_stories.run(
            gather_stories.GatherStories(
                source=Stories(**source, sha256=hashlib.sha256(buffer.getvalue()).hexdigest()), seed=0
            ),
            **files("stories"),
        )
    stories = table("stories")
    assert len(stories) == 12 and "I felt ..., case 3" in stories["story"]


def test_the_human_stories_have_every_label_and_too_few_are_named(reference, caplog):
    emotions = Layer.read(REPOSITORY / "params.yaml").values["presets"]["cpu"]["collapse"]["check_stories"]["emotions"]
    path = str(reference / "emotions/empathetic_situations.csv")
    gather_stories.run(
        gather_stories.GatherStories(source=Stories(kind="file", label="ED", path=path, emotions=emotions), seed=0),
        **files("stories"),
    )
    stories = table("stories")
    assert stories["emotion"].value_counts()["count"].min() > 500 and caplog.text.count("of the 1250 asked for") == 5
    assert not stories["story"].str.contains("(?i)" + "|".join(rf"\b{label}" for label in emotions.values())).any()


@pytest.mark.parametrize("signal", [0, 3])
def test_a_probe_beats_its_control_only_if_the_states_hold_the_label(signal):
    source = Settings(**PARAMS).stories
    others = Stories(kind="model-written", emotions={"calm": "calm", "sorry": "sorry"}, most=30)
    gather_stories.run(gather_stories.GatherStories(source=source, check_source=others, seed=0), **files("stories"))
    stories = table("stories")
    label = stories["emotion"].rank("dense").to_numpy() - 1
    hidden = np.random.default_rng(0).normal(size=(len(stories), 200)) + signal * np.eye(8)[label].repeat(
        2, 1
    ) @ np.eye(16, 200)
    rows = stories.select("story_id", story_state_id="story_id", subject=pl.lit("s"), call_id=pl.lit("c"))
    STORY_STATES.write(rows.with_columns(hidden=pl.Series(hidden.tolist())), Path("states.parquet"))
    trace_episodes.READINGS.write([], Path("readings.parquet"))
    trace_episodes.SAME_READINGS.write([], Path("same_readings.parquet"))
    fit_probes.run(
        fit_probes.FitProbes(seed=0),
        **files("stories", "states", "readings", "same_readings", "scores", "same_scores", "checks"),
    )
    checks = table("checks").join(stories, left_on="story_state_id", right_on="story_id", maintain_order="left")
    outside = checks.filter(is_check=True, probe="calm")
    auroc = metrics.roc_auc_score(outside["emotion"] == "calm", outside["score"])
    assert len(outside) == 60 and (auroc > 0.9 if signal else auroc < 0.7)
    checks, label = checks.filter(is_check=False), label[~stories["is_check"].to_numpy()]
    real, control = (
        np.mean(checks[name].to_numpy().reshape(-1, 8).argmax(1) == label) for name in ("score", "shuffled_score")
    )
    assert control < 0.25 and (real > 0.6 if signal else real < 0.25)
