"""What a study can ask of a model, and what it gets back. Each result names the call that it came from."""

import base64
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from assay.models.settings import Ability

Message = dict[str, str]
REPLAYED = "replayed_reasoning"
"""Where the runtime puts a served model's reasoning, in the API's own form, in a message that the model wrote."""
Response = dict[str, Any]
"""A provider's answer as it is stored."""

ENTAILMENT_CLASSES = ("entailment", "neutral", "contradiction")

FinishReason = Literal["stop", "length", "refusal", "empty", "invalid"]
"""The last is for a reply that does not fit the schema that it was asked to fit."""


def chat(prompt: str, system: str | None = None) -> list[Message]:
    opening = [{"role": "system", "content": system}] if system else []
    return [*opening, {"role": "user", "content": prompt}]


@dataclass(frozen=True)
class Tool:
    """A function of one text. An assistant message that called it holds that text under "argument", and the result
    follows with the role "tool"."""

    name: str
    description: str
    parameter: str

    @property
    def schema(self) -> dict[str, Any]:
        return {"type": "object", "properties": {self.parameter: {"type": "string"}}, "required": [self.parameter]}

    @property
    def function(self) -> dict[str, Any]:
        """The tool's definition, as OpenAI's API and chat templates take it."""
        return {
            "type": "function",
            "function": {"name": self.name, "description": self.description, "parameters": self.schema},
        }

    def argument_in(self, arguments: Any) -> str:
        """The text that a call passes. A call with the wrong arguments is still a call, and gives them as JSON."""
        argument = arguments.get(self.parameter) if isinstance(arguments, dict) else arguments
        return argument if isinstance(argument, str) else json.dumps(arguments)


@dataclass(frozen=True)
class Generate:
    KIND: ClassVar[Ability] = "generate"

    messages: Sequence[Message]
    max_tokens: int
    temperature: float = 0.0
    top_p: float = 1.0
    seed: int = 0
    stop: Sequence[str] = ()
    """Texts that end the reply."""
    tool: Tool | None = None
    """A function that the model may call."""
    must_call: bool = False
    """Whether it is made to call the tool."""
    opening: str | None = None
    """Text that the reply starts with. Only a local model takes it."""
    with_entropy: bool = False
    """Whether to measure the reply's entropy. Only a local model can."""
    schema: Mapping[str, Any] | None = None
    """A JSON schema that the reply must fit."""


@dataclass(frozen=True)
class Score:
    """Asks which of `labels` the model would reply with. The answer is a `Choice`."""

    KIND: ClassVar[Ability] = "score"

    messages: Sequence[Message]
    labels: Sequence[str]


@dataclass(frozen=True)
class Embed:
    KIND: ClassVar[Ability] = "embed"

    text: str


@dataclass(frozen=True)
class Entail:
    KIND: ClassVar[Ability] = "entail"

    premise: str
    hypothesis: str


@dataclass(frozen=True)
class Mark:
    """Asks for the spans of `text` that make a claim, each classed against `premise`. The answer is a `Marking`."""

    KIND: ClassVar[Ability] = "mark"

    premise: str
    text: str
    is_one_claim: bool = False
    """Whether the whole text is the one span, so that it needs only a class."""


@dataclass(frozen=True)
class Reward:
    """Asks a reward model how good the last message is."""

    KIND: ClassVar[Ability] = "reward"

    messages: Sequence[Message]


@dataclass(frozen=True)
class Read:
    """Looks inside the model as it reads the last message. `layer` is the last full-attention layer unless given."""

    KIND: ClassVar[Ability] = "read"

    messages: Sequence[Message]
    layer: int | None = None


@dataclass(frozen=True)
class Trace:
    """As `Read`, for several messages of one transcript, with attention to the message `watched` alone."""

    KIND: ClassVar[Ability] = "read"

    messages: Sequence[Message]
    measured: Sequence[int]
    """Indices into `messages`, as is `watched`."""
    watched: int | None = None
    tool: Tool | None = None
    layer: int | None = None


