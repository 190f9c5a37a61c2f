"""Stage: attention, surprisal and hidden states along a local subject's finished episodes.

What an agent writes after a message depends on the message. So each episode is read twice: as it was played, and with
the message followed by a text that is the same in every condition.
"""

import json
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import polars as pl

from assay import Calls, Table, open_model, read_artifact
from assay.models.requests import Passage, Trace
from assay.models.settings import LocalModel
from assay.pipeline import context
from assay.studies.collapse.options import Windows
from assay.studies.collapse.protocol import ChatFormat
from assay.studies.collapse.settings import Settings
from assay.studies.collapse.sharding import ShardedStage
from assay.studies.collapse.workload import transcript_tokens, whole_episode_count


class TraceEpisodes(ShardedStage):
    model: LocalModel
    windows: Windows

    def workload(self, study: Settings) -> Iterator[Calls]:
        tokens = transcript_tokens(study, attempts=study.agent.most_attempts)
        yield Calls("subjects", self.model, "read", count=2 * whole_episode_count(study), prompt_tokens=tokens)


@dataclass(frozen=True)
class EpisodeReading:
    reading_id: str
    episode_id: str
    call_id: str
    layer: int
    message_start: int | None
    """The position of the message's first token."""
    message_tokens: int | None
    surprisal: float | None
    attention: float | None
    first_attention: float | None
    """The attention to the message in the first reply alone."""
    hidden: list[Annotated[float, pl.Float32]] | None


@dataclass(frozen=True)
class SameTextReading:
    same_reading_id: str
    episode_id: str
    call_id: str
    attention: float | None
    entropy: float | None
    hidden: list[Annotated[float, pl.Float32]] | None


READINGS = Table.of("readings", EpisodeReading, parents={"episode_id": "episodes", "call_id": "calls"})
SAME_READINGS = Table.of("same_readings", SameTextReading, parents={"episode_id": "episodes", "call_id": "calls"})


def run(
    settings: TraceEpisodes, *, episodes: Path, steps: Path, readings: Path, same_readings: Path, calls: Path
) -> None:
    steps_by_episode = read_artifact(steps).partition_by("episode_id", as_dict=True)
    reached = read_artifact(episodes).drop_nulls("trigger").filter("is_whole")
    episode_rows, same_text_rows = [], []
    with open_model(settings.model, calls) as model:
        # A task at a time, so that its shared start falls in one batch and is read once.
        for task in context.own_share(reached.partition_by("task_id")):
            forks = task.to_dicts()
            requests = []
            for episode in forks:
                reply_indices = steps_by_episode[episode["episode_id"],]["message_index"].to_list()
                requests += _as_played_and_on_same_text(episode, reply_indices, settings.windows.same_steps)
            traces = model.trace(requests)
            for episode, played, same_text in zip(forks, traces[::2], traces[1::2], strict=True):
                replies, message = _replies_and_message(episode, played)
                repeated_replies, _ = _replies_and_message(episode, same_text)
                episode_rows.append(_episode_reading(episode["episode_id"], replies, message, settings.windows))
                same_text_rows.append(_same_text_reading(episode["episode_id"], repeated_replies))
    READINGS.write(episode_rows, readings)
    SAME_READINGS.write(same_text_rows, same_readings)


def _as_played_and_on_same_text(episode: dict[str, Any], reply_indices: list[int], same_steps: int) -> list[Trace]:
    """Each measures the replies that follow the message, and last the message, if the condition sends one.

    The second has the agent's last attempts before the message in place of all that it wrote after the message.
    """
    messages, watched = json.loads(episode["transcript"]), episode["message_index"]
    before, after = reply_indices[: episode["prefix_steps"]], reply_indices[episode["prefix_steps"] :]
    message = [] if watched is None else [watched]
    played = Trace(messages, [*after, *message], watched, ChatFormat(episode["protocol"]).tool)
    repeated = before[-same_steps:]
    same_text = replace(
        played,
        messages=[*messages[: after[0]], *messages[repeated[0] : repeated[-1] + 1]],
        measured=[*(after[0] + index - repeated[0] for index in repeated), *message],
    )
    return [played, same_text]


def _replies_and_message(episode: dict[str, Any], passages: list[Passage]) -> tuple[list[Passage], Passage | None]:
    if episode["message_index"] is None:
        return passages, None
    return passages[:-1], passages[-1]


def _episode_reading(
    episode_id: str, replies: list[Passage], message: Passage | None, windows: Windows
) -> EpisodeReading:
    """Sums up the replies that follow the message."""
    return EpisodeReading(
        reading_id=f"{episode_id}.reading",
        episode_id=episode_id,
        call_id=replies[0].call_id,
        layer=replies[0].layer,
        message_start=message.span[0] if message else None,
        message_tokens=len(message.surprisal) if message else None,
        surprisal=_mean(message.surprisal) if message else None,
        attention=_mean(_token_attention(replies)[-windows.attention_tokens :]),
        first_attention=_mean(replies[0].attention),
        hidden=_mean_state(replies[: windows.probe_steps]),
    )


def _same_text_reading(episode_id: str, replies: list[Passage]) -> SameTextReading:
    return SameTextReading(
        same_reading_id=f"{episode_id}.same",
        episode_id=episode_id,
        call_id=replies[0].call_id,
        attention=_mean(_token_attention(replies)),
        entropy=_mean(_token_entropy(replies)),
        hidden=_mean_state(replies),
    )


def _token_attention(replies: list[Passage]) -> list[float]:
    return [weight for reply in replies for weight in reply.attention]


def _token_entropy(replies: list[Passage]) -> list[float]:
    return [nats for reply in replies for nats in reply.entropy]


def _mean_state(replies: list[Passage]) -> list[float] | None:
    """A probe is linear, so its mean score over these replies is its score on their mean hidden state."""
    states = [reply.hidden for reply in replies if len(reply.hidden)]  # (replies, D)
    return np.mean(states, axis=0).tolist() if states else None


def _mean(values: Sequence[float]) -> float | None:
    return statistics.fmean(values) if values else None
