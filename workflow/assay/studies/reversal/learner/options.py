"""The settings of a network and of its training."""

from typing import Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from assay.pipeline.settings import Section


class Network(Section):
    layers: PositiveInt
    width: PositiveInt
    heads: PositiveInt
    positions: Literal["rotary", "learned"] = "rotary"
    tied: bool = True
    """Whether words are read and predicted by the same weights, as in GPT-2."""
    objective: Literal["left-to-right", "diffusion"] = "left-to-right"

    @model_validator(mode="after")
    def _heads_fit(self) -> Self:
        if self.width % (2 * self.heads):
            raise ValueError(f"has a width of {self.width}, which is not a multiple of twice its {self.heads} heads.")
        return self


class Training(Section):
    tokens: PositiveInt
    epochs: PositiveFloat | None = None
    """Passes over the text. If given, it sets the length of training in place of `tokens`."""
    batch: PositiveInt
    optimiser: Literal["adamw", "muon"] = "adamw"
    learning_rate: PositiveFloat
    weight_decay: NonNegativeFloat = 0.1


class Finetuning(Training):
    in_context: float = Field(default=0, ge=0, le=1)
    """The share of questions that come after sentences which answer them."""


class Placement(Section):
    UNRECORDED = frozenset({"device"})

    device: Literal["auto", "cpu", "cuda"] = "auto"
