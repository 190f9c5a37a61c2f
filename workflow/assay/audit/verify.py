"""Checks every file against its receipt, and every receipt against today's settings and code. Then recomputes."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from assay.analysis.stored import read_estimates
from assay.pipeline.plan import plan
from assay.pipeline.receipts import Job, hash_or_none
from assay.pipeline.runner import call_stage
from assay.report.record import PROVENANCE

MOST_NAMED = 5


def verify(snakemake_flags: Sequence[str]) -> tuple[int, list[str]]:
    """The number of jobs, and a line for each problem. Every file is read again: no remembered hash is trusted."""
    jobs = plan(snakemake_flags, rehash=True)
    problems = [problem for _, own in jobs for problem in own]
    if problems:
        # An edited or missing file makes later ones stale. The cause comes first.
        return len(jobs), sorted(problems, key=lambda problem: (": stale" in problem, problem))
    cheap = sorted(
        (job for job, _ in jobs if job.outputs.keys() & {"estimates", "page"}), key=lambda job: "page" in job.outputs
    )
    return len(jobs), [problem for job in cheap for problem in _made_again(job)]


def _made_again(job: Job) -> Iterator[str]:
    """Catches what the receipts cannot: a number that was changed along with its receipt."""
    with tempfile.TemporaryDirectory() as folder:
        call_stage(job, Path(folder))
        for fresh in sorted(path for path in Path(folder).rglob("*") if path.is_file()):
            stored = job.receipt_path.parent / fresh.relative_to(folder)
            # It lists the code of its own day, which a later refactor may have changed without moving a byte.
            if fresh.name == PROVENANCE or hash_or_none(fresh) == hash_or_none(stored):
                continue
            advice = f"`assay run --stage {job.rule} --force` replaces it"
            if stored.as_posix() != job.outputs.get("estimates"):
                yield f"{stored}: comes out differently when it is made again. {advice}"
                continue
            old, new = read_estimates([stored]), read_estimates([fresh])
            if moved := sorted(name for name in old.keys() | new.keys() if old.get(name) != new.get(name)):
                yield (
                    f"{stored}: its rows give other values for {len(moved)}, such as {', '.join(moved[:MOST_NAMED])}. "
                    f"{advice}"
                )
