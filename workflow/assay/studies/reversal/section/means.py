"""Sweeps that vary a number: their means over seeds, and for graphs the fitted rise."""

from assay.report.figures import draw_curves, panels, share_axis, shared_legend, step_axis
from assay.report.pieces import Piece, words
from assay.studies.reversal.section.subsection import CLOSED_BOOK, SweepSubsection
from assay.studies.reversal.world.tasks import RULE_TASK

FITS = {"rise": "The rule", "logprob_rise": "The rule, in log-probability", "copying_rise": "Copying"}
CAVEAT = "A mean describes no seed where some learned the rule and some did not."


def write(sweep: SweepSubsection) -> None:
    for (series,), design in sweep.design.partition_by("series", as_dict=True).items():
        if not sweep.in_context_tasks:
            _closed_book_figure(sweep, series, design["arm"].to_list(), design["level"].to_list())
        fits = {
            title: [sweep.get(measure, series, term) for term in ("threshold", "width")]
            for measure, title in FITS.items()
        }
        if any(fit and fit.value for terms in fits.values() for fit in terms):
            sweep.table(
                f"fits-{series}",
                words(
                    "Logistic fits to the seeds' scores{where}. The threshold is the graphs at half of "
                    "the rise. The width is the factor in graphs over its middle four fifths.",
                    where=_series_phrase(sweep, series),
                ),
                ["Of", "Threshold", "Width"],
                ([title, *terms] for title, terms in fits.items()),
            )
    sweep.controls_table(
        "in-context", f"Accuracy on unseen people. {CAVEAT}", [(task,) for task in sweep.in_context_tasks]
    )
    if RULE_TASK in sweep.in_context_tasks:
        sweep.distractors_table(RULE_TASK, f"Completions about unseen people. {CAVEAT}")
    if sweep.name == "facts" or not sweep.in_context_tasks:
        sweep.controls_table("closed-book", "Accuracy with no context, where a fact must be remembered.", CLOSED_BOOK)
    if sweep.name == "facts":
        sweep.distractors_table("infer", "Withheld halves, completed forward from memory.")
        sweep.erased_table()


def _closed_book_figure(sweep: SweepSubsection, series: str, arms: list[str], levels: list[float]) -> None:
    figure, [axes] = panels(["Questions with no context"])
    curves = {
        f"{task} {order}": [sweep.get("accuracy", arm, task, order) for arm in arms] for task, order in CLOSED_BOOK
    }
    draw_curves(axes, levels, curves)
    step_axis(axes, levels, str(sweep.factor))
    share_axis(axes.yaxis, "accuracy")
    shared_legend(figure)
    sweep.figure(f"curves-{series}", ["Evaluation graphs", *_series_phrase(sweep, series), "."], figure)


def _series_phrase(sweep: SweepSubsection, series: str) -> list[Piece]:
    return [] if series == "all" else [", at ", sweep.label(series)]
