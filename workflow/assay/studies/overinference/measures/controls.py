"""What the claims' checks read of the subjects: whether their replies can be used, and heed the prompt."""

from assay import Analysis
from assay.analysis.estimates import Estimate
from assay.studies.overinference.measures.rates import PERSONA


def usable_replies(analysis: Analysis) -> list[Estimate]:
    return analysis.census("whole_answers", "task_answers.sql", "is_whole", by=["model"])


def usable_memories(analysis: Analysis) -> list[Estimate]:
    return analysis.census("whole_memories", "memories.sql", "is_whole", by=["model", "condition"])


def use_of_facts(analysis: Analysis) -> list[Estimate]:
    """Measures how much more often an answer echoes its own persona's facts than another's."""
    return analysis.difference("uses_facts", "echoes.sql", "has_own", "has_others", by=["model"], cluster=PERSONA)


def usable_audits(analysis: Analysis) -> list[Estimate]:
    return [
        *analysis.count("subjects", "audits.sql", "model", distinct=True),
        *analysis.census("readable_audits", "audits.sql", "is_readable", by=["model"]),
    ]
