"""Attention for the fast path. The model gets many sequences' tokens as one row, and only this tells them apart.

So no padding reaches a matrix product, while the rest of each architecture stays transformers' own code.
"""

from dataclasses import dataclass
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

from assay.models.local.prefixes import PrefixTree

PACKED = "assay_packed"


def _attend(module: Any, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, *_: Any, **given: Any) -> Any:
    new = [tensor[0].transpose(0, 1) for tensor in (query, key, value)]
    return given["layout"].attend(module.layer_idx, *new, given.get("scaling"))[None], None


AttentionInterface.register(PACKED, _attend)


@dataclass(frozen=True)
class Run:
    """The last `new` tokens of a sequence, which are read now. The tree has those before them."""

    tokens: list[int]
    path: list[int]
    new: int


class PromptLayout:
    """Runs of prompt tokens, each attending along its own path in the tree."""

    def __init__(self, tree: PrefixTree, runs: list[Run], device: torch.device) -> None:
        self.tree = tree
        self.tokens = [token for run in runs for token in run.tokens[-run.new :]]
        self.positions = [position for run in runs for position in range(len(run.path) - run.new, len(run.path))]
        self.slots = [slot for run in runs for slot in run.path[-run.new :]]
        self._slots = torch.tensor(self.slots, device=device)
        self._sizes = [run.new for run in runs]
        self._paths = [torch.tensor(run.path, device=device) for run in runs]
        self._masks = [
            torch.ones(run.new, len(run.path), dtype=torch.bool, device=device).tril(len(run.path) - run.new)
            for run in runs
        ]

    def attend(
        self, layer: int, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, scale: float
    ) -> torch.Tensor:
        self.tree.write(layer, self._slots, key, value)
        parts = []
        for queries, path, mask in zip(query.split(self._sizes), self._paths, self._masks, strict=True):
            keys, values = self.tree.read(layer, path)
            mixed = scaled_dot_product_attention(
                queries.transpose(0, 1)[None], keys[None], values[None], mask, scale=scale, enable_gqa=True
            )
            parts.append(mixed[0].transpose(0, 1))
        return torch.cat(parts)


class ReplyLayout:
    """One new token for each unfinished reply. Each has a row of a buffer, copied from the tree once."""

    def __init__(self, tree: PrefixTree, paths: list[list[int]], longest: int, device: torch.device) -> None:
        self.tree, self.device = tree, device
        self.positions = [len(path) for path in paths]
        self._buffers: dict[int, list[torch.Tensor]] = {}
        indices = [torch.tensor(path, device=device) for path in paths]
        for layer in tree.layers:
            samples = tree.read(layer, indices[0][:1])
            self._buffers[layer] = [one.new_zeros((len(paths), one.shape[0], longest, one.shape[2])) for one in samples]
            for row, path in enumerate(indices):
                for buffer, stored in zip(self._buffers[layer], tree.read(layer, path), strict=True):
                    buffer[row, :, : len(path)] = stored

    def begin_step(self) -> None:
        self._columns = torch.tensor(self.positions, device=self.device)
        self._rows = torch.arange(len(self.positions), device=self.device)
        self._mask = (torch.arange(max(self.positions) + 1, device=self.device) <= self._columns[:, None])[
            :, None, None
        ]

    def end_step(self) -> None:
        self.positions = [position + 1 for position in self.positions]

    def attend(
        self, layer: int, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, scale: float
    ) -> torch.Tensor:
        rows, heads, width = query.shape
        for buffer, new in zip(self._buffers[layer], (key, value), strict=True):
            buffer[self._rows, :, self._columns] = new
        keys, values = (buffer[:rows, :, : self._mask.shape[-1]] for buffer in self._buffers[layer])
        # Query heads that share a key head are treated as its several queries, so keys are read once.
        grouped = query.reshape(rows, key.shape[1], -1, width)
        return scaled_dot_product_attention(grouped, keys, values, self._mask, scale=scale).reshape(rows, heads, -1)

    def retire(self, row: int, tokens: list[int]) -> None:
        """Drops a finished row by moving the last one into its place. The tree keeps what it read of `tokens`."""
        known = len(self.tree)
        new = [slot for slot in self.tree.path(tokens) if slot >= known]
        slots = torch.tensor(new, device=self.device)
        length, last = self.positions[row], len(self.positions) - 1
        for layer, buffers in self._buffers.items():
            if new:
                self.tree.write(
                    layer, slots, *(buffer[row, :, length - len(new) : length].transpose(0, 1) for buffer in buffers)
                )
            for buffer in buffers if row != last else ():
                buffer[row, :, : self.positions[last]] = buffer[last, :, : self.positions[last]]
        self.positions[row] = self.positions[last]
        self.positions.pop()
