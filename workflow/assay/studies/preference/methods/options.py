"""The settings that training reads. They stand apart, so that an edit to other settings retrains nothing."""

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from assay.pipeline.settings import Section


class Trial(Section):
    learning_rate: PositiveFloat
    weight_decay: NonNegativeFloat = 0.0
    dropout: float = Field(default=0.0, ge=0, lt=1)


class Training(Section):
    trials: list[Trial] = Field(min_length=1)
    seeds: PositiveInt
    epochs: PositiveInt
    patience: PositiveInt
    batch: PositiveInt
    """Users for a network on frozen embeddings, and pairs for a language model."""


class PersonaOptions(Section):
    window: PositiveInt = 30
    codes: PositiveInt = 128
    width: PositiveInt = 32
    decay: float = Field(default=0.5, gt=0, lt=1)
    commitment: NonNegativeFloat = 2.0
    entropy: NonNegativeFloat = 0.1
    temperature: PositiveFloat = 0.1
    episode: bool = True


class Adapter(Section):
    rank: PositiveInt = 8
    alpha: PositiveFloat = 32


class Subsample(Section):
    """The most users of each split, and the most pairs of each user, for methods that run a language model."""

    train: PositiveInt
    validation: PositiveInt
    test: PositiveInt
    history: PositiveInt
    targets: PositiveInt
