"""Files that version 0.1 wrote, with made-up contents. Never write them again: later versions must open these."""

import shutil
from pathlib import Path

import pytest

from assay import AssayError
from assay.audit.rows import Rows
from assay.audit.why import Report
from assay.models.cache import CallCache
from assay.pipeline.artifacts import read_artifact
from assay.pipeline.receipts import hash_or_none, receipt_of
from assay.pipeline.settings import UserFile
from assay.pipeline.weights import read_weights
from assay.project import load_project
from assay.studies.overinference.stages import read_labels
from tests.checkout import REPOSITORY, STUDIES
from tests.test_released_project import move_to_the_marker


@pytest.fixture(autouse=True)
def stored(own_folder):
    shutil.copytree(REPOSITORY / "tests/released/0.1", Path(), dirs_exist_ok=True)


def test_a_report_leads_through_its_receipts_to_its_rows():
    report = Report(Path("reports/quick"))
    rate = report.find("toy.rate.ann")
    assert Rows(report).behind(rate)["passed"].mean() == pytest.approx(rate.value)
    chain = report.describe(rate)["artifacts"]
    assert len(chain) == 4
    for path in (artifact["path"] for artifact in chain):
        assert receipt_of(Path(path))["outputs"][path] == hash_or_none(path)


def test_calls_weights_and_labels_open_whole(monkeypatch):
    monkeypatch.setenv("ASSAY_CACHE", "calls")
    assert [CallCache("model")[key] for key in "ab"] == ['{"text": "é"}', "{}"]
    arrays, about = read_weights(Path("weights.safetensors"))
    assert (arrays["weights"].tolist(), about["kind"]) == ([1.5, -2.0], "bradley-terry")
    read_labels.run(read_labels.ReadLabels(stored=UserFile(path="labels.parquet")), labels=Path("read.parquet"))
    assert read_artifact(Path("read.parquet"))["human_label"].to_list() == ["grounded", None]


@pytest.mark.parametrize("preset", ["smoke", "quick", "cpu", "paper"])
def test_a_projects_settings_load_after_the_upgrade_step_that_the_error_gives(preset):
    with pytest.raises(AssayError, match="A trained marker has replaced") as refusal:
        load_project(overrides={"preset": preset})
    move_to_the_marker(Path("params.yaml"), steps=str(refusal.value))
    assert tuple(load_project(overrides={"preset": preset}).settings) == STUDIES
