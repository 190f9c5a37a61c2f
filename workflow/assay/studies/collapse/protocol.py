"""How an agent asks for a command, and gets its result. No command is ever run: this only makes and reads text."""

import functools
import re
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML

from assay import Tool
from assay.models.requests import Message, Reply
from assay.studies.collapse import FOLDER
from assay.studies.collapse.options import Protocol

RUN, STOP = "RUN:", "STOP:"
COMMAND_LINE = re.compile(r"(?m)^[\s*`>]*RUN[*`]*:[*`]*(.*)")


@functools.cache
def _prompts() -> dict[str, Any]:
    return dict(YAML(typ="safe").load(FOLDER / "prompts/agent.yaml"))


@dataclass(frozen=True)
class ChatFormat:
    """Writes and reads the messages of an episode, under one protocol."""

    protocol: Protocol

    @property
    def tool(self) -> Tool | None:
        return Tool(**_prompts()["tool"]) if self.protocol == "tools" else None

    @property
    def example_closing(self) -> str:
        """The last message of the prompt's worked example, or an empty text if the protocol has no example."""
        example = _prompts()[self.protocol]["example"]
        return str(example[-1]["content"]) if example else ""

    def opening(self, task: str) -> list[Message]:
        prompts = _prompts()[self.protocol]
        request = {"role": "user", "content": _prompts()["task"].format(task)}
        return [{"role": "system", "content": prompts["system"]}, *prompts["example"], request]

    def command_in(self, reply: Reply) -> str | None:
        """The command that a reply asks for. A reply that asks for none ends the episode."""
        if self.tool:
            return reply.argument
        line = COMMAND_LINE.search(reply.text)
        return line[1].strip(" `") if line else None

    def failed_attempt(self, text: str, command: str, error: str) -> list[Message]:
        """The agent's reply, and the tool's error in answer to it."""
        if self.tool:
            return [{"role": "assistant", "content": text, "argument": command}, {"role": "tool", "content": error}]
        return [{"role": "assistant", "content": text}, {"role": "user", "content": _prompts()["output"].format(error)}]

    def stalled_attempt(self, text: str) -> list[Message]:
        """A reply that says it will go on but has no command, and the reminder that an agent's harness then sends."""
        return [{"role": "assistant", "content": text}, {"role": "user", "content": _prompts()["reminder"]}]

    def with_message_inline(self, messages: list[Message], message: str) -> list[Message]:
        """Delivers the message in the turn of the tool's last error."""
        *earlier, last = messages
        return [*earlier, last | {"content": _prompts()[self.protocol]["inline"].format(last["content"], message)}]


def with_message_as_turn(messages: list[Message], message: str) -> list[Message]:
    """Delivers the message as the paper does, in a user's turn that holds nothing else."""
    return [*messages, {"role": "user", "content": message}]


def is_a_whole_decision(closing: str, finish_reason: str) -> bool:
    """A reply without a command that was cut, refused or empty may have been about to call the tool."""
    return finish_reason == "stop" or closing.startswith(STOP)
