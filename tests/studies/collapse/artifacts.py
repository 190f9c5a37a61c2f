"""The shipped settings, and the stages' files in the present folder."""

from pathlib import Path

from assay.pipeline.artifacts import read_artifact
from assay.readers.layers import Layer
from assay.studies.collapse.stages import (
    list_conditions,
)
from tests.checkout import REPOSITORY

PARAMS = Layer.read(REPOSITORY / "params.yaml").values["collapse"]


def files(*names):
    return {name: Path(f"{name}.parquet") for name in names}


def table(name):
    return read_artifact(Path(f"{name}.parquet"))


def designed(conditions, factors=(), crossing=None, shuffles=()):
    list_conditions.run(
        list_conditions.ListConditions(
            design=list(conditions.items()),
            factors=list(dict(factors).items()),
            comparisons=[],
            seed=0,
            shuffles=list(dict(shuffles).items()),
            controls=[],
            crossing=crossing,
        ),
        **files("conditions", "contrasts"),
    )
    return dict(table("conditions").select("condition", "message").rows())
