"""A stage's settings: one typed object, which also says what the job needs and what it asks of models."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

from pydantic import ConfigDict

from assay.models.settings import Ability, ModelSettings
from assay.pipeline.errors import AssayError, suggestion
from assay.pipeline.settings import Section

BYTES_A_TOKEN = 3
"""English has about four, and other scripts fewer. No token has less than one."""


@dataclass(frozen=True)
class Needs:
    """What a job asks the scheduler for."""

    hours: int = 1
    memory_gb: int = 2
    model_copies: int = 0
    """Room is added for this many copies of each local model in the job's settings."""
    trains: bool = False
    """Whether it can use a GPU, though its settings name no model."""
    threaded: bool = False
    """Whether it gets a model's share of the cores, rather than one."""
    shards: int = 0
    """How many jobs share its local calls, unless `cluster.shards` is more. With 0 they are never shared."""
    work: float = 0
    """Any number that its time grows in step with, for the dry run. By default its tokens, if it calls a model."""


INFERENCE = Needs(hours=8, memory_gb=1, model_copies=1, threaded=True, shards=1)


@dataclass(frozen=True)
class Calls:
    """One use of a model by a stage. The run checks that the model can do it, and the dry run prices it."""

    setting: str
    """The key in the study's settings that names the model, such as `lora.model`."""
    model: ModelSettings
    ability: Ability
    """What the model is asked to do, such as "generate", "score" or "embed"."""
    count: int
    prompt_tokens: int
    """For one call, as is reply_tokens."""
    reply_tokens: int = 0
    at_most: float = 1
    """How many times `count` the calls could come to, where their number depends on what a model writes."""
    most_reply_tokens: int = 0
    """Where a reply's limit can be above `reply_tokens`."""
    is_agent: bool = False
    """Whether the model works for many turns, which its chat template must allow."""
    tools: bool | None = None
    """Whether that agent calls a tool. By default it does if it can."""


def tokens_in(text: str) -> int:
    """About how many, without a tokenizer."""
    return len(text.encode(errors="replace")) // BYTES_A_TOKEN + 1


class StageSettings(Section):
    """All that one stage reads, and so all that can make it stale."""

    model_config = ConfigDict(strict=False)

    @classmethod
    def of(cls, *sources: Section, **values: Any) -> Self:
        """Each field is given by name, or else taken from the first source that has one of that name."""
        if unknown := sorted(values.keys() - cls.model_fields.keys()):
            raise AssayError(f'{cls.__name__} has no field "{unknown[0]}". {suggestion(unknown[0], cls.model_fields)}')
        for name, field in cls.model_fields.items():
            holders = [source for source in sources if name in type(source).model_fields]
            if name not in values and holders:
                values[name] = getattr(holders[0], name)
            if name not in values and field.is_required():
                raise AssayError(f'A rule gives {cls.__name__} no value for its field "{name}".')
        # The values were checked when the settings were read, and the job checks them again.
        return cls.model_construct(**values)

    def needs(self) -> Needs | None:
        """By default a job with a model in its settings has INFERENCE, and any other has Needs()."""
        return None

    def workload(self, study: Any) -> Iterable[Calls]:
        """`study` is the study's own settings, which say how large the stage's inputs will be."""
        return ()


class SharedStageSettings(StageSettings):
    """For a stage that serves many studies, and so must be told which."""

    package: str

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]
