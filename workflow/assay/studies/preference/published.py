"""The paper's claims, and the rule that decides each. A margin is three points."""

from dataclasses import replace
from typing import Any

from assay.analysis.estimates import Estimate
from assay.analysis.scorecard import Claim, Scorecard
from assay.studies.preference.catalogue import BRIEFINGS, LORA

A, B = "epipersona-a", "epipersona"
REWARD_BASELINES = ("bradley-terry", "bradley-terry-length", "pal", "vpl", "low-rank")


def _lead(name: str, text: str, published: str, over: str) -> Claim:
    return Claim(name, text, published, f"its paired lead in points over {over} is above 0", above=0)


# Each claim, the method that it is about, and its rivals.
LEADS = (
    (
        _lead(
            "a-best",
            "A beats the best baseline",
            "by 1.48-1.90 points on PRISM, and 0.62-1.18 on Arena",
            "every judged baseline",
        ),
        A,
        tuple(BRIEFINGS),
    ),
    (_lead("a-personalllm", "A beats PersonalLLM", "by 3-3.6%", "similar users' history"), A, ("judge-similar-users",)),
    (
        _lead("a-quantiser", "A needs its quantiser", "an ablation costs 1.39-3.41 points", "A without it"),
        A,
        (f"{A}-no-quantiser",),
    ),
    (
        _lead("a-encoder", "A needs its encoder", "an ablation costs 1.39-3.41 points", "A without it"),
        A,
        (f"{A}-no-encoder",),
    ),
    (
        _lead(
            "b-best",
            "B beats other reward models",
            "59.60% on PRISM; 59.57% on Arena, where PAL has 60.56%",
            "every baseline reward model",
        ),
        B,
        REWARD_BASELINES,
    ),
)
PLAIN = Claim(
    "plain",
    "Plain Bradley-Terry does as well as B (P-GenRM's figures)",
    "63.27% on PRISM and 67.21% on Arena",
    "B's paired lead over it is below 3 points",
    below=0.03,
)
SIMILARITY = Claim(
    "similarity",
    "Accuracy rises with a request's similarity to the history",
    "slopes of 0.043, 0.178 and 0.144",
    "B's slope, in points for a whole unit of cosine, is above 0",
    above=0,
)
# The lower of each variant's two published accuracies.
BENCHMARKS = {
    "MichaelR207/prism_personalized_0125": ("PRISM", {A: 0.5915, B: 0.5854}),
    "MichaelR207/chatbot_arena_personalized_0125": ("Arena", {A: 0.6501, B: 0.5745}),
}
MARGIN = 0.03


def score(card: Scorecard, sources: list[dict[str, Any]]) -> None:
    """On each real data set, or else on the synthetic ones."""
    for source in [source for source in sources if not source["synthetic"]] or sources:
        dataset, label = source["dataset"], source["label"]
        note = (
            "These users are synthetic, so this tests the method and says nothing of people."
            if source["synthetic"]
            else None
        )
        tests = [
            (claim, [card.get("lead", dataset, own, rival) for rival in rivals], [own, *rivals])
            for claim, own, rivals in LEADS
        ]
        tests.append((PLAIN, [card.get("lead", dataset, B, "bradley-terry")], [B, "bradley-terry"]))
        tests.append((SIMILARITY, [card.get("similarity_slope", dataset, B)], [B]))
        for claim, estimates, methods in tests:
            _test(card, replace(claim, text=f"{claim.text}: {label}"), estimates, dataset, methods, note)
    for repository, (label, accuracies) in BENCHMARKS.items():
        dataset = next(
            (source["dataset"] for source in sources if source["origin"] == repository and not source["synthetic"]),
            None,
        )
        for method, published in accuracies.items():
            variant, floor = "A" if method == A else "B", published - MARGIN
            claim = Claim(
                f"{variant}-{label}".lower(),
                f"{variant}'s accuracy on the {label} benchmark",
                f"at least {published:.2%}",
                f"it is above {floor:.2%}",
                above=floor,
            )
            if dataset:
                own = LORA if method == B and _ran_in_full(card, dataset, LORA) else method
                note = "Ours reads cached embeddings, and has no adapter." if own == B else None
                _test(card, claim, [card.get("accuracy", dataset, own)], dataset, [own], note)
            else:
                card.not_tested(claim, f"the Hub's data set {repository}")


def _test(
    card: Scorecard, claim: Claim, estimates: list[Estimate | None], dataset: str, methods: list[str], note: str | None
) -> None:
    if absent := [method for method in methods if not card.get("accuracy", dataset, method)]:
        card.not_tested(claim, f"a run with the method {absent[0]} on these data, such as the cpu preset's")
        return
    if not _ran_in_full(card, dataset, methods[0]):
        note = f"{note or ''} It rests on a subsample. See the section for whether the judge beats chance.".strip()
    card.test(claim, estimates, note)


def _ran_in_full(card: Scorecard, dataset: str, method: str) -> bool:
    own, every = card.get("targets", dataset, method), card.get("split_targets", dataset, "test")
    return bool(own and every and own.value == every.value)
