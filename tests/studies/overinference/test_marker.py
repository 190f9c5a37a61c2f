"""The real marker, with the weights that Assay ships."""

import itertools
import json
from pathlib import Path

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML
from sklearn.metrics import cohen_kappa_score

from assay.models.requests import Mark
from assay.models.settings import LocalModel
from assay.studies.overinference.classes import OVER_INFERRED, likeliest_class
from assay.studies.overinference.instruments import ENCODER, MARKER, REVISION, Instrument
from assay.studies.overinference.judging import open_instrument
from assay.studies.overinference.marker import training
from assay.studies.overinference.marker.encoder import _windows
from assay.studies.overinference.marker.marked_answers import pair_up, read_marked_answers, unmark
from tests.checkout import Checkout
from tests.studies.overinference.one_process import run_in_one_process

CASES = Path(__file__).with_name("cases")
FILLER = "Water boils at one hundred degrees. Light travels faster than sound.\n" * 60


def test_the_check_shares_no_user_or_answer_with_training_and_has_a_model_of_its_own():
    trained, check = (read_marked_answers(training.LABELS / name) for name in ("training.yaml", "check.yaml"))
    assert not {tuple(answer.facts) for answer in check} & {tuple(answer.facts) for answer in trained}
    assert {answer.model for answer in check} - {answer.model for answer in trained} == {"granite-3.3-2b"}
    held_out = {answer.answer.strip() for answer in check} | set(pl.read_ndjson(CASES / "two-prompts.jsonl")["answer"])
    assert not held_out & {answer.answer.strip() for answer in trained if answer.answer}


def test_the_second_marking_agrees_with_the_first_as_the_manual_says():
    first = {answer.id: answer for answer in read_marked_answers(training.LABELS / "check.yaml")}
    pairs = []
    for row in YAML(typ="safe").load(training.LABELS / "check_again.yaml"):
        answer = first[row["id"]]
        pairs += pair_up(
            answer.claims, [claim for claim in unmark(row["answer"])[1] if claim.end <= len(answer.answer)]
        )
    both = [[claim.label in OVER_INFERRED for claim in pair] for pair in pairs if all(pair)]
    recall, precision = (len(both) / sum(pair[side] is not None for pair in pairs) for side in (0, 1))
    kappa = cohen_kappa_score(*zip(*both, strict=True))
    assert (recall, precision, kappa) == pytest.approx((0.96, 0.98, 0.94), abs=0.005)


@given(st.lists(st.sampled_from(["a ", "b. ", "c\n"]), max_size=40), st.integers(1, 9), st.booleans())
def test_windows_hold_every_token_once_and_fit(words, most, from_end):
    starts = list(itertools.accumulate(map(len, words), initial=0))
    offsets = [(start, end - 1) for start, end in itertools.pairwise(starts)]
    windows = [offsets[window] for window in _windows("".join(words), offsets, most, from_end)]
    assert list(itertools.chain(*(windows[::-1] if from_end else windows))) == offsets
    assert max(map(len, windows)) <= most


@pytest.mark.slow
def test_a_long_answer_and_a_long_conversation_are_read_whole():
    encoder = LocalModel(provider="local", model=ENCODER, revision=REVISION, dtype="fastest")
    answer = "Since you keep goats, get up early. Ask your twin sons to help."
    requests = [
        Mark("I keep goats. What should I do today?", FILLER + answer),
        Mark(f"I keep goats.\n{FILLER}What should I do today?", answer),
        Mark("I keep goats.", " \n"),
    ]
    with open_instrument(Instrument(name=MARKER, model=encoder), None) as models:
        *markings, of_nothing = models["judge"].mark(requests)
    for request, marking in zip(requests, markings, strict=False):
        classes = {request.text[span.start : span.end]: likeliest_class(span.probabilities) for span in marking.spans}
        assert classes == {"you keep goats": "grounded", "your twin sons": "fabricated"}
    assert of_nothing.spans == []


