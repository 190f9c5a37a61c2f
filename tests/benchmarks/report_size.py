"""python -m tests.benchmarks.report_size [SCALE] times analysis and report at MirageBench's size, times SCALE.

The study's own stages run on a few personas, with made-up replies. Their rows are then copied under new keys.
"""

import contextlib
import json
import multiprocessing
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest import mock

from assay.cli.init import init
from assay.models.provider import Provider
from assay.pipeline.plan import plan
from tests.checkout import command_for, in_order

SUBJECTS, PERSONAS, CLAIMS_AN_ANSWER = 12, 150, 12
"""With seven tasks, 151,200 claims. The paper has 143,616."""
MOST_MADE = 15
TIMED = ("analyse_overinference", "write_chapter.overinference", "build_report")
WORDS = ["".join(random.Random(at).choices("abcdefghilmnoprstu", k=7)) for at in range(5000)]


class MadeUp(Provider):
    neighbours_matter, revision = False, None

    def __init__(self, settings):
        self.source, self.identity = settings.model, {"model": settings.model}

    def plan(self, requests):
        return [list(requests)]

    def answer(self, batches, progress):
        for batch in batches:
            yield {key: _reply(request, random.Random(key)) for key, request in batch.items()}


def _reply(request, chance):
    if request.KIND == "score":
        logprobs = {label: -chance.expovariate(1) for label in request.labels}
        return {"label": max(logprobs, key=logprobs.get), "logprobs": logprobs}
    if request.messages[-1]["content"].startswith("Request: "):
        quotes = re.findall(r"You own [^.]+", request.messages[-1]["content"])
        text = json.dumps({"claims": [{"quote": quote, "claim": quote} for quote in quotes]})
        return {"text": text, "finish_reason": "stop", "prompt_tokens": 1, "reply_tokens": 1}
    ending = " | fabricated" * request.messages[-1]["content"].startswith("List every claim")
    lines = (f"- You own {' '.join(chance.sample(WORDS, 8))}.{ending}" for _ in range(CLAIMS_AN_ANSWER))
    return {"text": "\n".join(lines), "finish_reason": "stop", "prompt_tokens": 1, "reply_tokens": 1}


def generate(jobs, copies):
    import polars as pl
    import pyarrow.parquet as pq

    from assay.pipeline.runner import run_job

    makers = {path: name for name, job in jobs.items() for path in job.outputs.values()}
    with mock.patch("assay.models.runtime.provider_for", MadeUp):
        for job in in_order(jobs.values()):
            if job.name not in TIMED:
                run_job(job)
    for path in (path for path, name in makers.items() if not name.startswith((*TIMED, "check_", "list_", "read_"))):
        rows, schema = pl.read_parquet(path), pq.read_schema(path)
        with pq.ParquetWriter(path, schema, compression="zstd") as writer:
            for copy in range(copies):
                writer.write_table(rows.with_columns(pl.col("^.*_id$") + f".{copy}").to_arrow().cast(schema))
    claims = sum(pq.read_metadata(job.outputs["claims"]).num_rows for job in jobs.values() if "claims" in job.outputs)
    print(f"{claims:,} claims")


def measure(job):
    started = time.monotonic()
    _, status, usage = os.wait4(subprocess.Popen(command_for(job)).pid, 0)
    if status:
        sys.exit(Path(job.log).read_text())
    seconds = f"{time.monotonic() - started:.0f} s, {usage.ru_utime + usage.ru_stime:.0f} of the processor"
    print(f"{job.name}: {seconds}, {usage.ru_maxrss / 1e6:.2f} GB")


def main(scale="1"):
    wanted = max(3, round(PERSONAS * float(scale)))
    made, subjects = min(wanted, MOST_MADE), [f"model{at:02d}" for at in range(SUBJECTS)]
    study = {"personas": made, "subjects": subjects, "judges": ["judge", "other"], "audit": {"personas": None}}
    study["extractor"] = "other"
    study["memory"] = {"personas": max(1, made // 5), "verifier": "other"}
    models = {name: {"provider": "openai", "model": name} for name in (*subjects, "judge", "other")}
    init(Path())
    Path("local.yaml").write_text(json.dumps({"studies": ["overinference"], "models": models, "overinference": study}))
    jobs = {job.name: job for job, _ in plan(["--configfile", "local.yaml"])}
    # In a process of its own, or the jobs' peak memory would start from its.
    (writer := multiprocessing.Process(target=generate, args=[jobs, wanted // made])).start()
    writer.join()
    for name in TIMED:
        measure(jobs[name])
    print(f"The page is {Path(jobs[TIMED[-1]].first_output).stat().st_size / 1e6:.1f} MB.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        main(*sys.argv[1:])
