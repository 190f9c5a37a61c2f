"""What every API shares: bounded concurrency, back-off, a budget, and keeping the key out of sight."""

import contextlib
import json
import os
import random
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from email.utils import parsedate_to_datetime
from time import time
from typing import Any

from assay.models.provider import Batch, Provider
from assay.models.replies import read_label
from assay.models.requests import Generate, Request, Response, Score, text_of
from assay.models.served.budget import Budget
from assay.models.settings import ServedModel
from assay.pipeline import context
from assay.pipeline.context import Progress
from assay.pipeline.errors import AssayError

TOKENS_FOR_A_LABEL = 24
FIRST_PAUSE, LONGEST_PAUSE, LONGEST_RETRY_AFTER = 0.5, 30.0, 900.0
PASSING_STATUSES = (408, 409, 425, 429)
FIELD_ADVICE = "If it objects to a field, remove that with `request: {FIELD: null}` in the model's entry."
ADVICE = dict.fromkeys(["status 401", "status 403"], "Check the key in the variable that `api_key_env` names.")
ADVICE["status 404"] = "Check `model`, and `base_url`, which for an OpenAI-compatible server usually ends in /v1."
SHORTEST_SECRET, LONGER_THAN_A_WORD = 8, 16
WORDS_THAT_ANY_CONTEXT_HOLDS = 1000


