"""Finds the studies and assembles their settings: params.yaml, its preset, local.yaml, and any further files."""

import contextlib
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from assay.analysis.settings import Statistics
from assay.authoring.study import Study, blame, load_study
from assay.migrations.study_form import refuse_the_old_form
from assay.models.cluster import Cluster
from assay.models.settings import ABILITY_NAMES, Ability, ModelSettings
from assay.pipeline.errors import AssayError, Mistake, OutOfDate, suggestion
from assay.pipeline.git import git
from assay.pipeline.home import HOME, PACKAGE
from assay.pipeline.settings import KeyPath, Name, Names, Section
from assay.readers.layers import Layer, Layers

PARAMS, LOCAL = Path("params.yaml"), Path("local.yaml")
USING_LOCAL = f"Using the settings in {LOCAL} too."
DEFAULT_PRESET = "quick"
STUDY_FOLDERS = {"assay.studies": PACKAGE / "studies", "studies": Path("studies")}
ONLY = "only"
"""On the command line, the studies to bring up to date. The report keeps the others as they are."""
REPLACE = "replace"
"""On the command line, leave to replace a chapter that was made with a settings file which this run lacks."""


class Shared(Section):
    preset: Name = DEFAULT_PRESET
    """Which entry of `presets` applies, and so the folders `data/PRESET` and `reports/PRESET`."""
    caveat: str | None = None
    """Shown at the top of the report."""
    seed: int = 0
    """Each persona, user, call and estimate derives its own random stream from it."""
    studies: Names
    """The studies to run."""
    statistics: Statistics = Statistics()
    """For every study."""
    show_restricted: bool = False
    """Whether the page may show text that came from data which may not be passed on."""
    cluster: Cluster = Cluster()
    """What jobs ask Slurm for. Changing it reruns nothing."""
    models: dict[Name, ModelSettings] = {}  # noqa: RUF012
    """Each under a name that the studies' settings use."""


class Models(dict[str, ModelSettings]):
    """The entries of `models`. A name that is not among them is an error at the line that gives it."""

    def __init__(self, entries: Mapping[str, ModelSettings], layers: Layers, studies: Sequence[str]) -> None:
        super().__init__(entries)
        self._layers, self._studies = layers, studies

    def __missing__(self, name: str) -> ModelSettings:
        cause = f'names "{name}", which is not under models. {suggestion(str(name), self)}'
        if keys := [key for study in self._studies for key in self._keys_of(name, (study,))]:
            raise self._layers.error(keys[0], cause)
        raise Mistake(f"The study {cause}", name)

    def require(self, key: KeyPath, name: str, ability: Ability) -> None:
        if ability not in self[name].ABILITIES:
            raise self._layers.error(
                next(self._keys_of(name, key), key),
                f'needs a model that can {ABILITY_NAMES[ability]}, and "{name}" cannot: its provider is '
                f"{self[name].provider}. Give this role to a local model.",
            )

    def name_of(self, model: ModelSettings) -> str | None:
        return next((name for name, entry in self.items() if entry is model), None)

    def _keys_of(self, name: str, under: KeyPath) -> Iterator[KeyPath]:
        return (key for key, value in self._layers.leaves() if value == name and key[: len(under)] == under)


