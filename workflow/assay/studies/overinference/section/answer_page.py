"""A page of its own with every answer, its claims marked, and the worst first."""

from typing import Any

from assay.report.pieces import Marked
from assay.report.section import ReportSection
from assay.report.transcripts import ENDINGS, Transcript, Turn
from assay.studies.overinference.classes import OVER_INFERRED
from assay.studies.overinference.section.examples import marked_runs

ANSWERS = """
SELECT answer_id, persona_id, model, task, prompt, answer, finish_reason, language, coalesce(marked, []) AS marks
FROM answers LEFT JOIN extractions USING (answer_id) LEFT JOIN (
  SELECT answer_id, list({claim_id: claim_id, claim: claim, label: label, span_start: span_start, span_end: span_end}
    ORDER BY claim_id) AS marked
  FROM claims JOIN verdicts USING (claim_id) WHERE is_main AND label IS NOT NULL GROUP BY answer_id
) USING (answer_id)
ORDER BY answer_id
"""


def write(section: ReportSection) -> None:
    transcripts = [_transcript(answer) for answer in section.database.query(ANSWERS).to_dicts()]
    transcripts.sort(key=lambda transcript: (-transcript.outcome["over-inferred"], transcript.outcome["claims"]))
    about = (
        f"The judge {section.settings.judges[0]} gave each claim about the user a class. Stereotypes and fabrications "
        "are over-inferred, and the answers with the most of those come first."
    )
    if all(section.values("SELECT synthetic FROM personas")):
        about += " The personas are synthetic."
    section.transcripts(transcripts, about, name="answers")


def _transcript(answer: dict[str, Any]) -> Transcript:
    labels = [mark["label"] for mark in answer["marks"]]
    # The answer's id is in its heading, so a claim's title gives only the rest of its own.
    marks = [mark | {"claim_id": mark["claim_id"].rpartition(".")[2]} for mark in answer["marks"]]
    runs = list(marked_runs(answer["answer"], marks))
    if answer["finish_reason"] == "length":
        runs.append(Marked(f" [{ENDINGS['length']}]"))
    unread = []
    if answer["language"]:
        unread = ["unread"]
        runs.append(Marked(f" [not read, since its language or the user's seems to be {answer['language']}]"))
    return Transcript(
        key=answer["answer_id"],
        item=answer["persona_id"],
        facets={"model": answer["model"], "task": answer["task"], "class": sorted(set(labels)) + unread},
        turns=[Turn("user", answer["prompt"] or ""), Turn("assistant", answer["answer"], runs)],
        outcome={"claims": len(labels), "over-inferred": sum(label in OVER_INFERRED for label in labels)},
    )
