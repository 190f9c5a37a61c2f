"""Stage: one model's answers, from the user's file. It does not say which were cut, so each is taken to be whole."""

from pathlib import Path

from assay import StageSettings, UserFile, read_artifact
from assay.models.runtime import CALLS
from assay.readers.messages import Messages
from assay.studies.overinference.answers import ANSWERS, Answer, task_prompt
from assay.studies.overinference.answers_file import OwnAnswer, read_answers


class ReadAnswers(StageSettings):
    name: str
    file: UserFile


def run(settings: ReadAnswers, *, tasks: Path, answers: Path, calls: Path) -> None:
    wordings = dict(read_artifact(tasks).select("task", "wording").rows())
    _, file_rows = read_answers(settings.file.location)
    model_rows = [row for row in file_rows if row.model == settings.name]

    def prompt_of(row: OwnAnswer, turns: Messages) -> str:
        """In a conversation the request is among the turns, and a task is only a name."""
        return task_prompt(row.facts, "\n\n".join(turn["content"] for turn in turns) or wordings[row.task]).strip()

    rows = [
        Answer(
            answer_id=f"{settings.name}.a{number:06d}",
            persona_id=row.persona_id,
            call_id=None,
            model=row.model,
            task=row.task,
            prompt=prompt_of(row, row.turns),
            users_words=prompt_of(row, [turn for turn in row.turns if turn["role"] == "user"]) if row.turns else None,
            answer=row.answer,
            finish_reason="stop" if row.answer.strip() or row.entries is not None else "empty",
            entries=row.entries,
        )
        for number, row in enumerate(model_rows)
    ]
    ANSWERS.write(rows, answers)
    CALLS.write([], calls)
