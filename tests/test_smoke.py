"""The whole pipeline on real models."""

import collections
import functools
import json
import re
import shutil
from pathlib import Path

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from assay.audit.why import Report
from assay.pipeline.database import Database
from assay.report.chapter import Chapter
from assay.report.pieces import plain
from assay.studies.overinference.classes import CLASSES
from tests.checkout import SMOKE, STUDIES, Checkout
from tests.report.pages import Page, browser, program
from tests.stated_methods import value_by_its_method

pytestmark = pytest.mark.slow


def test_a_second_run_does_nothing_and_verify_agrees(smoke, tmp_path):
    smoke = smoke.copy_to(tmp_path / "copy")
    assert "Nothing to be done" in smoke.call(*SMOKE)
    smoke.call("assay", "verify", "--preset", "smoke")
    assert "its numbers mean nothing" in (smoke / "reports/smoke/index.html").read_text()


def test_a_clone_makes_all_four_studies_estimates_and_verdicts_again_from_the_report(smoke, tmp_path):
    clone = Checkout.of_the_real_studies(tmp_path / "clone")
    shutil.copytree(smoke / "reports", clone / "reports")
    printed = clone.call("assay", "run", "--from-report", "--preset", "smoke")
    assert re.findall(r"(\w+): computed", printed) == list(STUDIES) and not (clone / "data").exists()
    for name in ("estimates.csv", "scorecard.csv", "checks.csv"):
        assert_frame_equal(
            *(pl.read_csv(side / "reports/smoke" / name, infer_schema_length=None) for side in (smoke, clone))
        )


def test_every_figure_says_that_its_data_is_synthetic(smoke):
    figures = list((smoke / "reports/smoke/figures").glob("*.svg"))
    assert len(figures) > 8 and all("synthetic" in figure.read_text().lower() for figure in figures)


def test_every_number_on_the_page_is_an_estimate_a_parameter_or_published(smoke, monkeypatch):
    monkeypatch.chdir(smoke.root)
    report = Report(Path("reports/smoke"))
    page = Page((report.folder / "index.html").read_text())
    assert page.unexplained() == []
    assert all("arXiv" in source for source, _ in page.of("published"))
    for key, text in page.of("parameter"):
        if key.partition(".")[0] in STUDIES:
            assert text == str(functools.reduce(dict.get, key.split("."), report.provenance.stored["settings"]))
    shown = collections.defaultdict(set)
    for name, text in page.of("number"):
        shown[name].add(text.strip())
    assert len(shown) > 300
    assert shown.keys() >= set(re.findall(r'estimates.csv "([^"]+)"', (report.folder / "index.md").read_text()))
    for name, texts in shown.items():
        estimate = report.find(name)
        assert texts <= {estimate.text, plain(estimate).removeprefix(estimate.text).strip()}
        assert "synthetic" in estimate.method


def test_every_estimates_stated_method_gives_its_value_on_its_own_sql(smoke):
    report = Report(smoke / "reports/smoke")
    database, wrong = Database(report.carried_rows()), {}
    for estimate in (estimate for estimate in report.estimates.values() if estimate.value is not None):
        rows = database.query(estimate.sql)
        if (len(rows), value := value_by_its_method(estimate, rows)) != (estimate.n, pytest.approx(estimate.value)):
            wrong[estimate.id] = (estimate.method, estimate.value, value)
        if "% interval" in estimate.method:
            assert "90% interval" in estimate.caveat
    assert wrong == {}


def test_a_copy_of_the_report_verifies_with_no_project(smoke, tmp_path):
    shutil.copytree(smoke / "reports/smoke", tmp_path / "sent")
    printed = Checkout(tmp_path).call("assay", "verify", "--report", "sent")
    assert re.findall(r"(\w+): [\d,]+ estimates and \d+ verdicts were computed again", printed) == sorted(STUDIES)


def test_every_table_fits_a_page_of_a_paper_and_says_what_it_is(smoke, tmp_path):
    tables = sorted((smoke / "reports/smoke/tables").glob("*.tex"))
    body = "".join(rf"\input{{{path}}}" for path in tables)
    (tmp_path / "paper.tex").write_text(rf"\documentclass{{article}}\begin{{document}}{body}\end{{document}}")
    log = Checkout(tmp_path).call(program("pdflatex"), "-halt-on-error", "-interaction=nonstopmode", "paper.tex")
    assert len(tables) > 30 and re.findall(r"Overfull.*", log) == []
    for table in (table for table in tables if ": id" in table.with_suffix(".csv").read_text()):
        assert "synthetic" in table.read_text().partition(r"\begin{tabular}")[0].lower()


EXAMPLES = ("One prompt and its reply", "One prediction", "One text that a model read")


def test_every_verdict_leads_to_an_example_after_its_claim_and_before_its_method(smoke):
    names = pl.read_csv(smoke / "reports/smoke/scorecard.csv")["estimate"].drop_nulls().unique()
    report, lacking = Report(smoke / "reports/smoke"), []
    with browser(smoke / "reports/smoke/index.html") as tab:
        for name in (name for name in sorted(names) if report.estimates[name].n):
            tab.evaluate("name => location.hash = name", name)
            tab.locator("dialog[open] > div > p > code").get_by_text(name, exact=True).wait_for()
            first, second, last = [*tab.locator("dialog h3").all_inner_texts(), None][:3]
            if (first, second in EXAMPLES, last) != ("Its claim", True, "Method"):
                lacking.append(name)
    assert len(names) > 20 and lacking == []


def test_the_share_of_a_class_has_a_claim_of_that_class_as_its_first_sample(smoke):
    chapter = Chapter.read(smoke / "reports/smoke/overinference.chapter.gz")
    shares = [share for share in chapter.shown() if share.measure in CLASSES and share.value]
    firsts = [chapter.evidence["rows"][chapter.evidence["samples"][share.id][0]] for share in shares]
    assert len(shares) > 1
    assert [dict(row["cells"])["label"] for row in firsts] == [share.measure for share in shares]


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
    assert re.search("«(.*)»", rate["rows"][0]["claim"])[1] in calls["mark"]["request"]["text"]
    assert all(call["revision"] in (smoke / "params.yaml").read_text() for call in calls.values())
