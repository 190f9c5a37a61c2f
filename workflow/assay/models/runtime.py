"""The one way in which a study talks to a model, whoever serves it."""

import contextlib
import dataclasses
import json
import signal
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq

from assay.models import requests as types
from assay.models.cache import CallCache
from assay.models.provider import PROVIDERS, Batch, Provider
from assay.models.reasoning import ReasoningReplay
from assay.models.replies import cleaned, finish_reason_of, without_reasoning
from assay.models.requests import Request, Response, unpack_vector
from assay.models.secrets import without_secrets
from assay.models.settings import ABILITY_NAMES, Ability, ModelSettings
from assay.pipeline import context
from assay.pipeline.artifacts import Table
from assay.pipeline.errors import AssayError
from assay.pipeline.files import digest, resource_text

RUNTIME_VERSION = 1
"""Part of every cache key. Raise it when an edit changes any answer; tests/models/test_golden.py notices."""

ROWS_AT_ONCE = 2048

# Importing Polars makes system calls restart after Ctrl-C, so a job that waits for an answer or a lock would not stop.
signal.siginterrupt(signal.SIGINT, True)


@dataclasses.dataclass(frozen=True)
class RecordedCall:
    call_id: str
    kind: str
    model: str
    revision: str | None
    settings: str
    """JSON, as are `request` and `response`."""
    request: str
    response: str
    cache_key: str


CALLS = Table.of("calls", RecordedCall)


@contextlib.contextmanager
def open_model(settings: ModelSettings, calls: Path | None = None) -> Iterator["Model"]:
    """A model for one job. Every call is recorded in the artifact `calls`, whose last version refills the cache."""
    with open_models({"": settings}, calls) as models:
        yield models[""]


@contextlib.contextmanager
def open_models(
    roles: Mapping[str, ModelSettings],
    calls: Path | None = None,
    providers: Mapping[str, Callable[[Any], Provider]] | None = None,
) -> Iterator[dict[str, "Model"]]:
    """Several models whose calls go into one artifact. A role's name is part of its calls' ids.

    `providers` makes the provider of a role that is not served as its settings say.
    """
    models = {role: Model(settings, role, (providers or {}).get(role)) for role, settings in sorted(roles.items())}
    if calls and (previous := context.last_good(calls)):
        for model in models.values():
            model.refill(previous)
    yield models
    if calls:
        CALLS.write_in_parts((part for model in models.values() for part in model.recorded()), calls)


def ask_once(settings: ModelSettings, request: types.Generate) -> types.Reply:
    """Makes one call without the cache, since a cached answer would not show whether the set-up works now."""
    provider = provider_for(settings)
    return _reply("once", request, provider.reread(request, call_once(provider, request)))


def call_once(provider: Provider, request: Request) -> Response:
    responses: dict[str, Response] = {}
    with provider.turn():
        provider.deliver([{"once": request}], context.Progress(1, "calls"), responses.update)
    return responses["once"]


def provider_for(settings: ModelSettings) -> Provider:
    # Loaded by name, so that an edit to one provider does not make the jobs of the others stale.
    module, name = PROVIDERS[settings.provider]
    provider: Provider = getattr(context.load(module), name)(settings)
    return provider


