"""One Snakemake process. All that touches Snakemake's semi-internal attributes is here, hence its pin."""

import atexit
import contextlib
import dataclasses
import fcntl
import json
import logging
import os
import re
import shlex
import shutil
import sys
import tempfile
import time
import traceback
import uuid
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO, Any

from snakemake.io import apply_wildcards
from snakemake.persistence import PersistenceBase

from assay.pipeline.errors import AssayError, explain
from assay.pipeline.files import STATE, TICKETS, write_atomically
from assay.pipeline.machine import model_threads, usable_cores
from assay.pipeline.plan import PLAN_FILE
from assay.pipeline.receipts import Job
from assay.pipeline.settings import as_argument, as_recorded

RUN = f"{shlex.quote(sys.executable)} -m assay.pipeline {{input.ticket:q}} --threads {{threads}}"
SHARD_MARK = f"{TICKETS}/{{job}}.{{shard}}.done"
LONG_AGO = (86400, 86400)
CHATTER = ("Select jobs to execute", "Execute ", "Finished jobid", "Shutting down")


@contextlib.contextmanager
def exit_on_error() -> Iterator[None]:
    """Snakemake swallows an input function's error when the output exists, and wraps the rest in tracebacks."""
    try:
        yield
    except Exception as error:
        message = explain(error)
        print(f"error: {message}" if message else traceback.format_exc(), file=sys.stderr, flush=True)
        os._exit(1)


