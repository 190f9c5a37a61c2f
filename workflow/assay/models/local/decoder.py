"""A causal language model: its own chat template and stop tokens, on whichever path fits it."""

import datetime
import itertools
from collections.abc import Sequence
from pathlib import Path

import torch
from jinja2 import TemplateError
from transformers import AutoModelForCausalLM

from assay.models.local import fast, inside
from assay.models.local.loading import context_length, load, name_of, too_long
from assay.models.local.plain import PlainPath
from assay.models.local.sampling import Draft
from assay.models.requests import Generate, Message, Read, Response, Score
from assay.models.settings import LocalModel
from assay.pipeline import context
from assay.pipeline.context import Progress
from assay.pipeline.errors import AssayError

# Some templates print today's date, which would change every answer overnight.
FIXED_DATE = datetime.date(2025, 1, 1)


class Decoder:
    def __init__(self, folder: Path, settings: LocalModel, keep_context: bool = False) -> None:
        self.settings = settings
        self.model, self.tokenizer = load(AutoModelForCausalLM, folder, settings, "generate text")
        self.context = context_length(self.model, self.tokenizer)
        ends = self.model.generation_config.eos_token_id
        ends = [self.tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])]
        self.stop_tokens = [token for token in ends if token is not None]
        self.path = fast.FastPath(self.model) if fast.fits(self.model.config) else PlainPath(self.model)
        self.path.keep_context(keep_context)
        context.logger.info("%s takes the %s", name_of(settings), type(self.path).__name__)

    @torch.inference_mode()
    def generate(self, requests: list[Generate], progress: Progress) -> list[Response]:
        drafts = []
        for request in requests:
            prompt = self.encode(request.messages, room=1)
            limit = min(request.max_tokens + (self.settings.reasoning_tokens or 0), self.context - len(prompt))
            drafts.append(Draft(request, prompt, limit, self.stop_tokens, self._decode))
        self.path.generate(drafts, progress)
        return [
            {
                "text": self._reopened(draft) + draft.text(),
                "finish_reason": draft.finish_reason,
                "prompt_tokens": len(draft.prompt),
                "reply_tokens": len(draft.tokens),
            }
            for draft in drafts
        ]

    @torch.inference_mode()
    def score(self, requests: list[Score], progress: Progress) -> list[Response]:
        labels = [self._label_tokens(request.labels) for request in requests]
        prompts = [self.encode(r.messages, room=max(map(len, own))) for r, own in zip(requests, labels, strict=True)]
        totals = iter(
            self.path.logprobs([(p, tokens) for p, own in zip(prompts, labels, strict=True) for tokens in own])
        )
        progress.advance(len(requests))
        scores = [{label: next(totals) for label in request.labels} for request in requests]
        return [
            {"label": max(logprobs, key=logprobs.__getitem__), "logprobs": logprobs, "prompt_tokens": len(prompt)}
            for logprobs, prompt in zip(scores, prompts, strict=True)
        ]

    @torch.inference_mode()
    def read(self, requests: list[Read], progress: Progress) -> list[Response]:
        responses = []
        for request in requests:
            text = self._render(request.messages, open_reply=False)
            encoded = self.tokenizer(
                text, add_special_tokens=not self.tokenizer.chat_template, return_offsets_mapping=True
            )
            if len(encoded["input_ids"]) > self.context:
                raise too_long(self.settings, len(encoded["input_ids"]), self.context, text)
            spans = inside.token_spans(self._character_spans(request.messages, text), encoded["offset_mapping"])
            responses.append(inside.read(self.model, encoded["input_ids"], spans, request.layer))
            progress.advance()
        return responses

    def encode(self, messages: Sequence[Message], room: int) -> list[int]:
        text = self._render(messages, open_reply=True)
        # A template writes its own start token, and the tokenizer would add a second.
        tokens: list[int] = self.tokenizer(text, add_special_tokens=not self.tokenizer.chat_template)["input_ids"]
        if len(tokens) + room > self.context:
            raise too_long(self.settings, len(tokens) + room, self.context, messages[-1]["content"])
        if not tokens:
            raise AssayError(f"{name_of(self.settings)} was given an empty prompt.")
        return tokens

    def _render(self, messages: Sequence[Message], open_reply: bool) -> str:
        if not self.tokenizer.chat_template:
            return "\n\n".join(message["content"] for message in messages)
        extra = {"strftime_now": FIXED_DATE.strftime} | (self.settings.request or {})
        try:
            text = self.tokenizer.apply_chat_template(
                list(messages), tokenize=False, add_generation_prompt=open_reply, **extra
            )
        except TemplateError as error:
            raise AssayError(f"The chat template of {name_of(self.settings)} refuses a prompt: {error}") from None
        return str(text)

    def _character_spans(self, messages: Sequence[Message], text: str) -> list[tuple[int, int]]:
        """Rendering with a marker in each message's place shows where it starts, even if its words occur earlier."""
        spans = []
        for index, message in enumerate(messages):
            marked = [*messages[:index], message | {"content": "\ue000"}, *messages[index + 1 :]]
            content = message["content"].strip()
            start = text.find(content, max(self._render(marked, open_reply=False).find("\ue000"), 0))
            if start < 0:
                raise AssayError(f"The chat template of {name_of(self.settings)} rewrites a message: {content[:80]!r}.")
            spans.append((start, start + len(content)))
        return spans

    def _label_tokens(self, labels: Sequence[str]) -> list[list[int]]:
        encoded = [self.tokenizer(label, add_special_tokens=False)["input_ids"] for label in labels]
        # A label that starts another would always be likelier than it, unless each must also end the reply.
        if any(second[: len(first)] == first for first, second in itertools.permutations(encoded, 2)):
            return [[*tokens, self.stop_tokens[0]] for tokens in encoded]
        return encoded

    def _reopened(self, draft: Draft) -> str:
        """If the template opened the reasoning, a reply cut short is all reasoning, and must say so."""
        return "<think>" if self._decode(draft.prompt[-4:]).rstrip().endswith("<think>") else ""

    def _decode(self, tokens: list[int]) -> str:
        return str(self.tokenizer.decode(tokens, skip_special_tokens=True))
