"""The stories, and the probes that are trained on them."""

import hashlib
import io
import tarfile
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from sklearn import metrics

from assay.pipeline.errors import AssayError
from assay.readers.layers import Layer
from assay.studies.collapse.options import Stories
from assay.studies.collapse.settings import Settings
from assay.studies.collapse.stages import (
    fit_probes,
    gather_stories,
    trace_episodes,
)
from assay.studies.collapse.stages.read_stories import STORY_STATES
from tests.checkout import REPOSITORY
from tests.servers import Handler, serving
from tests.studies.collapse.artifacts import PARAMS, files, table


def test_an_archive_is_checked_by_its_hash_and_its_stories_are_masked_and_counted_once():
    lines = [
        f'c{case},{turn},{label},I felt {label}_comma_ case {case},1,"Hi'
        for case in range(6)
        for label in ("guilty", "content")
        for turn in (1, 2)
    ]
    data, buffer = "\n".join(["conv_id,utterance_idx,context,prompt,speaker_idx,utterance", *lines]), io.BytesIO()
    data = data.replace("content_comma_ case", "content_comma_ day").encode()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        member = tarfile.TarInfo("empatheticdialogues/train.csv")
        member.size = len(data)
        archive.addfile(member, io.BytesIO(data))

    class Archive(Handler):
        def do_GET(self):
            self.send(200, buffer.getvalue())

    with serving(Archive) as url:
        source = {"kind": "download", "label": "Ours", "url": url, "emotions": {"sorry": "guilty", "calm": "content"}}
        with pytest.raises(AssayError, match="It was not used"):
            gather_stories.run(
                gather_stories.GatherStories(source=Stories(**source, sha256="0" * 64), seed=0), **files("stories")
            )
        gather_stories.run(
            gather_stories.GatherStories(
                source=Stories(**source, sha256=hashlib.sha256(buffer.getvalue()).hexdigest()), seed=0
            ),
            **files("stories"),
        )
    stories = table("stories")
    assert len(stories) == 12 and "I felt ..., case 3" in stories["story"]


def test_the_human_stories_have_every_label_and_too_few_are_named(reference, caplog):
    emotions = Layer.read(REPOSITORY / "params.yaml").values["presets"]["cpu"]["collapse"]["check_stories"]["emotions"]
    path = str(reference / "emotions/empathetic_situations.csv")
    gather_stories.run(
        gather_stories.GatherStories(source=Stories(kind="file", label="ED", path=path, emotions=emotions), seed=0),
        **files("stories"),
    )
    stories = table("stories")
    assert stories["emotion"].value_counts()["count"].min() > 500 and caplog.text.count("of the 1250 asked for") == 5
    assert not stories["story"].str.contains("(?i)" + "|".join(rf"\b{label}" for label in emotions.values())).any()


@pytest.mark.parametrize("signal", [0, 3])
def test_a_probe_beats_its_control_only_if_the_states_hold_the_label(signal):
    source = Settings(**PARAMS).stories.model_copy(update={"most": 12})
    others = Stories(kind="model-written", emotions={"calm": "calm", "sorry": "sorry"}, most=30)
    gather_stories.run(gather_stories.GatherStories(source=source, check_source=others, seed=0), **files("stories"))
    stories = table("stories")
    label = stories["emotion"].rank("dense").to_numpy() - 1
    hidden = np.random.default_rng(0).normal(size=(len(stories), 200)) + signal * np.eye(8)[label].repeat(
        2, 1
    ) @ np.eye(16, 200)
    rows = stories.select("story_id", story_state_id="story_id", subject=pl.lit("s"), call_id=pl.lit("c"))
    STORY_STATES.write(rows.with_columns(hidden=pl.Series(hidden.tolist())), Path("states.parquet"))
    trace_episodes.READINGS.write([], Path("readings.parquet"))
    trace_episodes.SAME_READINGS.write([], Path("same_readings.parquet"))
    fit_probes.run(
        fit_probes.FitProbes(seed=0),
        **files("stories", "states", "readings", "same_readings", "scores", "same_scores", "checks"),
    )
    checks = table("checks").join(stories, left_on="story_state_id", right_on="story_id", maintain_order="left")
    outside = checks.filter(is_check=True, probe="calm")
    auroc = metrics.roc_auc_score(outside["emotion"] == "calm", outside["score"])
    assert len(outside) == 60 and (auroc > 0.9 if signal else auroc < 0.7)
    checks, label = checks.filter(is_check=False), label[~stories["is_check"].to_numpy()]
    real, control = (
        np.mean(checks[name].to_numpy().reshape(-1, 8).argmax(1) == label) for name in ("score", "shuffled_score")
    )
    assert control < 0.25 and (real > 0.6 if signal else real < 0.25)
