"""The trained part of the marker. One head tags each token, and the other classes a span."""

import re
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from assay.pipeline.weights import read_weights, write_weights
from assay.studies.overinference.classes import CLASSES
from assay.studies.overinference.marker.encoder import LAYERS, Encoding

OUTSIDE, BEGIN, INSIDE = range(3)
ENCODER_WIDTH, WIDTH = 768, 128
ODDS_TO_SPLIT = 2
"""How much likelier it must be that a word begins a new claim than that it goes on with the last."""


class Tagger(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layer_weights = nn.Parameter(torch.ones(len(LAYERS), ENCODER_WIDTH) / len(LAYERS))
        self.projection = nn.Linear(ENCODER_WIDTH, WIDTH)
        self.cue_projection = nn.Linear(2, WIDTH)
        self.lstm = nn.LSTM(WIDTH, WIDTH, bidirectional=True, batch_first=True)
        self.tags = nn.Linear(2 * WIDTH, 3)
        self.dropout = nn.Dropout(0.3)

    def forward(self, states: Tensor, cues: Tensor) -> Tensor:
        """Takes (B, T, L, C) and (B, T, 2), and gives the tags' logits, as (B, T, 3)."""
        mixed = self.dropout((states * self.layer_weights).sum(2))
        tokens = functional.gelu(self.projection(mixed) + self.cue_projection(cues))
        return self.tags(self.dropout(self.lstm(self.dropout(tokens))[0]))


class Heads(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tagger = Tagger()
        self.classifier = nn.Linear(len(LAYERS) * ENCODER_WIDTH + 1, len(CLASSES))

    @classmethod
    def load(cls, path: Path) -> "Heads":
        heads = cls()
        heads.load_state_dict({name: torch.from_numpy(array) for name, array in read_weights(path)[0].items()})
        return heads.eval()

    def save(self, path: Path) -> None:
        write_weights(path, {name: tensor.half().numpy() for name, tensor in self.state_dict().items()}, {})

    @torch.no_grad()
    def find(self, encoding: Encoding) -> list[tuple[int, int]]:
        """Gives the claims' spans in characters. A word's first token decides for it, and no span crosses a line."""
        tags = self.tagger(encoding.states[None].float(), encoding.cues[None])[0].softmax(1).tolist()
        text = encoding.text
        spans: list[list[int]] = []
        is_open = False
        for (start, end), tag, starts_line in zip(encoding.offsets, tags, encoding.cues[:, 0].tolist(), strict=True):
            continues_word = start > 0 and text[start - 1 : start + 1].isalnum()
            is_claim = is_open if continues_word else tag[OUTSIDE] < 0.5
            begins = not continues_word and (starts_line or tag[BEGIN] > ODDS_TO_SPLIT * tag[INSIDE])
            if is_claim and is_open and not begins:
                spans[-1][1] = end
            elif is_claim:
                spans.append([start, end])
            is_open = is_claim
        words = (re.search(r"\w(?:.*\w)?", text[start:end]) for start, end in spans)
        return [
            (start + word.start(), start + word.end()) for (start, _), word in zip(spans, words, strict=True) if word
        ]

    @torch.no_grad()
    def class_probabilities(self, encoding: Encoding, span: tuple[int, int]) -> list[float]:
        return list(self.classifier(span_features(encoding, span)).softmax(0).tolist())


def span_features(encoding: Encoding, span: tuple[int, int]) -> Tensor:
    """Gives the span's mean state in each layer, and the share of its tokens that are in the premise."""
    tokens = encoding.tokens_of(*span)
    return torch.cat([encoding.states[tokens].float().mean(0).flatten(), encoding.cues[tokens, 1:].mean(0)])
