"""Linear layers whose weights and activations are 8-bit integers. The rest stays in float32.

A few channels of a transformer are far larger than the others, and would leave those only a few of the 256 levels. So
before rounding, each layer's input is centred, rescaled by channel (as in SmoothQuant) and rotated (as in QuaRot), and
its weights are changed to match. An edit that changes any answer must raise INT8_VERSION in provider.py.
"""

import functools
import math
from pathlib import Path
from typing import Any

import torch
from scipy.linalg import hadamard

from assay.models.local.int8_products import fastest_product
from assay.models.local.packed import linear_layers, weight_of
from assay.pipeline.files import resource_text

ROTATED_CHANNELS = 32
"""Larger blocks spread an outlier further, and cost more."""
SPREAD_FLOOR = 0.2
"""As a share of the mean. A channel that is quiet in the calibration text may not be in others."""
ZERO_POINT = 128
"""The fast kernels take unsigned activations."""
WEIGHT_ROWS_AT_ONCE = 64
"""So many stay in the processor's cache while they are converted."""
SAME_INPUT = [("q_proj", "k_proj", "v_proj"), ("gate_proj", "up_proj")]
CLASSIFIER_HEAD = ("pooler", "classifier")
"""These read one token of each text, which is too few to calibrate on, and costs nothing in float32."""


class Int8Linear(torch.nn.Module):
    """Each output has a scale for its weights, and each token a scale for its activations.

    It is calibrated on its first input. So one pass converts a model, which is never held in float32.
    """

    def __init__(self, layers: list[Any]) -> None:
        """The layers read the same input, and their outputs are put side by side."""
        super().__init__()
        self.uncalibrated = [(weight_of(layer).detach(), layer.bias) for layer in layers]
        self.widths = [len(weight) for weight, _ in self.uncalibrated]

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        """Maps (..., C_in) to (..., C_out), with the leading dimensions flattened to T tokens in between."""
        if self.uncalibrated:
            # The first token is an attention sink, unlike any other.
            self._calibrate(samples=inputs.flatten(0, -2)[1:])
        shape = (*inputs.shape[:-1], len(self.bias))
        if not inputs.numel():
            return inputs.new_empty(shape)
        rows = _rotated((inputs - self.centre).mul_(self.smoothing))  # (T, C_in)
        token_scales = rows.amax(1).maximum(-rows.amin(1)).clamp_(min=1e-20).div_(127)[:, None]  # (T, 1)
        # The cast truncates, hence the half. torch vectorises it only by way of int16.
        levels = rows.div_(token_scales).add_(ZERO_POINT + 0.5).to(torch.int16).to(torch.uint8)  # (T, C_in)
        return self.product(levels).mul_(token_scales).add_(self.bias).view(shape)

    def _calibrate(self, samples: torch.Tensor) -> None:
        """Converts the weights, given inputs (T, C_in) that are typical of the layer."""
        self.centre = samples.mean(0)  # (C_in,)
        spread = samples.std(0)  # (C_in,)
        parts = [part for weight, _ in self.uncalibrated for part in weight.split(WEIGHT_ROWS_AT_ONCE)]  # (rows, C_in)
        biases = [torch.zeros(len(weight)) if bias is None else bias for weight, bias in self.uncalibrated]
        self.bias = torch.cat(biases) + torch.cat([part.float() @ self.centre for part in parts])  # (C_out,)
        column_norms = sum((part.float().square().sum(0) for part in parts), torch.tensor(1e-20)).sqrt()  # (C_in,)
        self.smoothing = (column_norms / (spread + SPREAD_FLOOR * spread.mean() + 1e-10)).sqrt()  # (C_in,)
        rounded = [_round_weights(_rotated(part / self.smoothing)) for part in parts]
        # (C_out, C_in), (C_out,) and (C_out,)
        levels, scales, level_sums = (torch.cat(column) for column in zip(*rounded, strict=True))
        # oneDNN could subtract the zero point itself, but would sum the weights again at every product.
        self.product = fastest_product(levels, scales, offsets=-ZERO_POINT * level_sums * scales)
        self.weight_count = levels.numel()
        self.uncalibrated = []


class FusedPart(torch.nn.Module):
    """One of several layers that read the same input. They make one product, so that the input is rounded once."""

    def __init__(self, fused: Int8Linear, index: int, unread: dict[int, torch.Tensor]) -> None:
        super().__init__()
        self.fused = fused
        self.index = index
        self.unread = unread  # shared by the parts: the outputs (..., C_out) that have not been asked for yet

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        # Every architecture in INT8_ARCHITECTURES calls the first part first, then each of the others once.
        if self.index == 0:
            self.unread.update(enumerate(self.fused(inputs).split(self.fused.widths, -1)))
        return self.unread.pop(self.index)


def quantise(model: Any, tokenizer: Any, context_length: int) -> None:
    """Replaces the model's linear layers, and calibrates them with one pass over a built-in text."""
    for module in list(model.modules()):
        for names in SAME_INPUT:
            if all(hasattr(module, name) for name in names):
                fused = Int8Linear([getattr(module, name) for name in names])
                unread: dict[int, torch.Tensor] = {}
                for index, name in enumerate(names):
                    setattr(module, name, FusedPart(fused, index, unread))
    for name in linear_layers(model):
        if not any(part in CLASSIFIER_HEAD for part in name.split(".")):
            model.set_submodule(name, Int8Linear([model.get_submodule(name)]))
    model.float()
    text = resource_text(Path(__file__).parent / "calibration.txt")
    with torch.inference_mode():
        model(torch.tensor([tokenizer(text)["input_ids"][:context_length]]))


def bytes_saved(model: Any) -> int:
    """How much less memory the int8 weights take than they would in float32."""
    return sum(3 * layer.weight_count for layer in model.modules() if isinstance(layer, Int8Linear))


def _rotated(rows: torch.Tensor) -> torch.Tensor:
    """Mixes each block of channels by an orthogonal matrix, and flattens (..., C) to (rows, C)."""
    rotation = _rotation(rows.shape[-1])  # (block, block)
    return (rows.reshape(-1, len(rotation)) @ rotation).view(-1, rows.shape[-1])


@functools.cache
def _rotation(channels: int) -> torch.Tensor:
    size = math.gcd(channels, ROTATED_CHANNELS)
    return torch.tensor(hadamard(size) / math.sqrt(size), dtype=torch.float32)


def _round_weights(weight: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """Gives the levels (rows, C_in), and each row's scale and sum of levels, both (rows,).

    AVX2 adds two neighbouring products in 16 bits. If their weights sum to at most 128, that cannot overflow, and so
    every processor gets the same integers.
    """
    pair_sums = weight[:, :-1:2] + weight[:, 1::2]  # (rows, C_in // 2)
    scales = weight.abs().amax(1).maximum(pair_sums.abs().amax(1)).clamp(min=1e-20) / 127
    levels = weight.div_(scales[:, None]).round_()
    return levels.to(torch.int8), scales, levels.sum(1)
