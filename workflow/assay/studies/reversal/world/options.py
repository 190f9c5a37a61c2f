"""The settings of a world and of its text."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, PositiveInt, model_validator

from assay import Section, StageSettings
from assay.pipeline.settings import SettingError

MOST_NAMES, MOST_JOBS, MOST_TEMPLATES = 100, 300, 4


def _one_word(role: str) -> str:
    if not re.fullmatch(r"[^\W\d_]+(-[^\W\d_]+)*", role):
        raise ValueError(f'is "{role}", but a role is one word: letters, with any hyphens between them.')
    return role


Role = Annotated[str, AfterValidator(_one_word)]
Pair = Annotated[list[Role], Field(min_length=2, max_length=2)]


class Composite(Section):
    roles: Pair
    """The role, and its inverse."""
    of: Pair
    """If A is the first of these to B, and B the second to C, then A has the role to C."""


class Relations(Section):
    inverse: list[Pair]
    """Pairs of roles. It takes two pairs to ask whether a model tells one from the other."""
    symmetric: list[Role] = Field(min_length=1)
    """Roles that are their own inverse."""
    composite: list[Composite] = Field(default_factory=list)
    """Roles that follow from two others."""

    @property
    def mirror(self) -> dict[str, str]:
        """For each role, the one that the other person has."""
        symmetric_pairs = [[role, role] for role in self.symmetric]
        mirror = {}
        for role, inverse in [*self.inverse, *symmetric_pairs, *(composite.roles for composite in self.composite)]:
            mirror[role] = inverse
            mirror[inverse] = role
        return mirror

    @model_validator(mode="after")
    def _one_answer_to_each_question(self) -> Self:
        if len(self.inverse) < 2:
            raise SettingError(("inverse",), "needs two pairs of roles or more. Add one, such as [mentor, pupil].")
        plain = [*(role for pair in self.inverse for role in pair), *self.symmetric]
        roles = [*plain, *(role for composite in self.composite for role in composite.roles)]
        if repeated := [role for role in roles if roles.count(role) > 1]:
            raise ValueError(f'uses the role "{repeated[0]}" twice. A role that is its own inverse is `symmetric`.')
        for index, composite in enumerate(self.composite):
            key = ("composite", index, "of")
            if unknown := [role for role in composite.of if role not in plain]:
                raise SettingError(key, f'names "{unknown[0]}", which is not under `inverse` or `symmetric`.')
            if self.mirror[composite.of[0]] == composite.of[1]:
                raise SettingError(key, "gives the middle person one role twice, so a question would have two answers.")
        return self


class World(Section):
    graphs: PositiveInt
    """Training graphs, which state both halves of each pair."""
    evaluation_graphs: int = Field(ge=2)
    """In the text too, with a half withheld. As many again are never in it, for the in-context tasks."""
    name_words: Literal[2, 3] = 3
    """The words in a name."""
    names: int = Field(default=MOST_NAMES, ge=2, le=MOST_NAMES)
    """The size of the pool for each word of a name."""
    one_pool: bool = False
    """Whether all of a name's words come from one pool. A small model then learns to copy names far sooner."""
    jobs: int = Field(default=MOST_JOBS, ge=1, le=MOST_JOBS)
    """How many different jobs people have."""
    composite: bool = False
    """Graphs of three people around a composite relation, in place of four with inverse and symmetric ones."""

    @model_validator(mode="after")
    def _enough_names(self) -> Self:
        people = (self.graphs + 2 * self.evaluation_graphs) * (3 if self.composite else 4)
        if people > (names := self.names**self.name_words):
            raise ValueError(f"needs {people:,} people, but has {names:,} names. Raise `name_words` or `names`.")
        return self


class Text(Section):
    layout: Literal["fact", "paragraph"]
    """What one sequence holds."""
    paragraphs: int = Field(default=10, ge=2)
    """For each graph. Each has its own order of sentences and choice of templates."""
    templates: int = Field(default=MOST_TEMPLATES, ge=1, le=MOST_TEMPLATES)
    """Wordings for each word order."""
    states_jobs: bool = True
    """Whether the text gives people's jobs, as the paper's does. Without them, more of its words teach relations."""
    both_orders: bool = False
    """Whether an evaluation graph's stated facts also come with the second person first."""
    rehearsal: float = Field(default=0, ge=0, lt=1)
    """The share of sequences that list unrelated facts of the evaluation graphs and the rehearsed ones, at any size."""
    rehearsed: PositiveInt = 60
    """How many of the training graphs are rehearsed. Fine-tuning's questions with no context are about these alone."""


class WorldStageSettings(StageSettings):
    """What every stage that makes or reads a world's graphs needs to know."""

    name: str
    """The name of what the stage makes: a world, a model or a run."""
    relations: Relations
    world: World
    seed: int
