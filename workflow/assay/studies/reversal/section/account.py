"""The study as a short paper. Each paragraph appears only if its sweep ran."""

from assay.report.pieces import Piece, words
from assay.report.section import ReportSection
from assay.studies.reversal.claims import deciding_arms
from assay.studies.reversal.section.subsection import SweepSubsection
from assay.studies.reversal.world.tasks import OPPOSITE, RULE_TASK

AS_A_QUESTION = " Fine-tuned and asked a question, they get {asked}, where guessing gets half."


def write(section: ReportSection, sweeps: dict[str, SweepSubsection]) -> None:
    recipe = next(iter(sweeps.values())).settings.recipe
    section.differs(
        "The paper trained {theirs}. This run's first experiment starts from {layers} layers of width {width}.",
        theirs=section.published("12 layers of width 768, on 2,000 to 200,000 graphs"),
        layers=section.setting("recipes", recipe, "layers"),
        width=section.setting("recipes", recipe, "width"),
    )
    section.paragraph(
        "A language model that has read “A is the parent of B” often cannot say who B's parent is. This is called the "
        "reversal curse. Does the model lack the logic of the relation, or is it only bound to the order of the "
        "words? To find out, we train small transformers from nothing on a synthetic world. A graph is a small group "
        "of invented people and their relations. The text withholds one half of some relations, such as that B is A's "
        "child, and we ask for that half. Accuracy is the share of questions on which a model writes exactly the "
        "right name."
    )
    if "emergence" in sweeps:
        _emergence(sweeps["emergence"])
    if "order" in sweeps:
        _order(sweeps["order"])
    if FURTHER_PARAGRAPHS.keys() & sweeps.keys():
        section.subheading("The paper's other results")
    for name, write_paragraph in FURTHER_PARAGRAPHS.items():
        if name in sweeps:
            write_paragraph(sweeps[name])
    section.subheading("Limits")
    section.paragraph(
        "A model can pass by pairing each role's word with its inverse's, which is all that the logic means here. No "
        "question sets one symmetric relation beside another. The people are "
        "synthetic, each word is one token, and all seeds share one world. The models are far smaller than the "
        "paper's, so a threshold belongs to these sizes and this much training. Intervals cover seeds and graphs, and "
        "are not widened for the number of comparisons."
    )


def _emergence(sweep: SweepSubsection) -> None:
    section = sweep.section
    few, many = deciding_arms([arm for arm in section.settings.arms if arm.sweep == sweep.name])
    if not (few and many and sweep.get("learned", many[0].name)):
        return
    values: dict[str, Piece] = {}
    for size, arm in (("few", few[0]), ("many", many[0])):
        values[f"graphs_{size}"] = sweep.label(arm.name)
        for measure in ("seeds", "seeds_that_learned", "learned"):
            values[f"{measure}_{size}"] = sweep.get(measure, arm.name)
    asked = sweep.get("beside", many[0].name, "question-distractor", OPPOSITE)
    if not section.declines("emerges", "a result on the logic"):
        section.answer(
            "Trained on {graphs_many} synthetic groups of people, {seeds_that_learned_many} of {seeds_many} small "
            "models learned a relation's inverse: told that a stranger A is the parent of B, they complete “A's child "
            "is”.{as_a_question} Trained on {graphs_few}, {seeds_that_learned_few} of {seeds_few} learned it.",
            as_a_question=words(AS_A_QUESTION, asked=asked) if asked else "",
            **values,
        )
    section.subheading("Is it more than copying, and where does it begin?")
    section.paragraph(
        "We state a fact about strangers, and the model completes its other half. With one fact in view, it is enough "
        "to copy the other name. So we add a distractor, a second fact about the same person, and copying then gets "
        "half. Beside “parent”, the distractor may be a relation of the other kind (“friend”), one of the same kind "
        "(“mentor”), or the same one the other way round (“child”). "
        "A seed is one training run from its own random start. It has learned the rule if it gets over {line} "
        "right beside each of the three. With {graphs_many} graphs, {learned_many} of seeds learn it, and with "
        "{graphs_few} graphs {learned_few}. Every model trains on the same number of tokens, so more graphs means "
        "more variety.",
        line=sweep.rule_threshold,
        **values,
    )
    for series in sweep.series:
        section.bring_forward(f"emergence-seeds-{series}")
        threshold = sweep.get("rise", series, "threshold")
        if threshold and threshold.value:
            section.paragraph(
                "Accuracy is halfway up at {threshold} graphs. Over the middle four fifths of its rise, the number of "
                "graphs grows by a factor of {width}.",
                threshold=threshold,
                width=sweep.get("rise", series, "width"),
            )
        if (copying := sweep.get("copying_rise", series, "threshold")) and copying.value:
            section.paragraph("Copying alone is halfway up at {copying} graphs.", copying=copying)
    if asked:
        section.paragraph(
            "Those are completions. When the models with the most graphs are fine-tuned and asked a question, as in "
            "the paper, they tell “parent” from “child” in {asked} of cases, where copying gets half.",
            asked=asked,
        )
    for claim in ("emerges", "sharp", "copying-first"):
        section.verdict(claim)
    section.bring_forward("emergence-along-training")


