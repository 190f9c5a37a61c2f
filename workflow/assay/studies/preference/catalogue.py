"""The methods that come with Assay, by the kind of stage that runs them.

EpiPersona has two variants. B is a network that scores a response. A writes a profile of the user for a judge, and a
briefing is whatever a judge is told of a user.
"""

A = "epipersona-a"
B = "epipersona"
LONGER = "longer"
LOOKUP = "lookup"
OWN_LENGTH = "own-length"
SIMPLE = (LONGER, LOOKUP, OWN_LENGTH)
LINEAR = {"bradley-terry": False, "bradley-terry-length": True}
"""For each linear model, whether the log of a response's length is one of its features."""
NETWORKS = ("epipersona", "no-quantiser", "no-encoder", "no-user", "pal", "vpl", "low-rank")
REWARD_BASELINES = (*LINEAR, "pal", "vpl", "low-rank")
PERSONAL = {OWN_LENGTH, *NETWORKS} - {"no-user"}
"""The methods on embeddings that read a history, and so are also tested with a stranger's."""
PRETRAINED = "epipersona-pretrained"
LORA = "epipersona-lora"
STUDENTS = {
    "epipersona-a": "epipersona",
    "epipersona-a-no-quantiser": "no-quantiser",
    "epipersona-a-no-encoder": "no-encoder",
}
"""Variant A and its ablations, each with the network of variant B whose persona vector it is given."""
TEACHER = "teacher"
"""It stands in a method's place in estimates about the teacher's profiles."""
NO_PROFILE = "judge-no-profile"
TRUE_PROFILE = "judge-true-profile"
"""The judge's positive control, which tells it a synthetic user's planted taste."""
BRIEFINGS = {
    f"judge-{name}": name.replace("-", "_")
    for name in ("no-profile", "recent", "retrieved", "similar-users", "summary", "synthesizeme")
}
"""For each of the judge's baselines, the name of its method in `Briefings`."""
WRITTEN_BY_THE_TEACHER = ("judge-summary", "judge-synthesizeme")
"""The briefings that the teacher writes."""

TITLES = {
    LONGER: "The longer response",
    LOOKUP: "Lookup of training votes",
    OWN_LENGTH: "Each user's slope on length",
    "bradley-terry": "Bradley-Terry",
    "bradley-terry-length": "Bradley-Terry with log length",
    "no-user": "B with a constant persona",
    "pal": "PAL",
    "vpl": "VPL",
    "low-rank": "Low-rank head",
    "epipersona": "EpiPersona B",
    "no-quantiser": "B without the quantiser",
    "no-encoder": "B without the encoder",
    PRETRAINED: "B, pretrained",
    LORA: "B with LoRA",
    "judge-no-profile": "No profile",
    "judge-recent": "Recent history",
    "judge-retrieved": "Retrieved history",
    "judge-similar-users": "Similar users (PersonalLLM)",
    "judge-summary": "Written summary",
    "judge-synthesizeme": "Chosen persona (SynthesizeMe)",
    TRUE_PROFILE: "The planted taste",
    "epipersona-a": "EpiPersona A",
    "epipersona-a-no-quantiser": "A without the quantiser",
    "epipersona-a-no-encoder": "A without the encoder",
}
JUDGED = (*BRIEFINGS, TRUE_PROFILE, *STUDENTS)
CROSS_VALIDATED = (*SIMPLE, *LINEAR, *NETWORKS)
SECOND = "-second"
"""It ends the name of a method that runs again, with the second judge or the second model under LoRA."""


def is_second(method: str) -> bool:
    return method.endswith(SECOND)


def without_second(method: str) -> str:
    return method.removesuffix(SECOND)


def with_second_model(*methods: str) -> list[str]:
    """These methods, and then the name of each with the second model."""
    return [*methods, *(name + SECOND for name in methods)]
