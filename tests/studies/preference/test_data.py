import json
from pathlib import Path

import polars as pl
import pytest
from huggingface_hub import snapshot_download

from assay import AssayError, read_artifact
from assay.studies.preference.data.population import population
from assay.studies.preference.data.sources import Columns, Generated, InAFile
from assay.studies.preference.stages import download_pairs, split_pairs
from tests import servers
from tests.checkout import Checkout, scorecard_of, the_one_error
from tests.studies.preference.planted import WORDS, estimates, with_a_bag_of_words

OUTPUTS = {name: Path(f"{name}.parquet") for name in ("pairs", "texts", "groups", "sources")}
ON_THE_HUB = {"kind": "hub", "label": "A sample", "repository": "test/pairs", "revision": servers.COMMIT}
PLAIN = {"methods": ["longer", "bradley-terry-length"], "penalties": [0.1, 10]}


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


def on_the_hub(monkeypatch):
    monkeypatch.setattr(download_pairs.hub, "download", lambda name, *_: Path("set" if name == "test/set" else "."))
    return {"kind": "hub", "label": data_set()["label"], "repository": "test/set"}


def use(checkout, source, **more):
    settings = {
        "studies": ["preference"],
        "preference": {"datasets": ["mine"], "sources": {"mine": source}} | PLAIN,
    } | more
    (checkout / "local.yaml").write_text(json.dumps(settings))


def test_duplicates_are_kept_blanks_are_blank_and_leaking_columns_are_not_read():
    download_pairs.run(
        download_pairs.DownloadPairs(dataset="mine", source=data_set(test=[pair("t"), pair("t")])), **OUTPUTS
    )
    pairs = read_artifact(OUTPUTS["pairs"])
    assert len(pairs) == 4
    assert "score_that_leaks" not in pairs.columns
    assert sorted(read_artifact(OUTPUTS["texts"])["characters"]) == [0, 5, 13]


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
        download_pairs.run(download_pairs.DownloadPairs(dataset="mine", source=data_set(test=rows)), **OUTPUTS)


def test_sizes_that_differ_from_the_published_table_are_refused(monkeypatch):
    source = on_the_hub(monkeypatch)
    download_pairs.run(
        download_pairs.DownloadPairs(dataset="mine", source=source | {"sizes": {"test": [1, 0, 1]}}), **OUTPUTS
    )
    with pytest.raises(AssayError, match=r"the test files have \[1, 0, 1\] .* published table has \[89, 514, 284\]"):
        download_pairs.run(
            download_pairs.DownloadPairs(dataset="mine", source=source | {"sizes": {"test": [89, 514, 284]}}), **OUTPUTS
        )


def test_the_survey_gives_each_users_groups_and_a_refusal_is_no_group(monkeypatch):
    person = {"user_id": "test", "gender": "Prefer not to say", "age": "25-34", "ethnicity": {"simplified": "Asian"}}
    person |= {"religion": {"simplified": None}, "location": {"special_region": "Oceania", "birth_country": "Fiji"}}
    Path("survey.jsonl").write_text(json.dumps(person))
    download_pairs.run(
        download_pairs.DownloadPairs(dataset="mine", source=on_the_hub(monkeypatch) | {"survey": "test/survey"}),
        **OUTPUTS,
    )
    groups = dict(read_artifact(OUTPUTS["groups"]).select("attribute", "value").rows())
    assert groups == {"age": "25-34", "ethnicity": "Asian", "location": "Oceania"}


OWN_ROWS = [
    {
        "Who": f"u{user}",
        "Ask": f"Frage {number // 2}?",
        "Good": f"Ja, größer; {number}",
        "Bad": '{"a": 1}',
        "Team": "xy"[user % 2],
    }
    for user in range(20)
    for number in range(8)
]


def own_file(path, **changes):
    columns = Columns(user="who", context="ask", chosen="good", rejected="bad", groups=["team"])
    split_pairs.run(
        split_pairs.SplitPairs(
            dataset="mine", source=InAFile(kind="file", label="Mine", path=path, columns=columns, **changes), seed=0
        ),
        **OUTPUTS,
    )
    return read_artifact(OUTPUTS["pairs"])


def test_own_pairs_are_the_same_in_any_format_and_are_split_by_user_and_by_conversation():
    table = pl.DataFrame(OWN_ROWS)
    Path("own.csv").write_bytes(table.write_csv(separator=";").encode("cp1252"))
    as_messages = table.with_columns(Ask=pl.concat_list(pl.struct(role=pl.lit("user"), content="Ask")))
    as_messages.write_ndjson("own.jsonl")
    as_messages.write_parquet("own.parquet")
    first, *others = map(own_file, ("own.csv", "own.jsonl", "own.parquet"))
    assert all(first.equals(other) for other in others)
    users = first.select("user_id", "user_split").unique()
    assert dict(users["user_split"].value_counts().rows()) == {"train": 10, "validation": 3, "test": 7}
    conversations = first.group_by("user_id", "conversation_id").agg(pl.col("is_target").mean(), pl.len())
    assert (set(conversations["is_target"]), set(conversations["len"])) == ({0, 1}, {2})
    assert '{"a": 1}' in read_artifact(OUTPUTS["texts"])["text"]


