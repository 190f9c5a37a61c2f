"""The command behind a study's DVC stage: python -m assay.cli.dvc STUDY."""

import os
import re
import sys
from pathlib import Path

from assay.pipeline.errors import AssayError
from assay.pipeline.layers import Layer
from assay.pipeline.plan import SNAKEMAKE
from assay.project import PARAMS, load_project

STAGES, LOCK = Path("dvc.yaml"), Path("dvc.lock")


def run_study(study: str) -> None:
    project = load_project()
    folders = [
        f"{preset}/{study}" for preset in re.findall(r"(data/[\w.-]+)/\$\{item\}", STAGES.read_text(encoding="utf-8"))
    ]
    if f"{project.data}/{study}" not in folders:
        raise AssayError(
            f"{STAGES}: DVC would not version this preset. Add {project.data}/${{item}} beside the other outs."
        )
    if unlisted := project.settings.keys() - set(Layer.read(PARAMS).values["studies"]):
        raise AssayError(f"{PARAMS}: DVC would not version {min(unlisted)}. List it in the top-level `studies` too.")
    for folder in _versioned_with_files(study):
        if not folder.startswith(f"{project.data}/") and not any(Path(folder).glob("*")):
            print(
                f"warning: {LOCK} will now list {folder} as empty. To keep it, restore {LOCK} and `dvc pull` first.",
                file=sys.stderr,
            )
    # DVC wants every declared output, and a preset that has not run has none.
    for folder in folders:
        Path(folder).mkdir(parents=True, exist_ok=True)
    if study in project.settings:
        os.execv(SNAKEMAKE[0], [*SNAKEMAKE, f"analyse_{study}", "--cores", "all"])


def _versioned_with_files(study: str) -> list[str]:
    stages = Layer.read(LOCK).values.get("stages", {}) if LOCK.exists() else {}
    return [out["path"] for out in stages.get(f"study@{study}", {}).get("outs", []) if out.get("nfiles")]


if __name__ == "__main__":
    try:
        run_study(sys.argv[1])
    except AssayError as error:
        sys.exit(f"error: {error}")
