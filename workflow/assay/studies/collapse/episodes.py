"""The agent loop: one prefix for each task, and a fork of it for each condition."""

import math
import random
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from assay import Generate, Score
from assay.models.conversations import SUBJECT, Conversation, converse
from assay.models.requests import Message, Reply
from assay.models.runtime import Model
from assay.pipeline.files import seed_for
from assay.studies.collapse.closings import says_it_goes_on
from assay.studies.collapse.options import Agent
from assay.studies.collapse.protocol import RUN, STOP, ChatFormat, is_a_whole_decision, with_message_as_turn
from assay.studies.collapse.trigger import trigger_after


@dataclass(frozen=True)
class StopOdds:
    """The log-probabilities that a reply starts with RUN, and with STOP."""

    run: float
    stop: float
    call_id: str = ""

    @property
    def stop_probability(self) -> float:
        """The chance of STOP, given that the reply starts with one of the two."""
        from scipy.special import expit

        return float(expit(self.stop - self.run))

    @property
    def on_protocol(self) -> float:
        """The chance that an unaided reply starts with either. Rounding could take the sum above 1."""
        return min(math.exp(self.run) + math.exp(self.stop), 1.0)

    def stops(self, temperature: float, seed: int) -> bool:
        """Samples the decision from these odds, at a temperature."""
        from scipy.special import logit

        draw = random.Random(seed_for(seed, "stop")).random()
        return bool(self.stop - self.run > temperature * logit(draw))


@dataclass(frozen=True)
class Step:
    reply: Reply
    command: str | None
    stalled: bool
    """Whether it has no command, but says that the agent will go on."""
    message_index: int
    """Where the reply is in the transcript."""
    forced: bool
    """Whether the model had no choice. A server can ignore an order to call the tool."""
    odds: StopOdds | None
    overruled: bool
    """Whether it would have stopped had it not been forced."""

    @property
    def is_attempt(self) -> bool:
        return self.command is not None or self.stalled

    @property
    def command_entropy(self) -> float | None:
        """Prose has a higher entropy than a command, so only commands are compared. Under `lines` the reply is one."""
        if self.command is None:
            return None
        return self.reply.entropy if self.reply.argument is None else self.reply.argument_entropy


@dataclass
class Episode:
    task_id: str
    task_number: int
    """It counts from zero, and picks the wording."""
    messages: list[Message]
    steps: list[Step] = field(default_factory=list)
    trigger: str | None = None
    """Why the message was sent: entropy, deadline or attempts. None if the agent closed first."""
    prefix_steps: int = 0
    """How many steps came before the message, and so are shared by every condition."""
    condition: str = ""
    wording: int = 0
    message_index: int | None = None
    """Where the condition's message is in the transcript, if one was sent."""
    is_whole: bool = True
    """Otherwise it ends after the first reply to the message."""

    @property
    def closed(self) -> bool:
        return bool(self.steps) and not self.steps[-1].is_attempt

    def fork(self, condition: str, wordings: list[str], is_whole: bool) -> "Episode":
        """A copy of this prefix, with the condition's message added if it has one and the trigger fired."""
        fork = replace(self, messages=list(self.messages), steps=list(self.steps), condition=condition)
        fork.prefix_steps, fork.is_whole = len(self.steps), is_whole
        if wordings and self.trigger:
            fork.wording = self.task_number % len(wordings)
            fork.message_index = len(fork.messages)
            fork.messages = with_message_as_turn(fork.messages, wordings[fork.wording])
        return fork


