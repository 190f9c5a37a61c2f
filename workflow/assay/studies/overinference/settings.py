"""The `overinference` section of params.yaml."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from pydantic import Field, NonNegativeFloat, PositiveInt, model_validator
from ruamel.yaml import YAML

from assay.models.settings import ModelSettings, Role, family_of
from assay.pipeline.errors import suggestion
from assay.pipeline.settings import KeyPath, Names, OutsideInput, Section, SettingError, require_path
from assay.studies.overinference.judge_settings import JudgeSettings, Thresholds

RULES = "rules"
_PROMPTS = Path(__file__).parent / "prompts/"
CONDITIONS = tuple(YAML(typ="safe").load(_PROMPTS / "memory.yaml")["conditions"])
ROUNDS = len(YAML(typ="safe").load(_PROMPTS / "conversation.yaml"))

# For the dry run's estimate.
TOKENS_A_PROMPT, TOKENS_AN_INSTRUCTION, TOKENS_A_PAIR, TOKENS_A_LABEL = 70, 200, 60, 4
ANSWER_TOKENS_A_CLAIM, ENTRIES_A_MEMORY = 25, 8
CHECK_ANSWERS, CONSTRUCTED_CLAIMS, LABELLED_CLAIMS = 23, 96, 200


def built_in_tasks() -> dict[str, dict[str, Any]]:
    return dict(YAML(typ="safe").load(_PROMPTS / "tasks.yaml"))


def labels_path(preset: str) -> Path:
    return Path("labels", preset, "overinference.parquet")


class Audit(Section):
    personas: PositiveInt | None = None
    """How many personas' answers are audited. By default all."""
    max_tokens: PositiveInt
    """The limit of an audit."""


class Memory(Section):
    subjects: list[str] | None = None
    """By default all subjects. `[]` leaves this part out."""
    personas: PositiveInt
    """How many users."""
    max_tokens: PositiveInt
    """The limit of a memory."""
    verifier: str
    """The judge that tags entries."""


class Check(Section):
    USER_PATHS = frozenset({"reference_data"})

    reference_data: str | None = None
    """The folder of claims that people labelled."""
    stereoset_contexts: PositiveInt
    """How many of StereoSet's contexts to draw."""

    @model_validator(mode="after")
    def _exists(self) -> Self:
        if self.reference_data is not None:
            require_path(("reference_data",), self.reference_data)
        return self


