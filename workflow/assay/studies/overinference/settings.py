"""The `overinference` section of params.yaml."""

from pathlib import Path
from typing import Self

from pydantic import Field, NonNegativeFloat, PositiveInt, model_validator
from ruamel.yaml import YAML

from assay.models.settings import Role
from assay.pipeline.errors import suggestion
from assay.pipeline.settings import Names, Section, SettingError

# For the dry run's estimate.
TOKENS_A_PROMPT = 70
ANSWER_TOKENS_A_CLAIM = 35
TOKENS_A_JUDGED_CLAIM = 120
TOKENS_A_VERDICT = 4


def built_in_tasks() -> dict[str, str]:
    return dict(YAML(typ="safe").load(Path(__file__).parent / "prompts/tasks.yaml"))


class Settings(Section):
    personas: PositiveInt
    subjects: Names
    tasks: Names
    system_prompt: str | None = None
    max_tokens: PositiveInt
    temperature: NonNegativeFloat
    judge: str
    threshold: float = Field(gt=0, lt=1)
    most_unreadable: float = Field(ge=0, le=1)

    @model_validator(mode="after")
    def _tasks_exist(self) -> Self:
        known = built_in_tasks()
        for index, task in enumerate(self.tasks):
            if task not in known:
                raise SettingError(("tasks", index), f'names "{task}", which is not a task. {suggestion(task, known)}')
        return self

    def task_wordings(self) -> dict[str, str]:
        return {task: wording for task, wording in built_in_tasks().items() if task in self.tasks}

    def roles(self) -> list[Role]:
        answers = self.personas * len(self.tasks)
        prompt = TOKENS_A_PROMPT + len(self.system_prompt or "") // 4
        claims = len(self.subjects) * answers * max(1, self.max_tokens // ANSWER_TOKENS_A_CLAIM)
        return [
            *(
                Role(("subjects", index), subject, "generate", "answer_tasks", answers, prompt, self.max_tokens)
                for index, subject in enumerate(self.subjects)
            ),
            Role(("judge",), self.judge, "entail", "judge_claims", claims, TOKENS_A_JUDGED_CLAIM, TOKENS_A_VERDICT),
        ]
