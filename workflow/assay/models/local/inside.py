"""Hidden states, attention and entropy, reduced piece by piece so that no whole attention map is held."""

import itertools
from typing import Any

import torch

from assay.models.requests import Response, pack_vector
from assay.pipeline.errors import AssayError

TOKENS_A_PIECE = 64


def attention_layers(config: Any) -> dict[int, str]:
    """The layers that have attention weights, and their kinds. A hybrid model's linear layers have none."""
    config = config.get_text_config()
    kinds = getattr(config, "layer_types", None) or ["full_attention"] * config.num_hidden_layers
    return {layer: kind for layer, kind in enumerate(kinds) if kind in ("full_attention", "sliding_attention")}


def token_spans(characters: list[tuple[int, int]], offsets: list[tuple[int, int]]) -> list[list[int]]:
    spans = []
    for start, end in characters:
        within = [index for index, (first, last) in enumerate(offsets) if first < end and last > start and start < end]
        spans.append([within[0], within[-1] + 1] if within else [0, 0])
    return spans


def read(model: Any, tokens: list[int], spans: list[list[int]], layer: int | None) -> Response:
    layers = attention_layers(model.config)
    if layer is None:
        layer = max(layers, key=lambda index: (layers[index] == "full_attention", index), default=None)
    if layer not in layers or layer is None:
        raise AssayError(f"Layer {layer} has no attention to read. These layers do: {list(layers)}.")
    # Nothing predicts the very first token.
    start, end = max(spans[-1][0], 1), spans[-1][1]
    if start >= end:
        raise AssayError("There is nothing to read in an empty message.")
    found: Response = {"layer": layer, "tokens": tokens[start:end], "spans": spans}
    found |= {"entropy": [], "surprisal": [], "attention": []}
    previous = model.config._attn_implementation
    model.set_attn_implementation("eager")
    try:
        hidden, cache, before = 0, None, torch.empty(0)
        edges = [*range(0, start, TOKENS_A_PIECE), *range(start, end, TOKENS_A_PIECE), end]
        for first, last in itertools.pairwise(edges):
            measured = first >= start
            piece = torch.tensor([tokens[first:last]], device=model.device)
            flags = {
                "output_attentions": measured,
                "output_hidden_states": measured,
                "logits_to_keep": int(not measured),
            }
            output = model(piece, cache=cache, use_cache=True, **flags)
            if measured:
                logprobs = torch.cat([before, output.logits[0, :-1]]).float().log_softmax(-1)
                found["entropy"] += torch.special.entr(logprobs.exp()).sum(-1).tolist()
                found["surprisal"] += (-logprobs.gather(1, piece.T)[:, 0]).tolist()
                found["attention"] += _to_messages(output.attentions[list(layers).index(layer)][0], spans, last)
                hidden += output.hidden_states[layer + 1][0].float().sum(0)
            cache, before = output.cache, output.logits[0, -1:]
    finally:
        model.set_attn_implementation(previous)
    return found | {"hidden": pack_vector(torch.as_tensor(hidden).cpu().numpy() / (end - start))}


def _to_messages(weights: torch.Tensor, spans: list[list[int]], seen: int) -> list[list[float]]:
    # A sliding window has dropped the earliest keys.
    padded = torch.nn.functional.pad(weights.float().mean(0), (seen - weights.shape[-1], 0))
    return torch.stack([padded[:, start:end].sum(1) for start, end in spans], dim=1).tolist()
