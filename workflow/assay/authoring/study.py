"""A study: its question, settings and claims. docs/architecture.md shows the folder around it."""

import contextlib
import importlib
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import MISSING, dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from assay.analysis.claims import Claim
from assay.analysis.hazards import EXPECTABLE, LossPolicy
from assay.pipeline.code import module_path
from assay.pipeline.errors import AssayError, Mistake, blamed_on, suggestion
from assay.pipeline.settings import Section

if TYPE_CHECKING:
    from assay.analysis.scorecard import Scorecard


class NoSettings(Section):
    """For a study that has no section in params.yaml."""


@dataclass(frozen=True, kw_only=True)
class Study:
    question: str
    title: str = ""
    """Its heading in the report. By default, the name of its folder."""
    paper: str | None = None
    """Where its published values come from."""
    settings: type[Section] = NoSettings
    """The type of its section of params.yaml."""
    claims: Sequence[Claim] | Callable[[Any], Iterable[Claim]] = ()
    """A list, or a function of its settings."""
    plain_columns: Sequence[str] = ()
    """Columns of text that never quote outside data or describe a person. A report keeps them in restricted rows."""
    numbered_columns: Sequence[str] = ()
    """Columns, other than ids, whose values only tell rows apart. In restricted rows a report numbers them."""
    expects: Sequence[str] = ()
    """Of "cut", "refused" and "empty", the replies that it measures on purpose. Otherwise they count as lost."""
    partial_measures: Sequence[str] = ()
    """The measures that apply to only some trials. For any other, a trial with no value counts as lost."""
    design: int = 1
    """Raise it when the measures can no longer read the rows of earlier reports. Those are then kept as they are."""

    def __new__(cls, *unnamed: Any, **named: Any) -> Self:
        """Python's own message for a wrong keyword has neither its line nor a suggestion."""
        known = {entry.name: entry for entry in fields(cls)}
        if unnamed:
            raise Mistake(f"{cls.__name__} takes each argument by name, such as `question`.", "question")
        if unknown := sorted(named.keys() - known.keys()):
            raise Mistake(f"{cls.__name__} takes no `{unknown[0]}`. {suggestion(unknown[0], known)}", unknown[0])
        for name, entry in known.items():
            is_required = entry.default is MISSING and entry.default_factory is MISSING
            if is_required and name not in named:
                raise Mistake(f"{cls.__name__} needs `{name}`.", name)
        return super().__new__(cls)

    def __post_init__(self) -> None:
        if not (isinstance(self.settings, type) and issubclass(self.settings, Section)):
            raise Mistake("`settings` must be a class that is derived from assay.Section.", "settings")
        is_a_list = isinstance(self.claims, Sequence) and all(isinstance(claim, Claim) for claim in self.claims)
        if not (is_a_list or callable(self.claims)):
            raise Mistake("`claims` must be a list: [Claim(...)].", "claims")
        if isinstance(self.expects, str) or not set(self.expects) <= set(EXPECTABLE):
            raise Mistake(f"`expects` must be a list of some of these: {', '.join(EXPECTABLE)}.", "expects")
        if isinstance(self.partial_measures, str):
            raise Mistake("`partial_measures` must be a list of measures' names.", "partial_measures")

    @property
    def loss_policy(self) -> LossPolicy:
        return LossPolicy(tuple(sorted(self.expects)), tuple(sorted(self.partial_measures)))

    def sample_marks(self, settings: Any, seed: int, package: str) -> list[str]:
        """What a run's data is drawn from. A claim is confirmed afresh by a run that shares no mark with those seen."""
        rules = Path(str(module_path(f"{package}.study"))).with_name("rules.smk")
        uses_the_seed = re.search(rb"(?m)^[^#\n]*\bSEED\b", rules.read_bytes())
        return [f"seed {seed}" if uses_the_seed else "no seed"]

    def subjects(self, settings: Any) -> Sequence[str]:
        """The entries of `models` that it studies, as opposed to those that measure them."""
        return ()

    def measure_definitions(self) -> dict[str, str]:
        """A hash for each measure whose definition is known. To change it is to change the claims that rest on it."""
        return {}

    def settings_from(self, values: Any) -> Any:
        return self.settings.model_validate_json(json.dumps(values))

    def default_settings(self, folder: Path) -> dict[str, Any]:
        """Those that params.yaml need not give."""
        return {}

    def claims_for(self, settings: Any) -> list[Claim]:
        claims = list(self.claims(settings) if callable(self.claims) else self.claims)
        names = [claim.name for claim in claims]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise Mistake(f'Two claims have the name "{repeated[0]}". Rename one.', repeated[0])
        return claims

    def score(self, card: "Scorecard", settings: Any) -> None:
        for claim in self.claims_for(settings):
            card.score(claim)

    def undecidable(self, settings: Any, confidence: float) -> dict[str, list[str]]:
        """For each reason why a run of this size cannot decide a claim, the claims that it holds for."""
        reasons: dict[str, list[str]] = {}
        for claim in self.claims_for(settings):
            if check := next((check for check in claim.checks if check.is_ruled_out), None):
                reasons.setdefault(f'The check "{check.text}" will fail. {check.remedy}'.strip(), []).append(claim.text)
        return reasons

    def module_for(self, part: str, package: str) -> str | None:
        """The module of its `measures`, or of its `section`."""
        return f"{package}.{part}" if module_path(f"{package}.{part}") else None


def load_study(package: str) -> Study:
    with blame(package):
        study = getattr(importlib.import_module(f"{package}.study"), "study", None)
    if not isinstance(study, Study):
        path = Path(*package.split("."), "study.py")
        raise AssayError(f"{path}: it must set `study = Experiment(...)`, or `study = Study(...)`.")
    return study


def blame(package: str, context: str = "") -> contextlib.AbstractContextManager[None]:
    """A fault in a user's study is given its file and line. One in ours keeps its traceback."""
    if package.startswith("assay.notebook."):
        return _noting(context)
    return contextlib.nullcontext() if package.startswith("assay.") else blamed_on(Path(*package.split(".")), context)


@contextlib.contextmanager
def _noting(context: str) -> Iterator[None]:
    """A notebook shows the traceback, which lacks only the item or case at fault."""
    try:
        yield
    except Exception as error:
        if context:
            error.add_note(f"This was {context.removesuffix(': ')}.")
        raise
