"""One sweep's part of the section."""

import itertools
from collections.abc import Sequence

from assay.report.pieces import Parameter, Piece, Words
from assay.report.section import ReportSection
from assay.report.subsection import Subsection
from assay.studies.reversal.world.tasks import DIRECTIONS, MIDDLE_PERSON, OPPOSITE, OTHER_KIND, SAME_KIND

IN_CONTEXT_LABELS = {
    "completion": "completion",
    "question": "question",
    "completion-distractor": "completion, with a distractor",
    "question-distractor": "question, with a distractor",
}
CLOSED_BOOK = [(task, direction) for direction in DIRECTIONS for task in ("recall", "infer")]
FINETUNED = [(task, direction) for direction in DIRECTIONS for task in ("memorise", "logic")]
SKILLS = {
    "copying": "One fact: copying is enough",
    OTHER_KIND: "Parent beside friend",
    SAME_KIND: "Parent beside mentor",
    OPPOSITE: "Parent beside child",
    MIDDLE_PERSON: "Grandparent beside parent",
}
"""What a completion tests. Each kind of distractor is named by an example."""
WORLD_SIZES = ("graphs", "evaluation_graphs")
NETWORK_SIZES = ("layers", "width")


class SweepSubsection(Subsection):
    def __init__(self, section: ReportSection, name: str) -> None:
        super().__init__(section, name, after=[" Synthetic data."])
        sql = "SELECT DISTINCT place, arm, series, factor, level FROM runs WHERE experiment = ? ORDER BY place"
        self.design = section.database.query(sql, [name])
        self.arms: list[str] = self.design["arm"].to_list()
        self.factor: str | None = self.design["factor"][0]
        self.series: list[str] = self.design["series"].unique(maintain_order=True).to_list()
        self.rule_threshold = Parameter("85%", "the study's measures/sql/seeds.sql")
        """A seed above it has learned the rule."""
        self.settings = section.settings.experiments[name]
        arm_changes = [changes for changes in self.settings.arms.values() if changes]
        self._changed_by_arms = {key for changes in arm_changes for key in changes} | self.settings.varied.keys()
        self.has_pretrained = any("pretrained" in changes for changes in (self.settings.change, *arm_changes))
        self.in_context_tasks = [
            task for task in IN_CONTEXT_LABELS if any(self.get("accuracy", arm, task) for arm in self.arms)
        ]

    def label(self, arm: str) -> Piece:
        """Where a number is varied, an arm or a series is named after its values, and so cites the settings."""
        return self.section.setting("experiments", self.name, "vary", value=arm) if self.factor else arm

    def seeds(self, arm: str) -> list[str]:
        return [str(seed) for seed in range(int(self.section["seeds", self.name, arm].value or 0))]

    def seeds_that_learned(self, arm: str) -> list[Piece]:
        """Returns words such as "5 of 6 seeds"."""
        return [self.get("seeds_that_learned", arm), " of ", self.get("seeds", arm), " seeds"]

    def describe(self) -> None:
        """Writes a paragraph on the sizes that all arms share."""
        # A pretrained model brings its own layers and width.
        sizes = WORLD_SIZES if self.has_pretrained else WORLD_SIZES + NETWORK_SIZES
        shared_sizes = [key for key in sizes if key not in self._changed_by_arms]
        recipe = self.section.settings.recipes[self.settings.recipe]
        self.section.paragraph(
            "One {layout} a sequence. The first arm has {seeds} seeds and {tokens} tokens of training. "
            + " ".join(f"{key.replace('_', ' ').capitalize()}: {{{key}}}." for key in shared_sizes),
            layout=self.settings.change.get("layout", recipe.layout),
            seeds=self.get("seeds", self.arms[0]),
            tokens=self.get("tokens", self.arms[0]),
            **{key: self._recipe_setting(key) for key in shared_sizes},
        )

    def accuracy_with_control(self, arm: str, *groups: str) -> Words:
        return [self.get("accuracy", arm, *groups), "; shuffled ", self.get("shuffled", arm, *groups)]

    def controls_table(self, name: str, caption: str, tasks: Sequence[tuple[str, ...]]) -> None:
        """Writes each arm's accuracy beside its controls. Each of `tasks` is a task, and perhaps a direction."""
        rows: list[list[Words]] = []
        for arm, task in itertools.product(self.arms, tasks):
            if self.get("accuracy", arm, *task):
                scores = [self.get(measure, arm, *task) for measure in ("accuracy", "shuffled", "wrong_relation")]
                rows.append([self.label(arm), IN_CONTEXT_LABELS.get(task[0]) or " ".join(task), *scores])
        self.table(
            name,
            f"{caption} The shuffled control marks the same replies against another graph's answers. A wrong relation "
            "is the name of the person's other partner.",
            [(self.factor or "arm").capitalize(), "Task", "Accuracy", "Shuffled control", "Wrong relation"],
            rows,
        )

    def distractors_table(self, task: str, caption: str) -> None:
        kinds = [kind for kind in SKILLS if any(self.get("beside", arm, task, kind) for arm in self.arms)]
        self.table(
            f"beside-{task}",
            f"{caption} The columns say how the person's other relation differs from the one that is asked about. "
            "Picking either partner gets half.",
            [(self.factor or "arm").capitalize(), *(SKILLS[kind] for kind in kinds)],
            ([self.label(arm), *(self.get("beside", arm, task, kind) for kind in kinds)] for arm in self.arms),
        )

    def erased_table(self) -> None:
        self.table(
            "erased",
            "What fine-tuning erases. The same forward completions from memory are put before it and after it.",
            [(self.factor or "arm").capitalize(), "Task", "Before", "After", "Points lost"],
            (
                [
                    self.label(arm),
                    task,
                    self.get("accuracy", arm, task, "forward"),
                    self.get("accuracy", arm, f"{task}-after", "forward"),
                    self.get("erased", arm, task),
                ]
                for arm, task in itertools.product(self.arms, ("recall", "infer"))
            ),
        )

    def _recipe_setting(self, key: str) -> Parameter:
        if key in self.settings.change:
            return self.section.setting("experiments", self.name, "change", key)
        return self.section.setting("recipes", self.settings.recipe, key)
