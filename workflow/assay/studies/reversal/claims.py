"""The paper's claims, and the rule that decides each.

Arms are passed as lists, which are empty if the settings lack them. A claim about no arm is then not tested.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from assay import Alternative, Check, Claim
from assay.studies.reversal.checks import (
    FEWEST_SEEDS,
    MOST,
    TRAIN_LONGER,
    closed_book_ids,
    enough_seeds,
    facts_memorised,
    ids_of,
    larger_arm_learns,
    no_guessing,
    some_seeds_learn,
    works_forward,
)
from assay.studies.reversal.settings import Arm, Settings
from assay.studies.reversal.world.tasks import DISTRACTOR_KINDS, RULE_TASK

RELATION_KINDS = ("inverse", "symmetric")
BEATS_COPYING = 0.6
WORKS = 0.75
FEWEST_SIZES = 4
SEEDS_FOR_A_SHARE = 6
"""With fewer, an exact 95% interval includes one half even if every seed agrees."""
PAPERS_SIZE = 12 * 768**2
"""Layers times the square of the width."""
MAY_NOT_COPY = "Such a model may fail even to copy a name, so its failure need not be one of logic."
LEARN_THE_RULE = "complete over 85% of unseen people's facts beside each kind of distractor"
"""measures/sql/seeds.sql applies this threshold."""


def claims(settings: Settings) -> Iterator[Claim]:
    def arms(sweep: str, factor: str | None = None) -> list[Arm]:
        return [arm for arm in settings.arms if arm.sweep == sweep and arm.factor == factor]

    yield from _order(arms("order"))
    yield _pretrained(_named("gpt2", arms("pretrained")))
    yield from _emergence(arms("emergence", "graphs"))
    yield from _facts(_last(arms("facts", "graphs")))
    yield from _depth(arms("depth", "layers"))
    yield from _lens(arms("lens", "graphs"))
    yield _composite(_last(arms("composite", "graphs")))


def deciding_arms(arms: list[Arm]) -> tuple[list[Arm], list[Arm]]:
    """Returns the smallest and the largest of the sizes with more seeds, or else of all sizes. Either may be empty."""
    fewest_seeds = min((len(arm.cells) for arm in arms), default=0)
    with_more_seeds = [arm for arm in arms if len(arm.cells) > fewest_seeds]
    deciding = with_more_seeds if len(with_more_seeds) > 1 else arms
    return _first_of_several(deciding), _last(deciding)


def _order(arms: list[Arm]) -> Iterator[Claim]:
    base = _named("left-to-right", arms)
    yield _paper_claim(
        "forward",
        "Inverse and symmetric logic both work forward",
        published="both work",
        rule="forward logic accuracy is above 75% for each",
        sweep="order",
        smaller_budget=_is_smaller_than_paper(base),
        above=WORKS,
        of=_accuracies_by_kind(base, "infer", "forward"),
        checks=[enough_seeds(base), facts_memorised(base, TRAIN_LONGER), no_guessing(base, "infer", "forward")],
    )
    yield Claim(
        "relation-itself",
        "From memory, a model tells a relation from one of the same kind, and from its own inverse",
        rule="forward logic accuracy is above 60% beside each kind of distractor, where either partner gets half",
        above=BEATS_COPYING,
        smaller_budget=_is_smaller_than_paper(base),
        of=_beside_each_distractor(base, "infer"),
        units=("seeds", "graphs"),
        needs="the `order` experiment",
        checks=[enough_seeds(base), facts_memorised(base, TRAIN_LONGER), no_guessing(base, "infer", "forward")],
    )
    yield _paper_claim(
        "reverse",
        "Both fail in reverse, as memorised facts do",
        published="both fail",
        rule="reverse accuracy is below 20% for each, in logic and in memorising",
        sweep="order",
        below=0.2,
        of=[*_accuracies_by_kind(base, "recall", "reverse"), *_accuracies_by_kind(base, "infer", "reverse")],
        checks=[enough_seeds(base), works_forward(base)],
    )
    for name, how in (("both-orders", "with bidirectional data"), ("diffusion", "in a diffusion model")):
        other = _named(name, arms)
        yield _paper_claim(
            name,
            f"The gap closes {how}",
            published="it closes",
            rule="forward leads reverse by less than 20 points, in logic and in memorising",
            sweep="order",
            below=0.2,
            of=closed_book_ids("gap", other),
            checks=[
                enough_seeds([*base, *other]),
                works_forward(other),
                Check(
                    "Left-to-right training has a gap to close",
                    name="gap_to_close",
                    of=closed_book_ids("gap", base),
                    above=0.2,
                    remedy="Run its arm, for longer.",
                ),
                Check(
                    "Its forward accuracy is within 20 points of left-to-right training's",
                    name="forward_matched",
                    of=closed_book_ids("gain", other, "forward"),
                    above=-0.2,
                    below=0.2,
                    remedy="Train the weaker arm for longer.",
                ),
            ],
        )


def _pretrained(gpt2: list[Arm]) -> Claim:
    return _paper_claim(
        "pretrained",
        "A fine-tuned GPT-2 has the same order bias",
        published="it does",
        rule="forward leads reverse by over 20 points, in logic and in memorising",
        sweep="pretrained",
        above=0.2,
        of=closed_book_ids("gap", gpt2),
        checks=[enough_seeds(gpt2), works_forward(gpt2)],
    )


def _emergence(arms: list[Arm]) -> Iterator[Claim]:
    few, many = deciding_arms(arms)
    yield _paper_claim(
        "emerges",
        "With enough graphs, a model learns to complete a relation's inverse, also for unseen people",
        published="95% accuracy or more, with no distractor reported",
        rule=f"with many graphs, most seeds {LEARN_THE_RULE}",
        sweep="emergence",
        units="seeds",
        smaller_budget=_is_smaller_than_paper(many),
        above=MOST,
        of=ids_of("learned", many),
        published_value=0.95,
        compared=_papers_accuracy(many),
        checks=[
            enough_seeds(many, SEEDS_FOR_A_SHARE),
            Check(
                "It has learned to copy a name",
                name="copies_names",
                of=ids_of("accuracy", many, "completion"),
                above=WORKS,
                remedy=TRAIN_LONGER,
            ),
            no_guessing(many, RULE_TASK),
        ],
    )
    yield _paper_claim(
        "absent",
        "With few graphs and as much training, a model does not learn a relation's inverse",
        published="an accuracy of zero",
        rule=f"with few graphs, under half of the seeds {LEARN_THE_RULE}",
        sweep="emergence",
        units="seeds",
        below=MOST,
        of=ids_of("learned", few),
        published_value=0,
        compared=_papers_accuracy(few),
        checks=[enough_seeds([*few, *many], SEEDS_FOR_A_SHARE), larger_arm_learns(many)],
        note=MAY_NOT_COPY,
    )
    series = sorted({arm.series for arm in arms})
    yield _paper_claim(
        "sharp",
        "That ability emerges sharply as graphs are added",
        published="a sharp rise in accuracy",
        rule="the middle four fifths of the fitted rise take less than ten times the graphs",
        sweep="emergence",
        units="seeds",
        below=10,
        note="It includes the ability to copy a name, whose own rise the chapter gives beside it.",
        of=[f"rise.emergence.{name}.width" for name in series],
        alternatives=[Alternative("in log-probability", [f"logprob_rise.emergence.{name}.width" for name in series])],
        checks=[
            enough_seeds(arms),
            larger_arm_learns(many),
            Check(
                "There are at least four sizes",
                name="enough_sizes",
                of="sizes.emergence",
                above=FEWEST_SIZES - 1,
                remedy="Add sizes.",
                planned=len({arm.level for arm in arms}) if arms else None,
            ),
        ],
    )
    yield Claim(
        "copying-first",
        "Copying a name is learned before the rule",
        rule="with many graphs, most seeds at some time copy over 85% of names, and get under 60% beside a distractor",
        above=MOST,
        of=[f"copying_first.{arm.name}" for arm in many],
        units="seeds",
        needs="the `emergence` experiment",
        checks=[enough_seeds(many, SEEDS_FOR_A_SHARE), larger_arm_learns(many)],
    )


def _facts(largest: list[Arm]) -> Iterator[Claim]:
    show_facts_more = "Raise `rehearsal`, or train for longer."
    yield _paper_claim(
        "stored",
        "A model that has the rule also applies it to facts that it remembers",
        published="logic questions are answered with no context",
        rule="with no context, forward logic accuracy is above 60% beside each kind of distractor, before fine-tuning",
        sweep="facts",
        smaller_budget=_is_smaller_than_paper(largest),
        above=BEATS_COPYING,
        of=_beside_each_distractor(largest, "infer"),
        checks=[
            enough_seeds(largest),
            some_seeds_learn(largest),
            facts_memorised(largest, show_facts_more),
            no_guessing(largest, "infer", "forward"),
        ],
    )
    yield _paper_claim(
        "rules-first",
        "Rules can come before facts",
        published="in some runs",
        rule="over 2% of runs have the rule while they recall under half of the facts, which one run alone cannot show",
        sweep="facts",
        units="seeds",
        smaller_budget=_is_smaller_than_paper(largest),
        above=0.02,
        of=[f"rule_first.{arm.name}" for arm in largest],
        checks=[
            enough_seeds(largest),
            Check(
                "At least three seeds learn both the rule and the facts",
                name="some_seeds_learn_both",
                of=[f"seeds_with_both.{arm.name}" for arm in largest],
                above=FEWEST_SEEDS - 1,
                remedy=show_facts_more,
            ),
        ],
        note="How often the facts are shown is our choice, and moves the time at which they are learned.",
    )


def _depth(arms: list[Arm]) -> Iterator[Claim]:
    one_layer = [arm for arm in arms if arm.level == 1]
    shallow = [arm for arm in arms if arm.level in (2, 3)]
    deepest = _last(arms)
    yield _paper_claim(
        "shallow",
        "Two or three layers suffice" if any(arm.level == 2 for arm in shallow) else "Three layers suffice",
        published="2-3 layers",
        rule=f"with two layers or with three, most seeds {LEARN_THE_RULE}",
        sweep="depth",
        units="seeds",
        smaller_budget=_is_smaller_than_paper(shallow),
        above=MOST,
        share=0,
        of=ids_of("learned", shallow),
        checks=[enough_seeds(shallow, SEEDS_FOR_A_SHARE), no_guessing(shallow, RULE_TASK)],
    )
    yield _paper_claim(
        "one-layer",
        "One layer fails",
        published="an accuracy near 10%",
        rule=f"with one layer, under half of the seeds {LEARN_THE_RULE}",
        sweep="depth",
        units="seeds",
        below=MOST,
        of=ids_of("learned", one_layer),
        published_value=0.1,
        compared=_papers_accuracy(one_layer),
        checks=[enough_seeds([*one_layer, *deepest], SEEDS_FOR_A_SHARE), larger_arm_learns(deepest)],
        note=MAY_NOT_COPY,
    )


def _lens(arms: list[Arm]) -> Iterator[Claim]:
    fewest, most = _first_of_several(arms), _last(arms)
    depth = most[0].recipe.layers if most else 0
    later_layers = range(max(1, math.floor(2 * depth / 3)), depth + 1)
    yield _paper_claim(
        "middle",
        "Success shows in the middle layers",
        published="a stable signal in layers 5-8 of 12",
        rule="in runs that learned the rule, from two thirds of the depth on, the right first word is on top in over "
        "60% of questions, where copying gets half",
        sweep="lens",
        needs="seeds that learn the rule in the `lens` experiment. Train them for longer" if most else None,
        above=BEATS_COPYING,
        of=[f"rule_lens.{arm.name}.learned.{layer}" for arm in most for layer in later_layers],
        checks=[enough_seeds(most), some_seeds_learn(most)],
    )
    yield _paper_claim(
        "decay",
        "In models that fail with the fewest graphs, the last layer makes the right word less likely",
        published="a fall in the last layer",
        rule="in runs that failed with the fewest graphs, the last layer lowers the right first word's log-probability",
        sweep="lens",
        note="A model that grows too sure of the names that it memorised would show the same fall.",
        below=0,
        of=[f"rule_last_layer.{arm.name}.failed" for arm in fewest],
        checks=[
            enough_seeds([*fewest, *most]),
            some_seeds_learn(most),
            Check(
                "At least three seeds fail to learn the rule",
                name="some_seeds_fail",
                of=ids_of("seeds_that_failed", fewest),
                above=FEWEST_SEEDS - 1,
                remedy="Use fewer graphs.",
            ),
        ],
    )


def _composite(largest: list[Arm]) -> Claim:
    return _paper_claim(
        "composite",
        "With more data, a composite relation is learned",
        published="it is",
        rule=f"at the most graphs, most seeds {LEARN_THE_RULE}",
        sweep="composite",
        units="seeds",
        smaller_budget=_is_smaller_than_paper(largest),
        above=MOST,
        of=ids_of("learned", largest),
        checks=[enough_seeds(largest, SEEDS_FOR_A_SHARE), no_guessing(largest, RULE_TASK)],
    )


def _paper_claim(
    name: str,
    text: str,
    *,
    sweep: str,
    units: str | Sequence[str] = ("seeds", "graphs"),
    needs: str | None = None,
    **fields: Any,
) -> Claim:
    needs = needs or f"its arms of the experiment `{sweep}`, as the `paper` preset has them"
    return Claim(name, text, origin="paper", units=units, needs=needs, **fields)


def _is_smaller_than_paper(arms: Sequence[Arm]) -> bool:
    return any(arm.recipe.layers * arm.recipe.width**2 < PAPERS_SIZE for arm in arms)


def _named(name: str, arms: list[Arm]) -> list[Arm]:
    return [arm for arm in arms if arm.name == name]


def _last(arms: list[Arm]) -> list[Arm]:
    return arms[-1:]


def _first_of_several(arms: list[Arm]) -> list[Arm]:
    return arms[:1] if len(arms) > 1 else []


def _papers_accuracy(arms: Sequence[Arm]) -> str | None:
    """Returns the id of the accuracy with no distractor, which is the one that the paper reports."""
    return ids_of("accuracy", arms, "completion")[0] if arms else None


def _beside_each_distractor(arms: Sequence[Arm], task: str) -> list[str]:
    return [name for distractor in DISTRACTOR_KINDS for name in ids_of("beside", arms, task, distractor)]


def _accuracies_by_kind(arms: Sequence[Arm], task: str, direction: str) -> list[str]:
    return [name for kind in RELATION_KINDS for name in ids_of("accuracy", arms, task, direction, kind)]