class Unanswered(Exception):
    """A failure that may pass: a rate limit, a server error, a stall or a cut reply."""

    def __init__(self, cause: str, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Rejected(Exception):
    """The server found fault with the request itself."""


class ServedProvider(Provider):
    neighbours_matter = False

    SDK: Any
    DEFAULT_KEY_VARIABLE: str
    DEFAULT_URL: str

    def __init__(self, settings: ServedModel) -> None:
        self.settings, self.source, self.revision = settings, settings.model, settings.revision
        self.identity = settings.model_dump(exclude=set(settings.UNRECORDED), exclude_none=True) | {
            "request": settings.request
        }
        self.url = settings.base_url or self.DEFAULT_URL
        self._budget = Budget(settings)
        self._stopping = threading.Event()
        self._key = ""
        self._not_before = 0.0
        self.client: Any = None

    def connect(self, key: str) -> Any:
        raise NotImplementedError

    def complete(self, request: Generate, labels: Sequence[str] = ()) -> Response:
        """With labels, the response also has their `logprobs`, or None."""
        raise NotImplementedError

    def embed(self, text: str) -> Response:
        raise NotImplementedError

    def plan(self, requests: Batch) -> list[list[str]]:
        return [[key] for key in requests]

    def turn(self) -> contextlib.AbstractContextManager[object]:
        return self._budget.held()

    def answer(self, batches: Iterable[Batch], progress: Progress) -> Iterator[dict[str, Response]]:
        """After a failure nothing new is sent, but the calls on their way are paid for, so they are still collected."""
        if not (waiting := [item for batch in batches for item in batch.items()][::-1]):
            return
        self.client = self.client or self.connect(self._read_key())
        self._stopping.clear()
        running: dict[Future[Response], tuple[str, int]] = {}
        failure: BaseException | None = None
        with ThreadPoolExecutor(self.settings.concurrency) as pool:
            try:
                while running or (waiting and not failure):
                    while waiting and not failure and len(running) < self.settings.concurrency:
                        key, request = waiting[-1]
                        most = self._most_tokens(request)
                        if refusal := self._budget.reserve(most, left=len(waiting)):
                            # Those on their way may use less than was set aside for them.
                            failure = None if running else refusal
                            break
                        running[pool.submit(self._call, request)] = key, most
                        waiting.pop()
                    for future in wait(running, return_when=FIRST_COMPLETED).done:
                        key, most = running.pop(future)
                        if error := future.exception():
                            failure = failure or error
                            self._stopping.set()
                            continue
                        self._budget.settle(most, future.result())
                        progress.advance()
                        yield {key: future.result()}
            finally:
                self._stopping.set()
        if failure:
            raise failure

    def send(self, method: Any, fields: dict[str, Any]) -> dict[str, Any]:
        """One request through the maker's client, and its reply as plain JSON. Servers often break its types."""
        try:
            body = json.loads(self.scrub(method(**fields).http_response.text))
        except self.SDK.APITimeoutError:
            raise Unanswered(f"no reply within `timeout`, {self.settings.timeout:g} s") from None
        except self.SDK.APIConnectionError as error:
            raise Unanswered(f"the connection failed ({error.__cause__ or error})") from None
        except self.SDK.APIStatusError as error:
            cause = f"status {error.status_code}: {self.scrub(error.response.text)[:500]}"
            if (
                error.status_code in PASSING_STATUSES or error.status_code >= 500
            ) and "insufficient_quota" not in cause:
                raise Unanswered(cause, _retry_after(error.response.headers)) from None
            raise Rejected(cause) from None
        except ValueError:
            raise Unanswered("the reply was cut, or is not JSON") from None
        if not isinstance(body, dict) or body.get("error"):
            raise Unanswered(f"the reply reports an error: {str(body)[:500]}")
        return body

    def with_extras(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in (fields | (self.settings.request or {})).items() if value is not None}

    def token_limit(self, request: Generate) -> int:
        return request.max_tokens + (self.settings.reasoning_tokens or 0)

    def scrub(self, text: str) -> str:
        # A short key or a plain word is a placeholder such as "ollama", and replacing it would damage replies.
        secret = len(self._key) >= (LONGER_THAN_A_WORD if self._key.isalpha() else SHORTEST_SECRET)
        return text.replace(self._key, "[key]") if secret else text

    def _read_key(self) -> str:
        # The maker's key goes to the maker alone, unless the settings name it for another server.
        variable = self.settings.api_key_env or (None if self.settings.base_url else self.DEFAULT_KEY_VARIABLE)
        self._key = os.environ.get(variable, "").strip() if variable else "none"
        if not self._key:
            raise AssayError(f"{self.source} needs a key in the environment variable {variable}, which is not set.")
        if not (self._key.isascii() and self._key.isprintable()):
            raise AssayError(f"The key in {variable} holds a character that cannot be sent. Copy it again.")
        return self._key

    def _call(self, request: Request) -> Response:
        where = f"{self.source} at {self.url}"
        for attempt in range(self.settings.retries + 1):
            if self._stopping.wait(max(0, self._not_before - time())):
                break
            try:
                return self._checked(request, self._attempt(request))
            except Rejected as error:
                advice = ADVICE.get(str(error).partition(":")[0], FIELD_ADVICE)
                raise AssayError(f"{where} rejected a request with {error}. {advice}") from None
            except (Unanswered, LookupError, TypeError, AttributeError) as error:
                cause = self.scrub(
                    str(error) if isinstance(error, Unanswered) else f"the reply has an unknown form ({error!r})"
                )
                asked = getattr(error, "retry_after", None)
            if attempt == self.settings.retries or (asked or 0) > LONGEST_RETRY_AFTER:
                wait_asked = f" It asks for a wait of {asked:.0f} s." if asked else ""
                raise AssayError(
                    f"{where} gave no answer in {attempt + 1} tries: {cause}.{wait_asked} Finished calls are kept; "
                    "run again to go on."
                )
            if asked is not None:
                # A rate limit holds for every thread.
                self._not_before = max(self._not_before, time() + asked)
            pause = (
                asked if asked is not None else min(LONGEST_PAUSE, FIRST_PAUSE * 2**attempt) * random.uniform(0.5, 1)
            )
            context.logger.warning("%s: %s; trying again in %.1f s", where, cause, pause)
            self._stopping.wait(pause)
        raise AssayError(f"{where}: stopped.")

    def _attempt(self, request: Request) -> Response:
        if isinstance(request, Generate):
            if request.opening or request.with_entropy:
                raise AssayError(
                    f"{self.source} is served, so it takes no opening for its reply, and shows no entropy."
                )
            return self.complete(request)
        if not isinstance(request, Score):
            return self.embed(text_of(request))
        response = self.complete(Generate(request.messages, TOKENS_FOR_A_LABEL), request.labels)
        # A reply that was cut may have been about to say something else.
        whole = response["text"] if response["finish_reason"] == "stop" else response["text"].rpartition("\n")[0]
        return response | {
            "label": read_label(whole, request.labels) if response["finish_reason"] != "refusal" else None
        }

    def _checked(self, request: Request, response: Response) -> Response:
        """Some servers cut a long prompt without saying so. A word is at least a token, so the counts can show it."""
        words, read = len(text_of(request).split()), response["prompt_tokens"]
        if words > WORDS_THAT_ANY_CONTEXT_HOLDS and read and read < words:
            raise AssayError(
                f"{self.source} at {self.url} read only {read} tokens of a prompt of {words} words. Give it a longer "
                "context."
            )
        return response

    def _most_tokens(self, request: Request) -> int:
        reply = request.max_tokens if isinstance(request, Generate) else TOKENS_FOR_A_LABEL * isinstance(request, Score)
        return len(text_of(request).encode()) // 3 + 16 + reply + (self.settings.reasoning_tokens or 0)


def call_name(place: int) -> str:
    """An id for the tool call in a message. Some servers take only nine letters and digits."""
    return f"call{place:05d}"


def _retry_after(headers: Any) -> float | None:
    """Seconds, or a date."""
    with contextlib.suppress(TypeError, ValueError):
        return max(0.0, float(headers.get("retry-after-ms")) / 1000)
    with contextlib.suppress(TypeError, ValueError):
        return max(0.0, float(headers.get("retry-after")))
    with contextlib.suppress(TypeError, ValueError):
        return max(0.0, float(parsedate_to_datetime(headers.get("retry-after")).timestamp()) - time())
    return None
