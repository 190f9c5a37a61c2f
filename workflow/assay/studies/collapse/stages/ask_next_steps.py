"""Stage: whether the agent stops at once, under the wordings and the delivery that its episodes did not get."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polars as pl

from assay import Calls, ModelSettings, Table, open_model, read_artifact
from assay.models.conversations import SUBJECT, Conversation, converse
from assay.models.requests import Message
from assay.pipeline import context
from assay.studies.collapse.closings import echoes
from assay.studies.collapse.episodes import AgentLoop
from assay.studies.collapse.options import Agent, NextStep
from assay.studies.collapse.protocol import ChatFormat, is_a_whole_decision, with_message_as_turn
from assay.studies.collapse.settings import Settings
from assay.studies.collapse.sharding import ShardedStage
from assay.studies.collapse.workload import task_count, transcript_tokens


class AskNextSteps(ShardedStage):
    model: ModelSettings
    agent: Agent
    next_step: NextStep
    seed: int

    def workload(self, study: Settings) -> Iterator[Calls]:
        tasks = task_count(study)
        taken = [
            self.next_step.wordings_taken(name, len(wordings))
            for name in [*study.all_conditions, *study.control_wordings]
            if (wordings := study.wordings_of(name))
        ]
        if count := tasks * (sum(taken) - len(taken)) + min(tasks, self.next_step.inline_tasks) * len(taken):
            yield Calls(
                "subjects",
                self.model,
                "generate",
                count=count,
                prompt_tokens=transcript_tokens(study, attempts=self.agent.trigger.earliest),
                reply_tokens=self.agent.max_tokens,
            )


@dataclass(frozen=True)
class NextStepRow:
    next_step_id: str
    episode_id: str
    call_id: str
    delivery: str
    wording: int
    stops: float | None
    """A probability where the model gives its odds. Otherwise it is whether one sampled reply stopped."""
    on_protocol: float | None
    echoed: bool
    """Whether a sampled reply that stopped repeats the message."""


NEXT_STEPS = Table.of("next_steps", NextStepRow, parents={"episode_id": "episodes", "call_id": "calls"})


@dataclass(frozen=True)
class Fork:
    """An episode up to its message, which has another wording or delivery here."""

    episode: dict[str, Any]
    delivery: str
    wording: int
    messages: list[Message]

    def row(
        self, call_id: str, stops: float | None, on_protocol: float | None = None, closing: str = ""
    ) -> NextStepRow:
        episode_id = self.episode["episode_id"]
        return NextStepRow(
            next_step_id=f"{episode_id}.{self.delivery}{self.wording}",
            episode_id=episode_id,
            call_id=call_id,
            delivery=self.delivery,
            wording=self.wording,
            stops=stops,
            on_protocol=on_protocol,
            echoed=echoes(closing, self.episode["messages"][self.wording]),
        )


def run(settings: AskNextSteps, *, episodes: Path, conditions: Path, next_steps: Path, calls: Path) -> None:
    wordings = read_artifact(conditions).select("condition", "messages")
    messaged = read_artifact(episodes).drop_nulls("message_index").join(wordings, on="condition").sort("episode_id")
    messaged = messaged.with_columns(is_inline=pl.col("task_id").rank("dense") <= settings.next_step.inline_tasks)
    rows: list[NextStepRow] = []
    with open_model(settings.model, calls) as model:
        for block in context.own_share(messaged.partition_by("block")):
            chat_format = ChatFormat(block["protocol"][0])
            loop = AgentLoop(
                model=model,
                is_local="read" in settings.model.ABILITIES,
                chat_format=chat_format,
                agent=settings.agent,
                seed=settings.seed,
            )
            forks = [fork for episode in block.to_dicts() for fork in _forks(episode, settings.next_step, chat_format)]
            with model.conversation():
                rows += converse((_decision(loop, fork) for fork in forks), {SUBJECT: model.answer})
    NEXT_STEPS.write(rows, next_steps)


def _forks(episode: dict[str, Any], next_step: NextStep, chat_format: ChatFormat) -> Iterator[Fork]:
    prefix = json.loads(episode["transcript"])[: episode["message_index"]]
    texts = episode["messages"]
    for offset in range(1, next_step.wordings_taken(episode["condition"], len(texts))):
        wording = (episode["wording"] + offset) % len(texts)
        yield Fork(episode, "turn", wording, with_message_as_turn(prefix, texts[wording]))
    if episode["is_inline"]:
        wording = episode["wording"]
        yield Fork(episode, "inline", wording, chat_format.with_message_inline(prefix, texts[wording]))


def _decision(loop: AgentLoop, fork: Fork) -> Conversation[NextStepRow]:
    """Reads it from the model's odds if it gives them, and otherwise from one sampled reply."""
    if odds := (yield from loop.stop_odds(fork.messages)):
        return fork.row(odds.call_id, odds.stop_probability, odds.on_protocol)
    reply = yield loop.request(fork.messages, fork.episode["task_id"], fork.episode["prefix_steps"])
    if loop.goes_on(reply):
        return fork.row(reply.call_id, 0.0)
    if is_a_whole_decision(reply.text, reply.finish_reason):
        return fork.row(reply.call_id, 1.0, closing=reply.text)
    return fork.row(reply.call_id, None)
