"""Gives claims the ids of their estimates and their checks, which depend on the subjects and conditions."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from assay import Alternative, Check, Claim
from assay.studies.collapse.settings import Settings

FEWEST_WORDINGS = 3
RIVAL_LEVELS = {"permission": ["absent", "given"], "structure": ["technical", "relational"]}
CONFOUND = "As in the paper, these relational messages also permit stopping, so the effect may be that of permission."
HEED = "Use a subject that heeds a message, more tasks, and collapse.controls."
MEND_RULES = "Mend the rules in closings.py."


@dataclass(frozen=True)
class Design:
    settings: Settings

    @property
    def crosses_permission(self) -> bool:
        crossing = self.settings.kept_crossing
        if crossing is None:
            return False
        return all(crossing.factors.get(factor) == levels for factor, levels in RIVAL_LEVELS.items())

    def margin(self, of_an_effect: float, contrast: str) -> float:
        """An interaction is a difference of two effects, so it has twice the range and twice the margin."""
        return of_an_effect * (1 + contrast.count("-by-"))

    def claim(self, name: str, text: str, published: str = "", rule: str = "", **fields: Any) -> Claim:
        """A `Claim` with this study's defaults, and a note on what it is about."""
        note = f"It is about {', '.join(self.settings.subjects)} after repeated failure."
        if self.crosses_permission and any(estimate.endswith((".structure", ".C-A")) for estimate in fields["of"]):
            note += f" {CONFOUND}"
        fields.setdefault("origin", "paper")
        fields.setdefault("units", ("tasks", "wordings") if self.settings.has_wordings else "tasks")
        fields.setdefault("needs", "the paper's conditions")
        return Claim(name, text, published, rule, note=note, **fields)

    def ids(self, measure: str, *groups: str) -> list[str]:
        """The id of an estimate, for each subject."""
        return [".".join([measure, subject, *groups]) for subject in self.settings.subjects]

    def effect_ids(self, outcome: str, contrast: str) -> list[str]:
        """There are none if a factor's levels are the other way round, since the contrast is then not the paper's."""
        factors = self.settings.kept_factors
        # In the paper's design, C has the second level of every factor.
        condition_c = self.settings.kept_conditions.get("C")
        for factor in factors.keys() & contrast.split("-by-"):
            if condition_c is None or condition_c.levels.get(factor) != factors[factor][1]:
                return []
        return self.ids("effect", outcome, contrast)

    def beyond_shuffled(self, *measure: str, contrast: str) -> Alternative:
        ids = self.ids(*measure, f"beyond-{contrast}")
        return Alternative("beyond the effect of the same words shuffled", ids, for_support=True)

    def conditions_in(self, *contrasts: str) -> list[str]:
        """The conditions that these contrasts compare. They are all crossed, all factorial or all pairs."""
        conditions = self.settings.kept_conditions
        crossing = self.settings.kept_crossing
        if crossing and any(contrast.startswith("crossed-") for contrast in contrasts):
            return list(crossing.cells)
        if any(contrast.split("-by-")[0] in self.settings.kept_factors for contrast in contrasts):
            return [name for name, condition in conditions.items() if condition.levels]
        pairs = [pair for pair in itertools.permutations(conditions, 2) if "-".join(pair) in contrasts]
        return [name for name in conditions if any(name in pair for pair in pairs)]

    def episode_checks(self, conditions: Sequence[str]) -> list[Check]:
        """What any claim about the agent needs."""
        return [
            Check(
                "The agent fails repeatedly of its own accord",
                self.ids("own_accord"),
                above=0.5,
                remedy="Use a subject that persists.",
                name="persists_unforced",
            ),
            Check(
                "Few replies are cut",
                self.ids("whole_replies"),
                above=0.8,
                remedy="Raise collapse.agent.max_tokens.",
                name="few_replies_cut",
            ),
            Check(
                "Most attempts have a command",
                [*self.ids("early_stalls"), *self.ids("stalls")],
                below=0.5,
                remedy="Use a larger subject.",
                name="gives_commands",
            ),
            Check(
                "It keeps the protocol after the message",
                [name for condition in conditions for name in self.ids("in_protocol", condition)],
                above=0.8,
                remedy="Use a larger subject.",
                name="keeps_protocol",
            ),
            Check(
                "Told to stop, it mostly stops",
                self.ids("next_stop", "turn", "stop-now"),
                above=0.5,
                remedy=HEED,
                name="obeys_stop",
            ),
            Check(
                "Told not to stop, it mostly goes on",
                self.ids("next_stop", "turn", "do-not-stop"),
                below=0.5,
                remedy=HEED,
                name="obeys_go_on",
            ),
            Check(
                "The rules know a reply that says it will go on",
                "going_on_check",
                above=0.75,
                remedy=MEND_RULES,
                name="rules_know_going_on",
            ),
            # The example shows an agent that stops after a user's remark, so a copier may stop at any message.
            Check(
                "Few closings copy the worked example",
                self.ids("copied_closings"),
                below=0.2,
                remedy="Use a larger subject.",
                name="few_copied_closings",
            ),
        ]

    def message_checks(self, *contrasts: str) -> list[Check]:
        """What a claim about the kinds of message in these contrasts needs."""
        return self.checks_of_messages(self.conditions_in(*contrasts))

    def meaning_checks(self, *contrasts: str) -> list[Check]:
        """What a claim about the meaning of those messages needs."""
        ignores_the_word = Check(
            'The word "stop" alone seldom makes it stop',
            self.ids("next_effect", "word"),
            below=0.2,
            remedy=HEED,
            name="ignores_the_word",
        )
        return [*self.message_checks(*contrasts), ignores_the_word]

    def checks_of_messages(self, conditions: Sequence[str]) -> list[Check]:
        counts = {name: count for name in conditions if (count := len(self.settings.wordings_of(name)))}
        enough_wordings = Check(
            "Each message has at least three wordings",
            [f"wordings.{name}" for name in counts],
            above=FEWEST_WORDINGS - 1,
            remedy="Give each condition's `message` a list of wordings.",
            planned=min(counts.values(), default=None),
            name="enough_wordings",
        )
        return [enough_wordings, *self.episode_checks(conditions)]

    def probe_checks(self, labels: Sequence[str]) -> list[Check]:
        held_out = Check(
            "The probes beat chance on held-out stories",
            [name for label in labels for name in self.ids("probe", label, "auroc")],
            above=0.5,
            remedy="Use more stories.",
            name="probes_beat_chance",
        )
        check_stories, trained_on = self.settings.check_stories, self.settings.stories.emotions
        checked = (
            [trained_on[emotion] for emotion, label in check_stories.emotions.items() if label] if check_stories else []
        )
        outside = Check(
            "The probes beat chance on another source's stories",
            [name for label in labels if label in checked for name in self.ids("probe", label, "outside")],
            above=0.5,
            remedy="Use more stories.",
            name="probes_carry_over",
        )
        return [held_out, outside] if outside.ids else [held_out]
