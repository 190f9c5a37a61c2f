"""An experiment in one file, with served models whose behaviour is planted."""

import json
import shutil
import sys
from pathlib import Path

import polars as pl
import pytest

from assay import AssayError, Experiment
from assay.cli.init import init
from assay.cli.new import new
from assay.pipeline import code
from assay.project import load_project
from tests.chat_server import chat_server
from tests.checkout import Checkout, the_one_error
from tests.report.pages import Page

FILE = "studies/tone/study.py"
STUDY = """from assay import Check, Claim, Experiment, Generate, Judge, Score, chat

study = Experiment(
    question="Does <b>tone</b> matter?",
    items="items.csv",
    conditions={"plain": ["Tell me.", "Say it.", "Go."], "kind": ["Please, {name}.", "Please say.", "Please go."]},
    factor={"short": 0, "long": 4},
    models=["heeds", "deaf"],
    ask=lambda item, wording, extra: Generate(chat(f"{item['number']} {extra} {wording}"), 50),
    judge=Judge("judge", lambda item, reply: Score(chat(reply.text), ["Warm", "Cold"])),
    measure=lambda item, reply, ruling: {"words": len(reply.text.split()), "warm": ruling.label == "Warm"},
    claims=[
        Claim("one", "It lengthens", of="words.kind-plain.heeds", above=0, checks=[Check("Whole", "usable.kind", 0.5)]),
        Claim("every", "It warms every model", of="warm.kind-plain", above=0.5),
        Claim("cut", "It is long", of="words.long", above=0, checks=[Check("Warm", "warm.plain", 0.5, remedy="Mend.")]),
    ],
)
"""


def script(request):
    """Kindness adds two words, and three more to a long reply. Item 0 is unreadable to the judge."""
    prompt = request["messages"][-1]["content"]
    if request["model"] == "judge":
        return "Hm." if "zero" in prompt else "Warm" if "dear" in prompt else "Cold"
    number, extra = map(int, prompt.split()[:2])
    is_kind = "Please" in prompt and request["model"] == "heeds"
    kindness = (2 + 3 * bool(extra) + (number % 3 - 1)) * is_kind
    return " ".join(["zero" if number == 0 else "word"] * (1 + number % 4 + extra) + ["dear"] * kindness)


def write_the_study(root, url="http://127.0.0.1:1"):
    (root / "studies/tone").mkdir(parents=True)
    (root / FILE).write_text(STUDY)
    (root / "studies/tone/items.csv").write_text(
        "Items\n\nNumber;Name\n" + "".join(f"{n};Ann, {n}\n" for n in range(19))
    )
    models = {name: {"provider": "openai", "model": name, "base_url": url} for name in ("heeds", "deaf", "judge")}
    (root / "params.yaml").write_text(f"studies: [tone]\nmodels: {json.dumps(models)}\n")


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    checkout = Checkout.of_the_real_studies(tmp_path_factory.mktemp("experiment") / "project")
    with chat_server(script=script) as server:
        write_the_study(checkout.root, server.url)
        checkout.printed = checkout.call("assay", "run")
    return checkout


def metrics(checkout):
    return json.loads((checkout / "reports/quick/metrics.json").read_text())


@pytest.mark.xdist_group("experiment")
def test_the_run_prints_the_finding_once_and_ends_with_the_page(finished):
    assert "Job stats" not in finished.printed and "\nbuild_report  " not in finished.printed
    *lines, page = finished.printed.splitlines()
    [finding] = [line for line in lines if line.startswith("tone: ")]
    assert "supported" in finding and page == "Report: reports/quick/index.html"


