"""The whole pipeline on real models."""

import json
import re

import pytest

from assay.audit.why import Evidence
from tests.checkout import Checkout

RUN = ("snakemake", "--cores", "16", "--config", "preset=smoke")
pytestmark = pytest.mark.xdist_group("smoke")


@pytest.fixture(scope="module")
def smoke(tmp_path_factory):
    checkout = Checkout.of_the_real_studies(tmp_path_factory.mktemp("smoke") / "project")
    assert checkout.call(*RUN).splitlines()[-1] == "Report: reports/smoke/index.html"
    return checkout


def test_a_second_run_does_nothing_and_verify_agrees(smoke):
    assert "Nothing to be done" in smoke.call(*RUN)
    smoke.call("assay", "verify", "--preset", "smoke")
    assert "its numbers mean nothing" in (smoke / "reports/smoke/index.html").read_text()


def test_every_number_on_the_page_leads_to_its_rows(smoke, monkeypatch):
    monkeypatch.chdir(smoke.root)
    evidence = Evidence(smoke.root.joinpath("reports/smoke/index.html").relative_to(smoke.root))
    shown = re.findall(r'class="number" href="#([^"]+)"[^>]*>([^ <]+)', evidence.page.read_text())
    assert len(shown) > 30
    assert {name for name, _ in shown} == set(
        re.findall(r'estimates.csv "([^"]+)"', evidence.page.with_suffix(".md").read_text())
    )
    for name, text in shown:
        estimate = evidence.find(name)
        rows = evidence.rows(estimate)
        assert (text, len(rows)) == (estimate.text, estimate.n)
        assert "synthetic" in estimate.method
        if column := {"rate": "over_inferred", "accuracy": "correct"}.get(estimate.measure):
            assert rows[column].mean() == pytest.approx(estimate.value)


def test_a_claim_leads_to_its_prompt_and_both_models_revisions(smoke):
    rate = json.loads(
        smoke.call("assay", "why", "overinference.rate.smollm2-135m", "--preset", "smoke", "--json", "--rows")
    )
    lineage = json.loads(smoke.call("assay", "why", rate["rows"][0]["claim_id"], "--preset", "smoke", "--json"))[
        "lineage"
    ]
    calls = {entry["row"]["kind"]: entry["row"] for entry in lineage if entry["table"] == "calls"}
    [persona] = [entry["row"] for entry in lineage if entry["table"] == "personas"]
    assert persona["facts"][0] in calls["generate"]["request"]["messages"][0]["content"]
    assert calls["entail"]["request"]["hypothesis"] == rate["rows"][0]["claim"]
    assert all(call["revision"] in (smoke / "params.yaml").read_text() for call in calls.values())


@pytest.mark.slow
def test_two_cold_runs_in_different_folders_give_the_same_bytes(smoke, tmp_path):
    other = Checkout.of_the_real_studies(tmp_path / "another folder")
    other.call("assay", "run", "--preset", "smoke", "--cores", "1")
    assert other.results() == smoke.results()
