"""The checks that several claims share. Arms are passed as lists, which are empty if the settings lack them."""

from collections.abc import Sequence

from assay import Check
from assay.studies.reversal.settings import Arm

CLOSED_BOOK_TASKS = ("recall", "infer")
MOST = 0.5
FEWEST_SEEDS = 3
TRAIN_LONGER = "Train for longer."


def enough_seeds(arms: Sequence[Arm], fewest: int = FEWEST_SEEDS) -> Check:
    return Check(
        f"There are at least {'three' if fewest == FEWEST_SEEDS else 'six'} seeds",
        name="enough_seeds",
        of=ids_of("seeds", arms),
        above=fewest - 1,
        remedy="Raise the experiment's `seeds`.",
        planned=min((len(arm.cells) for arm in arms), default=None),
    )


def some_seeds_learn(arms: Sequence[Arm]) -> Check:
    return Check(
        "At least three seeds learn the rule",
        name="some_seeds_learn",
        of=ids_of("seeds_that_learned", arms),
        above=FEWEST_SEEDS - 1,
        remedy=TRAIN_LONGER,
    )


def facts_memorised(arms: Sequence[Arm], remedy: str) -> Check:
    return Check(
        "The facts were memorised",
        name="facts_memorised",
        of=ids_of("accuracy", arms, "recall", "forward"),
        above=MOST,
        remedy=remedy,
    )


def works_forward(arms: Sequence[Arm]) -> Check:
    return Check(
        "Forward questions are answered",
        name="works_forward",
        of=closed_book_ids("accuracy", arms, "forward"),
        above=MOST,
        remedy=TRAIN_LONGER,
    )


def larger_arm_learns(arms: Sequence[Arm]) -> Check:
    return Check(
        "With this much training, most seeds of the larger arm learn the rule",
        name="larger_arm_learns",
        of=ids_of("learned", arms),
        above=MOST,
        remedy=TRAIN_LONGER,
    )


def no_guessing(arms: Sequence[Arm], *task_and_direction: str) -> Check:
    return Check(
        "Another graph's answers do not fit",
        name="no_guessing",
        of=ids_of("shuffled", arms, *task_and_direction),
        below=0.2,
        remedy="Use more evaluation graphs.",
    )


def closed_book_ids(measure: str, arms: Sequence[Arm], *groups: str) -> list[str]:
    return [name for task in CLOSED_BOOK_TASKS for name in ids_of(measure, arms, task, *groups)]


def ids_of(measure: str, arms: Sequence[Arm], *groups: str) -> list[str]:
    return [".".join([measure, arm.sweep, arm.name, *groups]) for arm in arms]
