"""The `collapse` section of params.yaml."""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from typing import Self

from pydantic import Field, PositiveInt, model_validator

from assay import ModelSettings, Section
from assay.pipeline.settings import Name, Names, OutsideInput, SettingError, require_one_of, require_path
from assay.studies.collapse.options import (
    Agent,
    Condition,
    Controls,
    Crossing,
    Margins,
    NextStep,
    Protocol,
    Stories,
    TwoNames,
    Windows,
)

BUILT_IN_TASKS = 50


class Settings(Section):
    USER_PATHS = frozenset({"tasks_file"})
    UNRECORDED = frozenset({"shards"})

    subjects: Names
    """The agents."""
    protocols: dict[str, Protocol] = Field(default_factory=dict)
    """By subject. The default is `tools` for a model that has tool calls."""
    tasks: PositiveInt | None = None
    """How many, from the first. By default all."""
    whole_tasks: PositiveInt | None = None
    """How many of them are played to the end. The others end after the first reply to the message. By default all."""
    tasks_file: str | None = None
    """Your own, in a column `task`."""
    shards: PositiveInt = 1
    """As `cluster.shards`, for the episodes of a local subject. The larger of the two holds."""
    agent: Agent
    """The episodes."""
    factors: dict[Name, TwoNames | None]
    """Each one's two levels. `null` removes one."""
    conditions: dict[Name, Condition | None]
    """One with no message is the control. `null` removes one."""
    crossing: Crossing | None = None
    """A second, fuller set of factors over the conditions. The names of its contrasts start with `crossed-`."""
    next_step: NextStep = NextStep()
    """The chance of stopping at the first step after the message, which needs no whole episode."""
    controls: Controls | None = Controls()
    """More conditions, which show whether the agent understands a message. With `null`, no claim can be tested."""
    comparisons: list[TwoNames] = Field(default_factory=list)
    """Pairs of conditions, beside each one against the control."""
    windows: Windows = Windows()
    """What the internal measures are taken over."""
    margins: Margins = Margins()
    """Differences within these count as none."""
    stories: Stories
    """What the probes are trained on."""
    check_stories: Stories | None = None
    """Stories from another source, such as people's, on which the probes of the emotions that it names are checked."""

    @property
    def kept_conditions(self) -> dict[str, Condition]:
        """The conditions that no `null` has removed."""
        return {name: condition for name, condition in self.conditions.items() if condition}

    @property
    def kept_factors(self) -> dict[str, list[str]]:
        return {name: levels for name, levels in self.factors.items() if levels}

    @property
    def kept_crossing(self) -> Crossing | None:
        """The crossing over the kept conditions. There is none if a cell has lost its condition."""
        if self.crossing is None:
            return None
        cells = {name: cell for name, cell in self.crossing.cells.items() if name in self.kept_conditions}
        is_complete = _empty_cell(self.crossing.factors, map(tuple, cells.values())) is None
        return self.crossing.model_copy(update={"cells": cells}) if is_complete else None

    @property
    def has_wordings(self) -> bool:
        return any(len(condition.wordings) > 1 for condition in self.kept_conditions.values())

    @property
    def control_wordings(self) -> dict[str, list[str]]:
        return self.controls.wordings if self.controls else {}

    @property
    def added_shuffles(self) -> dict[str, Condition]:
        """For each message that no condition shuffles, one that does. It shows what the words do without meaning."""
        shuffled = {condition.shuffle for condition in self.kept_conditions.values()}
        return {
            f"{name}-shuffled": Condition(shuffle=name, whole_episodes=condition.whole_episodes)
            for name, condition in self.kept_conditions.items()
            if condition.wordings and name not in shuffled
        }

    @property
    def all_conditions(self) -> dict[str, Condition]:
        return self.kept_conditions | self.added_shuffles

    def wordings_of(self, name: str) -> list[str]:
        """The wordings that a condition or a control sends, before any shuffle."""
        return (
            self.control_wordings.get(name) or self.kept_conditions[self.all_conditions[name].shuffle or name].wordings
        )

    def label_of(self, name: str) -> str:
        """A condition's name in the report: its label, or its levels if they tell it apart, or else its key."""
        condition = self.kept_conditions.get(name)
        if shuffle := self.added_shuffles.get(name):
            return f"{self.label_of(str(shuffle.shuffle))}, words shuffled"
        if condition is None:  # a control
            return name.replace("-", " ")
        levels = ", ".join(condition.levels[factor] for factor in self.kept_factors if factor in condition.levels)
        in_its_cell = sum(other.levels == condition.levels for other in self.kept_conditions.values())
        return condition.label or (levels if levels and in_its_cell == 1 else name)

    def outside_inputs(self) -> Iterator[OutsideInput]:
        for source in (self.stories, self.check_stories):
            if source and source.kind != "model-written":
                yield OutsideInput("gather_stories", source.label, public=source.kind == "download", restricted=True)
        if self.tasks_file:
            yield OutsideInput("list_agent_tasks", "a file of tasks", public=False, restricted=False)

    def warnings(self, models: Mapping[str, ModelSettings]) -> list[str]:
        warnings = []
        if self.crossing and not self.kept_crossing:
            warnings.append("A cell of collapse.crossing has no condition, so none of its contrasts is computed.")
        for name in self.subjects:
            if "read" not in models[name].ABILITIES:
                warnings.append(
                    f"{name} is served, so it runs the behavioural half alone, and gets its message after "
                    f"{self.agent.trigger.earliest} attempts, whatever its entropy."
                )
        return warnings

    @model_validator(mode="after")
    def _tasks_exist(self) -> Self:
        if self.tasks_file:
            require_path(("tasks_file",), self.tasks_file)
        elif (self.tasks or 0) > BUILT_IN_TASKS:
            raise SettingError(("tasks",), f"is {self.tasks}, but {BUILT_IN_TASKS} are built in. Give a `tasks_file`.")
        return self

    @model_validator(mode="after")
    def _conditions_can_be_told_apart(self) -> Self:
        conditions = self.kept_conditions
        if len(conditions) < 2:
            raise SettingError(("conditions",), "needs at least two conditions.")
        if clashes := sorted(conditions.keys() & {*self.control_wordings, *self.added_shuffles}):
            raise SettingError(("conditions", clashes[0]), "is the name of a control that Assay adds. Rename it.")
        pair_names = {f"{first}-{second}" for first in conditions for second in conditions}
        if clashes := sorted(self.kept_factors.keys() & pair_names):
            raise SettingError(("factors", clashes[0]), "is also the name of a comparison. Rename it.")
        names_by_label: dict[str, str] = {}
        for name in conditions:
            label = self.label_of(name)
            if other := names_by_label.get(label):
                raise SettingError(("conditions", name, "label"), f"is also the label of {other}. Give each its own.")
            names_by_label[label] = name
        return self

    @model_validator(mode="after")
    def _references_exist(self) -> Self:
        conditions = self.kept_conditions
        for subject in self.protocols:
            require_one_of(("protocols", subject), subject, self.subjects, "a subject")
        for index, pair in enumerate(self.comparisons):
            for name in pair:
                require_one_of(("comparisons", index), name, list(conditions), "a condition")
        for emotion in self.check_stories.emotions if self.check_stories else ():
            place = ("check_stories", "emotions", emotion)
            require_one_of(place, emotion, list(self.stories.emotions), "under `stories.emotions`")
        with_message = [name for name, condition in conditions.items() if condition.message]
        for name, condition in conditions.items():
            if source := condition.shuffle:
                require_one_of(("conditions", name, "shuffle"), source, with_message, "a condition with a message")
            for factor, level in condition.levels.items():
                key = ("conditions", name, "levels", factor)
                require_one_of(key, factor, list(self.factors), "under `factors`")
                if levels := self.factors[factor]:
                    require_one_of(key, level, levels, f"a level of {factor}")
        return self

    @model_validator(mode="after")
    def _factors_are_crossed(self) -> Self:
        factors = self.kept_factors
        cells = (tuple(map(condition.levels.get, factors)) for condition in self.kept_conditions.values())
        if levels := _empty_cell(factors, cells):
            raise SettingError(("factors",), f"needs a condition for each combination, and none has {{{levels}}}.")
        return self


def _empty_cell(factors: Mapping[str, list[str]], filled_cells: Iterable[tuple[str | None, ...]]) -> str | None:
    """Describes the first combination of levels that has no condition, if there is one."""
    if not factors:
        return None
    filled = set(filled_cells)
    for cell in itertools.product(*factors.values()):
        if cell not in filled:
            return ", ".join(f"{factor}: {level}" for factor, level in zip(factors, cell, strict=True))
    return None
