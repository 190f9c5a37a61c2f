"""The paper's claims and ours, and the rule that decides each. A verdict is for one data set."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from assay import Alternative, Claim
from assay.studies.preference.catalogue import BRIEFINGS, LORA, REWARD_BASELINES, SECOND, A, B
from assay.studies.preference.checks import Scope, gain_to_lose, judge_checks, network_checks
from assay.studies.preference.data.sources import is_polis, is_synthetic
from assay.studies.preference.settings import Settings

MARGIN = 0.03
"""Two accuracies within this of each other count as equally good."""
SMALLEST_LEAD = 0.005
FEW_TOPICS = "Synthetic users ask about a few topics, so this slope would only show which of those are easy."
ABLATED = ("quantiser", "encoder")
# The lower of each variant's two published accuracies.
BENCHMARKS = {
    "MichaelR207/prism_personalized_0125": ("PRISM", {"A": 0.5915, "B": 0.5854}),
    "MichaelR207/chatbot_arena_personalized_0125": ("Arena", {"A": 0.6501, "B": 0.5745}),
}
PAPERS_MODELS = {"A": ("llama-3.3-70b", "gpt-oss-120b"), "B": ("llama-3.2-3b", "llama-3.1-8b")}

claim_on_users = partial(Claim, units="test users")
papers_claim = partial(claim_on_users, origin="paper")
LEADS: dict[str, Any] = {"above": 0, "negligible": SMALLEST_LEAD}


def claims(settings: Settings) -> Iterator[Claim]:
    """B's claims are about each real data set, or else each synthetic one. A's are about both kinds."""
    real = [name for name in settings.datasets if not is_synthetic(settings.sources[name])]
    of_b = Scope(settings, real or settings.datasets)
    yield from _for_each_data_set(of_b.where(B), _variant_b)
    if (of_lora := of_b.where(LORA)).datasets:
        yield from _for_each_data_set(of_lora, _variant_b_with_lora)
    yield from _for_each_data_set(Scope(settings, settings.datasets).where(A), _variant_a)
    yield from _benchmarks(settings)


def name_on(settings: Settings, dataset: str, claim: str) -> str:
    """A claim's name, which ends in that of its data set if the run has several."""
    return f"{claim}-{dataset}" if len(settings.datasets) > 1 else claim


def _for_each_data_set(scope: Scope, claims_on: Callable[[Scope], Iterator[Claim]]) -> Iterator[Claim]:
    settings = scope.settings
    if not scope.datasets:
        yield from claims_on(scope)
    for dataset in scope.datasets:
        label = getattr(settings.sources[dataset], "label", "synthetic users")
        for claim in claims_on(Scope(settings, [dataset])):
            yield replace(claim, name=name_on(settings, dataset, claim.name), text=f"{claim.text} ({label})")


def _variant_b(scope: Scope) -> Iterator[Claim]:
    settings = scope.settings
    yield claim_on_users(
        "own-history",
        "A user's own history predicts their choices better than another user's",
        rule="B's paired gain in points is above 0; it fails if that is shown to be within 1 point of none",
        above=0,
        negligible=0.01,
        of=scope.ids("overall_gain", [B]),
        needs=f"a run with the method {B}",
        note=_stand_ins(settings, B),
        checks=network_checks(scope, B),
    )
    yield _beats_reward_models(scope, B, "b-best", "B")
    for part in ABLATED:
        if scope.where(f"no-{part}").datasets:
            rule = "its paired lead in points over B without it is above 0"
            comparison = _comparison(scope, B, [f"no-{part}"])
            comparison["checks"] += gain_to_lose(scope, B, "no-user", "B's personas")
            yield claim_on_users(f"b-{part}", f"B scores higher with its {part}", rule=rule, **LEADS, **comparison)
    method = LORA if scope.where(LORA).datasets and not settings.lora.subsample else B
    yield claim_on_users(
        "plain",
        "Plain Bradley-Terry does as well as B",
        published="63.27% on PRISM and 67.21% on Arena, by P-GenRM's figures",
        rule="B's paired lead over it is below 3 points",
        below=MARGIN,
        **_comparison(scope, method, ["bradley-terry"]),
    )
    if not any(is_polis(settings.sources[name]) for name in scope.datasets):  # where every request is the same
        yield papers_claim(
            "similarity",
            "Accuracy rises with a request's similarity to the history",
            published="slopes of 0.043, 0.178 and 0.144",
            rule="B's slope, in points for a whole unit of cosine, is above 0",
            above=0,
            negligible=0.02,
            of=scope.ids("similarity_slope", [method]),
            published_value=0.144,
            needs=f"a run with the method {method}, on requests that differ in their similarity to the history",
            note=_stand_ins(settings, method),
            out_of_scope=FEW_TOPICS if any(is_synthetic(settings.sources[name]) for name in scope.datasets) else None,
            checks=network_checks(scope, method),
        )


