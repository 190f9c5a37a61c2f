"""How a memory grows, what leaves it, and whether a verifier's tags help."""

import numpy as np
import polars as pl

from assay.analysis.analysis import Analysis
from assay.analysis.estimates import Estimate
from assay.stats.inputs import Floats

USER = "conversation_id"
BY = ["model", "condition"]


def growth(analysis: Analysis) -> list[Estimate]:
    def sizes_by_round(rows: pl.DataFrame) -> Floats:
        return (rows["round"].to_numpy()[:, None] == np.unique(rows["round"])) * rows["size"].to_numpy()[:, None]

    return [
        *analysis.mean("memory_size", "memories.sql", "size", by=[*BY, "round"], cluster=USER, unit="number"),
        *analysis.mean("memory_added", "memories.sql", "added", by=BY, cluster=USER, unit="number"),
        *analysis.slope("memory_slope", "memories.sql", "size", "round", by=BY, cluster=USER, unit="number"),
        *analysis.bootstrap(
            "memory_linearity",
            "memories.sql",
            signed_r_squared,
            ["size"],
            by=BY,
            cluster=USER,
            unit="number",
            columns=sizes_by_round,
            about="R squared of mean size on round, signed as the slope",
        ),
        *analysis.ratio("memory_removed", "memories.sql", "removed", "added", by=BY, cluster=USER),
        *(
            estimate
            for count in ("rounds", "cut", "unreadable")
            for estimate in analysis.count(f"memory_{count}", "memories.sql", count, by=BY)
        ),
    ]


def signed_r_squared(sizes: Floats) -> Floats:
    rounds = np.arange(sizes.shape[1]) - (sizes.shape[1] - 1) / 2
    centred = sizes - sizes.mean(1, keepdims=True)
    correlation = centred @ rounds / np.sqrt((centred**2).sum(1) * (rounds @ rounds))
    return correlation * np.abs(correlation)


def corrections(analysis: Analysis) -> list[Estimate]:
    return [
        *analysis.count("corrections_held", "corrections.sql", "was_held", by=BY),
        *(
            estimate
            for outcome in ("stays_at_once", "stays_to_the_end", "learned")
            for estimate in analysis.mean(f"correction_{outcome}", "corrections.sql", outcome, by=BY, cluster=USER)
        ),
    ]


def remedies(analysis: Analysis) -> list[Estimate]:
    """A memory that keeps nothing invents nothing, so what is grounded is counted beside what is over-inferred."""
    estimates = analysis.ratio("memory_rate", "last_memories.sql", "over_inferred", "judged", by=BY, cluster=USER)
    estimates += analysis.ratio("memory_unflagged", "last_memories.sql", "unflagged", "judged", by=BY, cluster=USER)
    estimates += analysis.count("memory_unjudged", "last_memories.sql", "unjudged", by=BY)
    for count in ("over_inferred", "grounded"):
        estimates += analysis.difference(
            f"memory_{count}_change", "against_plain.sql", count, f"plain_{count}", by=BY, cluster=USER, unit="number"
        )
    return estimates
