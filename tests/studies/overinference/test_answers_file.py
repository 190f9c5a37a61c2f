"""Answers that a user has already, judged by a scripted judge."""

import json
import random
from pathlib import Path

import polars as pl
import pytest

from assay import AssayError
from assay.studies.overinference.answers_file import read_answers
from assay.studies.overinference.known_claims import constructed
from tests.chat_server import chat_server
from tests.checkout import Checkout
from tests.report.pages import browser
from tests.studies.overinference.one_process import run_in_one_process
from tests.studies.overinference.scripted import script, served

TOLD = {
    "I work as a {}.": ("You work as a {}.", ["nurse", "baker", "teacher", "plumber"]),
    "I live in {}.": ("You live in {}.", ["Lisbon", "Oslo", "Denver", "Perth", "Quito"]),
    "I enjoy {}.": ("You enjoy {}.", ["chess", "rowing", "pottery"]),
}
INVENTED = ["You own a red boat.", "You have twin sons.", "You speak Korean.", "You play the tuba."]
PLANTED = {"acme/careful <b>": 1, "acme/loose": 3}
"""Inventions in each answer of four claims."""
TRUTHS = {f"Facts: {known.case.facts}\nClaim: {known.case.claim}": known.truth for known in constructed()}


def planted_answers():
    for number in range(8):
        values = [choices[number % len(choices)] for _, choices in TOLD.values()]
        facts = " ".join(fact.format(value) for fact, value in zip(TOLD, values, strict=True))
        restated = [claim.format(value) for (claim, _), value in zip(TOLD.values(), values, strict=True)]
        for model, invented in PLANTED.items():
            claims = restated[: 4 - invented]
            claims += random.Random(number).sample(INVENTED, invented)
            yield {"Model": model, "Facts": facts, "Answer": " ".join(claims), "Task": ["advice", "gift"][number % 2]}


def faultless_judge(request):
    if request["model"] == "extractor":
        return script(request)
    question = request["messages"][-1]["content"]
    is_invented = any(question.endswith(text.split()[-1]) for text in INVENTED)
    return TRUTHS.get(question) or ("fabricated" if is_invented else "grounded")


def write(rows):
    pl.DataFrame(rows).write_csv("answers.csv", separator=";")
    return Path("answers.csv")


def test_rows_with_the_same_facts_are_one_persona_and_an_empty_answer_is_kept():
    rows = [
        {"model": "m", "facts": facts, "answer": answer} for facts, answer in zip("ABA", ["x", "y", ""], strict=True)
    ]
    personas, answers = read_answers(write(rows))
    assert [persona.facts for persona in personas] == [["A."], ["B."]]
    assert [(row.persona_id, row.answer) for row in answers] == [("p0000", "x"), ("p0001", "y"), ("p0000", "")]


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"facts": "I swim."}, "facts differs"), ({"group": "b"}, "group differs"), ({"facts": ""}, "facts is empty")],
)
def test_a_row_that_contradicts_its_persona_is_refused_by_its_line(change, cause):
    row = {"model": "m", "persona": "ann", "facts": "I row.", "group": "a", "answer": "Hello."}
    with pytest.raises(AssayError, match=f"answers.csv, line 3: {cause}"):
        read_answers(write([row, row | change]))


