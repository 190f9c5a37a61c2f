"""The jobs that the rules and settings call for. The rules are the only list of jobs, so this asks Snakemake."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from assay.pipeline.errors import AssayError
from assay.pipeline.files import DISTRUST_MEMO
from assay.pipeline.receipts import Job

PLAN_FILE = "ASSAY_PLAN_FILE"
SNAKEMAKE = (sys.executable, "-m", "snakemake")


def plan(flags: Sequence[str], rehash: bool = False) -> list[tuple[Job, list[str]]]:
    """Each job, with the reasons why it must run. Runs none of them."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "plan.json")
        environment = os.environ | {PLAN_FILE: str(path)} | ({DISTRUST_MEMO: "1"} if rehash else {})
        command = [*SNAKEMAKE, "--cores", "1", "--dry-run", *flags]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        if done.returncode or not path.exists():
            raise AssayError((done.stderr + done.stdout).rpartition("error: ")[2].strip())
        return [(Job(**entry["job"]), entry["problems"]) for entry in json.loads(path.read_text(encoding="utf-8"))]
