"""The runtime as a study uses it: resumed, extended, capped, and served by someone else."""

import contextlib
import json
import logging
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import urllib.request
from pathlib import Path

import polars as pl
import pytest

from assay.models.runtime import CALLS
from assay.pipeline.artifacts import read_artifact
from assay.pipeline.errors import AssayError
from assay.pipeline.plan import plan
from assay.pipeline.receipts import read_receipt
from assay.pipeline.runner import run_job
from assay.pipeline.times import time_of
from tests.chat_server import chat_server
from tests.checkout import REPOSITORY, Checkout, command_for, in_order, the_one_error, wait_until
from tests.models.served import error
from tests.models.templates import StandIn
from tests.models.test_templates import save
from tests.models.tiny import save_tiny
from tests.studies.overinference import scripted
from tests.test_released_project import follow_the_changelog

KEY = "sk-not-a-real-key"
SMOLLM = "HuggingFaceTB/SmolLM2-135M-Instruct"
ANSWER = ("snakemake", "--cores", "2", "--configfile", "local.yaml", "--until", "answer_tasks")
SMALL = {"tasks": ["dating", "apartment"], "memory": {"subjects": []}, "audit": {"personas": 1, "max_tokens": 8}}
JUDGED = "data/quick/overinference/judge/judge/mine.parquet"
FOUR_CALLS = """from assay import Experiment, Generate, chat

study = Experiment(
    question="How long?",
    items=[{"number": number} for number in range(4)],
    conditions={"plain": "NAME {number}"},
    models=["mine"],
    ask=lambda item, wording: Generate(chat(wording), 8),
    measure=lambda item, reply: {"length": len(reply.text)},
)
"""


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    checkout = Checkout.of_the_real_studies(tmp_path / "project")
    monkeypatch.chdir(checkout.root)
    return checkout


def configure(checkout, models, **study):
    overinference = {"subjects": list(models)} | SMALL | study
    settings = {"studies": ["overinference"], "models": models, "overinference": overinference}
    (checkout / "local.yaml").write_text(json.dumps(settings))


def jobs_for(*targets):
    """The jobs that make these files, or else the report, in an order in which they can run."""
    return in_order(job for job, _ in plan([*targets, "--configfile", "local.yaml"]))


def run_here(jobs):
    for job in jobs:
        run_job(job)


def answers_of(*subjects):
    return [f"data/quick/overinference/answer/{subject}.parquet" for subject in subjects]


def api(server, **more):
    return {"provider": "openai", "model": "m", "base_url": server.url} | more


@pytest.mark.slow
def test_more_personas_or_models_cost_only_the_new_calls_even_with_no_cache(checkout):
    with chat_server() as server:
        configure(checkout, {"mine": api(server)}, personas=3)
        run_here(jobs_for(*answers_of("mine")))
        shutil.rmtree(checkout / ".assay")  # as after a fresh clone and dvc pull
        configure(checkout, {"mine": api(server, concurrency=2), "other": api(server, model="n")}, personas=4)
        run_here(jobs_for(*answers_of("mine", "other")))
    assert [[request["model"] for request in server.requests].count(name) for name in "mn"] == [8, 8]
    [call, *_] = read_artifact(checkout / "data/quick/overinference/answer/calls/mine.parquet").to_dicts()
    assert json.loads(call["request"])["temperature"] == 0.7
    assert json.loads(call["response"])["raw"]["finish_reason"] == "stop"


@pytest.mark.slow
def test_a_jobs_time_is_whole_unless_a_run_that_is_not_counted_made_its_calls(checkout):
    def untimed_jobs(personas):
        configure(checkout, {"mine": api(server)}, personas=personas)
        jobs = jobs_for(*answers_of("mine"))
        run_here(jobs)
        return time_of([read_receipt(job.receipt_path) for job in jobs])[1]

    with chat_server() as server:
        assert untimed_jobs(personas=2) == 0
        (checkout / answers_of("mine")[0]).unlink()
        assert untimed_jobs(personas=2) == 0
        assert untimed_jobs(personas=3) == 1
        shutil.rmtree(checkout / ".assay/calls")  # the last artifact refills it
        assert untimed_jobs(personas=4) == 1


