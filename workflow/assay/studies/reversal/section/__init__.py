"""The study's part of the report: a short account, and then each sweep in full."""

from assay.report.section import ReportSection
from assay.studies.reversal.section import account, learning, means, order, seeds
from assay.studies.reversal.section.subsection import SweepSubsection

TITLES = {
    "order": "Order bias",
    "emergence": "Emergence",
    "depth": "Depth",
    "lens": "The logit lens",
    "composite": "A composite relation",
    "facts": "Facts and the rule in one model",
    "paragraphs": "Paragraphs for each graph",
    "epochs": "Epochs",
    "pretrained": "A pretrained model",
}
FURTHER_FIGURES = {"emergence": learning.write_curves, "facts": learning.write_curves, "lens": learning.write_lens}


def write(section: ReportSection) -> None:
    names = section.values("SELECT experiment FROM runs GROUP BY ALL ORDER BY min(place)")
    sweeps = {name: SweepSubsection(section, name) for name in names}
    with section.details():
        _tasks(section)
        for name, sweep in sweeps.items():
            section.subheading(TITLES.get(name, name))
            sweep.describe()
            if sweep.factor:
                seeds.write(sweep)
                means.write(sweep)
            else:
                order.write(sweep)
            if name in FURTHER_FIGURES:
                FURTHER_FIGURES[name](sweep)
    section.move_to_files("-in-context", "-beside-completion-distractor", "-kinds")
    account.write(section, sweeps)


def _tasks(section: ReportSection) -> None:
    section.subheading("The tasks")
    section.paragraph(
        "Training graphs state both halves of each relation. Evaluation graphs are in the text too, but state one "
        "half, with its subject first. A model is trained on the text, and then fine-tuned on questions about training "
        "graphs alone. Verdicts rest on completions, which are put before that. "
        "Forward questions give the person who came first in the text, and reverse ones the other. "
        "In-context tasks state a fact about people who are in no training text, and ask for its withheld half. "
        "Where a model is given those, its fine-tuning holds such questions too, about training graphs, so only "
        "completion shows what the text alone taught. "
        "Everyone has two differently related partners, so association alone gets half of the answers wrong."
    )
    # Only a ring has a link 3, so the examples come from a world that is not composite.
    examples = section.database.query(
        "SELECT task, direction, prompt, answer FROM questions WHERE graph = 0 AND link = 0 "
        "AND task NOT LIKE '%-after' "
        "AND task IN (SELECT task FROM responses JOIN questions USING (question_id)) AND graph_id = (SELECT "
        "min(graph_id) FROM questions AS own WHERE own.task = questions.task AND own.link = 3) "
        "ORDER BY graph_id LIKE '%unseen%', task IN ('logic', 'infer'), task, direction"
    )
    header = ["Task", "Order", "Prompt", "Answer"]
    section.table("tasks", "An example of each task. Completions are put before fine-tuning.", header, examples.rows())
