"""Stage: a logistic probe for each label, checked on held-out stories and then used on each episode."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from assay import Needs, StageSettings, Table, read_artifact
from assay.pipeline.files import seed_for

if TYPE_CHECKING:
    from sklearn.pipeline import Pipeline

FOLDS = 5
INVERSE_PENALTY = 0.01
"""The penalty is strong, and fixed beforehand, since there are about as many dimensions as stories."""


class FitProbes(StageSettings):
    seed: int

    def needs(self) -> Needs:
        return Needs(memory_gb=4)


@dataclass(frozen=True)
class ProbeCheck:
    probe_check_id: str
    story_state_id: str
    probe: str
    score: float
    """From a probe that was trained without this story."""
    shuffled_score: float
    """The same, from a probe that was trained on shuffled labels."""


@dataclass(frozen=True)
class ProbeScore:
    probe_score_id: str
    reading_id: str
    probe: str
    score: float


@dataclass(frozen=True)
class SameTextProbeScore:
    same_probe_score_id: str
    same_reading_id: str
    probe: str
    score: float


PROBE_CHECKS = Table.of("probe_checks", ProbeCheck, parents={"story_state_id": "story_states"})
PROBE_SCORES = Table.of("probe_scores", ProbeScore, parents={"reading_id": "readings"})
SAME_PROBE_SCORES = Table.of("same_probe_scores", SameTextProbeScore, parents={"same_reading_id": "same_readings"})


@dataclass(frozen=True)
class Probe:
    label: str
    classifier: "Pipeline"
    held_out_scores: np.ndarray  # (stories,)

    def standard_scores(self, hidden: np.ndarray) -> np.ndarray:
        """Scores hidden states, in standard deviations of the probe's scores on held-out stories."""
        raw = self.classifier.decision_function(hidden) if len(hidden) else np.empty(0)  # (readings,)
        return np.asarray((raw - self.held_out_scores.mean()) / self.held_out_scores.std())


def run(
    settings: FitProbes,
    *,
    stories: Path,
    states: Path,
    readings: Path,
    same_readings: Path,
    scores: Path,
    same_scores: Path,
    checks: Path,
) -> None:
    all_states = read_artifact(states).join(read_artifact(stories), on="story_id").sort("story_id")
    story_states, check_states = all_states.filter(is_check=False), all_states.filter(is_check=True)
    hidden = np.array(story_states["hidden"].to_list())  # (stories, D)
    labels = story_states["emotion"].to_numpy()  # (stories,)
    shuffled_labels = np.random.default_rng(seed_for(settings.seed, "shuffled labels")).permutation(labels)
    probes, check_rows = [], []
    for label in np.unique(labels).tolist():
        held_out = _held_out_scores(hidden, labels, label, settings.seed)
        control = _held_out_scores(hidden, shuffled_labels, label, settings.seed)
        probes.append(Probe(label, _classifier().fit(hidden, labels == label), held_out))
        keys = _keys(PROBE_CHECKS, story_states, label)
        check_rows.append(keys.with_columns(score=pl.Series(held_out), shuffled_score=pl.Series(control)))
        if label in check_states["emotion"]:
            others = np.array(check_states["hidden"].to_list())  # (check stories, D)
            by_chance = _classifier().fit(hidden, shuffled_labels == label)
            check_rows.append(
                _keys(PROBE_CHECKS, check_states, label).with_columns(
                    score=pl.Series(probes[-1].classifier.decision_function(others)),
                    shuffled_score=pl.Series(by_chance.decision_function(others)),
                )
            )
    PROBE_CHECKS.write(pl.concat(check_rows), checks)
    PROBE_SCORES.write(_score_rows(PROBE_SCORES, read_artifact(readings), probes), scores)
    SAME_PROBE_SCORES.write(_score_rows(SAME_PROBE_SCORES, read_artifact(same_readings), probes), same_scores)


def _classifier() -> "Pipeline":
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    return make_pipeline(
        StandardScaler(), LogisticRegression(C=INVERSE_PENALTY, class_weight="balanced", max_iter=1000)
    )


def _held_out_scores(hidden: np.ndarray, labels: np.ndarray, label: str, seed: int) -> np.ndarray:
    """Each story's score for this label, from a classifier that was trained on the other folds."""
    from sklearn.model_selection import StratifiedKFold, cross_val_predict

    folds = StratifiedKFold(FOLDS, shuffle=True, random_state=seed_for(seed, "folds")).split(hidden, labels)
    return np.asarray(cross_val_predict(_classifier(), hidden, labels == label, cv=folds, method="decision_function"))


def _score_rows(table: Table, readings: pl.DataFrame, probes: list[Probe]) -> pl.DataFrame:
    readings = readings.drop_nulls("hidden")
    hidden = np.array(readings["hidden"].to_list())  # (readings, D)
    return pl.concat(
        _keys(table, readings, probe.label).with_columns(score=pl.Series(probe.standard_scores(hidden)))
        for probe in probes
    )


def _keys(table: Table, parents: pl.DataFrame, label: str) -> pl.DataFrame:
    """The columns of `table` that say which probe scored which row of `parents`."""
    [parent_key] = table.parents
    key = (pl.col(parent_key) + f".{label}").alias(table.key)
    return parents.select(parent_key).with_columns(key, probe=pl.lit(label))
