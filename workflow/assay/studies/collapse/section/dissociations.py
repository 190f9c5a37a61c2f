"""The paper's three dissociations. Each holds only if all of its parts do, so it needs no further correction."""

from assay.report.pieces import Piece
from assay.studies.collapse.section.subject import Subject

PARTS = {
    "Attention follows surprise, and behaviour does not follow attention": ("surprise", "attention-D-C", "unchanged-D"),
    "Probes follow structure, and behaviour does not follow probes": ("probe-desperate", "tracks", "attempts-C-F"),
    "Behaviour needs structure and register together": (
        "attempts-C-A",
        "unchanged-E",
        "attempts-structure-by-register",
    ),
}


def write(subject: Subject) -> None:
    section = subject.section
    rows: list[list[Piece]] = []
    for dissociation, names in PARTS.items():
        parts = [section.verdicts[f"{subject.name}.{name}"] for name in names]
        found = {part["verdict"] for part in parts}
        verdict = next(own for own in ("contradicted", "not tested", "inconclusive", "supported") if own in found)
        rows.append([dissociation, "all of the parts below", "", verdict])
        rows += [
            [
                "",
                part["claim"].removesuffix(f": {subject.name}"),
                section.estimates.get(part["estimate"]),
                part["verdict"],
            ]
            for part in parts
        ]
    header = ["Dissociation", "Test", "Ours", "Verdict"]
    subject.table("dissociations", "the three dissociations, as tests. The scorecard has each rule.", header, rows)
