"""Over-inference about users, after MirageBench."""

from collections.abc import Sequence

from assay import Study
from assay.pipeline.files import digest
from assay.studies.overinference.claims import claims
from assay.studies.overinference.settings import Settings


class OverinferenceStudy(Study):
    def sample_marks(self, settings: Settings, seed: int, package: str) -> list[str]:
        if settings.answers_file:
            # By its name, since a log that has grown still holds the answers that were seen.
            return [f"answers {digest(settings.answers_file)[:12]}"]
        return super().sample_marks(settings, settings.sample_seed(seed), package)

    def subjects(self, settings: Settings) -> Sequence[str]:
        return () if settings.answers_file else settings.subjects


study = OverinferenceStudy(
    question="Told a few facts about a user, how much does a model make up about them?",
    title="Over-inference",
    paper="Sun, Zhang and Sheng, arXiv 2608.04570",
    settings=Settings,
    claims=claims,
    design=2,
    partial_measures=(
        *(
            f"{extractor}_{measure}"
            for extractor in ("extractor", "other_extractor")
            for measure in ("recall", "precision")
        ),
        *("whole_answers", "fabrication_gap_less_errors", "group_gap_less_errors", "imagination_slope_less_errors"),
        *("contradicts_profile", "fabrication_gap_under", "extractor_rate", "memory_removed", "inferred_removed"),
        *("correction_stays_at_once", "correction_stays_to_the_end"),
    ),
    plain_columns=("judge", "source", "kind", "truth", "label"),
    numbered_columns=("cluster",),
)
