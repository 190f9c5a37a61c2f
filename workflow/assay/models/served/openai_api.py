"""OpenAI, and any server that speaks its chat API."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import openai

from assay.models.replies import read_json
from assay.models.requests import Generate, Response, Tool, pack_vector
from assay.models.served.provider import Rejected, ServedProvider, Unanswered, call_name
from assay.models.settings import ServedModel
from assay.pipeline import context

# What takes a field's place when a server rejects it. None of these changes what is asked.
STAND_INS = {"max_tokens": "max_completion_tokens", "seed": None, "logprobs": None}
FINISH_REASONS = {"length": "length", "max_tokens": "length", "model_length": "length", "content_filter": "refusal"}
ALTERNATIVES = 10


class OpenAIProvider(ServedProvider):
    SDK = openai
    DEFAULT_KEY_VARIABLE = "OPENAI_API_KEY"
    DEFAULT_URL = "https://api.openai.com/v1"

    def __init__(self, settings: ServedModel) -> None:
        super().__init__(settings)
        self._rejected: frozenset[str] = frozenset()

    def connect(self, key: str) -> Any:
        return openai.OpenAI(api_key=key, base_url=self.url, timeout=self.settings.timeout, max_retries=0)

    def complete(self, request: Generate, labels: Sequence[str] = ()) -> Response:
        wanted: dict[str, Any] = {
            "max_tokens": self.token_limit(request),
            "temperature": request.temperature,
            "top_p": request.top_p if request.top_p < 1 else None,
            "seed": request.seed,
            "stop": list(request.stop) or None,
        } | ({"logprobs": True, "top_logprobs": ALTERNATIVES} if labels else {})
        if request.tool:
            wanted |= {"tools": [request.tool.function], "tool_choice": "required" if request.must_call else None}
        sent, body = self._send_what_is_accepted(request, self.with_extras(wanted))
        choice, usage = body["choices"][0], body.get("usage") or {}
        if choice.get("finish_reason") in ("error", "abort"):
            raise Unanswered("the server broke off its reply")
        message = choice["message"]
        content = message.get("content") or ""
        return {
            "text": content
            if isinstance(content, str)
            else "".join(part["text"] for part in content if part["type"] == "text"),
            "finish_reason": "refusal"
            if message.get("refusal")
            else FINISH_REASONS.get(choice.get("finish_reason"), "stop"),
            "prompt_tokens": usage.get("prompt_tokens"),
            "reply_tokens": usage.get("completion_tokens"),
            "sent": sent,
            "served_model": body.get("model"),
            "raw": choice,
            **({"argument": _argument(message, request.tool)} if request.tool else {}),
        } | ({"logprobs": _label_logprobs(choice, labels)} if labels else {})

    def embed(self, text: str) -> Response:
        # Servers reject an empty text.
        fields = {
            "model": self.source,
            "input": text or " ",
            "encoding_format": "float",
            "extra_body": self.with_extras({}),
        }
        body = self.send(self.client.embeddings.with_raw_response.create, fields)
        tokens = (body.get("usage") or {}).get("prompt_tokens")
        return {"vector": pack_vector(body["data"][0]["embedding"]), "truncated": False, "prompt_tokens": tokens}

    def _send_what_is_accepted(
        self, request: Generate, wanted: dict[str, Any]
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        while True:
            sent = {name: value for name, value in wanted.items() if name.removeprefix("top_") not in self._rejected}
            sent |= {str(STAND_INS[name]): wanted[name] for name in self._rejected & wanted.keys() if STAND_INS[name]}
            fields = {"model": self.source, "messages": list(_messages(request)), "extra_body": sent}
            try:
                return sent, self.send(self.client.chat.completions.with_raw_response.create, fields)
            except Rejected as error:
                if not (field := _field_at_fault(str(error), sent)):
                    raise
                context.logger.warning("%s rejects %s; each call records the fields that were sent", self.source, field)
                self._rejected |= {field}


def _messages(request: Generate) -> Iterator[Mapping[str, Any]]:
    for at, message in enumerate(request.messages):
        if request.tool and "argument" in message:
            function = {
                "name": request.tool.name,
                "arguments": json.dumps({request.tool.parameter: message["argument"]}),
            }
            call = {"id": call_name(at), "type": "function", "function": function}
            yield {"role": "assistant", "content": message["content"] or None, "tool_calls": [call]}
        else:
            yield message | ({"tool_call_id": call_name(at - 1)} if message["role"] == "tool" else {})


def _argument(message: dict[str, Any], tool: Tool) -> str | None:
    if not message.get("tool_calls"):
        return None
    arguments = message["tool_calls"][0]["function"]["arguments"]
    return tool.argument_in(read_json(arguments) or arguments if isinstance(arguments, str) else arguments)


def _field_at_fault(error: str, sent: dict[str, Any]) -> str | None:
    """Some servers echo the whole request after the complaint, so the first field that is named is the one."""
    if not error.startswith(("status 400", "status 422")) or re.search(r"(?i)context|too (large|long)", error):
        return None
    named = re.search(r"(?<![a-z])(max_tokens|seed|logprobs|temperature)(?![a-z])", error)
    return named[1] if named and named[1] in STAND_INS and named[1] in sent else None


def _label_logprobs(choice: dict[str, Any], labels: Sequence[str]) -> dict[str, float] | None:
    """From the first token's alternatives, if each label has one that starts no other label."""
    tokens = (choice.get("logprobs") or {}).get("content") or [{}]
    found: dict[str, float] = {}
    for option in tokens[0].get("top_logprobs") or []:
        start = option["token"].strip().casefold()
        matches = [label for label in labels if start and label.strip().casefold().startswith(start)]
        if len(matches) > 1:
            return None
        for label in matches:
            found[label] = float(np.logaddexp(found.get(label, -np.inf), option["logprob"]))
    return found if len(found) == len(labels) else None
