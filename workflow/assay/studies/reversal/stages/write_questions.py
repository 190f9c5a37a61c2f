"""Stage: the questions that a world's models are tested with."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from assay import Table
from assay.studies.reversal.world.graphs import DERIVED, Graphs
from assay.studies.reversal.world.language import PAD, Language
from assay.studies.reversal.world.options import WorldStageSettings
from assay.studies.reversal.world.questions import QuestionBatch, distractor_kinds, other_partner, question_tokens
from assay.studies.reversal.world.stored import graph_id, read_graphs
from assay.studies.reversal.world.tasks import DIRECTIONS, PLAIN, TASKS, Task


class WriteQuestions(WorldStageSettings):
    pass


@dataclass(frozen=True)
class Question:
    question_id: str
    graph_id: str
    graph: int
    link: int
    task: str
    direction: str
    kind: str
    """The kind of relation: inverse, symmetric or composite."""
    distractor: str
    """How the other partner's relation differs: one of `DISTRACTOR_KINDS`, or `MIDDLE_PERSON`."""
    prompt: str
    answer: str
    other_partner: str
    shuffled_answer: str
    """The answer to the same question about the graph before, as a control for guessing."""


QUESTIONS = Table.of("questions", Question, parents={"graph_id": "graphs"})


def run(settings: WriteQuestions, *, graphs: Path, questions: Path) -> None:
    language = Language(settings.relations, settings.world)
    graphs_by_split = {split: read_graphs(graphs, split, language) for split in ("evaluation", "unseen")}
    rows: list[Question] = []
    for (task_name, task), direction in itertools.product(TASKS.items(), DIRECTIONS):
        # A composite fact needs both of its premises, and the person between them is a distractor.
        if settings.world.composite and task.context == PLAIN:
            continue
        split = "unseen" if task.has_context else "evaluation"
        rows += _questions(settings, language, graphs_by_split[split], split, task_name, direction)
    QUESTIONS.write(rows, questions)


def _questions(
    settings: WriteQuestions, language: Language, graphs: Graphs, split: str, task_name: str, direction: str
) -> Iterator[Question]:
    task = TASKS[task_name]
    links = _links_to_ask(graphs, task)
    graphs_and_links = list(itertools.product(range(len(graphs)), links))
    count = len(graphs_and_links)
    batch = QuestionBatch(
        graph=np.array([graph for graph, _ in graphs_and_links]),
        link=np.array([link for _, link in graphs_and_links]),
        mirrored=np.full(count, int(task.withheld)),
        reverse=np.full(count, DIRECTIONS.index(direction)),
        context=np.full(count, task.context),
    )
    padded = question_tokens(language, graphs, batch, as_question=task.as_question, seed=settings.seed)
    sequences = [row[row != PAD] for row in padded]
    answer_start = -1 - language.name_words  # a full stop follows the answer
    answers = [language.decode(sequence[answer_start:-1]) for sequence in sequences]
    other_partners = other_partner(graphs, batch)
    distractors = distractor_kinds(language, graphs, batch)
    for index, (graph, link) in enumerate(graphs_and_links):
        parent_id = graph_id(settings.name, split, graph)
        yield Question(
            question_id=f"{parent_id}.{link}.{task_name}.{direction}",
            graph_id=parent_id,
            graph=graph,
            link=link,
            task=task_name,
            direction=direction,
            kind=_relation_kind(language, graphs, graph, link),
            distractor=distractors[index],
            prompt=language.decode(sequences[index][:answer_start]),
            answer=answers[index],
            other_partner=language.decode(other_partners[index]),
            shuffled_answer=answers[index - len(links)],
        )


def _links_to_ask(graphs: Graphs, task: Task) -> list[int]:
    if not graphs.composite:
        return list(range(len(graphs.links)))
    # What a chain withholds is its derived link, and what it states is the two before.
    return [DERIVED] if task.withheld else list(range(DERIVED))


def _relation_kind(language: Language, graphs: Graphs, graph: int, link: int) -> str:
    if graphs.composite and link == DERIVED:
        return "composite"
    role = graphs.roles[graph, link]
    return "symmetric" if language.mirror[role] == role else "inverse"