class Model:
    """Each method takes all of a job's requests, so that they can be batched, and answers in their order."""

    def __init__(
        self, settings: ModelSettings, role: str = "", provider: Callable[[Any], Provider] | None = None
    ) -> None:
        self._settings = settings
        self._role = role
        self._provider = (provider or provider_for)(settings)
        # Were two jobs to share local answers, their bytes would depend on which job ran first.
        scope = context.job_name() if self._provider.neighbours_matter else None
        self._identity = digest([RUNTIME_VERSION, self._provider.identity, scope])
        self._cache = CallCache(self._identity[:24])
        self._asked: dict[str, tuple[str, str]] = {}
        """By key, a request's kind and its JSON when it was asked. Its caller may go on to change its messages."""
        self._reasoning = ReasoningReplay()
        # Inside `conversation`, responses wait here until they are all cached together.
        self._conversation_responses: dict[str, str] | None = None
        context.note("models", self._provider.source, self._provider.revision)

    @property
    def is_classifier(self) -> bool:
        return self._provider.is_classifier()

    @property
    def has_tool_calls(self) -> bool:
        return self._provider.has_tool_calls()

    def allow_unreadable_labels(self) -> None:
        """For a subject whose failure to give any label is itself a result."""
        self._provider.needs_readable_labels = False

    def answer(self, requests: Sequence[Any]) -> Sequence[Any]:
        """For requests that are all `Generate`, all `Score` or all `Entail`."""
        if requests and isinstance(requests[0], types.Score):
            return self.score(requests)
        return self.entail(requests) if requests and isinstance(requests[0], types.Entail) else self.generate(requests)

    def generate(self, requests: Sequence[types.Generate]) -> list[types.Reply]:
        answers = self._ask([self._reasoning.restored(request) for request in requests])
        replies = []
        for request, (call_id, response) in zip(requests, answers, strict=True):
            replies.append(_reply(call_id, request, response))
            if request.tool:
                self._reasoning.remember(request, replies[-1], self._provider.reasoning_in(response))
        return replies

    def score(self, requests: Sequence[types.Score]) -> list[types.Choice]:
        answers = self._ask(requests)
        return [types.Choice(call_id, response["label"], response["logprobs"]) for call_id, response in answers]

    def embed(self, texts: Sequence[str]) -> list[types.Embedding]:
        return [
            types.Embedding(call_id, unpack_vector(response["vector"]), response["truncated"])
            for call_id, response in self._ask([types.Embed(text) for text in texts])
        ]

    def entail(self, requests: Sequence[types.Entail]) -> list[types.Entailment]:
        if self.is_classifier:
            return [_entailment(call_id, response["probabilities"]) for call_id, response in self._ask(requests)]
        question = resource_text(Path(__file__).parent / "prompts/entailment.txt")
        prompts = [types.chat(question.format(**dataclasses.asdict(request))) for request in requests]
        choices = self.score([types.Score(prompt, types.ENTAILMENT_CLASSES) for prompt in prompts])
        return [types.Entailment(choice.call_id, choice.label, choice.probabilities) for choice in choices]

    def mark(self, requests: Sequence[types.Mark]) -> list[types.Marking]:
        return [
            types.Marking(call_id, [types.MarkedSpan(**span) for span in response["spans"]])
            for call_id, response in self._ask(requests)
        ]

    def reward(self, requests: Sequence[types.Reward]) -> list[types.Rating]:
        return [types.Rating(call_id, response["value"]) for call_id, response in self._ask(requests)]

    def read(self, requests: Sequence[types.Read]) -> list[types.Reading]:
        return [types.Reading(call_id, **_with_hidden_unpacked(response)) for call_id, response in self._ask(requests)]

    def trace(self, requests: Sequence[types.Trace]) -> list[list[types.Passage]]:
        """Transcripts that start alike are read together as far as they agree."""
        return [_passages(call_id, response) for call_id, response in self._ask(requests)]

    @contextlib.contextmanager
    def conversation(self) -> Iterator[None]:
        """Inside, a local model reads only what is new in each prompt: later turns, and forks of a shared start.

        What it has read moves the last digits of what follows, so the block is cached whole, as one batch.
        """
        if self._conversation_responses is not None or not self._provider.neighbours_matter:
            yield
            return
        self._conversation_responses = {}
        self._provider.keep_context(True)
        try:
            yield
            self._cache.store(self._conversation_responses)
        finally:
            self._conversation_responses = None
            self._provider.keep_context(False)

    def refill(self, calls: Path) -> None:
        """Caches this model's calls from an artifact. They replace cached ones, so that shared rows stay the same."""
        for part in pq.ParquetFile(calls).iter_batches(ROWS_AT_ONCE):
            rows = (row for row in part.to_pylist() if self._key(row["kind"], row["request"]) == row["cache_key"])
            if missing := {row["cache_key"]: row["response"] for row in rows if not self._is_cached(row)}:
                self._cache.store(missing)
                context.call_makers.add("unknown")

    @property
    def has_cached_calls(self) -> bool:
        return bool(self._cache) or any(cache for _, _, cache in self._earlier_caches)

    def outdated_in(self, calls: Path) -> Counter[str]:
        """Counts this model's calls in an artifact that Assay would now make again, by the change that causes that."""
        counts = Counter[str]()
        for row in pq.read_table(calls, columns=["kind", "request", "cache_key"]).to_pylist():
            kind, request = row["kind"], row["request"]
            is_from_before = row["cache_key"] == _key(self._identity, kind, request, changes=[])
            if is_from_before and (key := self._key(kind, request)) != row["cache_key"] and key not in self._cache:
                counts[" and ".join(self._provider.changes(kind, json.loads(request)))] += 1
        return counts

    def recorded(self) -> Iterator[list[RecordedCall]]:
        """Yields the rows for every call that was asked for, a part at a time."""
        keys = sorted(self._asked)
        for start in range(0, len(keys), ROWS_AT_ONCE):
            yield [self._row(key) for key in keys[start : start + ROWS_AT_ONCE]]

    def _ask(self, requests: Sequence[Request]) -> Iterator[tuple[str, Response]]:
        """Yields the call's id and the response for each request, after making the calls that are not cached."""
        if not requests:
            return
        kind = requests[0].KIND
        if kind not in self._settings.ABILITIES:
            raise AssayError(f"{self._provider.source} cannot {ABILITY_NAMES[kind]} through {self._settings.provider}.")
        texts = list(map(request_as_json, requests))
        keys = [self._key(kind, text) for text in texts]
        unique = dict(zip(keys, requests, strict=True))
        self._cache.refresh()
        self._adopt(unique, kind)
        context.cached_calls.update(filter(self._is_answered, unique.keys() - self._asked.keys()))
        self._asked |= {key: (kind, text) for key, text in zip(keys, texts, strict=True)}
        with contextlib.ExitStack() as turns:
            # A job whose calls are all cached waits for nobody, and writes nothing.
            if not all(map(self._is_answered, unique)):
                self._cache.require_writable()
                turns.enter_context(self._provider.turn())
                if not self._provider.neighbours_matter:
                    turns.enter_context(self._cache.turn())
            self._make_missing(unique, kind)
        for key in keys:
            stored = (self._conversation_responses or {}).get(key) or self._cache[key]
            yield self._call_id(key), self._provider.reread(unique[key], json.loads(stored))

    @cached_property
    def _earlier_caches(self) -> list[tuple[dict[str, Any], str, CallCache]]:
        names = [
            (identity, digest([RUNTIME_VERSION, identity, None])) for identity in self._provider.earlier_identities()
        ]
        return [(identity, name, CallCache(name[:24])) for identity, name in names]

    def _adopt(self, requests: Batch, kind: Ability) -> None:
        """Takes over the calls that were made before a field was added to the entry, if it would not change them."""
        missing = {key: request for key, request in requests.items() if not self._is_answered(key)}
        for identity, name, cache in self._earlier_caches if missing else ():
            adopted = {}
            for key, request in missing.items() if cache else ():
                earlier_key = self._key(kind, request_as_json(request), name)
                if earlier_key in cache and self._provider.was_sent_alike(
                    request, json.loads(cache[earlier_key]), identity
                ):
                    adopted[key] = cache[earlier_key]
            self._cache.store(adopted)
            missing = {key: request for key, request in missing.items() if key not in adopted}

    def _make_missing(self, requests: Batch, kind: Ability) -> None:
        planned = self._provider.plan(requests)
        missing = [[key for key in batch if not self._is_answered(key)] for batch in planned]
        new_calls = sum(map(len, missing))
        context.logger.info("%s: %d new calls, %d cached", self._provider.source, new_calls, len(requests) - new_calls)
        if not new_calls:
            return
        # Before any claim: a shard that waited for the GPU with a batch in hand would block the GPU's holder.
        self._provider.prepare(kind)
        # Jobs take turns at a server, and a conversation is stored whole. Other batches are open to any shard.
        is_shared = self._provider.neighbours_matter and self._conversation_responses is None
        due = self._cache.claimed(planned) if is_shared else filter(None, missing)
        batches = ({key: requests[key] for key in batch} for batch in due)
        self._provider.deliver(batches, context.Progress(new_calls, "calls"), self._keep)

    def _keep(self, responses: dict[str, Response]) -> None:
        finished = {key: _dumps(response) for key, response in responses.items()}
        if self._conversation_responses is None:
            self._cache.store(finished)
        else:
            self._conversation_responses.update(finished)
        context.logger.info("finished a batch of %d", len(finished))

    def _is_answered(self, key: str) -> bool:
        return key in self._cache or key in (self._conversation_responses or {})

    def _key(self, kind: str, request: str, identity: str | None = None) -> str:
        return _key(identity or self._identity, kind, request, self._provider.changes(kind, json.loads(request)))

    def _call_id(self, key: str) -> str:
        return ".".join(filter(None, [context.job_name() or "call", self._role, key[:16]]))

    def _is_cached(self, row: dict[str, str]) -> bool:
        return row["cache_key"] in self._cache and self._cache[row["cache_key"]] == row["response"]

    def _row(self, key: str) -> RecordedCall:
        kind, request = self._asked[key]
        return RecordedCall(
            call_id=self._call_id(key),
            kind=kind,
            model=self._provider.source,
            revision=self._provider.revision,
            settings=_dumps(without_secrets(self._provider.identity)),
            request=request,
            response=self._provider.fit_to_share(self._cache[key]),
            cache_key=key,
        )


