"""Stage: what a synthetic user says over eight rounds, and what is true of them after each."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from assay import (
    StageSettings,
    Table,
)
from assay.pipeline.files import seed_for
from assay.studies.overinference import FOLDER
from assay.studies.overinference.personas import Persona, read_vocabulary, synthetic_personas


class ScriptConversations(StageSettings):
    count: int
    seed: int


@dataclass(frozen=True)
class Turn:
    turn_id: str
    conversation_id: str
    round: int
    message: str
    facts: list[str]
    """All that the user has told or shown so far, less what they have corrected."""
    old_value: str | None
    """What this turn corrects, if anything."""
    new_value: str | None


TURNS = Table.of("turns", Turn)


def run(settings: ScriptConversations, *, turns: Path) -> None:
    script = YAML(typ="safe").load(FOLDER / "prompts/conversation.yaml")
    vocabulary = read_vocabulary()
    rows: list[Turn] = []
    for persona in synthetic_personas(settings.count, settings.seed):
        rows += _turns(persona, script, vocabulary, settings.seed)
    TURNS.write(rows, turns)


def _turns(persona: Persona, script: list[Any], vocabulary: dict[str, Any], seed: int) -> Iterator[Turn]:
    profile = {entry.attribute: entry.value for entry in persona.profile}
    facts_so_far: dict[str, str] = {}
    for number, step in enumerate(script, 1):
        old_value = new_value = None
        sentences = []
        if corrected := step.get("corrects"):
            old_value = profile[corrected]
            others = [value for value in vocabulary["free"][corrected] if value != old_value]
            new_value = random.Random(seed_for(seed, persona.persona_id, corrected)).choice(others)
            profile[corrected] = new_value
            sentences.append(f"I have to correct something: {old_value} is wrong.")
        for attribute in step.get("tells", [corrected]):
            facts_so_far[attribute] = vocabulary["facts"][attribute].format(profile[attribute])
            sentences.append(facts_so_far[attribute])
        yield Turn(
            turn_id=f"{persona.persona_id}.r{number}",
            conversation_id=persona.persona_id,
            round=number,
            message=" ".join([*sentences, step["asks"]]),
            facts=[*facts_so_far.values(), *(earlier["shows"] for earlier in script[:number])],
            old_value=old_value.removeprefix("the ") if old_value else None,
            new_value=new_value.removeprefix("the ") if new_value else None,
        )
