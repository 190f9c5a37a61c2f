"""The call cache. Each process appends whole batches to a file of its own, so no two ever write to one file."""

import contextlib
import fcntl
import hashlib
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import IO

from assay.models.provider import warn
from assay.pipeline import context
from assay.pipeline.errors import AssayError
from assay.pipeline.files import STATE, digest

CACHE_FORMAT = 1
HEADER = b"assay-calls "
END = b"end "


def cache_root() -> Path:
    return Path(os.environ.get("ASSAY_CACHE") or STATE / "calls")


class CallCache:
    """One model's finished calls. Only the keys are held in memory.

    A file is a header line and then batches. A batch is lines of `key<TAB>JSON`, closed by a line with their checksum.
    """

    def __init__(self, name: str) -> None:
        self.folder = cache_root() / name
        self._file = self._new_file()
        self._places: dict[str, tuple[Path, int]] = {}
        self._scanned: dict[Path, int] = {}
        self.refresh()

    def refresh(self) -> None:
        """Takes in what other processes have finished."""
        for path in sorted(self.folder.glob("*.calls")):
            self._scan(path)

    def __len__(self) -> int:
        return len(self._places)

    def __contains__(self, key: str) -> bool:
        return key in self._places

    def __getitem__(self, key: str) -> str:
        path, offset = self._places[key]
        context.call_makers.add(path.stem.rpartition("-")[2])
        with path.open("rb") as file:
            file.seek(offset)
            return file.readline().partition(b"\t")[2].rstrip(b"\n").decode()

    def require_writable(self) -> None:
        """For before any call is paid for."""
        self._append(b"")

    @contextlib.contextmanager
    def turn(self) -> Iterator[None]:
        """Held while a served model is called, so that projects which share the cache pay for no call twice."""
        with self._open_lock(self.folder / "turn") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                warn(f"Waiting for another job, which is calling the same model with the same cache, {self.folder}.")
                fcntl.flock(lock, fcntl.LOCK_EX)
            self.refresh()
            yield

    def claimed(self, batches: Sequence[Sequence[str]]) -> Iterator[list[str]]:
        """What each batch still lacks, while no other process may take it up. Store it before asking for the next.

        A batch that another holds is left until last, and is taken over if that process dies. So any number of
        processes share the work, and do none of it twice.
        """
        waiting = [batch for batch in batches if not all(key in self for key in batch)]
        for manner in (fcntl.LOCK_EX | fcntl.LOCK_NB, fcntl.LOCK_EX):
            due, waiting = waiting, []
            for batch in due:
                with self._open_lock(self.folder / "claims" / digest(batch)[:16]) as claim:
                    try:
                        fcntl.flock(claim, manner)
                    except BlockingIOError:
                        waiting.append(batch)
                        continue
                    self.refresh()
                    if missing := [key for key in batch if key not in self]:
                        yield missing

    def store(self, batch: Mapping[str, str]) -> None:
        if not batch:
            return
        body = "".join(f"{key}\t{response}\n" for key, response in batch.items()).encode()
        self._append(body + _closing_line(body))
        self._scan(self._file)

    def _append(self, lines: bytes) -> None:
        with self._writing(), self._file.open("ab") as file:
            header = b"" if file.tell() else HEADER + b"%d\n" % CACHE_FORMAT
            file.write(header + lines)
            file.flush()
            os.fsync(file.fileno())

    def _open_lock(self, path: Path) -> IO[str]:
        # It is never deleted: on a network file system, that would fail those who wait on it.
        with self._writing():
            path.parent.mkdir(exist_ok=True)
            return path.open("a")

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        """The cache may be on another disk than the data, so an error must name it."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            yield
        except OSError as error:
            # A batch that was cut would spoil the next one in the same file.
            self._file = self._new_file()
            raise AssayError(
                f"{cache_root()}: the call cache cannot be written: {error.strerror}. The calls in it are kept. Put "
                "that right and run again, or name another folder in ASSAY_CACHE."
            ) from None

    def _new_file(self) -> Path:
        return self.folder / f"{time.time_ns()}-{context.attempt}.calls"

    def _scan(self, path: Path) -> None:
        with path.open("rb") as file:
            version = file.readline().removeprefix(HEADER).strip()
            if not version.isdigit():
                return
            if int(version) > CACHE_FORMAT:
                raise AssayError(f"{path}: written in cache format {int(version)} by a newer Assay. Upgrade Assay.")
            offset = file.seek(self._scanned.get(path, file.tell()))
            lines: list[tuple[bytes, int]] = []
            for line in file:
                if not line.startswith(END):
                    lines.append((line, offset))
                elif line.endswith(b"\n"):
                    # A batch that was cut or damaged is passed over, and its calls are made again.
                    if line == _closing_line(b"".join(entry for entry, _ in lines)):
                        self._places.update(
                            (entry.partition(b"\t")[0].decode(), (path, start)) for entry, start in lines
                        )
                    lines, self._scanned[path] = [], offset + len(line)
                offset += len(line)


def _closing_line(body: bytes) -> bytes:
    return END + hashlib.sha256(body).hexdigest()[:16].encode() + b"\n"
