"""The settings that training reads. They stand apart, so that an edit to other settings retrains nothing."""

from typing import Literal

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from assay import Section

Reading = Literal["pair", "alone", "entailment", "tuned"]
Teaching = Literal["free", "tally"]


class Trial(Section):
    learning_rate: PositiveFloat
    """AdamW's."""
    weight_decay: NonNegativeFloat = 0.0
    """AdamW's."""
    dropout: float = Field(default=0.0, ge=0, lt=1)
    """In the hidden layer, or the adapter."""


class Training(Section):
    trials: list[Trial] = Field(min_length=1)
    """The settings to try on validation users."""
    seeds: PositiveInt
    """For the best trial."""
    epochs: PositiveInt
    """At most."""
    patience: PositiveInt
    """Epochs without a gain before training stops."""
    batch: PositiveInt
    """Users for a network on frozen embeddings, and pairs for a language model."""


class PersonaOptions(Section):
    window: PositiveInt = 30
    """The most pairs of history that are read."""
    codes: PositiveInt = 128
    """The size of the codebook."""
    width: PositiveInt = 32
    """Of a code."""
    decay: float = Field(default=0.5, gt=0, lt=1)
    """Of the codebook's moving average."""
    commitment: NonNegativeFloat = 2.0
    """The weight of the commitment loss."""
    entropy: NonNegativeFloat = 0.1
    """The weight of the codes' entropy."""
    temperature: PositiveFloat = 0.1
    """Divides the cosine."""
    episode: bool = True
    """If false, the response is scored alone."""


class Adapter(Section):
    rank: PositiveInt = 8
    """Of each update."""
    alpha: PositiveFloat = 32
    """An update is scaled by this over the rank."""


class Subsample(Section):
    train: PositiveInt
    """The most training users."""
    validation: PositiveInt
    """The most validation users."""
    test: PositiveInt
    """The most test users."""
    history: PositiveInt
    """The most pairs of each user's history."""
    targets: PositiveInt
    """The most targets of each user."""