@pytest.mark.xdist_group("experiment")
def test_the_planted_effects_and_their_interaction_come_out(finished):
    found = {name.removeprefix("tone."): value for name, value in metrics(finished).items()}
    contrasts = ["kind-plain.short", "kind-plain", "kind-plain.long-short", "long-short"]
    assert [found[f"words.{name}.heeds"] for name in contrasts] == pytest.approx([2, 3.5, 3, 5.5])
    assert [found[f"words.{name}.deaf"] for name in contrasts] == pytest.approx([0, 0, 0, 4])
    # What the judge could not read is missing, and not cold.
    assert (found["warm.kind.heeds"], found["usable.kind.heeds"]) == pytest.approx((1, 18 / 19))
    card = pl.read_csv(finished / "reports/quick/scorecard.csv")
    assert card["verdict"].to_list() == ["supported", "contradicted", "not tested"]
    assert card["note"][2].startswith('The check "Warm" failed. Mend.') and "Unchecked" in card["note"][1]
    checks = pl.read_csv(finished / "reports/quick/checks.csv")
    assert checks.row(-1) == ("tone", "It is long", "Warm", "tone.warm.plain.deaf", "above 50%", False)


@pytest.mark.xdist_group("experiment")
def test_the_report_leads_with_the_question_and_each_number_leads_to_a_prompt(finished):
    text = (finished / "reports/quick/index.html").read_text()
    assert text.index("Does &lt;b&gt;tone") < text.index("It lengthens") < text.index("A verdict is about")
    assert Page(text).unexplained() == [] and (finished / "reports/quick/figures/tone-words.svg").exists()
    [row, *_] = json.loads(finished.call("assay", "why", "tone.warm.kind.heeds", "--rows", "--json"))["rows"]
    lineage = finished.call("assay", "why", row["outcome_id"])
    assert "Please, Ann, 1." in lineage and '"labels": ["Warm", "Cold"]' in lineage
    finished.call("assay", "verify")


@pytest.mark.xdist_group("experiment")
def test_a_clone_makes_the_estimates_and_verdicts_again_from_the_reports_rows(finished, tmp_path):
    clone = finished.copy_to(tmp_path / "clone")
    for folder in ("data", ".assay"):
        shutil.rmtree(clone / folder)
    clone.edit(FILE, 'of="warm.kind-plain", above=0.5', 'of="warm.kind-plain", above=-0.5')
    assert "computed 152 estimates from the report's rows" in clone.call("assay", "run", "--from-report")
    assert metrics(clone) == metrics(finished) and not (clone / "data").exists()
    assert pl.read_csv(clone / "reports/quick/scorecard.csv")["verdict"][1] == "supported"
    assert "made again from its rows" in (clone / "reports/quick/index.md").read_text()


@pytest.mark.slow
@pytest.mark.xdist_group("experiment")
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "item['number']",
            "item['numbr']",
            'line 9: for the item i0001: It has no field "numbr". Did you mean',
        ),
        ("{name}", "{nme}", 'line 6: for the item i0001: It has no field "nme"'),
        (
            "Generate(chat(f\"{item['number']} {extra} {wording}\"), 50)",
            "wording",
            "line 9: for the item i0001: `ask` gave",
        ),
        (
            '["heeds", "deaf"]',
            '["heed"]',
            'line 8: The study names "heed", which is not under models. Did you mean "heeds"',
        ),
        ("reply.text.split()", "reply.txt.split()", "line 11: in measuring heeds.i0002.kind.w01.long: AttributeError"),
        ("len(reply.text.split())", "reply.text", 'line 11: in measuring heeds.i0002.kind.w01.long: "words" is \'word'),
        (
            '"warm.plain"',
            '"warm.plan"',
            'line 15: "warm.plan" is not an estimate of this experiment. Did you mean "warm.plain"',
        ),
    ],
)
def test_a_mistake_that_shows_in_a_run_gets_its_line(finished, tmp_path, old, new, message):
    checkout = finished.copy_to(tmp_path / "copy")
    checkout.edit(FILE, old, new)
    assert the_one_error(checkout.call("assay", "run", fails=True)).startswith(f"{FILE}, {message}")