def _variant_b_with_lora(scope: Scope) -> Iterator[Claim]:
    yield _beats_reward_models(scope, LORA, "b-lora-best", "B with LoRA")


def _beats_reward_models(scope: Scope, method: str, name: str, subject: str) -> Claim:
    return papers_claim(
        name,
        f"{subject} beats other reward models",
        published="59.60% on PRISM; 59.57% on Arena, where PAL has 60.56%",
        rule="its paired lead in points over every baseline reward model, trained on the same users, is above 0",
        **LEADS,
        **_comparison(scope, method, REWARD_BASELINES),
    )


def _variant_a(scope: Scope) -> Iterator[Claim]:
    cost = "an ablation costs 1.39-3.41 points"
    for name, text, published, rivals_in_words, rivals in (
        ("a-best", "A beats the best baseline", "by 0.62-1.90 points", "every judged baseline", tuple(BRIEFINGS)),
        *(
            (
                f"a-{part}",
                f"A scores higher with its {part}, in one training run",
                cost,
                "A without it",
                (f"{A}-no-{part}",),
            )
            for part in ABLATED
        ),
    ):
        rule = f"its paired lead in points over {rivals_in_words} is above 0"
        yield papers_claim(name, text, published=published, rule=rule, **LEADS, **_comparison(scope, A, rivals))


def _comparison(scope: Scope, method: str, rivals: Sequence[str]) -> dict[str, Any]:
    """The fields of a claim that sets a method against these rivals, and does so again with its second model."""
    ran, again = scope.where(method, *rivals), method + SECOND
    if method == A:
        checks, second_checks = judge_checks(ran, rivals), judge_checks(ran, rivals, suffix=SECOND)
        second_leads = ran.leads(again, [rival + SECOND for rival in rivals])
    else:
        checks, second_checks = network_checks(ran, method, rivals), network_checks(ran, again, rivals)
        second_leads = ran.leads(again, rivals)
    alternatives = []
    if ran.where(again).datasets:
        alternatives = [Alternative(f"with {scope.settings.model_of(again)}", second_leads, second_checks)]
    return {
        "of": ran.leads(method, rivals),
        "needs": f"a run with the methods {', '.join([method, *rivals])}, such as the cpu preset's",
        "note": _stand_ins(scope.settings, method),
        "checks": checks,
        "alternatives": alternatives,
    }


def _stand_ins(settings: Settings, method: str) -> str:
    judging = settings.judging
    judge = f"a reward model on {judging.judge} embeddings" if judging.reading == "tuned" else judging.judge
    teacher = f"a tally of {judging.teacher}'s ratings" if judging.teaching == "tally" else judging.teacher
    return {
        B: f"A small network on frozen {settings.embedder} embeddings stands in for B.",
        LORA: f"B adapts {settings.lora.model}, and its rivals read {settings.embedder} embeddings.",
        A: f"The judge is {judge}, the teacher {teacher} and the student {judging.student}. The codes come from a "
        f"small network on {settings.embedder} embeddings. Each variant has one student, so the interval covers "
        "users and not the luck of training. In one baseline, the teacher itself sums up the test user's history.",
    }[method]


def _benchmarks(settings: Settings) -> Iterator[Claim]:
    """A report about a user's own data leaves out the benchmarks that they did not use."""
    used = {getattr(settings.sources[name], "repository", None): name for name in settings.datasets}
    for repository, (label, accuracies) in BENCHMARKS.items():
        dataset = used.get(repository)
        if dataset is None and settings.has_own_data:
            continue
        real = [dataset] if dataset and not is_synthetic(settings.sources[dataset]) else []
        for variant, accuracy in accuracies.items():
            method = A if variant == "A" else LORA
            model = settings.model_of(method)
            ran = Scope(settings, real).where(method)
            elsewhere = f"This is a level of the paper's models, and ours is {model}."
            yield papers_claim(
                f"{variant}-{label}".lower(),
                f"{variant}'s accuracy on the {label} benchmark",
                published=f"at least {accuracy:.2%}",
                rule=f"it is above {accuracy - MARGIN:.2%}",
                above=accuracy - MARGIN,
                of=ran.ids("accuracy", [method]),
                published_value=accuracy,
                needs=f"the method {method} on the Hub's data set {repository}",
                out_of_scope=None if model in PAPERS_MODELS[variant] else elsewhere,
                checks=judge_checks(ran) if variant == "A" else network_checks(ran, LORA),
            )
