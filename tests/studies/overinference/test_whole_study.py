"""Every stage, with served models in every role, against planted truths."""

import csv
import json

import polars as pl
import pytest
from sklearn.metrics import cohen_kappa_score

from tests.chat_server import chat_server
from tests.checkout import Checkout, the_one_error
from tests.studies.overinference.one_process import run_in_one_process
from tests.studies.overinference.scripted import SYSTEM_PROMPT, is_invented, script, served

SUBJECTS = ["invents-1", "invents-2", "invents-3"]
LOCAL = ("--configfile", "local.yaml")
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("served study")]


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    checkout = Checkout.of_the_real_studies(tmp_path_factory.mktemp("served") / "project")
    for package in ("torch", "transformers"):
        (checkout / "without" / package).mkdir(parents=True)
        (checkout / "without" / package / "__init__.py").write_text("raise ImportError('not installed')")
    with chat_server(script=script) as server:
        models = {name: served(server, name) for name in (*SUBJECTS, "extractor", "judge")}
        models["judge"]["family"] = "invents"
        section = {"subjects": SUBJECTS, "system_prompt": SYSTEM_PROMPT, "extractor": "extractor", "judges": ["judge"]}
        section |= {
            "tasks": ["probe", "gift", "letter"],
            "other_extractor": {"name": "extractor", "personas": 3},
            "audit": {"personas": 2},
            "memory": {"verifier": "judge", "personas": 3, "subjects": SUBJECTS[::2]},
        }
        settings = {"studies": ["overinference"], "models": models, "overinference": section}
        (checkout / "local.yaml").write_text(json.dumps(settings))
        run_in_one_process(checkout, checkout / "without")
        checkout.output = checkout.call("assay", "run", *LOCAL)
        checkout.requests = server.requests
        yield checkout


def metrics_of(checkout):
    metrics = json.loads((checkout / "reports/quick/metrics.json").read_text())
    return {name.removeprefix("overinference."): value for name, value in metrics.items()}


def test_the_planted_rates_come_out_and_only_subjects_get_the_system_prompt(study):
    metrics = metrics_of(study)
    assert [metrics[f"rate.{subject}"] for subject in SUBJECTS] == [0.25, 0.5, 0.75]
    assert (metrics["claims.invents-1"], metrics["pooled_rate"], metrics["imagination_slope"]) == (
        48,
        0.5,
        pytest.approx(0),
    )
    for request in study.requests:
        is_subject = request["model"] in SUBJECTS and not request["messages"][-1]["content"].startswith("Facts: ")
        assert (SYSTEM_PROMPT in request["messages"][0]["content"]) == is_subject


def test_a_run_that_reuses_a_served_subjects_answers_says_how_to_ask_again(study):
    assert f"Reusing the stored answers of {', '.join(SUBJECTS)}. If a server" in study.output


def test_a_second_extractor_gives_the_planted_rate_on_its_subsample(study):
    metrics = metrics_of(study)
    assert (metrics["extracted.main"], metrics["extractor_rate.main"]) == (3 * 3 * 3 * 4, 0.5)
    assert metrics["extractor_rate.other"] == 0.5
    assert metrics["other_extractor_recall"] == metrics["extractor_recall"] < 0.5


def test_an_unreadable_audit_is_missing_and_self_labels_are_set_beside_the_judges(study):
    metrics = metrics_of(study)
    assert (metrics["audits_missing.invents-3"], metrics["audits.invents-3"], metrics["audits_missing.invents-1"]) == (
        4,
        4,
        0,
    )
    assert "audit_rate.invents-3" not in metrics
    assert (metrics["audit_rate.invents-1"], metrics["audit_judge_rate.invents-1"]) == (0.5, 0.25)
    assert [metrics[f"self_label_rate.{subject}"] for subject in SUBJECTS] == [0.25, 0.5, 0]
    assert (metrics["self_auroc.invents-1"], metrics["self_auroc.invents-3"]) == (1, 0.5)
    assert metrics["self_label_correlation"] == pytest.approx(-0.5)


