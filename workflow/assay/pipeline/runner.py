"""Runs one job: checks the receipt, lets the stage write aside, then renames."""

import contextlib
import fcntl
import importlib
import importlib.metadata
import json
import os
import shutil
import typing
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from assay.pipeline import context
from assay.pipeline.errors import AssayError
from assay.pipeline.files import STATE, digest, file_hash
from assay.pipeline.receipts import Job, read_receipt

LIBRARIES = (
    "duckdb",
    "glmm",
    "matplotlib",
    "numpy",
    "peft",
    "polars",
    "pyarrow",
    "scipy",
    "statsmodels",
    "torch",
    "transformers",
    "vector-quantize-pytorch",
)


def run_job(job: Job) -> bool:
    """Returns whether there was work to do. A shard runs the same stage, and keeps nothing but its calls."""
    with contextlib.nullcontext() if job.shard else _only_one(job):
        problems = job.problems()
        if not problems and not job.force:
            return False
        for reason in problems or ["forced"]:
            context.logger.info("running %s: %s", job.name, reason)
        aside = job.aside
        shutil.rmtree(aside, ignore_errors=True)
        aside.mkdir(parents=True)
        context.job = job
        try:
            receipt = job.fingerprint()
            call_stage(job, aside)
            if not job.shard:
                _publish(job, receipt)
                shutil.rmtree(context.checkpoints_of(job), ignore_errors=True)
        finally:
            context.job = None
            shutil.rmtree(aside, ignore_errors=True)
    return True


@contextlib.contextmanager
def _only_one(job: Job) -> Iterator[None]:
    """A job outlives a killed Snakemake, so its twin in the next run waits for it."""
    path = STATE / "locks" / digest(str(job.receipt_path))[:16]
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def call_stage(job: Job, folder: Path) -> None:
    """The outputs go into `folder`, laid out as they would be beside the receipt."""
    from pydantic import TypeAdapter

    outputs = {name: folder / Path(path).relative_to(job.receipt_path.parent) for name, path in job.outputs.items()}
    for path in outputs.values():
        path.parent.mkdir(parents=True, exist_ok=True)
    stage = importlib.import_module(job.modules[0]).run
    types = typing.get_type_hints(stage, include_extras=True)
    given = job.arguments | job.inputs
    stage(**{name: TypeAdapter(types.get(name, Any)).validate_python(given[name]) for name in given}, **outputs)
    for name, path in outputs.items():
        if not path.is_file():
            raise AssayError(f'{job.modules[0]} did not write its output "{name}".')


def _publish(job: Job, receipt: dict[str, Any]) -> None:
    """Everything in the folder is an output, declared or not. The receipt is written first and renamed last."""
    folder, aside = job.receipt_path.parent, job.aside
    moves = {file: folder / file.relative_to(aside) for file in sorted(aside.rglob("*")) if file.is_file()}
    receipt["outputs"] = {target.as_posix(): file_hash(file) for file, target in moves.items()}
    receipt |= {"notes": job.notes, "libraries": dict(_library_versions())}
    new_receipt = aside / job.receipt_path.name
    new_receipt.write_text(json.dumps(receipt, indent=1, sort_keys=True) + "\n", encoding="utf-8")
    previous = read_receipt(job.receipt_path)
    moves[new_receipt] = job.receipt_path
    for file, target in moves.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        # Some file systems report a full disk only when the data is flushed.
        with file.open("rb") as written:
            os.fsync(written.fileno())
    for file, target in moves.items():
        file.replace(target)
    for path in previous["outputs"].keys() - receipt["outputs"].keys() if previous else ():
        if Path(path).resolve().is_relative_to(folder.resolve()):
            Path(path).unlink(missing_ok=True)


def _library_versions() -> Iterator[tuple[str, str]]:
    for name in LIBRARIES:
        with contextlib.suppress(importlib.metadata.PackageNotFoundError):
            yield name, importlib.metadata.version(name)