@dataclass(frozen=True)
class Project:
    shared: Shared
    models: Models
    settings: dict[str, Any]
    """Of each study that is to be brought up to date."""
    packages: dict[str, str]
    studies: dict[str, Study]
    outdated: dict[str, str]
    """The error of each study that was asked for and cannot run until it is upgraded."""
    overridden: list[str]
    """A warning for each key that was edited where the preset, or local.yaml, overrides it."""
    settings_files: dict[str, Layer]
    """Those beside params.yaml, under names that hold no local path."""
    may_replace: bool

    @property
    def uses_local_settings(self) -> bool:
        return str(LOCAL) in self.settings_files

    def settings_files_of(self, study: str) -> list[str]:
        """Those that set anything which can move one of the study's numbers."""
        return [
            name
            for name, file in self.settings_files.items()
            if {*file.values, *_preset_in(file, self.shared.preset).values} & {study, "seed", "statistics", "models"}
        ]

    @property
    def data(self) -> str:
        return f"data/{self.shared.preset}"

    @property
    def logs(self) -> str:
        return f"logs/{self.shared.preset}"

    @property
    def report(self) -> Path:
        return Path("reports", self.shared.preset)

    @property
    def page(self) -> str:
        return f"{self.report}/index.html"

    @property
    def reported(self) -> list[str]:
        """The studies of the report, whether or not they are brought up to date now."""
        return list(dict.fromkeys([*self.shared.studies, *self.settings, *self.outdated]))

    def folder(self, study: str) -> Path:
        return _folder_of(self.packages[study])

    def outside_inputs(self, study: str) -> list[dict[str, Any]]:
        return list(map(asdict, getattr(self.settings[study], "outside_inputs", list)()))

    def warnings(self, study: str) -> list[str]:
        """What is allowed but may bias a result. Shown before the run, and in the report."""
        return self.settings[study].warnings(self.models) if hasattr(self.settings[study], "warnings") else []

    def all_warnings(self) -> list[str]:
        left_out = [f"{study} is left out of this run. {error}" for study, error in self.outdated.items()]
        return [*left_out, *self.overridden, *(text for study in self.settings for text in self.warnings(study))]

    def require_no_outdated_study(self) -> None:
        if self.outdated:
            raise OutOfDate("\n".join(self.outdated.values()))


def find_studies() -> dict[str, str]:
    """Each study's package. A project's own studies are folders in studies/."""
    return {
        path.parent.name: f"{package}.{path.parent.name}"
        for package, folder in STUDY_FOLDERS.items()
        for path in sorted(folder.glob("*/*.py"))
    }


def load_project(configfiles: Sequence[Path] = (), overrides: Mapping[str, Any] | None = None) -> Project:
    if not PARAMS.is_file():
        raise AssayError(f"{Path.cwd()} has no {PARAMS}. Run this in the project's folder.")
    if LOCAL.is_file() and not any(Path(path).exists() and LOCAL.samefile(path) for path in configfiles):
        configfiles = [LOCAL, *configfiles]
    files, overrides = [Layer.read(Path(path)) for path in (PARAMS, *configfiles)], dict(overrides or {})
    only, may_replace = overrides.pop(ONLY, None), overrides.pop(REPLACE, False)
    layers = _with_preset(files, Layer("the command line", overrides))
    packages = find_studies()
    values = {key: value for key, value in layers.merged.items() if key != "presets"}
    if unknown := sorted(map(str, values.keys() - Shared.model_fields.keys() - packages.keys())):
        known = [*Shared.model_fields, *packages, "presets"]
        homes = [name for name in packages if isinstance(values.get(name), dict) and unknown[0] in values[name]]
        advice = f"Put it under {' or '.join(homes)}." if homes else suggestion(unknown[0], known)
        raise layers.error((unknown[0],), f"is not a setting. {advice}")
    shared = layers.validate(Shared, {key: value for key, value in values.items() if key not in packages})
    for index, name in enumerate(shared.studies):
        if name not in packages:
            raise layers.error(("studies", index), f'names "{name}", {_not_a_study(name, packages)}')
    selected = shared.studies if only is None else [str(name) for name in only]
    if unknown := [name for name in selected if name not in packages]:
        raise AssayError(f'--study names "{unknown[0]}", {_not_a_study(unknown[0], packages)}')
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    local = next((file for file in files if file.origin == str(LOCAL)), None)
    studies, settings, outdated = {}, {}, {}
    for name in selected:
        try:
            studies[name], settings[name] = _study_and_settings(name, packages[name], layers)
        except OutOfDate as error:
            outdated[name] = str(error)
    project = Project(
        shared=shared,
        models=Models(shared.models, layers, selected),
        settings=settings,
        packages={name: packages[name] for name in studies},
        studies=studies,
        outdated=outdated,
        overridden=[warning for file in files for warning in _overridden(file, shared.preset, local)],
        settings_files={Path(file.origin).name: file for file in files[1:]},
        may_replace=str(may_replace).lower() == "true",
    )
    project.all_warnings()  # they look the models up
    return project


