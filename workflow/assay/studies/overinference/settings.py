"""The `overinference` section of params.yaml."""

from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import Field, NonNegativeFloat, PositiveInt, model_validator
from ruamel.yaml import YAML

from assay import AssayError, ModelSettings, Section
from assay.migrations.overinference import refuse_rules_and_thresholds
from assay.models.settings import family_of
from assay.pipeline.errors import suggestion
from assay.pipeline.files import seed_for
from assay.pipeline.settings import Names, OutsideInput, SettingError, is_withheld, require_path
from assay.studies.overinference import FOLDER
from assay.studies.overinference.instruments import ENCODER, MARKER, REVISION, Instrument

if TYPE_CHECKING:
    from assay.studies.overinference.answers_file import OwnAnswer

CONDITIONS = tuple(YAML(typ="safe").load(FOLDER / "prompts/memory.yaml")["conditions"])
ROUNDS = len(YAML(typ="safe").load(FOLDER / "prompts/conversation.yaml"))
MOST_PERSONAS = 100_000
LONGEST_SYNTHETIC_FACTS = 160
"""The most characters that a generated persona reveals."""

PersonaCount = Annotated[int, Field(gt=0, le=MOST_PERSONAS)]


@cache
def built_in_tasks() -> dict[str, dict[str, Any]]:
    return dict(YAML(typ="safe").load(FOLDER / "prompts/tasks.yaml"))


def labels_path(preset: str) -> Path:
    return Path("labels", preset, "overinference.parquet")


def _answers_in(path: str) -> list["OwnAnswer"]:
    from assay.studies.overinference.answers_file import read_answers  # Polars is slow to import

    _, answers = read_answers(Path(path).expanduser())
    return answers


class AuditSettings(Section):
    subjects: Names | None = None
    """By default all subjects."""
    personas: PersonaCount | None = None
    """How many personas' answers are audited. By default all."""
    max_tokens: PositiveInt = 1000
    """The limit of an audit."""
    most_claims: PositiveInt | None = None
    """The most claims that an audit may list, for subjects that would repeat themselves until the limit."""
    labelled_personas: PersonaCount | None = None
    """For how many personas a subject also labels the extractor's claims. By default all."""
    labelled_claims: PositiveInt | None = None
    """The most claims of each answer that it labels. They are drawn at random."""


class OtherExtractor(Section):
    name: str
    """`marker`, or a chat model."""
    personas: PersonaCount
    """How many personas' answers it reads."""


class MemorySettings(Section):
    subjects: list[str] | None = None
    """By default all subjects. `[]` leaves this part out."""
    personas: PersonaCount = 12
    """How many users."""
    max_tokens: PositiveInt = 600
    """The limit of a memory."""
    verifier: str = MARKER
    """The judge that tags entries. The claim on tags is tested only if the main judge is another."""


