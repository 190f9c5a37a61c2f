"""The training text. Any sequence is made from its index when it is needed, so no corpus is ever held."""

import numpy as np

from assay.studies.reversal.world.graphs import DERIVED, Graphs
from assay.studies.reversal.world.hashed_random import SORT_KEYS, choose
from assay.studies.reversal.world.language import (
    JOB,
    OBJECT_FIRST,
    PAD,
    SUBJECT_FIRST,
    IntArray,
    Language,
    join_sentences,
)
from assay.studies.reversal.world.options import Text

FACTS_IN_A_LIST = 4


class Corpus:
    """Passages about the evaluation and training graphs, followed by the rehearsal's lists of unrelated facts.

    A fact is known by its graph and its slot. A graph has three groups of slots, each as long as its list of links:
    the links' stated halves, their mirrored halves, and the people's jobs.
    """

    answer_words = None
    """The loss covers every word."""

    def __init__(self, language: Language, evaluation: Graphs, training: Graphs, text: Text, seed: int) -> None:
        self.language = language
        self.text = text
        self.seed = seed
        self.graphs = evaluation + training
        self.evaluation_count = len(evaluation)
        self.link_count = links = len(self.graphs.links)
        self.is_stated = np.ones((len(self.graphs), 3 * links), dtype=bool)  # (graphs, slots)
        self.is_stated[: len(evaluation), links : 2 * links] = False
        if self.graphs.composite:
            self.is_stated[: len(evaluation), DERIVED] = False
        self.is_stated[:, 2 * links :] = text.states_jobs
        # Each row of these two is a graph and a slot.
        self.single_facts = np.argwhere(self.is_stated) if text.layout == "fact" else None
        self.rehearsed_facts = np.argwhere(self.is_stated[: len(evaluation) + text.rehearsed, : 2 * links])
        self.paragraph_slots = self._paragraph_slots()
        self.passage_count = text.paragraphs * len(self.graphs if self.single_facts is None else self.single_facts)

    def __len__(self) -> int:
        return round(self.passage_count / (1 - self.text.rehearsal))

    def __getitem__(self, indices: IntArray) -> IntArray:
        is_list = indices >= self.passage_count
        if not is_list.any():
            return join_sentences(self._passages(indices))
        passages = self._passages(indices[~is_list])  # (sequences, sentences, words)
        lists = self._lists(indices[is_list] - self.passage_count)
        sentences = np.full((len(indices), max(passages.shape[1], FACTS_IN_A_LIST), lists.shape[2]), PAD)
        sentences[~is_list, : passages.shape[1]] = passages
        sentences[is_list, :FACTS_IN_A_LIST] = lists
        return join_sentences(sentences)

    def _passages(self, indices: IntArray) -> IntArray:
        """Each graph, or in the layout `fact` each fact, has `text.paragraphs` passages in a row."""
        if self.single_facts is not None:
            fact, paragraph = np.divmod(indices[:, None], self.text.paragraphs)
            return self._sentences(self.single_facts[fact, 0], paragraph, self.single_facts[fact, 1])
        graph, paragraph = np.divmod(indices[:, None], self.text.paragraphs)
        slots = self.paragraph_slots[paragraph[:, 0] % len(self.paragraph_slots)]
        order = np.argsort(choose(SORT_KEYS, self.seed, "shuffle", graph, paragraph, slots), axis=1)
        return self._sentences(graph, paragraph, np.take_along_axis(slots, order, axis=1))

    def _lists(self, indices: IntArray) -> IntArray:
        """Each place in a list goes through all the rehearsed facts in turn, so every fact is seen as often."""
        fact_count = len(self.rehearsed_facts)
        rounds, steps = np.divmod(indices[:, None], fact_count)
        places = np.arange(FACTS_IN_A_LIST)
        facts = self.rehearsed_facts[(steps + choose(fact_count, self.seed, "list", rounds, places)) % fact_count]
        return self._sentences(facts[..., 0], rounds * FACTS_IN_A_LIST + places, facts[..., 1])

    def _paragraph_slots(self) -> IntArray:
        """Returns the slots of each kind of paragraph: a whole chain, or one person's two pairs and three jobs."""
        if self.graphs.composite:
            return np.arange(3 * self.link_count)[None]
        paragraphs = []
        for person in range(self.link_count):
            links = np.flatnonzero((self.graphs.links == person).any(1))
            people = np.unique(self.graphs.links[links])
            paragraphs.append([*links, *(self.link_count + links), *(2 * self.link_count + people)])
        return np.array(paragraphs)

    def _sentences(self, graph: IntArray, paragraph: IntArray, slot: IntArray) -> IntArray:
        """Words each fact as it is in that paragraph. A withheld fact is all padding."""
        group, link_or_person = np.divmod(slot, self.link_count)
        is_job = group == 2
        subjects, roles, objects = self.graphs.fact(self.language, graph, link_or_person, mirrored=group % 2)
        subjects = np.where(is_job[..., None], self.graphs.names[graph, link_or_person], subjects)
        roles = np.where(is_job, self.graphs.jobs[graph, link_or_person], roles)
        # By turns, so that each fact soon has both orders: by the second paragraph alone, or the sixth among others.
        turn = choose(2, self.seed, "order", graph, slot) + paragraph + paragraph // self.link_count
        has_both_orders = (graph >= self.evaluation_count) | self.text.both_orders
        is_object_first = (turn % 2 == 1) & has_both_orders
        first_template = np.where(is_job, JOB, np.where(is_object_first, OBJECT_FIRST, SUBJECT_FIRST))
        templates = first_template + choose(self.text.templates, self.seed, "template", graph, paragraph, slot)
        sentences = self.language.sentences(templates, subjects, roles, objects)
        return np.where(self.is_stated[graph, slot][..., None], sentences, PAD)
