"""One data set's part of the section."""

import re
from collections.abc import Mapping, Sequence

from assay.analysis.estimates import Estimate
from assay.report.pieces import Piece, Quoted
from assay.report.section import ReportSection, direction
from assay.report.subsection import Subsection
from assay.studies.preference.catalogue import (
    JUDGED,
    LONGER,
    LORA,
    NO_PROFILE,
    PERSONAL,
    PRETRAINED,
    TITLES,
    TRUE_PROFILE,
    is_second,
    with_second_model,
    without_second,
)
from assay.studies.preference.claims import name_on

STAR = "A star marks a method that reads the user's history."


def title(method: str) -> str:
    if is_second(method) and without_second(method) in TITLES:
        return f"{TITLES[without_second(method)]}, second model"
    return TITLES.get(method, method)


def marked_title(method: str) -> str:
    """With a star if the method reads the user's history. Of a user's own method that is not known."""
    reads_history = without_second(method) in {*PERSONAL, PRETRAINED, LORA, *JUDGED} - {NO_PROFILE, TRUE_PROFILE}
    return f"{title(method)} *" if reads_history else title(method)


def rival_title(method: str) -> str:
    """The title of a method that another is set against, as it stands inside a sentence."""
    return "the longer response" if method == LONGER else title(method)


def reading_of(gain: Estimate) -> str:
    """Says in words what a gain from knowing the user shows, whether by their own history or by a profile."""
    return direction(gain, "it helps", "it harms", "these data do not show that it helps")


class DataSetPart(Subsection):
    def __init__(self, section: ReportSection, dataset: str) -> None:
        self.files = section.database.query("SELECT * FROM sources WHERE dataset = ? ORDER BY 1", [dataset]).to_dicts()
        label = self.files[0]["label"]
        self.is_synthetic = bool(self.files[0]["synthetic"])
        self.label = f"{label} (synthetic)" if self.is_synthetic and "synthetic" not in label.lower() else label
        self.short_label = self.label if self.is_synthetic else re.sub(r" \(.*\)$", "", label)
        """Without the credit in brackets at its end."""
        super().__init__(section, dataset, before=[Quoted(self.label), ": "])
        self.methods = [name for name in section.settings.methods_for(dataset) if self.get("targets", name)]
        self.reward_models = [name for name in self.methods if name not in with_second_model(*JUDGED, LORA)]
        self.has_folds = bool(section.settings.methods_in_folds(dataset))
        self.on_the_split = ", on the fixed split and not in folds" if self.has_folds else ""

    def claim(self, name: str) -> str | None:
        """The full name of this claim about the data set, if the run makes it."""
        full_name = name_on(self.section.settings, self.name, name)
        return full_name if full_name in self.section.verdicts else None

    def verdicts(self, *names: str) -> None:
        for claim in filter(None, map(self.claim, names)):
            self.section.verdict(claim)

    def those_run(self, *methods: str) -> list[str]:
        return [method for method in methods if method in self.methods]

    def first_of(self, *methods: str) -> str | None:
        """The first of these methods that ran on the data set."""
        return next(iter(self.those_run(*methods)), None)

    def method_table(
        self, name: str, caption: str, methods: Sequence[str], columns: Mapping[str, Sequence[str]]
    ) -> None:
        """A column is a measure, and whatever follows the method in its id. One with no number is left out."""

        def cell(method: str, measure: str, *rest: str) -> Piece:
            estimate = self.get(measure, method, *rest)
            return estimate if estimate and estimate.value is not None else ""

        cells = {heading: [cell(method, *column) for method in methods] for heading, column in columns.items()}
        if shown := {heading: column for heading, column in cells.items() if any(column)}:
            rows = zip(map(marked_title, methods), *shown.values(), strict=True)
            self.table(name, f"{caption} {STAR}", ["Method", *shown], rows)
