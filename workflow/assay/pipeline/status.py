"""How far each job of the present run has come. Jobs write it beside their tickets, for the run's display."""

import contextlib
import json
import time
from dataclasses import asdict, dataclass
from pathlib import Path

from assay.pipeline.files import TICKETS, write_atomically


@dataclass(frozen=True)
class Status:
    started: float
    share: float = 0.0
    """How full its latest progress bar is. A job may show several bars in turn, or none."""
    ended: float | None = None
    bar_seconds: float = 0.0
    """How long that bar took to get there."""

    @property
    def seconds(self) -> float:
        return (self.ended or time.time()) - self.started

    def write(self, job: str) -> None:
        with contextlib.suppress(OSError):  # a full disk is for the stage to report
            write_atomically(_path(job), json.dumps(asdict(self)))

    @classmethod
    def read(cls, job: str) -> "Status | None":
        """None if the job has not started."""
        path = _path(job)
        return cls(**json.loads(path.read_text(encoding="utf-8"))) if path.exists() else None


def _path(job: str) -> Path:
    return TICKETS / f"{job}.status"
