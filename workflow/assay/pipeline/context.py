"""What a running stage may ask about its own job. Outside a job, each function has a harmless answer."""

import contextlib
import importlib
import logging
import sys
import time
import uuid
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from assay.pipeline.code import code_of
from assay.pipeline.files import STATE, digest
from assay.pipeline.named_files import hash_of, named_by
from assay.pipeline.receipts import Job, hash_or_none, read_receipt
from assay.pipeline.status import Status

logger = logging.getLogger("assay")
job: Job | None = None
loaded: set[str] = set()
cached_calls: set[str] = set()
"""Those that were answered before this job began."""
attempt = uuid.uuid4().hex[:12]
"""Names this run of the job, in the call cache and in the record of its time."""
call_makers: set[str] = set()
"""The attempts that made the calls which this one has read."""
_borrowed_name = ""

Item = TypeVar("Item")


@contextlib.contextmanager
def of(running: Job) -> Iterator[None]:
    global job, attempt
    job, attempt = running, uuid.uuid4().hex[:12]
    loaded.clear()
    cached_calls.clear()
    call_makers.clear()
    try:
        yield
    finally:
        job = None


def load(module: str) -> ModuleType:
    """Imports a module that only some jobs need. It is then part of this job's code, and of no other's."""
    loaded.add(module)
    return importlib.import_module(module)


def own_share(blocks: Sequence[Item]) -> Sequence[Item]:
    """All of them, or in a shard its part. For work that is cached in whole blocks, such as conversations."""
    return blocks[int(job.shard) - 1 :: job.needs["shards"]] if job and job.shard else blocks


def job_name() -> str:
    return job.name if job else _borrowed_name


@contextlib.contextmanager
def named(name: str) -> Iterator[None]:
    """Outside a run, to share a job's cached calls. Those of a local model are kept under the job's name."""
    global _borrowed_name
    _borrowed_name = name
    try:
        yield
    finally:
        _borrowed_name = ""


def note(topic: str, name: str, value: Any) -> None:
    """Adds a fact to the receipt. Notes make nothing stale."""
    if job:
        job.notes.setdefault(topic, {})[name] = value


def last_good(output: Path) -> Path | None:
    """The previous version of an output, if it is still what its receipt says. A forced job starts from nothing."""
    if job is None or job.force or (receipt := read_receipt(job.receipt_path)) is None:
        return None
    path = job.receipt_path.parent / output.relative_to(job.aside)
    sha256 = hash_or_none(path)
    return path if sha256 and sha256 == receipt["outputs"].get(path.as_posix()) else None


def checkpoint(name: str) -> Path | None:
    """Where to keep unfinished work. Only a rerun of the very same job finds it, and it goes when the job is done."""
    if job is None:
        return None
    files = {pattern: hash_of(pattern) for pattern in named_by(code_of(job.modules))}
    path = checkpoints_of(job) / digest([job.fingerprint(), files, name])[:24]
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def checkpoints_of(owner: Job) -> Path:
    return STATE / "checkpoints" / digest(str(owner.receipt_path))[:16]


class Progress:
    """A bar with the time left. Each update is a whole line, because parallel jobs share one terminal."""

    SECONDS_BETWEEN_LINES = 10
    # Before this share, the time has mostly gone on reading the first batch's prompts.
    LEAST_SHARE_FOR_A_FORECAST = 0.01

    def __init__(self, total: int, unit: str) -> None:
        self.total, self.unit, self.done = total, unit, 0.0
        self.started = self.shown = time.monotonic()

    def ready(self) -> None:
        """Time spent loading a model says nothing of the time left."""
        if not self.done:
            self.started = self.shown = time.monotonic()

    def advance(self, steps: float = 1) -> None:
        self.done += steps
        now = time.monotonic()
        if job and now - self.shown >= self.SECONDS_BETWEEN_LINES:
            from tqdm import tqdm

            self.shown = now
            share = min(self.done / max(self.total, 1), 1.0)
            layout = "{desc} {percentage:3.0f}% |{bar:20}| {n:.0f}/{total} {unit}"
            if share >= self.LEAST_SHARE_FOR_A_FORECAST:
                layout += ", {remaining} left"
            line = tqdm.format_meter(
                min(self.done, self.total),
                self.total,
                now - self.started,
                prefix=job.name,
                unit=self.unit,
                ascii=" #",
                bar_format=layout,
            )
            if status := Status.read(job.name):
                Status(status.started, share, bar_seconds=now - self.started).write(job.name)
            logger.info(line)
            print(line, file=sys.stderr, flush=True)
