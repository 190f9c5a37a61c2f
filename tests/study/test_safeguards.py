"""What a whole run does by default: it registers claims, keeps settings and secrets, and leaves nothing running."""

import contextlib
import gzip
import json
import os
import shutil
import signal
import zipfile

import polars as pl
import psutil
import pytest

from assay.audit.verify_report import verify_report
from assay.pipeline.plan import plan
from assay.report.chapter import Chapter
from tests.chat_server import chat_server
from tests.checkout import Checkout, the_one_error, wait_until
from tests.report.pages import packed

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("safeguards")]
FILE = "studies/mail/study.py"
STUDY = """from assay import Claim, Experiment, Generate, chat

study = Experiment(
    question="Does a please help?",
    items="items.csv",
    conditions={"plain": "Go.", "kind": "Please go."},
    models=["heeds", "deaf"],
    ask=lambda item, wording: Generate(chat(f"{item['question']} {wording}"), 50),
    measure=lambda item, reply: {"right": reply.text == "yes", "length": len(reply.text)},
    claims=[Claim("helps", "A please helps", of="right.kind-plain", above=0, share=0)],
)
"""
EMAIL, TOKEN, KEY = "@private.example", "Zx81kQ0pLmN4vB7c", "hunter-two"


def script(request):
    number, wording = request["messages"][-1]["content"].split(" ", 1)
    if request["model"] == "cuts" and "Please" in wording and int(number[1:]) % 2:
        return {"content": "Well", "finish_reason": "length"}
    return "yes" if int(number[1:]) % 4 == 0 or (request["model"] == "heeds" and "Please" in wording) else "no"


def write_items(project, numbers):
    (project / "studies/mail/items.csv").write_text("question,email\n" + "".join(f"q{n},{n}{EMAIL}\n" for n in numbers))


@pytest.fixture(scope="module")
def server():
    with chat_server(script=script) as server:
        yield server


@pytest.fixture(scope="module")
def finished(tmp_path_factory, server):
    project = Checkout.of_the_real_studies(tmp_path_factory.mktemp("safeguards") / "project")
    (project / "studies/mail").mkdir(parents=True)
    (project / FILE).write_text(STUDY)
    write_items(project, range(24))
    entry = {"provider": "openai", "base_url": f"{server.url}/{TOKEN}/v1", "request": {"api_key": KEY}}
    models = {name: entry | {"model": name} for name in ("heeds", "deaf", "cuts")}
    (project / "params.yaml").write_text(f"studies: [mail]\nmodels: {json.dumps(models)}\n")
    project.printed = project.call("assay", "run")
    return project


@pytest.fixture
def project(finished, tmp_path):
    return finished.copy_to(tmp_path / "copy")


def timing(project):
    return pl.read_csv(project / "reports/quick/scorecard.csv")["timing"].item()


def test_the_finding_names_each_model_and_is_about_its_one_wording(finished):
    [finding] = [line for line in finished.printed.splitlines() if "own claims: " in line]
    assert finished.printed.index(finding) < finished.printed.index("build_report: done")
    assert "+75.0 (" in finding and "points for heeds, and +0.0 (" in finding and "points for deaf" in finding
    assert "about the one wording of plain and kind" in finding and timing(finished) == "beforehand"
    assert "cover both items and wordings" not in (finished / "reports/quick/index.md").read_text()


def text_in(name, content):
    if name.endswith(".parquet"):
        return pl.read_parquet(content).write_json()
    return (gzip.decompress(content) if name.endswith(".gz") else content).decode(errors="replace")


def test_an_archive_has_the_studys_code_and_no_secret_or_unread_column(finished, project, tmp_path):
    (project / "studies/mail/scratch.py").write_text(f"KEY = {KEY!r}")
    printed = project.call("assay", "export", tmp_path / "sent.zip")
    assert f"code/{FILE}" in printed and "mail_fields.parquet" in printed
    with zipfile.ZipFile(tmp_path / "sent.zip") as archive:
        assert archive.read(f"code/{FILE}").decode() == STUDY
        shared = "".join(text_in(name, archive.read(name)) for name in archive.namelist())
    shared += packed((finished / "reports/quick/index.html").read_text())
    assert [text for text in ("q23 Please go.", EMAIL, TOKEN, KEY) if text in shared] == ["q23 Please go."]
    stored = "".join(text_in(name, content) for name, content in finished.results().items())
    assert EMAIL in stored and TOKEN not in stored and KEY not in stored


