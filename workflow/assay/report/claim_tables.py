"""The report's scorecard: each claim with its verdict and its checks. The paper's claims and ours stand apart."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from assay.analysis.claims import AFTER_THE_DATA, BEFOREHAND, NOT_RECORDED
from assay.analysis.estimates import Estimate
from assay.report.blocks import Block
from assay.report.chapter import Chapter
from assay.report.pieces import Parameter, Piece, Published, Quoted, Words

VERDICTS = ("supported", "contradicted", "inconclusive", "not tested")
ABOUT_VERDICTS = (
    "A verdict is about these models at this scale, not about the paper's. A claim is tested only if all of its checks "
    "pass, which show that the experiment could have come out otherwise. Unless its rule names a test, it is then "
    "supported if our whole interval meets the rule, and contradicted if none of it does. Of several estimates, the "
    "one that decides is shown, and the verdict allows for their number."
)
BEFORE_CHECKS = (
    "This study was run before claims had checks, and its rules made no allowance for several estimates. Nothing here "
    "shows that its verdicts were earned, so do not cite them."
)
COLUMNS = ("Claim", "Verdict", "Ours", "Published", "Size", "Rule", "Checks")
TIMINGS = {BEFOREHAND: "Set beforehand. ", NOT_RECORDED: "When it was set is not recorded. ", AFTER_THE_DATA: ""}
"""The row's note tells of a claim that was set afterwards."""
RULES = "the study's claims"


def scorecard_opening() -> Iterator[Block]:
    yield Block("heading", ["Scorecard"], "scorecard")
    yield Block("paragraph", [ABOUT_VERDICTS])
    yield Block("filter", list(VERDICTS))


def claim_tables(chapter: Chapter) -> Iterator[Block]:
    yield Block("subheading", [chapter.title])
    if chapter.predates_checks:
        yield Block("caveat", [BEFORE_CHECKS])
    if papers := [row for row in chapter.verdicts if row["origin"] == "paper"]:
        yield _claims(chapter, papers, ["The claims of ", Published(chapter.paper, chapter.paper), "."], "paper")
    if ours := [row for row in chapter.verdicts if row not in papers]:
        yield _claims(chapter, ours, ["This study's own claims."], "ours")


def scorecard_name(chapter: Chapter, origin: str) -> str:
    """The name of the table that holds the claims of this origin."""
    comes_second = origin != "paper" and any(row["origin"] == "paper" for row in chapter.verdicts)
    return f"{chapter.study}-scorecard{'-ours' if comes_second else ''}"


def claim_with_its_timing(row: dict[str, Any]) -> str:
    """Its sentence, which wherever it stands says so if the claim was set after its data."""
    return f"{row['claim'].rstrip('.')} (set after the data)" if row["timing"] == AFTER_THE_DATA else str(row["claim"])


def _claims(chapter: Chapter, verdicts: list[dict[str, Any]], caption: list[Piece], origin: str) -> Block:
    rows: list[list[Words]] = [
        [
            Quoted(claim_with_its_timing(row)),
            row["verdict"],
            _ours(chapter, row),
            row["published"] and Published(row["published"], chapter.paper),
            row["size"] or "",
            Parameter(f"Holds if {row['rule']}. {TIMINGS[row['timing']]}{row['note'] or ''}".strip(), RULES),
            _checks(chapter, row["checks"]) or "",
        ]
        for row in verdicts
    ]
    # A check may be a count of seeds, which is not data. In a study with real data too, `_ours` marks each row.
    if (deciding := _deciding_estimates(chapter)) and all(estimate.synthetic for estimate in deciding):
        caption = [*caption, " The results are from synthetic data."]
    return Block("claims", caption, scorecard_name(chapter, origin), COLUMNS, rows)


def _ours(chapter: Chapter, row: dict[str, Any]) -> list[Piece]:
    """The estimate that decides. If the published value is on another scale, ours on that scale follows."""
    estimate, compared = chapter.estimates.get(row["estimate"]), chapter.estimates.get(row["compared"])
    pieces = _with_its_unit(estimate)
    units = row["definition"] and json.loads(row["definition"])["claim"]["units"]
    if estimate and estimate.value is not None and (units, estimate.unit) == ("seeds", "share"):
        count = Parameter(f"{round(estimate.value * estimate.n)} of {estimate.n} seeds", estimate.id)
        pieces = [count, ", which is ", *pieces]
    if estimate and compared and compared.id != estimate.id:
        pieces += ["; as the paper measures it, ", *_with_its_unit(compared)]
    if estimate and estimate.synthetic and not all(other.synthetic for other in _deciding_estimates(chapter)):
        pieces.append(", on synthetic data")
    return pieces


def _deciding_estimates(chapter: Chapter) -> list[Estimate]:
    return [chapter.estimates[row["estimate"]] for row in chapter.verdicts if row["estimate"] in chapter.estimates]


def _with_its_unit(estimate: Estimate | None) -> list[Piece]:
    if estimate is None:
        return []
    return [estimate, " points"] if estimate.unit == "points" else [estimate]


def _checks(chapter: Chapter, rows: Sequence[dict[str, Any]]) -> list[Piece]:
    """Each check once. Of its estimates, the first that failed stands for it, and checks.csv has them all."""
    pieces: list[Piece] = []
    for name in dict.fromkeys(row["name"] for row in rows):
        row = min((row for row in rows if row["name"] == name), key=lambda row: row["passed"])
        estimate = chapter.estimates.get(row["estimate"])
        subject = "The whole interval" if estimate and estimate.interval else "It"
        words = f"{'Passed' if row['passed'] else 'FAILED'}: {row['check']}. {subject} must be {row['rule']}. It is "
        pieces += [Parameter(words, RULES), *(_with_its_unit(estimate) or ["not measured"]), ".\n"]
    return pieces
