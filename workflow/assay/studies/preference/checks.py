"""The checks that must pass before a claim about one data set counts as tested."""

from collections.abc import Sequence
from dataclasses import dataclass

from assay import Check
from assay.studies.preference.catalogue import LORA, NO_PROFILE, STUDENTS, TEACHER, TRUE_PROFILE, A, without_second
from assay.studies.preference.settings import Settings

FEWEST_SEEDS = 3
TRUE_PROFILES_GAIN = 0.05
MOST_CUT = 0.1


@dataclass(frozen=True)
class Scope:
    """The data sets whose estimates are read. A claim has one, or none if its methods did not run."""

    settings: Settings
    datasets: list[str]

    def where(self, *methods: str) -> "Scope":
        """The data sets on which all of these ran."""
        ran = [name for name in self.datasets if set(methods) <= set(self.settings.methods_for(name))]
        return Scope(self.settings, ran)

    def ids(self, measure: str, methods: Sequence[str], *rest: str) -> list[str]:
        return [".".join([measure, dataset, method, *rest]) for dataset in self.datasets for method in methods]

    def leads(self, method: str, rivals: Sequence[str]) -> list[str]:
        return [name for rival in rivals for name in self.ids("overall_lead", [method], rival)]


def network_checks(scope: Scope, method: str, rivals: Sequence[str] = ()) -> list[Check]:
    settings, is_lora = scope.settings, without_second(method) == LORA
    checks = [
        Check(
            "There are at least three seeds",
            scope.ids("seeds", [method]),
            above=FEWEST_SEEDS - 1,
            remedy="Raise `training.seeds`.",
            planned=(settings.lora if is_lora else settings).training.seeds if scope.datasets else None,
            name="three_seeds",
        ),
        Check(
            "Most targets have a history",
            scope.ids("with_history", [method]),
            above=0.5,
            remedy="Use users with more pairs each.",
            name="has_history",
        ),
        *_common_checks(scope, [method, *rivals]),
    ]
    # A network that cannot find planted tastes cannot be faulted for missing real ones.
    planted = [name for name in settings.datasets if getattr(settings.sources[name], "taste", 0)]
    controls = Scope(settings, [name for name in planted if name not in scope.datasets]).where(method)
    if gains := controls.ids("overall_gain", [method]):
        checks.append(Check("It finds planted tastes", gains, above=0, remedy="Train for longer.", name="finds_tastes"))
    elif is_lora:
        gains, remedy = scope.ids("overall_gain", [method]), "Train for longer, or run it on synthetic users too."
        checks.append(Check("It gains from a user's history", gains, above=0, remedy=remedy, name="finds_tastes"))
    return checks


def judge_checks(scope: Scope, rivals: Sequence[str] = (), suffix: str = "") -> list[Check]:
    """The checks on A and these rivals. With the suffix SECOND, they are on the second judge's runs."""
    methods = [method + suffix for method in (A, *rivals)]
    checks = [
        *_steps_on_planted_tastes(scope.settings, suffix),
        *_common_checks(scope, methods),
        Check(
            "The judge does not go by position",
            scope.ids("first_position", methods),
            above=0.1,
            below=0.9,
            remedy="Use a stronger judge.",
            name="no_position_bias",
        ),
        Check(
            "Few profiles have a field that was cut short",
            scope.ids("cut_profiles", [TEACHER, A, *filter(STUDENTS.__contains__, rivals)]),
            below=MOST_CUT,
            remedy="Raise preference.judging.field_tokens.",
            name="whole_fields",
        ),
        Check(
            "The student uses its persona",
            scope.ids("conditioning", [A]),
            above=0,
            remedy="Give it more lessons, through `lessons` and `subsample` under preference.judging.",
            name="uses_persona",
        ),
    ]
    if STUDENTS.keys() & set(rivals):
        checks += gain_to_lose(scope, A + suffix, NO_PROFILE + suffix, "A's profiles")
    return checks


def gain_to_lose(scope: Scope, method: str, without_user: str, what: str) -> list[Check]:
    """Where knowing the user adds nothing, an ablation can only show that it does harm."""
    if not (leads := scope.where(without_user).leads(method, [without_user])):
        return []
    text, remedy = f"{what} add something here for an ablation to take away", "Use data whose users differ."
    return [Check(text, leads, above=0, remedy=remedy, name="has_a_gain_to_lose")]


def _steps_on_planted_tastes(settings: Settings, suffix: str) -> list[Check]:
    """A taste passes from the teacher to the student to the judge. If any drops it, no ablation can cost anything."""
    planted = Scope(settings, list(filter(settings.has_a_true_profile, settings.datasets)))
    checks = [
        Check(
            "The judge does better with a user's true taste than with another user's",
            planted.ids("overall_gain", [TRUE_PROFILE + suffix]),
            above=TRUE_PROFILES_GAIN,
            remedy="Include synthetic users among the data sets, and use a stronger judge or another `reading`.",
            name="reads_true_profile",
        )
    ]
    if (with_a := planted.where(A)).datasets:
        checks += [
            Check(
                "Most of the teacher's profiles give away their user's planted group",
                with_a.ids("group_found", [TEACHER]),
                above=0.5,
                remedy="Use `teaching: tally`, a longer history, or a stronger teacher.",
                name="teacher_tells_groups",
            ),
            Check(
                "Most of the student's profiles give away their user's planted group",
                with_a.ids("group_found", [A]),
                above=0.5,
                remedy="Train the student for longer.",
                name="student_tells_groups",
            ),
        ]
    if leads := planted.where(A + suffix, NO_PROFILE + suffix).leads(A + suffix, [NO_PROFILE + suffix]):
        remedy = "Read the student's profiles, and use a stronger judge or another `reading`."
        text = "A's profiles help the judge with planted tastes"
        checks.append(Check(text, leads, above=0, remedy=remedy, name="profiles_help"))
    return checks


def _common_checks(scope: Scope, methods: Sequence[str]) -> list[Check]:
    in_folds = [name for name in scope.datasets if methods[0] in scope.settings.methods_in_folds(name)]
    retrained = methods[1:] if without_second(methods[0]) == LORA and scope.settings.lora.subsample else []
    return [
        Check(
            "No leak test failed",
            scope.ids("leaks", methods),
            below=1,
            remedy="See the table leak_checks.",
            name="no_leaks",
        ),
        Check(
            "Few test pairs occur in training",
            [*(f"seen_pairs.{name}" for name in scope.datasets), *(f"shared_pairs.{name}" for name in in_folds)],
            below=0.1,
            remedy="Give a file `hold_out: [user, request]`, or use data whose users compare different responses.",
            name="few_seen_pairs",
        ),
        Check(
            "Each method beats chance",
            [*scope.ids("overall_accuracy", methods), *scope.ids("subsample_accuracy", retrained)],
            above=0.5,
            remedy="Use more users, longer training or a stronger model.",
            name="beats_chance",
        ),
    ]
