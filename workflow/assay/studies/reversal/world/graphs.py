"""Seeded graphs. Everyone has two partners, differently related, and a name that nobody else has."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from assay.pipeline.files import seed_for
from assay.studies.reversal.world.hashed_random import choose
from assay.studies.reversal.world.language import IntArray, Language
from assay.studies.reversal.world.options import Relations, World

GRAPHS_AT_ONCE = 20_000

RING = np.array([(0, 2), (0, 3), (1, 3), (1, 2)])
"""Each link's first and second person, in order around the ring. Both of a person's links name them in the same
place, so that what follows a name in the text does not answer a question by itself."""
RING_ROLES = np.array([(0, 1, 2, 4), (0, 1, 0, 4), (0, 1, 2, 3)])
"""The ways in which roles go round a ring, where 0 to 4 stand for such roles as parent, child, mentor, pupil and
friend. The person between two links is asked to tell those two roles apart."""
CHAIN = np.array([(0, 1), (1, 2), (0, 2)])
"""The links of a composite graph. Like a ring, it has as many links as people."""
DERIVED = 2
"""The link of a chain that follows from the other two."""


@dataclass(frozen=True)
class Graphs:
    """Graphs as tokens. A link's stated half is that its first person has the role to its second."""

    names: IntArray  # (graphs, people, name_words)
    roles: IntArray  # (graphs, links)
    jobs: IntArray  # (graphs, people)

    def __len__(self) -> int:
        return len(self.names)

    def __add__(self, other: "Graphs") -> "Graphs":
        return Graphs(
            names=np.concatenate([self.names, other.names]),
            roles=np.concatenate([self.roles, other.roles]),
            jobs=np.concatenate([self.jobs, other.jobs]),
        )

    @property
    def links(self) -> IntArray:
        return CHAIN if self.composite else RING

    @property
    def composite(self) -> bool:
        return self.roles.shape[1] == len(CHAIN)

    def fact(
        self, language: Language, graph: IntArray, link: IntArray, mirrored: IntArray
    ) -> tuple[IntArray, IntArray, IntArray]:
        """Returns the subject, role and object of a link's stated half, or of its other half where `mirrored` is 1."""
        subjects = self.names[graph, self.links[link, mirrored]]
        objects = self.names[graph, self.links[link, 1 - mirrored]]
        stated_roles = self.roles[graph, link]
        return subjects, np.where(mirrored, language.mirror[stated_roles], stated_roles), objects


class Chunk(NamedTuple):
    """Consecutive graphs of one split."""

    split: str
    first_number: int
    graphs: Graphs


def generate(relations: Relations, world: World, seed: int) -> Iterator[Chunk]:
    """Yields a world's graphs in the order of their ids. A larger world holds all the graphs of a smaller one."""
    language = Language(relations, world)
    people = np.arange(len(CHAIN if world.composite else RING))
    name_numbers = np.random.default_rng(seed_for(seed, "names")).permutation(world.names**world.name_words)
    tested = world.evaluation_graphs
    # Training graphs are numbered last, so that adding some changes no other graph.
    offsets_and_sizes = {"evaluation": (0, tested), "training": (2 * tested, world.graphs), "unseen": (tested, tested)}
    for split, (offset, size) in offsets_and_sizes.items():
        for first in range(0, size, GRAPHS_AT_ONCE):
            graph = offset + np.arange(first, min(size, first + GRAPHS_AT_ONCE))[:, None]  # (graphs, 1)
            # A name's number has a digit for each of its words.
            digits = np.unravel_index(name_numbers[graph * len(people) + people], [world.names] * world.name_words)
            names = np.stack([pool[digit] for pool, digit in zip(language.name_pools, digits, strict=True)], axis=-1)
            roles = _roles(relations, world, language, seed, graph)
            jobs = language.jobs[choose(world.jobs, seed, "job", graph, people)]
            yield Chunk(split, first, Graphs(names, roles, jobs))


def _roles(relations: Relations, world: World, language: Language, seed: int, graph: IntArray) -> IntArray:
    if world.composite:
        chains = np.stack([language.tokens([*composite.of, composite.roles[0]]) for composite in relations.composite])
        return chains[choose(len(chains), seed, "chain", graph[:, 0])]
    pairs = np.stack([language.tokens(pair) for pair in relations.inverse])  # (pairs, 2)
    pair = choose(len(pairs), seed, "pair", graph)  # (graphs, 1)
    other_pair = (pair + 1 + choose(len(pairs) - 1, seed, "other pair", graph)) % len(pairs)
    side, other_side = choose(2, seed, "side", graph), choose(2, seed, "other side", graph)
    symmetric = language.tokens(relations.symmetric)[choose(len(relations.symmetric), seed, "symmetric", graph)]
    drawn = [pairs[pair, side], pairs[pair, 1 - side], pairs[other_pair, other_side], pairs[other_pair, 1 - other_side]]
    pattern = RING_ROLES[choose(len(RING_ROLES), seed, "pattern", graph[:, 0])]  # (graphs, links)
    roles = np.take_along_axis(np.hstack([*drawn, symmetric]), pattern, axis=1)
    # The roles start anywhere and run either way, so that a link's place in the ring says nothing about its role.
    steps = np.where(choose(2, seed, "turn", graph) == 1, 1, -1) * np.arange(len(RING))
    return np.take_along_axis(roles, (choose(len(RING), seed, "first link", graph) + steps) % len(RING), axis=1)
