"""The study's part of the report."""

from typing import Any

from assay.report.document import Section, direction
from assay.report.figures import interval_figure

METHODS = {
    "longer": "The longer response",
    "bradley-terry": "Bradley-Terry",
    "bradley-terry-length": "Bradley-Terry with log length",
}


def write(section: Section) -> None:
    section.heading("Preference prediction")
    section.paragraph(
        "Which of two responses will a new user choose? Bradley-Terry is fitted to {embedder} embeddings of the "
        "training users' pairs, its penalty is picked on validation users, and it is tested on users that it has "
        "never seen. No method here is personalised. Intervals are clustered by user.",
        embedder=section.settings["embedder"],
    )
    for dataset in section.settings["datasets"]:
        files = section.database.query("SELECT * FROM sources WHERE dataset = ? ORDER BY 1", [dataset]).to_dicts()
        _describe_source(section, files)
        _results(section, dataset, files[0]["label"])


def _describe_source(section: Section, files: list[dict[str, Any]]) -> None:
    source = files[0]
    section.subheading(source["label"])
    if source["synthetic"]:
        section.caveat(
            "These users are synthetic, with planted tastes. The numbers test the methods, and say nothing of people."
        )
        return
    section.paragraph(
        "Read from {origin}. Its files' SHA-256 hashes start: {hashes}.",
        origin=source["origin"] + (f" at revision {source['revision']}" if source["revision"] else ""),
        hashes=", ".join(f"{file['file']} {file['sha256'][:12]}" for file in files),
    )


def _results(section: Section, dataset: str, label: str) -> None:
    gain = section["gain", dataset, "bradley-terry"]
    section.paragraph(
        "On {targets} choices by {users} unseen users, Bradley-Terry is right {ours} of the time, and picking the "
        "longer response {longer}. The paired difference is {gain} points, so {reading}. The embedder read only the "
        "start of {truncated} of the {responses} responses.",
        targets=section["targets", dataset, "longer"],
        users=section["users", dataset],
        ours=section["accuracy", dataset, "bradley-terry"],
        longer=section["accuracy", dataset, "longer"],
        gain=gain,
        reading=direction(
            gain, "Bradley-Terry is better", "length alone is better", "these data cannot say which is better"
        ),
        truncated=section["truncated", dataset],
        responses=section["responses", dataset],
    )
    measures = {"wins": "Wins", "ties": "Ties", "win_rate": "Won outright", "accuracy": "Accuracy"}
    section.table(
        f"accuracy-{dataset}",
        f"{label}: the test users' targets. Accuracy counts a tie as half right.",
        ["Method", *measures.values(), "Points over the longer response"],
        (
            [
                title,
                *(section[measure, dataset, method] for measure in measures),
                section.get("gain", dataset, method) or "",
            ]
            for method, title in METHODS.items()
        ),
    )
    series = {label: [section["accuracy", dataset, method] for method in METHODS]}
    section.figure(
        f"accuracy-{dataset}",
        f"{label}: accuracy on unseen users, with intervals clustered by user. The dashed line is chance.",
        interval_figure(list(METHODS.values()), series, f"Accuracy ({label})", reference=0.5),
    )
