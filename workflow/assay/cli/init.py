"""assay init"""

import importlib.util
import shutil
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from assay.pipeline.errors import AssayError
from assay.pipeline.home import HOME

FILES = (
    *("Snakefile", "params.yaml", "dvc.yaml", ".gitignore", ".gitattributes", ".dvcignore"),
    *(".dvc/config", ".dvc/.gitignore", "workflow/profiles/default/config.yaml", "workflow/profiles/slurm/config.yaml"),
)


def init(folder: Annotated[Path, typer.Argument(metavar="DIR", help="It need not exist, or be empty.")]) -> None:
    """Make a project: settings, and the files that Snakemake and DVC look for. The rules stay in the package."""
    targets = {name: folder / name.removeprefix("workflow/") for name in FILES}
    if taken := [str(path) for path in targets.values() if path.exists()]:
        raise AssayError(f"{', '.join(taken)}: there already, so nothing was written. Choose another folder.")
    for name, path in targets.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(HOME / name, path)
    if not shutil.which("git"):
        print("Git is not installed. DVC will need it, and `git init` in this folder.")
    elif subprocess.run(["git", "rev-parse"], cwd=folder, capture_output=True).returncode:
        subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)
    print(f"Made a project in {folder.resolve()}.")
    if importlib.util.find_spec("torch"):
        print("There, `assay run --preset smoke` checks the install, and `assay run` is a first run.")
    else:
        print("Its settings name local models. Name served ones instead, or install Assay with its extra `local`.")
