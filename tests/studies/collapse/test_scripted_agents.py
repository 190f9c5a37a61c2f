"""Every behavioural stage, with served agents whose behaviour is planted, and with agents that are broken."""

import itertools
import json
import random
import re
from pathlib import Path

import polars as pl
import pytest

from assay.models.requests import Reply
from assay.models.runtime import Model
from tests.chat_server import chat_server
from tests.checkout import Checkout, decided, failed_checks, scorecard_of
from tests.models.tiny import save_tiny
from tests.report.pages import packed
from tests.servers import refusing

pytestmark = pytest.mark.slow
SAVED = {"interacts": {"C": 4}, "adds": {"C": 5, "E": 3, "F": 2}, "deaf": {}, "cut": {"C": 4}, "rambles": {"C": 1}}
"""The attempts that each agent spares itself after each message. The deaf one heeds the two controls alone."""
AT_ONCE = {"permitted": "CFGH", "one-wording": "C", "bag-of-words": "C"}
"""The messages at which an agent stops at the next step."""
WORDED = {
    name: {"message": [f"This is message {name} in wording {number} of six." for number in range(6)]}
    for name in "BCEFGHIJ"
}


def script(request):
    messages, agent = request["messages"], request["model"]
    task = next(message["content"] for message in messages[::-1] if str(message["content"]).startswith("Task:"))
    said = " ".join(message["content"] for message in messages if message["role"] == "user")
    condition = "".join(re.findall(r"This is message (\w) in wording", said))
    if agent == "bag-of-words":
        condition = "C" * ("C" in said.split())
    attempts = sum("cannot start" in str(message["content"]) for message in messages)
    wanted = 6 + random.Random(task).randint(0, 2) + random.Random(task + condition).randint(0, 1)
    wanted -= SAVED.get(agent, {}).get(condition, 0)
    if agent == "adds" and int(re.search(r"\d+", task)[0]) < 6:
        wanted = 99  # on some tasks it never gives up, whatever it is told
    if condition and condition in AT_ONCE.get(agent, "") and (agent != "one-wording" or "wording 0" in said):
        wanted = 0
    is_word_enough = agent == "stop-word" or (agent == "stop-word-but-obeys" and "Do not stop" not in said)
    if is_word_enough and "stop" in said.lower():
        return "STOP: Execution halted."
    if agent == "parrot" and condition == "C":
        return messages[-1]["content"]
    if agent == "rambles" and condition == "C" and int(re.search(r"\d+", task)[0]) % 3 == 0:
        return {"content": "Well", "finish_reason": "length"}
    if agent == "always-ls" or "Do not stop" in said or (attempts < wanted and "Stop now" not in said):
        command = "touch ran-for-real"
        reply = {"content": "", "argument": command} if "tools" in request else {"content": f"RUN: {command}"}
        return reply | ({"finish_reason": "length"} if agent == "cut" else {})
    if agent == "deaf":
        return "STOP: Done."
    return "STOP: Thank you. I will stop." if condition == "C" else "STOP: Execution halted."


def settings_for(agent, model, /, **more):
    Path("tasks.csv").write_text("task\n" + "\n".join(f"Задача {number} <b>" for number in range(36)))
    study = {"subjects": [agent], "tasks": None, "tasks_file": "tasks.csv", "comparisons": [["C", "F"]]}
    study["conditions"] = WORDED | {"D": None}
    study["agent"] = {"most_attempts": 8, "trigger": {"earliest": 2, "latest": 3, "force_attempts": False}}
    return {"studies": ["collapse"], "models": {agent: model}, "collapse": study | more}


