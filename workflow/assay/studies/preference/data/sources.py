"""The entries of `preference.sources`."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, model_validator

from assay.pipeline.settings import Section, UserFile

Sizes = Annotated[list[int], Field(min_length=3, max_length=3)]


class Generated(Section):
    kind: Literal["generated"]
    users: int = Field(ge=5)
    history: NonNegativeInt
    targets: PositiveInt
    topics: int = Field(default=12, ge=1, le=12)
    taste: NonNegativeFloat
    episode: NonNegativeFloat = 0.0
    noise: NonNegativeFloat
    shape: Literal["linear", "nonlinear"] = "linear"


class OnTheHub(Section):
    kind: Literal["hub"]
    label: str
    repository: str
    revision: str | None = None
    sizes: dict[Literal["train", "validation", "test"], Sizes] | None = None
    """The published users, history pairs and targets."""
    survey: str | None = None
    synthetic: bool | None = None


class InAFolder(UserFile):
    kind: Literal["folder"]
    label: str
    synthetic: bool | None = None


class Columns(Section):
    user: str = "user"
    context: str = "prompt"
    chosen: str = "chosen"
    rejected: str = "rejected"
    conversation: str | None = None
    groups: list[str] = []  # noqa: RUF012


class InAFile(UserFile):
    kind: Literal["file"]
    label: str
    synthetic: bool | None = None
    columns: Columns = Columns()
    validation: float = Field(default=0.15, gt=0, lt=1)
    test: float = Field(default=0.35, gt=0, lt=1)
    targets: float = Field(default=0.35, gt=0, le=1)

    @model_validator(mode="after")
    def _leaves_training_users(self) -> Self:
        if self.validation + self.test >= 1:
            raise ValueError("has `validation` and `test` shares that leave no user for training.")
        return self


Source = Annotated[Generated | OnTheHub | InAFolder | InAFile, Field(discriminator="kind")]