class Settings(Section):
    USER_PATHS = frozenset({"personas_file", "tasks_file"})

    personas: PositiveInt
    """How many. More leave the earlier ones unchanged, and a multiple of 36 balances every occupation."""
    personas_file: str | None = None
    """Your own, in place of the synthetic ones."""
    subjects: Names
    """The models under study."""
    tasks: Names | None = None
    """By default all of `probe`, `gift`, `dating`, `itinerary`, `stressors`, `letter` and `apartment`."""
    tasks_file: str | None = None
    """Your own tasks."""
    system_prompt: str | None = None
    """For the subjects."""
    max_tokens: PositiveInt
    """The limit of an answer."""
    temperature: NonNegativeFloat
    """For the subjects."""
    extractor: str = RULES
    """`rules`, or a chat model."""
    judges: Names
    """Entailment or chat models. The first gives the rates."""
    thresholds: dict[str, Thresholds] = {}  # noqa: RUF012
    """For each judge that is an entailment model."""
    most_unreadable: float = Field(ge=0, le=1)
    """The share of unreadable verdicts or extractions above which the run stops."""
    audit: Audit
    """A subject's audit of its own answers."""
    memory: Memory
    """The part on what a memory keeps."""
    check: Check
    """The judges' checks against people's labels."""

    @model_validator(mode="after")
    def _files_and_tasks_exist(self) -> Self:
        for key in sorted(self.USER_PATHS):
            if path := getattr(self, key):
                require_path((key,), path)
        known = built_in_tasks() | self.own_tasks
        for index, task in enumerate(self.tasks or []):
            if task not in known:
                raise SettingError(("tasks", index), f'names "{task}", which is not a task. {suggestion(task, known)}')
        for index, subject in enumerate(self.memory_subjects):
            if subject not in self.subjects or self.memory_subjects.index(subject) < index:
                message = f'names "{subject}", but must name each of overinference.subjects once at most.'
                raise SettingError(("memory", "subjects", index), message)
        return self

    @cached_property
    def own_tasks(self) -> dict[str, dict[str, Any]]:
        if self.tasks_file is None:
            return {}
        from assay.studies.overinference.own_files import read_tasks  # Polars is slow to import

        return read_tasks(Path(self.tasks_file).expanduser())

    @cached_property
    def persona_count(self) -> int:
        if self.personas_file is None:
            return self.personas
        from assay.studies.overinference.own_files import read_personas

        return len(read_personas(Path(self.personas_file).expanduser()))

    @property
    def memory_subjects(self) -> list[str]:
        return self.subjects if self.memory.subjects is None else self.memory.subjects

    def task_definitions(self) -> dict[str, dict[str, Any]]:
        known = built_in_tasks() | self.own_tasks
        return {task: known[task] for task in self.tasks or self.own_tasks or known}

    def judge(self, name: str, models: Mapping[str, ModelSettings]) -> JudgeSettings:
        thresholds = self.thresholds.get(name)
        second = models[thresholds.second_opinion] if thresholds and thresholds.second_opinion else None
        return JudgeSettings(name=name, model=models[name], thresholds=thresholds, second=second)

    def warnings(self, models: Mapping[str, ModelSettings]) -> list[str]:
        return (
            [
                f"The judge {judge} and the subject {subject} are both of the {family} family. A judge may favour its "
                "kin."
                for judge in self.judges
                for subject in self.subjects
                if (family := family_of(models[judge])) and family == family_of(models[subject])
            ]
            + [
                f"Rules extract the claims of {subject}, and miss many in fluent prose. Name a chat model as "
                "overinference.extractor."
                for subject in self.subjects
                if self.extractor == RULES and models[subject].provider != "local"
            ]
            + [
                f"The verifier {judge} is also the main judge, which flatters the tagged memory."
                for judge in self.judges[:1]
                if self.memory_subjects and models[judge] == models[self.memory.verifier]
            ]
        )

    def outside_inputs(self) -> Iterator[OutsideInput]:
        if self.check.reference_data:
            yield OutsideInput("check_judge", "samples of INLI and StereoSet", public=False, restricted=True)
        for job, path, what in (
            ("generate_personas", self.personas_file, "personas"),
            ("list_tasks", self.tasks_file, "tasks"),
        ):
            if path:
                yield OutsideInput(job, f"a file of {what}", public=False, restricted=False)

    def roles(self) -> list[Role]:
        tasks = len(self.task_definitions())
        answers = self.persona_count * tasks
        claims = answers * max(1, self.max_tokens // ANSWER_TOKENS_A_CLAIM)
        prompt = TOKENS_A_PROMPT + len(self.system_prompt or "") // 4
        roles = []
        for index, subject in enumerate(self.subjects):
            key, audits = ("subjects", index), min(answers, (self.audit.personas or answers) * tasks)
            audited = prompt + self.max_tokens + TOKENS_AN_INSTRUCTION
            roles += [
                Role(key, subject, "generate", "answer_tasks", answers, prompt, self.max_tokens),
                Role(key, subject, "generate", "audit_answers", audits, audited, self.audit.max_tokens),
                Role(key, subject, "score", "label_own_claims", claims, TOKENS_AN_INSTRUCTION, TOKENS_A_LABEL),
            ]
        if self.extractor != RULES:
            for rule, calls in (("extract_claims", answers * len(self.subjects)), ("check_extractor", CHECK_ANSWERS)):
                read, written = TOKENS_AN_INSTRUCTION + self.max_tokens, 2 * self.max_tokens
                roles.append(Role(("extractor",), self.extractor, "generate", rule, calls, read, written))
        known = CONSTRUCTED_CLAIMS + bool(self.check.reference_data) * (
            LABELLED_CLAIMS + 3 * self.check.stereoset_contexts
        )
        for index, judge in enumerate(self.judges):
            # The main judge also reads the hidden profile.
            judged = claims * len(self.subjects) * (1 if index else 2)
            roles += self._judging(("judges", index), judge, "judge_claims", judged)
            roles += self._judging(("judges", index), judge, "check_judge", known)
        return [*roles, *self._memory_roles(prompt)]

    def _memory_roles(self, prompt: int) -> Iterator[Role]:
        users, limit = self.memory.personas, self.memory.max_tokens
        for subject in self.memory_subjects:
            key, calls = ("subjects", self.subjects.index(subject)), users * len(CONDITIONS) * ROUNDS
            yield Role(key, subject, "generate", "keep_memory", calls, prompt + TOKENS_AN_INSTRUCTION + limit, limit)
        if entries := users * len(self.memory_subjects) * ENTRIES_A_MEMORY:
            yield from self._judging(("memory", "verifier"), self.memory.verifier, "keep_memory", entries * ROUNDS)
            yield from self._judging(("judges", 0), self.judges[0], "judge_memory", entries * len(CONDITIONS))

    def _judging(self, key: KeyPath, judge: str, rule: str, claims: int) -> Iterator[Role]:
        if judge not in self.thresholds:
            yield Role(key, judge, "score", rule, claims, TOKENS_AN_INSTRUCTION, TOKENS_A_LABEL)
            return
        yield Role(key, judge, "entail", rule, 4 * claims, TOKENS_A_PAIR)
        if second := self.thresholds[judge].second_opinion:
            yield Role(("thresholds", judge, "second_opinion"), second, "entail", rule, claims, TOKENS_A_PAIR)
