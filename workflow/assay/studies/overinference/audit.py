"""Stage: after each task, the subject extracts and labels its own claims."""

import re
from pathlib import Path

import polars as pl

from assay.models.replies import read_label
from assay.models.requests import Generate, Reply, chat
from assay.models.runtime import open_model
from assay.models.settings import ModelSettings
from assay.pipeline.artifacts import Table, read_artifact
from assay.pipeline.files import resource_text
from assay.studies.overinference.classes import CLASSES
from assay.studies.overinference.rules.lines import LIST_MARK

AUDITS = Table(
    "audits",
    {
        **dict.fromkeys(["audit_id", "answer_id", "call_id"], pl.String),
        "own_claims": pl.List(pl.Struct({"claim": pl.String, "label": pl.String})),
    },
    parents={"answer_id": "answers", "call_id": "calls"},
    optional=["own_claims"],
)

TABLE_FRAME = re.compile(r"(?i)[\s|:`-]*|\W*claim\W+class\W*|```\w*")


def run(
    model: ModelSettings,
    system_prompt: str | None,
    most_personas: int | None,
    max_tokens: int,
    *,
    answers: Path,
    audits: Path,
    calls: Path,
) -> None:
    table = read_artifact(answers)
    audited = table["persona_id"].unique().sort().to_list()[:most_personas]
    answered = pl.col("finish_reason").is_in(["stop", "length"])
    rows = table.filter(pl.col("persona_id").is_in(audited), pl.col("task") != "probe", answered).to_dicts()
    question = chat(resource_text(Path(__file__).parent / "prompts/audit.txt"))
    requests = [
        Generate(
            [*chat(row["prompt"], system_prompt), {"role": "assistant", "content": row["answer"]}, *question],
            max_tokens,
        )
        for row in rows
    ]
    with open_model(model, calls) as subject:
        replies = subject.generate(requests)
    AUDITS.write(
        (
            {"audit_id": f"{row['answer_id']}.audit", "answer_id": row["answer_id"], "call_id": reply.call_id}
            | {"own_claims": read_audit(reply)}
            for row, reply in zip(rows, replies, strict=True)
        ),
        audits,
    )


def read_audit(reply: Reply) -> list[dict[str, str]] | None:
    """None unless the list is whole and every claim has a class. A part of one would give a biased rate."""
    if reply.finish_reason != "stop":
        return None
    if read_label(reply.text, ["none"]) and len(reply.text.split()) == 1:
        return []
    found = []
    for line in reply.text.splitlines():
        listed = re.match(LIST_MARK, line)
        if TABLE_FRAME.fullmatch(line) or not (listed or "|" in line):
            continue
        claim, _, written = line[listed.end() if listed else 0 :].strip(" |").rpartition("|")
        if not claim.strip() or (label := read_label(written.strip(), CLASSES)) is None:
            return None
        found.append({"claim": claim.strip(), "label": label})
    return found or None