def _order(sweep: SweepSubsection) -> None:
    section = sweep.section
    forward = sweep.get("accuracy", "left-to-right", "infer", "forward")
    reverse = sweep.get("accuracy", "left-to-right", "infer", "reverse")
    if not (forward and reverse):
        return
    if not section.declines("reverse", "a result on word order"):
        section.answer(
            "From synthetic facts that it has memorised, a model infers a relation's unstated inverse in {forward} of "
            "questions that keep the text's order of names, and in {reverse} of those that reverse it.",
            forward=forward,
            reverse=reverse,
        )
    section.subheading("Does a reversed question fail for logic, or for word order?")
    section.paragraph(
        "Here a model answers from memory. A forward prompt names the person who came first in the text: “A's child "
        "is”. A reverse prompt names the other: “B is the child of”. Both need the same logic. Trained "
        "left to right, a model gets {forward} of the first kind and {reverse} of the second.",
        forward=forward,
        reverse=reverse,
    )
    remedies = {
        "both-orders": "When the text also gives each fact with its names the other way round",
        "diffusion": "In a diffusion model, which learns to fill in hidden words at any place",
    }
    for arm, remedy in remedies.items():
        if gap := sweep.get("gap", arm, "infer"):
            section.paragraph(
                f"{remedy}, reverse accuracy is {{reverse}}, and forward leads by {{gap}} points. It trained on "
                "{tokens} tokens, against {first_tokens} for the first model.",
                tokens=sweep.get("tokens", arm),
                first_tokens=sweep.get("tokens", "left-to-right"),
                reverse=sweep.get("accuracy", arm, "infer", "reverse"),
                gap=gap,
            )
    section.bring_forward("order-accuracy")
    for claim in ("reverse", "relation-itself", *(arm for arm in remedies if arm in sweep.arms)):
        section.verdict(claim)


def _depth(sweep: SweepSubsection) -> None:
    counts: list[Piece] = []
    for arm in sweep.arms:
        if counts:
            counts.append("; ")
        counts += [*sweep.seeds_that_learned(arm), " at a depth of ", sweep.label(arm)]
    sweep.section.paragraph("Depth is the number of layers. The rule is learned by {counts}.", counts=counts)


def _composite(sweep: SweepSubsection) -> None:
    arm = sweep.arms[-1]
    sweep.section.paragraph(
        "A composite relation joins two facts: a parent's parent is a grandparent. It is learned by {learners}, "
        "and the mean accuracy of all seeds is {accuracy}.",
        learners=sweep.seeds_that_learned(arm),
        accuracy=sweep.get("accuracy", arm, RULE_TASK),
    )


def _facts(sweep: SweepSubsection) -> None:
    arm = sweep.arms[-1]
    sweep.section.paragraph(
        "When a few graphs are also shown again and again, one model can hold facts as well. It then answers "
        "{memorise} of forward prompts on stated facts from memory, and {logic} of those on withheld ones, while "
        "{learners} learn the rule for strangers. Fine-tuning then erases {erased} points of the first.",
        memorise=sweep.get("accuracy", arm, "recall", "forward"),
        logic=sweep.get("accuracy", arm, "infer", "forward"),
        erased=sweep.get("erased", arm, "recall"),
        learners=sweep.seeds_that_learned(arm),
    )
    sweep.section.verdict("stored")
    sweep.section.verdict("rules-first")


def _pretrained(sweep: SweepSubsection) -> None:
    if forward := sweep.get("accuracy", "gpt2", "infer", "forward"):
        sweep.section.paragraph(
            "GPT-2, which has read English before it reads these facts, infers {forward} of the withheld halves "
            "forward, and {reverse} in reverse.",
            forward=forward,
            reverse=sweep.get("accuracy", "gpt2", "infer", "reverse"),
        )
        sweep.section.verdict("pretrained")


def _lens(sweep: SweepSubsection) -> None:
    sweep.section.paragraph("The logit lens shows in which layer a model first has the answer.")
    sweep.section.bring_forward("lens-layers")
    sweep.section.verdict("middle")
    sweep.section.verdict("decay")


FURTHER_PARAGRAPHS = {
    "depth": _depth,
    "composite": _composite,
    "facts": _facts,
    "pretrained": _pretrained,
    "lens": _lens,
}
