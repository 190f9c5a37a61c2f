"""The `reversal` section of params.yaml."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from pydantic import Field, JsonValue, PositiveInt, ValidationError, field_validator, model_validator

from assay import Section
from assay.pipeline.errors import suggestion
from assay.pipeline.settings import KeyPath, Name, SettingError, require_one_of
from assay.studies.reversal.learner.options import Placement
from assay.studies.reversal.recipe import Cell, Recipe
from assay.studies.reversal.world.options import Relations

Changes = dict[str, JsonValue]


class Sweep(Section):
    recipe: Name
    """The one to start from."""
    seeds: PositiveInt = 1
    """Models in each arm."""
    more_seeds: dict[str, PositiveInt | None] = Field(default_factory=dict)
    """For an arm, by its name or value, a larger number of seeds. In the sweep over graphs, such arms decide."""
    change: Changes = Field(default_factory=dict)
    """Settings of the recipe that differ throughout this sweep."""
    vary: dict[str, list[int | float] | None] = Field(default_factory=dict)
    """An arm for each combination of these values. The first key is the figures' axis."""
    arms: dict[Name, Changes | None] = Field(default_factory=dict)
    """Or, an arm for each named set of changes. The others are compared with the first. `null` removes one."""

    @field_validator("more_seeds", mode="before")
    @classmethod
    def _arm_names_as_text(cls, seeds: Any) -> Any:
        return {str(arm): count for arm, count in seeds.items()} if isinstance(seeds, dict) else seeds

    @property
    def varied(self) -> dict[str, list[int | float]]:
        return {key: values for key, values in self.vary.items() if values is not None}

    @model_validator(mode="after")
    def _one_kind_of_arm(self) -> Self:
        if bool(self.varied) == any(changes is not None for changes in self.arms.values()):
            raise ValueError("needs either `vary` or `arms`, but not both.")
        for key, values in self.varied.items():
            if not values or len(set(values)) < len(values) or min(values) <= 0:
                raise SettingError(("vary", key), "needs at least one value, each above zero, and none twice.")
        return self


@dataclass(frozen=True)
class Arm:
    """One variant of a sweep's recipe, with a cell for each seed."""

    sweep: str
    name: str
    cells: list[Cell]
    key: KeyPath
    """Where in the settings an error about this arm points."""
    factor: str | None = None
    """The first setting under `vary`. A named arm has none."""
    level: float | None = None
    """The factor's value."""
    series: str = "all"
    """The values of any further factors."""

    @property
    def recipe(self) -> Recipe:
        return self.cells[0].recipe


class Settings(Placement):
    relations: Relations
    """The roles that people have to each other."""
    recipes: dict[Name, Recipe]
    """Each is all that a model is trained with."""
    experiments: dict[Name, Sweep | None]
    """`null` removes one."""

    @property
    def sweeps(self) -> dict[str, Sweep]:
        return {name: sweep for name, sweep in self.experiments.items() if sweep is not None}

    @property
    def arms(self) -> list[Arm]:
        return [arm for name, sweep in self.sweeps.items() for arm in self._arms_of(name, sweep)]

    @property
    def cells(self) -> list[Cell]:
        return [cell for arm in self.arms for cell in arm.cells]

    @model_validator(mode="after")
    def _every_arm_can_run(self) -> Self:
        arms = self.arms
        if not arms:
            raise SettingError(("experiments",), "needs at least one experiment.")
        for name, sweep in self.sweeps.items():
            arm_names = [arm.name for arm in arms if arm.sweep == name]
            for arm_name, seeds in sweep.more_seeds.items():
                if seeds is not None:
                    key = ("experiments", name, "more_seeds", arm_name)
                    require_one_of(key, arm_name, arm_names, "an arm of the experiment")
        for arm in arms:
            recipe = arm.recipe
            if recipe.composite and not self.relations.composite:
                raise SettingError(arm.key, "uses `composite`, but there is none under `relations`.")
            if recipe.both_orders and recipe.layout == "paragraph" and recipe.paragraphs < 6:
                raise SettingError(
                    arm.key, "has `both_orders`, but it takes 6 `paragraphs` to state each fact in both."
                )
            if recipe.pretrained and recipe.objective != "left-to-right":
                raise SettingError(arm.key, "starts from a pretrained GPT-2, which reads left to right only.")
        return self

    def _arms_of(self, name: str, sweep: Sweep) -> Iterator[Arm]:
        key = ("experiments", name)
        require_one_of((*key, "recipe"), sweep.recipe, list(self.recipes), "under recipes")

        def cells(arm_name: str, changes_key: KeyPath, changes: Changes) -> list[Cell]:
            recipe = _apply(self.recipes[sweep.recipe], {(*key, "change"): sweep.change, changes_key: changes})
            seeds = max(sweep.seeds, sweep.more_seeds.get(arm_name) or 0)
            return [Cell(recipe, seed) for seed in range(seeds)]

        for arm_name, changes in sweep.arms.items():
            if changes is not None:
                arm_key = (*key, "arms", arm_name)
                yield Arm(sweep=name, name=arm_name, cells=cells(arm_name, arm_key, changes), key=arm_key)
        if not sweep.varied:
            return
        for values in itertools.product(*map(sorted, sweep.varied.values())):
            levels = list(zip(sweep.varied, values, strict=True))
            (factor, level), *further_levels = levels
            arm_name = "-".join(map(str, values))
            yield Arm(
                sweep=name,
                name=arm_name,
                cells=cells(arm_name, (*key, "vary"), dict(levels)),
                key=(*key, "change"),
                factor=factor,
                level=float(level),
                series="-".join(f"{setting}-{value}" for setting, value in further_levels) or "all",
            )


def _apply(recipe: Recipe, changes_by_key: dict[KeyPath, Changes]) -> Recipe:
    """Returns the recipe after each set of changes in turn. An error points at the key of the set that caused it."""
    values: dict[str, Any] = recipe.model_dump()
    for key, changes in changes_by_key.items():
        for setting, value in changes.items():
            if setting not in values:
                raise SettingError((*key, setting), f"is not a setting of a recipe. {suggestion(setting, values)}")
            if isinstance(value, dict) and isinstance(values[setting], dict):
                values[setting] = values[setting] | value
            else:
                values[setting] = value
    try:
        return Recipe.model_validate(values)
    except ValidationError as error:
        problem = error.errors()[0]
        location = problem["loc"]
        cause = problem["msg"].removeprefix("Value error, ")
        last_key = list(changes_by_key)[-1]
        if not location:
            raise SettingError(last_key, f"gives a recipe that {cause}") from None
        keys_that_set_it = [key for key, changes in changes_by_key.items() if location[0] in changes]
        key = keys_that_set_it[-1] if keys_that_set_it else last_key
        raise SettingError((*key, *location), f"is not allowed: {cause}.") from None
