import itertools
import json
from pathlib import Path

import polars as pl
import pytest
import torch
import transformers

from assay import AssayError, read_artifact
from assay.cli.init import init
from assay.models.settings import LocalModel
from assay.pipeline import hub
from assay.pipeline.plan import plan
from assay.pipeline.runner import run_job
from assay.studies.preference.benchmark import LabelledPairs
from assay.studies.preference.data.population import population
from assay.studies.preference.data.sources import Generated
from assay.studies.preference.methods.own import FileOfScores, PythonFile, RewardModel
from assay.studies.preference.stages import score_pairs
from tests import servers
from tests.checkout import REPOSITORY, in_order
from tests.models.tiny import save_tiny
from tests.studies.preference.planted import WORDS, outputs, planted, with_a_bag_of_words

EXAMPLE = (REPOSITORY / "docs/preference.md").read_text().partition("```python\n# mine.py\n")[2].partition("```")[0]


def run(method, model=None, users=15):
    data, paths = planted("data", users=users), outputs("out", "predictions", "checks", "calls")
    score_pairs.run(
        score_pairs.ScorePairs(method="mine", own=method() if callable(method) else method, model=model, seed=0),
        data=data,
        **paths,
    )
    failed = dict(read_artifact(paths["checks"]).select("test", "failed").rows())
    return read_artifact(paths["predictions"]).filter(variant="main"), failed, LabelledPairs.read(*data)


def python_file(text):
    Path("mine.py").write_text(text)
    return PythonFile(kind="python", path="mine.py")


def test_the_manuals_method_finds_the_tastes_and_passes_the_leak_tests():
    predictions, failed, _ = run(python_file(EXAMPLE), users=150)
    assert (predictions["margin"] > 0).mean() > 0.7
    assert not any(failed.values())


def test_a_method_that_favours_whichever_response_comes_first_gains_nothing_and_fails_the_swap():
    text = "import itertools\ncalls = itertools.count()\ndef fit(*_): pass\ndef score(*_): return -next(calls)"
    predictions, failed, _ = run(python_file(text))
    assert 0.3 < (predictions["margin"] > 0).mean() < 0.7
    assert (failed["swap"], failed["flip"]) == (36, 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def fit(a, b): pass", "mine.py: there is no function score"),
        ("\ndef fit(", "mine.py, line 2: SyntaxError"),
        ("def fit(a, b): pass\ndef score(a, b, c):\n    return 1 / 0", "mine.py, line 3: ZeroDivisionError"),
        ("def fit(a, b): pass\ndef score(a, b, c): pass", "mine.py: score gave None for the pair set"),
    ],
)
def test_a_fault_in_a_method_is_named_with_its_line(text, message):
    with pytest.raises(AssayError, match=message):
        run(python_file(text))


@pytest.mark.parametrize("missing", [0, 1])
def test_a_file_of_scores_must_cover_every_target(missing):
    def scores():
        pairs = read_artifact(Path("data/pairs.parquet")).filter("is_target", user_split="test")
        sides = [
            pairs.select("pair_id", response_id=side, score=pl.lit(score))
            for side, score in {"chosen_id": 2, "rejected_id": -1}.items()
        ]
        pl.concat(sides)[missing:].write_csv("scores.csv")
        return FileOfScores(kind="scores", path="scores.csv")

    if missing:
        with pytest.raises(AssayError, match=r"scores\.csv: there is no score for the response"):
            run(scores)
    else:
        assert run(scores)[0]["margin"].to_list() == [3] * 36


def test_a_reward_models_margins_are_those_of_plain_transformers():
    save_tiny("llama", "base")
    model = transformers.AutoModelForSequenceClassification.from_pretrained("base", num_labels=1)
    tokenizer = transformers.AutoTokenizer.from_pretrained("base")
    for part in (model, tokenizer):
        part.save_pretrained("reward")
    predictions, failed, data = run(
        RewardModel(kind="reward_model", model="m"), LocalModel(provider="local", path="reward")
    )
    query = data.users("test")[0].queries()[0]
    chats = [
        [*query.episode.messages, {"role": "assistant", "content": response.text}]
        for response in (query.first, query.second)
    ]
    with torch.no_grad():
        chosen, rejected = (
            model(**tokenizer.apply_chat_template(chat, return_tensors="pt")).logits.item() for chat in chats
        )
    assert predictions.filter(pair_id=query.episode.id)["margin"].item() == pytest.approx(chosen - rejected, abs=1e-5)
    assert not any(failed.values())


