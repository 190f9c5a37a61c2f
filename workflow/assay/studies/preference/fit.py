"""Stage: Bradley-Terry on frozen embeddings. Training users fit it, and validation users pick its penalty."""

from pathlib import Path

import numpy as np
import polars as pl
from safetensors.numpy import save
from sklearn.linear_model import LogisticRegression

from assay.pipeline import context
from assay.pipeline.artifacts import Table, read_artifact

PREDICTIONS = Table(
    "predictions",
    {**dict.fromkeys(["prediction_id", "pair_id", "method"], pl.String), "margin": pl.Float64},
    parents={"pair_id": "pairs"},
)


def run(
    penalties: list[float], *, pairs: Path, responses: Path, embeddings: Path, predictions: Path, weights: Path
) -> None:
    table = read_artifact(pairs)
    known = read_artifact(embeddings).join(read_artifact(responses), on="response_id", maintain_order="left")
    vectors = np.stack(known["vector"].to_list())
    with_length = np.column_stack([vectors, np.log1p(known["characters"].to_numpy())])
    row_of = {response: row for row, response in enumerate(known["response_id"])}
    chosen, rejected = ([row_of[response] for response in table[side]] for side in ("chosen_id", "rejected_id"))
    train, validation, test = (table["user_split"] == split for split in ("train", "validation", "test"))
    targets = test & table["is_target"]
    parts, fitted = [], {}
    for method, features in {"bradley-terry": vectors, "bradley-terry-length": with_length}.items():
        gaps = features[chosen] - features[rejected]
        candidates = {penalty: fit(gaps[train.to_numpy()], penalty) for penalty in penalties}
        losses = {
            penalty: np.logaddexp(0, -gaps[validation.to_numpy()] @ own).mean() for penalty, own in candidates.items()
        }
        best = min(losses, key=losses.__getitem__)
        context.note("penalty", method, best)
        fitted[method] = candidates[best]
        margins = pl.Series(gaps[targets.to_numpy()] @ fitted[method])
        key = pl.col("pair_id") + f".{method}"
        parts.append(table.filter(targets).select("pair_id", prediction_id=key, method=pl.lit(method), margin=margins))
    PREDICTIONS.write(pl.concat(parts), predictions)
    weights.write_bytes(save(fitted, metadata={"assay_format": "1"}))


def fit(gaps: np.ndarray, penalty: float) -> np.ndarray:
    """Minimises the summed log loss plus penalty / 2 times the squared weights. Gaps are chosen minus rejected."""
    # The loss is the same for a mirrored pair, and the solver needs to see both classes.
    mirrored, labels = np.vstack([gaps, -gaps]), np.repeat([1, 0], len(gaps))
    solver = LogisticRegression(C=0.5 / penalty, fit_intercept=False, solver="newton-cholesky", tol=1e-8)
    return np.ascontiguousarray(solver.fit(mirrored, labels).coef_[0])
