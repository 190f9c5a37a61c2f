"""Personalised preference prediction, after EpiPersona."""

from assay import Study
from assay.studies.preference.claims import claims
from assay.studies.preference.settings import Settings

study = Study(
    question="Do a user's past choices help to predict which of two responses they will prefer?",
    title="Preference prediction",
    paper="EpiPersona, arXiv 2603.28197",
    settings=Settings,
    claims=claims,
    partial_measures=("halves", "halves_gap"),
    design=2,
    plain_columns=(
        "dataset",
        "user_split",
        "method",
        "rival",
        "variant",
        "history_bin",
        "similarity_bin",
        "test",
        "settings",
        "label",
        "origin",
        "revision",
        "file",
        "sha256",
    ),
)
