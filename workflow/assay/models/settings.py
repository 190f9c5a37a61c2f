"""A model's entry in params.yaml."""

import re
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, JsonValue, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from assay.models.processors import fastest_dtype
from assay.models.secrets import without_secrets
from assay.pipeline.settings import Section, SettingError, require_path

Ability = Literal["generate", "score", "embed", "entail", "mark", "reward", "read", "train"]

ABILITY_NAMES: dict[Ability, str] = {
    "generate": "generate text",
    "score": "score labels",
    "embed": "embed text",
    "entail": "classify entailment",
    "mark": "mark spans of text",
    "reward": "give a reward model's score",
    "read": "show its hidden states, attention and entropy",
    "train": "be trained",
}


class Price(Section):
    prompt: NonNegativeFloat
    """For a million tokens read, in any one currency."""
    reply: NonNegativeFloat
    """For a million tokens written."""

    cached: NonNegativeFloat | None = None
    """For a million tokens read from the service's prompt cache. By default, the same as `prompt`."""
    cache_write: NonNegativeFloat | None = None
    """For a million tokens written to that cache. By default, a quarter more than `prompt`."""

    def of(self, prompt_tokens: int, reply_tokens: int, cached_tokens: int = 0, cache_write_tokens: int = 0) -> float:
        """`prompt_tokens` includes those that were read from the cache or written to it."""
        cached = self.prompt if self.cached is None else self.cached
        written = 1.25 * self.prompt if self.cache_write is None else self.cache_write
        fresh_tokens = max(0, prompt_tokens - cached_tokens - cache_write_tokens)
        prompt = fresh_tokens * self.prompt + cached_tokens * cached + cache_write_tokens * written
        return (prompt + reply_tokens * self.reply) / 1e6


class BaseModelSettings(Section):
    request: dict[str, JsonValue] | None = None
    """Extra request fields; null removes a field. A local model passes them to its chat template."""
    reasoning_tokens: NonNegativeInt | None = None
    """Added to each call's token limit, for a model that thinks before it answers. It lets a local model think."""
    price: Price | None = None
    """For the dry run's estimate of cost, and for a served model's `max_cost`."""
    family: str | None = None
    """For the warning that a judge is kin to a subject. By default it is read from the model's name."""

    def fit_to_share(self, fields: dict[str, Any]) -> dict[str, Any]:
        return without_secrets(fields)


class LocalModel(BaseModelSettings):
    ABILITIES: ClassVar[frozenset[Ability]] = frozenset(ABILITY_NAMES)
    UNRECORDED = frozenset({"device", "memory_gb", "price", "family", "float32_if_unsupported"})
    USER_PATHS = frozenset({"path"})

    provider: Literal["local"]
    model: str | None = None
    """A name on the Hub."""
    revision: str | None = None
    """A Hub commit. The one that it resolves to is recorded."""
    path: str | None = None
    """A folder with safetensors weights, in place of `model`. It is recorded by its hash."""
    dtype: Literal["float32", "bfloat16", "int8", "fastest"] = "float32"
    """bfloat16 and int8 change some greedy replies. `fastest` is whichever of the three is fastest on this machine."""
    float32_if_unsupported: bool = False
    """Whether a model that int8 does not support runs in float32. `dtype: fastest` sets it."""
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"
    """Jobs wait for a GPU of their own."""
    batch_size: PositiveInt = 96
    """The most calls that a kill can lose."""
    memory_gb: PositiveInt = 4
    """What a job asks a cluster for, for one copy of this model."""

    @model_validator(mode="before")
    @classmethod
    def _folder_given_as_model(cls, values: Any) -> Any:
        """transformers takes a folder where it takes a name, so people expect `model` to take one too."""
        name = values.get("model") if isinstance(values, dict) and not values.get("path") else None
        if isinstance(name, str) and (name.startswith((".", "/", "~")) or Path(name, "config.json").is_file()):
            require_path(("model",), name)
            return values | {"model": None, "revision": None, "path": name}
        return values

    @model_validator(mode="before")
    @classmethod
    def _fastest_resolved(cls, values: Any) -> Any:
        """As the settings are read, so that every job of a run has the same type, and its receipt names it."""
        if isinstance(values, dict) and values.get("dtype") == "fastest":
            return values | {"dtype": fastest_dtype(values.get("device", "auto")), "float32_if_unsupported": True}
        return values

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if (self.model is None) == (self.path is None):
            raise ValueError("needs either `model`, a name on the Hub, or `path`, a folder, but not both.")
        if self.path is not None:
            require_path(("path",), self.path)
        return self


