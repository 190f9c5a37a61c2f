"""The parts of the report that belong to no one study: the scorecard, and what the run was made from."""

from collections.abc import Iterator, Sequence

from assay.report.document import Section
from assay.report.pieces import Block, Parameter, Quoted, Words
from assay.report.record import Provenance

ABOUT_VERDICTS = (
    "A verdict is about these models at this scale, not about the paper's. Unless its rule names a test, a claim is "
    "supported if our whole interval meets the rule, and contradicted if none of it does. Of several estimates, the "
    "one that decides is shown."
)


def scorecard(sections: Sequence[Section]) -> Iterator[Block]:
    if not (scored := [section for section in sections if section.verdicts]):
        return
    yield Block("heading", ["Scorecard"], "scorecard")
    yield Block("paragraph", [ABOUT_VERDICTS])
    for section in scored:
        rows: list[list[Words]] = [
            [
                row["claim"],
                section.published(row["published"]),
                section.estimates.get(row["estimate"], ""),
                row["verdict"],
                Parameter(f"Holds if {row['rule']}. {row['note'] or ''}".strip(), "the study's published.py"),
            ]
            for row in section.verdicts.values()
        ]
        yield Block("subheading", [section.title or section.study])
        if section.scale:
            yield Block("paragraph", section.scale)
        header = ["Claim", "Published", "Ours", "Verdict", "Rule"]
        yield Block(
            "table",
            ["The claims of ", section.published(section.paper), "."],
            f"{section.study}-scorecard",
            header,
            rows,
        )


def sources(provenance: Provenance, show_restricted: bool) -> Iterator[Block]:
    models = {entry for job in provenance.jobs.values() for entry in (job["notes"] or {}).get("models", {}).items()}
    outside = [entry for entry, _ in provenance.outside_inputs()]
    if models or outside:
        yield Block("heading", ["Models and data"], "sources")
    if models:
        rows = [[Quoted(name), Quoted(revision or "not stated")] for name, revision in sorted(models, key=str)]
        yield Block("table", ["Every pretrained model that was used."], "models", ["Model", "Revision"], rows)
    if outside:
        rows = [
            [
                Quoted(entry["label"]),
                Quoted("fetched by a run" if entry["public"] else "a local file, which a reader cannot fetch"),
                Quoted(
                    "withheld, with all that models wrote from it"
                    if entry["restricted"] and not show_restricted
                    else "may be shown"
                ),
            ]
            for entry in outside
        ]
        yield Block("table", ["Data from outside."], "inputs", ["Data", "Source", "Its text on this page"], rows)