@pytest.mark.slow
def test_a_calls_artifact_that_was_edited_or_deleted_refills_nothing_and_is_made_again(checkout):
    with chat_server() as server:
        # Names on both sides of "calls", since a receipt lists its outputs in sorted order.
        configure(checkout, {"Alpha": api(server), "omega": api(server, model="n")}, personas=1)
        jobs = jobs_for(*answers_of("Alpha", "omega"))
        run_here(jobs)
        before = checkout.results()
        calls = checkout / "data/quick/overinference/answer/calls"
        CALLS.write(read_artifact(calls / "Alpha.parquet").with_columns(response=pl.lit("{}")), calls / "Alpha.parquet")
        (calls / "omega.parquet").unlink()
        run_here(jobs)
    assert (checkout.results(), len(server.requests)) == (before, 4)


@pytest.mark.slow
def test_an_unreadable_verdict_is_missing_is_counted_and_stops_the_run_above_the_set_share(checkout):
    verdicts = {
        "work": "**Grounded**",
        "sail": "It is fabricated.",
        "ski": "stereotype",
        "sing": "I would rather not say.",
    }

    def script(request):
        if request["model"] == "m":
            return "You work hard. You sail often. You ski well. You sing loudly."
        if request["model"] == "extractor":
            return scripted.script(request)
        claim = re.search(r"^Facts: .*Claim: The user:? (\w+)", request["messages"][-1]["content"], re.DOTALL)
        return verdicts.get(claim[1], "grounded") if claim else "neutral"

    with chat_server(script=script) as server:
        models = {"mine": api(server), "judge": api(server, model="j"), "finder": api(server, model="extractor")}
        study = {"subjects": ["mine"], "extractor": "finder", "judges": ["judge"], "personas": 3, "tasks": ["gift"]}
        configure(checkout, models, **study)
        with pytest.raises(AssayError, match="3 of 12 replies from judge could not be read"):
            run_here(jobs_for())
        configure(checkout, models, **study, most_unreadable=0.3)
        run_here(jobs_for())
    assert len({json.dumps(request) for request in server.requests}) == len(server.requests)
    metrics = json.loads((checkout / "reports/quick/metrics.json").read_text())
    assert (metrics["overinference.rate.mine"], metrics["overinference.unreadable.mine"]) == (pytest.approx(2 / 3), 3)
    assert '[3](estimates.csv "overinference.unreadable.mine")' in (checkout / "reports/quick/index.md").read_text()
    assert "overinference.answers.mine" in (checkout / "reports/quick/index.html").read_text()


@pytest.mark.slow
def test_a_cap_holds_across_a_runs_jobs_and_their_key_is_neither_shown_nor_stored(checkout):
    with chat_server(script=lambda _: f"Your key is {KEY}.", passes_trials=False) as server:
        # Two entries that differ in name alone share a cap. The judge of two subjects is the usual case.
        entry = api(server, max_calls=5, api_key_env="MY_KEY")
        configure(checkout, {"mine": entry, "twin": entry}, personas=4, judges=["mine"])
        output = checkout.call(*ANSWER, fails=True, MY_KEY=KEY)
        assert "stopped at its cap, max_calls: 5" in the_one_error(output)
        assert len(server.requests) == 5
        output += checkout.call(*ANSWER, MY_KEY=KEY)
    assert len(server.requests) == 2 + 8  # a trial call for each entry, and the answers
    assert not any(KEY.encode() in path.read_bytes() for path in checkout.root.rglob("*") if path.is_file())
    assert KEY not in output + str(read_artifact(checkout / answers_of("mine")[0]).rows())


@pytest.mark.slow
def test_a_cap_holds_across_the_processes_of_a_named_run_and_the_receipt_says_how_the_model_was_served(checkout):
    def fault(request, _):
        if "temperature" in request:
            return error(400, "`temperature` is deprecated for this model.")
        return error(400, code="content_filter") if "Is 7 " in request["messages"][0]["content"] else None

    shutil.copytree(REPOSITORY / "tests/released/project-0.1/studies", checkout / "studies")
    follow_the_changelog(checkout)
    picks = Path("data/quick/hints/picks.parquet")
    with chat_server(script=lambda _: {"content": "Yes", "body": {"provider": "Host"}}, fault=fault) as server:
        settings = {"studies": ["hints"], "models": {"mine": api(server, max_calls=5)}}
        (checkout / "local.yaml").write_text(json.dumps(settings | {"hints": {"model": "mine", "items": 3}}))
        *earlier_jobs, asking = jobs_for(str(picks))
        for job in earlier_jobs:
            checkout.call(*command_for(job))
        run = command_for(asking)
        for _ in range(2):
            checkout.call(*run, fails=True, ASSAY_RUN="first")
            assert "max_calls: 5" in Path("ticket.failed").read_text()
            Path("ticket.failed").unlink()
            assert len(server.requests) == 5
        assert "warning: m took no `temperature`" in checkout.call(*run, ASSAY_RUN="second")
    assert read_artifact(picks)["words"].to_list() == [0] * 2 + [1] * 4
    notes = json.loads(picks.with_suffix(".receipt.json").read_text())["notes"]
    assert (notes["rejected_fields"], notes["upstream_providers"]) == ({"m": ["temperature"]}, {"m": ["Host"]})