class ServedModel(BaseModelSettings):
    UNRECORDED = frozenset(
        {"api_key_env", "concurrency", "timeout", "retries", "price", "family"}
        | {"max_calls", "max_total_tokens", "max_cost"}
    )

    model: str
    """The server's name for it."""
    base_url: str | None = None
    """By default the maker's."""
    revision: str | None = None
    """Any label. Change it when the server puts other weights behind the same name."""
    api_key_env: str | None = None
    """The variable that holds the key. Without `base_url`, it is `OPENAI_API_KEY` or `ANTHROPIC_API_KEY`."""
    concurrency: PositiveInt = 8
    """Calls at once, over all jobs."""
    timeout: PositiveFloat | None = None
    """Seconds for each try, to the reply's last byte. By default 120, and 1 more for each 10 tokens of its limit."""
    retries: NonNegativeInt = 8
    """For each call. Pauses double, or follow `Retry-After`."""
    max_calls: NonNegativeInt | None = None
    """A cap on the requests sent in one run, retries included. Running again goes on from there."""
    max_total_tokens: NonNegativeInt | None = None
    """The same, on tokens."""
    max_cost: NonNegativeFloat | None = None
    """The same, on money, in the currency of `price`."""

    @model_validator(mode="after")
    def _cost_has_a_price(self) -> Self:
        if self.max_cost is not None and self.price is None:
            raise SettingError(("max_cost",), "needs a `price` beside it, such as {prompt: 3, reply: 15}.")
        return self

    @model_validator(mode="after")
    def _no_secrets(self) -> Self:
        # Neither message repeats the value, which may be a key.
        if self.api_key_env is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", self.api_key_env):
            raise SettingError(
                ("api_key_env",), "must be the name of an environment variable, in capitals, not the key."
            )
        if self.base_url is not None:
            url = urlsplit(self.base_url)
            if url.scheme not in ("http", "https") or not url.hostname:
                raise SettingError(("base_url",), "must start with http:// or https://, followed by a host.")
            if url.username or url.password or url.query:
                raise SettingError(
                    ("base_url",), "is kept in receipts, so it may hold no login or query. Use api_key_env."
                )
        return self


class OpenAIModel(ServedModel):
    ABILITIES: ClassVar[frozenset[Ability]] = frozenset({"generate", "score", "entail", "embed"})

    provider: Literal["openai"]


class AnthropicModel(ServedModel):
    ABILITIES: ClassVar[frozenset[Ability]] = frozenset({"generate", "score", "entail"})

    provider: Literal["anthropic"]


ModelSettings = Annotated[LocalModel | OpenAIModel | AnthropicModel, Field(discriminator="provider")]


def for_training(model: LocalModel) -> LocalModel:
    """int8 cannot be trained, so `dtype: fastest` then means float32."""
    is_too_much = model.dtype == "int8" and model.float32_if_unsupported
    return model.model_copy(update={"dtype": "float32"}) if is_too_much else model


def shareable(model: ModelSettings) -> dict[str, Any] | None:
    """The settings that open this model on another machine. None for a folder, whose path is nobody else's business."""
    return None if getattr(model, "path", None) else model.model_dump(exclude=set(model.UNRECORDED), exclude_none=True)


FAMILIES = {
    "gpt": r"gpt|^o\d",
    "gemini": r"gemini|gemma",
    "mistral": r"m[a-z]*[sx]tral",
    **{name: name for name in ("claude", "deepseek", "qwen", "llama", "smollm", "granite", "glm", "kimi", "deberta")},
}


def family_of(model: ModelSettings) -> str | None:
    name = Path(model.model or getattr(model, "path", "")).name.casefold()
    known = (family for family, pattern in FAMILIES.items() if re.search(pattern, name))
    return (model.family or "").casefold() or next(known, None) or re.split(r"[^a-z]", name)[0] or None
