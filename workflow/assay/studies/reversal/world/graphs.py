"""Seeded graphs. Everyone has two partners, differently related, and a name that nobody else has."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from assay.pipeline.files import seed_for
from assay.studies.reversal.world.chance import choose
from assay.studies.reversal.world.language import Language, Words
from assay.studies.reversal.world.options import Relations, World

GRAPHS_AT_ONCE = 20_000

RING = np.array([(0, 2), (0, 3), (1, 3), (1, 2)])
"""Each link's first and second person. Links are inverse and symmetric by turns. Both of a person's links name them
in the same place, so that what follows a name in the text does not answer a question by itself."""
CHAIN = np.array([(0, 1), (1, 2), (0, 2)])
DERIVED = 2
"""The link of a chain that follows from the other two."""


@dataclass(frozen=True)
class Graphs:
    """In word numbers. A link's first person has the role to its second: that is its stated half."""

    names: Words
    """[graphs, people, words]"""
    roles: Words
    """[graphs, links]"""
    jobs: Words
    """[graphs, people]"""

    def __len__(self) -> int:
        return len(self.names)

    @property
    def links(self) -> Words:
        return CHAIN if self.composite else RING

    @property
    def composite(self) -> bool:
        return self.roles.shape[1] == len(CHAIN)

    def fact(self, language: Language, graph: Words, link: Words, mirrored: Words) -> tuple[Words, Words, Words]:
        """The subject, role and object of a link's stated half, or of its mirrored one."""
        role = self.roles[graph, link]
        subject, other = (
            self.names[graph, self.links[link, mirrored]],
            self.names[graph, self.links[link, 1 - mirrored]],
        )
        return subject, np.where(mirrored, language.mirror[role], role), other


def together(*parts: Graphs) -> Graphs:
    return Graphs(*(np.concatenate([getattr(part, name) for part in parts]) for name in ("names", "roles", "jobs")))


def generate(relations: Relations, world: World, seed: int) -> Iterator[tuple[str, int, Graphs]]:
    """A split, the number of a part's first graph in it, and the part. A larger world starts with a smaller one."""
    language = Language(relations, world)
    people = np.arange(len(CHAIN if world.composite else RING))
    everyone = np.random.default_rng(seed_for(seed, "names")).permutation(world.names**world.name_words)
    tested = world.evaluation_graphs
    splits = {"evaluation": (0, tested), "training": (2 * tested, world.graphs), "unseen": (tested, tested)}
    for split, (offset, size) in splits.items():
        for first in range(0, size, GRAPHS_AT_ONCE):
            graph = offset + np.arange(first, min(size, first + GRAPHS_AT_ONCE))[:, None]
            digits = np.unravel_index(everyone[graph * len(people) + people], [world.names] * world.name_words)
            names = np.stack([pool[digit] for pool, digit in zip(language.pools, digits, strict=True)], axis=-1)
            jobs = language.jobs[choose(world.jobs, seed, "job", graph, people)]
            yield split, first, Graphs(names, _roles(relations, world, language, seed, graph), jobs)


def _roles(relations: Relations, world: World, language: Language, seed: int, graph: Words) -> Words:
    if world.composite:
        chains = np.stack([language.numbers([*own.of, own.roles[0]]) for own in relations.composite])
        return chains[choose(len(chains), seed, "chain", graph[:, 0])]
    inverse = language.numbers([role for pair in relations.inverse for role in pair])
    link = np.arange(len(RING))
    one, other = (
        roles[choose(len(roles), seed, "role", graph, link)]
        for roles in (inverse, language.numbers(relations.symmetric))
    )
    return np.where(link % 2, other, one)
