"""Left to right, and masked diffusion: how each is trained, answers, and scores an answer."""

from collections.abc import Iterator

import torch
from torch import Tensor
from torch.nn import functional

from assay.studies.reversal.learner.transformer import Transformer
from assay.studies.reversal.world.language import MASK, PAD, START


def answer_places(tokens: Tensor, words: int) -> Tensor:
    """The name before each sequence's last full stop."""
    from_end = (tokens != PAD).sum(1, keepdim=True) - torch.arange(tokens.shape[1], device=tokens.device)
    return (from_end > 1) & (from_end <= words + 1)


def loss(model: Transformer, tokens: Tensor, answer_words: int | None, chance: torch.Generator) -> Tensor:
    """In nats a word, over the answers, or over everything. For diffusion it is the usual upper bound."""
    learned = answer_places(tokens, answer_words) if answer_words else (tokens != PAD) & (tokens != START)
    if model.causal:
        return functional.cross_entropy(model(tokens, learned.roll(-1, 1)), tokens[learned])
    # A uniform number of masks gives the same bound as a uniform masking rate, with less noise (Ou et al., 2024).
    draws = torch.rand(len(tokens), tokens.shape[1] + 1, generator=chance).to(tokens.device)
    lengths = learned.sum(1, keepdim=True)
    masks = (draws[:, :1] * lengths).long() + 1
    masked = draws[:, 1:].where(learned, 2).argsort(1).argsort(1) < masks
    losses = functional.cross_entropy(model(tokens.masked_fill(masked, MASK), masked), tokens[masked], reduction="none")
    return (losses * (lengths / masks).expand_as(tokens)[masked]).sum() / lengths.sum()


def answer(model: Transformer, tokens: Tensor, words: int) -> Tensor:
    """Greedy, a word at a time. Diffusion fills in the word that it is surest of, and then looks again."""
    places = answer_places(tokens, words)
    draft, rows = tokens.masked_fill(places, MASK), torch.arange(len(tokens), device=tokens.device)
    columns = places.nonzero()[:, 1].view(-1, words)
    for step in range(words):
        logits = model(draft, _read_at(model, places)).view(len(tokens), words, -1)
        logits[..., [PAD, START, MASK]] = -torch.inf
        sureness, best = logits.log_softmax(-1).max(-1)
        surest = sureness.where(draft.gather(1, columns) == MASK, -torch.inf).argmax(1)
        chosen = torch.full_like(surest, step) if model.causal else surest
        draft[rows, columns[rows, chosen]] = best[rows, chosen]
    return draft.gather(1, columns)


def answer_logprob(model: Transformer, tokens: Tensor, words: int) -> Tensor:
    """Of the right name, word after word, with those still to come hidden."""
    places = answer_places(tokens, words)
    if model.causal:
        return _logprobs(model(tokens, _read_at(model, places)), tokens[places]).view(-1, words).sum(1)
    rank = places.cumsum(1) * places
    steps = (
        _logprobs(model(tokens.masked_fill(rank >= step, MASK), rank == step), tokens[rank == step])
        for step in range(1, words + 1)
    )
    return torch.stack(list(steps)).sum(0)


def through_lens(model: Transformer, tokens: Tensor, words: int) -> Iterator[tuple[Tensor, Tensor]]:
    """For each layer: whether the answer's first word is the likeliest, and its log-probability."""
    places = answer_places(tokens, words)
    first = places & (places.cumsum(1) == 1)
    for logits in model.lens(tokens.masked_fill(places, MASK), _read_at(model, first)):
        yield logits.argmax(1) == tokens[first], _logprobs(logits, tokens[first])


def _read_at(model: Transformer, places: Tensor) -> Tensor:
    return places.roll(-1, 1) if model.causal else places


def _logprobs(logits: Tensor, words: Tensor) -> Tensor:
    return -functional.cross_entropy(logits, words, reduction="none")
