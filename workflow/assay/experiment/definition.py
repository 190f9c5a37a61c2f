"""An experiment: items, crossed with conditions, each in several wordings, for several models."""

import inspect
import itertools
import math
import os
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from pydantic import model_validator

from assay.analysis.claims import Check, Claim
from assay.analysis.judges import AGAINST_PEOPLE, judge_check
from assay.authoring.stage import SharedStageSettings
from assay.authoring.study import Study, blame, load_study
from assay.experiment.design import NO_LEVEL, contrasts_of, differences_of
from assay.experiment.hub_items import HubDataset
from assay.experiment.measure_source import measures_in, needs_the_ruling
from assay.pipeline.errors import AssayError, Mistake, suggestion
from assay.pipeline.settings import Names, Section, require_path

if TYPE_CHECKING:
    from assay.analysis.scorecard import Scorecard
    from assay.experiment.groups import Group

NAME = re.compile(r"\w+", re.ASCII)
"""A dot parts an id, and a hyphen stands for a difference, so no name may hold either."""
USABLE = "usable"
"""The one measure that every experiment has."""
JUDGE_AGREEMENT = "judge_agreement"
LABELS_FILE = "labels.parquet"
UNCHECKED_JUDGE = "Its judge is unchecked. Give it known cases, or people's labels."


class ExperimentSettings(Section):
    """By default, each is what the experiment's file says."""

    USER_PATHS = frozenset({"items", "known", "labels"})

    models: Names
    """The models under study."""
    judge: str | None = None
    """The judge's model."""
    items: str | None = None
    """A table of items, from the project's folder."""
    dataset: str | None = None
    """For items from the Hub, the data set's name and commit, as NAME@COMMIT."""
    others: dict[str, str] | None = None
    """The model for each other role in a conversation."""
    known: str | None = None
    """A table of cases for the judge, whose right labels are known."""
    labels: str | None = None
    """People's labels, as `assay labels import` stores them."""

    @model_validator(mode="after")
    def _files_exist(self) -> Self:
        for key in sorted(self.USER_PATHS):
            if (path := getattr(self, key)) is not None:
                require_path((key,), path)
        return self


@dataclass(frozen=True)
class Judge:
    model: str
    ask: Callable[..., Any]
    """From an item and the subject's result, a `Score`, an `Entail` or a `Generate`."""
    known: str | Path | Sequence[Mapping[str, Any]] | None = None
    """Cases that check it, as a list or a table: an item's fields, a `reply` and the right `label`."""

    def __post_init__(self) -> None:
        _require_arguments("ask", self.ask, ["item", "reply"], "The judge's `ask`")
        object.__setattr__(self, "known", _as_records(self.known))
        if not (self.known is None or isinstance(self.known, str | Path) or _is_a_list_of_dicts(self.known)):
            raise Mistake(
                '`known` must be a file\'s name, or a list of dicts: [{"reply": ..., "label": ...}].', "known"
            )


