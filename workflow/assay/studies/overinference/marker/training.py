"""Trains the marker's heads: `python -m assay.studies.overinference.marker.training`. It never reads check.yaml."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from ruamel.yaml import YAML
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from assay.models.local.provider import LocalProvider
from assay.models.settings import LocalModel
from assay.studies.overinference.classes import CLASSES
from assay.studies.overinference.instruments import ENCODER, REVISION
from assay.studies.overinference.marker.encoder import Encoder, Encoding
from assay.studies.overinference.marker.heads import BEGIN, INSIDE, OUTSIDE, Heads, Tagger, span_features
from assay.studies.overinference.marker.marked_answers import LabelledSpan, read_marked_answers
from assay.studies.overinference.marker.provider import HEADS

LABELS = Path(__file__).parent / "labels"
EPOCHS, BATCH, LEARNING_RATE = 12, 8, 0.003
INVERSE_PENALTY = 0.001
PADDING = -100


@dataclass(frozen=True)
class Example:
    encoding: Encoding
    claims: list[LabelledSpan]


def main() -> None:
    encoder = load_encoder()
    answers = encoded_answers(encoder, LABELS / "training.yaml")
    train(answers, encoded_statements(encoder)).save(HEADS)
    print(f"Wrote {HEADS.name}, from {len(answers)} answers.")


def load_encoder() -> Encoder:
    classifier = LocalProvider(
        LocalModel(provider="local", model=ENCODER, revision=REVISION, dtype="fastest")
    ).classifier
    return Encoder(classifier.model.base_model, classifier.tokenizer)


def encoded_answers(encoder: Encoder, path: Path) -> list[Example]:
    answers = [answer for answer in read_marked_answers(path) if answer.answer]
    return [Example(next(encoder.read(answer.prompt, answer.answer)), answer.claims) for answer in tqdm(answers)]


def encoded_statements(encoder: Encoder) -> list[Example]:
    return [
        Example(next(encoder.read(" ".join(user["facts"]), text)), [LabelledSpan(0, len(text), label)])
        for user in tqdm(YAML(typ="safe").load(LABELS / "statements.yaml"))
        for label in CLASSES
        for text in user[label]
    ]


def train(answers: Sequence[Example], statements: Sequence[Example]) -> Heads:
    torch.manual_seed(0)
    heads = Heads()
    fit_tagger(heads.tagger, answers)
    fit_classifier(heads.classifier, [*answers, *statements])
    return heads.eval()


def fit_tagger(tagger: Tagger, answers: Sequence[Example]) -> None:
    # Answers of like length go together, so that little is padded.
    by_length = sorted(answers, key=lambda answer: len(answer.encoding.offsets))
    batches = [by_length[start : start + BATCH] for start in range(0, len(by_length), BATCH)]
    optimiser = torch.optim.AdamW(tagger.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, total_steps=EPOCHS * len(batches))
    for epoch in range(EPOCHS):
        for batch in random.Random(epoch).sample(batches, len(batches)):
            states = pad_sequence([answer.encoding.states for answer in batch], batch_first=True)
            cues = pad_sequence([answer.encoding.cues for answer in batch], batch_first=True)
            tags = pad_sequence([_tags(answer) for answer in batch], batch_first=True, padding_value=PADDING)
            loss = functional.cross_entropy(tagger(states, cues).flatten(0, 1), tags.flatten(), ignore_index=PADDING)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()


def fit_classifier(classifier: nn.Linear, examples: Sequence[Example]) -> None:
    """Fits a logistic regression on standardised features, and folds the scaling into its weights."""
    claims = [(example.encoding, claim) for example in examples for claim in example.claims]
    features = torch.stack([span_features(encoding, (claim.start, claim.end)) for encoding, claim in claims])
    centre, spread = features.mean(0), features.std(0)
    classes = [CLASSES.index(claim.label) for _, claim in claims]
    fitted = LogisticRegression(C=INVERSE_PENALTY, class_weight="balanced", max_iter=500).fit(
        (features - centre) / spread, classes
    )
    weights = torch.from_numpy(fitted.coef_).float() / spread
    classifier.load_state_dict({"weight": weights, "bias": torch.from_numpy(fitted.intercept_) - weights @ centre})


def _tags(answer: Example) -> Tensor:
    tags = torch.full((len(answer.encoding.offsets),), OUTSIDE)
    for claim in answer.claims:
        first, *rest = answer.encoding.tokens_of(claim.start, claim.end)
        tags[first], tags[rest] = BEGIN, INSIDE
    return tags


if __name__ == "__main__":
    main()