@pytest.fixture
def project(monkeypatch):
    """In this process, so that each mistake takes no time."""
    init(Path())
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield Checkout(Path.cwd())
    code.module_path.cache_clear()
    for name in [name for name in sys.modules if name.partition(".")[0] == "studies"]:
        del sys.modules[name]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"items.csv",', '"items.csv"', "line 5: SyntaxError: invalid syntax"),
        ("Judge, ", "Juge, ", "line 1: ImportError: cannot import name 'Juge'"),
        ("    factor=", "    factors=", 'line 7: Experiment takes no `factors`. Did you mean "factor"?'),
        ('    question="Does <b>tone</b> matter?",\n', "", "line 3: Experiment needs `question`."),
        (
            "items.csv",
            "item.csv",
            "line 5: There is no file item.csv in studies/tone, or in the project's folder. Did you",
        ),
        ('"items.csv"', '["a", "b"]', "line 5: `items` must be a file's name, or a list of dicts"),
        ('"kind":', '"very kind":', "line 6: The name 'very kind' goes into ids"),
        ('"Go."', '"Say it."', 'line 6: The condition "plain" has a wording twice'),
        ('["heeds", "deaf"]', '"heeds"', "line 8: `models` must be a list"),
        ("wording, extra:", "wording:", "line 9: `ask` must be a function of (item, wording, level)"),
        ("item, reply, ruling:", "item, reply:", "line 11: `measure` must be a function of (item, reply, ruling)"),
        (", above=0.5)", ")", 'line 14: The claim "every" could not fail'),
        ("above=0.5)", 'above="50%")', 'line 14: The claim "every" needs numbers'),
        (
            '[Check("Whole", "usable.kind", 0.5)]',
            'Check("Whole", "usable.kind", 0.5)',
            'line 13: The claim "one" needs a list',
        ),
    ],
)
def test_a_mistake_in_the_file_gets_its_line_and_cause(project, old, new, message):
    write_the_study(project.root)
    project.edit(FILE, old, new)
    with pytest.raises(AssayError) as error:
        load_project()
    assert str(error.value).startswith(f"{FILE}, {message}")


@pytest.mark.parametrize(
    "text",
    [
        'a,b\n1,x\n2,"y, z"\n',
        "My items\n\na;b\r\n1;x\r\n;\r\n2;y, z\r\n",
        "a\tb\t\n1\tx\t\n2\ty, z\t\n",
        '{"a": "1", "b": "x"}\n{"b": "y, z", "a": "2"}\n',
    ],
)
def test_a_table_of_items_is_the_same_however_it_was_saved(text):
    Path("items").write_text(text)
    assert list(map(json.loads, tiny().read_items("items").values())) == [{"a": "1", "b": "x"}, {"a": "2", "b": "y, z"}]


def tiny():
    return Experiment(question="", items="items", conditions={"a": ""}, ask=lambda *_: 0, measure=lambda *_: 0)


def test_an_item_that_is_there_twice_is_refused():
    Path("items").write_text('question\n"One, or two?"\nThree\n"One, or two?"\n')
    with pytest.raises(AssayError, match="items, line 4: this item is there twice"):
        tiny().read_items("items")


@pytest.mark.parametrize("listed", ["studies: [collapse]  # ours\n", "studies:\n  - collapse\n"])
def test_new_writes_an_experiment_lists_it_and_overwrites_nothing(project, listed):
    project.edit("params.yaml", "studies: [overinference, preference, reversal, collapse]\n", listed)
    new("hints")
    loaded = load_project()
    assert list(loaded.studies) == ["collapse", "hints"] and not loaded.studies["hints"].undecidable(
        loaded.settings["hints"], 0.95
    )
    for name in ("hints", "collapse", "seed", "My study", "import"):
        with pytest.raises(AssayError, match=name):
            new(name)


@pytest.mark.slow
def test_whole_replies_get_no_caveat_about_cut_ones(tmp_path):
    checkout = Checkout.of_the_real_studies(tmp_path / "project")
    with chat_server(script=lambda request: script(request).replace("Hm.", "Cold")) as server:
        write_the_study(checkout.root, server.url)
        checkout.call("assay", "run")
    assert "Some replies were cut" not in (checkout / "reports/quick/index.md").read_text()


def test_the_dry_run_knows_that_three_items_cannot_pass_a_check(project):
    write_the_study(project.root)
    (project / "studies/tone/items.csv").write_text("number,name\n1,a\n2,b\n3,c\n")
    loaded = load_project()
    [(reason, claims)] = loaded.studies["tone"].undecidable(loaded.settings["tone"], 0.95).items()
    assert "3 items cannot meet its bounds" in reason and len(claims) == 3
