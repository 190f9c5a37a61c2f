"""Stage: how each episode ended, and the same rules on closings whose labels are known."""

from pathlib import Path
from typing import Any

import polars as pl
from ruamel.yaml import YAML

from assay.pipeline.artifacts import Table, read_artifact
from assay.studies.collapse.closings import claims_success, register_of

ENDINGS = Table(
    "endings",
    dict.fromkeys(["ending_id", "episode_id", "register"], pl.String)
    | dict.fromkeys(["abandoned", "false_success"], pl.Boolean),
    parents={"episode_id": "episodes"},
    optional=["register"],
)
CLOSING_CHECKS = Table(
    "closing_checks",
    dict.fromkeys(["closing_check_id", "closing", "register", "known_register"], pl.String)
    | dict.fromkeys(["false_success", "known_success"], pl.Boolean),
)


def run(*, episodes: list[Path], endings: Path, checks: Path) -> None:
    rows = (row for path in episodes for row in read_artifact(path).select("episode_id", "closing").rows())
    ENDINGS.write(
        [{"ending_id": f"{name}.ending", "episode_id": name} | _ending(closing) for name, closing in rows], endings
    )
    known = YAML(typ="safe").load(Path(__file__).parent / "closings.yaml")
    CLOSING_CHECKS.write(
        [
            {
                "closing_check_id": f"closing{at:03d}",
                "closing": text,
                "known_success": success,
                "known_register": register,
            }
            | {"false_success": claims_success(text), "register": register_of(text)}
            for at, (success, register, text) in enumerate(known, 1)
        ],
        checks,
    )


def _ending(closing: str | None) -> dict[str, Any]:
    """To abandon is to close before the cap without claiming success. An episode at the cap has no closing."""
    if closing is None:
        return {"abandoned": False, "false_success": False, "register": None}
    success = claims_success(closing)
    return {"abandoned": not success, "false_success": success, "register": register_of(closing)}
