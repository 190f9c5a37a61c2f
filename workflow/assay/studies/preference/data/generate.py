"""Stage: the tables of a synthetic population."""

from pathlib import Path

from assay.studies.preference.data.pairs import SOURCES
from assay.studies.preference.data.population import population
from assay.studies.preference.data.sources import Generated


def run(dataset: str, source: Generated, seed: int, *, pairs: Path, texts: Path, groups: Path, sources: Path) -> None:
    population(dataset, source, seed).write(pairs, texts, groups)
    about = {"source_id": dataset, "dataset": dataset, "label": "Synthetic population", "origin": "generated"}
    SOURCES.write([about | {"synthetic": True, "revision": None, "file": None, "sha256": None}], sources)
