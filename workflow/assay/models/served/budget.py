"""A served model's caps on calls and tokens. They hold for a whole run, across its jobs."""

import contextlib
import fcntl
import json
from collections.abc import Iterator
from pathlib import Path

from assay.models.requests import Response
from assay.models.settings import ServedModel
from assay.pipeline import context
from assay.pipeline.errors import AssayError
from assay.pipeline.files import TICKETS, digest, write_atomically


class Budget:
    def __init__(self, settings: ServedModel) -> None:
        self.settings = settings
        self.calls = self.tokens = 0
        self._ledger: Path | None = None

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """Jobs take turns at a model, so that `concurrency` and the caps bound their sum."""
        if context.job is None:
            yield
            return
        self._ledger = TICKETS / f"{digest(self.settings.model_dump(mode='json'))[:16]}.spent"
        TICKETS.mkdir(parents=True, exist_ok=True)
        with self._ledger.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if self._ledger.exists():
                self.calls, self.tokens = json.loads(self._ledger.read_text(encoding="utf-8"))
            yield
            context.logger.info(
                "%s: %d calls and %d tokens so far in this run", self.settings.model, self.calls, self.tokens
            )

    def reserve(self, tokens: int, left: int) -> AssayError | None:
        """Sets aside a call and the most tokens that it could use, or says which cap forbids it."""
        for name, wanted in (("max_calls", self.calls + 1), ("max_total_tokens", self.tokens + tokens)):
            if (cap := getattr(self.settings, name)) is not None and wanted > cap:
                return AssayError(
                    f"{self.settings.model} stopped at its cap, {name}: {cap}, after {self.calls:,} calls and "
                    f"{self.tokens:,} tokens in this run. This job has {left:,} calls left. Finished calls are kept: "
                    "run again, or raise the cap."
                )
        self._add(1, tokens)
        return None

    def settle(self, reserved: int, response: Response) -> None:
        # If the server gives no counts, the reserve stands.
        if response["prompt_tokens"] is not None:
            self._add(0, response["prompt_tokens"] + (response.get("reply_tokens") or 0) - reserved)

    def _add(self, calls: int, tokens: int) -> None:
        self.calls, self.tokens = self.calls + calls, self.tokens + tokens
        if self._ledger:
            write_atomically(self._ledger, json.dumps([self.calls, self.tokens]))
