import json
from pathlib import Path

import numpy as np
import polars as pl
import pytest
import statsmodels.api as sm
from huggingface_hub import snapshot_download

from assay.pipeline.artifacts import read_artifact
from assay.pipeline.errors import AssayError
from assay.studies.preference import download, fit, generate
from tests import servers
from tests.checkout import Checkout, the_one_error

OUTPUTS = {name: Path(f"{name}.parquet") for name in ("pairs", "responses", "sources")}
ON_THE_HUB = {"kind": "hub", "label": "A sample", "repository": "test/pairs", "revision": servers.COMMIT}


def pair(user, **changes):
    return {
        "user_id": user,
        "conversation_id": "c",
        "split": "test",
        "context": [{"role": "user", "content": "Hello"}],
        "chosen": {"role": "model", "content": "A long answer"},
        "rejected": {"role": "model", "content": "EMPTY STRING"},
        "score_that_leaks": 1,
    } | changes


def data_set(**files):
    Path("set/data").mkdir(parents=True, exist_ok=True)
    for split, rows in ({split: [pair(split)] for split in ("train", "validation", "test")} | files).items():
        pl.DataFrame(rows).write_parquet(f"set/data/{split}-00000-of-00001.parquet")
    return {"kind": "folder", "label": "Mine", "path": "set"}


def use(checkout, source, **more):
    own = {"studies": ["preference"], "preference": {"datasets": ["mine"], "sources": {"mine": source}}} | more
    (checkout / "local.yaml").write_text(json.dumps(own))


def test_duplicates_are_kept_blanks_are_blank_and_leaking_columns_are_not_read():
    download.run("mine", data_set(test=[pair("t"), pair("t")]), **OUTPUTS)
    pairs = read_artifact(OUTPUTS["pairs"])
    assert len(pairs) == 4
    assert "score_that_leaks" not in pairs.columns
    assert sorted(read_artifact(OUTPUTS["responses"])["characters"]) == [0, 13]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (
            [{k: v for k, v in pair("t").items() if k != "chosen"}],
            'test-00000-of-00001.parquet: there is no column "chosen"',
        ),
        ([pair("t"), pair("t", split="dev")], 'row 2: split is "dev"'),
        ([pair("t"), pair(None)], "row 2: user_id is empty"),
        ([pair("t", chosen="text")], "row 1: chosen must be a message"),
        ([pair("train")], "user train is also in"),
        ([pair("t", split="train")], "the test users have no targets"),
    ],
)
def test_a_bad_data_set_is_named_with_its_row(rows, message):
    with pytest.raises(AssayError, match=message):
        download.run("mine", data_set(test=rows), **OUTPUTS)


def test_bradley_terry_matches_statsmodels_and_recovers_planted_weights():
    stream = np.random.default_rng(0)
    gaps, planted = stream.normal(size=(4000, 3)), np.array([1.0, -0.5, 0.0])
    first_wins = gaps @ planted + stream.logistic(size=len(gaps)) > 0
    found = fit.fit(gaps * np.where(first_wins, 1, -1)[:, None], penalty=1e-6)
    assert found == pytest.approx(sm.Logit(first_wins, gaps).fit(disp=0).params, abs=1e-5)
    assert found == pytest.approx(planted, abs=0.1)


def test_the_planted_groups_disagree_about_length_only_when_they_have_tastes():
    def longer_wins(taste, group):
        generate.run("g", {"users": 40, "history": 30, "targets": 1, "taste": taste, "noise": 0.5}, 0, **OUTPUTS)
        lengths = dict(read_artifact(OUTPUTS["responses"]).select("response_id", "characters").rows())
        rows = read_artifact(OUTPUTS["pairs"]).filter(pl.col("user_id").str.slice(1).cast(int) % 4 == group)
        return np.mean([lengths[a] > lengths[b] for a, b in rows.select("chosen_id", "rejected_id").rows()])

    assert longer_wins(2, group=0) - longer_wins(2, group=1) > 0.2
    assert abs(longer_wins(0, group=0) - longer_wins(0, group=1)) < 0.1


def test_the_hub_client_fetches_a_pinned_revision_and_an_unreachable_hub_leaves_it_whole(tmp_path):
    checkout, command = (
        Checkout.of_the_real_studies(tmp_path / "project"),
        ("snakemake", "-c1", "--configfile", "local.yaml"),
    )
    command += ("--until", "download_pairs")
    data_set()
    use(checkout, ON_THE_HUB)
    with servers.hub(Path("set")) as address:
        checkout.call(*command, HF_ENDPOINT=address, HF_HOME=str(tmp_path / "first"))
    assert set(read_artifact(checkout / "data/quick/preference/pairs/mine/sources.parquet")["revision"]) == {
        servers.COMMIT
    }
    before = checkout.results()
    use(checkout, ON_THE_HUB | {"revision": "f" * 40})
    with servers.refusing() as address:
        output = checkout.call(*command, fails=True, HF_ENDPOINT=address, HF_HOME=str(tmp_path / "first"))
    assert the_one_error(output).startswith('Cannot fetch the dataset "test/pairs"')
    assert checkout.results() == before


@pytest.mark.slow
def test_the_real_sample_gives_its_known_counts_from_a_folder_and_from_the_hub(reference, tmp_path):
    checkout, sample = Checkout.of_the_real_studies(tmp_path / "project"), reference / "prism-sample"
    # From a folder, since the loopback hub has no models.
    models = {
        "minilm": {"model": None, "revision": None, "path": snapshot_download("sentence-transformers/all-MiniLM-L6-v2")}
    }
    use(checkout, {"kind": "folder", "label": "A sample", "path": str(sample)}, models=models)
    checkout.call("assay", "run", "--configfile", "local.yaml")
    from_folder = (checkout / "reports/quick/estimates.csv").read_bytes()
    assert not any(str(sample).encode() in content for content in checkout.results().values())
    use(checkout, ON_THE_HUB, models=models)
    with servers.hub(sample) as address:
        checkout.call("assay", "run", "--configfile", "local.yaml", HF_ENDPOINT=address, HF_HOME=str(tmp_path / "hub"))
    assert servers.COMMIT in (checkout / "reports/quick/index.html").read_text()
    assert (checkout / "reports/quick/estimates.csv").read_bytes() == from_folder
    found = {row["id"]: row for row in pl.read_csv(from_folder).to_dicts()}
    assert [found[f"preference.{count}.mine.longer"]["value"] for count in ("wins", "ties", "targets")] == [291, 2, 465]
    rate = found["preference.win_rate.mine.longer"]
    assert rate["low"] < 291 / 465 < rate["high"]
    assert rate["clusters"] == found["preference.users.mine"]["value"] <= 129
    assert "clustered by user_id" in rate["method"]
