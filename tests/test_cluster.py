"""Shards, resources, and a real Slurm."""

import re
import shutil
import threading

import pytest

from assay.models.cache import CallCache
from tests.checkout import SMOKE, Checkout, wait_until
from tests.manual.pages import examples, run_example, start_the_tutorial
from tests.report.pages import program
from tests.slurm import PROGRAMS, slurm

PROFILE = "--profile profiles/slurm"
EAGER = f"{PROFILE} --slurm-init-seconds-before-status-checks 1 --seconds-between-status-checks 1"


@pytest.fixture
def cluster():
    for name in PROGRAMS:
        program(name)
    with slurm() as environment:
        yield environment


def results_at_the_times_of(remote, local, command):
    """A report states the processor time that it took, so the local one is written again with the cluster's times."""
    shutil.rmtree(local / ".assay/times")
    shutil.copytree(remote / ".assay/times", local / ".assay/times")
    for path in local.root.glob("reports/*/*.provenance.json"):
        path.unlink()
    assert {job.partition(".")[0] for job in local.jobs_done(*command)} <= {"write_chapter", "build_report"}
    return local.results()


def test_a_batch_that_one_holds_is_left_to_it_and_is_taken_over_if_it_dies():
    batches, first, second = [["a", "b"], ["c"], ["d"]], CallCache("model"), CallCache("model")
    held, others = first.claimed(batches), second.claimed(batches)
    assert (next(held), next(others)) == (["a", "b"], ["c"])
    second.store({"c": "1"})
    first.store({"a": "1", "b": "1"})
    assert next(held) == ["d"]
    taken = []
    (waiting := threading.Thread(target=lambda: taken.extend(others))).start()
    waiting.join(0.2)
    assert taken == []
    held.close()
    waiting.join()
    assert taken == [["d"]]


@pytest.mark.slow
def test_every_job_declares_its_time_and_memory_and_only_those_that_need_a_gpu_ask_for_one(tmp_path):
    checkout = Checkout.of_the_real_studies(tmp_path / "project")
    checkout.edit("profiles/default/config.yaml", "quiet: [rules, host]", "")
    checkout.edit("params.yaml", "{gpus: true,", "{gpus: true, shards: 2,")
    printed = checkout.call("snakemake", "--cores", "1", "--dry-run", "--config", "preset=paper")
    jobs = re.findall(r"(?ms)^(?:local)?rule (\w+):.*?log: logs/paper/(\S+)\.log.*?resources: ([^\n]*)", printed)
    asked = {name: dict(re.findall(r"(\w+)=(\d+)", resources)) for _, name, resources in jobs}
    assert len(asked) > 300 and all(own.keys() >= {"mem_mb", "runtime"} for own in asked.values())
    assert (asked["answer_tasks.qwen3-8b"]["mem_mb"], asked["answer_tasks.qwen3-8b"]["gpu"]) == ("25000", "1")
    assert all("gpu" in own for name, own in asked.items() if name.startswith(("train_transformer", "train_lora")))
    assert not any("gpu" in asked[name] for name in ("answer_tasks.gpt-5.5", "train_reward.prism.pal", "build_report"))
    sharded = set(re.findall(r"tickets/(\S+)\.2\.done", printed))
    assert {"answer_tasks.qwen3-8b", "judge_claims.marker.gpt-5.5"} <= sharded
    assert not {"answer_tasks.gpt-5.5", "keep_memory.gpt-5.5"} & sharded


@pytest.mark.release
def test_a_cancelled_job_resumes_and_shards_on_slurm_give_the_local_runs_bytes(cluster, tmp_path):
    local = start_the_tutorial(tmp_path / "local")
    local.edit("params.yaml", "overinference, preference, reversal, collapse, hints]", "hints]")
    local.edit("params.yaml", "629380bac}", "629380bac, batch_size: 2}")
    remote = local.copy_to(tmp_path / "on a cluster")
    remote.edit("params.yaml", "\nseed: 0", "\nseed: 0\ncluster: {shards: 2, threads: 1}")
    local.call("assay", "run")

    def logs():
        return [
            path.read_text() for path in sorted(remote.root.glob("logs/quick/ask_trials_hints.smollm2-135m.shard*.log"))
        ]

    run = remote.start("assay", "run", *EAGER.split(), **cluster)
    wait_until(lambda: sum("finished a batch" in log for log in logs()) == 2, 300)
    remote.call("scancel", "--partition=main", **cluster)
    assert run.wait(300) and not (remote / "data/quick/hints/ask/smollm2-135m/replies.parquet").exists()
    before = "".join(logs()).count("finished a batch")
    run_example(remote, *examples("sh", "clusters"), {PROFILE: EAGER}, **cluster)
    _, second_run = sorted(remote.root.glob("logs/quick/snakemake.*.log"))
    # Two shards, their own job, and the four that come after it.
    assert second_run.read_text().count("submitted with SLURM jobid") == 7
    # Each shard may have stored one batch that it had no time to log.
    assert before < 80 and 78 <= "".join(logs()).count("finished a batch") <= 80
    assert "0 new calls, 160 cached" in (remote / "logs/quick/ask_trials_hints.smollm2-135m.log").read_text()
    assert remote.results() == results_at_the_times_of(remote, local, ("assay", "run"))


@pytest.mark.release
def test_all_four_studies_on_slurm_with_no_network_give_the_local_runs_bytes(cluster, smoke, tmp_path):
    remote = Checkout.of_the_real_studies(tmp_path / "another folder")
    remote.edit("params.yaml", "preset: quick", "preset: smoke\ncluster: {threads: 1}")
    run_example(remote, *examples("sh", "clusters"), {PROFILE: EAGER}, HF_HUB_CACHE=str(tmp_path / "hub"), **cluster)
    assert remote.results() == results_at_the_times_of(remote, smoke.copy_to(tmp_path / "local"), SMOKE)
