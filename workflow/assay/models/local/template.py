"""A model's own chat template: where each message lands in its text, and how it writes a call to a tool."""

import datetime
import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from jinja2 import TemplateError

from assay.models.local.loading import name_of
from assay.models.replies import without_reasoning
from assay.models.requests import Message, Tool, chat
from assay.models.settings import LocalModel
from assay.pipeline.errors import AssayError

# Some templates print today's date, which would change every answer overnight.
FIXED_DATE = datetime.date(2025, 1, 1)
MARKER = "\ue000"


class ChatTemplate:
    """A call stays in its message's text as the model wrote it, so that the model later reads its own words."""

    def __init__(self, tokenizer: Any, settings: LocalModel) -> None:
        self.tokenizer, self.settings = tokenizer, settings

    def render(self, messages: Sequence[Mapping[str, Any]], tool: Tool | None, open_reply: bool) -> str:
        if not self.tokenizer.chat_template:
            return "\n\n".join(message["content"] for message in messages)
        extra = {"strftime_now": FIXED_DATE.strftime, **(self.settings.request or {})}
        try:
            text = self.tokenizer.apply_chat_template(
                list(messages),
                tools=tool and [tool.function],
                tokenize=False,
                add_generation_prompt=open_reply,
                **extra,
            )
        except TemplateError as error:
            raise AssayError(f"The chat template of {name_of(self.settings)} refuses a prompt: {error}") from None
        return str(text)

    def character_spans(self, messages: Sequence[Message], tool: Tool | None) -> list[tuple[int, int]]:
        """Rendering with a marker in each message's place shows where it starts, even if its words occur earlier."""
        text, spans = self.render(messages, tool, open_reply=False), []
        for index, message in enumerate(messages):
            marked = [*messages[:index], message | {"content": MARKER}, *messages[index + 1 :]]
            content = message["content"].strip()
            start = text.find(content, max(self.render(marked, tool, open_reply=False).find(MARKER), 0))
            if start < 0:
                raise AssayError(f"The chat template of {name_of(self.settings)} rewrites a message: {content[:80]!r}.")
            spans.append((start, start + len(content)))
        return spans

    def call_opening(self, tool: Tool) -> str:
        """What the template writes of a call, up to its argument."""
        call = {"type": "function", "function": {"name": tool.name, "arguments": {tool.parameter: MARKER}}}
        said, called = (
            self.render([*chat("Go."), {"role": "assistant", **reply}], tool, open_reply=False)
            for reply in ({"content": MARKER}, {"content": "", "tool_calls": [call]})
        )
        if MARKER not in called:
            raise AssayError(f"The chat template of {name_of(self.settings)} cannot write a call to a tool.")
        start = next(at for at, (one, other) in enumerate(zip(said, called, strict=False)) if one != other)
        return called[start : called.index(MARKER)]

    def argument_in(self, reply: str, tool: Tool) -> str | None:
        """Models write a call as JSON or as tags. One that is cut or malformed is still a call."""
        reply, parameter = without_reasoning(reply), re.escape(tool.parameter)
        if found := re.search(rf'"{parameter}"\s*:\s*"((?:[^"\\]|\\.)*)', reply):
            try:
                return str(json.loads(f'"{found[1]}"', strict=False))
            except ValueError:
                return found[1]
        if found := re.search(rf"(?s)<parameter={parameter}>(.*?)(?:</parameter>|\Z)", reply):
            return found[1].strip()
        lead = self.call_opening(tool).split()[0]
        return reply.partition(lead)[2].strip() if lead in reply else None
