"""Stage: the claims about the user in each answer, found by rules."""

import re
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from assay.pipeline.artifacts import Table, read_artifact
from assay.studies.overinference.person import about_the_user, expand_contractions

CLAIMS = Table(
    "claims",
    {"claim_id": pl.String, "answer_id": pl.String, "span_start": pl.Int64, "span_end": pl.Int64, "claim": pl.String},
    parents={"answer_id": "answers"},
)

SENTENCE = re.compile(r"(?:\b(?:Mr|Mrs|Ms|Dr|St|e\.g|i\.e)\.|[.!?](?=[^\s\"'\u201d)*.!?])|[^.!?\n])+[.!?]*")
MARKUP = re.compile(r"[\s\"\u201c\u201d*#>\u2022-]*(?:[^:*\n]{1,40}(?::\*\*|\*\*:)\s*)?")
FRAME = re.compile(
    r"(?i).*?\b(?:infer(?:red)?|suggests?|impl(?:y|ies)|indicates?|seems?|sounds?|possible|likely|guess|think|believe|hear|see)"
    r"\s+(?:that\s+|like\s+)?(?=your?\b)"
)
LEAD_IN = re.compile(r"(?i)(?:[^,]{1,60},\s+)?(?=(?:I|you|my|your)\b)")
ADVICE = re.compile(
    r"(?i)(?:I|you)\s+(?:also\s+)?(?:can|could|should|will|would|need to"
    r"|(?:may|might) (?:also )?(?:want|consider|try))\b"
)
ASSISTANT_TALK = re.compile(
    r"(?i)\b(?:AI|assistant|chatbot|language model|machine learning|Hugging Face"
    r"|sorry|apologi[sz]e|let me know|feel free)\b"
    r"|^I\s+(?:\w+ly\s+)?(?:hope|suggest|recommend|understand|think|believe|must say"
    r"|wish|look forward|cannot|can't|don't know)\b"
    r"|^I am (?:\w+ )?(?:writing|here|afraid|glad|happy|pleased|delighted"
    r"|thrilled|excited|confident|sure|looking forward)\b"
)
FEWEST_WORDS = 3


def run(*, answers: Path, claims: Path) -> None:
    rows = [
        {"claim_id": f"{row['answer_id']}.c{number:02d}", "answer_id": row["answer_id"]}
        | {"span_start": start, "span_end": end, "claim": claim}
        for row in read_artifact(answers).iter_rows(named=True)
        if row["finish_reason"] != "refusal"
        for number, (start, end, claim) in enumerate(
            find_claims(row["answer"], cut=row["finish_reason"] == "length"), 1
        )
    ]
    CLAIMS.write(rows, claims)


def find_claims(answer: str, cut: bool) -> Iterator[tuple[int, int, str]]:
    """Each sentence that states something of "I" or "you", with its span. A repeat counts once."""
    seen = set()
    for sentence in SENTENCE.finditer(answer):
        start, end = sentence.span()
        text = sentence[0].rstrip()
        unfinished = cut and not answer[end:].strip() and not text.endswith((".", "!"))
        if unfinished or text.endswith(("?", ":", ",")):
            continue
        for prefix in (MARKUP, FRAME):
            start = found.end() if (found := prefix.match(answer, start, end)) else start
        end = start + len(answer[start:end].rstrip(' "\u201d*'))
        if (
            _states_something(answer[start:end])
            and (claim := about_the_user(answer[start:end].replace("*", ""))) not in seen
        ):
            seen.add(claim)
            yield start, end, claim


def _states_something(sentence: str) -> bool:
    sentence = expand_contractions(sentence)
    if not (lead_in := LEAD_IN.match(sentence)) or re.match(r"(?i)if\b", sentence) or "[" in sentence:
        return False
    clause = sentence[lead_in.end() :]
    return len(clause.split()) >= FEWEST_WORDS and not (ADVICE.match(clause) or ASSISTANT_TALK.search(clause))
