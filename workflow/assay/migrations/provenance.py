"""A report's provenance.json, and each chapter's."""

import re
from collections.abc import Mapping
from typing import Any

MOVED_MEASURES = {"assay.study.experiment.measures": "assay.experiment.measures"}


def upgrade_provenance(stored: dict[str, Any]) -> dict[str, Any]:
    jobs = {
        name: {"device": {}, "accepted": []} | job | {"notes": job["notes"] or {}}
        for name, job in stored["jobs"].items()
    }
    studies = {name: _upgrade_study(study) for name, study in stored.get("studies", {}).items()}
    upgraded: dict[str, Any] = {"queries": {}} | stored | {"jobs": jobs, "studies": studies}
    if stored["format"] == 1:
        # Its code was listed by the stage's module, and not by the rule.
        upgraded["code"] = {name.partition(".")[0]: stored["code"][job["stage"]] for name, job in jobs.items()}
    return upgraded


def possible_tables(queries: Mapping[str, str]) -> dict[str, list[str]]:
    """Format 1 did not list the tables that each query reads, so any of its words may be one."""
    return {key: re.findall(r"\w+", query.lower()) for key, query in queries.items()}


def _upgrade_study(study: dict[str, Any]) -> dict[str, Any]:
    """A study that Assay 0.1 ran has no rows."""
    study = {"rows": {}, "withheld": {}, "rests_on": {}, "file_lists": [], "measures": None, "design": 1} | study
    study.pop("row_sums", None)
    return study | {"measures": MOVED_MEASURES.get(study["measures"], study["measures"])}
