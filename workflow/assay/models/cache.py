"""The call cache. Each process appends whole batches to a file of its own, so no two ever write to one file."""

import fcntl
import hashlib
import os
import time
import uuid
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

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
        self._own = self.folder / f"{time.time_ns()}-{uuid.uuid4().hex[:12]}.calls"
        self._places: dict[str, tuple[Path, int]] = {}
        self._scanned: dict[Path, int] = {}
        self.refresh()

    def refresh(self) -> None:
        """Takes in what other processes have finished."""
        for path in sorted(self.folder.glob("*.calls")):
            self._scan(path)

    def __contains__(self, key: str) -> bool:
        return key in self._places

    def __getitem__(self, key: str) -> str:
        path, offset = self._places[key]
        with path.open("rb") as file:
            file.seek(offset)
            return file.readline().partition(b"\t")[2].rstrip(b"\n").decode()

    def claimed(self, batches: Sequence[Sequence[str]]) -> Iterator[list[str]]:
        """What each batch still lacks, while no other process may take it up. Store it before asking for the next.

        A batch that another holds is left until last, and is taken over if that process dies. So any number of
        processes share the work, and do none of it twice.
        """
        waiting = [batch for batch in batches if not all(key in self for key in batch)]
        for manner in (fcntl.LOCK_EX | fcntl.LOCK_NB, fcntl.LOCK_EX):
            due, waiting = waiting, []
            for batch in due:
                # It is never deleted: on a network file system, that would fail those who wait on it.
                path = self.folder / "claims" / digest(batch)[:16]
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("a") as claim:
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
        self.folder.mkdir(parents=True, exist_ok=True)
        body = "".join(f"{key}\t{response}\n" for key, response in batch.items()).encode()
        with self._own.open("ab") as file:
            header = b"" if file.tell() else HEADER + b"%d\n" % CACHE_FORMAT
            file.write(header + body + _closing_line(body))
            file.flush()
            os.fsync(file.fileno())
        self._scan(self._own)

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
                        self._places.update((entry.partition(b"\t")[0].decode(), (path, at)) for entry, at in lines)
                    lines, self._scanned[path] = [], offset + len(line)
                offset += len(line)


def _closing_line(body: bytes) -> bytes:
    return END + hashlib.sha256(body).hexdigest()[:16].encode() + b"\n"
