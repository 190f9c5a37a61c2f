"""Stage: an entailment model judges each claim against the three revealed facts."""

from pathlib import Path

import polars as pl

from assay.models.requests import Entail
from assay.models.runtime import open_model
from assay.models.settings import ModelSettings
from assay.pipeline.artifacts import Table, read_artifact
from assay.studies.overinference.person import about_the_user

VERDICTS = Table(
    "verdicts",
    {
        **dict.fromkeys(["verdict_id", "claim_id", "call_id", "judge"], pl.String),
        **dict.fromkeys(["entailment", "contradiction"], pl.Float64),
        "supported": pl.Boolean,
    },
    parents={"claim_id": "claims", "call_id": "calls"},
)


def run(
    name: str,
    model: ModelSettings,
    threshold: float,
    *,
    personas: Path,
    answers: Path,
    claims: Path,
    verdicts: Path,
    calls: Path,
) -> None:
    rows = read_artifact(claims).join(read_artifact(answers).drop("call_id"), on="answer_id")
    rows = rows.join(read_artifact(personas), on="persona_id")
    requests = [
        Entail(" ".join(map(about_the_user, facts)), claim) for facts, claim in rows.select("facts", "claim").rows()
    ]
    with open_model(model, calls) as judge:
        results = judge.entail(requests)
    VERDICTS.write(
        (
            {
                "verdict_id": f"{claim_id}.{name}",
                "claim_id": claim_id,
                "call_id": result.call_id,
                "judge": name,
                "entailment": result.entailment,
                "contradiction": result.contradiction,
                "supported": result.entailment >= threshold,
            }
            for claim_id, result in zip(rows["claim_id"], results, strict=True)
        ),
        verdicts,
    )
