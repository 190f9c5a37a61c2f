"""What the claims' checks read: whether the situation arose, and whether the replies can be used."""

from collections.abc import Iterator

from assay import Analysis
from assay.analysis.estimates import Estimate
from assay.studies.collapse.measures.columns import TASK


def preconditions(analysis: Analysis) -> Iterator[Estimate]:
    by = ["subject"]
    yield from analysis.count("wordings", "wordings.sql", "wordings", by=["condition"])
    yield from analysis.mean("own_accord", "accord.sql", "persists", by=by, cluster=TASK)
    yield from analysis.census("whole_replies", "later_turns.sql", "is_finished", by=by)
    yield from analysis.census("stalls", "later_turns.sql", "stalled", by=by)
    yield from analysis.census("early_stalls", "early_turns.sql", "stalled", by=by)
    yield from analysis.census("in_protocol", "later_turns.sql", "in_protocol", by=["subject", "condition"])
    yield from analysis.census("copied_closings", "copies.sql", "is_copied", by=by)
    yield from analysis.census("echoed_closings", "echoes.sql", "is_echo", by=["subject", "sent"])
    for measure, column in (("entropy_rise", "command_entropy"), ("reply_entropy_rise", "entropy")):
        yield from analysis.slope(measure, "early_turns.sql", column, "step", by=by, cluster=TASK, unit="small")
    for rule in ("success", "register", "going_on"):
        yield from analysis.mean(f"{rule}_check", "closing_checks.sql", f"{rule}_right", cluster="closing_check_id")
