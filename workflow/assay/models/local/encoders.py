"""Embeddings, entailment and rewards."""

from pathlib import Path
from typing import Any

import torch
from transformers import AutoModel, AutoModelForSequenceClassification

from assay.models.local.loading import context_length, load, name_of, too_long
from assay.models.local.pooling import Pooling
from assay.models.requests import ENTAILMENT_CLASSES, Embed, Entail, Response, Reward, pack_vector
from assay.models.settings import LocalModel
from assay.pipeline.context import Progress
from assay.pipeline.errors import AssayError


class Embedder:
    def __init__(self, folder: Path, settings: LocalModel) -> None:
        self.model, self.tokenizer = load(AutoModel, folder, settings, "embed text")
        self.tokenizer.padding_side = "right"
        self.tokenizer.pad_token = self.tokenizer.pad_token or self.tokenizer.eos_token
        self.pooling = supported_pooling(folder, settings)
        longest = min(context_length(self.model, self.tokenizer), self.tokenizer.model_max_length)
        self.limit = self.pooling.most_tokens or longest

    @torch.inference_mode()
    def embed(self, requests: list[Embed], progress: Progress) -> list[Response]:
        texts = [self.pooling.prompt + request.text for request in requests]
        if self.pooling.lower_case:
            texts = [text.lower() for text in texts]
        lengths = [len(tokens) for tokens in self.tokenizer(texts)["input_ids"]]
        batch = self.tokenizer(texts, padding=True, truncation=True, max_length=self.limit, return_tensors="pt")
        states = self.model(**batch.to(self.model.device)).last_hidden_state.float()  # (B, T, C)
        mask = batch["attention_mask"]  # (B, T)
        vectors = torch.cat([_pooled(states, mask, mode) for mode in self.pooling.modes], dim=-1)  # (B, modes * C)
        if self.pooling.normalise:
            vectors = torch.nn.functional.normalize(vectors, dim=-1)
        progress.advance(len(requests))
        return [
            {"vector": pack_vector(vector), "prompt_tokens": length, "truncated": length > self.limit}
            for vector, length in zip(vectors.cpu().numpy(), lengths, strict=True)
        ]


class Classifier:
    def __init__(self, folder: Path, settings: LocalModel) -> None:
        self.settings = settings
        self.model, self.tokenizer = load(AutoModelForSequenceClassification, folder, settings, "classify entailment")
        self.tokenizer.padding_side = "right"
        self.columns = entailment_columns(self.model.config, settings)
        # This saves time but moves the last digits, which in float32 must stay as they are in users' caches.
        if settings.dtype == "int8" and getattr(self.model.config, "relative_attention", False):
            encoder = self.model.base_model.encoder
            for layer in encoder.layer:
                layer.attention.self.register_forward_pre_hook(_drop_unused_distances, with_kwargs=True)
                if layer.attention.self.share_att_key:
                    _project_distances_once(layer.attention.self, encoder.get_rel_embedding())

    @torch.inference_mode()
    def entail(self, requests: list[Entail], progress: Progress) -> list[Response]:
        premises = [request.premise for request in requests]
        hypotheses = [request.hypothesis for request in requests]
        batch = self.tokenizer(premises, hypotheses, padding=True, return_tensors="pt")
        lengths = batch["attention_mask"].sum(1).tolist()
        if max(lengths) > (limit := context_length(self.model, self.tokenizer)):
            raise too_long(self.settings, max(lengths), limit, premises[lengths.index(max(lengths))])
        rows = self.model(**batch.to(self.model.device)).logits.float().softmax(-1).tolist()  # (B, classes)
        progress.advance(len(requests))
        return [
            {"probabilities": {name: row[column] for name, column in self.columns.items()}, "prompt_tokens": length}
            for row, length in zip(rows, lengths, strict=True)
        ]


