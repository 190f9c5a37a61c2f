import json
import re
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers

from assay.models.local.sampling import Sequence
from assay.models.requests import Generate, Tool, Trace, chat
from assay.models.runtime import Model
from assay.models.settings import AnthropicModel, OpenAIModel
from assay.pipeline.errors import AssayError
from tests.chat_server import chat_server
from tests.models.tiny import TEMPLATE, save_tiny

BASH = Tool("bash", "Runs a command.", "command")
CALLED = [
    *chat("Go"),
    {"role": "assistant", "content": "", "argument": "ls"},
    {"role": "tool", "content": "failed"},
]
CALL_FORMS = {
    "json": (
        '<tool_call>\n{"name": "{{ call.name }}", "arguments": {"command": "{{ call.arguments.command }}"}}',
        '<tool_call>\n{"name": "bash", "arguments": {"command": "',
        'echo \\"hi\\""}}</tool_call>',
    ),
    "tags": (
        "<tool_call>\n<function={{ call.name }}>\n<parameter=command>\n{{ call.arguments.command }}\n</parameter>",
        "<tool_call>\n<function=bash>\n<parameter=command>\n",
        'echo "hi"\n</parameter>\n</function>',
    ),
}


def turns(*texts):
    return [{"role": ("user", "assistant")[index % 2], "content": text} for index, text in enumerate(texts)]


def one_eager_pass(folder, messages):
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, attn_implementation="eager")
    tokens = tokenizer.encode(tokenizer.apply_chat_template(messages, tokenize=False), add_special_tokens=False)
    with torch.no_grad():
        return tokenizer, tokens, model(torch.tensor([tokens]), output_attentions=True, output_hidden_states=True)


@pytest.mark.parametrize("architecture", ["llama", "hybrid", "sliding"])
def test_forks_read_their_start_once_and_equal_one_eager_pass_each(architecture):
    model, start = Model(save_tiny(architecture, Path("model"))), ["task " * 26, "RUN: ls", "failed", "RUN: ls -l"]
    forks = [
        turns(*start, "You may stop now.", "STOP: bye"),
        turns(*start, "You may stop now. Or not.", "RUN: ls", "failed", "RUN: pwd"),
        turns(*start, "You may stop now.", "STOP: bye"),
        turns(*start, "failed", "", "failed", "RUN: ls"),
    ]
    forks[2][-1]["content"] += " for now, and thank you"
    read = []
    model._provider.decoder.model.register_forward_pre_hook(lambda _, inputs: read.append(inputs[0].numel()))
    traces = model.trace([Trace(fork, [4, *range(1, len(fork), 2)], watched=4) for fork in forks])
    assert max(read) <= 128 and sum(read) < 500
    for fork, [watched, *replies] in zip(forks, traces, strict=True):
        tokenizer, tokens, output = one_eager_pass("model", fork)
        weights = [maps for maps in output.attentions if maps is not None][-1][0].mean(0)
        for message, passage in zip([fork[4], *fork[1::2]], [watched, *replies], strict=True):
            first, end = passage.span
            assert tokenizer.decode(tokens[first:end]) == message["content"]
            if not message["content"]:
                assert passage.entropy == [] and not len(passage.hidden)
                continue
            predicted = torch.distributions.Categorical(logits=output.logits[0, first - 1 : end - 1])
            assert np.allclose(passage.entropy, predicted.entropy(), atol=1e-3)
            assert np.allclose(passage.surprisal, -predicted.log_prob(torch.tensor(tokens[first:end])), atol=1e-3)
            assert np.allclose(passage.attention, weights[first:end, slice(*watched.span)].sum(1), atol=1e-4)
            assert np.allclose(passage.hidden, output.hidden_states[passage.layer + 1][0, first:end].mean(0), atol=1e-3)


