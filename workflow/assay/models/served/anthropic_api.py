"""Anthropic's Messages API. It takes no seed, and gives no log-probabilities."""

from collections.abc import Sequence
from typing import Any

import anthropic

from assay.models.requests import Generate, Response
from assay.models.served.provider import ServedProvider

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
        sent = self.with_extras(
            {
                "max_tokens": self.token_limit(request),
                "temperature": request.temperature,
                "top_p": request.top_p if request.top_p < 1 else None,
                "stop_sequences": list(request.stop) or None,
            }
        )
        fields = {
            "model": self.source,
            "messages": [message for message in request.messages if message["role"] != "system"],
            "max_tokens": self.token_limit(request),
            "extra_body": sent | ({"system": "\n\n".join(system)} if system else {}),
        }
        body = self.send(self.client.messages.with_raw_response.create, fields)
        usage = body.get("usage") or {}
        return {
            "text": "".join(block["text"] for block in body["content"] or [] if block["type"] == "text"),
            "finish_reason": FINISH_REASONS.get(body["stop_reason"], "stop"),
            "prompt_tokens": sum(usage.get(name) or 0 for name in PROMPT_COUNTS) if usage else None,
            "reply_tokens": usage.get("output_tokens"),
            "sent": sent,
            "served_model": body.get("model"),
            "raw": {"content": body["content"], "stop_reason": body["stop_reason"]},
        } | ({"logprobs": None} if labels else {})
