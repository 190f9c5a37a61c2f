"""What `assay run` shows while it works, and when it ends."""

import contextlib
import os
import pty
import re
import subprocess
import time
from types import SimpleNamespace

import pytest

from assay.cli.board import Board
from assay.pipeline import context
from assay.pipeline.receipts import Job
from assay.pipeline.status import Status


def on_a_terminal(checkout, *command):
    ours, theirs = pty.openpty()
    environment = checkout.environment(TERM="xterm", COLUMNS="100")
    run = subprocess.Popen(command, cwd=checkout.root, env=environment, stdout=theirs, stderr=theirs)
    os.close(theirs)
    shown = b""
    with contextlib.suppress(OSError):  # Linux ends a terminal's output with an error
        while chunk := os.read(ours, 4096):
            shown += chunk
    os.close(ours)
    assert run.wait() == 0
    return re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", shown.decode())


def test_a_terminal_shows_the_studies_and_running_jobs_and_snakemakes_own_output_is_in_the_log(toy):
    shown = on_a_terminal(toy, "assay", "run", "--stage", "play", "--force")
    assert re.search(r"toy .* \d of \d jobs", shown) and re.search(r"running +play\.(ann|bob)", shown)
    assert "Building DAG" not in shown and "done in" not in shown
    [log] = (toy / "logs/quick").glob("snakemake.*.log")
    assert "Building DAG" in log.read_text() and log.name in shown


def test_a_flag_that_snakemake_refuses_is_told(toy):
    assert "--no-such-flag" in toy.call("assay", "run", "--no-such-flag", fails=True)


def test_the_time_left_follows_each_running_jobs_pace_and_the_finished_jobs_mean():
    names = ("done", "running", "waiting")
    board = Board([Job(name, {}, [], {}, {}, {}, {"out": f"data/quick/toy/{name}"}, "log") for name in names])
    now = time.time()
    board.started = now - 100
    assert board.seconds_left() is None
    Status(now - 100, 1, now - 40).write("done")
    Status(now - 40, 0.25, bar_seconds=40).write("running")
    board.refresh()
    assert board.seconds_left() == pytest.approx(120 + 60, rel=0.2)
    # The time that went on an earlier bar does not slow the present one.
    Status(now - 40, 0.25, bar_seconds=10).write("running")
    board.refresh()
    assert board.seconds_left() == pytest.approx(30 + 60, rel=0.2)


def test_a_bar_gives_no_time_left_until_it_has_a_pace(monkeypatch, capsys):
    monkeypatch.setattr(context, "time", SimpleNamespace(monotonic=iter([0, 20, 60]).__next__))
    Status(0).write("ask")
    with context.of(Job("ask", {}, [], {}, {}, {}, {"out": "data/quick/toy/ask"}, "log")):
        progress = context.Progress(1000, "calls")
        progress.advance(0.02)
        progress.advance(99.98)
    early, later = capsys.readouterr().err.splitlines()
    assert early.endswith("0/1000 calls") and later.endswith("100/1000 calls, 09:00 left")
    assert Status.read("ask") == Status(0, 0.1, bar_seconds=60)