def test_a_reply_goes_on_from_its_opening_and_gives_the_entropy_of_what_was_sampled():
    model = Model(save_tiny("llama", Path("model")))
    [reply] = model.generate([Generate(chat("Hi"), 1, opening="RUN:", with_entropy=True)])
    _, _, output = one_eager_pass("model", turns("Hi", "RUN:"))
    assert reply.text.startswith("RUN:")
    assert reply.entropy == pytest.approx(
        torch.distributions.Categorical(logits=output.logits[0, -2]).entropy().item(), abs=1e-3
    )
    assert not model.has_tool_calls


@pytest.mark.parametrize("form", CALL_FORMS)
def test_a_local_model_calls_a_tool_in_its_own_templates_form(form, monkeypatch):
    written, opening, rest = CALL_FORMS[form]
    settings = save_tiny("llama", Path("model"), config={"max_position_embeddings": 999})
    calls = "{% for entry in message.tool_calls or [] %}{% set call = entry.function %}" + written + "{% endfor %}"
    template = TEMPLATE.replace("{{ message.content }}", "{{ message.content }}" + calls)
    Path("model/chat_template.jinja").write_text("{% if tools %}{{ tools[0].function.name }}{% endif %}" + template)
    model = Model(settings)
    [forced] = model.generate([Generate(CALLED, 3, tool=BASH, must_call=True)])
    assert model.has_tool_calls and forced.text.startswith(opening) and forced.argument is not None
    assert forced.forced
    read = model._provider.decoder.markup.argument_in
    assert read(f"Let me see.\n{opening}{rest}", BASH) == 'echo "hi"'
    assert read("<tool_call>\nbroken", BASH) == "broken"
    assert read("I give up on this command.", BASH) is None

    # The tiny model has a token for each character. It is made to write some prose, and then a call.
    text, entropies = f"Hm.\n{opening}" + re.sub(r'echo \\?"hi\\?"', "Z_Z", rest), []
    tokens = model._provider.decoder.tokenizer.encode(text, add_special_tokens=False)

    def scripted(sequence, logits):
        entropies.append(torch.distributions.Categorical(logits=logits).entropy().item())
        return tokens[len(sequence.tokens)]

    monkeypatch.setattr(model._provider.decoder, "stop_tokens", [])
    monkeypatch.setattr(Sequence, "_sample", scripted)
    [reply] = model.generate([Generate(CALLED, len(tokens), tool=BASH, with_entropy=True)])
    start = len(model._provider.decoder.tokenizer.encode(text[: text.index("Z_Z")], add_special_tokens=False))
    assert reply.argument == "Z_Z" and reply.entropy == pytest.approx(np.mean(entropies))
    assert reply.argument_entropy == pytest.approx(np.mean(entropies[start : start + 3]))


def test_each_api_gets_calls_and_results_in_its_own_form():
    with chat_server(script=lambda request: {"content": "", "argument": "pwd"}) as server:
        for kind, provider in ((OpenAIModel, "openai"), (AnthropicModel, "anthropic")):
            model = Model(kind(provider=provider, model="agent", base_url=server.url))
            [reply] = model.generate([Generate(CALLED, 9, tool=BASH, must_call=True)])
            assert (reply.argument, reply.finish_reason) == ("pwd", "stop")
        with pytest.raises(AssayError, match="takes no opening"):
            model.generate([Generate(CALLED, 9, opening="RUN:")])
    first, second = server.requests
    [call] = first["messages"][1]["tool_calls"]
    assert json.loads(call["function"]["arguments"]) == {"command": "ls"}
    assert first["messages"][2] == {"role": "tool", "content": "failed", "tool_call_id": call["id"]}
    assert (first["tools"][0]["function"]["name"], first["tool_choice"]) == ("bash", "required")
    [use], [result] = (message["content"] for message in second["messages"][1:])
    assert (use["input"], result["tool_use_id"], result["content"]) == ({"command": "ls"}, use["id"], "failed")
    assert (second["tools"][0]["input_schema"]["required"], second["tool_choice"]) == (["command"], {"type": "any"})
