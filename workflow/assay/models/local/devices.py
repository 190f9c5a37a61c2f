"""Chooses a device. One job to a GPU, among all of a user's runs on a machine."""

import fcntl
import functools
import os
import tempfile
import time
from pathlib import Path
from typing import IO

import torch

from assay.pipeline.errors import AssayError
from assay.pipeline.files import digest


def choose_device(wanted: str) -> str:
    available = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    kind = next(name for name, present in available.items() if present) if wanted == "auto" else wanted
    if not available[kind]:
        raise AssayError(f"A model has `device: {kind}`, but torch finds no such device here. Use `device: auto`.")
    if kind == "cpu":
        return kind
    return f"{kind}:{claim_gpu(gpu_names(torch.cuda.device_count()) if kind == 'cuda' else (kind,))[0]}"


def gpu_names(count: int) -> tuple[str, ...]:
    """The machine's own names for this process's GPUs, which CUDA numbers from zero."""
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    return tuple(visible.split(",")[:count] if visible else map(str, range(count)))


@functools.cache
def claim_gpu(names: tuple[str, ...]) -> tuple[int, IO[str]]:
    """Waits for a GPU that no other job holds. The cache keeps the lock until this process ends."""
    while True:
        for index, name in enumerate(names):
            path = Path(tempfile.gettempdir(), f"assay-gpu-{digest([os.getuid(), name])[:16]}.lock")
            lock = path.open("a")
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return index, lock
            except BlockingIOError:
                lock.close()
        time.sleep(0.5)