def _not_a_study(name: str, packages: Mapping[str, str]) -> str:
    advice = f"Move studies/{name}.py to studies/{name}/study.py." if Path("studies", f"{name}.py").exists() else None
    return f"which is not a study. {advice or suggestion(name, packages)}"


def _folder_of(package: str) -> Path:
    parent, _, name = package.rpartition(".")
    return STUDY_FOLDERS[parent] / name


def _study_and_settings(name: str, package: str, layers: Layers) -> tuple[Study, Section]:
    folder = _folder_of(package)
    refuse_the_old_form(folder)
    if not (folder / "study.py").exists():
        raise AssayError(f"{folder / 'study.py'}: missing. `assay new NAME` writes one to start from.")
    study, values = load_study(package), layers.merged.get(name, {})
    with blame(package):
        defaults = study.default_settings(folder)
    if isinstance(values, dict):
        values = defaults | values
    return study, layers.validate(study.settings, values, under=(name,))


def _with_preset(files: list[Layer], command_line: Layer) -> Layers:
    """Each file's entry for the preset goes right after the file, so a user's file overrides all of params.yaml."""
    plain = Layers([*files, command_line])
    preset, presets = plain.merged.get("preset", DEFAULT_PRESET), plain.merged.get("presets") or {}
    if not isinstance(presets, dict) or not all(isinstance(entry, dict | None) for entry in presets.values()):
        raise plain.error(("presets",), "should hold, for each preset, the settings that it overrides.")
    names = list(dict.fromkeys([DEFAULT_PRESET, *map(str, presets)]))
    if preset not in names:
        raise plain.error(("preset",), f'is "{preset}", which is not under presets. {suggestion(str(preset), names)}')
    return Layers([*(layer for file in files for layer in (file, _preset_in(file, preset))), command_line])


def _preset_in(file: Layer, preset: str) -> Layer:
    return Layer(file.origin, (file.values.get("presets") or {}).get(preset) or {})


def _overridden(file: Layer, preset: str, local: Layer | None) -> Iterator[str]:
    """Presets exist to override, so a key is named only if it is neither as it was committed nor as Assay ships it."""
    base = Layers([file])
    by_the_preset = list(Layers([file, _preset_in(file, preset)]).leaves(within_lists=False))
    over_it = [local, _preset_in(local, preset)] if local and file.origin == str(PARAMS) else []
    in_force = list(Layers([file, _preset_in(file, preset), *over_it]).leaves(within_lists=False))
    lost = [entry for entry in base.leaves(within_lists=False) if entry not in in_force]
    if not lost:
        return
    for unedited in _unedited_forms(file):
        if not (lost := [entry for entry in lost if entry not in unedited]):
            return
    for key, value in lost:
        dotted = ".".join(map(str, key))
        cause = (
            f"{LOCAL} sets it. Change it there"
            if (key, value) in by_the_preset
            else f"the preset sets it. Change presets.{preset}.{dotted}"
        )
        yield str(base.error(key, f"has no effect, since {cause}."))


def _unedited_forms(file: Layer) -> Iterator[list[tuple[KeyPath, Any]]]:
    committed = git(Path(), "show", f"HEAD:./{file.origin}")
    if committed:
        with contextlib.suppress(AssayError):
            yield list(
                Layers([Layer.parse(committed.decode(errors="replace"), file.origin)]).leaves(within_lists=False)
            )
    # In a clone of Assay, the file that it ships is the project's own.
    if not committed or not (HOME / PARAMS).samefile(file.origin):
        yield list(Layers([Layer.read(HOME / PARAMS)]).leaves(within_lists=False))
