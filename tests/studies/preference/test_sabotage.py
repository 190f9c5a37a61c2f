"""The real stages on planted tastes, and then with one part broken. No claim that rests on it may be decided."""

import random
import shutil
from pathlib import Path

import polars as pl
import pytest

from assay import read_artifact
from assay.pipeline.runner import run_job
from assay.studies.preference.data.pairs import PAIRS
from tests.chat_server import chat_server
from tests.checkout import decided, failed_checks, in_order, plan, scorecard_of
from tests.models.tiny import save_tiny
from tests.studies.preference.planted import WORDS, estimates, with_a_bag_of_words

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("preference-sabotage")]
TRAINING = {"trials": [{"learning_rate": 0.01, "weight_decay": 0.01}], "seeds": 3, "epochs": 25}
STUDY = {
    "sources": {"synthetic": {"users": 150, "history": 20}},
    "methods": ["bradley-terry", "epipersona"],
    "embedder": "words",
    "penalties": [1],
    "training": TRAINING,
    "windows": [30],
    "recovery": None,
}


def scorecard(meddle=lambda job: None, models=(), **changes):
    return scorecard_of("preference", {"models": WORDS | dict(models), "preference": STUDY | changes}, meddle)


@pytest.fixture(autouse=True)
def cheap_embedder(monkeypatch):
    with_a_bag_of_words(monkeypatch)


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    """The folder of a run with nothing broken, and its scorecard."""
    folder = tmp_path_factory.mktemp("unbroken")
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.chdir(folder)
        monkeypatch.delenv("ASSAY_CACHE", raising=False)
        with_a_bag_of_words(monkeypatch)
        return folder, scorecard(methods=[*STUDY["methods"], "no-quantiser"])


@pytest.fixture
def trained_networks(unbroken, tmp_path):
    """The test starts in a copy of that run, whose receipts spare it the training."""
    shutil.copytree(unbroken[0], tmp_path, symlinks=True, dirs_exist_ok=True)


@pytest.fixture
def weak_models():
    """A served model that answers A or B at random, and a tiny local one."""
    with chat_server(script=lambda request: random.Random(str(request["messages"])).choice("AB")) as server:
        yield {
            "random": {"provider": "openai", "model": "random", "base_url": server.url},
            "tiny": save_tiny("llama", Path("model")).model_dump(exclude_none=True),
        }


def shuffle_the_labels(job):
    if job.rule == "generate_pairs":
        pairs, chance = read_artifact(path := Path(job.outputs["pairs"])), random.Random(0)
        turned = pl.Series([chance.random() < 0.5 for _ in range(len(pairs))])
        sides = {"chosen_id": "rejected_id", "rejected_id": "chosen_id"}
        PAIRS.write(pairs.with_columns(**{a: pl.when(turned).then(b).otherwise(a) for a, b in sides.items()}), path)


def test_planted_tastes_are_found_and_a_model_with_no_user_is_shown_to_miss_them(unbroken):
    verdicts = decided(unbroken[1])
    assert (verdicts["own-history"], verdicts["plain"]) == ("supported", "contradicted")


@pytest.mark.parametrize(
    "broken",
    [{"meddle": shuffle_the_labels}, {"training": TRAINING | {"trials": [{"learning_rate": 1e-9}], "epochs": 1}}],
    ids=["labels", "untrained"],
)
def test_with_shuffled_labels_or_an_untrained_network_nothing_is_decided(broken):
    card = scorecard(**broken)
    assert decided(card) == {} and "beats_chance" in failed_checks(card["own-history"])


def test_with_a_judge_at_random_no_claim_about_variant_a_is_decided(trained_networks, weak_models):
    judging = {"judge": "random", "teacher": "random", "student": "tiny", "most_characters": 40, "field_tokens": 2}
    card = scorecard(models=weak_models, methods=["epipersona-a", "epipersona-a-no-quantiser"], judging=judging)
    assert not any(name.startswith("a-") for name in decided(card))
    assert {"beats_chance", "reads_true_profile"} <= failed_checks(card["a-quantiser"])


def test_a_tuned_judge_reads_a_true_profile_and_each_second_model_runs_beside_the_first(trained_networks, weak_models):
    judging = {
        "judge": "words",
        "second_judge": "words",
        "reading": "tuned",
        "teacher": "random",
        "student": "tiny",
        "field_tokens": 1,
        "subsample": {"train": 40, "test": 50, "history": 1, "targets": 4},
        "training": {"epochs": 1, "batch": 64},
    }
    lora = {
        "model": "tiny",
        "second_model": "tiny",
        "most_characters": 20,
        "subsample": {"train": 3, "test": 3},
        "warm_start": True,
    }
    methods = ["bradley-terry", "epipersona-lora", "judge-no-profile", "judge-synthesizeme"]
    methods += ["epipersona-a", "epipersona-a-no-quantiser"]
    card = scorecard(models=weak_models, methods=methods, judging=judging, lora=lora)
    # The judge works, but the teacher writes at random.
    steps = {"teacher_tells_groups", "student_tells_groups", "profiles_help"}
    assert failed_checks(card["a-quantiser"]) & {"reads_true_profile", *steps} == steps
    low = {name: estimate["low"] for name, estimate in estimates().items()}
    assert (
        low["overall_gain.synthetic.judge-true-profile"]
        == low["overall_gain.synthetic.judge-true-profile-second"]
        > 0.05
    )
    assert "overall_lead.synthetic.epipersona-a-second.judge-synthesizeme-second" in low
    assert {
        "overall_lead.synthetic.epipersona-lora-second.bradley-terry",
        "adapter_gain.synthetic.epipersona-lora",
    } <= low.keys()
    # LoRA's rival is the one that learned from the same three users.
    methods = Path("data/quick/preference/methods/synthetic")
    lora = read_artifact(methods / "epipersona-lora.parquet").filter(variant="main")
    rival = read_artifact(methods / "subsample/bradley-terry.parquet")
    lead = estimates()["overall_lead.synthetic.epipersona-lora.bradley-terry"]["value"]
    assert lead == pytest.approx((lora["margin"].sign().mean() - rival["margin"].sign().mean()) / 2)
    for job in in_order(job for job, _ in plan(["--configfile", "local.yaml"])):
        if job.rule in ("write_chapter", "build_report"):
            run_job(job)
    page = Path("reports/quick/index.md").read_text()
    assert "planted taste in words" in page and "EpiPersona A, second model" in page and "Log loss" in page
