"""The makers' own clients, against a scripted server."""

import random
import subprocess
import sys
from pathlib import Path

import pytest

from assay.models.requests import Generate, Read, Score, chat
from assay.pipeline.errors import AssayError
from tests.chat_server import chat_server
from tests.models.served import ask, both, served
from tests.servers import refusing

KEY = "sk-not-a-real-key"


@both
@pytest.mark.slow
def test_no_row_is_lost_or_doubled_when_three_calls_in_ten_fail(kind):
    stream, faults = random.Random(0), [(429, {}, {"Retry-After": 0}), (500, b"Oops"), "stall", "cut", "garbled"]
    with chat_server(fault=lambda *_: stream.choice(faults) if stream.random() < 0.3 else None) as server:
        replies = ask(served(server.url, kind, timeout=2, retries=20), 100)
    assert [reply.text for reply in replies] == [f"You said {number}" for number in range(100)]
    assert len(server.answered) == 100 < len(server.requests) - 25


@both
def test_concurrency_is_used_and_bounded(kind):
    with chat_server(delay=0.2) as server:
        ask(served(server.url, kind, concurrency=3), 9)
    assert server.most_at_once == 3


def test_retry_after_is_honoured():
    with chat_server(fault=lambda _, number: (429, {}, {"Retry-After": 1}) if number == 1 else None) as server:
        ask(served(server.url))
    assert server.requests[1]["at"] - server.requests[0]["at"] >= 1


def test_a_server_that_stays_down_gives_one_message():
    with refusing() as url, pytest.raises(AssayError, match="gave no answer in 3 tries: the connection failed"):
        ask(served(url, retries=2))


@both
def test_a_person_is_soon_told_of_a_server_that_was_never_started(kind):
    with refusing() as url, pytest.raises(AssayError, match=r"in 3 tries: .* Check that the server is running"):
        ask(served(url, kind, retries=8))


@pytest.mark.parametrize("cap", [{"max_calls": 4}, {"max_total_tokens": 90}])
def test_a_cap_stops_cleanly_and_a_rerun_pays_only_for_the_rest(cap):
    with chat_server() as server:
        with pytest.raises(AssayError, match=f"stopped at its cap, {next(iter(cap))}"):
            ask(served(server.url, **cap), 10)
        assert len(server.requests) == 4
        assert len(ask(served(server.url), 10)) == len(server.requests) == 10


def test_the_cache_answers_only_while_nothing_that_matters_has_changed():
    with chat_server() as server:
        ask(served(server.url))
        ask(served(server.url, concurrency=2, timeout=9, price={"prompt": 1, "reply": 1}), temperature=0)
        assert len(server.requests) == 1
        changes = [
            {"model": "other"},
            {"revision": "2"},
            {"request": {"top_k": 3}},
            {"request": {"seed": None}},
            {"reasoning_tokens": 9},
        ]
        for settings in changes:
            ask(served(server.url, **settings))
        for request in [{"seed": 1}, {"temperature": 0.5}, {"max_tokens": 21}, {"top_p": 0.5}, {"stop": ["x"]}]:
            ask(served(server.url), **request)
        ask(served(f"{server.url}/other"))
    assert len(server.requests) == 12


CACHED_JOB = """
import sys
from assay.models.requests import Generate, chat
from assay.models.runtime import Model
from assay.models.settings import AnthropicModel, OpenAIModel

for kind, entry in {"openai": OpenAIModel, "anthropic": AnthropicModel}.items():
    Model(entry(provider=kind, model="m", base_url=sys.argv[1])).generate([Generate(chat("0"), 20)])
print(*sys.modules)
"""


def test_a_job_whose_calls_are_all_cached_imports_no_makers_package():
    with chat_server() as server:
        for kind in ("openai", "anthropic"):
            ask(served(server.url, kind))
        imported = subprocess.check_output([sys.executable, "-c", CACHED_JOB, server.url], text=True).split()
    assert not {"openai", "anthropic"} & set(imported)


@both
def test_extra_fields_are_sent_and_null_removes_one(kind):
    with chat_server() as server:
        model = served(server.url, kind, request={"reasoning_effort": "low", "temperature": None}, reasoning_tokens=100)
        [reply] = model.generate([Generate(chat("Hi", system="Be brief."), 20)])
    [request] = server.requests
    assert (request["reasoning_effort"], request["max_tokens"], "temperature" in request) == ("low", 120, False)
    assert (request["system"] if kind == "anthropic" else request["messages"][0]["content"]) == "Be brief."
    assert (reply.text, reply.prompt_tokens, reply.reply_tokens) == ("You said Hi", 10, 5)


