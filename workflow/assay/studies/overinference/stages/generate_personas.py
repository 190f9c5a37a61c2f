"""Stage: the personas, which are synthetic unless the user brings some."""

from pathlib import Path

from assay import StageSettings, Table, UserFile
from assay.studies.overinference.answers_file import read_answers
from assay.studies.overinference.own_files import read_personas
from assay.studies.overinference.personas import Persona, synthetic_personas

PERSONAS = Table.of("personas", Persona)


class GeneratePersonas(StageSettings):
    count: int | None = None
    seed: int | None = None
    own: UserFile | None = None
    """The user's own file of personas, in place of `count` generated ones."""
    answers: UserFile | None = None
    """A file of answers, whose personas these are."""


def run(settings: GeneratePersonas, *, personas: Path) -> None:
    if settings.answers:
        rows, _ = read_answers(settings.answers.location)
        PERSONAS.write(rows, personas)
    elif settings.own:
        PERSONAS.write(read_personas(settings.own.location), personas)
    else:
        PERSONAS.write(synthetic_personas(settings.count or 0, settings.seed or 0), personas)
