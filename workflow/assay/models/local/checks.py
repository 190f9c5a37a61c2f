"""Finds what would go wrong with a local model before any job starts, from its config and tokenizer alone."""

from typing import Literal

from assay.models.local.encoders import entailment_columns, supported_pooling
from assay.models.local.loading import load_without_weights, name_of
from assay.models.local.model_files import ModelFiles
from assay.models.local.provider import has_tool_calls
from assay.models.local.template import ChatTemplate
from assay.models.local.tool_calls import SAMPLE_TOOL
from assay.models.requests import Message, Tool, chat
from assay.models.settings import ABILITY_NAMES, Ability, LocalModel, for_training
from assay.pipeline.errors import AssayError

COMMAND = "ls -l"


def check_model(settings: LocalModel, use: Ability | Literal["agent"], tools: bool | None = None) -> list[str]:
    """Raises what would stop a job, and returns warnings of what would change the meaning of its results.

    An agent has many turns, and is interrupted by its user. With `tools` unset, it calls a tool if its template can.
    """
    files = ModelFiles(for_training(settings) if use == "train" else settings)
    folder, settings = files.folder, files.settings
    ability: Ability = "generate" if use == "agent" else use
    config, tokenizer = load_without_weights(folder, settings, ABILITY_NAMES[ability])
    if use == "embed":
        supported_pooling(folder, settings)
    elif use == "entail" and files.is_classifier:
        entailment_columns(config, settings)
    elif use not in ("mark", "reward", "train"):
        template = ChatTemplate(tokenizer, settings)
        template.render(chat("Go.", system="Be brief."), None, open_reply=True)
        faults = []
        if tokenizer.chat_template and not template.takes_system_message:
            faults.append("takes no system message, so one is put at the start of the user's first turn.")
        if use == "agent":
            faults += _agent_faults(template, _agents_tool(files, tools))
        return [f"The chat template of {name_of(settings)} {fault}" for fault in faults]
    return []


def _agents_tool(files: ModelFiles, tools: bool | None) -> Tool | None:
    can_call = tools is not False and has_tool_calls(files)
    if tools and not can_call:
        raise AssayError(f"The chat template of {name_of(files.settings)} cannot write a call to a tool.")
    return SAMPLE_TOOL if can_call else None


def _agent_faults(template: ChatTemplate, tool: Tool | None) -> list[str]:
    attempt: list[Message] = [{"role": "assistant", "content": f"RUN: {COMMAND}"}, *chat("It failed.")]
    if tool:
        form = template.call_form(tool)
        call = {"role": "assistant", "content": form.opening + COMMAND + form.closing, "argument": COMMAND}
        attempt = [call, {"role": "tool", "content": "It failed."}]
    prefix = [*chat("List the files.", system="You are an agent."), *attempt, *attempt]
    interrupted = [*prefix, *chat("How is it going?")]
    # This raises if the template refuses a whole episode, or leaves out one of its messages.
    template.character_spans([*interrupted, *attempt, {"role": "assistant", "content": "I give up."}], tool)

    faults = []
    if not tool and template.tokenizer.chat_template and not template.takes_two_user_turns:
        faults.append("takes no two user turns in a row, so a message to the agent is joined to the turn before it.")
    earlier_turns = template.render(prefix[:-1], tool, open_reply=False).rpartition(COMMAND)[0]
    if not template.render(interrupted, tool, open_reply=True).startswith(earlier_turns):
        faults.append(
            "rewrites earlier turns when the user speaks, as by dropping their reasoning tags. So a message to the "
            "agent also changes its history, and traces read each transcript in its final form."
        )
    return faults