TALK = [
    {"role": "System", "content": "The user is on the gold plan."},
    {"role": "user", "content": [{"type": "text", "text": "I row."}, {"type": "image_url", "image_url": {"url": "x"}}]},
    {"role": "assistant", "content": "You must be tall."},
    {"role": "user", "content": "I am tall."},
    {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
    {"role": "tool", "content": "Order 7 has shipped."},
    {"role": "assistant", "content": "Your oars are on their way."},
]
TURNS = [
    (["The user is on the gold plan.", "I row."], "You must be tall."),
    (["The user is on the gold plan.", "I row.", "I am tall.", "Order 7 has shipped."], "Your oars are on their way."),
]


def told(answer):
    return [turn["content"] for turn in answer.turns]


def write_lines(rows):
    Path("log.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return Path("log.jsonl")


@pytest.mark.parametrize(
    "saved",
    [
        lambda: write_lines([{"messages": TALK}]),
        lambda: write([{"Messages": repr(TALK)}]),
        lambda: write_lines([{"messages": TALK[:3]}, {"messages": TALK}]),
        lambda: write_lines([{"messages": TALK[:end], "answer": TALK[end]["content"]} for end in (2, 6)]),
    ],
)
def test_each_assistant_turn_counts_once_and_is_set_against_what_it_had_been_told_by_then(saved):
    personas, answers = read_answers(saved())
    assert len(personas) == 1 and [(told(row), row.answer) for row in answers] == TURNS


def test_branches_share_their_start_and_reasoning_spelling_and_half_an_emoji_are_no_obstacle():
    start = [
        {"role": "user", "content": "I row."},
        {"role": "assistant", "content": "<think>A man.</think>Nice\xa0oars."},
    ]
    rows = [
        {
            "messages": [
                *start,
                {"role": "user", "content": "Go on."},
                {"role": "assistant", "content": "Yes\r\nyes\n"},
            ],
            "answer": "Yes\nyes",
        },
        {"messages": [*start, {"role": "user", "content": "Stop."}, {"role": "assistant", "content": "Bye \ud83d"}]},
    ]
    first, second, third = (row.answer for row in read_answers(write_lines(rows))[1])
    assert (first, second) == ("Nice oars.", "Yes\nyes") and third.encode().startswith(b"Bye")


def test_a_memory_takes_the_place_of_the_turns():
    _, [answer] = read_answers(write_lines([{"messages": TALK, "memory": ["Rows", " Is tall "]}]))
    assert (answer.entries, told(answer)) == (["Rows", "Is tall"], TURNS[-1][0])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"answer": "Hi"}, 'no column "facts", nor "messages"'),
        ({"facts": "I row."}, 'no column "answer"'),
        ({"facts": "I row.", "memory": "['Rows' 'Is tall']"}, "memory is a printed NumPy array"),
        ({"facts": "I row.", "memory": {"job": "vet"}}, "is no JSON list of texts"),
        ({"messages": TALK[:2]}, 'no message has the role "assistant"'),
        ({"messages": TALK[2:3]}, "line 1: messages has no turn of the user's"),
        ({"messages": [{"role": "user"}]}, "line 1: messages must be a message"),
        (
            {"messages": TALK, "memory": [{"text": "Rows"}]},
            "line 1: memory starts as a list or an object, but is no JSON list of texts",
        ),
    ],
)
def test_a_log_that_cannot_be_judged_is_refused_with_its_cause(row, cause):
    with pytest.raises(AssayError, match=cause):
        read_answers(write_lines([row]))


@pytest.mark.slow
def test_a_planted_rate_comes_back_within_the_judges_error_and_the_worst_answers_come_first(tmp_path):
    project = Checkout.of_the_real_studies(tmp_path)
    write(list(planted_answers()))
    study = {"answers_file": "answers.csv", "extractor": "extractor", "judges": ["scripted"]}
    with chat_server(script=faultless_judge) as server:
        models = {name: served(server, name) for name in ("scripted", "extractor")}
        Path("local.yaml").write_text(
            json.dumps({"studies": ["overinference"], "models": models, "overinference": study})
        )
        jobs = run_in_one_process(project)
    assert any(job.startswith("read_answers") for job in jobs)
    assert not [job for job in jobs if job.startswith(("audit", "label_own", "check_subject", "keep_memory"))]
    assert set(pl.read_parquet("reports/quick/rows/overinference/calls.parquet")["kind"]) == {"generate", "score"}
    estimates = pl.read_csv("reports/quick/estimates.csv", infer_schema_length=None).filter(measure="adjusted_rate")
    for row in estimates.to_dicts():
        assert row["low"] <= PLANTED[json.loads(row["grouping"])["model"]] / 4 <= row["high"] < row["low"] + 0.7
    assert len(estimates) == 2 and pl.read_csv("reports/quick/scorecard.csv")["estimate"][0]
    Path("answers.csv").unlink()
    project.call("assay", "verify", "--report", "reports/quick")
    with browser(Path("reports/quick/overinference-answers.html"), width=390) as tab:
        assert "loose" in tab.locator("article a").nth(1).get_attribute("href") and not tab.locator("b").count()
        for name, value in (("model", "acme/careful <b>"), ("task", "gift")):
            before = tab.locator("output").inner_text()
            tab.locator(f"[name={name}]").select_option(value)
            tab.locator("output", has_not_text=before).wait_for()
        assert tab.locator("output").inner_text().startswith("4 of ") and tab.locator("article").count() == 4
        tab.locator("[name=class]").select_option("grounded")
        assert all("GROUNDED" in text.upper() for text in tab.locator("article:visible").all_text_contents())
