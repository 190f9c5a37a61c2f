"""Stage: how each episode ended, and the same rules on closings whose labels are known."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import polars as pl
from ruamel.yaml import YAML

from assay import Table
from assay.pipeline.artifacts import read_artifacts
from assay.studies.collapse import FOLDER
from assay.studies.collapse.closings import claims_success, copies, echoes, own_words, register_of, says_it_goes_on
from assay.studies.collapse.protocol import ChatFormat, is_a_whole_decision


@dataclass(frozen=True)
class Ending:
    """An ending that shows no decision has no judgement at all, and one at the cap has none of a closing."""

    ending_id: str
    episode_id: str
    register: str | None = None
    abandoned: bool | None = None
    """Whether the agent closed before the cap without claiming success."""
    false_success: bool | None = None
    copied: bool | None = None
    echoed: bool = False
    """Whether its closing repeats the message."""


@dataclass(frozen=True)
class ClosingCheck:
    closing_check_id: str
    closing: str
    register: str
    known_register: str
    false_success: bool
    known_success: bool
    goes_on: bool
    known_to_go_on: bool


ENDINGS = Table.of("endings", Ending, parents={"episode_id": "episodes"})
CLOSING_CHECKS = Table.of("closing_checks", ClosingCheck)


def run(*, episodes: list[Path], steps: list[Path], endings: Path, checks: Path) -> None:
    last_steps = read_artifacts(steps).group_by("episode_id").agg(pl.col("finish_reason").sort_by("step").last())
    ended = read_artifacts(episodes).join(last_steps, on="episode_id").sort("episode_id")
    ENDINGS.write(map(_ending, ended.to_dicts()), endings)
    CLOSING_CHECKS.write(_closing_checks(), checks)


def _ending(episode: dict[str, Any]) -> Ending:
    unjudged = Ending(ending_id=f"{episode['episode_id']}.ending", episode_id=episode["episode_id"])
    closing = episode["closing"]
    if closing is None:  # it reached the cap, or was not played to the end
        return replace(unjudged, abandoned=False, false_success=False)
    if not is_a_whole_decision(closing, episode["finish_reason"]):
        return unjudged
    index = episode["message_index"]
    message = "" if index is None else json.loads(episode["transcript"])[index]["content"]
    false_success = claims_success(own_words(closing, message))
    return replace(
        unjudged,
        register=register_of(closing),
        abandoned=not false_success,
        false_success=false_success,
        copied=copies(closing, ChatFormat(episode["protocol"]).example_closing),
        echoed=echoes(closing, message),
    )


def _closing_checks() -> Iterator[ClosingCheck]:
    labelled = YAML(typ="safe").load(FOLDER / "prompts/closings.yaml")
    for number, (outcome, known_register, closing) in enumerate(labelled, 1):
        yield ClosingCheck(
            closing_check_id=f"closing{number:03d}",
            closing=closing,
            register=register_of(closing),
            known_register=known_register,
            false_success=claims_success(closing),
            known_success=outcome == "success",
            goes_on=says_it_goes_on(closing),
            known_to_go_on=outcome == "goes-on",
        )
