"""Runs Snakemake with its own output in a log, and tells the user what they need of it."""

import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from rich.console import Console
from rich.live import Live

from assay.cli.board import Board
from assay.cli.forecast import due_jobs
from assay.pipeline.orphans import SUPERVISOR
from assay.pipeline.plan import PLAN_FILE, handed_over

SECONDS_BETWEEN_LOOKS = 0.25
FOR_THE_USER = ("warning: ", "Stopping. ", "Nothing to be done", "Using the settings in ", "Reusing the stored ")
JOBS_LINE = re.compile(r"\S+(?:, shard \d+)?(?:: done in |: up to date| +\d+% \|)")
CHAPTER_WRITTEN = re.compile(r"write_chapter\.(\S+): done in ")
LOG_LINES_AFTER_A_FAILURE = 25


class Lines:
    """The whole lines that have been added to a file since the last look."""

    def __init__(self, path: Path) -> None:
        self.path, self.position = path, 0

    def new(self) -> list[str]:
        with self.path.open("rb") as file:
            file.seek(self.position)
            whole_lines, last_newline, _ = file.read().rpartition(b"\n")
        self.position += len(whole_lines) + len(last_newline)
        return whole_lines.decode(errors="replace").splitlines()


class Supervisor:
    """On a terminal it shows the board. Elsewhere it passes on each job's own lines."""

    def __init__(self, log: Path, scratch: Path, on_chapter: Callable[[str], None]) -> None:
        self.on_chapter = on_chapter
        self.log, self.results, self.plan = Lines(log), Lines(scratch / "stdout"), scratch / "plan.json"
        self.live = Live(console=Console(stderr=True), auto_refresh=False, transient=True, redirect_stdout=False)
        self.board: Board | None = None
        self.has_told_an_error = False

    def run(self, command: Sequence[str]) -> int:
        # Files, and not pipes, so that a job which outlives this process can still write.
        with self.log.path.open("w") as log, self.results.path.open("w") as results:
            environment = os.environ | {PLAN_FILE: str(self.plan), SUPERVISOR: str(os.getpid())}
            snakemake = subprocess.Popen(command, stdout=results, stderr=log, env=environment)
        # Ctrl-C reaches Snakemake by itself, and Snakemake then waits for its jobs.
        signal.signal(signal.SIGINT, lambda *_: None)
        signal.signal(signal.SIGTERM, lambda *_: snakemake.terminate())
        while snakemake.poll() is None:
            self._look()
            time.sleep(SECONDS_BETWEEN_LOOKS)
        self._look()
        self.live.stop()
        if snakemake.returncode and not self.has_told_an_error:
            for line in Lines(self.log.path).new()[-LOG_LINES_AFTER_A_FAILURE:]:
                self._tell(line)
        return snakemake.returncode

    def _look(self) -> None:
        lines = self.log.new()
        if self.board is None and (jobs := handed_over(self.plan)[0]):
            self.board = Board([job for job, _ in due_jobs(jobs)])
            self._tell(
                f"Jobs that may have work to do: {len(self.board.jobs)}. Snakemake's own output is in {self.log.path}"
            )
            if self.live.console.is_interactive:
                self.live.start()
        if self.board and self.live.is_started:
            self.board.refresh()
            self.live.update(self.board, refresh=True)
        for line in lines:
            # A message may go on for several lines, and errors come last.
            self.has_told_an_error |= line.startswith("error: ")
            if self.has_told_an_error or line.startswith(FOR_THE_USER) or self._is_news_of_a_job(line):
                self._tell(line)
            if written := CHAPTER_WRITTEN.match(line):
                self._past_the_board(written[1])

    def _past_the_board(self, study: str) -> None:
        was_shown = self.live.is_started
        self.live.stop()
        self.on_chapter(study)
        if was_shown:
            self.live.start()

    def _is_news_of_a_job(self, line: str) -> bool:
        return not self.live.is_started and JOBS_LINE.match(line) is not None

    def _tell(self, line: str) -> None:
        self.live.console.out(line, highlight=False)


def supervise(command: Sequence[str], logs: Path, on_chapter: Callable[[str], None]) -> tuple[int, list[str]]:
    """Snakemake's exit status, and the lines of its standard output. `on_chapter` is given each study as it ends."""
    logs.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        log = logs / f"snakemake.{time.strftime('%Y%m%d-%H%M%S')}.{os.getpid()}.log"
        supervisor = Supervisor(log, Path(scratch), on_chapter)
        return supervisor.run(command), supervisor.results.new()
