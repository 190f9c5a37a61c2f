"""A project as version 0.1 left it: its Snakefile, settings, six-file study, data and report. Never write it again."""

import json
import re
import shutil

import pytest

from assay.report.record import Record
from tests.checkout import COMMANDS, REPOSITORY, Checkout, the_one_error

pytestmark = pytest.mark.slow
ALL_STUDIES = "overinference, preference, reversal, collapse, hints]"


@pytest.fixture
def old(tmp_path):
    shutil.copytree(REPOSITORY / "tests/released/project-0.1", tmp_path / "project")
    (tmp_path / "project/.assay").mkdir()
    (tmp_path / "project/calls").rename(tmp_path / "project/.assay/calls")
    return Checkout(tmp_path / "project")


def metrics(checkout):
    return json.loads((checkout / "reports/quick/metrics.json").read_text())


def move_to_the_marker(params, steps):
    text = re.sub(r"(?m)^( +)thresholds:.*\n(\1 .*\n)*", "", params.read_text())
    text = re.sub(r"(?m)(?<=extractor: )rules|deberta-\w+(?=[\],}]|$)", "marker", text)
    [entry] = re.findall(r"`(marker: \{.*\})`", steps)
    params.write_text(text.replace("marker, marker", "marker").replace("\nmodels:\n", f"\nmodels:\n  {entry}\n"))


def follow_the_changelog(checkout):
    folder = checkout / "studies/hints"
    (folder / "analyse.py").unlink()
    (folder / "ask.py").unlink()
    steps = (REPOSITORY / "CHANGELOG.md").read_text()
    for name, text in re.findall(r"(?ms)^`(studies/hints/\S+)`.*?^```\w+\n(.*?)^```$", steps):
        (checkout / name).parent.mkdir(exist_ok=True)
        (checkout / name).write_text(text)
    checkout.edit("studies/hints/section.py", '    section.heading("Hints", paper="our own plan")\n', "")


def test_its_data_opens_whole_though_its_study_and_settings_no_longer_run(old):
    assert len(json.loads(old.call("assay", "why", "hints.gain", "--rows", "--json"))["rows"]) == 40
    assert "I doubt it." in old.call("assay", "why", "3.True")
    old.edit("params.yaml", "\nseed: 0", "\nseed: 0\na_key_that_is_gone: 1")
    views = json.loads(old.call("assay", "query", "--format", "json"))
    assert {view["view"]: view["rows"] for view in views} == {"calls": 40, "estimates": 3, "picks": 40, "scorecard": 1}


def test_its_study_is_refused_with_the_upgrade_step_which_keeps_its_calls_and_numbers(old):
    before = metrics(old)
    old.edit("params.yaml", ALL_STUDIES, "hints]")
    message = the_one_error(old.call("assay", "run", fails=True))
    assert message.startswith("studies/hints: this study is in the form of Assay 0.1. Add a study.py")
    follow_the_changelog(old)
    old.call("git", "init", "-q")
    assert old.jobs_done(*COMMANDS["dvc"]) == {"ask_hints", "analyse_hints", "write_chapter.hints", "build_report"}
    assert "0 new calls, 40 cached" in (old / "logs/quick/ask_hints.log").read_text()
    assert (
        metrics(old) == before
        and "20 of 20 under hinted false were cut" in (old / "reports/quick/scorecard.csv").read_text()
    )
    assert old.call("assay", "query", "SELECT count(*) AS n FROM estimates").endswith("\nn\n3\n")
    old.call("assay", "verify")


def test_accepting_the_upgrade_keeps_its_outputs(old):
    follow_the_changelog(old)
    move_to_the_marker(old / "params.yaml", (REPOSITORY / "CHANGELOG.md").read_text())
    assert old.jobs_done("assay", "accept") == {"analyse_hints", "write_chapter.hints", "build_report"}
    assert "overinference has not been run." in old.call("assay", "verify")


def test_its_study_stops_alone_and_the_report_keeps_its_chapter(old):
    before, text = Record.in_folder(old / "reports/quick"), (old / "reports/quick/index.md").read_text()
    shutil.copytree(REPOSITORY / "tests/toy/studies/toy", old / "studies/toy")
    old.edit("params.yaml", ALL_STUDIES, "hints, toy]\ntoy: {items: 4, players: [ann], pass_mark: 2, unused: 0}")
    assert "in the form of Assay 0.1" in the_one_error(old.call("assay", "run", fails=True))
    after = Record.in_folder(old / "reports/quick")
    assert after.estimates.keys() == {*before.estimates, "toy.rate.ann"}
    assert all(after.estimates[name] == estimate for name, estimate in before.estimates.items())
    assert after.verdicts[0].items() >= before.verdicts[0].items()
    section = text.partition("\n## Hints\n\n")[2].rpartition("## Models and data")[0]
    lines, now = section.splitlines(), (old / "reports/quick/index.md").read_text()
    assert "figures/hints-words.svg" in section and all(line in now for line in lines)
    assert (old / "reports/quick/figures/hints-words.png").exists()
    assert "I doubt it." in old.call("assay", "why", "3.True")
