"""What the codes hold, and the recovery of planted tastes."""

import itertools

from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from assay.report.figures import draw_curves, note_plotted, panels, shared_legend
from assay.report.pieces import words
from assay.report.section import ReportSection
from assay.studies.preference.section.dataset import DataSetPart
from assay.studies.preference.settings import cell_name

DIAGNOSTICS = {
    "codes_used": "Codes in use",
    "perplexity": "Perplexity of their use",
    "halves": "Cosine between the personas from two halves of a history",
    "halves_gap": "The same, less that with another user's half",
    "topic_leak": "Topic in the codes: adjusted mutual information with clusters of requests",
    "groups_recovered": "Planted groups recovered: adjusted Rand index",
}
RECOVERY = {
    "recovery_gain": "B over a constant persona",
    "recovery_room": "The oracle over it",
    "recovery_gap_closed": "Gap closed",
    "recovery_groups": "Groups recovered",
}


def write(part: DataSetPart) -> None:
    part.table(
        "codes",
        words(
            "the first seed's {codes} codes, on the test users' histories.",
            codes=part.section.setting("persona", "codes"),
        ),
        ["Measure", "Value"],
        ([heading, estimate] for measure, heading in DIAGNOSTICS.items() if (estimate := part.get(measure))),
    )


def recovery(section: ReportSection) -> None:
    if not section.all_of("recovery_gain"):
        return
    grid = section.settings.recovery
    tastes = sorted(grid.tastes)
    cells = {
        (shape, noise, taste): cell_name(shape, noise, taste)
        for shape, noise, taste in itertools.product(grid.shapes, grid.noises, tastes)
    }
    section.subheading("Recovering planted tastes")
    section.paragraph("Each cell draws a synthetic population and trains B with one seed.")
    if "nonlinear" in grid.shapes:
        section.paragraph(
            "A nonlinear taste is for two styles to agree or to differ, which no weighting of the styles can express. "
            "B learns one only after a long plateau, and may not carry it over to the test users' reworded responses."
        )
    figure = _recovery_figure(section, tastes)
    section.figure(
        "recovery",
        "Whether B finds a taste that was planted in synthetic users. Further right, users' tastes differ more. Height "
        "is the accuracy gained from knowing the user, in percentage points. A solid line is B's gain, with its "
        "interval. The dashed line of that colour is the most that could be gained, by an oracle that is told each "
        "taste. With more noise, users choose more at random.",
        figure,
    )
    section.table(
        "recovery",
        "Synthetic populations. Differences are in points, and groups are recovered as far as the adjusted Rand index "
        "is near one.",
        ["Tastes", "Noise", "Strength", *RECOVERY.values()],
        (
            [
                shape,
                section.setting("recovery", "noises", value=noise),
                section.setting("recovery", "tastes", value=taste),
                *(section.get(measure, cell) for measure in RECOVERY),
            ]
            for (shape, noise, taste), cell in cells.items()
        ),
    )


def _recovery_figure(section: ReportSection, tastes: list[float]) -> Figure:
    """A panel for each shape of taste, with B's curve and the oracle's for each level of noise."""
    grid = section.settings.recovery
    figure, all_axes = panels([f"{shape.capitalize()} tastes" for shape in grid.shapes])
    for axes, shape in zip(all_axes, grid.shapes, strict=True):
        by_noise = {noise: [cell_name(shape, noise, taste) for taste in tastes] for noise in grid.noises}
        gains = {
            f"B, noise {noise:g}": [section.get("recovery_gain", cell) for cell in cells]
            for noise, cells in by_noise.items()
        }
        draw_curves(axes, tastes, gains)
        for index, (noise, cells) in enumerate(by_noise.items()):
            oracle_gains = [section["recovery_room", cell] for cell in cells]
            note_plotted(axes, oracle_gains)
            axes.plot(
                tastes,
                [gain.value or 0 for gain in oracle_gains],
                color=f"C{index}",
                linestyle="--",
                linewidth=1,
                marker="_",
                label=f"Oracle, noise {noise:g}",
            )
        axes.axhline(0, color="0.4", linewidth=1)
        axes.set(xlabel="Strength of the planted taste", xticks=tastes)
    all_axes[0].set_ylabel("Points over a constant persona\n(synthetic users)")
    all_axes[0].yaxis.set_major_formatter(FuncFormatter(lambda share, _: f"{100 * share:.0f}"))
    shared_legend(figure)
    return figure