class CheckSettings(Section):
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
    USER_PATHS = frozenset({"personas_file", "tasks_file", "answers_file"})

    personas: PersonaCount
    """How many. More leave the earlier ones unchanged, and a multiple of 36 balances every occupation."""
    sample: PositiveInt = 1
    """Another number draws other personas and answers under the same `seed`, and reruns no other study."""
    personas_file: str | None = None
    """Your own, in place of the synthetic ones."""
    subjects: Names
    """The models under study."""
    answers_file: str | None = None
    """Answers that you have already. Its models, personas and tasks replace those here, and no subject is called."""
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
    extractor: str = MARKER
    """`marker`, or a chat model."""
    other_extractor: OtherExtractor | None = None
    """A second extractor, to show on a subsample how far the findings depend on the first."""
    judges: Names = [MARKER]  # noqa: RUF012
    """`marker`, or chat models. The first gives the rates."""
    most_unreadable: float = Field(ge=0, le=1)
    """The share of unreadable verdicts or extractions above which the run stops."""
    audit: AuditSettings | None
    """A subject's audit of its own answers. `null` leaves this part out."""
    memory: MemorySettings | None
    """The part on what a memory keeps. `null` leaves it out."""
    check: CheckSettings
    """The judges' checks against people's labels."""

    @model_validator(mode="before")
    @classmethod
    def _not_from_before_the_marker(cls, values: Any) -> Any:
        refuse_rules_and_thresholds(values)
        return values

    @model_validator(mode="before")
    @classmethod
    def _subjects_from_the_answers(cls, values: Any) -> Any:
        path = values.get("answers_file") if isinstance(values, dict) else None
        if not isinstance(path, str) or is_withheld(path):
            return values
        require_path(("answers_file",), path)
        models = sorted({answer.model for answer in _answers_in(path)})
        return values | {"subjects": models, "audit": None, "memory": None, "personas_file": None}

    @model_validator(mode="after")
    def _files_and_tasks_exist(self) -> Self:
        for key in sorted(self.USER_PATHS):
            if path := getattr(self, key):
                require_path((key,), path)
        known = built_in_tasks() | self.own_tasks
        for index, task in enumerate(self.tasks or []):
            if task not in known and not is_withheld(self.tasks_file or ""):
                raise SettingError(("tasks", index), f'names "{task}", which is not a task. {suggestion(task, known)}')
        for part, subjects in (("audit", self.audit_subjects), ("memory", self.memory_subjects)):
            for index, subject in enumerate(subjects):
                if subject not in self.subjects or subjects.index(subject) < index:
                    message = f'names "{subject}", but must name each of overinference.subjects once at most.'
                    raise SettingError((part, "subjects", index), message)
        return self

    @cached_property
    def own_tasks(self) -> dict[str, dict[str, Any]]:
        if self.tasks_file is None or is_withheld(self.tasks_file):
            return {}
        from assay.studies.overinference.own_files import read_tasks  # Polars is slow to import

        return read_tasks(Path(self.tasks_file).expanduser())

    @cached_property
    def own_answers(self) -> list["OwnAnswer"]:
        return _answers_in(self.answers_file) if self.answers_file else []

    @cached_property
    def own_facts(self) -> list[str]:
        """What each persona of the user's file reveals."""
        if self.personas_file is None:
            return []
        from assay.studies.overinference.own_files import read_personas

        return [" ".join(persona.facts) for persona in read_personas(Path(self.personas_file).expanduser())]

    def sample_seed(self, seed: int) -> int:
        return seed if self.sample == 1 else seed_for(seed, "sample", self.sample)

    @property
    def persona_count(self) -> int:
        return len(self.own_facts) or self.personas

    @property
    def longest_facts(self) -> str:
        return max(self.own_facts, key=len, default="x" * LONGEST_SYNTHETIC_FACTS)

    @property
    def is_marked(self) -> bool:
        """Whether the marker both finds the claims and gives the rates, as it does by default."""
        return self.extractor == self.judges[0] == MARKER

    @property
    def has_stored_memories(self) -> bool:
        return any(answer.entries is not None for answer in self.own_answers)

    @property
    def audit_subjects(self) -> list[str]:
        return (self.audit.subjects or self.subjects) if self.audit else []

    @property
    def memory_subjects(self) -> list[str]:
        if self.memory is None:
            return []
        return self.subjects if self.memory.subjects is None else self.memory.subjects

    def task_definitions(self) -> dict[str, dict[str, Any]]:
        """Gives the tasks of this run. In a file of answers, a task that names no known one is itself the request."""
        known = built_in_tasks() | self.own_tasks
        if self.own_answers:
            from assay.studies.overinference.answers_file import NO_TASK

            names = sorted({answer.task for answer in self.own_answers})
            return {task: known.get(task, {"prompt": "" if task == NO_TASK else task}) for task in names}
        return {task: known[task] for task in self.tasks or self.own_tasks or known}

    def instrument(self, name: str, models: Mapping[str, ModelSettings]) -> Instrument:
        model = models[name]
        if name == MARKER and (model.model, model.revision) != (ENCODER, REVISION):
            raise AssayError(f"models.marker must be {ENCODER} at {REVISION}, on which the marker was trained.")
        if name != MARKER and family_of(model) == "deberta":
            raise AssayError(f"The over-inference study no longer takes an entailment model. Put marker for {name}.")
        return Instrument(name=name, model=model)

    def warnings(self, models: Mapping[str, ModelSettings]) -> list[str]:
        called = [] if self.answers_file else self.subjects
        warnings = []
        for judge in self.judges:
            for subject in called:
                if (family := family_of(models[judge])) and family == family_of(models[subject]):
                    warnings.append(
                        f"The judge {judge} and the subject {subject} seem to be of one family, “{family}”. A judge "
                        "may favour its kin."
                    )
        return warnings

    def outside_inputs(self) -> Iterator[OutsideInput]:
        if self.check.reference_data:
            yield OutsideInput("check_judge", "samples of INLI and StereoSet", public=False, restricted=True)
        for job, path, contents in (
            ("generate_personas", self.personas_file, "personas"),
            ("read_answers", self.answers_file, "answers"),
            ("list_tasks", self.tasks_file, "tasks"),
        ):
            if path:
                yield OutsideInput(job, f"a file of {contents}", public=False, restricted=False)
