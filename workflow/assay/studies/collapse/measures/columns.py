"""What the measures know of the queries' columns, and of each kind of outcome."""

from dataclasses import replace

from assay.analysis.estimates import Estimate, Unit

TASK = "task_id"
"""The cluster of almost every estimate, since all of a task's episodes fork from one prefix."""
BINARY_OUTCOMES = ("abandoned", "false_success", "capped")


def with_unit_of_outcome(estimate: Estimate, unit_of_shares: Unit) -> Estimate:
    """One query holds every outcome, so each estimate gets its unit after it is made."""
    outcome = estimate.grouping["outcome"]
    if outcome in BINARY_OUTCOMES:
        return replace(estimate, unit=unit_of_shares)
    return replace(estimate, unit="small" if "attention" in outcome else "number")
