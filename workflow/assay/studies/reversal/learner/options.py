"""The settings of a network and of its training."""

from typing import Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from assay import Section


class Network(Section):
    layers: PositiveInt
    """Of the transformer."""
    width: PositiveInt
    """Of its residual stream."""
    heads: PositiveInt
    """Of attention."""
    expansion: PositiveInt = 4
    """How many times wider its MLPs are."""
    positions: Literal["rotary", "rotary-alibi", "learned"] = "rotary"
    """`rotary-alibi` draws most heads to nearby words, so the in-context rule comes sooner. `learned` is GPT-2's."""
    tied: bool = True
    """Whether words are read and predicted by the same weights, as in GPT-2."""
    objective: Literal["left-to-right", "diffusion", "clipped-diffusion"] = "left-to-right"
    """How it is trained, and so how it answers. `clipped-diffusion` masks at most half of a sequence."""

    @model_validator(mode="after")
    def _heads_fit(self) -> Self:
        if self.width % (2 * self.heads):
            raise ValueError(f"has a width of {self.width}, which is not a multiple of twice its {self.heads} heads.")
        return self


class Training(Section):
    tokens: PositiveInt
    """The length of training."""
    epochs: PositiveFloat | None = None
    """Passes over the text. If given, it sets the length of training in place of `tokens`."""
    batch: PositiveInt
    """Sequences in a step."""
    optimiser: Literal["adamw", "muon"] = "adamw"
    """Muon takes the blocks' matrices, and leaves the rest to AdamW."""
    learning_rate: PositiveFloat
    """At its peak."""
    weight_decay: NonNegativeFloat = 0.1
    """On matrices."""


class Finetuning(Training):
    in_context: float = Field(default=0, ge=0, le=1)
    """The share of questions that come after sentences which answer them."""


class Placement(Section):
    UNRECORDED = frozenset({"device"})

    device: Literal["auto", "cpu", "cuda"] = "auto"
    """Jobs wait for a GPU of their own."""
