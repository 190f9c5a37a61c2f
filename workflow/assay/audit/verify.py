"""Checks every artifact and report file against its receipt, and every receipt against today's settings and code."""

from collections.abc import Sequence

from assay.pipeline.plan import plan


def verify(snakemake_flags: Sequence[str]) -> tuple[int, list[str]]:
    """The number of jobs, and a line for each problem. Every file is read again: no remembered hash is trusted."""
    jobs = plan(snakemake_flags, rehash=True)
    problems = [problem for _, own in jobs for problem in own]
    # An edited or missing file makes later ones stale. The cause comes first.
    return len(jobs), sorted(problems, key=lambda problem: (": stale" in problem, problem))
