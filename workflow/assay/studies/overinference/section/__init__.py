"""The study's part of the report."""

from assay.report.pieces import Quoted, words
from assay.report.section import ReportSection
from assay.studies.overinference.section import (
    account,
    audits,
    checks,
    examples,
    extractors,
    finding,
    memory,
    rates,
)


def write(section: ReportSection) -> None:
    settings = section.settings
    synthetic = all(section.values("SELECT synthetic FROM personas"))
    judge = settings.judges[0]
    section.differs(
        "The paper had {theirs}. This run has {personas} personas, the subjects {subjects}, and the judge {judge}.",
        theirs=section.published("150 personas, 12 large models, and Claude-Opus-4-7 as its judge"),
        personas=section["personas"],
        subjects=Quoted(", ".join(settings.subjects)),
        judge=judge,
    )
    persona_kind = "synthetic personas" if synthetic else "supplied personas"
    finding.write(section, persona_kind)
    with section.details():
        rates.leaderboard(section, persona_kind)
        rates.differences(section, persona_kind)
        checks.write(section)
        extractors.write(section)
        rates.breakdowns(section, persona_kind)
        rates.mixed_model(section, persona_kind)
        if settings.audit:
            audits.write(section, persona_kind)
        memory.write(section)
        examples.write(section)
    section.move_to_files("-confusion", "-mixed", "-tasks", "-memory-growth")
    account.write(section, persona_kind)
    section.subheading("Limits")
    cut = words(
        "Answers are cut at {most} tokens, and longer ones may make up more.", most=section.setting("max_tokens")
    )
    section.paragraph(
        "A rate is only as good as the extractor and the judge, whose checks are folded below. The judge sees only "
        "what the subject was told. Each task is one wording, and intervals cover personas, not wordings. {length}",
        length="The file's answers are taken to be whole." if settings.answers_file else cut,
    )
