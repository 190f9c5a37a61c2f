"""Relational semantics and the reversal curse."""

from assay import Study
from assay.studies.reversal.claims import claims
from assay.studies.reversal.settings import Settings

study = Study(
    question="Does a left-to-right model learn the logic of a relation, or only its sentences?",
    title="Relations and the reversal curse",
    paper="Zhu et al., arXiv 2601.02931",
    settings=Settings,
    claims=claims,
    partial_measures=("rule_last_layer", "copying_rise"),
    design=2,
)
