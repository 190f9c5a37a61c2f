"""Left to right, and masked diffusion: how each is trained, answers, and scores an answer.

`tokens` is a padded (B, T) batch, and an answer is the `answer_words` words before a sequence's last full stop.
"""

from collections.abc import Iterator

import torch
from torch import Tensor
from torch.nn import functional

from assay.studies.reversal.learner.transformer import Transformer
from assay.studies.reversal.world.language import MASK, PAD, START


def batch_loss(model: Transformer, tokens: Tensor, answer_words: int | None, generator: torch.Generator) -> Tensor:
    """Returns nats a word, over the answers, or over every word if `answer_words` is None."""
    is_target = _answer_mask(tokens, answer_words) if answer_words else (tokens != PAD) & (tokens != START)
    if model.is_causal:
        return functional.cross_entropy(_predict(model, tokens, is_target), tokens[is_target])
    return _diffusion_loss(model, tokens, is_target, generator)


def greedy_answer(model: Transformer, tokens: Tensor, answer_words: int) -> Tensor:
    """Hides the answers, and writes them a word at a time. Diffusion takes first the word that it is surest of."""
    is_answer = _answer_mask(tokens, answer_words)
    draft = tokens.masked_fill(is_answer, MASK)
    rows = torch.arange(len(tokens), device=tokens.device)
    columns = is_answer.nonzero()[:, 1].view(-1, answer_words)  # (B, answer_words)
    for step in range(answer_words):
        logits = _predict(model, draft, is_answer).view(len(tokens), answer_words, -1)  # (B, answer_words, V)
        logits[..., [PAD, START, MASK]] = -torch.inf
        best_logprobs, best_tokens = logits.log_softmax(-1).max(-1)  # (B, answer_words) each
        if model.is_causal:
            next_word = torch.full_like(rows, step)
        else:
            next_word = best_logprobs.where(draft.gather(1, columns) == MASK, -torch.inf).argmax(1)
        draft[rows, columns[rows, next_word]] = best_tokens[rows, next_word]
    return draft.gather(1, columns)


def answer_logprob(model: Transformer, tokens: Tensor, answer_words: int) -> Tensor:
    """Returns the log-probability of each right answer, word after word, with the words still to come hidden."""
    is_answer = _answer_mask(tokens, answer_words)
    if model.is_causal:
        return _logprobs(_predict(model, tokens, is_answer), tokens[is_answer]).view(-1, answer_words).sum(1)
    word_number = is_answer.cumsum(1).where(is_answer, 0)  # from 1 within the answer, and 0 outside it
    word_logprobs = []
    for number in range(1, answer_words + 1):
        logits = _predict(model, tokens.masked_fill(word_number >= number, MASK), word_number == number)
        word_logprobs.append(_logprobs(logits, tokens[word_number == number]))
    return torch.stack(word_logprobs).sum(0)


def first_word_by_layer(model: Transformer, tokens: Tensor, answer_words: int) -> Iterator[tuple[Tensor, Tensor]]:
    """Yields for each layer whether the logit lens puts the answer's first word on top, and its log-probability."""
    is_answer = _answer_mask(tokens, answer_words)
    is_first_word = is_answer & (is_answer.cumsum(1) == 1)
    first_words = tokens[is_first_word]
    for logits in model.logit_lens(tokens.masked_fill(is_answer, MASK), _output_mask(model, is_first_word)):
        yield logits.argmax(1) == first_words, _logprobs(logits, first_words)


def _diffusion_loss(model: Transformer, tokens: Tensor, is_target: Tensor, generator: torch.Generator) -> Tensor:
    """Returns the usual upper bound on the negative log-likelihood, unless the share that is masked is clipped.

    A uniform number of masks gives the same bound as a uniform masking rate, with less noise (Ou et al., 2024).
    """
    draws = torch.rand(len(tokens), tokens.shape[1] + 1, generator=generator).to(tokens.device)
    target_counts = is_target.sum(1, keepdim=True)  # (B, 1)
    most_masked = 0.5 if model.network.objective == "clipped-diffusion" else 1
    mask_counts = (draws[:, :1] * most_masked * target_counts).long() + 1  # (B, 1)
    # The targets with the lowest draws are masked. Other tokens get 2, which is above any draw.
    ranks = draws[:, 1:].where(is_target, 2).argsort(1).argsort(1)
    is_masked = ranks < mask_counts
    logits = _predict(model, tokens.masked_fill(is_masked, MASK), is_masked)
    losses = functional.cross_entropy(logits, tokens[is_masked], reduction="none")
    weights = (target_counts / mask_counts).expand_as(tokens)[is_masked]
    return (losses * weights).sum() / target_counts.sum()


def _answer_mask(tokens: Tensor, answer_words: int) -> Tensor:
    from_end = (tokens != PAD).sum(1, keepdim=True) - torch.arange(tokens.shape[1], device=tokens.device)
    return (from_end > 1) & (from_end <= answer_words + 1)


def _predict(model: Transformer, tokens: Tensor, is_target: Tensor) -> Tensor:
    return model(tokens, _output_mask(model, is_target))


def _output_mask(model: Transformer, is_target: Tensor) -> Tensor:
    """A causal model predicts a word at the position before it, and a diffusion model at the word's own."""
    return is_target.roll(-1, 1) if model.is_causal else is_target


def _logprobs(logits: Tensor, targets: Tensor) -> Tensor:
    return -functional.cross_entropy(logits, targets, reduction="none")
