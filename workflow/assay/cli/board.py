"""The display of a run: each study's progress, the jobs that are running, and the time left."""

import math
import statistics
import time
from collections import defaultdict
from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from assay.pipeline.receipts import Job
from assay.pipeline.status import Status
from assay.pipeline.times import expected_seconds

MOST_RUNNING = 8
# Before this share of its work, a job's pace says less than the times of earlier jobs.
TELLING_SHARE = 0.1


class Board:
    def __init__(self, jobs: Sequence[Job]) -> None:
        self.jobs, self.started = jobs, time.time()
        self.statuses: dict[str, Status] = {}
        self.expected = {job.name: expected_seconds(job) for job in jobs}

    def refresh(self) -> None:
        finished = len(self._ended())
        for job in self._unfinished():
            if status := Status.read(job.name):
                self.statuses[job.name] = status
        if len(self._ended()) > finished:
            self.expected = {job.name: expected_seconds(job) for job in self._unfinished()}

    def seconds_left(self) -> float | None:
        """A job of a kind that has not been timed here is taken to last as long as this run's have, on average."""
        if not (durations := [status.seconds for status in self._ended()]):
            return None
        work = 0.0
        for job in self._unfinished():
            status = self.statuses.get(job.name)
            if status and status.share >= TELLING_SHARE:
                work += status.bar_seconds * (1 - status.share) / status.share
            else:
                expected = self.expected[job.name] or statistics.mean(durations)
                work += max(expected - (status.seconds if status else 0), 0)
        at_once = sum(status.seconds for status in self.statuses.values()) / (time.time() - self.started)
        return work / max(at_once, 1)

    def __rich__(self) -> RenderableType:
        left = self.seconds_left()
        remaining = "the time left is not known yet" if left is None else f"about {math.ceil(left / 60)} min left"
        return Group(self._studies(), self._running(), f"{_clock(time.time() - self.started)} so far, {remaining}")

    def _studies(self) -> Table:
        table, by_study, unfinished = Table.grid(padding=(0, 2)), defaultdict(list), self._unfinished()
        for job in self.jobs:
            by_study[job.study or "report"].append(job.name)
        waiting = {job.name for job in unfinished}
        for study in sorted(by_study, key=lambda name: (name == "report", name)):
            total = len(by_study[study])
            done = total - len(waiting.intersection(by_study[study]))
            table.add_row(Text(study), ProgressBar(total, done, width=24), f"{done} of {total} jobs")
        return table

    def _running(self) -> Table:
        table = Table.grid(padding=(0, 2))
        running = [(name, status) for name, status in self.statuses.items() if not status.ended]
        for name, status in running[:MOST_RUNNING]:
            table.add_row(
                "  running", Text(name), _clock(status.seconds), f"{status.share:.0%}" if status.share else ""
            )
        if len(running) > MOST_RUNNING:
            table.add_row("", f"and {len(running) - MOST_RUNNING} more")
        return table

    def _ended(self) -> list[Status]:
        return [status for status in self.statuses.values() if status.ended]

    def _unfinished(self) -> list[Job]:
        ended = {name for name, status in self.statuses.items() if status.ended}
        return [job for job in self.jobs if job.name not in ended]


def _clock(seconds: float) -> str:
    return "{}:{:02d}".format(*divmod(int(seconds), 60))
