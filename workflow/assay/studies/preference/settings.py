"""The `preference` section of params.yaml."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from assay.models.settings import Role
from assay.pipeline.errors import suggestion
from assay.pipeline.settings import Name, Names, Section, SettingError, require_path

# For the dry run's estimate, before anything is downloaded: about the size of PRISM.
RESPONSES_IN_A_REAL_SET = 25_000
TOKENS_A_RESPONSE = 150


class Generated(Section):
    kind: Literal["generated"]
    users: int = Field(ge=5)
    history: PositiveInt
    targets: PositiveInt
    taste: NonNegativeFloat
    noise: NonNegativeFloat


class OnTheHub(Section):
    kind: Literal["hub"]
    label: str
    repository: str
    revision: str | None = None


class InAFolder(Section):
    USER_PATHS = frozenset({"path"})

    kind: Literal["folder"]
    label: str
    path: str

    @model_validator(mode="after")
    def _exists(self) -> Self:
        require_path(("path",), self.path)
        return self


class Settings(Section):
    UNRECORDED = frozenset({"sources"})  # the report reads the `sources` table, which holds only those in use

    datasets: Names
    sources: dict[Name, Annotated[Generated | OnTheHub | InAFolder, Field(discriminator="kind")]]
    embedder: str
    penalties: list[PositiveFloat] = Field(min_length=1)

    @model_validator(mode="after")
    def _datasets_have_sources(self) -> Self:
        for index, name in enumerate(self.datasets):
            if name not in self.sources:
                message = f'names "{name}", which is not under preference.sources. {suggestion(name, self.sources)}'
                raise SettingError(("datasets", index), message)
        return self

    def roles(self) -> list[Role]:
        sources = [self.sources[name] for name in self.datasets]
        calls = sum(
            2 * source.users * (source.history + source.targets)
            if isinstance(source, Generated)
            else RESPONSES_IN_A_REAL_SET
            for source in sources
        )
        return [Role(("embedder",), self.embedder, "embed", "embed_responses", calls, TOKENS_A_RESPONSE)]
