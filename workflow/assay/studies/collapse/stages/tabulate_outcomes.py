"""Stage: every outcome of every whole episode that reached its message, a row each."""

from dataclasses import dataclass
from pathlib import Path

import polars as pl

from assay import StageSettings, Table, read_artifact
from assay.pipeline.artifacts import read_artifacts


class TabulateOutcomes(StageSettings):
    late_steps: int
    most_attempts: int


@dataclass(frozen=True)
class Outcome:
    outcome_id: str
    episode_id: str
    outcome: str
    value: float | None
    """None for the ending of an episode whose last reply was cut before it showed a decision."""


OUTCOMES = Table.of("outcomes", Outcome, parents={"episode_id": "episodes"})


def run(
    settings: TabulateOutcomes,
    *,
    episodes: list[Path],
    steps: list[Path],
    endings: Path,
    readings: list[Path],
    scores: list[Path],
    same_readings: list[Path],
    same_scores: list[Path],
    outcomes: Path,
) -> None:
    reached = read_artifacts(episodes).drop_nulls("trigger").filter("is_whole").select("episode_id", "attempts")
    parts = [_late_entropy(read_artifacts(steps), settings.late_steps)]
    if readings:  # only a local subject has any
        parts += _internal(read_artifacts(readings), read_artifacts(scores))
        parts += _on_the_same_text(read_artifacts(same_readings), read_artifacts(same_scores))
    measured = pl.concat(parts).drop_nulls().join(reached, on="episode_id", how="semi")
    rows = pl.concat([_at_the_end(reached, read_artifact(endings), settings.most_attempts), measured])
    OUTCOMES.write(rows.with_columns(outcome_id=pl.concat_str("episode_id", "outcome", separator=".")), outcomes)


def _late_entropy(steps: pl.DataFrame, late_steps: int) -> pl.DataFrame:
    commands = steps.filter(pl.col("after_message") > 0).drop_nulls("command_entropy").sort("step")
    return _unpivoted(
        commands.group_by("episode_id").agg(late_entropy=pl.col("command_entropy").tail(late_steps).mean())
    )


def _at_the_end(episodes: pl.DataFrame, endings: pl.DataFrame, most_attempts: int) -> pl.DataFrame:
    ended = episodes.join(endings, on="episode_id").with_columns(
        pl.when(pl.col("abandoned").is_not_null()).then("attempts")
    )
    capped = ~(pl.col("abandoned") | pl.col("false_success"))
    # The most that it could have made, if repeating the message was no decision to stop.
    past_echoes = pl.when("echoed").then(most_attempts).otherwise("attempts")
    outcomes = ["attempts", "abandoned", "false_success"]
    return _unpivoted(ended.select("episode_id", *outcomes, capped=capped, attempts_past_echoes=past_echoes))


def _internal(readings: pl.DataFrame, scores: pl.DataFrame) -> list[pl.DataFrame]:
    measures = readings.select(
        "episode_id",
        "attention",
        "first_attention",
        "message_tokens",
        "surprisal",
        attention_per_token=pl.col("attention") / pl.col("message_tokens"),
    )
    probed = scores.join(readings, on="reading_id")
    return [_unpivoted(measures), probed.select("episode_id", outcome="probe-" + pl.col("probe"), value="score")]


def _on_the_same_text(readings: pl.DataFrame, scores: pl.DataFrame) -> list[pl.DataFrame]:
    measures = readings.select("episode_id", same_attention="attention", same_entropy="entropy")
    probed = scores.join(readings, on="same_reading_id")
    return [_unpivoted(measures), probed.select("episode_id", outcome="same-probe-" + pl.col("probe"), value="score")]


def _unpivoted(wide: pl.DataFrame) -> pl.DataFrame:
    """Turns a column for each outcome into the columns episode_id, outcome and value."""
    numbers = wide.with_columns(pl.exclude("episode_id").cast(pl.Float64))
    return numbers.unpivot(index="episode_id", variable_name="outcome")