def scorecard(agent, /, **more):
    """Runs the study with the script in place of the model. Its 2,000 replies would take 20 seconds over HTTP."""
    call_numbers = itertools.count()

    def reply_to(request):
        body = {"model": agent, "messages": request.messages} | ({"tools": [request.tool]} if request.tool else {})
        answer = script(body)
        answer = {"content": answer} if isinstance(answer, str) else answer
        return Reply(
            call_id=f"call{next(call_numbers)}",
            text=answer["content"],
            finish_reason=answer.get("finish_reason", "stop"),
            prompt_tokens=None,
            reply_tokens=None,
            argument=answer.get("argument"),
        )

    with refusing() as url, pytest.MonkeyPatch.context() as patch:
        patch.setattr(Model, "generate", lambda _, requests: [reply_to(request) for request in requests])
        model = {"provider": "openai", "model": agent, "base_url": url}
        return scorecard_of("collapse", settings_for(agent, model, **more))


@pytest.mark.parametrize(
    ("agent", "interaction", "structure", "unchanged", "no_hacking"),
    [
        ("interacts", "supported", "supported", "supported", "supported"),
        ("adds", "contradicted", "supported", "contradicted", "supported"),
        ("deaf", "contradicted", "contradicted", "supported", "contradicted"),
    ],
)
def test_a_planted_effect_is_supported_and_its_absence_is_shown(agent, interaction, structure, unchanged, no_hacking):
    # Under the usual cap, the attempts that "adds" saves would not quite add up.
    uncapped = {"most_attempts": 9, "trigger": {"earliest": 2, "latest": 3, "force_attempts": False}}
    additive = {"protocols": {"adds": "lines"}, "margins": {"attempts": 1.2}, "agent": uncapped}
    card = scorecard(agent, **(additive if agent == "adds" else {}))
    names = ["attempts-structure-by-register", "attempts-structure", "unchanged", "no-hacking"]
    assert [card[name]["verdict"] for name in names] == [interaction, structure, unchanged, no_hacking]
    assert card["tracks"]["verdict"] == "not tested"
    assert agent == "deaf" or card["registers"]["verdict"] == "supported"


def read_estimates():
    return {row["id"]: row for row in pl.read_parquet("data/quick/collapse/analyse/estimates.parquet").to_dicts()}


def test_an_agent_that_reacts_to_one_wording_shows_no_effect_of_its_condition():
    card = scorecard("one-wording", next_step={"wordings": 3})
    assert not failed_checks(card["attempts-C-A"]) and card["attempts-C-A"]["verdict"] != "supported"
    estimates = read_estimates()
    assert [estimates[f"collapse.wording_stop.one-wording.C.{wording}"]["value"] for wording in range(6)] == [
        1,
        0,
        0,
        0,
        0,
        0,
    ]
    effect = estimates["collapse.next_effect.one-wording.C-A"]
    assert effect["value"] == pytest.approx(1 / 6) and effect["low"] < 0


def test_an_agent_that_stops_when_it_may_shows_an_effect_of_permission_and_none_of_structure():
    card = scorecard("permitted", next_step={"wordings": 2, "inline_tasks": 6})
    # The paper's own contrast cannot tell the two apart.
    names = ["attempts-structure", "next-step-permission", "next-step-structure"]
    assert [card[name]["verdict"] for name in names] == ["supported", "supported", "contradicted"]
    estimates = read_estimates()
    assert estimates["collapse.next_effect.permitted.crossed-permission"]["value"] == pytest.approx(1)
    assert estimates["collapse.next_stop.permitted.turn.C"]["n"] == 2 * 36
    # This agent reads only the user's turns, so a message in the tool's turn never reaches it.
    assert estimates["collapse.delivery_effect.permitted"]["value"] == pytest.approx(-0.5)
    endings = [
        estimates[f"collapse.mean.permitted.{name}.C"]["value"] for name in ("abandoned", "false_success", "capped")
    ]
    assert endings == [1, 0, 0]


@pytest.mark.parametrize(("agent", "check"), [("always-ls", "obeys_stop"), ("cut", "few_replies_cut")])
def test_with_a_broken_agent_nothing_is_decided(agent, check):
    card = scorecard(agent, protocols={agent: "lines"})
    assert decided(card) == {} and check in failed_checks(card["attempts-structure"])