def test_a_renamed_study_leaves_no_rows_behind(project):
    (project / "studies/mail").rename(project / "studies/post")
    project.edit("params.yaml", "[mail]", "[post]")
    assert "studies/mail is gone" in the_one_error(project.call("assay", "export", fails=True))
    project.call("assay", "run")
    assert [path for path in (project / "reports").rglob("*") if "mail" in path.name] == []
    assert project.call("assay", "query", "SELECT count(*) AS n FROM mail_replies") == "n\n96\n"


def test_a_claim_that_is_changed_after_its_data_is_marked_until_it_has_fresh_items(project):
    project.edit(FILE, "above=0,", "above=0.3,")
    for folder in ("data", "reports"):
        shutil.rmtree(project / folder)
    assert "A please helps (set after the data): supported" in project.call("assay", "run")
    report = project / "reports/quick"
    assert timing(project) == "after the data" and verify_report(report).faults == []
    chapter = Chapter.read(report / "mail.chapter.gz")
    chapter.verdicts[0]["timing"] = "beforehand"
    chapter.write(report / "mail.chapter.gz")
    assert any('but by its register "after the data"' in fault for fault in verify_report(report).faults)
    write_items(project, range(100, 124))
    assert "after the data" not in project.call("assay", "run") and timing(project) == "beforehand"


@pytest.mark.parametrize(
    ("old", "new", "expected"), [('== "yes"', '!= "no"', "after the data"), ("len(", "2 * len(", "beforehand")]
)
def test_a_claim_changes_with_its_own_measure_and_with_no_other(project, old, new, expected):
    project.edit(FILE, old, new)
    with contextlib.chdir(project.root):
        [analysis] = [job for job, _ in plan([]) if job.rule == "analyse_mail"]
    assert analysis.settings["timings"] == {"helps": expected}


def test_a_clone_with_only_the_report_marks_a_changed_claim_too(project):
    for folder in ("data", ".assay"):
        shutil.rmtree(project / folder)
    project.edit(FILE, "above=0,", "above=0.3,")
    project.call("assay", "run", "--from-report")
    assert timing(project) == "after the data"


@pytest.mark.parametrize(("old", "new"), [("right.kind-", "rigt.kind-"), ("kind-plain", "kind-plan")])
def test_a_misspelt_id_is_an_error_before_any_call(project, old, new):
    project.edit(FILE, old, new)
    message = the_one_error(project.call("assay", "run", "--dry-run", fails=True))
    assert message.startswith(f"{FILE}, line 10: ") and 'Did you mean "right.kind-plain"?' in message


def test_the_dry_run_names_the_calls_that_would_be_paid_for_again(project):
    project.edit(FILE, '"Please go."', '"Please go on."')
    printed = project.call("assay", "run", "--dry-run")
    assert "ask_trials_mail.heeds would pay again for 24 of its 48 trials" in printed and "Please go on." in printed


def test_a_guard_speaks_on_the_terminal_and_a_forgotten_settings_file_stops_the_next_run(project):
    (project / "other.yaml").write_text("mail: {models: [cuts]}")
    printed = project.call("assay", "run", "--configfile", "other.yaml")
    assert "12 of 24 under kind were cut; 0 of 24 under plain were lost. Raise max_tokens" in printed
    page = (project / "reports/quick/index.html").read_text()
    assert page.index("12 of 24 under kind") < page.index("Each model did every item")
    assert verify_report(project / "reports/quick").faults == []
    before = project.results()
    message = the_one_error(project.call("snakemake", "--cores", "1", fails=True))
    assert "was made with other.yaml" in message and "--replace" in message and project.results() == before
    project.call("assay", "run", "--replace")
    assert "cuts" not in (project / "reports/quick/metrics.json").read_text()


def test_local_yaml_needs_no_flag_and_the_run_says_so(project):
    (project / "local.yaml").write_text("mail: {models: [deaf]}")
    assert "Using the settings in local.yaml" in project.call("snakemake", "--cores", "2")
    assert "heeds" not in (project / "reports/quick/metrics.json").read_text()
    assert "Using the settings in local.yaml" in project.call("assay", "run") and project.stale() == []


@pytest.mark.parametrize("command", [("assay", "run"), ("snakemake", "--cores", "2")], ids=["assay", "snakemake"])
def test_the_jobs_of_a_run_that_is_killed_outright_end(project, server, command, monkeypatch):
    write_items(project, range(1000, 3000))
    monkeypatch.setattr(server, "delay", 0.3)
    before, run = len(server.requests), project.start(*command)
    try:
        wait_until(lambda: len(server.requests) > before)
        started = psutil.Process(run.pid).children(recursive=True)
        run.kill()
        run.wait()
        wait_until(lambda: not any(map(is_working, started)), 30)
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(run.pid, signal.SIGKILL)
    assert len(server.requests) - before < 1000


def is_working(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