def test_a_shared_system_message_does_not_make_all_pairs_one_conversation():
    system = {"role": "system", "content": "Be brief."}
    rows = [row | {"Ask": [system, {"role": "user", "content": row["Ask"]}]} for row in OWN_ROWS]
    pl.DataFrame(rows).write_parquet("own.parquet")
    assert own_file("own.parquet")["is_target"].mean() == 0.5


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (OWN_ROWS[:16], "2 users are too few"),
        ([OWN_ROWS[0] | {"Bad": None}, *OWN_ROWS], "line 2: bad is empty"),
        ([*OWN_ROWS, OWN_ROWS[0] | {"Team": "z"}], 'line 162: team is "z", and something else above'),
    ],
)
def test_bad_own_pairs_are_named_with_their_line(rows, message):
    pl.DataFrame(rows).write_csv("own.csv")
    with pytest.raises(AssayError, match=message):
        own_file("own.csv")


def test_no_synthetic_test_user_meets_a_response_that_any_other_user_met():
    pairs = population("g", Generated(kind="generated", users=50, history=30, targets=6, taste=2, noise=1), 0).pairs
    met = {True: set(), False: set()}
    for pair in pairs:
        met[pair.user_split == "test"] |= {pair.chosen_id, pair.rejected_id}
    assert len(met[True]) > 150 and not met[True] & met[False]


def test_taste_and_episode_are_separate_dials():
    def longer_wins(**dials):
        source = Generated(kind="generated", users=80, history=60, targets=1, noise=0.5, topics=3, **dials)
        drawn = population("g", source, 0)
        rows = [
            {
                "group": int(pair.user_id[1:]) % 4,
                "topic": drawn.texts[pair.request_id].split()[-1],
                "longer": len(drawn.texts[pair.chosen_id]) > len(drawn.texts[pair.rejected_id]),
            }
            for pair in drawn.pairs
        ]
        return pl.DataFrame(rows)

    def gap(rows, column, first, second):
        shares = dict(rows.group_by(column).agg(pl.col("longer").mean()).rows())
        return shares[first] - shares[second]

    by_group, by_topic = ("group", 0, 1), ("topic", "fresh?", "running?")
    with_taste, with_episode = longer_wins(taste=2.0), longer_wins(taste=0.0, episode=2.0)
    assert gap(with_taste, *by_group) > 0.2 > 0.06 > abs(gap(with_taste, *by_topic))
    assert gap(with_episode, *by_topic) > 0.2 > 0.06 > abs(gap(with_episode, *by_group))


@pytest.mark.slow
def test_the_hub_client_fetches_a_pinned_revision_and_an_unreachable_hub_leaves_it_whole(tmp_path):
    checkout = Checkout.of_the_real_studies(tmp_path / "project")
    command = ("assay", "run", "--stage", "download_pairs", "--configfile", "local.yaml")
    data_set()
    # From a folder, since the loopback hub has no models.
    models = {"minilm": {"model": None, "revision": None, "path": "profiles"}}
    use(checkout, ON_THE_HUB, models=models)
    with servers.hub(Path("set")) as address:
        checkout.call(
            "assay", "fetch", "--configfile", "local.yaml", HF_ENDPOINT=address, HF_HOME=str(tmp_path / "first")
        )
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
def test_the_real_sample_gives_its_known_counts_and_its_path_is_not_recorded(reference, monkeypatch):
    with_a_bag_of_words(monkeypatch)
    sample = reference / "prism-sample"
    sources = {"mine": {"kind": "folder", "label": "A sample", "path": str(sample)}}
    study = {"datasets": ["mine"], "sources": sources, "methods": ["longer"], "embedder": "words"}
    scorecard_of("preference", {"models": WORDS, "preference": study})
    assert not any(str(sample).encode() in content for content in Checkout(Path.cwd()).results().values())
    by_id = estimates()
    assert [by_id[f"{count}.mine.longer"]["value"] for count in ("wins", "ties", "targets")] == [291, 2, 465]
    rate = by_id["win_rate.mine.longer"]
    assert rate["low"] < 291 / 465 < rate["high"]
    assert rate["clusters"] == by_id["users.mine.longer"]["value"] <= 129
    assert "clustered by user_id" in rate["method"]


@pytest.mark.release
def test_on_real_embeddings_the_sample_gives_its_known_accuracy_from_a_folder_and_from_the_hub(reference, tmp_path):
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
    accuracy = pl.read_csv(from_folder).filter(id="preference.fold_accuracy.mine")["value"].item()
    assert accuracy == pytest.approx(0.679, abs=0.015)