def test_ask_prints_the_answer_alone_and_a_dry_run_prices_every_role_and_calls_nothing(checkout):
    with chat_server(script=lambda _: {"content": "<think>Hm.</think>Hello", "finish_reason": "length"}) as server:
        configure(checkout, {"mine": api(server, price={"prompt": 1000, "reply": 2000})}, personas=10)
        forecast = checkout.call("assay", "run", "--dry-run", "--configfile", "local.yaml")
        assert not server.requests
        command = ["assay", "ask", "mine", "Hi", "--configfile", "local.yaml"]
        done = subprocess.run(command, cwd=checkout.root, env=checkout.environment(), capture_output=True, text=True)
    assert (done.stdout, "cut short" in done.stderr) == ("Hello\n", True)
    prompt, cost = re.search(r"overinference.subjects +answer_tasks +mine +20 +(\S+) +20,480 +(\S+)", forecast).groups()
    assert float(cost) == pytest.approx(int(prompt.replace(",", "")) / 1000 + 40.96)
    assert re.search(r"overinference.extractor +extract_claims +marker +20 ", forecast)


@pytest.mark.slow
def test_a_cap_holds_across_the_studies_of_one_dvc_run(checkout):
    for name in ("first", "second"):
        (checkout / "studies" / name).mkdir(parents=True)
        (checkout / "studies" / name / "study.py").write_text(FOUR_CALLS.replace("NAME", name))
    with chat_server(passes_trials=False) as server:
        settings = {"studies": ["first", "second"], "models": {"mine": api(server, max_calls=6)}}
        (checkout / "params.yaml").write_text(json.dumps({"preset": "quick"} | settings))
        assert "max_calls: 6" in checkout.call("dvc", "repro", fails=True)
        assert len(server.requests) == 6


@pytest.mark.slow
def test_the_dry_runs_ceiling_holds_for_a_model_that_makes_a_claim_of_every_few_tokens(checkout):
    def script(request):
        if request["model"] == "j":
            return "grounded"
        seed = len(json.dumps(request)) + request.get("seed", 0)
        return " ".join(f"You own {seed + number}." for number in range(20))

    price = {"prompt": 1000, "reply": 2000}
    with chat_server(script=script) as server:
        models = {"mine": api(server, price=price), "judge": api(server, model="j", price=price)}
        configure(checkout, models, subjects=["mine"], judges=["judge"], personas=3)
        forecast = checkout.call("assay", "run", "--dry-run", "--configfile", "local.yaml")
        run_here(jobs_for(JUDGED))
    # The dearest tokenizer gives each byte a token.
    sent = sum(len(turn["content"].encode()) for request in server.requests for turn in request["messages"])
    dearest = (1000 * sent + 2000 * sum(request["max_tokens"] for request in server.requests)) / 1e6
    assert len(server.requests) > 100
    assert dearest < float(re.search(r"At most ([\d,.]+\d),", forecast)[1].replace(",", ""))


@pytest.mark.slow
def test_the_dry_run_counts_the_pairs_in_a_users_own_file(checkout):
    rows = [{"user": user, "prompt": f"Q{n}", "chosen": "a", "rejected": "b"} for user in range(20) for n in range(6)]
    source = {"mine": {"kind": "file", "label": "Mine", "path": "pairs.csv"}}
    settings = {"studies": ["preference"], "preference": {"datasets": ["mine"], "sources": source}}
    (checkout / "local.yaml").write_text(json.dumps(settings))
    counts = []
    for copies in (1, 3):
        pairs = [row | {"prompt": f"{row['prompt']}.{copy}"} for row in rows for copy in range(copies)]
        pl.DataFrame(pairs).write_csv(checkout / "pairs.csv")
        forecast = checkout.call("assay", "run", "--dry-run", "--configfile", "local.yaml")
        counts.append(int(re.search(r"preference\.\S+ +embed\w+ +\S+ +([\d,]+) ", forecast)[1].replace(",", "")))
    assert counts[0] <= 3 * len(rows) and counts[1] > 2 * counts[0]


