"""The study's part of the report."""

from assay.report.document import Section
from assay.studies.reversal.section import inside, order, sweeps
from assay.studies.reversal.section.experiment import Experiment

TITLES = {
    "order": "Order bias",
    "emergence": "Emergence",
    "depth": "Depth",
    "lens": "The logit lens",
    "composite": "A composite relation",
    "pretrained": "Pretrained against scratch",
}


def write(section: Section) -> None:
    section.heading("Relations and the reversal curse", "Zhu et al., arXiv 2601.02931")
    experiments = section.values("SELECT experiment FROM runs GROUP BY ALL ORDER BY min(place)")
    recipe = section.settings["experiments"][experiments[0]]["recipe"]
    section.differs(
        "The paper trained {theirs}. This run's first experiment starts from {layers} layers of width {width}, and "
        "each experiment's sizes are given with it.",
        theirs=section.published("12 layers of width 768, on 2,000 to 200,000 graphs"),
        **{key: section.setting("recipes", recipe, key) for key in ("layers", "width")},
    )
    section.paragraph(
        "Does a left-to-right model learn the logic of a relation, or only its sentences? When it fails a reversed "
        "question, is the cause missing logic, or word order?"
    )
    section.caveat("Every person and fact here is synthetic. The models are small, and were trained for this report.")
    _design(section)
    for name in experiments:
        experiment = Experiment(section, name)
        section.subheading(TITLES.get(name, name))
        experiment.describe()
        (sweeps.write if experiment.factor else order.write)(experiment)
        if extra := {"emergence": inside.learning, "lens": inside.lens}.get(name):
            extra(experiment)
    section.subheading("Limits")
    section.paragraph(
        "Intervals cover both seeds and graphs, and take seeds to vary normally. With one seed they cover graphs "
        "alone. They are not widened for the number of comparisons. All seeds share one world. Each word is one "
        "token. Sizes were chosen on pilot seeds by forward accuracy alone. A threshold belongs to this amount of "
        "training, and says little of the paper's."
    )


def _design(section: Section) -> None:
    section.paragraph(
        "Training graphs state both halves of each relation. Evaluation graphs are in the text too, but state one "
        "half, with its subject first. A model is trained on the text, and then fine-tuned on questions about training "
        "graphs alone. Forward questions give the person who came first in the text, and reverse ones the other. "
        "In-context tasks state a fact about people who are in no training text, and ask for its withheld half. "
        "Where a model is given those, its fine-tuning holds such questions too, about training graphs, so only "
        "completion shows what the text alone taught. "
        "Everyone has two differently related partners, so association alone gets half of the answers wrong."
    )
    examples = section.database.query(
        "SELECT task, direction, prompt, answer FROM questions WHERE graph = 0 AND link = 0 AND task <> 'recall' "
        "AND task IN (SELECT task FROM responses JOIN questions USING (question_id)) AND graph_id = (SELECT "
        "min(graph_id) FROM questions AS own WHERE own.task = questions.task AND own.link = 3) "
        "ORDER BY graph_id LIKE '%unseen%', task = 'logic', task, direction"
    )
    header = ["Task", "Order", "Prompt", "Answer"]
    section.table("tasks", "An example of each task. Completions are put before fine-tuning.", header, examples.rows())
