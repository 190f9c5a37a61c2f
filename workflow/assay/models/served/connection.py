"""Gets one reply from a server: within the budget and the timeout, with retries, and with the key out of sight."""

import asyncio
import contextlib
import json
import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from time import monotonic
from typing import Any

import tenacity

from assay.models.replies import cleaned
from assay.models.requests import Response
from assay.models.served.api_key import ApiKey
from assay.models.served.budget import Budget, Tokens
from assay.models.served.failures import Failure, ServerError, Unreachable
from assay.models.settings import ServedModel
from assay.pipeline import context
from assay.pipeline.context import Progress
from assay.pipeline.errors import AssayError

# All in seconds.
FIRST_PAUSE = 0.5
LONGEST_PAUSE = 30.0
LONGEST_RETRY_AFTER = 900.0
BASE_TIMEOUT = 120
TIMEOUT_PER_TOKEN = 0.1
BUDGET_POLL_INTERVAL = 0.02

RETRIES_OF_AN_ABSENT_SERVER = 2


@dataclass(frozen=True)
class Call:
    method: Callable[..., Awaitable[Any]]
    """A method of the maker's client, which takes `fields` as keywords."""
    fields: dict[str, Any]
    read: Callable[[Any], Response]
    """Takes the reply as plain JSON, because servers often break the client's types."""
    most_tokens: Tokens
    """The most that the call could use."""


@dataclass
class Connection:
    settings: ServedModel
    model_at_url: str
    """How messages name the model."""
    sdk: Any
    client: Any
    key: ApiKey
    budget: Budget
    progress: Progress
    stopping: asyncio.Event
    """Once it is set, no new try is sent."""
    _not_before: float = 0
    _has_answered: bool = False

    async def answer(self, call: Call, is_final: Callable[[Failure], bool]) -> Response:
        """Raises the ServerError if trying again would not help, or if `is_final` says so."""
        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception(
                lambda error: isinstance(error, Failure) and error.is_transient and not is_final(error)
            ),
            stop=self._is_hopeless,
            wait=self._wait_after,
            sleep=self._pause,
            before_sleep=self._log_retry,
            retry_error_callback=self._give_up,
        )
        response: Response = await retrying(self._try, call)
        self._has_answered = True
        return response

    def _is_hopeless(self, state: tenacity.RetryCallState) -> bool:
        retries = self.settings.retries
        # A job waits out a restart. A person who makes a first call has more likely not started the server.
        if isinstance(_failure(state), Unreachable) and not (context.job or self._has_answered):
            retries = min(retries, RETRIES_OF_AN_ABSENT_SERVER)
        return state.attempt_number > retries or state.upcoming_sleep > LONGEST_RETRY_AFTER

    async def _try(self, call: Call) -> Response:
        await self._pause(self._not_before - monotonic())
        while not self.budget.reserve(call.most_tokens, int(self.progress.total - self.progress.done)):
            await self._pause(BUDGET_POLL_INTERVAL)
        # Unless the server says what was used, the whole reserve stands.
        used = call.most_tokens
        try:
            response = await self._send(call)
            used = Tokens(
                prompt=response["prompt_tokens"] or used.prompt,
                reply=response.get("reply_tokens") or used.reply,
                cached=response.get("cached_tokens", 0),
                cache_write=response.get("cache_write_tokens", 0),
                cost=response.get("cost"),
            )
            return response
        except Failure as failure:
            if not failure.may_be_billed:
                used = Tokens()
            raise
        finally:
            self.budget.settle(call.most_tokens, used)

    async def _send(self, call: Call) -> Response:
        # The clients' own timeout starts again with each byte, and some gateways send spaces while they wait.
        seconds = timeout_for(self.settings, call.most_tokens.reply)
        try:
            async with asyncio.timeout(seconds):
                text = (await call.method(**cleaned(call.fields))).http_response.text
        except TimeoutError:
            raise Failure(f"no whole reply within `timeout`, {seconds:g} s") from None
        except self.sdk.APIConnectionError as error:
            # By name, since each maker's client has an HTTP library of its own.
            kind = Unreachable if type(error.__cause__).__name__ == "ConnectError" else Failure
            raise kind(self.key.scrub(f"the connection failed ({error.__cause__ or error})")) from None
        except self.sdk.APIStatusError as error:
            raise ServerError(error.status_code, self._decoded(error.response.text), error.response.headers) from None
        if not isinstance(body := self._decoded(text), dict):
            raise Failure("the reply was cut, is not a JSON object, or is nested too deeply")
        if body.get("error"):
            raise ServerError.under_status_200(body)
        try:
            return call.read(body)
        except (LookupError, TypeError, AttributeError, ValueError, OverflowError) as error:
            raise Failure(f"the reply has an unknown form ({error!r:.200})") from None

    def _decoded(self, text: str) -> Any:
        """The JSON, or else the text."""
        try:
            return cleaned(json.loads(text), self.key.scrub)
        except (ValueError, RecursionError):
            return self.key.scrub(text)

    def _wait_after(self, state: tenacity.RetryCallState) -> float:
        if (retry_after := _failure(state).retry_after) is None:
            return tenacity.wait_exponential(FIRST_PAUSE, LONGEST_PAUSE)(state) * random.uniform(0.5, 1)
        # A rate limit holds for every call.
        self._not_before = max(self._not_before, monotonic() + retry_after)
        return retry_after

    async def _pause(self, seconds: float) -> None:
        if seconds > 0:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self.stopping.wait(), seconds)
        if self.stopping.is_set():
            raise AssayError(f"{self.model_at_url}: stopped.")

    def _log_retry(self, state: tenacity.RetryCallState) -> None:
        context.logger.warning(
            "%s: %s; trying again in %.1f s", self.model_at_url, _failure(state), state.upcoming_sleep
        )

    def _give_up(self, state: tenacity.RetryCallState) -> None:
        failure = _failure(state)
        advice = f" It asks for a wait of {failure.retry_after:.0f} s." if failure.retry_after else ""
        if isinstance(failure, Unreachable):
            advice = " Check that the server is running at that address."
        raise AssayError(
            f"{self.model_at_url} gave no answer in {state.attempt_number} tries: {failure}.{advice} "
            "Finished calls are kept; run again to go on."
        )


def timeout_for(settings: ServedModel, reply_tokens: int) -> float:
    return settings.timeout or BASE_TIMEOUT + TIMEOUT_PER_TOKEN * reply_tokens


def _failure(state: tenacity.RetryCallState) -> Failure:
    failure = state.outcome.exception() if state.outcome else None
    assert isinstance(failure, Failure)
    return failure