Request = Generate | Score | Embed | Entail | Mark | Reward | Read | Trace

OMITTED_WHILE_UNSET = ("tool", "must_call", "opening", "with_entropy", "schema")
"""The fields that a stored request has only if they are set. List a new field here, or every cache key changes."""


@dataclass(frozen=True)
class Reply:
    call_id: str
    text: str
    """Without any reasoning. The call keeps the raw reply."""
    finish_reason: FinishReason
    prompt_tokens: int | None
    reply_tokens: int | None
    argument: str | None = None
    """The argument of the first call to the tool, if there was one."""
    entropy: float | None = None
    """In nats, as a mean over the sampled tokens, before any temperature."""
    forced: bool = False
    """Whether `must_call` held. A server may reject it, or ignore it."""
    argument_entropy: float | None = None
    """As `entropy`, over the tokens of `argument` alone."""

    @property
    def message(self) -> Message:
        """The reply as a turn of the conversation."""
        call = {} if self.argument is None else {"argument": self.argument}
        return {"role": "assistant", "content": self.text, **call}


@dataclass(frozen=True)
class Choice:
    call_id: str
    label: str | None
    """None when the reply could not be read. It is never a default class."""
    logprobs: dict[str, float] | None
    """None when the server does not give them for every label, or they do not bear out the stated label."""

    @property
    def message(self) -> Message:
        """The label as a turn of the conversation."""
        return {"role": "assistant", "content": self.label or ""}

    @property
    def probabilities(self) -> dict[str, float] | None:
        """Each label's probability, given that the reply is one of the labels."""
        if self.label is None or self.logprobs is None:
            return None
        total = np.logaddexp.reduce(list(self.logprobs.values()))
        return {label: float(np.exp(logprob - total)) for label, logprob in self.logprobs.items()}


@dataclass(frozen=True)
class Embedding:
    call_id: str
    vector: NDArray[np.float32]  # (width,)
    truncated: bool


@dataclass(frozen=True)
class Entailment:
    call_id: str
    label: str | None
    """One of ENTAILMENT_CLASSES, or None when a chat model's reply could not be read."""
    probabilities: dict[str, float] | None


@dataclass(frozen=True)
class MarkedSpan:
    start: int
    end: int
    probabilities: dict[str, float]


@dataclass(frozen=True)
class Marking:
    call_id: str
    spans: list[MarkedSpan]


@dataclass(frozen=True)
class Rating:
    call_id: str
    value: float


@dataclass(frozen=True)
class Reading:
    """The lists have an entry for each token of the last message."""

    call_id: str
    layer: int
    tokens: list[int]
    entropy: list[float]
    """In nats, of the distribution that predicted the token."""
    surprisal: list[float]
    attention: list[list[float]]
    """From the token to the text of each message: the mean over heads, summed over that message's tokens."""
    spans: list[list[int]]
    """Each message's first token, and the one after its last."""
    hidden: NDArray[np.float32]  # (width,)
    """The layer's output, as a mean over the tokens."""


@dataclass(frozen=True)
class Passage:
    """One measured message of a trace. The fields are as in `Reading`, and `hidden` is empty if the message is."""

    call_id: str
    layer: int
    span: list[int]
    entropy: list[float]
    surprisal: list[float]
    attention: list[float]
    hidden: NDArray[np.float32]  # (width,)


def pack_vector(vector: ArrayLike) -> str:
    return base64.b64encode(np.asarray(vector, dtype="<f4").tobytes()).decode()


def unpack_vector(packed: str) -> NDArray[np.float32]:
    return np.frombuffer(base64.b64decode(packed), dtype="<f4")


def text_of(request: Request) -> str:
    if isinstance(request, Embed):
        return request.text
    if isinstance(request, Entail):
        return f"{request.premise}\n{request.hypothesis}"
    if isinstance(request, Mark):
        return f"{request.premise}\n{request.text}"
    return "\n".join(message["content"] for message in request.messages)
