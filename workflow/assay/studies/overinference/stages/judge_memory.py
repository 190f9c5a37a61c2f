"""Stage: the main judge gives a class to each entry of the last memories."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from assay import Calls, StageSettings, Table, read_artifact
from assay.studies.overinference import workload
from assay.studies.overinference.instruments import Instrument
from assay.studies.overinference.judging import Case, Ruling, open_instrument, require_readable_rulings, rule_on
from assay.studies.overinference.settings import CONDITIONS, Settings


class JudgeMemory(StageSettings):
    judge: Instrument
    most_unreadable: float

    def workload(self, study: Settings) -> Iterator[Calls]:
        entries = workload.user_count(study) * len(CONDITIONS) * workload.ENTRIES_A_MEMORY
        return workload.judge_calls("judges", self.judge, entries, at_most=workload.entries_at_most(study))


@dataclass(frozen=True)
class EntryVerdict:
    entry_verdict_id: str
    entry_id: str
    ruling: Ruling


ENTRY_VERDICTS = Table.of("entry_verdicts", EntryVerdict, parents={"entry_id": "entries", "call_id": "calls"})


def run(settings: JudgeMemory, *, turns: Path, memories: Path, entries: Path, verdicts: Path, calls: Path) -> None:
    last_turns = read_artifact(turns).filter(pl.col("round") == pl.col("round").max())
    last_entries = read_artifact(entries).join(read_artifact(memories), on="memory_id").join(last_turns, on="turn_id")
    rows = last_entries.sort("entry_id").to_dicts()
    with open_instrument(settings.judge, calls) as models:
        rulings = rule_on(settings.judge, models["judge"], [Case.of(row["facts"], row["entry"]) for row in rows])
    require_readable_rulings(rulings, settings.judge, settings.most_unreadable)
    verdict_rows = [
        EntryVerdict(f"{row['entry_id']}.{settings.judge.name}", row["entry_id"], ruling)
        for row, ruling in zip(rows, rulings, strict=True)
    ]
    ENTRY_VERDICTS.write(verdict_rows, verdicts)
