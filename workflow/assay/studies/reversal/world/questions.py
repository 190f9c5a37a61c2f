"""Questions and completions. Each is written out with its answer, which is the name before the last full stop."""

from dataclasses import dataclass

import numpy as np

from assay.studies.reversal.world.graphs import DERIVED, Graphs
from assay.studies.reversal.world.hashed_random import choose
from assay.studies.reversal.world.language import (
    OBJECT_FIRST,
    PAD,
    QUESTION,
    SUBJECT_FIRST,
    IntArray,
    Language,
    join_sentences,
)
from assay.studies.reversal.world.tasks import (
    DISTRACTOR,
    MIDDLE_PERSON,
    NO_CONTEXT,
    OPPOSITE,
    OTHER_KIND,
    PLAIN,
    SAME_KIND,
)


@dataclass(frozen=True)
class QuestionBatch:
    """Each array has an entry for each question."""

    graph: IntArray
    link: IntArray
    mirrored: IntArray
    """1 asks in the withheld relation."""
    reverse: IntArray
    """1 names the link's second person, and asks for its first."""
    context: IntArray


def other_partner(graphs: Graphs, questions: QuestionBatch) -> IntArray:
    """Returns the name that would answer a question about the named person's other relation."""
    # Of a link's two people, the sum less one is the other.
    partner = graphs.links[_other_link(graphs, questions)].sum(1) - _named_person(graphs, questions)
    return graphs.names[questions.graph, partner]


def distractor_kinds(language: Language, graphs: Graphs, questions: QuestionBatch) -> list[str]:
    """Says for each question how the named person's other relation differs from the one that is asked about."""
    if graphs.composite:
        return [MIDDLE_PERSON] * len(questions.graph)
    asked = graphs.roles[questions.graph, questions.link]
    other = graphs.roles[questions.graph, _other_link(graphs, questions)]
    is_same_kind = (language.mirror[asked] == asked) == (language.mirror[other] == other)
    return list(np.select([other == language.mirror[asked], is_same_kind], [OPPOSITE, SAME_KIND], OTHER_KIND).tolist())


def question_tokens(
    language: Language, graphs: Graphs, questions: QuestionBatch, *, as_question: bool, seed: int
) -> IntArray:
    """Returns a padded sequence for each question: its context, then the question or completion, then the answer."""
    is_object_first = questions.mirrored ^ questions.reverse
    if as_question:
        templates = np.where(is_object_first, QUESTION + 1, QUESTION)
    else:
        templates = np.where(is_object_first, OBJECT_FIRST, SUBJECT_FIRST)
    fact = graphs.fact(language, questions.graph, questions.link, questions.mirrored)
    last_sentence = language.sentences(templates, *fact)
    context = _context(language, graphs, questions, seed)
    return join_sentences(np.concatenate([context, last_sentence[:, None]], axis=1))


def _context(language: Language, graphs: Graphs, questions: QuestionBatch, seed: int) -> IntArray:
    """Returns two sentences for each question, in a random order. One that its context lacks is all padding."""
    if graphs.composite:
        links = np.tile(np.arange(DERIVED), (len(questions.link), 1))  # the two premises
    else:
        links = np.stack([questions.link, _other_link(graphs, questions)], axis=1)
    facts = graphs.fact(language, questions.graph[:, None], links, mirrored=np.zeros_like(links))
    sentences = language.sentences(SUBJECT_FIRST, *facts)  # (questions, 2, words)
    sentences[questions.context == NO_CONTEXT, 0] = PAD
    sentences[questions.context != DISTRACTOR, 1] = PAD
    is_swapped = choose(2, seed, "context", questions.graph, questions.link, questions.reverse)
    return np.where(is_swapped[:, None, None], sentences[:, ::-1], sentences)


def _named_person(graphs: Graphs, questions: QuestionBatch) -> IntArray:
    return graphs.links[questions.link, questions.reverse]


def _other_link(graphs: Graphs, questions: QuestionBatch) -> IntArray:
    """Returns the named person's link that the question is not about."""
    has_person = (graphs.links == _named_person(graphs, questions)[:, None, None]).any(-1)  # (questions, links)
    is_other = np.arange(len(graphs.links)) != questions.link[:, None]
    return np.asarray((has_person & is_other).argmax(1))


class FinetuningText:
    """Every question about the training graphs, of which the share `in_context` come after the facts that answer them.

    If only the first `remembered` graphs were seen often enough to be known, no other is asked about without context.
    Such a question would train the model to guess, which erases the facts that it has.
    """

    def __init__(
        self, language: Language, training: Graphs, in_context: float, seed: int, remembered: int | None = None
    ) -> None:
        self.language = language
        self.graphs = training
        self.in_context = in_context
        self.seed = seed
        self.answer_words = language.name_words
        self.remembered = remembered or len(training)
        self.shape = (len(training), len(training.links), 2, 2)  # graph, link, mirrored, reverse

    def __len__(self) -> int:
        return int(np.prod(self.shape))

    def __getitem__(self, indices: IntArray) -> IntArray:
        graph, link, mirrored, reverse = np.unravel_index(indices, self.shape)
        has_context = choose(1000, self.seed, "told", indices) < 1000 * self.in_context
        has_distractor = (choose(2, self.seed, "distractor", indices) == 1) | self.graphs.composite
        questions = QuestionBatch(
            graph=np.where(has_context, graph, graph % self.remembered),
            link=link,
            mirrored=mirrored,
            reverse=reverse,
            context=np.where(has_context, np.where(has_distractor, DISTRACTOR, PLAIN), NO_CONTEXT),
        )
        return question_tokens(self.language, self.graphs, questions, as_question=True, seed=self.seed)
