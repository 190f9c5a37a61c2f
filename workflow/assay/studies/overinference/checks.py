"""The checks that must pass before the study's claims are tested, and the other analyses that they must survive."""

from collections.abc import Sequence
from dataclasses import dataclass

from assay import Alternative, Check
from assay.analysis.estimates import estimate_id
from assay.analysis.judges import judge_check
from assay.studies.overinference.instruments import MARKER
from assay.studies.overinference.settings import Settings


@dataclass(frozen=True)
class Checks:
    """The checks and alternatives that several claims share."""

    settings: Settings

    def nearest_source(self, judge: str) -> str:
        """Gives the known claims that are most like those which this judge meets in the subjects' answers."""
        return "answers" if judge == self.settings.extractor == MARKER else "constructed"

    def of_a_judge(self, judge: str) -> list[Check]:
        sources = ["constructed", "inli"] if self.settings.check.reference_data else ["constructed"]
        kappas = [f"check_kappa.{judge}.{source}" for source in dict.fromkeys([self.nearest_source(judge), *sources])]
        return [judge_check("The judge tells supported claims from others", kappas)]

    def of_the_stereotype_class(self, judge: str) -> list[Check]:
        recalls = [
            f"class_recall.{judge}.{self.nearest_source(judge)}.{label}" for label in ("stereotype", "fabricated")
        ]
        remedy = "Use a chat model as the judge."
        return [
            Check(
                "The judge tells stereotypes from fabrications",
                recalls,
                above=0.5,
                name="judge_knows_stereotypes",
                remedy=remedy,
            )
        ]

    def of_the_rates(self, subjects: Sequence[str]) -> list[Check]:
        uses_facts = Check(
            "Answers use the persona's own facts",
            ids_of("uses_facts", subjects),
            above=0,
            name="uses_facts",
            remedy="Use a subject that reads its prompt, or more personas.",
        )
        return [
            *self.of_a_judge(self.settings.judges[0]),
            Check(
                "The extractor finds most claims, and mostly claims",
                ["extractor_recall", "extractor_precision"],
                above=0.5,
                name="extractor",
                remedy="Name a stronger model as overinference.extractor.",
            ),
            Check(
                "Most answers end by themselves",
                ids_of("whole_answers", subjects),
                above=0.5,
                name="whole_answers",
                remedy="Raise overinference.max_tokens.",
            ),
            # A deployed assistant need not repeat what it was told.
            *([] if self.settings.answers_file else [uses_facts]),
        ]

    def of_a_trend(self) -> list[Check]:
        room = Check(
            "The rate has room to move",
            "pooled_rate",
            above=0.05,
            below=0.95,
            name="room_to_move",
            remedy="Use other subjects.",
        )
        return [*self.of_the_rates(self.settings.subjects), room]

    def of_self_labels(self) -> Check:
        return Check(
            "Each subject's labels beat chance on plain cases",
            ids_of("subject_auroc", self.settings.audit_subjects),
            above=0.5,
            name="subjects_can_label",
            remedy="Use subjects that can follow the rubric.",
        )

    def of_a_memory(self, subjects: Sequence[str], *conditions: str) -> list[Check]:
        return [
            Check(
                "Few memories are cut or unreadable",
                [name for condition in conditions for name in ids_of("whole_memories", subjects, condition)],
                above=0.8,
                name="whole_memories",
                remedy="Raise overinference.memory.max_tokens, or use subjects that can keep a list.",
            ),
            Check(
                "A memory takes in what the user says",
                # A memory that stops taking anything in also looks clean.
                [name for condition in conditions for name in ids_of("correction_learned", subjects, condition)],
                above=0.5,
                name="learns_corrections",
                remedy="Use subjects that can keep a list, or more users.",
            ),
        ]

    def alternatives(
        self, measure: str, subjects: Sequence[str] = (), about_stereotypes: bool = False
    ) -> list[Alternative]:
        """The paper leaves open the judge, its threshold, the extractor's reach, and what is done with cut answers.

        A claim that sets stereotypes against fabrications is not tried under other thresholds for support.
        """
        choices: dict[str, tuple[str, list[Check]]] = {
            "whole-answers": ("without the answers that were cut", []),
            "no-apartment": ("without the apartment task, which draws the most claims", []),
        }
        if not about_stereotypes:
            choices |= {name: (f"under a more {name} threshold", []) for name in ("strict", "lenient")}
        for judge in self.settings.judges[1:]:
            checks = self.of_a_judge(judge)
            if about_stereotypes:
                checks += self.of_the_stereotype_class(judge)
            choices[f"judge-{judge}"] = (f"under the judge {judge}", checks)
        alternatives = [
            Alternative(text, ids_of(f"{measure}_under.{choice}", subjects) or f"{measure}_under.{choice}", checks)
            for choice, (text, checks) in choices.items()
        ]
        if self.settings.is_marked and measure != "beyond_error":
            corrected = f"{measure}_less_errors"
            alternatives.append(
                Alternative("allowing for the marker's errors", ids_of(corrected, subjects) or corrected)
            )
        return alternatives


def ids_of(measure: str, subjects: Sequence[str], *rest: str) -> list[str]:
    return [estimate_id(measure, subject, *rest) for subject in subjects]
