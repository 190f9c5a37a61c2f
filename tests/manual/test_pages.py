"""What can be checked of the manual without a run."""

import json
import re
import shlex
import subprocess
import tomllib
from pathlib import Path

import pytest
import typer
from ruamel.yaml import YAML

from assay.audit.why import Report
from assay.cli.init import init
from assay.cli.main import app
from assay.project import load_project
from tests.checkout import REPOSITORY, STUDIES, Checkout
from tests.manual import settings_page
from tests.manual.pages import PAGES, examples
from tests.manual.test_commands import ELSEWHERE, EVERYDAY, SCRIPTS

TEXT = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
INLINE = re.findall(r"`([^`\n]+)`", re.sub(r"(?ms)^```.*?^```$", "", TEXT))


def test_the_settings_page_is_what_the_types_give():
    assert settings_page.PAGE.read_text(encoding="utf-8") == settings_page.page(), "run `make docs`"


def test_every_example_and_script_in_the_manual_has_a_test_that_runs_it():
    assert {one.page for one in examples("sh") if (one.page, one.heading) not in ELSEWHERE} == set(EVERYDAY)
    for test in ELSEWHERE.values():
        path, _, name = test.partition("::")
        assert f"def {name}" in (REPOSITORY / "tests" / path).read_text()
    assert set(re.findall(r"python -m (tests[\w.]+)", TEXT)) <= SCRIPTS.keys()


def test_commands_that_are_named_in_passing_exist():
    for target in set(re.findall(r"\bmake ([a-z-]+)", "\n".join(one for one in INLINE if one.startswith("make ")))):
        subprocess.run(["make", "--dry-run", target], cwd=REPOSITORY, check=True, capture_output=True)
    named = [shlex.split(one)[1:] for one in INLINE if one.startswith("assay ")]
    assert len(named) > 10
    for words in named:
        command = typer.main.get_command(app).commands[words[0]]
        command = command.commands[words[1]] if words[1:] and hasattr(command, "commands") else command
        known = {"--cores", "--profile", *(name for option in command.params for name in option.opts)}
        assert {word for word in words if word.startswith("--")} <= known


@pytest.mark.parametrize(
    "example", [one for one in examples("yaml") if "own-study" not in one.page], ids=lambda one: one.page
)
def test_every_example_of_settings_is_accepted(example, tmp_path, monkeypatch):
    init(tmp_path / "project")
    monkeypatch.chdir(tmp_path / "project")
    for name in re.findall(r"(?:path|file|data): ([\w./-]+)", example.text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text("task,model,facts,answer\nCount.,mine,I row.,You row.\n")
    Path("local.yaml").write_text(example.text)
    assert list(load_project([Path("local.yaml")]).settings) == list(STUDIES)


def test_every_link_leads_somewhere():
    for page in PAGES:
        for target, _, anchor in (link.partition("#") for link in re.findall(r"\]\(([^): ]+)[ )]", page.read_text())):
            path = page.parent / (target or page.name)
            assert path.exists(), f"{page.name}: {target}"
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text()) if anchor else [""]
            assert anchor in [re.sub(r"[^\w -]", "", own.lower()).replace(" ", "-") for own in headings]


def test_the_dag_in_the_manual_has_every_rule():
    rules = "".join(path.read_text() for path in (REPOSITORY / "workflow").rglob("*.smk"))
    [dag] = examples("mermaid", "architecture")
    assert set(re.findall(r"\w+_\w+", dag.text)) == set(re.findall(r"(?m)^rule (\w+)", rules)) - {"infer_shard"}


def test_the_tutorial_shows_the_file_that_new_writes():
    [shown] = examples("python", "own-study", "Make a project and an experiment")
    assert shown.text == (REPOSITORY / "workflow/assay/cli/new_study.py.txt").read_text()
    assert len(shown.text.splitlines()) < 35


def test_the_citation_has_the_packages_version():
    package = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]
    citation = YAML().load(REPOSITORY / "CITATION.cff")
    assert (citation["version"], citation["license"]) == (package["version"], package["license"])


def test_the_committed_report_is_small_bears_out_the_readme_and_answers_why_with_no_data(tmp_path):
    """It is a release, so nothing here compares it with today's code or settings."""
    clone = Checkout.of_assay_itself(tmp_path / "clone")
    folder = clone / "reports/cpu"
    assert sum(path.stat().st_size for path in folder.rglob("*.*")) < 30_000_000
    assert all(
        (folder / name).exists() for name in re.findall(r"\]\((figures/\S+)\)", (folder / "index.md").read_text())
    )
    cited = re.findall(r'\[([^\]]+)\]\(reports/cpu/estimates.csv "(\S+)"\)', (clone / "README.md").read_text())
    estimates = Report(folder).estimates
    assert len(cited) > 5 and [text for text, _ in cited] == [estimates[name].text for _, name in cited]
    assert {own.study for own in estimates.values()} == set(STUDIES)
    chains = []
    for name in {estimates[name].study: name for _, name in reversed(cited)}.values():
        found = json.loads(clone.call("assay", "why", name, "--preset", "cpu", "--json"))
        assert (found["id"], found["sql"]) == (name, estimates[name].sql) and "FROM" in found["sql"]
        assert found["artifacts"] and all(len(own["sha256"]) == 64 for own in found["artifacts"])
        assert found["made"]["assay_commit"]
        assert found["method"].startswith("synthetic data") or found["study"] != "reversal"
        chains += [own["path"] for own in found["artifacts"]]
    assert any(path.endswith(".safetensors") for path in chains)
