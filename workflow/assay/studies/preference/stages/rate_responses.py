"""Stage: a tallying teacher rates each response on each named quality. It sees no user and no choice."""

import itertools
from collections.abc import Iterator
from pathlib import Path

from assay import Calls, Entail, ModelSettings, open_model
from assay.authoring.stage import BYTES_A_TOKEN
from assay.models.replies import require_readable
from assay.studies.preference.benchmark import LabelledPairs
from assay.studies.preference.judged.judge import entailment_score
from assay.studies.preference.judged.tally import RATED, RATINGS, QualityRating
from assay.studies.preference.settings import Settings
from assay.studies.preference.stage_settings import OnASubsample
from assay.studies.preference.wording import Wording
from assay.studies.preference.workload import sizes_of


class RateResponses(OnASubsample):
    model: ModelSettings
    most_unreadable: float

    def workload(self, study: Settings) -> Iterator[Calls]:
        sizes = sizes_of(study.sources[self.dataset], self.subsample)
        count = len(RATED) * min(sizes.texts, 2 * sizes.pairs)
        yield Calls("judging.teacher", self.model, "entail", count, self.most_characters // BYTES_A_TOKEN)


def run(settings: RateResponses, *, data: list[Path], ratings: Path, calls: Path) -> None:
    pairs = LabelledPairs.read(*data).subsample(settings.subsample, settings.seed)
    text_ids = sorted({text_id for pair in pairs.pairs for text_id in (pair.chosen_id, pair.rejected_id)})
    cases = list(itertools.product(text_ids, RATED))
    clipped = Wording(settings.most_characters).clipped
    with open_model(settings.model, calls) as teacher:
        replies = teacher.entail([Entail(clipped(pairs.texts[key].text), quality.statement) for key, quality in cases])
    rows = [
        QualityRating(
            rating_id=f"{text_id}.{quality.name}",
            text_id=text_id,
            call_id=reply.call_id,
            quality=quality.name,
            score=entailment_score(reply, has_log_odds=settings.model.provider == "local"),
        )
        for (text_id, quality), reply in zip(cases, replies, strict=True)
    ]
    scores = [row.score for row in rows]
    require_readable(scores, settings.most_unreadable, "the teacher", "preference.judging.most_unreadable")
    RATINGS.write(rows, ratings)
