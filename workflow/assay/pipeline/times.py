"""The time that jobs took. It is kept out of receipts, whose bytes are the same on every run."""

import contextlib
import os
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

from assay.pipeline import context
from assay.pipeline.files import STATE, digest, write_atomically
from assay.pipeline.machine import processor_name
from assay.pipeline.receipts import Job, Receipt

SECONDS_BETWEEN_ENTRIES = 20


@contextlib.contextmanager
def charged_to(receipt: Receipt) -> Iterator[None]:
    """Entered as it goes, so that an attempt which is killed and then resumed counts too."""
    path, ended = _folder(receipt) / context.attempt, threading.Event()

    def enter() -> None:
        with contextlib.suppress(OSError):  # a full disk is for the stage to report
            write_atomically(path, " ".join([f"{sum(os.times()[:4]):.1f}", *context.call_makers]))

    def keep_entering() -> None:
        while not ended.wait(SECONDS_BETWEEN_ENTRIES):
            enter()

    enter()
    threading.Thread(target=keep_entering, daemon=True).start()
    try:
        yield
    finally:
        ended.set()
        enter()


def time_of(receipts: Sequence[Receipt]) -> tuple[float, int]:
    """The seconds of every attempt and shard on these settings and inputs, and how many jobs took more than that.

    Those are the jobs that ran in another folder, or took calls from the cache that none of these attempts made.
    """
    jobs = [{path.name: path.read_text().split() for path in _folder(job).glob("[!.]*")} for job in receipts]
    seconds = {attempt: float(entry[0]) for attempts in jobs for attempt, entry in attempts.items()}
    timed = [attempts for attempts in jobs if attempts]
    whole = [all(seconds.keys() >= set(makers) for _, *makers in attempts.values()) for attempts in timed]
    return sum(seconds.values()), len(jobs) - sum(whole)


def _folder(receipt: Receipt) -> Path:
    return STATE / "times" / digest([receipt["job"], receipt["settings"], receipt["inputs"]])[:24]


def note_speed(job: Job, seconds: float) -> None:
    with contextlib.suppress(OSError):
        write_atomically(_speed_file(job), repr(seconds / (job.needs.get("work") or 1)))


def expected_seconds(job: Job) -> float | None:
    """By the last job of its rule and models that did all its own work on this machine."""
    path = _speed_file(job)
    return float(path.read_text()) * (job.needs.get("work") or 1) if path.exists() else None


def _speed_file(job: Job) -> Path:
    kind = [job.rule, job.study, [calls["model"] for calls in job.workload], processor_name()]
    return STATE / "speeds" / digest(kind)[:24]
