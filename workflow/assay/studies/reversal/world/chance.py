"""Random choices that depend on their own address alone, so that any part of a world is made without the rest."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from assay.pipeline.files import seed_for

ANY = 1 << 62


def choose(options: int, seed: int, purpose: str, *address: ArrayLike) -> NDArray[np.int64]:
    """A number below `options` for each address. The address's arrays broadcast. The mixer is SplitMix64's."""
    state = np.array([seed_for(seed, purpose)], dtype=np.uint64)
    for part in address:
        state = state + np.asarray(part).astype(np.uint64) * np.array([0x9E3779B97F4A7C15], dtype=np.uint64)
        state = (state ^ (state >> 30)) * 0xBF58476D1CE4E5B9
        state = (state ^ (state >> 27)) * 0x94D049BB133111EB
        state ^= state >> 31
    return (state % options).astype(np.int64)
