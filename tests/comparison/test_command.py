import json
import shutil
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from scipy.stats import binomtest, ttest_ind
from typer.testing import CliRunner

from assay.cli.main import app
from assay.pipeline.errors import AssayError
from assay.stats.means import paired_difference

COLUMNS = ("--score", "score", "--system", "system", "--item", "item")
# Written by lm-evaluation-harness 0.4.13 and Inspect 0.3.298, with their dummy models. no.json has lost its events.
LOGS = Path(__file__).parents[1] / "cli/logs"


def results(**systems):
    rows = [(name, item, item // 4, score) for name, scores in systems.items() for item, score in enumerate(scores)]
    return pl.DataFrame(rows, schema=["system", "item", "user", "score"], orient="row", infer_schema_length=None)


def call(*arguments, **options):
    return CliRunner().invoke(app, ["compare", *map(str, arguments)], catch_exceptions=False, **options)


def words(table, *flags):
    table.write_csv("results.csv")
    return " ".join(call("results.csv", *COLUMNS, *flags).stdout.split())


def numbers(table, *flags):
    return json.loads(words(table, *flags, "--json"))


NEW, OLD = [1] * 30 + [0] * 10, [1] * 18 + [0] * 20 + [1] * 2


def test_the_json_has_the_promised_keys_and_plain_binary_scores_get_exact_mcnemar():
    printed = numbers(results(new=NEW, old=OLD))
    released = ["system", "value", "se", "low", "high", "n", "clusters", "method"]
    assert list(printed["systems"][0]) == [*released, "missing", "rank", "rank_low", "rank_high", "could_be_best"]
    [gap] = printed["differences"]
    assert list(gap) == ["a", "b", "value", "se", "low", "high", "p", "p_holm", "n", "clusters", "method"]
    assert (gap["a"], gap["value"], gap["p"]) == ("new", 0.25, pytest.approx(binomtest(2, 14).pvalue))


def test_repeated_rows_of_an_item_are_not_more_items():
    table = results(new=NEW, old=OLD)
    repeated = pl.concat([table, table, table.head(5)])
    once, twice = numbers(table), numbers(repeated)
    assert twice["systems"] == once["systems"]
    assert twice["differences"][0]["se"] == pytest.approx(once["differences"][0]["se"])
    assert "new: 85 rows cover 40 items" in words(repeated)


def test_a_second_value_of_an_option_is_not_dropped():
    with pytest.raises(AssayError, match="--score is given 2 times, but takes one value"):
        words(results(old=[0, 1], new=[1, 1]), "--score", "item")


def test_the_order_of_the_rows_changes_nothing():
    table = results(a=np.random.default_rng(0).random(40), b=np.linspace(0, 1, 40))
    shuffled = table.sample(fraction=1, shuffle=True, seed=0).sort("system", maintain_order=True)
    assert numbers(shuffled, "--cluster", "user") == numbers(table, "--cluster", "user")


def test_missing_scores_are_counted_aloud_and_pairs_use_shared_items():
    table = results(new=[None] * 10 + NEW[10:], old=OLD)
    printed = numbers(table)
    assert printed["systems"][0]["value"] == pytest.approx(20 / 30)
    assert (printed["differences"][0]["n"], printed["differences"][0]["value"]) == (30, pytest.approx(10 / 30))
    assert "new: 10 of 40 scores are missing" in words(table)
    assert "only the 30 items that they share" in words(table)
    assert "10 of 40 scores are missing" in call("results.csv", *COLUMNS, "--json").stderr


def test_items_crossed_with_seeds_are_clustered_both_ways():
    stream = np.random.default_rng(0)
    seed, item = np.divmod(np.arange(8 * 30), 30)
    a, b = (stream.normal(size=8)[seed] + stream.normal(size=30)[item] + stream.normal(size=240) for _ in range(2))
    table = pl.concat(
        pl.DataFrame({"system": name, "item": item, "seed": seed, "score": scores})
        for name, scores in {"a": a, "b": b}.items()
    )
    [gap], expected = numbers(table, "--cluster", "seed")["differences"], paired_difference(a, b, [seed, item])
    assert (gap["value"], gap["se"], gap["p"], gap["clusters"]) == pytest.approx(
        (expected.value, expected.se, expected.p, 8)
    )


def test_runs_that_each_system_has_to_itself_are_the_units_of_a_welch_test():
    runs = {"a": [0.9, 0.5, 0.7], "b": [0.1, 0.4, 0.2]}
    rows = [
        (name, item, f"{name}{run}", level + item)
        for name, levels in runs.items()
        for run, level in enumerate(levels)
        for item in range(20)
    ]
    table = pl.DataFrame(rows, schema=["system", "item", "run", "score"], orient="row")
    [gap] = numbers(table, "--cluster", "run")["differences"]
    assert gap["p"] == pytest.approx(ttest_ind(*runs.values(), equal_var=False).pvalue)
    assert "cannot be tested" in words(table.filter(pl.col("run").str.ends_with("0")), "--cluster", "run")


def test_a_baseline_is_the_only_partner_and_holm_counts_those_comparisons():
    gaps = numbers(results(old=OLD, new=NEW, same=OLD), "--baseline", "old")["differences"]
    assert [(gap["a"], gap["b"]) for gap in gaps] == [("new", "old"), ("same", "old")]
    assert gaps[0]["p_holm"] == pytest.approx(2 * gaps[0]["p"])
    assert gaps[1]["low"] < 0 < gaps[1]["high"]
    with pytest.raises(AssayError, match='Did you mean "old"'):
        words(results(old=OLD, new=NEW), "--baseline", "Old")


def test_the_words_follow_the_evidence():
    table = results(old=OLD, new=NEW)
    assert "new scores higher than old" in words(table)
    assert "cannot tell which scores higher" in words(table, "--cluster", "user")
    assert "one cluster cannot show" in words(table.with_columns(user=0), "--cluster", "user")
    assert "share no scored item" in words(table.with_columns(item=pl.int_range(80)))


def test_it_reads_standard_input_and_draws():
    call("-", *COLUMNS, "--plot", "out/plot.svg", input=results(new=NEW, old=OLD).write_csv())
    assert "new \u2212 old" in Path("out/plot.svg").read_text()


def test_lm_eval_logs_give_the_harnesss_own_accuracy():
    printed = json.loads(call(LOGS / "lm-eval", "--score", "acc", "--cluster", "doc.topic", "--json").stdout)
    assert {system["system"]: system["value"] for system in printed["systems"]} == pytest.approx(
        {"first": 5 / 6, "second": 4 / 6}
    )
    assert (printed["differences"][0]["n"], printed["differences"][0]["clusters"]) == (6, 3)
    with pytest.raises(AssayError, match="choose one of acc, acc_norm"):
        call(LOGS / "lm-eval")


def test_two_filters_of_one_answer_are_not_averaged():
    shutil.copytree(LOGS / "lm-eval/first", "first")
    [log] = Path("first").iterdir()
    log.write_text(log.read_text() + log.read_text().replace('"filter": "none"', '"filter": "loose"'))
    assert [system["system"] for system in json.loads(call(log, "--score", "acc", "--json").stdout)["systems"]] == [
        "first (none)",
        "first (loose)",
    ]


def test_inspect_logs_of_both_formats_give_its_accuracy_and_epochs_are_not_items():
    printed = json.loads(call(LOGS / "inspect", "--json").stdout)
    assert {system["system"]: (system["value"], system["n"]) for system in printed["systems"]} == {
        "mockllm/yes": (0.75, 4),
        "mockllm/no": (0.25, 4),
    }


@pytest.mark.parametrize(
    ("candidate", "margin", "code", "sentence"),
    [("new", 0.05, 0, "The gate passes"), ("old", 0.01, 3, "The gate fails"), ("old", 0.25, 4, "The gate cannot tell")],
)
def test_the_gate_sets_the_exit_code_after_it_prints_and_draws(candidate, margin, code, sentence):
    results(new=NEW, old=OLD).write_csv("results.csv")
    flags = ("results.csv", *COLUMNS, "--baseline", {"new": "old", "old": "new"}[candidate], "--fail-if-worse", margin)
    run = call(*flags, "--plot", "gate.svg")
    assert (run.exit_code, sentence in run.stdout, "margin" in Path("gate.svg").read_text()) == (code, True, True)
    run = call(*flags, "--json")
    assert (run.exit_code, sentence in run.stderr, json.loads(run.stdout)["gate"]["margin"]) == (code, True, margin)


def test_many_systems_fit_on_a_page_and_all_pairs_prints_the_rest():
    stream = np.random.default_rng(0)
    table = results(**{f"m{index}": [None, *stream.integers(2, size=20).tolist()] for index in range(30)})
    table.write_csv("results.csv")
    assert len(call("results.csv", *COLUMNS, "--detect", 0.2).stdout.splitlines()) < 30 + 16
    assert len(call("results.csv", *COLUMNS, "--baseline", "m3").stdout.splitlines()) < 30 + 12
    assert len(call("results.csv", *COLUMNS, "--all-pairs").stdout.splitlines()) > 30 + 435
    assert [system["system"] for system in numbers(table)["systems"]] == [f"m{index}" for index in range(30)]


def test_missing_codes_are_left_out_or_count_as_asked():
    table = results(a=[1, 1, 0, -1, None], b=[1] * 5)
    assert numbers(table, "--missing", -1)["systems"][0]["value"] == pytest.approx(2 / 3)
    assert numbers(table, "--missing", -1, "--missing-as", 0)["systems"][0]["value"] == pytest.approx(2 / 5)
    assert "a: 2 of 5 scores are missing. They count as 0." in words(table, "--missing", -1, "--missing-as", 0)
