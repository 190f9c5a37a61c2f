"""What a report says of its own making: the commit, the time, and the models and data that it used."""

from collections.abc import Iterator, Sequence
from typing import Any

from assay.report.blocks import Block
from assay.report.pieces import Quoted
from assay.report.provenance import Provenance


def made_in_words(study: dict[str, Any]) -> str:
    """For an entry of the provenance's `studies`."""
    text = f"Made by {_assay(study)}"
    if study["commit"] not in (None, study["assay_commit"]):
        text += f", from this project's {_commit(study['commit'])}"
    if (minutes := study.get("processor_minutes")) is not None:
        text += f", in {time_in_words(minutes, is_partial=study['untimed_jobs'] > 0)} of processor time"
        text += f" on {' and '.join(study['devices'])}" if study["devices"] else ""
    if "redone_by" in study:
        text += f". Its estimates and pages were made again from its rows by {_assay(study['redone_by'])}"
    return f"{text}."


def time_in_words(minutes: int, is_partial: bool = False) -> str:
    if minutes <= 1:
        return "an unknown amount" if is_partial else "a minute or less"
    time = f"{minutes / 60:.1f} hours" if minutes >= 120 else f"{minutes} minutes"
    return f"at least {time}" if is_partial else time


def _assay(study: dict[str, Any]) -> str:
    return f"Assay {study['assay_version']}" + (
        f" at {_commit(study['assay_commit'])}" if study["assay_commit"] else ""
    )


def _commit(commit: str) -> str:
    return f"commit {commit.rstrip('+')}" + (" with later edits" if commit.endswith("+") else "")


def models_used(provenance: Provenance) -> set[tuple[str, str | None, str | None]]:
    """The name, revision and any number format of each."""
    notes = [job["notes"] for job in provenance.jobs.values()]
    return {
        (name, revision, note.get("dtypes", {}).get(name))
        for note in notes
        for name, revision in note.get("models", {}).items()
    }


def service_differences(provenance: Provenance) -> list[str]:
    """A sentence for each way in which a service did not run a model as it was asked to."""
    notes = (job["notes"].get("differences", {}) for job in provenance.jobs.values())
    return sorted(
        {f"{model} {difference}." for note in notes for model, listed in note.items() for difference in listed}
    )


def sources(provenance: Provenance, showing_restricted: Sequence[str]) -> Iterator[Block]:
    models = models_used(provenance)
    outside = list(provenance.outside_inputs())
    if models or outside:
        yield Block("heading", ["Models and data"], "sources")
    if models:
        rows = [
            [Quoted(f"{name}, in {dtype}" if dtype else name), Quoted(revision or "not stated")]
            for name, revision, dtype in sorted(models, key=str)
        ]
        yield Block("table", ["Every pretrained model that was used."], "models", ["Model", "Revision"], rows)
    if outside:
        rows = [
            [
                Quoted(entry["label"]),
                Quoted("fetched by a run" if entry["public"] else "a local file, which a reader cannot fetch"),
                Quoted(
                    "withheld, with all that models wrote from it"
                    if entry["restricted"] and provenance.study_of(jobs[0]) not in showing_restricted
                    else "may be shown"
                ),
            ]
            for entry, jobs in outside
        ]
        yield Block("table", ["Data from outside."], "inputs", ["Data", "Source", "Its text on this page"], rows)
