"""Anthropic's Messages API. It takes no seed, and gives no log-probabilities."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import anthropic

from assay.models.requests import Generate, Response
from assay.models.served.provider import ServedProvider, call_name

FINISH_REASONS = {
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "pause_turn": "length",
    "refusal": "refusal",
}
PROMPT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


class AnthropicProvider(ServedProvider):
    SDK = anthropic
    DEFAULT_KEY_VARIABLE = "ANTHROPIC_API_KEY"
    DEFAULT_URL = "https://api.anthropic.com"

    def connect(self, key: str) -> Any:
        return anthropic.Anthropic(api_key=key, base_url=self.url, timeout=self.settings.timeout, max_retries=0)

    def complete(self, request: Generate, labels: Sequence[str] = ()) -> Response:
        system = [message["content"] for message in request.messages if message["role"] == "system"]
        tool = request.tool
        sent = self.with_extras(
            {
                "max_tokens": self.token_limit(request),
                "temperature": request.temperature,
                "top_p": request.top_p if request.top_p < 1 else None,
                "stop_sequences": list(request.stop) or None,
                "tools": tool and [{"name": tool.name, "description": tool.description, "input_schema": tool.schema}],
                "tool_choice": {"type": "any"} if request.must_call else None,
            }
        )
        fields = {
            "model": self.source,
            "messages": list(_messages(request)),
            "max_tokens": self.token_limit(request),
            "extra_body": sent | ({"system": "\n\n".join(system)} if system else {}),
        }
        body = self.send(self.client.messages.with_raw_response.create, fields)
        usage = body.get("usage") or {}
        calls = (block["input"] for block in body["content"] or [] if block["type"] == "tool_use")
        return {
            "text": "".join(block["text"] for block in body["content"] or [] if block["type"] == "text"),
            "finish_reason": FINISH_REASONS.get(body["stop_reason"], "stop"),
            "prompt_tokens": sum(usage.get(name) or 0 for name in PROMPT_COUNTS) if usage else None,
            "reply_tokens": usage.get("output_tokens"),
            "sent": sent,
            "served_model": body.get("model"),
            "raw": {"content": body["content"], "stop_reason": body["stop_reason"]},
            **({"argument": next(map(tool.argument_in, calls), None)} if tool else {}),
        } | ({"logprobs": None} if labels else {})


def _messages(request: Generate) -> Iterator[Mapping[str, Any]]:
    for at, message in enumerate(request.messages):
        if request.tool and "argument" in message:
            arguments = {request.tool.parameter: message["argument"]}
            call = {"type": "tool_use", "id": call_name(at), "name": request.tool.name, "input": arguments}
            said = [{"type": "text", "text": message["content"]}] if message["content"].strip() else []
            yield {"role": "assistant", "content": [*said, call]}
        elif message["role"] == "tool":
            result = {"type": "tool_result", "tool_use_id": call_name(at - 1), "content": message["content"]}
            yield {"role": "user", "content": [result]}
        elif message["role"] != "system":
            yield message
