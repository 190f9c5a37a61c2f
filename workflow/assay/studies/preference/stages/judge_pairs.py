"""Stage: the judge reads one method's briefing, and picks a response in both orders."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from assay import Calls, ModelSettings, read_artifact
from assay.models.replies import require_readable
from assay.models.runtime import open_models
from assay.models.settings import Ability
from assay.studies.preference.benchmark import LabelledPairs, Query, queries_of, strangers_of
from assay.studies.preference.catalogue import TRUE_PROFILE, is_second, without_second
from assay.studies.preference.data.pairs import PLANTED
from assay.studies.preference.harness import Harness
from assay.studies.preference.judged.briefings import Briefings
from assay.studies.preference.judged.judge import AloneJudge, EntailmentJudge, PairJudge, PreferenceJudge
from assay.studies.preference.judged.profile import FIELDS, Profile, read_teachers_profiles
from assay.studies.preference.judged.prompts import PROMPTS
from assay.studies.preference.judged.tally import Tally
from assay.studies.preference.judged.tuned import BriefedQueries, TunedJudge
from assay.studies.preference.methods.options import Reading
from assay.studies.preference.settings import Settings
from assay.studies.preference.stage_settings import OnASubsample
from assay.studies.preference.wording import Wording
from assay.studies.preference.workload import prompt_tokens, sizes_of

JUDGES: dict[Reading, type[PreferenceJudge]] = {
    "pair": PairJudge,
    "alone": AloneJudge,
    "entailment": EntailmentJudge,
    "tuned": TunedJudge,
}
Brief = Callable[[Sequence[Query]], list[str]]
"""Gives what the judge is told of each query's user."""


class JudgePairs(OnASubsample):
    method: str
    briefing: str | None
    """For a baseline, the name of its method in `Briefings`."""
    model: ModelSettings
    writer: ModelSettings | None
    examples: int
    field_tokens: int
    candidates: int
    most_unreadable: float
    reading: Reading = "pair"
    penalties: list[float] = []  # noqa: RUF012

    def workload(self, study: Settings) -> Iterator[Calls]:
        by_split = sizes_of(study.sources[self.dataset], self.subsample).targets
        targets = sum(by_split.values()) if self.reading == "tuned" else by_split["test"]
        prompt = prompt_tokens(self.most_characters, comparisons=self.examples + 1)
        briefing = len(FIELDS) * self.field_tokens
        drafts = picks = 1  # for each target
        if self.briefing == "synthesizeme":
            # It tries each of its candidates on past choices.
            drafts = self.candidates
            picks += self.candidates * self.examples
        if without_second(self.method) == TRUE_PROFILE:
            picks += 1  # with a stranger's taste
        if self.writer:
            yield Calls("judging.teacher", self.writer, "generate", drafts * targets, prompt, reply_tokens=briefing)
        setting = "judging.second_judge" if is_second(self.method) else "judging.judge"
        if self.reading == "tuned":
            yield Calls(setting, self.model, "embed", drafts * targets, prompt + briefing)
        else:
            ability: Ability = "entail" if self.reading == "entailment" else "score"
            yield Calls(setting, self.model, ability, 2 * picks * targets, prompt + briefing, reply_tokens=1)


def run(
    settings: JudgePairs,
    *,
    data: list[Path],
    profiles: Sequence[Path],
    predictions: Path,
    checks: Path,
    calls: Path,
    fields: Sequence[Path] = (),
    groups: Sequence[Path] = (),
    ratings: Sequence[Path] = (),
) -> None:
    """`profiles`, `fields`, `groups` and `ratings` each hold one file if the method needs it, and otherwise none."""
    harness = Harness(settings.method, LabelledPairs.read(*data).subsample(settings.subsample, settings.seed))
    benchmark = harness.benchmark
    roles = {"judge": settings.model}
    if settings.writer:
        roles["writer"] = settings.writer
    with open_models(roles, calls) as models:
        judge = JUDGES[settings.reading](
            models["judge"], Wording(settings.most_characters), has_log_odds=settings.model.provider == "local"
        )
        baselines = Briefings(
            judge=judge,
            writer=Tally.read(ratings[0], benchmark.train) if ratings else models.get("writer"),
            train=benchmark.train,
            examples=settings.examples,
            field_tokens=settings.field_tokens,
            candidates=settings.candidates,
            seed=settings.seed,
        )
        tastes = _planted_tastes(groups)
        brief: Brief = (
            getattr(baselines, settings.briefing) if settings.briefing else _from_profiles(profiles, fields, tastes)
        )
        if isinstance(judge, TunedJudge):
            # SynthesizeMe needs the judge to choose its persona, so the judge learns from plain summaries.
            training_brief = baselines.summary if settings.briefing == "synthesizeme" else brief
            train, validation = queries_of(benchmark.train), queries_of(benchmark.validation)
            judge.fit(
                BriefedQueries(train, training_brief(train)),
                BriefedQueries(validation, training_brief(validation)),
                settings.penalties,
            )
        _evaluate(harness, judge, brief(benchmark.queries), settings.most_unreadable)
        if tastes:
            strangers = strangers_of(benchmark.queries, settings.seed)
            borrowed = [tastes[strangers[query.user]] for query in benchmark.queries]
            harness.evaluate(partial(judge.pick_in_both_orders, briefings=borrowed), variant="averaged-stranger")
        harness.test_for_leaks(lambda queries: judge.pick_in_both_orders(queries, brief(queries)))
    harness.write(predictions, checks)


def _evaluate(harness: Harness, judge: PreferenceJudge, briefings: list[str], most_unreadable: float) -> None:
    """Records the mean over both orders of the responses, and then each order by itself."""
    # Asked together, the two orders share the start of their prompt. Each order is then in the cache.
    harness.evaluate(partial(judge.pick_in_both_orders, briefings=briefings), variant="averaged")
    pick = partial(judge.pick, briefings=briefings)
    swapped = [query.swapped() for query in harness.benchmark.queries]
    outcomes = [*harness.evaluate(pick, order="ab"), *harness.evaluate(pick, swapped, order="ba")]
    margins = [outcome.margin for outcome in outcomes]
    require_readable(margins, most_unreadable, "the judge", "preference.judging.most_unreadable")


def _planted_tastes(groups: Sequence[Path]) -> dict[str, str]:
    """Each synthetic user's taste, in words."""
    rows = (row for path in groups for row in read_artifact(path).filter(attribute=PLANTED).to_dicts())
    return {row["user_id"]: PROMPTS["planted"][row["value"]] for row in rows}


def _from_profiles(profiles: Sequence[Path], fields: Sequence[Path], tastes: dict[str, str]) -> Brief:
    """Briefs with a planted taste, or else with the student's profile of a test user and the teacher's of any other."""
    by_pair: dict[str, str] = {}
    for path in fields:
        for pair_id, profile in read_teachers_profiles(path).items():
            by_pair[pair_id] = Profile(**profile).model_dump_json()
    for path in profiles:
        by_pair.update(read_artifact(path).select("pair_id", "profile").rows())

    def briefing(query: Query) -> str:
        return tastes.get(query.user) or f"About the user: {by_pair[query.episode.id]}"

    return lambda queries: [briefing(query) for query in queries]