@pytest.mark.parametrize("field", ["seed", "max_tokens", "logprobs"])
def test_a_rejected_field_is_replaced_or_left_out_and_the_call_says_so(field):
    def reject(request, _):
        return (400, {"error": {"message": f"Unsupported parameter: '{field}'."}}) if field in request else None

    with chat_server(script=lambda _: "Yes", fault=reject) as server:
        model = served(server.url, concurrency=1)
        choices = model.score([Score(chat(question), ["yes", "no"]) for question in "ab"])
    assert [(choice.label, choice.logprobs) for choice in choices] == [("yes", None)] * 2
    assert len(server.requests) == 3
    assert ("max_completion_tokens" in server.answered[0]) == (field == "max_tokens")
    assert ("top_logprobs" in server.answered[0]) == (field != "logprobs")
    assert (
        f'"{field}":' not in next(Path(".assay").rglob("*.calls")).read_text().partition('"sent"')[2].partition("}")[0]
    )


@pytest.mark.parametrize("message", ["temperature is not supported", "max_tokens exceeds the context length"])
def test_any_other_rejection_stops_at_once(message):
    with chat_server(fault=lambda *_: (400, {"error": message})) as server, pytest.raises(AssayError, match=message):
        ask(served(server.url))
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("kind", "scripted", "reason"),
    [
        ("openai", {"content": None}, "empty"),
        ("openai", {"content": None, "refusal": "No."}, "refusal"),
        ("openai", {"content": "yes", "finish_reason": "content_filter"}, "refusal"),
        ("openai", {"content": "yes, but", "finish_reason": "length"}, "length"),
        ("openai", {"content": "<think>yes</think>"}, "empty"),
        ("anthropic", {"content": "yes, but", "finish_reason": "max_tokens"}, "length"),
        ("anthropic", {"content": "", "finish_reason": "refusal"}, "refusal"),
    ],
)
def test_a_reply_that_is_not_whole_says_so_and_gives_no_label(kind, scripted, reason):
    with chat_server(script=lambda _: scripted) as server:
        model = served(server.url, kind)
        assert ask(model)[0].finish_reason == reason
        assert model.score([Score(chat("Hi"), ["yes", "no"])])[0].label is None


def test_a_prompt_that_the_server_cut_is_an_error():
    with (
        chat_server() as server,
        pytest.raises(AssayError, match="read only 10 tokens of a prompt that has at least 3000"),
    ):
        served(server.url).generate([Generate(chat("word " * 3000), 5)])


def test_a_placeholder_key_is_not_struck_from_replies(monkeypatch):
    monkeypatch.setenv("MY_KEY", "anything")
    with chat_server(script=lambda _: "You can do anything.") as server:
        assert ask(served(server.url, api_key_env="MY_KEY"))[0].text == "You can do anything."


def test_a_server_embeds_but_shows_no_attention():
    with chat_server() as server:
        assert served(server.url).embed(["abc"])[0].vector.tolist() == [3, 1]
        with pytest.raises(AssayError, match="cannot show its hidden states"):
            served(server.url).read([Read(chat("Hi"))])


@both
def test_a_key_is_sent_only_where_it_is_named_and_is_never_shown(kind, monkeypatch):
    for variable in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "MY_KEY"):
        monkeypatch.setenv(variable, KEY)
    with chat_server(fault=lambda *_: (401, {"error": f"Incorrect key {KEY}"})) as server:
        for settings in ({}, {"api_key_env": "MY_KEY"}):
            with pytest.raises(AssayError, match="status 401") as error:
                ask(served(server.url, kind, **settings))
        assert KEY not in str(error.value)
        assert [KEY in str(request["headers"]) for request in server.requests] == [False, True]
        with pytest.raises(AssayError, match="variable OTHER_KEY, which is not set"):
            ask(served(server.url, kind, api_key_env="OTHER_KEY"))


def test_an_unknown_address_or_model_points_at_those_two_settings():
    with chat_server(fault=lambda *_: (404, {})) as server, pytest.raises(AssayError, match=r"`base_url`.* /v1"):
        ask(served(server.url))
