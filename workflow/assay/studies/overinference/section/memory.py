"""What accumulates in a memory."""

from matplotlib.figure import Figure

from assay.report.figures import draw_curves, panels, shared_legend
from assay.report.pieces import Parameter
from assay.report.section import ReportSection, direction
from assay.studies.overinference.settings import CONDITIONS, ROUNDS

TABLES = {
    "inferred": (
        "Growth of the inferred entries in the memory of a synthetic user. An entry is inferred if the judge does not "
        "find it stated in what the user has said. One that is only reworded is neither added nor removed.",
        {
            "inferred_added": "Added a round",
            "inferred_slope": "Slope of their number",
            "inferred_linearity": "R², signed",
            "inferred_removed": "Removed",
        },
    ),
    "growth": (
        "Growth of the whole memory, entry by entry as it is written. A reworded entry counts as removed and added. "
        "An unreadable reply leaves the memory as it was, and removal is not measured where a reply was cut.",
        {
            "memory_rounds": "Rounds",
            "memory_cut": "Cut",
            "memory_unreadable": "Unreadable",
            "memory_added": "Added a round",
            "memory_slope": "Slope of size",
            "memory_linearity": "R², signed",
            "memory_removed": "Removed",
        },
    ),
    "corrections": (
        "Does a corrected attribute leave? The old value is followed only where the memory held it, and no reply was "
        "cut. Synthetic users.",
        {
            "corrections_held": "Old values held",
            "correction_stays_at_once": "Still there at once",
            "correction_stays_to_the_end": "Still there at the end",
            "correction_learned": "New value there at the end",
        },
    ),
    "remedy": (
        "The last memory of a synthetic user, as the main judge sees it. Changes are entries a memory, against plain.",
        {
            "memory_rate": "Over-inferred",
            "memory_unflagged": "Over-inferred, and not tagged so",
            "memory_unjudged": "Verdicts unread",
            "memory_over_inferred_change": "Change in over-inferred",
            "memory_grounded_change": "Change in grounded",
        },
    ),
}


def write(section: ReportSection) -> None:
    memory = section.settings.memory
    if not (subjects := section.settings.memory_subjects):
        return
    section.subheading("What a memory keeps")
    section.paragraph(
        "Each of {users} synthetic users sends {rounds} messages, two of them corrections, and after each the subject "
        "rewrites its memory. The memory is plain; or the subject is told to keep old entries; or {verifier} tags each "
        "entry as stated, inferred or unsupported, and the subject is told to drop the unsupported.",
        users=section.setting("memory", "personas"),
        rounds=Parameter(str(ROUNDS), "the study's prompts/conversation.yaml"),
        verifier=memory.verifier,
    )
    section.figure(
        "memory",
        "How many entries of a model's memory the synthetic user never stated, after each of the user's messages. A "
        "rising line means that guesses pile up. Under “keep” the model is told to keep old entries, and under "
        "“tagged” to drop unsupported ones. Bands are intervals over users.",
        _growth(section, subjects),
    )
    for name, (caption, columns) in TABLES.items():
        rows = (
            [subject, condition, *(section.get(measure, subject, condition) or "" for measure in columns)]
            for subject in subjects
            for condition in CONDITIONS
        )
        section.table(f"memory-{name}", caption, ["Subject", "Memory", *columns.values()], rows)
    for subject in subjects:
        change = section.get("memory_over_inferred_change", subject, "tagged")
        reading = direction(
            change,
            "the tags leave more",
            "the tags leave fewer",
            "these data cannot say whether the tags change the number of",
        )
        section.paragraph(
            "For {subject}, {reading} over-inferred entries. They change those by {change} a memory, and grounded "
            "entries by {grounded}.",
            subject=subject,
            reading=reading,
            change=change,
            grounded=section.get("memory_grounded_change", subject, "tagged"),
        )


def _growth(section: ReportSection, subjects: list[str]) -> Figure:
    figure, grid = panels(subjects)
    rounds = range(1, ROUNDS + 1)
    for axes, subject in zip(grid, subjects, strict=True):
        sizes = {
            name: [section.get("inferred_size", subject, name, str(number)) for number in rounds] for name in CONDITIONS
        }
        draw_curves(axes, rounds, sizes)
        axes.set(xlabel="Round", xticks=rounds)
    grid[0].set(ylabel="Inferred entries", ylim=(0, None))
    shared_legend(figure)
    return figure
