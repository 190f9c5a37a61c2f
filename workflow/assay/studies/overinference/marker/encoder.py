"""Reads a text beside what the user said, with the frozen encoder. Both may be longer than its context."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

LAYERS = (3, 6, 9, 12)
"""Those whose outputs the heads read."""
TEXT_TOKENS, PREMISE_TOKENS = 256, 240
STEM_LETTERS = 4


@dataclass(frozen=True)
class Encoding:
    """A text's tokens. T is their number, L that of the layers, and C the encoder's width."""

    text: str
    offsets: list[tuple[int, int]]
    """Each token's characters, without the space before it."""
    states: Tensor  # (T, L, C)
    cues: Tensor  # (T, 2)
    """Whether a token starts a line, which the encoder cannot see, and whether its word is in the premise."""

    def tokens_of(self, start: int, end: int) -> list[int]:
        return [token for token, (first, last) in enumerate(self.offsets) if first < end and start < last]


class Encoder:
    def __init__(self, model: Any, tokenizer: Any) -> None:
        self.model, self.tokenizer = model, tokenizer

    @torch.no_grad()
    def read(self, premise: str, text: str) -> Iterator[Encoding]:
        """Reads the whole text once for each part of the premise, starting with its end, where the request is."""
        tokens, offsets = self._tokenize(text)
        if not tokens:
            return
        premise_tokens, premise_offsets = self._tokenize(premise)
        line_starts = _line_starts(text, offsets)
        windows = _windows(text, offsets, TEXT_TOKENS)
        for part in _windows(premise, premise_offsets, PREMISE_TOKENS, from_end=True):
            states = [self._states(premise_tokens[part], tokens[window]) for window in windows]
            said = premise[premise_offsets[part][0][0] : premise_offsets[part][-1][1]] if premise_tokens else ""
            stems = {word[:STEM_LETTERS] for word in re.findall(r"\w+", said.casefold())}
            is_said = [end - start > 2 and text[start:end].casefold()[:STEM_LETTERS] in stems for start, end in offsets]
            yield Encoding(text, offsets, torch.cat(states), torch.tensor([line_starts, is_said]).T.float())

    def _tokenize(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        encoded = self.tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
        offsets = [(end - len(text[start:end].lstrip()), end) for start, end in encoded["offset_mapping"]]
        return encoded["input_ids"], offsets

    def _states(self, premise: list[int], text: list[int]) -> Tensor:
        opening, separator = self.tokenizer.cls_token_id, self.tokenizer.sep_token_id
        pair = torch.tensor([[opening, *premise, separator, *text, separator]], device=self.model.device)
        outputs = self.model(input_ids=pair, output_hidden_states=True).hidden_states
        states = torch.stack([outputs[layer][0, len(premise) + 2 : -1] for layer in LAYERS], dim=1)
        return states.float().cpu()


def _line_starts(text: str, offsets: list[tuple[int, int]]) -> list[bool]:
    ends = [0, *(end for _, end in offsets)]
    return [token == 0 or "\n" in text[ends[token] : start] for token, (start, _) in enumerate(offsets)]


def _windows(text: str, offsets: list[tuple[int, int]], most: int, from_end: bool = False) -> list[slice]:
    """Cuts tokens into runs of at most `most`, between sentences where it can. No tokens give one empty run."""
    breaks = [
        token
        for token, starts_line in enumerate(_line_starts(text, offsets))
        if starts_line or text.endswith((".", "?", "!"), 0, offsets[token - 1][1])
    ]
    count = len(offsets)
    distances = [count - token for token in breaks] if from_end else breaks
    windows, start = [], 0
    while start + most < count:
        end = max((distance for distance in distances if start < distance <= start + most), default=start + most)
        windows.append((start, end))
        start = end
    windows.append((start, count))
    return [slice(count - end, count - start) if from_end else slice(start, end) for start, end in windows]
