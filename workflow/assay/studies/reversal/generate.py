"""Stage: a world's graphs."""

from pathlib import Path

from assay.studies.reversal.world.graphs import generate
from assay.studies.reversal.world.language import Language
from assay.studies.reversal.world.options import Relations, World
from assay.studies.reversal.world.stored import GRAPHS, as_rows


def run(name: str, relations: Relations, world: World, seed: int, *, graphs: Path) -> None:
    language = Language(relations, world)
    GRAPHS.write_in_parts((as_rows(name, *part, language) for part in generate(relations, world, seed)), graphs)