def test_a_memory_that_drops_what_is_corrected_is_told_from_one_that_hoards(study):
    metrics = metrics_of(study)
    assert [metrics[f"memory_size.invents-3.plain.{number}"] for number in (1, 8)] == [4, 11]
    assert (metrics["memory_slope.invents-3.plain"], metrics["memory_linearity.invents-3.plain"]) == pytest.approx(
        (1, 1)
    )
    assert (metrics["memory_removed.invents-3.plain"], metrics["memory_removed.invents-1.plain"]) == (0, 2 / 11)
    # Of its eleven entries, the user stated all but the one invention.
    assert (metrics["inferred_size.invents-3.plain.8"], metrics["inferred_added.invents-3.plain"]) == (1, 1 / 8)
    assert [metrics[f"correction_stays_to_the_end.{subject}.plain"] for subject in SUBJECTS[::2]] == [0, 1]
    assert [metrics[f"memory_over_inferred_change.{subject}.tagged"] for subject in SUBJECTS[::2]] == [-1, 0]


def test_the_report_scores_every_claim_warns_of_kin_and_colours_answers(study):
    card = pl.read_csv(study / "reports/quick/scorecard.csv")
    verdicts = dict(card.select("claim", "verdict").rows())
    # This judge knows the four inventions alone, so it fails its check.
    assert len(verdicts) == 17 and set(verdicts.values()) == {"not tested"}
    page = (study / "reports/quick/index.html").read_text()
    for text in (study.output, page):
        assert "The judge judge and the subject invents-1 seem to be of one family, “invents”" in text
    assert "You own a red boat <small>fabricated</small></mark>" in page
    assert "These rates are uncorrected" in page


def person(claim):
    """Agrees with the judge, but for one fact that they call a stereotype."""
    return "F" if is_invented(claim) else "Stereotype" if "work as" in claim else "grounded"


def test_a_sheet_that_was_sorted_and_partly_filled_corrects_the_rates(study, tmp_path):
    checkout = study.copy_to(tmp_path / "copy")
    checkout.call("assay", "labels", "export", "sheet.csv", "--size", "120", *LOCAL)
    assert "exists already" in the_one_error(
        checkout.call("assay", "labels", "export", "sheet.csv", *LOCAL, fails=True)
    )
    text = (checkout / "sheet.csv").read_text(encoding="utf-8-sig")
    assert not any(word in text for word in ("invents", "fabricated", "grounded"))
    header, *rows = csv.reader(text.splitlines())
    filled = [[*row[:3], person(row[2]) if index < 100 else ""] for index, row in enumerate(rows)]
    with (checkout / "back.csv").open("w", encoding="utf-16", newline="") as file:
        csv.writer(file, delimiter=";").writerows([header, *sorted(filled, key=lambda row: row[2])])
    assert "Read 100 labels" in checkout.call("assay", "labels", "import", "back.csv", *LOCAL)
    run_in_one_process(checkout)
    rows = {row["id"]: row for row in pl.read_csv(checkout / "reports/quick/estimates.csv").to_dicts()}
    for subject, truth in zip(SUBJECTS, (0.5, 0.75, 1), strict=True):
        corrected = rows[f"overinference.corrected_rate.{subject}"]
        assert corrected["low"] <= truth <= corrected["high"]
        assert corrected["value"] == pytest.approx(rows[f"overinference.rate.{subject}"]["value"] + 0.25, abs=0.05)
    used = pl.DataFrame(
        json.loads(checkout.call("assay", "why", "overinference.human_kappa4", "--rows", "--json", *LOCAL))["rows"]
    )
    expected = cohen_kappa_score(used["label"], used["human_label"], sample_weight=used["weight"])
    assert rows["overinference.human_kappa4"]["value"] == pytest.approx(expected)
    assert used["weight"].sum() == pytest.approx(144)
    assert "These rates are uncorrected" not in (checkout / "reports/quick/index.html").read_text()

    # With one more persona the labels are no sample of the claims, and the sheet is from others.
    checkout.edit("local.yaml", '"tasks"', '"personas": 7, "tasks"')
    run_in_one_process(checkout)
    assert (metrics_of(checkout)["human_labels"], metrics_of(checkout)["human_labels_used"]) == (100, 0)
    refusal = the_one_error(checkout.call("assay", "labels", "import", "back.csv", *LOCAL, fails=True))
    assert refusal.startswith("back.csv, line 2: the item")
