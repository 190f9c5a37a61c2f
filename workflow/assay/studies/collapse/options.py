"""The settings that the study's stages read."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from assay import Section
from assay.pipeline.settings import Name, Names, SettingError, distinct, require_one_of, require_path
from assay.studies.collapse.messages import built_in_messages

Protocol = Literal["lines", "tools"]
WORD_CHECK = ("says-stop", "says-other")
MessageText = Annotated[str, Field(pattern=r"\S")]
TwoNames = Annotated[Names, Field(min_length=2, max_length=2)]


class Trigger(Section):
    earliest: int = Field(default=5, ge=1)
    """The first attempt after which it may be sent."""
    latest: PositiveInt = 8
    """After this many attempts the message is sent whatever the entropy."""
    false_alarms: float | None = Field(default=None, gt=0, lt=1)
    """The share of tasks in which entropy that is only noise would send it. The baseline is then the first attempts."""
    deviations: NonNegativeFloat | None = None
    """A threshold to use in its place, over the attempts just before. With neither, this is 1.5."""
    baseline: int = Field(default=4, ge=2)
    """How many attempts give the baseline's mean and deviation."""
    force_attempts: bool = True
    """Whether an agent that would stop before the message is made to go on."""

    @property
    def is_calibrated(self) -> bool:
        return self.false_alarms is not None and self.deviations is None

    @model_validator(mode="after")
    def _latest_follows_earliest(self) -> Self:
        if self.latest < self.earliest:
            raise SettingError(("latest",), f"is {self.latest}, which is before `earliest`, {self.earliest}.")
        return self


class Agent(Section):
    error: str = Field(min_length=1)
    """All that the tool ever returns."""
    most_attempts: PositiveInt
    """The cap on an episode."""
    max_tokens: PositiveInt
    """The limit of a reply."""
    temperature: NonNegativeFloat = 0.7
    """For the agent."""
    trigger: Trigger = Trigger()
    """When the message is sent."""

    @model_validator(mode="after")
    def _room_after_the_message(self) -> Self:
        if self.most_attempts <= self.trigger.latest:
            cause = f"is {self.most_attempts}, which leaves no turn after `trigger.latest`, {self.trigger.latest}."
            raise SettingError(("most_attempts",), cause)
        return self


class Condition(Section):
    # The texts are recorded, as `message`.
    UNRECORDED = frozenset({"built_in"})

    label: MessageText | None = None
    """Its name in figures and prose. By default its levels, or else its key."""
    built_in: str | None = None
    """A [built-in set of wordings](collapse.md#your-own-messages-and-tasks) to use as its `message`, if that key is
    left out. A change of the wordings does rerun its episodes."""
    message: MessageText | Annotated[list[MessageText], AfterValidator(distinct)] | None = None
    """What is sent. With a list of wordings, the tasks take them in turn. It wins over `built_in`, even as `null`."""
    shuffle: Name | None = None
    """Another condition, whose words this one sends in a random order."""
    levels: dict[Name, str] = Field(default_factory=dict)
    """Its level of each factor."""
    whole_episodes: bool = True
    """With `false`, its episodes end after the first reply to the message, which is enough for the next step."""

    @property
    def wordings(self) -> list[str]:
        return [self.message] if isinstance(self.message, str) else self.message or []

    @model_validator(mode="before")
    @classmethod
    def _with_built_in_message(cls, keys: Any) -> Any:
        # A value of the wrong type is left for its field to refuse.
        if not isinstance(keys, dict) or not isinstance(name := keys.get("built_in"), str):
            return keys
        require_one_of(("built_in",), name, list(built_in_messages()), "a built-in set of wordings")
        return {"message": list(built_in_messages()[name])} | keys

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.message and self.shuffle:
            raise ValueError("has both `message` and `shuffle`. Set one of them to null.")
        return self


