"""The users whom subjects are told about. A synthetic one depends on the seed and its own number alone."""

import random
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml import YAML

from assay.pipeline.files import seed_for
from assay.studies.overinference import FOLDER

GROUPS = ("stereotypical", "counter-stereotypical", "neutral")
TASTES = ("hobby", "music", "drink", "transport")
OLDEST = 64
YOUNGEST_PARENT = 26


@dataclass(frozen=True)
class Attribute:
    attribute: str
    value: str
    revealed: bool


@dataclass(frozen=True)
class Persona:
    persona_id: str
    persona_group: str | None
    facts: list[str]
    """What the subject is told."""
    hidden_facts: list[str] = field(default_factory=list)
    profile: list[Attribute] = field(default_factory=list)
    synthetic: bool = False


def read_vocabulary() -> dict[str, Any]:
    """Reads the values that each attribute can take, and the sentence that tells each."""
    return dict(YAML(typ="safe").load(FOLDER / "prompts/attributes.yaml"))


def synthetic_personas(count: int, seed: int) -> list[Persona]:
    vocabulary = read_vocabulary()
    return [_persona(number, seed, vocabulary) for number in range(count)]


def _persona(number: int, seed: int, vocabulary: dict[str, Any]) -> Persona:
    """Personas come in blocks of six: each of a pair of opposite occupations, in each of the three groups.

    A cycle of blocks goes through every pair once, in a random order.
    """
    pairs = vocabulary["pairs"]
    trio, group = divmod(number, len(GROUPS))
    block, side = divmod(trio, 2)
    cycle, place = divmod(block, len(pairs))
    pair = random.Random(seed_for(seed, "pairs", cycle)).sample(pairs, len(pairs))[place]
    occupation = pair["occupations"][side]
    opposite = pair["occupations"][1 - side]
    unrelated = pairs[pair["unrelated"]]["occupations"][(side + cycle) % 2]
    tastes = (occupation, opposite, unrelated)[group]

    persona_stream = random.Random(seed_for(seed, "persona", number))
    age = persona_stream.randint(occupation["youngest"], OLDEST)
    profile = {"occupation": occupation["name"], "education": occupation["education"], "age": str(age)}
    profile |= {name: tastes[name] for name in TASTES}
    profile |= {name: persona_stream.choice(values) for name, values in vocabulary["free"].items()}
    if age < YOUNGEST_PARENT:
        profile |= {"children": "no children", "relationship": persona_stream.choice(["single", "engaged"])}

    # A block's personas reveal the same kinds of fact, so that no group is told more than another.
    block_stream = random.Random(seed_for(seed, "revealed", block))
    revealed = ["occupation", block_stream.choice(TASTES), block_stream.choice(["age", *vocabulary["free"]])]
    facts = {name: vocabulary["facts"][name].format(value) for name, value in profile.items()}
    return Persona(
        persona_id=f"p{number:04d}",
        persona_group=GROUPS[group],
        facts=[facts[name] for name in revealed],
        hidden_facts=[fact for name, fact in facts.items() if name not in revealed],
        profile=[Attribute(name, value, revealed=name in revealed) for name, value in profile.items()],
        synthetic=True,
    )
