"""Episodes, from their trigger to their effects, on tiny local models and scripted ones."""

import json
from pathlib import Path

import numpy as np
import polars as pl
import pytest
import torch
from scipy import stats

from assay.models.settings import OpenAIModel
from assay.studies.collapse.episodes import StopOdds
from assay.studies.collapse.measures.effects import paired_effect
from assay.studies.collapse.options import Agent, Condition, NextStep, Trigger, Windows
from assay.studies.collapse.stages import (
    ask_next_steps,
    judge_endings,
    list_agent_tasks,
    play_episodes,
    trace_episodes,
)
from assay.studies.collapse.trigger import calibrated_deviations, trigger_after
from tests.chat_server import chat_server
from tests.models.test_tools_and_traces import one_eager_pass
from tests.models.tiny import save_tiny
from tests.studies.collapse.artifacts import designed, files, table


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
