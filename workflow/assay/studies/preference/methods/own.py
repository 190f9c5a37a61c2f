"""The entries of `preference.own_methods`."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from assay.pipeline.settings import Names, Section, UserFile


class PythonFile(UserFile):
    kind: Literal["python"]
    datasets: Names | None = None


class FileOfScores(UserFile):
    kind: Literal["scores"]
    datasets: Names | None = None


class RewardModel(Section):
    kind: Literal["reward_model"]
    model: str
    most_characters: PositiveInt | None = None
    """If set, the model reads the last request and the response alone, each cut to this length."""
    datasets: Names | None = None


OwnMethod = Annotated[PythonFile | FileOfScores | RewardModel, Field(discriminator="kind")]
