"""Stage: each condition's message, and the contrasts between conditions."""

import itertools
import random
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from assay import StageSettings, Table
from assay.pipeline.files import seed_for
from assay.stats.contrasts import Weights, average, crossed, difference
from assay.studies.collapse.options import WORD_CHECK, Condition, Crossing


class ListConditions(StageSettings):
    """Mappings are given as lists of pairs, since their order matters and a receipt ignores the order of keys."""

    design: list[tuple[str, Condition]]
    factors: list[tuple[str, list[str]]]
    crossing: Crossing | None = None
    comparisons: list[list[str]]
    shuffles: list[tuple[str, Condition]]
    controls: list[tuple[str, list[str]]]
    seed: int


@dataclass(frozen=True)
class ConditionRow:
    condition: str
    place: int
    message: str | None
    """The first of its wordings."""
    messages: list[str]
    is_control: bool
    """Whether it only checks that the agent understands a message."""
    shuffle_of: str | None
    whole_episodes: bool


@dataclass(frozen=True)
class ContrastWeight:
    contrast_id: str
    contrast: str
    kind: str
    condition: str
    place: int
    weight: float


CONDITIONS = Table.of("conditions", ConditionRow)
CONTRASTS = Table.of("contrasts", ContrastWeight, parents={"condition": "conditions"})


def run(settings: ListConditions, *, conditions: Path, contrasts: Path) -> None:
    design = dict([*settings.design, *settings.shuffles])
    wordings = {}
    for name, condition in design.items():
        if condition.shuffle:
            wordings[name] = [shuffled(text, settings.seed) for text in design[condition.shuffle].wordings]
        else:
            wordings[name] = condition.wordings
    condition_rows = [
        ConditionRow(
            condition=name,
            place=place,
            message=texts[0] if texts else None,
            messages=texts,
            is_control=name not in design,
            shuffle_of=design[name].shuffle if name in design else None,
            whole_episodes=name in design and design[name].whole_episodes,
        )
        for place, (name, texts) in enumerate([*wordings.items(), *settings.controls])
    ]
    CONDITIONS.write(condition_rows, conditions)

    baseline = next((name for name, texts in wordings.items() if not texts), None)
    of_messages = list(_contrasts(settings, baseline))
    shuffles = {condition.shuffle: name for name, condition in design.items() if condition.shuffle}
    beyond = [
        ("beyond", f"beyond-{name}", _less_shuffled(weights, shuffles, baseline))
        for _, name, weights in of_messages
        if weights.keys() <= {*shuffles, baseline}
    ]
    of_the_word = [("control", "word", difference(*WORD_CHECK))] if settings.controls else []
    weight_rows = [
        ContrastWeight(f"{name}.{condition}", contrast=name, kind=kind, condition=condition, place=place, weight=weight)
        for place, (kind, name, weights) in enumerate([*of_messages, *beyond, *of_the_word])
        for condition, weight in weights.items()
    ]
    CONTRASTS.write(weight_rows, contrasts)


def shuffled(message: str, seed: int) -> str:
    """The message's words in a random order, which is never the order that they had, if they have another."""
    words = message.split()
    if len(set(words)) < 2:
        return message
    rng = random.Random(seed_for(seed, "shuffle"))
    reordered = words
    while reordered == words:
        reordered = rng.sample(words, len(words))
    return " ".join(reordered)


def _less_shuffled(weights: Weights, shuffles: Mapping[str, str], baseline: str | None) -> Weights:
    """A contrast, less the same one among the shuffled messages. The condition with no message drops out."""
    of_messages = {name: weight for name, weight in weights.items() if name != baseline}
    return of_messages | {shuffles[name]: -weight for name, weight in of_messages.items()}


def _contrasts(settings: ListConditions, baseline: str | None) -> Iterator[tuple[str, str, Weights]]:
    """Yields each contrast's kind, its name, and its weights over conditions. `baseline` sends no message."""
    levels = {name: condition.levels for name, condition in settings.design}
    for name, weights in _factorial(levels, dict(settings.factors)):
        yield "factorial", name, weights
    if settings.crossing:
        for name, weights in _factorial(settings.crossing.levels, settings.crossing.factors):
            yield "crossed", f"crossed-{name}", weights
    pairs = list(settings.comparisons)
    if baseline:
        pairs += [[name, baseline] for name, _ in settings.design if name != baseline]
    # By name, since `comparisons` may repeat a pair.
    differences = {f"{first}-{second}": difference(first, second) for first, second in pairs}
    for name, weights in differences.items():
        yield "pair", name, weights


def _factorial(
    levels_by_condition: dict[str, dict[str, str]], factors: dict[str, list[str]]
) -> Iterator[tuple[str, Weights]]:
    """Yields each main effect, which is a factor's second level minus its first, and then each interaction.

    A condition that lacks a level of some factor is left out. Conditions in the same cell share its weight.
    """
    cells = {
        condition: tuple(levels[factor] for factor in factors)
        for condition, levels in levels_by_condition.items()
        if factors.keys() <= levels.keys()
    }
    conditions_per_cell = Counter(cells.values())
    for size in range(1, len(factors) + 1):
        for contrasted in itertools.combinations(factors, size):
            by_factor = [
                difference(second, first) if factor in contrasted else average([first, second])
                for factor, (first, second) in factors.items()
            ]
            by_cell = crossed(*by_factor)
            weights = {condition: by_cell[cell] / conditions_per_cell[cell] for condition, cell in cells.items()}
            yield "-by-".join(contrasted), weights