class Session:
    def __init__(self, workflow: Any, page: str, warnings: Iterable[str] = ()) -> None:
        self.workflow, self.page, self.warnings = workflow, page, warnings
        self.tickets = TICKETS
        self.jobs: dict[str, tuple[Job, list[str]]] = {}
        self.outcome = "not started"
        self._lock: IO[str] | None = None
        self._begun = False
        self._told: set[str] = set()
        # Stages write aside, so Snakemake's backup copies are not needed; on a full disk it would restore a cut one.
        PersistenceBase.backup_output = lambda _, path: None
        PersistenceBase.restore_output = lambda _, path: path.exists()

    @property
    def executing(self) -> bool:
        return self.workflow.executor_plugin is not None and not self.workflow.dryrun

    def ticket(self, *modules: str) -> Callable[[Any], str]:
        """An input function for a rule that runs the first module's `run`. Name any modules it loads by name too.

        The ticket describes the job. It is dated now if the receipt does not match, and long ago if it does.
        """

        def write(wildcards: Any) -> str:
            with exit_on_error():
                rule = self._rule_with("ticket", write)
                name = ".".join([rule.name, *wildcards])
                # Cluster jobs parse the Snakefile again, and must find the ticket as it was written.
                if self.workflow.is_main_process and name not in self.jobs:
                    self._begin()
                    self._issue(self._describe(rule, wildcards, list(modules)))
                return str(self.ticket_of(name))

        return write

    def ticket_of(self, job: str) -> Path:
        return self.tickets / f"{job}.json"

    def shards(self, count: Callable[[Job], int]) -> Callable[[Any], list[str]]:
        """An input function for a rule whose work other jobs do first, as the rule `infer_shard`."""

        def marks(wildcards: Any) -> list[str]:
            with exit_on_error():
                job = Job.read(Path(_function_in(self._rule_with("shards", marks).input.ticket)(wildcards)))
                wanted = count(job)
                return [SHARD_MARK.format(job=job.name, shard=at + 1) for at in range(wanted) if wanted > 1]

        return marks

    def model_threads(self, on_a_cluster: int) -> int:
        return on_a_cluster if self.workflow.remote_exec or self.workflow.non_local_exec else model_threads()

    def _rule_with(self, name: str, function: Any) -> Any:
        return next(rule for rule in self.workflow.rules if _function_in(rule.input.get(name)) is function)

    def _describe(self, rule: Any, wildcards: Any, modules: list[str]) -> Job:
        def resolve(item: Any) -> Any:
            if isinstance(item, list | tuple):
                paths = [resolve(part) for part in item]
                return [path for part in paths for path in (part if isinstance(part, list) else [part])]
            if function := _function_in(item):
                return resolve(function(wildcards))
            return str(apply_wildcards(str(item), dict(wildcards.items())))

        settings = rule.params.get("settings", {})
        settings = settings(wildcards) if callable(settings) else settings
        outputs = {name: resolve(item) for name, item in rule.output.items()}
        if len(outputs) != len(rule.output) or not outputs or not rule.log:
            raise AssayError(f"{rule.snakefile}: the rule {rule.name} needs a log, and a name for each output.")
        forced = self.workflow.dag_settings
        requested = {*forced.forcerun, *(forced.targets if forced.forcetargets else ())}
        return Job(
            rule=rule.name,
            wildcards=dict(wildcards.items()),
            modules=modules,
            arguments=as_argument(settings),
            settings=as_recorded(settings),
            inputs={name: resolve(item) for name, item in rule.input.items() if name not in ("ticket", "shards")},
            outputs=outputs,
            log=resolve(rule.log[0]),
            force=forced.forceall
            or bool({os.path.relpath(name) for name in requested} & {rule.name, *outputs.values()}),
            nonce=uuid.uuid4().hex,  # Snakemake's checksums override dates
        )

    def _issue(self, job: Job) -> None:
        problems = job.problems()
        self.jobs[job.name] = (job, problems)
        path = self.ticket_of(job.name)
        write_atomically(path, json.dumps(dataclasses.asdict(job)))
        now = time.time()
        os.utime(path, (now, now) if problems else LONG_AGO)
        # Snakemake lists a folder once, and would miss a ticket that was written after that.
        self.workflow.iocache.exists_local[str(path)] = True
        for output in map(Path, job.outputs.values()):
            # An output dated in the future would outrank any ticket.
            if problems and output.exists() and output.stat().st_mtime >= now:
                os.utime(output, LONG_AGO)

    def _begin(self) -> None:
        """Runs once, when the DAG is built: only then is it known whether this is a dry run."""
        if self._begun:
            return
        self._begun = True
        atexit.register(self._close)
        for warning in self.warnings:
            print(f"warning: {warning}", file=sys.stderr)
        if not self.executing:
            self.tickets = Path(tempfile.mkdtemp(prefix="assay-tickets-"))
            return
        self._take_lock()
        shutil.rmtree(self.tickets, ignore_errors=True)
        if self.workflow.local_exec:
            self.workflow.register_resource("_cores", min(self.workflow.cores, usable_cores()))
        for handler in logging.getLogger("snakemake.logging").handlers:
            handler.addFilter(self._is_worth_showing)

    def _take_lock(self) -> None:
        STATE.mkdir(exist_ok=True)
        self._lock = (STATE / "run.lock").open("w")
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise AssayError(f"{Path.cwd()}: another run is active in this folder. Wait for it, or stop it.") from None
        # The system frees our lock when a run is killed. Snakemake's stays, and is now known to be stale.
        for stale in Path(".snakemake/locks").glob("*"):
            stale.unlink()

    def _failures(self) -> list[str]:
        messages = (path.read_text(encoding="utf-8") for path in sorted(self.tickets.glob("*.failed")))
        return [message for message in dict.fromkeys(messages) if message]

    def _is_worth_showing(self, record: logging.LogRecord) -> bool:
        """Jobs report their own progress and failures, and Snakemake's account of the same only buries theirs."""
        if record.levelno >= logging.WARNING and self.workflow.non_local_exec:
            # A cluster's run goes on for hours, and a job that Slurm ends can leave no message of its own.
            for message in [own for own in self._failures() if own not in self._told]:
                self._told.add(message)
                print(f"error: {message}", file=sys.stderr)
            return True
        if record.levelno >= logging.WARNING:
            return not self._failures()
        return not str(record.msg).startswith(CHATTER)

    def _close(self) -> None:
        if not self.executing:
            shutil.rmtree(self.tickets, ignore_errors=True)
            if plan := os.environ.get(PLAN_FILE):
                jobs = [{"job": dataclasses.asdict(job), "problems": problems} for job, problems in self.jobs.values()]
                Path(plan).write_text(json.dumps(jobs), encoding="utf-8")
            return
        for message in self._failures():
            print(f"error: {message}", file=sys.stderr)
        idle = self.outcome == "not started" and not any(problems for _, problems in self.jobs.values())
        reports = [job for job, _ in self.jobs.values() if self.page in job.outputs.values()]
        if reports and (idle or (self.outcome == "succeeded" and not reports[0].problems())):
            print(f"Report: {self.page}")


def _function_in(item: Any) -> Any:
    """Snakemake wraps an input function in a file-like string."""
    inner = getattr(item, "_file", item)
    inner = getattr(inner, "callable", None) or inner
    return inner if callable(inner) else None


def one_of(names: Iterable[str]) -> str:
    """A wildcard constraint that admits these names alone, and nothing if there are none."""
    return "|".join(map(re.escape, names)) or "(?!)"
