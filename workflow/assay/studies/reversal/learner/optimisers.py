"""AdamW, as in the paper, or with Muon for the blocks' matrices, which learns the in-context rule in fewer tokens."""

import math
from typing import Any

import torch
from torch import Tensor

from assay.studies.reversal.learner.options import Training
from assay.studies.reversal.learner.transformer import Transformer

MOMENTUM = 0.95
NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)


class Muon(torch.optim.Optimizer):
    """Jordan et al. (2024), scaled to AdamW's step as in Liu et al. (2025).

    torch's own works in bfloat16, which most processors only emulate.
    """

    def __init__(self, matrices: list[Tensor], learning_rate: float, weight_decay: float) -> None:
        super().__init__(matrices, {"lr": learning_rate, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        [group] = self.param_groups
        for weight in group["params"]:
            average = self.state[weight].setdefault("average", torch.zeros_like(weight))
            average.lerp_(weight.grad, 1 - MOMENTUM)
            weight.mul_(1 - group["lr"] * group["weight_decay"])
            update = _orthogonal(weight.grad.lerp(average, MOMENTUM))
            weight.sub_(update, alpha=group["lr"] * 0.2 * math.sqrt(max(weight.shape)))


def optimisers_for(model: Transformer, training: Training) -> list[torch.optim.Optimizer]:
    groups: dict[str, list[Tensor]] = {"muon": [], "matrices": [], "vectors": []}
    for name, weight in model.named_parameters():
        by_muon = training.optimiser == "muon" and name.startswith("blocks.")
        groups["vectors" if weight.dim() == 1 else "muon" if by_muon else "matrices"].append(weight)
    rest: list[dict[str, Any]] = [{"params": groups["matrices"]}, {"params": groups["vectors"], "weight_decay": 0}]
    adamw = torch.optim.AdamW(rest, training.learning_rate, (0.9, 0.98), weight_decay=training.weight_decay, fused=True)
    return [adamw, Muon(groups["muon"], training.learning_rate, training.weight_decay)] if groups["muon"] else [adamw]


def _orthogonal(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    linear, cubic, quintic = NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = torch.addmm(
            matrix, torch.addmm(square, square, square, beta=cubic, alpha=quintic), matrix, beta=linear
        )
    return matrix
