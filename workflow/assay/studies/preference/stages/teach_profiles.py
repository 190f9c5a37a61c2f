"""Stage: for each target of the training and validation users, a teacher reads the history and writes a profile."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from assay import Calls, Generate, ModelSettings, chat, open_model
from assay.models.replies import require_readable
from assay.models.runtime import Model
from assay.studies.preference.benchmark import LabelledPairs, Query, queries_of
from assay.studies.preference.judged.profile import FIELDS, TEACHER_FIELDS, TeacherField
from assay.studies.preference.judged.prompts import PROMPTS
from assay.studies.preference.judged.tally import Tally
from assay.studies.preference.methods.options import Teaching
from assay.studies.preference.settings import Settings
from assay.studies.preference.stage_settings import OnASubsample
from assay.studies.preference.wording import Wording
from assay.studies.preference.workload import prompt_tokens, sizes_of


class TeachProfiles(OnASubsample):
    model: ModelSettings
    teaching: Teaching = "free"
    examples: int
    field_tokens: int
    most_unreadable: float

    def workload(self, study: Settings) -> Iterator[Calls]:
        if self.teaching == "free":
            targets = sizes_of(study.sources[self.dataset], self.subsample).targets
            yield Calls(
                "judging.teacher",
                self.model,
                "generate",
                count=len(FIELDS) * (targets["train"] + targets["validation"]),
                prompt_tokens=prompt_tokens(self.most_characters, comparisons=self.examples + 1),
                reply_tokens=self.field_tokens,
            )


def run(settings: TeachProfiles, *, data: list[Path], fields: Path, calls: Path, ratings: Sequence[Path] = ()) -> None:
    """`ratings` holds one file if the teacher tallies."""
    benchmark = LabelledPairs.read(*data).subsample(settings.subsample, settings.seed).benchmark()
    queries = queries_of([*benchmark.train, *benchmark.validation])
    with open_model(settings.model, calls) as teacher:
        if ratings:
            rows = list(_tallied(Tally.read(ratings[0], benchmark.train), queries))
        else:
            rows = _written(settings, teacher, queries)
    TEACHER_FIELDS.write(rows, fields)


def _tallied(tally: Tally, queries: Sequence[Query]) -> Iterator[TeacherField]:
    for query in queries:
        pair_id = query.episode.id
        for field, text in tally.profile(query.history):
            yield TeacherField(f"{pair_id}.{field}", pair_id, call_id=None, field=field, text=text, cut=False)


def _written(settings: TeachProfiles, teacher: Model, queries: Sequence[Query]) -> list[TeacherField]:
    questions = [(query, field) for query in queries for field in FIELDS]
    replies = teacher.generate([_request(settings, query, field) for query, field in questions])
    rows = [
        TeacherField(
            teacher_field_id=f"{query.episode.id}.{field}",
            pair_id=query.episode.id,
            call_id=reply.call_id,
            field=field,
            text="" if reply.finish_reason == "refusal" else " ".join(reply.text.split()),
            cut=reply.finish_reason == "length",
        )
        for (query, field), reply in zip(questions, replies, strict=True)
    ]
    texts = [row.text or None for row in rows]
    require_readable(texts, settings.most_unreadable, "the teacher", "preference.judging.most_unreadable")
    return rows


def _request(settings: TeachProfiles, query: Query, field: str) -> Generate:
    wording = Wording(settings.most_characters)
    prompt = (
        f"The user's past choices:\n\n{wording.history(query.history[-settings.examples :]) or 'None yet.'}\n\n"
        f"The user's new request:\n\n{wording.request(query.episode)}\n\n{PROMPTS['fields'][field]}"
    )
    return Generate(chat(prompt, PROMPTS["writer"]), settings.field_tokens)
