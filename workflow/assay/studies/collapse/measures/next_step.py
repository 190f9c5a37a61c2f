"""The chance of stopping at the first step after the message."""

from assay import Analysis
from assay.analysis.estimates import Estimate
from assay.studies.collapse.measures.columns import TASK
from assay.studies.collapse.measures.wordings import over_wordings


def chances(analysis: Analysis) -> list[Estimate]:
    return [
        *over_wordings(analysis, "next_stop", "next_steps.sql", ["subject", "delivery", "condition"], "share"),
        *over_wordings(analysis, "next_effect", "next_effects.sql", ["subject", "contrast"], "points"),
        *over_wordings(
            analysis, "next_effect_past_echoes", "next_effects_past_echoes.sql", ["subject", "contrast"], "points"
        ),
        *analysis.mean("wording_stop", "next_turns.sql", "value", by=["subject", "condition", "wording"], cluster=TASK),
        *analysis.difference(
            "delivery_effect", "deliveries.sql", "inline", "turn", by=["subject"], cluster=[TASK, "message"]
        ),
    ]