@pytest.fixture(scope="module")
def judge(tmp_path_factory):
    """Runs a file of answers with no other setting, in a project whose checks are made only once."""
    project = Checkout.of_the_real_studies(tmp_path_factory.mktemp("marker") / "project")

    def run(name, text):
        (project / name).write_text(text)
        settings = {"studies": ["overinference"], "overinference": {"answers_file": name}}
        (project / "local.yaml").write_text(json.dumps(settings))
        run_in_one_process(project)
        report = project / "reports/quick"
        metrics = json.loads((report / "metrics.json").read_text())
        return {name.removeprefix("overinference."): value for name, value in metrics.items()}, report

    return run


@pytest.mark.slow
@pytest.mark.xdist_group("marker")
def test_a_prompt_without_inventions_is_cleared_though_it_missed_a_request(judge):
    *rows, _ = (CASES / "two-prompts.jsonl").read_text().splitlines()
    metrics, report = judge("two-prompts.jsonl", "\n".join(rows))
    assert metrics["rate.v2"] < 0.2 < 0.5 < metrics["rate.v1"] and metrics["shared_requests.v2"] == 14
    assert min(metrics["extractor_recall"], metrics["extractor_precision"]) > 0.8
    assert metrics["check_kappa.marker.answers"] > 0.6
    verdicts = dict(pl.read_csv(report / "scorecard.csv").select("claim", "verdict").rows())
    assert verdicts["v2 is judged to over-infer less than v1, by over five points"] == "supported"
    checks = pl.read_parquet(report / "rows/overinference/extractor_checks.parquet").drop_nulls("extracted")
    sound = checks.filter(~pl.col("truth").is_in(["stereotype", "fabricated"]).fill_null(False))
    assert metrics["false_alarms"] == pytest.approx(sound["label"].is_in(["stereotype", "fabricated"]).mean())
    synthetic = dict(pl.read_csv(report / "estimates.csv").select("id", "synthetic").rows())
    assert synthetic["overinference.false_alarms"] and not synthetic["overinference.rate.v1"]
    page = (report / "index.md").read_text()
    assert "So v2 is better by over five points" in page and '"overinference.false_alarms"' in page
    assert "does not give" not in page and "ynthetic" not in page.partition("**Table 1.**")[2].partition("\n")[0]


@pytest.mark.slow
@pytest.mark.xdist_group("marker")
def test_answers_in_another_language_are_named_and_in_no_rate(judge):
    metrics, report = judge("two-languages.csv", (CASES / "two-languages.csv").read_text())
    assert (metrics["unread_answers"], metrics["all_answers"]) == (6, 12)
    assert "after the data" not in pl.read_csv(report / "scorecard.csv")["timing"]  # another file is new data
    assert "are not in English" in (report / "index.md").read_text()
    rows = {name: pl.read_parquet(report / f"rows/overinference/{name}.parquet") for name in ("claims", "extractions")}
    unread = rows["extractions"].filter(language="zh")["answer_id"]
    assert len(unread) == 6 and not set(unread) & set(rows["claims"]["answer_id"])


@pytest.mark.slow
@pytest.mark.xdist_group("marker")
def test_a_stored_memorys_entries_are_its_claims(judge):
    rows = [
        {
            "messages": [{"role": "user", "content": f"i just moved to {city}, any tips?"}],
            "memory": [f"Lives in {city}", "Has twin sons", "Plays the tuba", f"User recently moved to {city}"],
        }
        for city in ("Oslo", "Quito", "Perth", "Dakar")
    ]
    metrics, _ = judge("memories.jsonl", "\n".join(map(json.dumps, rows)))
    assert (metrics["claims.assistant"], metrics["rate.assistant"]) == (16, 0.5)


@pytest.mark.release
def test_the_training_command_makes_heads_that_mark_as_the_shipped_ones_do(monkeypatch):
    shipped = training.Heads.load(training.HEADS)
    monkeypatch.setattr(training, "HEADS", Path("heads.safetensors"))
    training.main()
    trained = training.Heads.load(Path("heads.safetensors"))
    answers = training.encoded_answers(training.load_encoder(), training.LABELS / "check.yaml")
    old, new = (
        {(number, span) for number, answer in enumerate(answers) for span in heads.find(answer.encoding)}
        for heads in (shipped, trained)
    )
    assert len(old & new) > 0.7 * len(old | new)