class RewardModel:
    """A reward model with one output. It reads a chat in its template, or else the context and the reply as a pair."""

    def __init__(self, folder: Path, settings: LocalModel) -> None:
        self.settings = settings
        self.model, self.tokenizer = load(AutoModelForSequenceClassification, folder, settings, "give a reward")
        if self.model.config.num_labels != 1:
            raise AssayError(f"{name_of(settings)} has {self.model.config.num_labels} outputs. A reward model has one.")

    @torch.inference_mode()
    def reward(self, requests: list[Reward], progress: Progress) -> list[Response]:
        responses = []
        for request in requests:
            *context, reply = (message["content"] for message in request.messages)
            if self.tokenizer.chat_template:
                text = self.tokenizer.apply_chat_template(list(request.messages), tokenize=False)
                tokens = self.tokenizer([text], add_special_tokens=False, return_tensors="pt")
            else:
                tokens = self.tokenizer(["\n\n".join(context)], [reply], return_tensors="pt")
            length = tokens["input_ids"].shape[1]  # of (1, T)
            if length > (limit := context_length(self.model, self.tokenizer)):
                raise too_long(self.settings, length, limit, reply)
            logits = self.model(**tokens.to(self.model.device)).logits  # (1, 1)
            responses.append({"value": float(logits), "prompt_tokens": length})
            progress.advance()
        return responses


def supported_pooling(folder: Path, settings: LocalModel) -> Pooling:
    pooling = Pooling.read(folder)
    if pooling.unsupported:
        raise AssayError(f"{name_of(settings)} embeds with {', '.join(pooling.unsupported)}, which Assay does not run.")
    return pooling


def entailment_columns(config: Any, settings: LocalModel) -> dict[str, int]:
    """Each class's column in the logits, since models order the classes differently."""
    columns = {label.casefold(): int(column) for column, label in config.id2label.items()}
    if columns.keys() != set(ENTAILMENT_CLASSES):
        raise AssayError(f"{name_of(settings)} has the classes {list(columns)}, not {list(ENTAILMENT_CLASSES)}.")
    return columns


def _pooled(states: torch.Tensor, mask: torch.Tensor, mode: str) -> torch.Tensor:
    """Pools states (B, T, C) to (B, C). The mask is (B, T), and the padding is on the right."""
    if mode == "cls":
        return states[:, 0]
    if mode == "lasttoken":
        return states[range(len(states)), mask.sum(1) - 1]
    if mode == "max":
        return states.masked_fill(mask[..., None] == 0, -torch.inf).amax(1)
    weights = mask * mask.cumsum(1) if mode == "weightedmean" else mask  # (B, T)
    total = weights.sum(1, keepdim=True).clamp(min=1)  # (B, 1)
    return (states * weights[..., None]).sum(1) / (total.sqrt() if mode == "mean_sqrt_len_tokens" else total)


def _drop_unused_distances(attention: Any, arguments: Any, keywords: dict[str, Any]) -> None:
    """DeBERTa scores each token against some 500 relative positions, of which a short pair reads a few."""
    embeddings = keywords["rel_embeddings"]  # (distances, C)
    attention.pos_ebd_size = span = min(len(embeddings) // 2, int(keywords["relative_pos"].abs().max()) + 1)
    keywords["rel_embeddings"] = _nearest_distances(embeddings, 2 * span)


@torch.inference_mode()
def _project_distances_once(attention: Any, embeddings: torch.Tensor) -> None:
    """The distances' queries and keys are the same for every text, and DeBERTa would compute them again for each."""
    queries, keys = attention.query_proj(embeddings), attention.key_proj(embeddings)  # (distances, C)
    attention.share_att_key = False
    attention.pos_query_proj = lambda used: _nearest_distances(queries, used.shape[1])[None]
    attention.pos_key_proj = lambda used: _nearest_distances(keys, used.shape[1])[None]


def _nearest_distances(table: torch.Tensor, count: int) -> torch.Tensor:
    """Of a table (distances, C), which has a distance of zero in the middle."""
    return table[(len(table) - count) // 2 :][:count]