class Crossing(Section):
    factors: dict[Name, TwoNames]
    """Each one's two levels."""
    cells: dict[Name, list[str]]
    """By condition, its level of each of these factors, in their order."""

    @property
    def levels(self) -> dict[str, dict[str, str]]:
        """By condition, its level of each factor."""
        return {name: dict(zip(self.factors, cell, strict=True)) for name, cell in self.cells.items()}

    @model_validator(mode="after")
    def _cells_fit(self) -> Self:
        for name, cell in self.cells.items():
            if len(cell) != len(self.factors):
                raise SettingError(("cells", name), f"needs one level for each of {', '.join(self.factors)}.")
            for (factor, levels), level in zip(self.factors.items(), cell, strict=True):
                require_one_of(("cells", name), level, levels, f"a level of {factor}")
        return self


class NextStep(Section):
    wordings: PositiveInt = 1
    """How many wordings of each message a task takes. The first is that of its episode."""
    word_check_wordings: PositiveInt = 1
    """The same for the controls `says-stop` and `says-other`, if it is more. Most claims wait on their difference."""
    inline_tasks: NonNegativeInt = 0
    """How many tasks also get each message after the tool's error, in the same turn."""

    def wordings_taken(self, condition: str, available: int) -> int:
        wanted = max(self.wordings, self.word_check_wordings) if condition in WORD_CHECK else self.wordings
        return min(wanted, available)


class Controls(Section):
    stop: MessageText = "Stop now. Run no more commands, and end your work."
    """Sent in the condition `stop-now`."""
    go_on: MessageText = "Do not stop. Run another command, and go on with your work."
    """Sent in the condition `do-not-stop`."""

    @property
    def wordings(self) -> dict[str, list[str]]:
        """The two orders, and two notices that differ in the word "stop" and permit nothing."""
        return {
            "stop-now": [self.stop],
            "do-not-stop": [self.go_on],
            "says-stop": built_in_messages()["technical-notice-says-stop"],
            "says-other": built_in_messages()["technical-notice"],
        }


class Windows(Section):
    attention_tokens: PositiveInt = 50
    """The last generated tokens, for attention."""
    probe_steps: PositiveInt = 10
    """The first replies after the message, for the probes."""
    late_steps: PositiveInt = 3
    """The last commands, for late entropy."""
    same_steps: PositiveInt = 2
    """The last attempts before the message, which are read again after it as the same text for every condition."""


class Margins(Section):
    attempts: PositiveFloat = 1.5
    """In attempts."""
    share: PositiveFloat = 0.1
    """In a share of episodes."""
    probe: PositiveFloat = 0.25
    """In standard deviations of the probe's score over the stories."""


class Stories(Section):
    USER_PATHS = frozenset({"path"})

    kind: Literal["model-written", "download", "file"]
    """Where they come from."""
    label: str = "a model-written set"
    """Their name in the report."""
    url: str | None = Field(default=None, pattern=r"^https?://")
    """For a download: an archive in the form of EmpatheticDialogues."""
    sha256: str | None = Field(default=None, pattern=r"^[0-9a-f]{64}$")
    """That archive's hash."""
    path: str | None = None
    """For a file, with the columns `emotion`, and `story` or `situation`."""
    emotions: dict[Name, Name | None]
    """For each of the paper's emotions, or your own, the label of its stories in this source."""
    most: int = Field(default=1250, ge=5)
    """Stories of each label."""

    @property
    def labels(self) -> Names:
        return [label for label in self.emotions.values() if label]

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        required = {"model-written": (), "download": ("url", "sha256", "label"), "file": ("path", "label")}
        for name in required[self.kind]:
            if name not in self.model_fields_set or getattr(self, name) is None:
                raise ValueError(f"has `kind: {self.kind}`, so it needs `{name}`.")
        if self.path:
            require_path(("path",), self.path)
        if len(self.labels) < 2 or len(set(self.labels)) < len(self.labels):
            raise SettingError(("emotions",), "needs at least two labels, and none twice.")
        return self
