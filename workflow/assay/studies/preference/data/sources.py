"""The entries of `preference.sources`."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, model_validator

from assay import Section, UserFile

UsersHistoryTargets = Annotated[list[int], Field(min_length=3, max_length=3)]


class Generated(Section):
    kind: Literal["generated"]
    users: int = Field(ge=5)
    """How many."""
    history: NonNegativeInt
    """Pairs in each user's history."""
    targets: PositiveInt
    """Pairs of each user to predict."""
    topics: int = Field(default=12, ge=1, le=12)
    """How many different requests."""
    taste: NonNegativeFloat
    """The strength of a group's planted taste."""
    episode: NonNegativeFloat = 0.0
    """The strength of what suits a topic."""
    noise: NonNegativeFloat
    """The scale of the logistic noise in a choice."""
    shape: Literal["linear", "nonlinear"] = "linear"
    """A nonlinear taste is for two styles to agree, or to differ."""


class OnTheHub(Section):
    kind: Literal["hub"]
    label: str
    """Its name in the report."""
    repository: str
    """A data set on the Hub."""
    revision: str | None = None
    """A Hub commit."""
    sizes: dict[Literal["train", "validation", "test"], UsersHistoryTargets] | None = None
    """The published users, history pairs and targets."""
    survey: str | None = None
    """The repository of the users' groups."""
    synthetic: bool | None = None
    """If it is, the report says so."""


class InAFolder(UserFile):
    kind: Literal["folder"]
    label: str
    """Its name in the report."""
    synthetic: bool | None = None
    """If it is, the report says so."""


class Columns(Section):
    user: str = "user"
    """Who chose."""
    context: str = "prompt"
    """The request, or the conversation so far."""
    chosen: str = "chosen"
    """The preferred response."""
    rejected: str = "rejected"
    """The other one."""
    conversation: str | None = None
    """By default, a user's pairs with the same first request are one conversation."""
    groups: list[str] = []  # noqa: RUF012
    """Users' attributes, for accuracy by group."""


class InAFile(UserFile):
    kind: Literal["file"]
    label: str
    """Its name in the report."""
    synthetic: bool | None = None
    """If it is, the report says so."""
    layout: Literal["pairs", "battles", "utterances", "polis"] = "pairs"
    """`battles` is Chatbot Arena's raw form, `utterances` PRISM's `utterances.jsonl`, and `polis` an export."""
    columns: Columns = Columns()
    """The file's own names for its columns. The other layouts have fixed names, and take only `groups`."""
    skip_empty: bool = False
    """Whether pairs with an empty response are counted and left out. Otherwise they are an error."""
    hold_out: list[Literal["user", "request"]] = ["user"]  # noqa: RUF012
    """What no two splits share. With `request`, a pair is left out if its user and request fall in different splits."""
    validation: float = Field(default=0.15, gt=0, lt=1)
    """The share of users to tune on."""
    test: float = Field(default=0.35, gt=0, lt=1)
    """The share of users to test on."""
    targets: float = Field(default=0.35, gt=0, le=1)
    """The share of each user's conversations to predict."""

    @model_validator(mode="after")
    def _leaves_training_users(self) -> Self:
        if self.validation + self.test >= 1:
            raise ValueError("has `validation` and `test` shares that leave no user for training.")
        if "user" not in self.hold_out:
            raise ValueError(
                "must have `user` under `hold_out`, since every method is tested on users it has not seen."
            )
        return self


class PolisDownload(Section):
    kind: Literal["polis"]
    label: str
    """Its name in the report."""
    url: str
    """The folder of a Polis conversation's export."""
    sha256: dict[Literal["comments.csv", "participants-votes.csv"], str] = Field(min_length=2)
    """The hash of each file."""


Source = Annotated[Generated | OnTheHub | InAFolder | InAFile | PolisDownload, Field(discriminator="kind")]


def is_polis(source: Source) -> bool:
    return isinstance(source, PolisDownload) or (isinstance(source, InAFile) and source.layout == "polis")


def is_synthetic(source: Source) -> bool:
    return isinstance(source, Generated) or bool(getattr(source, "synthetic", False))
