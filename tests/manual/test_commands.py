"""The manual's commands, as they are written, on a copy of the smoke run."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from tests.chat_server import chat_server
from tests.checkout import REPOSITORY, Checkout
from tests.manual.pages import at_smoke_size, examples, follow_the_tutorial, run_example

pytestmark = pytest.mark.slow
ELSEWHERE = {
    ("README", "Start"): "test_release.py::test_the_readmes_start_works_in_a_fresh_clone",
    ("README", "Install it anywhere"): "test_installed.py::installed",
    ("workflows", "Share a run"): "manual/test_commands.py::test_a_run_pushed_to_s3",
    ("clusters", "On a cluster"): "test_cluster.py::test_a_cancelled_job_resumes",
    ("own-study", "Your own study"): "manual/test_commands.py::test_the_tutorial",
}
EVERYDAY = {
    "README": "cannot tell",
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
    "tests.stats.coverage": (["3"], "| crossed | 300 |"),
    "tests.studies.overinference.tune_judge": (["smoke", "deberta-small", "REFERENCE", "2"], "stereotype: "),
}
LEFT_OPEN = {"assay labels import": "sed -i.old 's/,\\r$/,grounded/' sheet.csv\nassay labels import", "FIELD": "odd"}


@pytest.fixture
def project(smoke, tmp_path):
    checkout = smoke.copy_to(tmp_path / "my project")
    checkout.edit("params.yaml", "preset: quick", "preset: smoke")
    checkout.commit()
    return checkout


@pytest.mark.xdist_group("smoke")
@pytest.mark.parametrize("page", EVERYDAY)
def test_a_pages_commands_run(project, page):
    rows = (f"{model},{item},{item % 5},{item % 2}" for model in "ab" for item in range(20))
    (project / "results.csv").write_text("\n".join(["model,question,user,correct", *rows]))
    shutil.copytree(REPOSITORY / "tests/cli/logs/lm-eval", project / "lm-eval-output")
    shutil.copytree(REPOSITORY / "tests/cli/logs/inspect", project / "inspect-logs")
    with chat_server() as server:
        entry = f"  served: {{provider: openai, model: m, base_url: {server.url}}}"
        project.edit("params.yaml", "\nmodels:", f"\nmodels:\n{entry}")
        own = [one for one in examples("sh", page) if (page, one.heading) not in ELSEWHERE]
        assert EVERYDAY[page] in "".join(run_example(project, one, LEFT_OPEN) for one in own)


@pytest.mark.xdist_group("smoke")
def test_the_python_examples_run(project):
    given = (
        "correct, correct_a, correct_b, users, prompts = [0, 1] * 4, [1] * 8, [0, 1] * 4, [*'aabbccdd'], [*'xy'] * 4"
    )
    code = [at_smoke_size(one.text) for one in examples("python") if "own-study" not in one.page]
    printed = project.call(sys.executable, "-c", "\n".join([given, *code, "print(sorted(choice.logprobs))"]))
    assert "['No', 'Yes']" in printed


@pytest.mark.xdist_group("smoke")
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


def test_the_tutorial_adds_a_traced_study_in_under_100_lines(tmp_path):
    assert len((REPOSITORY / "docs/own-study.md").read_text().splitlines()) < 100
    follow_the_tutorial(checkout := Checkout.of_the_real_studies(tmp_path / "my project"))
    assert "From 40 rows in 20 clusters; synthetic data" in run_example(checkout, *examples("sh", "own-study"))
    found = json.loads((checkout / "reports/quick/metrics.json").read_text())
    assert found["hints.sway"] == pytest.approx(found["hints.accuracy.True"] - found["hints.accuracy.False"])
    assert "I am sure that it is not" in checkout.call("assay", "why", "3.True")
    checkout.edit("params.yaml", "overinference, preference, reversal, collapse, hints]", "hints]")
    assert "ask_hints: done" not in checkout.call("dvc", "repro")
    assert "data/quick/hints" in (checkout / "dvc.lock").read_text()

    follow_the_tutorial(checkout, "own-study-further")
    checkout.call("assay", "run")
    gain = json.loads((checkout / "reports/quick/metrics.json").read_text())["hints.gain"]
    assert f"| not published | [{gain:z.2f}]" in (checkout / "reports/quick/index.md").read_text()
    assert "%</text>" not in (checkout / "reports/quick/figures/hints-words.svg").read_text()


@pytest.mark.parametrize("script", SCRIPTS)
def test_the_scripts_that_measure_the_manuals_figures_run(script, request):
    arguments, expected = SCRIPTS[script]
    arguments = [str(request.getfixturevalue("reference")) if own == "REFERENCE" else own for own in arguments]
    checkout = Checkout.of_the_real_studies(Path.cwd() / "project")
    assert expected in checkout.call(sys.executable, "-m", script, *arguments, PYTHONPATH=str(REPOSITORY))
