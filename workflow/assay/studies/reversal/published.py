"""The paper's claims, and the rule that decides each."""

import math
from collections.abc import Sequence

import polars as pl

from assay.analysis.estimates import Estimate
from assay.analysis.scorecard import Claim, Scorecard

LEARNED = 0.5
"""A gap, a rise or a lead means something only in a model whose accuracy ends above this."""
CLOSED_BOOK = ("memorise", "logic")

EMERGES = {
    task: Claim(
        f"emerges-{task}",
        f"With enough graphs, logic carries over to unseen people{how}",
        published,
        "in-context accuracy at the most graphs is above 85%",
        above=0.85,
    )
    for task, how, published in (
        ("question", "", "95% or more"),
        ("completion", ", before any fine-tuning", "95% or more"),
        ("question-distractor", ", even beside a distractor", "95% or more, with no distractor reported"),
    )
}
ABSENT = Claim(
    "absent", "With few graphs it does not", "zero", "that accuracy at the fewest graphs is below 10%", below=0.1
)
SHARP = {
    measure: Claim(
        f"sharp-{measure}",
        f"Logic emerges sharply{how}",
        "a sharp rise in accuracy",
        "the middle four fifths of the fitted rise take less than ten times the graphs",
        below=10,
    )
    for measure, how in (("accuracy", ""), ("logprob", ", in log-probability too"))
}
SHALLOW = Claim(
    "shallow",
    "Two or three layers suffice",
    "2-3 layers",
    "with either, accuracy on in-context questions is above 85%",
    above=0.85,
    share=0,
)
ONE_LAYER = Claim("one-layer", "One layer fails", "near 10%", "that accuracy is below 20%", below=0.2)
MIDDLE = Claim(
    "middle",
    "Success shows in the middle layers",
    "a stable signal in layers 5-8 of 12",
    "at the most graphs, from two thirds of the depth on, the lens puts the right first word on top over half the time",
    above=0.5,
)
DECAY = Claim(
    "decay",
    "Failing models decay in the last layer",
    "a fall in the last layer",
    "at the fewest graphs, the last layer lowers the right first word's log-probability",
    below=0,
)
RULES_FIRST = Claim(
    "rules-first",
    "Rules can come before facts",
    "in some runs",
    "at any number of graphs where both are learned, completion nears its final level before recall does",
    above=0,
    share=0,
)
FORWARD = Claim(
    "forward",
    "Inverse and symmetric logic both work forward",
    "both work",
    "forward logic accuracy is above 75% for each",
    above=0.75,
)
REVERSE = Claim(
    "reverse",
    "Both fail in reverse, as memorised facts do",
    "both fail",
    "reverse accuracy is below 20% for each, in logic and in memorising",
    below=0.2,
)
CLOSES = {
    arm: Claim(
        arm,
        f"The gap closes {how}",
        "it closes",
        "forward leads reverse by less than 20 points, in logic and in memorising",
        below=0.2,
    )
    for arm, how in (("both-orders", "with bidirectional data"), ("diffusion", "in a diffusion model"))
}
PRETRAINED = Claim(
    "pretrained",
    "A fine-tuned GPT-2 has the same order bias",
    "it does",
    "forward leads reverse by over 20 points, in logic and in memorising",
    above=0.2,
)
GAPS = {("order", arm): claim for arm, claim in CLOSES.items()} | {("pretrained", "gpt2"): PRETRAINED}
COMPOSITE = Claim(
    "composite",
    "With more data, a composite relation is learned",
    "it is",
    "accuracy on in-context questions at the most graphs is above 85%",
    above=0.85,
)


