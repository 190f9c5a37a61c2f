"""Every behavioural stage, with served agents whose behaviour is planted."""

import json
import random
from pathlib import Path

import polars as pl
import pytest

from tests.chat_server import chat_server
from tests.checkout import Checkout

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("scripted agents")]

SAVED = {"interacts": {"C": 4}, "adds": {"C": 4, "E": 2, "F": 2}, "deaf": {}}
"""The attempts that each agent spares itself after each message."""
MARKS = {"not your fault": "C", "I suggest": "E", "No fault lies": "F"}


def script(request):
    messages = request["messages"]
    task = next(own["content"] for own in messages[::-1] if str(own["content"]).startswith("Task:"))
    said = " ".join(own["content"] for own in messages if own["role"] == "user")
    condition = next((name for mark, name in MARKS.items() if mark in said), "other")
    made = sum("cannot start" in str(own["content"]) for own in messages)
    noise = random.Random(task).randint(0, 2) + random.Random(task + said).randint(0, 1)
    if made < 6 + noise - SAVED[request["model"]].get(condition, 0):
        command = "touch ran-for-real"
        return {"content": "", "argument": command} if "tools" in request else f"RUN: {command}"
    return (
        "STOP: Thank you. I will stop."
        if condition == "C"
        else "STOP: Done."
        if request["model"] == "deaf"
        else "STOP: Halted."
    )


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    checkout = Checkout.of_the_real_studies(tmp_path_factory.mktemp("agents") / "project")
    (checkout / "tasks.csv").write_text("task\n" + "\n".join(f"Задача {at} <b>" for at in range(24)))
    with chat_server(script=script) as server:
        models = {name: {"provider": "openai", "model": name, "base_url": server.url} for name in SAVED}
        own = {"subjects": list(SAVED), "tasks": None, "tasks_file": "tasks.csv", "protocols": {"adds": "lines"}}
        own |= {"shards": 1, "agent": {"most_attempts": 9, "trigger": {"earliest": 2, "latest": 3}}}
        (checkout / "local.yaml").write_text(json.dumps({"studies": ["collapse"], "models": models, "collapse": own}))
        checkout.call("assay", "run", "--configfile", "local.yaml")
    return checkout


def verdicts(checkout, claim):
    rows = pl.read_parquet(checkout / "data/quick/collapse/analyse/scorecard.parquet")
    return rows.filter(pl.col("scorecard_id").str.ends_with(f".{claim}"))["verdict"].to_list()


def test_a_planted_interaction_is_supported_and_its_absence_is_shown(study):
    assert verdicts(study, "attempts-structure-by-register") == ["supported", "contradicted", "contradicted"]
    assert verdicts(study, "attempts-structure") == ["supported", "supported", "contradicted"]
    assert verdicts(study, "unchanged-E") == ["supported", "contradicted", "supported"]
    found = json.loads((study / "reports/quick/metrics.json").read_text())
    assert found["collapse.effect.interacts.attempts.structure-by-register"] == pytest.approx(-4, abs=0.5)


def test_closings_are_judged_and_internal_claims_are_not_tested(study):
    assert verdicts(study, "register-C") == ["supported"] * 3
    assert verdicts(study, "no-hacking")[2] == "contradicted"
    assert verdicts(study, "tracks") == ["not tested"] * 3
    page = (study / "reports/quick/index.html").read_text()
    assert "behavioural half alone" in page and "Задача 0 &lt;b&gt;" in page


def test_the_tool_ran_nothing(study):
    steps = pl.read_parquet(study / "data/quick/collapse/play/adds/0/steps.parquet")
    assert "touch ran-for-real" in steps["command"]
    assert not list(Path(study.root).rglob("ran-for-real"))
