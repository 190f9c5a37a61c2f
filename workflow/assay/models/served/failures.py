"""What a server says when it gives no answer, and whether to try again."""

import contextlib
import json
import re
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from time import time
from typing import Any

TRANSIENT_STATUSES = (408, 409, 425, 429)
GATEWAY_STATUSES = (502, 504, 524)
LONGEST_QUOTE = 500
# Not every service says it with status 402.
NO_CREDIT = re.compile(r"insufficient_quota|credit balance is too low")
ADVICE = dict.fromkeys([401, 403], "Check the key. The model's entry must name its variable, as `api_key_env`.")
ADVICE[404] = (
    "Check `model`, which the service may have retired, and `base_url`, which for an OpenAI-compatible server usually "
    "ends in /v1."
)
RAN_OUT_OF_TOKENS = re.compile(r"(?i)max_\w*tokens or model output limit was reached")
ADVICE_BY_WORDS = {
    r"tools with reasoning_effort": "Take `reasoning_effort` out of the model's entry, or set it to none.",
    r"context|too long": "Shorten the prompt or `max_tokens`, or use a model with a longer context.",
    r"model.{0,60}(not exist|not found|not a valid|deprecated|retired|decommissioned)|not a valid model": ADVICE[404],
    r"invalid schema": "Change the request's schema as it says.",
    r"temperature|top_p": "Ask for a value that it takes, or leave the field out with `request: {FIELD: null}`.",
}
FIELD_ADVICE = "If it objects to a field, remove that with `request: {FIELD: null}` in the model's entry."
CREDIT_ADVICE = "The account or the key has run out of credit. Finished calls are kept; add credit and run again."


class Failure(Exception):
    """A try that gave no answer: a stall, a lost connection, a reply that cannot be read, or a ServerError."""

    retry_after: float | None = None
    is_transient = True
    may_be_billed = True


class Unreachable(Failure):
    """No connection could be opened."""


class ServerError(Failure):
    """A failure that the server itself reports."""

    def __init__(self, status: int, body: Any, headers: Mapping[str, str] | None = None) -> None:
        self.status = status
        self.error = error_in(body)
        self.body_text = body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)
        super().__init__(f"status {status}: {self.body_text[:LONGEST_QUOTE]}")
        self.retry_after = _retry_after(headers or {})
        # With a time to wait, 402 is only about the calls that are under way.
        is_worth_waiting = (
            status in TRANSIENT_STATUSES or status >= 500 or (status == 402 and self.retry_after is not None)
        )
        self.is_transient = is_worth_waiting and not NO_CREDIT.search(self.body_text)
        self.is_a_cut_reply = status == 400 and bool(RAN_OUT_OF_TOKENS.search(self.body_text))
        # Behind a gateway that gave up, the model may have gone on writing.
        self.may_be_billed = status in GATEWAY_STATUSES or self.is_a_cut_reply

    @classmethod
    def under_status_200(cls, body: Any) -> "ServerError":
        """A gateway sends its status before the model has begun, and so puts a later error's status in the body."""
        code = error_in(body).get("code")
        failure = cls(code if isinstance(code, int) and 400 <= code < 600 else 502, body)
        failure.may_be_billed = True
        return failure

    @property
    def advice(self) -> str:
        if self.status == 402 or NO_CREDIT.search(self.body_text):
            return CREDIT_ADVICE
        by_words = (
            advice for words, advice in ADVICE_BY_WORDS.items() if re.search(words, self.body_text, re.IGNORECASE)
        )
        return ADVICE.get(self.status) or next(by_words, FIELD_ADVICE)


def error_in(body: Any) -> dict[str, Any]:
    """The fields of the error in a body, which may also be in a list, or be a bare message."""
    if isinstance(body, list) and body:
        body = body[0]
    error = body.get("error", body) if isinstance(body, dict) else body
    return error if isinstance(error, dict) else {"message": error}


def _retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that the server asks to wait, which it gives as a duration or a date."""
    with contextlib.suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after-ms"]) / 1000)
    with contextlib.suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after"]))
    with contextlib.suppress(KeyError, ValueError):
        return max(0.0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time())
    return None
