"""Exact products of 8-bit matrices. Two libraries give the same bits, and each is the faster on some processors."""

import warnings
from collections.abc import Callable

import torch

from assay.models.local.packed import TYPICAL_ROWS

Product = Callable[[torch.Tensor], torch.Tensor]
"""Maps unsigned levels (T, C_in) to floats (T, C_out), which are scaled and then offset for each output."""


def fastest_product(weights: torch.Tensor, scales: torch.Tensor, offsets: torch.Tensor) -> Product:
    """With AVX2 alone, oneDNN packs the weights again for every product, which triples the time of a small batch."""
    features = torch.cpu.get_capabilities()
    has_more = features.get("avx512_f") or features.get("avx_vnni")
    return (onednn_product if has_more else fbgemm_product)(weights, scales, offsets)


def onednn_product(weights: torch.Tensor, scales: torch.Tensor, offsets: torch.Tensor) -> Product:
    packed = torch.ops.onednn.qlinear_prepack(weights, [TYPICAL_ROWS, weights.shape[1]])
    no_zero_point = torch.zeros(1, dtype=torch.long)
    # The arguments: the input with its scale and zero point; the weights with theirs; the bias; the output's
    # scale, zero point and type; and no activation after the product.
    return lambda levels: torch.ops.onednn.qlinear_pointwise.default(
        levels, 1.0, 0, packed, scales, no_zero_point, offsets, 1.0, 0, torch.float32, "none", [], ""
    )


def fbgemm_product(weights: torch.Tensor, scales: torch.Tensor, offsets: torch.Tensor) -> Product:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*quantized tensor creation")  # deprecated, but torch is pinned
        packed = torch.ops.quantized.linear_prepack(torch._make_per_tensor_quantized_tensor(weights, 1.0, 0), None)
    multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32
    # FBGEMM could scale and offset too, but would round otherwise than oneDNN.
    return lambda levels: multiply(levels.float(), 1.0, 0, packed).mul_(scales).add_(offsets)
