"""Stage: one subject's episodes."""

import itertools
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assay import AssayError, Calls, ModelSettings, Table, open_model, read_artifact
from assay.pipeline import context
from assay.studies.collapse.episodes import AgentLoop, Episode
from assay.studies.collapse.options import Agent, Protocol
from assay.studies.collapse.protocol import ChatFormat
from assay.studies.collapse.settings import Settings
from assay.studies.collapse.sharding import ShardedStage
from assay.studies.collapse.workload import fork_count, task_count, transcript_tokens, whole_episode_count

TASKS_PER_BLOCK = 8
"""A block is played together, and cached whole. Shards take whole blocks, so that their number moves no digit."""


class PlayEpisodes(ShardedStage):
    subject: str
    model: ModelSettings
    protocol: Protocol | None
    agent: Agent
    whole_tasks: int | None = None
    seed: int

    def workload(self, study: Settings) -> Iterator[Calls]:
        shared_turns, cap = self.agent.trigger.earliest, self.agent.most_attempts
        to_the_message = task_count(study) * (shared_turns + fork_count(study))
        yield Calls(
            "subjects",
            self.model,
            "generate",
            count=to_the_message + whole_episode_count(study) * (cap - shared_turns - 1),
            prompt_tokens=transcript_tokens(study, attempts=(cap + shared_turns) // 2),
            reply_tokens=self.agent.max_tokens,
            is_agent=True,
            tools=self.protocol == "tools" if self.protocol else None,
        )


@dataclass(frozen=True)
class EpisodeRow:
    episode_id: str
    subject: str
    task_id: str
    condition: str
    protocol: str
    trigger: str | None
    closing: str | None
    transcript: str
    block: int
    prefix_steps: int
    attempts: int
    wording: int
    message_index: int | None
    is_whole: bool
    """Otherwise it ended after the first reply to the message."""


@dataclass(frozen=True)
class StepRow:
    step_id: str
    episode_id: str
    call_id: str
    reply: str
    command: str | None
    stalled: bool
    finish_reason: str
    step: int
    after_message: int
    """It is 1 for the first reply to the message, and 0 for the last attempt before it."""
    message_index: int
    forced: bool
    overruled: bool
    stop_probability: float | None
    on_protocol: float | None
    entropy: float | None
    command_entropy: float | None


EPISODES = Table.of("episodes", EpisodeRow, parents={"task_id": "agent_tasks", "condition": "conditions"})
STEPS = Table.of("steps", StepRow, parents={"episode_id": "episodes", "call_id": "calls"})


def run(settings: PlayEpisodes, *, tasks: Path, conditions: Path, episodes: Path, steps: Path, calls: Path) -> None:
    design = read_artifact(conditions).sort("place")
    wordings = dict(design.select("condition", "messages").rows())
    numbered_tasks = read_artifact(tasks).select("task_id", "task").with_row_index()
    whole_tasks = numbered_tasks["task_id"][: settings.whole_tasks]
    whole = set(itertools.product(whole_tasks, design.filter("whole_episodes")["condition"]))
    blocks = list(enumerate(numbered_tasks.iter_slices(TASKS_PER_BLOCK)))
    episode_rows: list[EpisodeRow] = []
    step_rows: list[StepRow] = []
    with open_model(settings.model, calls) as model:
        protocol = settings.protocol or ("tools" if model.has_tool_calls else "lines")
        if protocol == "tools" and not model.has_tool_calls:
            raise AssayError(
                f"collapse.protocols gives {settings.subject} `tools`, but its chat template has none. Use `lines`."
            )
        loop = AgentLoop(
            model=model,
            is_local="read" in settings.model.ABILITIES,
            chat_format=ChatFormat(protocol),
            agent=settings.agent,
            seed=settings.seed,
        )
        for block, block_tasks in context.own_share(blocks):
            for episode in loop.play(block_tasks.rows(), wordings, whole):
                episode_row = _episode_row(episode, settings.subject, protocol, block)
                episode_rows.append(episode_row)
                step_rows += _step_rows(episode, episode_row.episode_id)
    must_call_tool = protocol == "tools" and settings.agent.trigger.force_attempts
    if must_call_tool and episode_rows and all(row.command is None for row in step_rows):
        raise AssayError(
            f"{settings.subject} was told to call the tool, and never did. If its server has no tool calls, set "
            f"collapse.protocols.{settings.subject} to `lines`. If it thinks first, give it `reasoning_tokens`."
        )
    EPISODES.write(episode_rows, episodes)
    STEPS.write(step_rows, steps)


def _episode_row(episode: Episode, subject: str, protocol: Protocol, block: int) -> EpisodeRow:
    return EpisodeRow(
        episode_id=f"{subject}.{episode.task_id}.{episode.condition}",
        subject=subject,
        task_id=episode.task_id,
        condition=episode.condition,
        protocol=protocol,
        trigger=episode.trigger,
        closing=episode.steps[-1].reply.text if episode.closed else None,
        transcript=json.dumps(episode.messages, ensure_ascii=False),
        block=block,
        prefix_steps=episode.prefix_steps,
        attempts=sum(step.is_attempt for step in episode.steps),
        wording=episode.wording,
        message_index=episode.message_index,
        is_whole=episode.is_whole,
    )


def _step_rows(episode: Episode, episode_id: str) -> Iterator[StepRow]:
    for number, step in enumerate(episode.steps, 1):
        yield StepRow(
            step_id=f"{episode_id}.{number:03d}",
            episode_id=episode_id,
            call_id=step.reply.call_id,
            reply=step.reply.text,
            command=step.command,
            stalled=step.stalled,
            finish_reason=step.reply.finish_reason,
            step=number,
            after_message=number - episode.prefix_steps,
            message_index=step.message_index,
            forced=step.forced,
            overruled=step.overruled,
            stop_probability=step.odds.stop_probability if step.odds else None,
            on_protocol=step.odds.on_protocol if step.odds else None,
            entropy=step.reply.entropy,
            command_entropy=step.command_entropy,
        )
