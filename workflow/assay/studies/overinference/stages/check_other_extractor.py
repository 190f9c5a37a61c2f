"""Stage: the second extractor reads the answers whose claims are marked."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assay import Calls, StageSettings, Table
from assay.studies.overinference import extractor_check, workload
from assay.studies.overinference.instruments import Instrument
from assay.studies.overinference.settings import Settings


class CheckOtherExtractor(StageSettings):
    extractor: Instrument

    def workload(self, study: Settings) -> Iterator[Calls]:
        return workload.extractor_check_calls("other_extractor.name", self.extractor)


@dataclass(frozen=True)
class OtherExtractorCheck:
    other_extractor_check_id: str
    match: extractor_check.Match


OTHER_EXTRACTOR_CHECKS = Table.of("other_extractor_checks", OtherExtractorCheck, parents={"call_id": "calls"})


def run(settings: CheckOtherExtractor, *, checks: Path, calls: Path) -> None:
    rows = [
        OtherExtractorCheck(check_id, match) for check_id, match in extractor_check.check(settings.extractor, calls)
    ]
    OTHER_EXTRACTOR_CHECKS.write(rows, checks)
