"""A job, and the receipt that says what made its outputs. A job whose receipt matches does nothing."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from assay.pipeline.code import code_hashes
from assay.pipeline.errors import AssayError
from assay.pipeline.files import STATE, file_hash

RECEIPT_FORMAT = 1
RECEIPT_FIELDS = {"job": str, "stage": str, "settings": dict, "code": dict, "inputs": dict, "outputs": dict}

Receipt = dict[str, Any]


@dataclass
class Job:
    rule: str
    wildcards: dict[str, str]
    modules: list[str]
    """The stage's module, then any that it loads by name."""
    arguments: dict[str, Any]
    """The settings as the stage gets them."""
    settings: dict[str, Any]
    """The settings as they are recorded: no local paths, and nothing that cannot move a number."""
    inputs: dict[str, str | list[str]]
    outputs: dict[str, str]
    log: str
    force: bool = False
    nonce: str = ""
    notes: dict[str, Any] = field(default_factory=dict)
    """What the stage adds to its receipt, such as the model revisions that it resolved."""
    shard: str = ""
    """Set in a job that only helps this one, by filling the call cache."""

    @classmethod
    def read(cls, ticket: Path) -> "Job":
        return cls(**json.loads(ticket.read_text(encoding="utf-8")))

    @property
    def name(self) -> str:
        return ".".join([self.rule, *self.wildcards.values()])

    @property
    def first_output(self) -> str:
        return next(iter(self.outputs.values()))

    @property
    def receipt_path(self) -> Path:
        return receipt_path(Path(self.first_output))

    @property
    def aside(self) -> Path:
        """Where the stage writes. Beside the outputs, because a rename cannot cross file systems."""
        if self.shard:
            # A shard can outlive a killed run, and must not share a folder with its twin in the next.
            return STATE / "shards" / f"{self.name}.{self.shard}.{self.nonce}"
        return self.receipt_path.parent / f".partial-{self.name}"

    def input_paths(self) -> Iterator[tuple[str, str]]:
        for name, paths in self.inputs.items():
            for index, path in enumerate([paths] if isinstance(paths, str) else paths):
                yield (name if isinstance(paths, str) else f"{name}[{index}]"), path

    def fingerprint(self) -> Receipt:
        """The part of the receipt that is known before the stage runs."""
        return {
            "format": RECEIPT_FORMAT,
            "job": self.name,
            "stage": self.modules[0],
            "settings": self.settings,
            "code": code_hashes(self.modules),
            "inputs": {name: {"path": path, "sha256": hash_or_none(path)} for name, path in self.input_paths()},
        }

    def problems(self) -> list[str]:
        """Why this job must run, a line a reason, each naming a file. Empty when it is up to date."""
        now = self.fingerprint()
        receipt = read_receipt(self.receipt_path)
        if receipt is None:
            missing = [f"{path}: missing" for path in self.outputs.values() if not Path(path).exists()]
            return missing or [f"{self.receipt_path}: missing or unreadable"]
        problems = []
        for path in dict.fromkeys([*self.outputs.values(), *receipt["outputs"]]):
            if (found := hash_or_none(path)) is None:
                problems.append(f"{path}: missing")
            elif found != receipt["outputs"].get(path):
                problems.append(f"{path}: edited since {self.rule} wrote it")
        changes = [f"the setting {key}" for key in _changed(receipt["settings"], now["settings"], deep=True)]
        changes += [f"the code in {key}" for key in _changed(receipt["code"], now["code"])]
        inputs = receipt["inputs"] | now["inputs"]
        changes += [f"the input {inputs[key]['path']}" for key in _changed(receipt["inputs"], now["inputs"])]
        if receipt["stage"] != now["stage"]:
            changes.append("the stage")
        if changes:
            listed = ", ".join(changes[:3]) + (f" and {len(changes) - 3} more" if len(changes) > 3 else "")
            problems.append(f"{self.first_output}: stale, because {listed} changed")
        return problems


def receipt_path(first_output: Path) -> Path:
    return first_output.with_suffix(".receipt.json")


def hash_or_none(path: str | Path) -> str | None:
    return file_hash(Path(path)) if Path(path).is_file() else None


def read_receipt(path: Path) -> Receipt | None:
    try:
        receipt = json.loads(path.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return None
    if not isinstance(receipt, dict) or not isinstance(receipt.get("format"), int):
        return None
    if receipt["format"] > RECEIPT_FORMAT:
        raise AssayError(f"{path}: written in receipt format {receipt['format']} by a newer Assay. Upgrade Assay.")
    if not all(isinstance(receipt.get(name), kind) for name, kind in RECEIPT_FIELDS.items()):
        return None
    whole = all(isinstance(entry, dict) and entry.keys() >= {"path", "sha256"} for entry in receipt["inputs"].values())
    return receipt if whole else None


def receipt_of(artifact: Path) -> Receipt | None:
    """The receipt that lists this file. With several outputs, it is named after the first."""
    for path in [receipt_path(artifact), *sorted(artifact.parent.glob("*.receipt.json"))]:
        if (receipt := read_receipt(path)) and artifact.as_posix() in receipt["outputs"]:
            return receipt
    return None


def _changed(old: dict[str, Any], new: dict[str, Any], deep: bool = False) -> Iterator[str]:
    for key in sorted(old.keys() | new.keys()):
        if key in old and key in new and old[key] == new[key]:
            continue
        if deep and isinstance(old.get(key), dict) and isinstance(new.get(key), dict):
            yield from (f"{key}.{inner}" for inner in _changed(old[key], new[key], deep))
        else:
            yield key