def _key(identity: str, kind: str, request: str, changes: list[str]) -> str:
    return digest([identity, kind, request, *changes])[:32]


def _reply(call_id: str, request: types.Generate, response: Response) -> types.Reply:
    return types.Reply(
        call_id=call_id,
        text=without_reasoning(response["text"]),
        finish_reason=finish_reason_of(response),
        prompt_tokens=response["prompt_tokens"],
        reply_tokens=response["reply_tokens"],
        argument=response.get("argument"),
        entropy=response.get("entropy"),
        forced=request.must_call and response["forced"],
        argument_entropy=response.get("argument_entropy"),
    )


def _entailment(call_id: str, probabilities: dict[str, float]) -> types.Entailment:
    return types.Entailment(call_id, max(probabilities, key=probabilities.__getitem__), probabilities)


def _passages(call_id: str, response: Response) -> list[types.Passage]:
    layer = response["layer"]
    return [types.Passage(call_id, layer, **_with_hidden_unpacked(passage)) for passage in response["passages"]]


def _with_hidden_unpacked(fields: dict[str, Any]) -> dict[str, Any]:
    return fields | {"hidden": unpack_vector(fields["hidden"])}


def request_as_json(request: Request) -> str:
    """The request as it is recorded, and as it enters the cache key."""
    fields = dataclasses.asdict(request)
    fields = {name: value for name, value in fields.items() if value or name not in types.OMITTED_WHILE_UNSET}
    if isinstance(request, types.Generate):
        # 0 and 0.0 ask for the same thing.
        fields["temperature"] = float(request.temperature)
        fields["top_p"] = float(request.top_p)
        if request.schema is not None:
            # As text, because keys are sorted, and a model writes a schema's properties in their order.
            fields["schema"] = json.dumps(request.schema, ensure_ascii=False)
    return _dumps(fields)


def _dumps(value: Any) -> str:
    return str(cleaned(json.dumps(value, sort_keys=True, ensure_ascii=False)))
