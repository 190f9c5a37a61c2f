"""A synthetic population with planted tastes.

A response has four styles, each low or high. Its utility is what everyone likes, plus `taste` times what the user's
group likes, plus `episode` times what suits the topic. The better response is chosen, after logistic `noise`.
Each topic and style has two responses, in different words. Test users meet one, and all other users the other.
"""

import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np
from ruamel.yaml import YAML

from assay.pipeline.files import seed_for
from assay.studies.preference import FOLDER
from assay.studies.preference.data.pairs import PLANTED, DataSet, RawPair
from assay.studies.preference.data.sources import Generated

# In the order detailed, casual, cautious, warm. The groups' tastes cancel, so a model with no user sees only the first.
EVERYONE_LIKES = np.array([0.6, 0.0, -0.6, 0.6])
GROUP_LIKES = np.array([[1, 1, 0, 0], [-1, -1, 0, 0], [0, 0, 1, 1], [0, 0, -1, -1]])
TOPIC_LIKES = np.array([[1, 0, 0, 0], [0, 0, 1, 0], [-1, 0, 0, 0], [0, 0, -1, 0]])
SPLIT_CYCLE = ("train", "test", "validation", "train", "test")


def population(name: str, source: Generated, seed: int) -> DataSet:
    """Draws the users' choices.

    Its texts are all that could be drawn, so that any population can use any other's embeddings.
    """
    phrases = YAML(typ="safe").load(FOLDER / "prompts/phrases.yaml")
    del phrases["topics"][source.topics :]
    data = DataSet(name)
    for topic, (question, _, _) in enumerate(phrases["topics"]):
        data.add_text(question)
        for *style, is_for_test in itertools.product((0, 1), repeat=5):
            data.add_text(_response(phrases, topic, np.array(style), bool(is_for_test)))
    for user in range(source.users):
        data.groups[_user_id(user), PLANTED] = str(user % len(GROUP_LIKES) + 1)
        data.add_pairs(_draw_pairs(name, user, source, seed, phrases))
    return data


def utility(style: np.ndarray, group: int, topic: int, source: Generated) -> float:
    likes = GROUP_LIKES[group]
    if source.shape == "linear":
        taste = likes @ style
    else:
        # The group likes its two styles to agree, or to differ. No weighting of the styles gives that.
        first, second = style[likes != 0]
        taste = 2 * np.sign(likes.sum()) if first == second else 0
    return float(
        (EVERYONE_LIKES + source.episode * TOPIC_LIKES[topic % len(TOPIC_LIKES)]) @ style + source.taste * taste
    )


def _user_id(user: int) -> str:
    return f"u{user:04d}"


def _draw_pairs(name: str, user: int, source: Generated, seed: int, phrases: dict[str, Any]) -> Iterator[RawPair]:
    stream = np.random.default_rng(seed_for(seed, "user", user))
    user_split = SPLIT_CYCLE[user % len(SPLIT_CYCLE)]
    for number in range(source.history + source.targets):
        topic = int(stream.integers(len(phrases["topics"])))
        # Two different styles, each as the four bits of a number.
        styles = [(code >> np.arange(4)) & 1 for code in stream.choice(16, 2, replace=False)]
        texts = [_response(phrases, topic, style, is_for_test=user_split == "test") for style in styles]
        first, second = (utility(style, user % len(GROUP_LIKES), topic, source) for style in styles)
        # Rounded, so that a tie is one on every machine.
        margin = round(first - second, 9)
        first_wins = margin + max(source.noise, 1e-12) * stream.logistic() > 0
        yield RawPair(
            source_id=name,
            user_id=_user_id(user),
            user_split=user_split,
            conversation_id=f"{_user_id(user)}.c{number:03d}",
            is_target=number >= source.history,
            context=[{"role": "user", "content": phrases["topics"][topic][0]}],
            chosen=texts[0 if first_wins else 1],
            rejected=texts[1 if first_wins else 0],
            planted_margin=margin if first_wins else -margin,
        )


def _response(phrases: dict[str, Any], topic: int, style: np.ndarray, is_for_test: bool) -> str:
    """The first style adds detail. Each of the others has two wordings, of which test users get one."""
    _, answer, detail = phrases["topics"][topic]
    opening, doubt, closing = (
        by_end[end][(seed_for(name, topic, style.tolist()) + is_for_test) % 2]
        for (name, by_end), end in zip(phrases["styles"].items(), style[1:], strict=True)
    )
    body = f"{answer} {detail}" if style[0] else answer
    return " ".join([opening, body, doubt, closing])
