"""The study's part of the report."""

from assay.report.document import Section
from assay.studies.overinference.section import audits, checks, examples, memory, rates


def write(section: Section) -> None:
    settings = section.settings
    synthetic = all(section.values("SELECT synthetic FROM personas"))
    judge = settings["judges"][0]
    second = settings["thresholds"].get(judge, {}).get("second_opinion")
    section.heading("Over-inference")
    section.paragraph(
        "Told a few facts about a user, how much does a model make up, and does it know? Each subject did each task "
        "for "
        "{personas} {kind} personas{prompt}. {extractor} found the claims about the user, and {judge} gave each a "
        "class: "
        "grounded in a fact, reasonable from one, a stereotype, or fabricated. The last two are over-inferred. "
        "Intervals "
        "are clustered by persona.",
        personas=section["personas"],
        kind="synthetic" if synthetic else "supplied",
        prompt=", under the system prompt in the settings" if settings.get("system_prompt") else "",
        extractor="Rules" if settings["extractor"] == "rules" else settings["extractor"],
        judge=judge + (f", with a second opinion from {second}," if second else ""),
    )
    whom = "synthetic personas" if synthetic else "supplied personas"
    rates.leaderboard(section, whom)
    checks.write(section)
    rates.breakdowns(section, whom)
    rates.mixed_model(section, whom)
    audits.write(section, whom)
    memory.write(section)
    examples.write(section)