@dataclass(frozen=True, kw_only=True)
class Experiment(Study):
    items: Any
    """A list of dicts, a pandas or Polars frame, a `HubDataset`, or the name of a table beside this file."""
    conditions: Mapping[str, str | Sequence[str]]
    """Each one's wordings. An item's fields fill their braces."""
    ask: Callable[..., Any]
    """From an item, a wording, and any level of `factor`: a request, or a generator that yields several."""
    measure: Callable[..., Mapping[str, Any]]
    """From an item, the outcome of `ask`, and any judge's result: a dict of numbers, or of true and false."""
    models: Sequence[str] = ("smollm2-135m",)
    """Names under `models` in params.yaml."""
    factor: Mapping[str, Any] = field(default_factory=dict)
    """The levels of a second factor, each with the value that `ask` gets."""
    judge: Judge | None = None
    synthetic: bool = False
    """Whether the items were made up. Every number and figure then says so."""
    samples: int = 1
    """How many times each trial is drawn."""
    by: Sequence[str] = ()
    """Fields of the items, for each of whose values every mean and contrast is given too."""
    cluster: str | None = None
    """A field that items share when they are not independent, such as their passage."""
    others: Mapping[str, str] = field(default_factory=dict)
    """For each role that `ask` sends requests `To`, its model."""
    most_turns: int = 20
    """A trial that would make more requests is stopped, and counts as lost."""
    settings: type[Section] = ExperimentSettings

    def __post_init__(self) -> None:
        super().__post_init__()
        _require_names("conditions", self.conditions, '{"plain": ["one wording", "another"]}')
        if self.factor:
            _require_names("factor", self.factor, '{"short": 10, "long": 100}')
        for name, wordings in self.conditions.items():
            if name in (*self.factor, NO_LEVEL):
                raise Mistake(f'"{name}" cannot name a condition, since it names a level. Rename one.', name)
            texts = [wordings] if isinstance(wordings, str) else wordings
            if not (isinstance(texts, Sequence) and texts and all(isinstance(text, str) for text in texts)):
                raise Mistake(f'The condition "{name}" needs a list of one or more texts.', name)
            if len(set(texts)) < len(texts):
                raise Mistake(f'The condition "{name}" has a wording twice, which would count as two.', name)
        object.__setattr__(self, "items", _as_records(self.items))
        if not self.items or not (_is_a_list_of_dicts(self.items) or isinstance(self.items, str | Path | HubDataset)):
            raise Mistake('`items` must be a file\'s name, or a list of dicts: [{"question": "..."}].', "items")
        if isinstance(self.models, str) or not self.models:
            raise Mistake('`models` must be a list of names, such as ["smollm2-135m"].', "models")
        for keyword in ("samples", "most_turns"):
            if type(number := getattr(self, keyword)) is not int or number < 1:
                raise Mistake(f"`{keyword}` must be a whole number, 1 or more.", keyword)
        object.__setattr__(self, "by", list(dict.fromkeys([self.by] if isinstance(self.by, str) else self.by)))
        if not all(isinstance(name, str) for name in (*self.by, "" if self.cluster is None else self.cluster)):
            raise Mistake('`by` takes names of fields, as in ["topic"], and `cluster` takes one.', "by")
        if self.others:
            _require_names("others", self.others, '{"user": "smollm2-360m"}')
        if not isinstance(self.judge, Judge | None):
            raise Mistake("`judge` must be Judge(model=..., ask=...).", "judge")
        _require_arguments("ask", self.ask, ["item", "wording", *(["level"] if self.factor else [])], "`ask`")
        _require_arguments("measure", self.measure, ["item", "reply", *(["ruling"] if self.judge else [])], "`measure`")

    @property
    def wordings(self) -> dict[str, list[str]]:
        return {name: [texts] if isinstance(texts, str) else list(texts) for name, texts in self.conditions.items()}

    @property
    def levels(self) -> list[str]:
        return list(self.factor) or [NO_LEVEL]

    @property
    def contrasts(self) -> dict[str, dict[tuple[str, ...], float]]:
        return contrasts_of(list(self.conditions), self.factor)

    @property
    def trials_an_item(self) -> int:
        return sum(map(len, self.wordings.values())) * len(self.levels) * self.samples

    def default_settings(self, folder: Path) -> dict[str, Any]:
        defaults: dict[str, Any] = {"models": list(self.models), "others": dict(self.others) or None}
        if isinstance(self.items, str | Path):
            defaults["items"] = _beside(folder, self.items, "items")
        elif isinstance(self.items, HubDataset):
            defaults["dataset"] = self.items.pinned()
        if self.judge:
            defaults["judge"] = self.judge.model
            if isinstance(self.judge.known, str | Path):
                defaults["known"] = _beside(folder, self.judge.known, "known")
            if (folder / LABELS_FILE).is_file():
                defaults["labels"] = os.path.relpath(folder / LABELS_FILE)
        return defaults

    def read_items(self, path: str | None, dataset: str | None = None) -> dict[str, str]:
        from assay.experiment.items import read_items  # Polars is slow to import

        if path is None and isinstance(self.items, HubDataset):
            return read_items((), self.items.files(dataset), self.trials_an_item)
        return read_items(self.items, [Path(path)] if path else [], self.trials_an_item)

    def groups_of(self, items: Mapping[str, str]) -> dict[str, list["Group"]]:
        from assay.experiment.groups import groups_of

        return groups_of(items, self.by, taken={part for name in self.contrasts for part in name.split(".")})

    def sample_marks(self, settings: ExperimentSettings, seed: int, package: str) -> list[str]:
        """Its items. Where replies are sampled, the same items under a new seed are a fresh sample too."""
        from assay.experiment.asking import marks_of

        with blame(package):
            items = self.read_items(settings.items, settings.dataset)
        return marks_of(self, package, items, seed)

    def subjects(self, settings: ExperimentSettings) -> Sequence[str]:
        return settings.models

    def measure_definitions(self) -> dict[str, str]:
        return measures_in(self.measure) or {}

    def claims_for(self, settings: ExperimentSettings) -> list[Claim]:
        """A claim or a check that names no model is about every model."""

        def for_each_model(ids: list[str]) -> list[str]:
            expanded = []
            for name in ids:
                expanded += (
                    [name] if self._model_in(name, settings) else [f"{name}.{model}" for model in settings.models]
                )
            return expanded

        def of_each_model(checks: Sequence[Check]) -> list[Check]:
            return [replace(check, of=for_each_model(check.ids)) for check in checks]

        def subjects(claim: Claim) -> list[str]:
            named = {self._model_in(name, settings) for name in claim.ids}
            return [model for model in settings.models if model in named or not named <= set(settings.models)]

        def unchecked(claim: Claim) -> str:
            return UNCHECKED_JUDGE if self._uses_the_judge(claim) and not judge_checks else ""

        judge_checks, units = self.judge_checks(settings), "clusters" if self.cluster else "items"
        has_wordings = any(len(wordings) > 1 for wordings in self.wordings.values())
        return [
            replace(
                claim,
                of=for_each_model(claim.ids),
                checks=[*of_each_model(claim.checks), *(judge_checks if self._uses_the_judge(claim) else [])],
                alternatives=[
                    replace(other, of=for_each_model(other.ids), checks=of_each_model(other.checks))
                    for other in claim.alternatives
                ],
                units=(units, "wordings") if has_wordings else units,
                note=" ".join(
                    filter(None, [claim.note, f"It is about {', '.join(subjects(claim))}.", unchecked(claim)])
                ),
            )
            for claim in super().claims_for(settings)
        ]

    def judge_checks(self, settings: ExperimentSettings) -> list[Check]:
        checks = []
        if self.judge and (self.judge.known or settings.known):
            remedy = "Use a better judge or prompt, or give it more cases of each label."
            checks.append(judge_check("The judge agrees with known answers", [f"{JUDGE_AGREEMENT}.known"], remedy))
        if self.judge and settings.labels:
            remedy = "Use a better judge or prompt, or label more of this run's trials."
            checks.append(
                judge_check("The judge agrees with people", [f"{JUDGE_AGREEMENT}.people"], remedy, AGAINST_PEOPLE)
            )
        return checks

    def _uses_the_judge(self, claim: Claim) -> bool:
        measures = {name.partition(".")[0] for name in claim.every_id} - {USABLE}
        return bool(self.judge) and any(needs_the_ruling(self.measure, name) for name in measures)

    def require_known_ids(self, settings: ExperimentSettings, measures: Collection[str] | None = None) -> None:
        """Before any call, the measures are known only if `measure` spells them out."""
        if measures is None and (names := self.measure_definitions()):
            measures = [*names, USABLE]
        groups = self.groups_of(self.read_items(settings.items, settings.dataset)) if self.by else {}
        parts = sorted({f".{group.part}" for of_an_item in groups.values() for group in of_an_item})
        for claim in super().claims_for(settings):
            for name in claim.every_id:
                model = self._model_in(name, settings)
                known = [
                    f"{measure}.{contrast}{part}"
                    for measure in measures or [name.partition(".")[0]]
                    for contrast in self.contrasts
                    for part in ("", *(parts if model in (None, *settings.models) else ()))
                ]
                if name.removesuffix(f".{model}") not in known:
                    cause = self._why_unknown(name, model, known, settings)
                    raise Mistake(f'"{name}" is not an estimate of this experiment. {cause}', name)

    def _why_unknown(self, name: str, model: str | None, known: list[str], settings: ExperimentSettings) -> str:
        """A suggestion keeps the model, or taking it would change what is claimed."""
        for earlier, later in itertools.combinations(settings.models, 2):
            if name.endswith(f".{earlier}-{later}"):
                return f'A difference of models has the later one first: "{later}-{earlier}". Its sign is the opposite.'
        if model not in (None, *settings.models) and name.count(".") - str(model).count(".") > 2 and self.by:
            return "Models are compared on all items, and not within a group."
        return suggestion(name, [f"{other}.{model}" if model else other for other in known])

    def score(self, card: "Scorecard", settings: ExperimentSettings) -> None:
        self.require_known_ids(settings, {estimate.measure for estimate in card.estimates.values()} - {JUDGE_AGREEMENT})
        super().score(card, settings)

    def _model_in(self, name: str, settings: ExperimentSettings) -> str | None:
        """The model, or the difference of two, that ends an id."""
        models = [*differences_of(settings.models), *settings.models]
        return next((model for model in models if name.endswith(f".{model}")), None)

    def undecidable(self, settings: ExperimentSettings, confidence: float) -> dict[str, list[str]]:
        from assay.stats.means import critical_value, wilson

        reasons, count = (
            super().undecidable(settings, confidence),
            len(self.read_items(settings.items, settings.dataset)),
        )
        # Even if every item agrees, a share is known only to within this.
        unseen = wilson(0, count, critical_value(confidence))[1] if count > 1 else math.inf
        for claim in self.claims_for(settings):
            bounds = [(claim.above, claim.below), *((check.above, check.below) for check in claim.checks)]
            if count < 2 or any(1 - unseen <= above < 1 or 0 < below <= unseen for above, below in bounds):
                reason = (
                    f"If it is about a share, {count} items cannot meet its bounds, even should all agree. Add more."
                )
                reasons.setdefault(reason, []).append(claim.text)
        return reasons

    def module_for(self, part: str, package: str) -> str:
        """A section.py beside the file takes the place of the usual one."""
        has_its_own = part == "section" and super().module_for(part, package)
        return f"{package}.section" if has_its_own else f"assay.experiment.{part}"


