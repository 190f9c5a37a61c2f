"""Gathers what a chapter says of its own making: the jobs behind it, their time, and the commit."""

import importlib.metadata
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from assay.analysis.estimates import Estimate, split_sql
from assay.pipeline import times
from assay.pipeline.database import Database, tables_in
from assay.pipeline.git import git
from assay.pipeline.home import HOME, PACKAGE
from assay.pipeline.receipts import Receipt, receipt_of
from assay.report.provenance import RECORD_FORMAT, Provenance, query_key

KEPT_OF_A_RECEIPT = ("stage", "settings", "notes", "outputs", "device", "accepted")


def gather_provenance(
    study: str,
    database: Database,
    estimates_file: Path,
    estimates: Iterable[Estimate],
    settings: dict[str, Any],
    outside: list[dict[str, Any]],
) -> Provenance:
    tables = database.files | {"estimates": [estimates_file]}
    receipts = _receipts_behind([path for paths in tables.values() for path in paths])
    jobs: dict[str, Any] = {}
    code: dict[str, dict[str, str]] = {}
    for receipt in sorted(receipts, key=lambda receipt: receipt["job"]):
        inputs = sorted({entry["path"] for entry in receipt["inputs"].values()})
        jobs[receipt["job"]] = {name: receipt[name] for name in KEPT_OF_A_RECEIPT} | {"inputs": inputs}
        hashes = {name: sha256[:16] for name, sha256 in (receipt["code"] | receipt["files"]).items()}
        code.setdefault(receipt["job"].partition(".")[0], {}).update(hashes)
    return Provenance(
        {
            "format": RECORD_FORMAT,
            "settings": settings,
            "outside": outside,
            "tables": {table: [path.as_posix() for path in paths] for table, paths in tables.items()},
            "queries": tables_by_query(estimates),
            "jobs": jobs,
            "code": code,
            "studies": {study: made_by() | _cost(receipts)},
        }
    )


def tables_by_query(estimates: Iterable[Estimate]) -> dict[str, list[str]]:
    queries = {query_key(estimate.sql): split_sql(estimate.sql)[0] for estimate in estimates}
    return {key: sorted(tables_in(query)) for key, query in queries.items()}


def _receipts_behind(paths: list[Path]) -> list[Receipt]:
    receipts, covered = [], set[str]()
    for path in paths:  # grows as inputs are found
        if path.as_posix() not in covered and (receipt := receipt_of(path)):
            receipts.append(receipt)
            covered |= receipt["outputs"].keys()
            paths += [Path(entry["path"]) for entry in receipt["inputs"].values()]
    return receipts


def _cost(receipts: list[Receipt]) -> dict[str, Any]:
    seconds, untimed_jobs = times.time_of(receipts)
    return {
        "processor_minutes": round(seconds / 60),
        "untimed_jobs": untimed_jobs,
        "devices": sorted({name for receipt in receipts for name in receipt["device"].values()}),
    }


def made_by() -> dict[str, Any]:
    """The project's commit, and Assay's. In a clone of Assay they are one."""
    installed = importlib.metadata.distribution("assay")
    from_git = json.loads(installed.read_text("direct_url.json") or "{}").get("vcs_info", {}).get("commit_id")
    in_a_clone = not HOME.is_relative_to(PACKAGE)
    return {
        "commit": _commit(Path()),
        "assay_version": installed.version,
        "assay_commit": _commit(HOME) if in_a_clone else from_git and from_git[:12],
    }


def _commit(folder: Path) -> str | None:
    """It ends in "+" if a tracked file, other than a run's own, has changed since."""
    if not (commit := git(folder, "rev-parse", "--verify", "--short=12", "HEAD")):
        return None
    edits = git(folder, "status", "--porcelain", "--untracked-files=no", ".", ":!reports", ":!dvc.lock")
    return commit.decode().strip() + ("+" if edits else "")
