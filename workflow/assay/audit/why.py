"""Where a number came from, by the report's own folder. It is about the report as it stands."""

import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

from assay.analysis.estimates import Estimate
from assay.audit.integrity import inside, receipts_of, require_whole
from assay.pipeline.errors import AssayError, nearest
from assay.pipeline.receipts import hash_or_none
from assay.report.provenance import PROVENANCE
from assay.report.record import ESTIMATES, Record

MOST_LISTED = 20
FOR_AUDITS = ("rows", "withheld", "measures", "design", "rests_on", "file_lists")
AS_PRINTED = re.compile(r"[+-]?[\d.,]+%?")


class Report:
    def __init__(self, folder: Path) -> None:
        read = [path for path in (folder / ESTIMATES, folder / PROVENANCE) if path.exists()]
        require_whole(folder, list(folder.glob("index.receipt.json")), read)
        record = Record.in_folder(folder)
        self.folder, self.estimates, self.provenance = folder, record.estimates, record.provenance
        self.receipts = receipts_of(folder, self.provenance.studies)
        self.is_this_projects = folder.resolve() == Path("reports", self.provenance.stored["preset"]).resolve()

    def matching(self, wanted: str) -> list[Estimate]:
        """By an id, a part of one, or a number as the report prints it."""
        if wanted in self.estimates:
            return [self.estimates[wanted]]
        if not AS_PRINTED.fullmatch(printed := wanted.replace("\u2212", "-")):
            return [estimate for estimate in self.estimates.values() if wanted in estimate.id]
        forms = {printed, f"+{printed}"}
        if by_value := [estimate for estimate in self.estimates.values() if estimate.text in forms]:
            return by_value
        return [estimate for estimate in self.estimates.values() if forms & _printed_beside(estimate)]

    def find(self, wanted: str) -> Estimate:
        if len(matches := self.matching(wanted)) == 1:
            return matches[0]
        if not matches:
            meant = nearest(wanted, self.estimates)
            hint = f'Did you mean "{meant}"?' if meant else f"Every id is in {self.folder / ESTIMATES}."
            raise AssayError(f'Nothing in {self.folder} has the id, key or value "{wanted}". {hint}')
        choices = "".join(f"\n  {estimate.id}  {estimate.text}" for estimate in matches[:MOST_LISTED])
        raise AssayError(f'"{wanted}" fits {len(matches)} numbers. Give one id:{choices}')

    def describe(self, estimate: Estimate) -> dict[str, Any]:
        chain = self.provenance.rests_on(estimate.study, estimate.sql)
        self.has_data_for(chain)
        entry = self.provenance.studies.get(estimate.study, {})
        made = {key: value for key, value in entry.items() if key not in FOR_AUDITS}
        described = {name: value for name, value in asdict(estimate).items() if name not in ("call", "hazards")}
        return described | {"artifacts": [self.provenance.describe(path) for path in chain], "made": made}

    def has_data_for(self, paths: list[str]) -> bool:
        """Whether they are here as the report knew them. An absent file is no fault, since a clone has no data."""
        if not all(Path(path).parts[0] == "data" and ".." not in Path(path).parts for path in paths):
            return False  # a report from elsewhere could name any file
        hashes = {path: hash_or_none(path) for path in paths}
        changed = [
            path for path, sha256 in hashes.items() if sha256 not in (None, self.provenance.describe(path)["sha256"])
        ]
        if changed and self.is_this_projects:
            raise AssayError(
                f"{changed[0]}: changed since {self.folder} was made. Run `assay run` to bring them into line."
            )
        return not changed and None not in hashes.values()

    def carried_rows(self, study: str | None = None) -> list[Path]:
        """The files of rows that the report holds, for one study or for all."""
        entries = [entry for name, entry in self.provenance.studies.items() if study in (None, name)]
        paths = [inside(self.folder, file) for entry in entries for file in entry["rows"].values()]
        require_whole(self.folder, [path for path in self.receipts if path.exists()], paths)
        return paths


def _printed_beside(estimate: Estimate) -> set[str]:
    """The ends of its interval, and its p-value."""
    return {estimate.show(estimate.low), estimate.show(estimate.high), estimate.p_text.rpartition(" ")[2]}