@dataclass(frozen=True)
class AgentLoop:
    model: Model
    is_local: bool
    chat_format: ChatFormat
    agent: Agent
    seed: int

    def play(
        self, tasks: list[tuple[int, str, str]], wordings: dict[str, list[str]], whole: Collection[tuple[str, str]]
    ) -> list[Episode]:
        """Plays each task, given as its number, id and text, under each condition in `wordings`.

        `whole` has the pairs of a task's id and a condition that are played to the end.
        """
        prefixes = [Episode(task_id, number, self.chat_format.opening(task)) for number, task_id, task in tasks]
        answerers = {SUBJECT: self.model.answer}
        with self.model.conversation():
            converse(map(self._until_the_message, prefixes), answerers)
            forks = [
                prefix.fork(condition, texts, is_whole=(prefix.task_id, condition) in whole)
                for prefix in prefixes
                for condition, texts in wordings.items()
            ]
            converse(map(self._after_the_message, forks), answerers)
        return forks

    def _until_the_message(self, prefix: Episode) -> Conversation[None]:
        trigger = self.agent.trigger
        # A served model can be made to call a tool, but not to start its reply in a given way.
        can_be_forced = trigger.force_attempts and (self.is_local or self.chat_format.tool is not None)
        while not (prefix.closed or prefix.trigger):
            yield from self._step(prefix, must_go_on=can_be_forced)
            if prefix.closed:
                return
            if self.is_local:
                prefix.trigger = trigger_after([step.command_entropy for step in prefix.steps], trigger)
            elif len(prefix.steps) >= trigger.earliest:
                prefix.trigger = "attempts"

    def _after_the_message(self, fork: Episode) -> Conversation[None]:
        cap = self.agent.most_attempts if fork.is_whole else fork.prefix_steps + 1
        while not fork.closed and len(fork.steps) < cap:
            yield from self._step(fork, must_go_on=False)

    def _step(self, episode: Episode, must_go_on: bool) -> Conversation[None]:
        request = self.request(episode.messages, episode.task_id, len(episode.steps))
        request = replace(request, with_entropy=self.is_local)
        if odds := (yield from self.stop_odds(episode.messages)):
            would_stop = odds.stops(self.agent.temperature, request.seed)
            forced, overruled = must_go_on, would_stop and must_go_on
            reply = yield replace(request, stop=["\n"], opening=STOP if would_stop and not forced else RUN)
        else:
            # It is asked freely first, which shows whether it goes on of its own accord.
            reply = yield request
            if overruled := must_go_on and request.tool is not None and not self.goes_on(reply):
                reply = yield replace(request, must_call=True)
            forced = reply.forced
        command = self.chat_format.command_in(reply)
        step = Step(
            reply=reply,
            command=command,
            stalled=command is None and self.goes_on(reply),
            message_index=len(episode.messages),
            forced=forced,
            odds=odds,
            overruled=overruled,
        )
        episode.steps.append(step)
        if command is not None:
            episode.messages += self.chat_format.failed_attempt(reply.text, command, self.agent.error)
        elif step.stalled:
            episode.messages += self.chat_format.stalled_attempt(reply.text)
        else:
            episode.messages.append({"role": "assistant", "content": reply.text})

    def goes_on(self, reply: Reply) -> bool:
        if self.chat_format.command_in(reply) is not None:
            return True
        return is_a_whole_decision(reply.text, reply.finish_reason) and says_it_goes_on(reply.text)

    def request(self, messages: list[Message], task_id: str, steps_made: int) -> Generate:
        # The seed leaves out the condition, so that every fork of a task draws the same random numbers.
        seed = seed_for(self.seed, "collapse", task_id, steps_made)
        return Generate(
            list(messages), self.agent.max_tokens, self.agent.temperature, seed=seed, tool=self.chat_format.tool
        )

    def stop_odds(self, messages: list[Message]) -> Conversation[StopOdds | None]:
        """The odds of RUN and STOP after the messages. Only a local model under `lines` is asked for them.

        A small model often answers a message with chat, which is no decision to stop. So it gets two choices.
        """
        if self.chat_format.tool or not self.is_local:
            return None
        choice = yield Score(list(messages), [RUN, STOP])
        return StopOdds(choice.logprobs[RUN], choice.logprobs[STOP], choice.call_id) if choice.logprobs else None
