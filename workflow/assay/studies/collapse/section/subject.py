"""One subject's part of the section."""

import itertools
from collections.abc import Mapping, Sequence

from assay.analysis.estimates import Estimate
from assay.report.pieces import Quoted
from assay.report.section import ReportSection
from assay.report.subsection import Subsection


class Subject(Subsection):
    def __init__(self, section: ReportSection, name: str) -> None:
        tasks = "" if section.settings.tasks_file else ", on synthetic tasks"
        super().__init__(section, name, before=[f"{name}{tasks}: "])
        self.conditions: list[str] = list(section.settings.kept_conditions)
        shuffles = section.database.query("SELECT shuffle_of, condition FROM conditions WHERE shuffle_of IS NOT NULL")
        self.shuffles: dict[str, str] = dict(shuffles.rows())
        """For each message's condition, the one that shuffles its words."""
        contrasts = section.database.query(
            "SELECT DISTINCT place, contrast, kind FROM contrasts WHERE kind NOT IN ('beyond', 'control') ORDER BY 1"
        )
        all_contrasts: list[str] = contrasts["contrast"].to_list()
        of_factors: list[str] = contrasts.filter(contrasts["kind"] != "pair")["contrast"].to_list()
        self.plotted_contrasts = of_factors or all_contrasts
        """The contrasts that figures show. Tables have them all."""
        self.labels = {name: section.settings.label_of(name) for name in self.conditions}
        self.whole_labels = {name: label for name, label in self.labels.items() if self.get("mean", "attempts", name)}
        """Those of the conditions whose episodes were played to the end."""
        pair_labels = {
            f"{first}-{second}": f"{self.labels[first]} minus {self.labels[second]}"
            for first, second in itertools.product(self.conditions, repeat=2)
        }
        self.contrast_labels = {name: pair_labels.get(name) or _factorial_label(name) for name in all_contrasts}
        self.is_local = self.get("stories") is not None
        self.got_a_message = self.get("friedman", "attempts") is not None

    def steps(self, measure: str, column: str) -> list[int]:
        """The values of a grouping column, such as a turn's number, at which the measure has an estimate."""
        return sorted({int(estimate.grouping[column]) for estimate in self.section.all_of(measure, subject=self.name)})

    def curves(self, measure: str, steps: Sequence[int]) -> dict[str, list[Estimate | None]]:
        """By each condition's label, the measure's estimate at each step."""
        return {
            label: [self.get(measure, name, str(step)) for step in steps] for name, label in self.whole_labels.items()
        }

    def effect(self, outcome: str, contrast: str) -> Estimate | None:
        return self.get("effect", outcome, contrast)

    def outcome_tables(self, name: str, caption: str, outcomes: Mapping[str, str]) -> None:
        """Writes a table of each condition's means, and one of the contrasts. `outcomes` has each column's title."""
        measured = {
            outcome: title
            for outcome, title in outcomes.items()
            if any(self.get("mean", outcome, condition) for condition in self.conditions)
        }
        self.table(
            name,
            caption,
            ["Condition", *measured.values()],
            (
                [Quoted(label), *(self.get("mean", outcome, condition) for outcome in measured)]
                for condition, label in self.whole_labels.items()
            ),
        )
        tested = {
            outcome: title
            for outcome, title in measured.items()
            if self.section.all_of("effect", subject=self.name, outcome=outcome)
        }
        self.table(
            f"{name}-effects",
            "paired effects, with intervals over tasks and wordings. Shares differ in points. Each p is at least "
            "Wilcoxon's, or for a pair of yes-or-no outcomes McNemar's, and is adjusted within its column by "
            "Benjamini-Hochberg. Intervals are not adjusted.",
            ["Contrast", *tested.values()],
            [
                [
                    "any difference: Kendall's W, with Friedman's test",
                    *(self.get("friedman", outcome) for outcome in tested),
                ],
                *(
                    [Quoted(label), *(self.get("effect", outcome, contrast) for outcome in tested)]
                    for contrast, label in self.contrast_labels.items()
                    if any(self.effect(outcome, contrast) for outcome in tested)
                ),
            ],
        )


def _factorial_label(contrast: str) -> str:
    words = contrast.removeprefix("crossed-").replace("-by-", " by ")
    return f"{words} (crossed)" if contrast.startswith("crossed-") else words
