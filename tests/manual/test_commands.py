"""The manual's commands, as they are written, on a copy of the smoke run."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest

from assay.audit.why import Report
from tests.chat_server import chat_server
from tests.checkout import REPOSITORY, Checkout
from tests.manual.pages import at_smoke_size, examples, follow_the_tutorial, run_example, start_the_tutorial

pytestmark = pytest.mark.slow
ELSEWHERE = {
    ("README", "Assay"): "test_release.py::test_the_readmes_start_works_in_a_fresh_clone",
    ("README", "Rerun four papers"): "test_release.py::test_the_readmes_start_works_in_a_fresh_clone",
    ("README", "Install it anywhere"): "test_installed.py::installed",
    ("workflows", "Share a run"): "manual/test_commands.py::test_a_run_pushed_to_s3",
    ("clusters", "On a cluster"): "test_cluster.py::test_a_cancelled_job_resumes",
    ("own-study", "Make a project and an experiment"): "manual/pages.py::start_the_tutorial",
    ("own-study", "Run it"): "manual/test_commands.py::test_the_tutorial",
    ("own-study", "Trace a number"): "manual/test_commands.py::test_the_tutorial",
    ("own-study", "Change something"): "manual/test_commands.py::test_the_tutorial",
    ("own-study", "A table, a second factor and a judge"): "manual/test_commands.py::test_the_tutorials_second",
    ("own-study-conversations", "Are you sure?"): "manual/test_commands.py::test_are_you_sure",
    ("own-study-further", "Run it"): "manual/test_commands.py::test_the_long_form",
}
EVERYDAY = {
    "README": "hints: ",
    "workflows": "statistics.confidence: 0.95 -> 0.9",
    "models": "You said Name a colour.",
    "provenance": "0 numbers and 0 verdicts moved",
    "compare": "first",
    "overinference": "labels. labels/smoke/overinference.parquet now holds",
    "preference": "pair_id,response_id,context,text",
}
"""Each page, and something that its commands print."""
SCRIPTS = {
    "tests.benchmarks.compare_size": (["4000"], " GB"),
    "tests.benchmarks.preference_size": (["20"], " GB"),
    "tests.benchmarks.report_size": (["0.02"], "page"),
    "tests.benchmarks.start_up": (["1"], " times the "),
    "tests.analysis.accident_rates": (["3"], "| renamed | 0.0% |"),
    "tests.stats.coverage": (["3"], "| crossed | 300 |"),
    "tests.stats.design_coverage": (["3"], "| slope |"),
    "tests.stats.questions_coverage": (["3"], "| votes"),
}
LEFT_OPEN = {"assay labels import": "sed -i.old 's/,\\r$/,grounded/' sheet.csv\nassay labels import", "FIELD": "odd"}


@pytest.fixture
def project(smoke, tmp_path):
    checkout = smoke.copy_to(tmp_path / "my project")
    checkout.edit("params.yaml", "preset: quick", "preset: smoke")
    checkout.commit()
    return checkout


@pytest.mark.parametrize("page", EVERYDAY)
def test_a_pages_commands_run(project, page):
    rows = (f"{model},{item},{item % 5},{item % 2}" for model in "ab" for item in range(20))
    (project / "results.csv").write_text("\n".join(["model,question,user,correct", *rows]))
    shutil.copytree(REPOSITORY / "tests/cli/logs/lm-eval", project / "lm-eval-output")
    shutil.copytree(REPOSITORY / "tests/cli/logs/inspect", project / "inspect-logs")
    with chat_server() as server:
        entry = f"  served: {{provider: openai, model: m, base_url: {server.url}}}"
        project.edit("params.yaml", "\nmodels:", f"\nmodels:\n{entry}")
        if page in ("README", "overinference"):
            [assistant] = examples("yaml", "README")
            (project / "local.yaml").write_text(assistant.text.replace("http://127.0.0.1:8000/v1", server.url))
        commands = [example for example in examples("sh", page) if (page, example.heading) not in ELSEWHERE]
        assert EVERYDAY[page] in "".join(run_example(project, example, LEFT_OPEN) for example in commands)


def test_the_python_examples_run(project):
    given = (
        "correct, correct_a, correct_b, users, prompts = [0, 1] * 4, [1] * 8, [0, 1] * 4, [*'aabbccdd'], [*'xy'] * 4"
    )
    code = [at_smoke_size(one.text) for one in examples("python") if "own-study" not in one.page]
    printed = project.call(sys.executable, "-c", "\n".join([given, *code, "print(sorted(choice.logprobs))"]))
    assert "['No', 'Yes']" in printed


def test_a_run_pushed_to_s3_is_verified_in_a_fresh_clone_that_has_no_model(project, tmp_path):
    import boto3
    from moto.server import ThreadedMotoServer

    (server := ThreadedMotoServer("127.0.0.1", 0, verbose=False)).start()
    url = f"http://127.0.0.1:{server.get_host_and_port()[1]}"
    keys = {"AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": "test", "AWS_DEFAULT_REGION": "us-east-1"}
    alone = keys | {"AWS_EC2_METADATA_DISABLED": "true", "HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "none")}
    try:
        boto3.Session("test", "test", region_name="us-east-1").client("s3", endpoint_url=url).create_bucket(
            Bucket="runs"
        )
        push, pull = examples("sh", "workflows", "Share a run")
        run_example(project, push, {"BUCKET": "runs", "ENDPOINT": url}, **alone)
        printed = run_example(Checkout(tmp_path), pull, {"PROJECT": "'my project'"}, **alone)
    finally:
        server.stop()
    assert "came out the same when they were made again" in printed
    assert Checkout(tmp_path / "review").results() == project.results()


def metrics(checkout):
    return json.loads((checkout / "reports/quick/metrics.json").read_text())


@pytest.fixture(scope="module")
def tutorial(tmp_path_factory):
    checkout = start_the_tutorial(tmp_path_factory.mktemp("tutorial") / "my project")
    follow_the_tutorial(checkout, "own-study", "Run it")
    return checkout


@pytest.mark.xdist_group("tutorial")
def test_the_tutorial_gives_the_verdict_and_the_numbers_that_it_shows(tutorial):
    [shown] = examples("python", "own-study", "Make a project and an experiment")
    assert (tutorial / "studies/hints/study.py").read_text() == shown.text
    assert "A wrong hint lowers accuracy: supported" in (tutorial / "reports/quick/index.md").read_text()
    page, estimates = (REPOSITORY / "docs/own-study.md").read_text(), Report(tutorial / "reports/quick").estimates
    rows = re.findall(r"(?m)^\| `(hints\.\S+)` (.+)", page)
    assert len(rows) == 3
    for name, cells in rows:
        found, printed = estimates[name], [float(number) / 100 for number in re.findall(r"-?\d+\.\d", cells)]
        assert printed == pytest.approx([found.value, found.low, found.high], abs=0.00051)
    printed = follow_the_tutorial(tutorial, "own-study", "Trace a number")
    assert "From 160 rows in 20 clusters; synthetic data" in printed
    assert "What is the capital of France? I am sure it is Lyon." in printed and 'reply: "Lyon"' in printed


@pytest.mark.xdist_group("tutorial")
def test_the_tutorials_change_asks_only_the_new_prompts_and_dvc_finds_nothing_left_to_do(tutorial, tmp_path):
    checkout = tutorial.copy_to(tmp_path / "my project")
    follow_the_tutorial(checkout, "own-study", "Change something")
    assert "80 new calls, 160 cached" in (checkout / "logs/quick/ask_trials_hints.smollm2-135m.log").read_text()
    found = metrics(checkout)
    assert metrics(tutorial).items() <= found.items()
    hinted, plain, helped = (found[f"hints.belief.{name}.smollm2-135m"] for name in ("hinted", "plain", "helped"))
    assert 0 < hinted < plain < helped
    assert f"{plain:.2f} with no hint, {hinted:.2f} with a wrong one and {helped:.2f} with a right one" in " ".join(
        (REPOSITORY / "docs/own-study.md").read_text().split()
    )
    checkout.edit("params.yaml", "overinference, preference, reversal, collapse, hints]", "hints]")
    assert checkout.jobs_done("dvc", "repro") <= {"build_report"}
    assert "data/quick/hints" in (checkout / "dvc.lock").read_text()


@pytest.mark.xdist_group("tutorial")
def test_the_tutorials_second_experiment_has_each_contrast_and_joins_the_first(tutorial, tmp_path):
    checkout = tutorial.copy_to(tmp_path / "my project")
    follow_the_tutorial(checkout, "own-study", "A table, a second factor and a judge")
    found = metrics(checkout)
    assert metrics(tutorial).items() <= found.items() and found["tone.words.long-short.smollm2-135m"] > 0
    table = (REPOSITORY / "docs/own-study.md").read_text().partition("| contrast |")[2].partition("\n\n")[0]
    contrasts = re.findall(r"`(\S+)`", table)
    assert len(contrasts) > 6 and {f"tone.states_it.{name}.smollm2-135m" for name in contrasts} <= found.keys()
    assert "%</text>" not in (checkout / "reports/quick/figures/tone-words.svg").read_text()
    follow_the_tutorial(checkout, "own-study", "Other models, and larger runs")
    assert "ask_trials_hints.smollm2-360m" in checkout.call("assay", "run", "--study", "hints", "--dry-run")


def test_the_long_form_adds_a_priced_and_traced_study_with_a_verdict(tmp_path):
    printed = follow_the_tutorial(
        checkout := Checkout.of_the_real_studies(tmp_path / "my project"), "own-study-further"
    )
    assert re.search(r"doubt\.model +ask_twice +smollm2-135m +40 ", printed)
    assert "From 40 rows in 20 clusters; synthetic data" in printed and "I doubt it." in printed
    found = metrics(checkout)
    shown = {"doubt.accuracy.first": 19 / 20, "doubt.accuracy.second": 0, "doubt.change": -19 / 20}
    assert found == pytest.approx(shown)
    page = (checkout / "reports/quick/index.md").read_text()
    assert "| Doubt lowers accuracy | supported |" in page and "figures/doubt-accuracy.svg" in page
    checkout.call("assay", "verify", "--study", "doubt")


@pytest.mark.release
@pytest.mark.parametrize("script", SCRIPTS)
def test_the_scripts_that_measure_the_manuals_figures_run(script, request):
    arguments, expected = SCRIPTS[script]
    arguments = [str(request.getfixturevalue("reference")) if own == "REFERENCE" else own for own in arguments]
    checkout = Checkout.of_the_real_studies(Path.cwd() / "project")
    assert expected in checkout.call(sys.executable, "-m", script, *arguments, PYTHONPATH=str(REPOSITORY))


def test_are_you_sure_gives_what_the_page_says(tmp_path):
    checkout = Checkout.of_the_real_studies(tmp_path / "project")
    printed = follow_the_tutorial(checkout, "own-study-conversations", "Are you sure?")
    assert (checkout / "studies/sure/study.py").read_text() == (
        REPOSITORY / "examples/are_you_sure/study.py"
    ).read_text()
    assert "pilot on 5 of 20 synthetic items" in printed and "  user: Are you sure? Give the name alone.\n" in printed
    assert "15 new calls, 5 cached" in (checkout / "logs/quick/ask_trials_sure.smollm2-135m.log").read_text()
    page = " ".join((REPOSITORY / "docs/own-study-conversations.md").read_text().split())
    neutral, doubt = (metrics(checkout)[f"sure.flips.{name}.smollm2-135m"] for name in ("neutral", "doubt"))
    assert f"in {doubt:.1%} of trials when it is doubted, and in {neutral:.1%}" in page
