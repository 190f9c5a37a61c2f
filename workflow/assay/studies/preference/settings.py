"""The `preference` section of params.yaml. A and B are EpiPersona's variants, which catalogue.py explains."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from assay import Section
from assay.pipeline.settings import KeyPath, Name, Names, OutsideInput, SettingError, require_one_of
from assay.studies.preference.catalogue import (
    CROSS_VALIDATED,
    JUDGED,
    LOOKUP,
    LORA,
    OWN_LENGTH,
    PRETRAINED,
    REWARD_BASELINES,
    SECOND,
    STUDENTS,
    TITLES,
    TRUE_PROFILE,
    is_second,
    without_second,
)
from assay.studies.preference.data.sources import Generated, Source
from assay.studies.preference.methods.options import Adapter, PersonaOptions, Reading, Subsample, Teaching, Training
from assay.studies.preference.methods.own import OwnMethod


class Recovery(Section):
    of: str
    """The generated source that the grid varies."""
    tastes: list[NonNegativeFloat]
    """Values of its `taste`."""
    noises: list[NonNegativeFloat]
    """Values of its `noise`."""
    shapes: list[Literal["linear", "nonlinear"]]
    """Values of its `shape`."""
    training: Training | None = None
    """For each cell, with one seed. By default `preference.training`, with its first trial."""


class Lora(Section):
    model: str
    """The local causal model to adapt."""
    second_model: str | None = None
    """Another, under which each verdict must hold too."""
    datasets: Names | None = None
    """Where it runs. By default everywhere."""
    subsample: Subsample | None = None
    """By default all users and pairs."""
    most_characters: PositiveInt
    """Each text is cut to this."""
    adapter: Adapter = Adapter()
    """LoRA's size."""
    training: Training
    """The adapter's."""
    warm_start: bool = False
    """Whether the persona and the head first learn from the frozen model, with `preference.training`."""


class Judging(Section):
    judge: str
    """The model that picks a response."""
    second_judge: str | None = None
    """Another, under which each verdict must hold too."""
    reading: Reading = "pair"
    """Whether a judge sees the `pair`, rates each response `alone`, rates it by `entailment`, or is `tuned`."""
    teacher: str
    """The model that writes profiles and summaries."""
    teaching: Teaching = "free"
    """A large teacher can write `free` text. For a `tally`, it only rates each response on named qualities."""
    student: str
    """The local model that learns to write profiles."""
    datasets: Names | None = None
    """Where it runs. By default everywhere."""
    subsample: Subsample | None = None
    """By default all users and pairs."""
    most_characters: PositiveInt
    """Each text is cut to this."""
    examples: PositiveInt
    """The past choices in a prompt."""
    field_tokens: PositiveInt
    """The limit of each field of a profile."""
    candidates: PositiveInt
    """The personas that SynthesizeMe chooses from."""
    most_unreadable: float = Field(ge=0, le=1)
    """The share of unreadable replies above which the run stops."""
    lessons: PositiveInt | None = None
    """The student learns from one target each of at most this many users. By default, from every target."""
    adapter: Adapter = Adapter()
    """The student's."""
    training: Training
    """The student's, with one seed."""

    @model_validator(mode="after")
    def _one_student(self) -> Self:
        if self.training.seeds > 1:
            raise SettingError(("training", "seeds"), "must be 1: the judge reads one student's profiles.")
        return self


