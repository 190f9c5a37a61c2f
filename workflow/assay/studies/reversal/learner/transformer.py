"""GPT-2's architecture. Only attention sees padding, and the last layer finishes only the places that are read."""

import math
from collections.abc import Iterator

import torch
from torch import Tensor, nn
from torch.nn import functional

from assay.studies.reversal.learner.options import Network
from assay.studies.reversal.world.language import PAD

LONGEST = 256
"""Above any paragraph."""
ROTARY_BASE = 100
"""Small, since the sequences are short."""


class Layout:
    """Where a padded batch's real tokens are."""

    def __init__(self, tokens: Tensor, causal: bool, turns: Tensor | None) -> None:
        self.shape, self.causal, real = tokens.shape, causal, tokens != PAD
        self.places = real.flatten().nonzero()[:, 0]
        self.positions = self.places % tokens.shape[1]
        # Padding comes last, where a causal model cannot see it.
        self.visible = None if causal else real[:, None, None]
        self.turns = None if turns is None else turns[self.positions, None]


class Block(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        width, self.heads = network.width, network.heads
        # With learned positions this is GPT-2 exactly, whose GELU is the slower approximation.
        self.gelu = nn.GELU("tanh" if network.positions == "learned" else "none")
        self.norm_before_attention, self.norm_before_mlp = nn.LayerNorm(width), nn.LayerNorm(width)
        self.to_heads, self.from_heads = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.widen, self.narrow = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)

    def forward(self, stream: Tensor, layout: Layout, kept: Tensor | None) -> Tensor:
        heads = self.to_heads(self.norm_before_attention(stream))
        if layout.turns is not None:
            pairs = torch.view_as_complex(heads.view(len(heads), 3, self.heads, -1, 2))
            heads = torch.view_as_real(pairs * layout.turns.transpose(1, 2)).flatten(1)
        spread = heads.new_zeros(layout.shape.numel(), heads.shape[1]).index_copy_(0, layout.places, heads)
        queries, keys, values = spread.view(*layout.shape, 3, self.heads, -1).unbind(2)
        mixed = functional.scaled_dot_product_attention(
            queries.transpose(1, 2),
            keys.transpose(1, 2),
            values.transpose(1, 2),
            layout.visible,
            is_causal=layout.causal,
        )
        places = layout.places
        if kept is not None:
            stream, places = stream.index_select(0, kept), places[kept]
        stream = stream + self.from_heads(mixed.transpose(1, 2).reshape(len(spread), -1).index_select(0, places))
        return stream + self.narrow(self.gelu(self.widen(self.norm_before_mlp(stream))))


class Transformer(nn.Module):
    def __init__(self, network: Network, words: int) -> None:
        super().__init__()
        self.network, self.causal = network, network.objective == "left-to-right"
        self.words = nn.Embedding(words, network.width)
        self.positions = nn.Embedding(LONGEST, network.width) if network.positions == "learned" else None
        self.blocks = nn.ModuleList(Block(network) for _ in range(network.layers))
        self.norm = nn.LayerNorm(network.width)
        self.output = None if network.tied else nn.Linear(network.width, words, bias=False)
        self.turns: Tensor | None
        turns = _turns(network.width // network.heads) if self.positions is None else None
        self.register_buffer("turns", turns, persistent=False)
        # GPT-2's 0.02 at its width of 768, and more for a narrower model.
        spread = 0.02 * math.sqrt(768 / network.width)
        for name, weight in self.named_parameters():
            if weight.dim() == 2:
                writes = "from_heads" in name or "narrow" in name
                nn.init.normal_(weight, std=spread / math.sqrt(2 * network.layers if writes else 1))
            elif name.endswith("bias"):
                nn.init.zeros_(weight)
        if self.positions is None:
            # Words that stand out from the blocks' early noise let the model learn to copy far sooner.
            nn.init.normal_(self.words.weight, std=3 * spread if network.tied else 1)

    def forward(self, tokens: Tensor, wanted: Tensor) -> Tensor:
        """The logits at the wanted places, row by row."""
        *_, (last, _) = self._streams(tokens, wanted)
        return self._logits(last)

    def lens(self, tokens: Tensor, wanted: Tensor) -> Iterator[Tensor]:
        """What each layer would say, were it the last."""
        return (self._logits(stream[kept]) for stream, kept in self._streams(tokens, wanted))

    def _streams(self, tokens: Tensor, wanted: Tensor) -> Iterator[tuple[Tensor, Tensor | slice]]:
        layout = Layout(tokens, self.causal, self.turns)
        kept = wanted.flatten()[layout.places].nonzero()[:, 0]
        stream = self.words(tokens.flatten()[layout.places])
        if self.positions is not None:
            stream = stream + self.positions(layout.positions)
        for block in self.blocks:
            is_last = block is self.blocks[-1]
            stream = block(stream, layout, kept if is_last else None)
            yield stream, slice(None) if is_last else kept

    def _logits(self, stream: Tensor) -> Tensor:
        return functional.linear(self.norm(stream), (self.output or self.words).weight)


def _turns(head_width: int) -> Tensor:
    """Rotary positions as complex factors, [position, query/key/value, pair]. Values are not turned."""
    angles = torch.outer(torch.arange(LONGEST), ROTARY_BASE ** -(torch.arange(0, head_width, 2) / head_width))
    return torch.polar(torch.ones(1), torch.stack([angles, angles, 0 * angles], dim=1))
