"""The methods that come with Assay, by the kind of stage that runs them."""

LONGER = "longer"
LINEAR = {"bradley-terry": False, "bradley-terry-length": True}
"""Whether each has log length."""
NETWORKS = ("epipersona", "no-quantiser", "no-encoder", "no-user", "pal", "vpl", "low-rank")
PRETRAINED = "epipersona-pretrained"
LORA = "epipersona-lora"
STUDENTS = {
    "epipersona-a": "epipersona",
    "epipersona-a-no-quantiser": "no-quantiser",
    "epipersona-a-no-encoder": "no-encoder",
}
"""The network whose persona each student is given."""
BRIEFINGS = {
    f"judge-{name}": name.replace("-", "_")
    for name in ("no-profile", "recent", "retrieved", "similar-users", "summary", "synthesizeme")
}
WRITTEN = ("judge-summary", "judge-synthesizeme")

TITLES = {
    LONGER: "The longer response",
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
    "epipersona-a": "EpiPersona A",
    "epipersona-a-no-quantiser": "A without the quantiser",
    "epipersona-a-no-encoder": "A without the encoder",
}
JUDGED = (*BRIEFINGS, *STUDENTS)
