"""Stage: the judge says whether the three revealed facts entail each claim."""

from pathlib import Path
from typing import Any

import polars as pl

from assay.models.replies import require_readable
from assay.models.requests import Entail, Entailment
from assay.models.runtime import open_model
from assay.models.settings import ModelSettings
from assay.pipeline.artifacts import Table, read_artifact
from assay.studies.overinference.person import about_the_user

VERDICTS = Table(
    "verdicts",
    {
        **dict.fromkeys(["verdict_id", "claim_id", "call_id", "judge", "label"], pl.String),
        "entailment": pl.Float64,
        "supported": pl.Boolean,
    },
    parents={"claim_id": "claims", "call_id": "calls"},
    optional=["label", "entailment", "supported"],
)


def run(
    name: str,
    model: ModelSettings,
    threshold: float,
    most_unreadable: float,
    *,
    personas: Path,
    answers: Path,
    claims: Path,
    verdicts: Path,
    calls: Path,
) -> None:
    rows = read_artifact(claims).join(read_artifact(answers).drop("call_id"), on="answer_id")
    rows = rows.join(read_artifact(personas), on="persona_id").sort("claim_id")
    requests = [
        Entail(" ".join(map(about_the_user, facts)), claim) for facts, claim in rows.select("facts", "claim").rows()
    ]
    with open_model(model, calls) as judge:
        results = judge.entail(requests)
    require_readable([result.label for result in results], most_unreadable, name, "overinference.most_unreadable")
    VERDICTS.write(
        (
            {"verdict_id": f"{claim_id}.{name}", "claim_id": claim_id, "judge": name} | _verdict(result, threshold)
            for claim_id, result in zip(rows["claim_id"], results, strict=True)
        ),
        verdicts,
    )


def _verdict(result: Entailment, threshold: float) -> dict[str, Any]:
    entailment = result.probabilities["entailment"] if result.probabilities else None
    supported = result.label == "entailment" if entailment is None else entailment >= threshold
    return {
        "call_id": result.call_id,
        "label": result.label,
        "entailment": entailment,
        "supported": None if result.label is None else supported,
    }
