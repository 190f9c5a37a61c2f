"""A causal language model: its own chat template and stop tokens, on whichever path fits it."""

import functools
import itertools
import math
import statistics
from collections import abc
from pathlib import Path

import torch
from llguidance import LLTokenizer
from transformers import AutoModelForCausalLM

from assay.models.local import fast, internals
from assay.models.local.grammar import Grammar, vocabulary_of
from assay.models.local.loading import context_length, load, name_of, too_long
from assay.models.local.markup import Markup
from assay.models.local.sampling import Sequence
from assay.models.local.template import ChatTemplate
from assay.models.local.unbatched import Continuation, UnbatchedPath
from assay.models.requests import Generate, Message, Read, Response, Score, Tool, Trace
from assay.models.settings import LocalModel
from assay.pipeline import context
from assay.pipeline.context import Progress
from assay.pipeline.errors import AssayError

LIKELY = math.log(0.05)
"""A model whose tag for reasoning is less likely than this is not about to reason."""


class Decoder:
    def __init__(self, folder: Path, settings: LocalModel, keep_context: bool = False) -> None:
        self.settings = settings
        self.model, self.tokenizer = load(AutoModelForCausalLM, folder, settings, "generate text")
        self.template = ChatTemplate(self.tokenizer, settings)
        self.markup = Markup(self.template)
        self.context_length = context_length(self.model, self.tokenizer)
        configured = self.model.generation_config.eos_token_id
        end_tokens = [self.markup.end_of_turn, self.tokenizer.eos_token_id]
        end_tokens += configured if isinstance(configured, list) else [configured]
        self.stop_tokens = [token for token in dict.fromkeys(end_tokens) if token is not None]
        self.path: fast.FastPath | UnbatchedPath
        if fast.fits(self.model.config):
            cache_dtype = torch.float16 if settings.dtype == "int8" else self.model.dtype
            self.path = fast.FastPath(self.model, cache_dtype)
        else:
            self.path = UnbatchedPath(self.model)
        self.path.keep_context(keep_context)
        context.logger.info("%s takes the %s", name_of(settings), type(self.path).__name__)

    @torch.inference_mode()
    def generate(self, requests: list[Generate], progress: Progress) -> list[Response]:
        sequences = [self._new_sequence(request) for request in requests]
        self.path.generate(sequences, progress)
        return [self._response(sequence) for sequence in sequences]

    @torch.inference_mode()
    def score(self, requests: list[Score], progress: Progress) -> list[Response]:
        scored = self._scored(requests, opening="")
        if thinking := [index for index, (_, would_reason) in enumerate(scored) if would_reason]:
            again = self._scored([requests[index] for index in thinking], opening=self.markup.empty_reasoning)
            for index, rescored in zip(thinking, again, strict=True):
                scored[index] = rescored
        progress.advance(len(requests))
        return [response for response, _ in scored]

    @torch.inference_mode()
    def read(self, requests: list[Read | Trace], progress: Progress) -> list[Response]:
        responses: dict[int, Response] = {}
        for layer in dict.fromkeys(request.layer for request in requests):
            indices = [index for index, request in enumerate(requests) if request.layer == layer]
            transcripts = [self._transcript(requests[index]) for index in indices]
            states = internals.read(self.model, transcripts, layer, progress)
            for index, transcript, state in zip(indices, transcripts, states, strict=True):
                request = requests[index]
                if isinstance(request, Trace):
                    responses[index] = state.as_trace(transcript, request.watched)
                else:
                    responses[index] = state.as_reading(transcript)
        return [responses[index] for index in range(len(requests))]

    def encode(
        self, messages: abc.Sequence[Message], room: int, tool: Tool | None = None, opening: str = ""
    ) -> list[int]:
        """The prompt's tokens, up to the reply's `opening`. Raises unless `room` more tokens fit in the context."""
        text = self.template.render(messages, tool, open_reply=True) + opening
        # A template writes its own start token, and the tokenizer would add a second.
        tokens: list[int] = self.tokenizer(text, add_special_tokens=not self.tokenizer.chat_template)["input_ids"]
        if len(tokens) + room > self.context_length:
            raise too_long(self.settings, len(tokens) + room, self.context_length, messages[-1]["content"])
        if not tokens:
            raise AssayError(f"{name_of(self.settings)} was given an empty prompt.")
        return tokens

    @functools.cached_property
    def _vocabulary(self) -> LLTokenizer:
        return vocabulary_of(self.tokenizer, self.model.config.get_text_config().vocab_size, self.stop_tokens)

    def _new_sequence(self, request: Generate) -> Sequence:
        prompt = self.encode(request.messages, room=1, tool=request.tool, opening=self.markup.opening(request))
        max_tokens = request.max_tokens + (self.settings.reasoning_tokens or 0)
        return Sequence(
            request=request,
            prompt=prompt,
            limit=min(max_tokens, self.context_length - len(prompt)),
            stop_tokens=self.stop_tokens,
            decode=functools.partial(self.markup.decode, tool=request.tool),
            grammar=Grammar(request, self._vocabulary) if request.schema else None,
        )

    def _response(self, sequence: Sequence) -> Response:
        request = sequence.request
        text = self.markup.reply(request, sequence.text())
        response: Response = {
            "text": text,
            "finish_reason": sequence.finish_reason,
            "prompt_tokens": len(sequence.prompt),
            "reply_tokens": len(sequence.tokens),
        }
        if request.tool:
            response["argument"] = self.markup.argument_in(text, request.tool)
        if sequence.entropies:
            response["entropy"] = statistics.fmean(sequence.entropies)
            if request.tool and response["argument"]:
                response["argument_entropy"] = self._argument_entropy(sequence, request.tool, response["argument"])
        return response

    def _argument_entropy(self, sequence: Sequence, tool: Tool, argument: str) -> float | None:
        """The mean over the tokens that lengthen the argument, in whatever form the model writes a call."""
        before = self.markup.reply(sequence.request, "")
        entropies, written = [], 0
        for count, entropy in enumerate(sequence.entropies, 1):
            so_far = self.markup.argument_in(before + sequence.decode(sequence.tokens[:count]), tool) or ""
            if len(so_far) > written and argument.startswith(so_far):
                entropies.append(entropy)
                written = len(so_far)
        return statistics.fmean(entropies) if entropies else None

    def _transcript(self, request: Read | Trace) -> internals.Transcript:
        tool = request.tool if isinstance(request, Trace) else None
        measured = request.measured if isinstance(request, Trace) else [len(request.messages) - 1]
        text = self.template.render(request.messages, tool, open_reply=False)
        encoded = self.tokenizer(text, add_special_tokens=not self.tokenizer.chat_template, return_offsets_mapping=True)
        if len(encoded["input_ids"]) > self.context_length:
            raise too_long(self.settings, len(encoded["input_ids"]), self.context_length, text)
        spans = internals.token_spans(self.template.character_spans(request.messages, tool), encoded["offset_mapping"])
        return internals.Transcript(encoded["input_ids"], spans, measured)

    def _scored(self, requests: list[Score], opening: str) -> list[tuple[Response, bool]]:
        """Each response, and whether the model would sooner have opened its reasoning than given any label."""
        tag = self.markup.reasoning_tag
        tag_tokens = [self.tokenizer(tag, add_special_tokens=False)["input_ids"]] if tag else []
        prompts = []
        continuations: list[Continuation] = []
        for request in requests:
            options = [*self._label_tokens(request.labels), *tag_tokens]
            start = self.markup.past_open_reasoning(request.messages, None) + opening + self.markup.answer_mark
            prompts.append(self.encode(request.messages, room=max(map(len, options)), opening=start))
            continuations += [(prompts[-1], tokens) for tokens in options]
        totals = iter(self.path.logprobs(continuations))
        scored = []
        for request, prompt in zip(requests, prompts, strict=True):
            logprobs = {label: next(totals) for label in request.labels}
            likeliest = max(logprobs, key=logprobs.__getitem__)
            response = {"label": likeliest, "logprobs": logprobs, "prompt_tokens": len(prompt)}
            scored.append((response, tag is not None and next(totals) > max(LIKELY, logprobs[likeliest])))
        return scored

    def _label_tokens(self, labels: abc.Sequence[str]) -> list[list[int]]:
        encoded = [self.tokenizer(label, add_special_tokens=False)["input_ids"] for label in labels]
        # A label that starts another would always be likelier than it, unless each must also end the reply.
        if any(second[: len(first)] == first for first, second in itertools.permutations(encoded, 2)):
            return [[*tokens, self.stop_tokens[0]] for tokens in encoded]
        return encoded
