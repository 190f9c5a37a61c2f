"""Stage: the extractor reads answers whose claims are marked."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assay import Calls, StageSettings, Table
from assay.studies.overinference import extractor_check, workload
from assay.studies.overinference.instruments import Instrument
from assay.studies.overinference.settings import Settings


class CheckExtractor(StageSettings):
    extractor: Instrument

    def workload(self, study: Settings) -> Iterator[Calls]:
        return workload.extractor_check_calls("extractor", self.extractor)


@dataclass(frozen=True)
class ExtractorCheck:
    extractor_check_id: str
    match: extractor_check.Match


EXTRACTOR_CHECKS = Table.of("extractor_checks", ExtractorCheck, parents={"call_id": "calls"})


def run(settings: CheckExtractor, *, checks: Path, calls: Path) -> None:
    rows = [ExtractorCheck(check_id, match) for check_id, match in extractor_check.check(settings.extractor, calls)]
    EXTRACTOR_CHECKS.write(rows, checks)