ARENA = {"train": [23, 202, 103], "validation": [19, 155, 80], "test": [89, 514, 284]}


def arena_layout(folder):
    """Synthetic pairs at Arena's published sizes. Each split's first user has no history."""
    source = Generated(kind="generated", users=131, history=20, targets=1, taste=2.0, noise=0.5, topics=1)
    drawn = population("a", source, 1)
    users = (list(pairs) for _, pairs in itertools.groupby(drawn.pairs, key=lambda pair: pair.user_id))

    def row(pair, split):
        return {
            "user_id": pair.user_id,
            "conversation_id": pair.conversation_id,
            "context": pair.context,
            "chosen": {"role": "assistant", "content": drawn.texts[pair.chosen_id]},
            "rejected": {"role": "assistant", "content": drawn.texts[pair.rejected_id]},
            "split": split,
            "flip": True,
        }

    (folder / "data").mkdir(parents=True)
    for split, (count, history, targets) in ARENA.items():
        unused = [iter(next(users)) for _ in range(count)]
        rows = [row(next(unused[1 + index % (count - 1)]), "train") for index in range(history)]
        rows += [row(next(unused[index % count]), "test") for index in range(targets)]
        pl.DataFrame(rows).write_parquet(folder / f"data/{split}-00000-of-00001.parquet")


@pytest.mark.slow
def test_arenas_layout_runs_from_the_hub_with_and_without_pretraining_and_a_new_method_retrains_nothing(monkeypatch):
    init(Path())
    arena_layout(snapshot := Path("hub", servers.COMMIT))
    monkeypatch.setattr(hub, "download", lambda *_: snapshot)
    with_a_bag_of_words(monkeypatch)
    prism = {"kind": "generated", "users": 40, "history": 8, "targets": 2, "taste": 2.0, "noise": 0.5, "topics": 1}
    study = {
        "datasets": ["arena"],
        "sources": {"arena": {"repository": "test/pairs", "synthetic": True}, "prism": prism},
        "methods": ["bradley-terry-length", "epipersona"],
        "embedder": "words",
        "training": {"epochs": 3, "seeds": 1},
        "windows": [30],
    }

    def jobs_that_run(*targets):
        settings = {"studies": ["preference"], "statistics": {"resamples": 200}, "models": WORDS, "preference": study}
        Path("local.yaml").write_text(json.dumps(settings))
        jobs = in_order(job for job, _ in plan([*targets, "--configfile", "local.yaml"]))
        return [job.name for job in jobs if run_job(job)]

    assert "train_reward.prism.epipersona" in jobs_that_run("analyse_preference")
    Path("mine.py").write_text(EXAMPLE)
    study["own_methods"] = {"mine": {"kind": "python", "path": "mine.py"}}
    ran = jobs_that_run()
    assert ran == ["score_pairs.arena.mine", "analyse_preference", "write_chapter.preference", "build_report"]
    metrics = json.loads(Path("reports/quick/metrics.json").read_text())
    for split, sizes in ARENA.items():
        assert [
            metrics[f"preference.split_{count}.arena.{split}"] for count in ("users", "history", "targets")
        ] == sizes
    assert metrics["preference.history_targets.arena.0"] == 4
    wanted = ["lead.arena.epipersona-pretrained.epipersona", "lead.arena.epipersona.mine", "own_history.arena.mine"]
    assert all(f"preference.{name}" in metrics for name in wanted)
    assert (metrics["preference.leaks.arena.mine"], metrics["preference.targets.arena.mine"]) == (0, 284)
    page = Path("reports/quick/index.html").read_text()
    assert "Chatbot Arena (synthetic)" in page and servers.COMMIT in page