class ExperimentStageSettings(SharedStageSettings):
    @property
    def experiment(self) -> Experiment:
        if not isinstance(study := load_study(self.package), Experiment):
            raise AssayError(f"{self.package}.study no longer holds an Experiment. Run again.")
        return study


def _is_a_list_of_dicts(given: Any) -> bool:
    return isinstance(given, Sequence) and all(isinstance(entry, Mapping) for entry in given)


def _as_records(given: Any) -> Any:
    if not any(kind.__name__ in ("DataFrame", "LazyFrame") for kind in type(given).__mro__):
        return given
    from assay.readers.records import records_of_frame  # Polars is slow to import

    return records_of_frame(given)


def _beside(folder: Path, name: str | Path, keyword: str) -> str:
    """The path of a file that an experiment names."""
    if not (files := [path for path in (folder / Path(name).expanduser(), Path(name)) if path.is_file()]):
        nearby = suggestion(str(name), (path.name for path in folder.glob("*.*") if path.suffix != ".py"))
        raise Mistake(f"There is no file {name} in {folder}, or in the project's folder. {nearby}", keyword)
    return os.path.relpath(files[0])


def _require_names(keyword: str, named: Any, example: str) -> None:
    if not isinstance(named, Mapping) or not named:
        raise Mistake(f"`{keyword}` must be a dict, such as {example}.", keyword)
    for name in named:
        if not (isinstance(name, str) and NAME.fullmatch(name)):
            raise Mistake(f"The name {name!r} goes into ids, so it must be text of letters, digits and _.", name)


def _require_arguments(keyword: str, function: Any, arguments: list[str], subject: str) -> None:
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        raise Mistake(f"{subject} must be a function of ({', '.join(arguments)}).", keyword) from None
