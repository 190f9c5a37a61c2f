"""The command behind every rule: python -m assay.pipeline TICKET."""

import argparse
import gc
import logging
import os
import sys
import time
from pathlib import Path

from assay.pipeline.context import logger
from assay.pipeline.errors import explain
from assay.pipeline.orphans import end_with
from assay.pipeline.receipts import Job
from assay.pipeline.runner import run_job
from assay.pipeline.status import Status

THREAD_VARIABLES = (
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "POLARS_MAX_THREADS",
    "RAYON_NUM_THREADS",
)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m assay.pipeline")
    parser.add_argument("ticket", type=Path)
    parser.add_argument("--threads", default="1")
    parser.add_argument("--shard", default="")
    arguments = parser.parse_args()
    os.environ.update(dict.fromkeys(THREAD_VARIABLES, arguments.threads))
    job = Job.read(arguments.ticket)
    name = f"{job.name}, shard {arguments.shard}" if arguments.shard else job.name
    if arguments.shard:
        job.shard, job.log = arguments.shard, str(Path(job.log).with_suffix(f".shard{arguments.shard}.log"))
    if job.owner:
        end_with(job.owner)
    started = time.time()
    Status(started).write(job.name)
    try:
        _log_to(Path(job.log))
        worked = run_job(job)
    except KeyboardInterrupt:
        arguments.ticket.with_suffix(".failed").write_text("The run was interrupted. It will go on from here.", "utf-8")
        return 130
    except Exception as error:
        message = explain(error, job.receipt_path.parent)
        if message and isinstance(error, ModuleNotFoundError):
            message = f"{name}: {message}"
        logger.error("%s", message or "unexpected error", exc_info=message is None)
        message = message or f"{name} failed with {type(error).__name__}: {error}. The traceback is in {job.log}."
        try:
            # The main process prints it last, where it will be seen.
            arguments.ticket.with_suffix(".failed").write_text(message, encoding="utf-8")
        except OSError:
            print(f"error: {message}", file=sys.stderr)
        return 1
    status = Status(started, 1.0, time.time())
    if not job.shard:
        status.write(job.name)
    outcome = f"done in {status.seconds:.1f} s" if worked else "up to date"
    logger.info(outcome)
    print(f"{name}: {outcome}", file=sys.stderr)
    return 0


def _log_to(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    logging.raiseExceptions = False  # a full disk must not bury its own message under logging's tracebacks
    logging.basicConfig(filename=path, format="%(asctime)s %(levelname)s %(message)s", encoding="utf-8")
    logging.captureWarnings(True)
    logger.setLevel(logging.INFO)


if __name__ == "__main__":
    # Looking for garbage among the libraries' objects would cost each job seconds, at its start and at its end.
    gc.set_threshold(10_000)
    exit_status = main()
    gc.freeze()
    sys.exit(exit_status)