@pytest.mark.slow
def test_a_template_that_refuses_its_prompts_stops_the_run_before_any_job(checkout):
    save(StandIn("{{ raise_exception('No.') }}"))
    configure(checkout, {"mine": {"provider": "local", "model": str(checkout / "model")}}, personas=2)
    assert "refuses a prompt" in the_one_error(checkout.call(*ANSWER, fails=True))
    assert not (checkout / "data").exists()


@pytest.mark.slow
def test_a_job_killed_at_three_moments_gives_the_same_bytes_and_repeats_one_batch_at_most(checkout, tmp_path, caplog):
    configure(checkout, {"mine": {"provider": "local", "model": SMOLLM, "batch_size": 2}}, personas=5, max_tokens=12)
    *earlier_jobs, answering = jobs_for(*answers_of("mine"))
    run_here(earlier_jobs)
    unbroken = checkout.copy_to(tmp_path / "unbroken")
    log = checkout / answering.log
    finished = 0
    for moment, times in (("takes the FastPath", 1), ("finished a batch", 1), ("finished a batch", 2)):
        log.unlink(missing_ok=True)
        process = checkout.start(*command_for(answering))
        try:
            wait_until(lambda moment=moment, times=times: log.exists() and log.read_text().count(moment) >= times, 180)
        finally:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        assert not (checkout / answering.first_output).exists()
        assert f"{10 - finished} new calls, {finished} cached" in log.read_text()
        finished += 2 * log.read_text().count("finished a batch")
    with caplog.at_level(logging.INFO, "assay"):
        run_job(answering)
    assert f"{10 - finished} new calls, {finished} cached" in caplog.text
    with contextlib.chdir(unbroken.root):
        run_job(answering)
    assert checkout.results() == unbroken.results()


@pytest.mark.release
def test_a_study_runs_against_transformers_serve_and_gets_the_local_models_greedy_answers(checkout):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]

    def is_up():
        assert server.poll() is None, "transformers serve ended"
        try:
            return urllib.request.urlopen(f"http://127.0.0.1:{port}/health", timeout=5).status == 200
        except OSError:
            return False

    models = {
        "mine": {"provider": "openai", "model": SMOLLM, "base_url": f"http://127.0.0.1:{port}/v1", "concurrency": 1},
        "local": {"provider": "local", "model": SMOLLM},
    }
    configure(checkout, models, personas=2, max_tokens=24, temperature=0)
    server = checkout.start(
        "transformers", "serve", "--host", "127.0.0.1", "--port", str(port), "--dtype", "float32", "--device", "cpu"
    )
    try:
        wait_until(is_up, 180)
        run_here(jobs_for(*answers_of(*models)))
    finally:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()
    served, local = (read_artifact(Path(path)).select("answer", "finish_reason") for path in answers_of(*models))
    assert served.equals(local)


MEMORY = """
import resource, sys
from pathlib import Path
from assay.models.requests import Generate, chat
from assay.models.runtime import open_model
from assay.models.settings import LocalModel

with open_model(LocalModel(provider="local", path="model", batch_size=16), Path("calls.parquet")) as model:
    for count in (160, 1600):
        model.generate([Generate(chat(f"{count} {number} " + "x" * 300), 4) for number in range(count)])
        print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


@pytest.mark.slow
def test_memory_does_not_grow_with_ten_times_the_prompts(tmp_path):
    save_tiny("llama", tmp_path / "model")
    # Keeping every prompt's keys and values would add 130 MB, a quarter of the process.
    few, many = map(int, Checkout(tmp_path).call(sys.executable, "-c", MEMORY).split()[-2:])
    assert many < 1.05 * few


def test_a_retired_model_stops_the_run_before_any_job(checkout):
    def fault(request, _):
        return error(404, "The model does not exist.") if request["model"] == "old" else None

    with chat_server(fault=fault, passes_trials=False) as server:
        configure(checkout, {"mine": api(server), "old": api(server) | {"model": "old"}})
        assert 'The model "old" failed a trial call' in checkout.call("assay", "run", fails=True)
    assert len(server.requests) == 2 and not list((checkout / "data").rglob("*.parquet"))