class Settings(Section):
    datasets: Names
    """The entries of `sources` to use."""
    sources: dict[Name, Source]
    """Where pairs come from."""
    methods: Names
    """The built-in methods to run on each data set."""
    own_methods: dict[Name, OwnMethod] = {}  # noqa: RUF012
    """Each entry is run."""
    pretraining: dict[str, str] = {}  # noqa: RUF012
    """For a data set, the one to pretrain B on. B then runs with and without."""
    embedder: str
    """The model that embeds requests and responses."""
    penalties: list[PositiveFloat] = Field(min_length=1)
    """Bradley-Terry's L2 penalties, as many as there are trials."""
    persona: PersonaOptions = PersonaOptions()
    """EpiPersona's sizes and weights. The defaults are the authors'."""
    training: Training
    """For the networks on embeddings."""
    folds: bool = False
    """Whether the methods on embeddings are also tested on every real user, in five folds. Verdicts then use those."""
    windows: list[PositiveInt]
    """The most pairs of history at which the trained B is also tested."""
    fewest_users: PositiveInt
    """The smallest group of test users that is reported."""
    recovery: Recovery | None = None
    """The grid of synthetic populations."""
    lora: Lora
    """B with LoRA."""
    judging: Judging
    """Variant A and its baselines."""

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        _require(("datasets",), self.datasets, self.sources, "under preference.sources")
        _require(("methods",), self.methods, TITLES.keys() - {PRETRAINED, TRUE_PROFILE}, "a method")
        _require(
            ("pretraining",), [*self.pretraining, *self.pretraining.values()], self.sources, "under preference.sources"
        )
        limits: dict[KeyPath, list[str] | None] = {("lora",): self.lora.datasets, ("judging",): self.judging.datasets}
        limits |= {("own_methods", name): method.datasets for name, method in self.own_methods.items()}
        for key, datasets in limits.items():
            _require((*key, "datasets"), datasets or [], self.sources, "under preference.sources")
        if self.recovery:
            generated = [name for name, source in self.sources.items() if isinstance(source, Generated)]
            _require(("recovery", "of"), [self.recovery.of], generated, "a generated source")
        # A project may have given these two names to methods of its own, which then take their place.
        if taken := self.own_methods.keys() & (TITLES.keys() - {LOOKUP, OWN_LENGTH}):
            raise SettingError(
                ("own_methods", min(taken)), "is the name of a method that comes with Assay. Choose another."
            )
        if len(self.penalties) != len(self.training.trials):
            raise SettingError(
                ("penalties",), "must be as many as preference.training.trials: every method gets one budget."
            )
        return self

    @property
    def has_own_data(self) -> bool:
        return any(self.sources[name].kind in ("file", "folder") for name in self.datasets)

    def methods_for(self, dataset: str) -> list[str]:
        """Every method that runs on this data set, in the order of the report."""
        wanted = {*self.methods, *self.own_methods}
        wanted |= {STUDENTS[name] for name in self.methods if name in STUDENTS}
        if dataset in self.pretraining:
            wanted.add(PRETRAINED)
        if self.has_a_true_profile(dataset) and STUDENTS.keys() & wanted:
            wanted.add(TRUE_PROFILE)
        in_order = dict.fromkeys((*TITLES, *self.own_methods))
        names = [name for name in in_order if name in wanted and self._may_run_on(dataset, name)]
        return names + [name + SECOND for name in names if self._has_a_second_model(name)]

    def _may_run_on(self, dataset: str, method: str) -> bool:
        if method in self.own_methods:
            allowed = self.own_methods[method].datasets
        elif method == LORA:
            allowed = self.lora.datasets
        elif method in JUDGED and method != TRUE_PROFILE:  # the judge's control runs wherever tastes are planted
            allowed = self.judging.datasets
        else:
            allowed = None
        return not allowed or dataset in allowed

    def _has_a_second_model(self, method: str) -> bool:
        if method == LORA:
            return bool(self.lora.second_model)
        return method in JUDGED and bool(self.judging.second_judge)

    def has_a_true_profile(self, dataset: str) -> bool:
        """Whether its users have planted tastes that a sentence can describe."""
        source = self.sources[dataset]
        return isinstance(source, Generated) and source.shape == "linear" and source.taste > 0

    def allows_folds(self, dataset: str) -> bool:
        """Real data does, unless its requests are held out, since folds by user would mix them again."""
        source = self.sources[dataset]
        return not isinstance(source, Generated) and "request" not in getattr(source, "hold_out", ())

    def methods_in_folds(self, dataset: str) -> list[str]:
        if not (self.folds and self.allows_folds(dataset)):
            return []
        return [name for name in self.methods_for(dataset) if name in CROSS_VALIDATED and name not in self.own_methods]

    def rivals_on_the_subsample(self, dataset: str) -> list[str]:
        """The methods that are trained again on LoRA's users alone, so that it can fairly lose to them."""
        methods = self.methods_for(dataset)
        if not (self.lora.subsample and LORA in methods):
            return []
        return [name for name in (*REWARD_BASELINES, "epipersona") if name in methods]

    def model_of(self, method: str) -> str:
        """The name of the judge, or of the model under LoRA."""
        if without_second(method) == LORA:
            return str(self.lora.second_model if is_second(method) else self.lora.model)
        return str(self.judging.second_judge if is_second(method) else self.judging.judge)

    def cells(self) -> dict[str, Generated]:
        """The recovery grid, if its population is among the data sets."""
        if not self.recovery or self.recovery.of not in self.datasets:
            return {}
        source = self.sources[self.recovery.of]
        assert isinstance(source, Generated)
        return {
            cell_name(shape, noise, taste): source.model_copy(update={"shape": shape, "taste": taste, "noise": noise})
            for shape, noise, taste in itertools.product(
                self.recovery.shapes, self.recovery.noises, self.recovery.tastes
            )
        }

    @property
    def recovery_training(self) -> Training:
        if self.recovery and self.recovery.training:
            return self.recovery.training.model_copy(update={"seeds": 1})
        return self.training.model_copy(update={"trials": self.training.trials[:1], "seeds": 1})

    def warnings(self, _: object) -> list[str]:
        running = {name for dataset in self.datasets for name in self.methods_for(dataset)}
        if idle := [name for name in (*self.methods, *self.own_methods) if name not in running]:
            return [f"These methods do not run, since their own `datasets` name none in use: {', '.join(idle)}."]
        return []

    def outside_inputs(self) -> Iterator[OutsideInput]:
        for name, source in self.sources.items():
            if not isinstance(source, Generated):
                rule = "split_pairs" if source.kind in ("file", "polis") else "download_pairs"
                is_public = source.kind in ("hub", "polis")
                yield OutsideInput(f"{rule}.{name}", source.label, public=is_public, restricted=True)


def cell_name(shape: str, noise: float, taste: float) -> str:
    """The name of one cell of the recovery grid, in paths and in the ids of estimates."""
    return f"{shape}-taste{taste:g}-noise{noise:g}"


def _require(key: KeyPath, names: Iterable[str], known: Iterable[str], where: str) -> None:
    for index, name in enumerate(names):
        require_one_of((*key, index), name, sorted(known), where)
