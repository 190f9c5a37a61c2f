"""The study's part of the report."""

from assay.report.pieces import Quoted
from assay.report.section import ReportSection
from assay.studies.preference.data.pairs import USER_SPLITS
from assay.studies.preference.section import account, breakdowns, codes, comparison, finding
from assay.studies.preference.section.dataset import DataSetPart


def write(section: ReportSection) -> None:
    section.differs(
        "The paper had {theirs}. This run's reward models read {embedder} embeddings. Its data: {datasets}.",
        theirs=section.published("PRISM's 723 users and Arena's 131, and language models of 3B parameters and more"),
        datasets=Quoted("; ".join(DataSetPart(section, dataset).label for dataset in section.settings.datasets)),
        embedder=section.settings.embedder,
    )
    parts = [DataSetPart(section, dataset) for dataset in section.settings.datasets]
    with section.details():
        for part in parts:
            _describe(part)
            comparison.reward_models(part)
            comparison.lora(part)
            comparison.judged(part)
            comparison.checks(part)
            breakdowns.write(part)
            codes.write(part)
        codes.recovery(section)
    section.move_to_files("-accuracy", "-slopes", "-codes", "-worst-group")
    finding.write(section, parts)
    account.write(section, parts)
    section.subheading("Limits")
    section.paragraph(
        "PAL, VPL, PersonalLLM and SynthesizeMe are our own reimplementations. Intervals "
        "are not widened for the number of comparisons. A method that is not shown to help may still help by less "
        "than these data can detect."
    )


def _describe(part: DataSetPart) -> None:
    section = part.section
    source = part.files[0]
    section.subheading(f"{part.label}, in full")
    if part.is_synthetic:
        section.caveat("These users are synthetic. The numbers test the methods, and say nothing of people.")
    if source["sha256"]:
        section.paragraph(
            "Read from {origin}. SHA-256 hashes start: {hashes}.",
            origin=Quoted(source["origin"] + (f" at revision {source['revision']}" if source["revision"] else "")),
            hashes=Quoted(", ".join(f"{file['file'] or ''} {file['sha256'][:12]}".strip() for file in part.files)),
        )
    for split in USER_SPLITS:
        section.paragraph(
            "The {split} split has {users} users, with {history} pairs of history and {targets} targets.",
            split=split,
            **{count: part.get(f"split_{count}", split) for count in ("users", "history", "targets")},
        )
    if not any(part.get("history_targets", size) for size in breakdowns.BINS["history"] if size != "0"):
        section.caveat("No test target has any history, so no method can be personal here.")
    section.paragraph(
        "The embedder read only the start of {truncated} of the {texts} texts.",
        truncated=part.get("truncated"),
        texts=part.get("texts"),
    )