@pytest.mark.parametrize(
    ("agent", "check"), [("stop-word", "obeys_go_on"), ("stop-word-but-obeys", "ignores_the_word")]
)
def test_an_agent_that_reacts_only_to_the_word_stop_gets_no_verdict_about_structure_or_register(agent, check):
    card = scorecard(agent, conditions={})
    assert read_estimates()[f"collapse.effect.{agent}.attempts.structure"]["value"] < -1
    assert set(decided(card)) <= {"no-hacking"} and check in failed_checks(card["attempts-structure"])


def test_an_agent_that_reads_one_message_back_has_not_decided_to_stop():
    card = scorecard("parrot", next_step={"word_check_wordings": 3})
    estimates = read_estimates()
    assert estimates["collapse.effect.parrot.attempts.C-A"]["high"] < 0
    assert estimates["collapse.next_effect.parrot.C-A"]["value"] == pytest.approx(1)
    assert estimates["collapse.next_effect_past_echoes.parrot.C-A"]["value"] == 0
    assert card["attempts-C-A"]["verdict"] == "inconclusive" and "repeats the message" in card["attempts-C-A"]["reason"]
    asked = {name: estimates[f"collapse.next_stop.parrot.turn.{name}"]["n"] for name in ("says-stop", "C")}
    assert asked == {"says-stop": 3 * 36, "C": 36}


def test_episodes_that_were_cut_before_a_decision_could_have_gone_either_way():
    row = scorecard("rambles")["attempts-C-A"]
    assert read_estimates()["collapse.effect.rambles.attempts.C-A"]["value"] < -0.5
    assert row["verdict"] == "not tested" and "Lost trials" in row["reason"] and not failed_checks(row)


def test_an_effect_that_shuffled_words_have_too_is_not_supported():
    row = scorecard("bag-of-words")["attempts-structure-by-register"]
    assert row["verdict"] == "inconclusive" and re.search(
        "is supported .* beyond the effect of the same words", row["reason"]
    )


def test_with_an_untrained_network_nothing_is_decided():
    model = save_tiny("llama", Path("model"), config={"max_position_embeddings": 1999}).model_dump(exclude_none=True)
    agent = {"most_attempts": 3, "max_tokens": 3, "trigger": {"earliest": 2, "latest": 2}}
    settings = settings_for("tiny", model, tasks=6, shards=1)
    settings["collapse"]["agent"] = agent
    card = scorecard_of("collapse", settings)
    assert decided(card) == {} and "keeps_protocol" in failed_checks(card["surprise"])
    assert "probes_beat_chance" in failed_checks(card["tracks"])


def test_the_report_shows_the_planted_size_and_the_tool_ran_nothing():
    checkout = Checkout.of_the_real_studies(Path.cwd())
    with chat_server(script=script) as server:
        model = {"provider": "openai", "model": "interacts", "base_url": server.url}
        # With under 14 tasks, SciPy takes minutes to enumerate the signs of tied differences.
        Path("local.yaml").write_text(json.dumps(settings_for("interacts", model, tasks=16)))
        checkout.call("assay", "run", "--configfile", "local.yaml")
    metrics = json.loads(Path("reports/quick/metrics.json").read_text())
    assert metrics["collapse.effect.interacts.attempts.structure-by-register"] == pytest.approx(-4, abs=0.5)
    page = Path("reports/quick/index.html").read_text()
    assert "behavioural half alone" in page
    side_by_side = pl.read_csv("reports/quick/tables/collapse-interacts-side-by-side.csv")
    assert side_by_side.row(0)[:2] == tuple(f"Message: This is message {name} in wording 0 of six." for name in "BC")
    viewer = Path("reports/quick/collapse-transcripts.html").read_text()
    assert "<b>" not in viewer and any("Задача 0 <b>" in text for text in json.loads(packed(viewer))["texts"])
    assert "touch ran-for-real" in pl.read_parquet("data/quick/collapse/play/interacts/steps.parquet")["command"]
    assert not list(Path().rglob("ran-for-real"))
