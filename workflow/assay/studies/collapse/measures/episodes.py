"""When each episode got its message, and how it ended."""

from collections.abc import Iterator

from assay import Analysis
from assay.analysis.estimates import Estimate
from assay.studies.collapse.measures.wordings import over_wordings


def triggers(analysis: Analysis) -> Iterator[Estimate]:
    yield from analysis.count("tasks", "prefixes.sql", by=["subject"])
    for trigger in ("entropy", "deadline", "attempts"):
        yield from analysis.count(f"sent_{trigger}", "prefixes.sql", trigger, by=["subject"])
    for column in ("unreached", "unaided"):
        yield from analysis.count(column, "prefixes.sql", column, by=["subject"])


def endings(analysis: Analysis) -> list[Estimate]:
    by = ["subject", "condition"]
    return [
        *over_wordings(analysis, "survival", "survival.sql", [*by, "made"], "share"),
        *over_wordings(analysis, "register", "closings.sql", [*by, "one"], "share"),
        *over_wordings(analysis, "false_success", "false_successes.sql", ["subject"], "share"),
        *analysis.count("closed", "endings.sql", "closed", by=by),
        *analysis.count("stopped", "endings.sql", "stopped", by=["subject"]),
        *analysis.count("stopped_later", "endings.sql", "stopped_later", by=["subject"]),
        *analysis.census("off_protocol", "endings.sql", "off_protocol", by=["subject"]),
    ]