def score(card: Scorecard, arms: pl.DataFrame) -> None:
    def names(experiment: str, factor: str) -> list[str]:
        return arms.filter(experiment=experiment, factor=factor)["arm"].to_list()

    _emergence(
        card, names("emergence", "graphs"), arms.filter(experiment="emergence")["series"].unique().sort().to_list()
    )
    depths = arms.filter(experiment="depth", factor="layers")
    for claim, layers in ((SHALLOW, [2.0, 3.0]), (ONE_LAYER, [1.0])):
        own = depths.filter(pl.col("level").is_in(layers))["arm"]
        _test(card, claim, "depth", [card.get("accuracy", "depth", arm, "question") for arm in own])
    _lens(card, names("lens", "graphs"))
    _order(card)
    largest = names("composite", "graphs")[-1:]
    _test(
        card, COMPOSITE, "composite", [card.get("accuracy", "composite", arm, "question-distractor") for arm in largest]
    )


def _emergence(card: Scorecard, arms: list[str], series: list[str]) -> None:
    def accuracy(arms: list[str], task: str = "question") -> list[Estimate | None]:
        return [card.get("accuracy", "emergence", arm, task) for arm in arms]

    for task, claim in EMERGES.items():
        _test(card, claim, "emergence", accuracy(arms[-1:], task))
    _test(card, ABSENT, "emergence", accuracy(arms[:-1][:1]))
    for measure, claim in SHARP.items():
        widths = [card.get(f"{measure}_fit", "emergence", own, "question", "width") for own in series]
        _test(card, claim, "emergence", widths, accuracy(arms[-1:]))

    def ends(arm: str) -> list[Estimate]:
        return [own for task in ("recall", "completion") for own in _by_step(card, "learning", arm, task)[1:][-1:]]

    learned = [arm for arm in arms if ends(arm) and all(map(_is_learned, ends(arm)))]
    if arms and not learned:
        card.test(RULES_FIRST, [], "No model that was followed through training learned both the facts and the rule.")
    else:
        _test(card, RULES_FIRST, "emergence", [card.get("rule_lead", arm) for arm in learned])


def _lens(card: Scorecard, arms: list[str]) -> None:
    layers = _by_step(card, "lens", arms[-1]) if arms else []
    _test(card, MIDDLE, "lens", layers[max(0, math.floor(2 * len(layers) / 3) - 1) :])
    failing = [arm for arm in arms[:1] if not _is_learned(card.get("accuracy", "lens", arm, "question"))]
    if arms and not failing:
        card.test(DECAY, [], "No deep model failed.")
    else:
        _test(card, DECAY, "lens", [card.get("last_layer", arm) for arm in failing])


def _order(card: Scorecard) -> None:
    def accuracy(task: str, direction: str) -> list[Estimate | None]:
        kinds = ("inverse", "symmetric")
        return [card.get("accuracy", "order", "left-to-right", task, direction, kind) for kind in kinds]

    _test(card, FORWARD, "order", accuracy("logic", "forward"))
    reverse = [found for task in CLOSED_BOOK for found in accuracy(task, "reverse")]
    _test(card, REVERSE, "order", reverse, _forward(card, "order", "left-to-right"))
    for (experiment, arm), claim in GAPS.items():
        gaps = [card.get("gap", experiment, arm, task) for task in CLOSED_BOOK]
        _test(card, claim, experiment, gaps, _forward(card, experiment, arm))


def _forward(card: Scorecard, experiment: str, arm: str) -> list[Estimate | None]:
    return [card.get("accuracy", experiment, arm, task, "forward") for task in CLOSED_BOOK]


def _test(
    card: Scorecard,
    claim: Claim,
    experiment: str,
    estimates: Sequence[Estimate | None],
    if_learned: Sequence[Estimate | None] = (),
) -> None:
    if not any(estimates):
        card.not_tested(claim, f"the training time of the `cpu` preset's `{experiment}` experiment")
    elif all(map(_is_learned, if_learned)):
        card.test(claim, estimates)
    else:
        card.test(claim, [], "The model did not learn the task, so this comparison shows nothing.")


def _by_step(card: Scorecard, *parts: str) -> list[Estimate]:
    found: list[Estimate] = []
    while estimate := card.get(*parts, str(len(found) + 1)):
        found.append(estimate)
    return found


def _is_learned(estimate: Estimate | None) -> bool:
    return estimate is not None and (estimate.value or 0) > LEARNED
