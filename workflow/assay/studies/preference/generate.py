"""Stage: a synthetic population with planted tastes.

A response has four styles, each low or high. A user prefers the response with the greater sum of styles, weighted by
what everyone likes plus `taste` times what their group likes, after logistic noise of scale `noise`.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from ruamel.yaml import YAML

from assay.pipeline.files import seed_for
from assay.studies.preference.pairs import SOURCES, write_pairs

# In the order detailed, casual, cautious, warm. The groups' tastes cancel, so a model with no user sees only the first.
EVERYONE_LIKES = np.array([0.6, 0.0, -0.6, 0.6])
GROUP_LIKES = np.array([[1, 1, 0, 0], [-1, -1, 0, 0], [0, 0, 1, 1], [0, 0, -1, -1]])
SPLIT_CYCLE = ("train", "test", "validation", "train", "test")


def run(dataset: str, source: dict[str, Any], seed: int, *, pairs: Path, responses: Path, sources: Path) -> None:
    phrases = YAML(typ="safe").load(Path(__file__).parent / "phrases.yaml")
    rows = (
        row | {"source_id": dataset} for user in range(source["users"]) for row in _choices(user, source, seed, phrases)
    )
    write_pairs(dataset, rows, pairs, responses)
    about = {"source_id": dataset, "dataset": dataset, "label": "Synthetic population", "origin": "generated"}
    SOURCES.write([about | {"synthetic": True, "revision": None, "file": None, "sha256": None}], sources)


def _choices(user: int, source: dict[str, Any], seed: int, phrases: dict[str, Any]) -> Iterator[dict[str, Any]]:
    stream = np.random.default_rng(seed_for(seed, "user", user))
    weights = EVERYONE_LIKES + source["taste"] * GROUP_LIKES[user % len(GROUP_LIKES)]
    for number in range(source["history"] + source["targets"]):
        question, answer, detail = phrases["topics"][stream.integers(len(phrases["topics"]))]
        styles = [(code >> np.arange(len(weights))) & 1 for code in stream.choice(2 ** len(weights), 2, replace=False)]
        if weights @ (styles[0] - styles[1]) + source["noise"] * stream.logistic() < 0:
            styles.reverse()
        chosen, rejected = (_write(answer, detail, style, phrases["styles"]) for style in styles)
        yield {
            "user_id": f"u{user:04d}",
            "user_split": SPLIT_CYCLE[user % len(SPLIT_CYCLE)],
            "conversation_id": f"u{user:04d}.c{number:03d}",
            "is_target": number >= source["history"],
            "context": [{"role": "user", "content": question}],
            "chosen": chosen,
            "rejected": rejected,
        }


def _write(answer: str, detail: str, style: np.ndarray, wordings: dict[str, list[str]]) -> str:
    detailed, casual, cautious, warm = style
    body = f"{answer} {detail}" if detailed else answer
    return f"{wordings['casual'][casual]} {body} {wordings['cautious'][cautious]} {wordings['warm'][warm]}"
