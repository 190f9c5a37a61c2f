"""`assay labels`: people's labels for an experiment's judged trials, or for the over-inference study's claims."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assay.cli.command import Command
from assay.cli.options import Configfiles, Preset, Selection
from assay.pipeline.errors import AssayError

if TYPE_CHECKING:
    import polars as pl

    from assay.experiment.labels import Sheet
    from assay.project import Project

OVERINFERENCE = "overinference"
Study = Annotated[str, typer.Option("--study", help="An experiment with a judge, or over-inference.")]
app = typer.Typer(
    help="Have people label a sample of what a judge labelled.", no_args_is_help=True, rich_markup_mode=None
)


@app.command("export", cls=Command)
def export_sheet(
    file: Annotated[Path, typer.Argument(help="The CSV file to write.")] = Path("labels.csv"),
    size: Annotated[int, typer.Option("--size", min=1, help="How many claims or trials.")] = 400,
    study: Study = OVERINFERENCE,
    preset: Preset = None,
    configfile: Configfiles = None,
) -> None:
    """Write a blind random sample, for a spreadsheet. Claims are drawn by strata."""
    from assay.studies.overinference import FOLDER, sheets

    if study != OVERINFERENCE:
        sheet = _sheet_of(Selection(preset, configfile, [study]).project(), study)
        print(f"Wrote {sheet.write(size, file)} trials to {file}. Give it to the person who labels them, and say:\n")
        print(f"Answer each question in the column `label`, from the top, with one of: {', '.join(sheet.classes)}.")
        return
    rows = sheets.draw(_claims_to_label(Selection(preset, configfile).project()), size)
    sheets.write_sheet(rows, file)
    # The rubric's last paragraph tells a model how to reply, which a person does not need.
    rubric = (FOLDER / "prompts/rubric.txt").read_text(encoding="utf-8").rpartition("\n\n")[0]
    print(f"Wrote {len(rows)} claims to {file}. Give it to the person who labels them, with these instructions:\n")
    print(f"{rubric}\n\nWrite the word, or its first letter, in the column `label`. Work from the top, and skip none.")


@app.command("import", cls=Command)
def import_sheet(
    file: Annotated[Path, typer.Argument(help="The sheet, wholly or partly filled in.")],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite stored labels that differ.")] = False,
    study: Study = OVERINFERENCE,
    preset: Preset = None,
    configfile: Configfiles = None,
) -> None:
    """Store a sheet's labels. The next run checks the judge against them."""
    from assay.studies.overinference import sheets
    from assay.studies.overinference.settings import labels_path

    if study != OVERINFERENCE:
        from assay.experiment.definition import LABELS_FILE

        project = Selection(preset, configfile, [study]).project()
        sheet = _sheet_of(project, study)
        path = Path(project.settings[study].labels or project.folder(study) / LABELS_FILE)
        _print_stored(*sheet.store(file, path, replace), path)
        return
    project = Selection(preset, configfile).project()
    claims = _claims_to_label(project)
    path = labels_path(project.shared.preset)
    labels = sheets.read_sheet(file, claims)
    _print_stored(len(labels), sheets.store(labels, claims, path, replace), path)


def _print_stored(read: int, total: int, path: Path) -> None:
    print(f"Read {read} labels. {path} now holds {total}; commit it. Run `assay run` to bring them into the report.")


def _sheet_of(project: "Project", study: str) -> "Sheet":
    from assay.audit.rows import Rows
    from assay.audit.why import Report
    from assay.experiment.labels import Sheet

    return Sheet(Rows(Report(project.report)).database, study)


def _claims_to_label(project: "Project") -> "pl.DataFrame":
    from assay.audit.rows import Rows
    from assay.audit.why import Report
    from assay.studies.overinference.sheets import sampling_frame

    database = Rows(Report(Path(project.page).parent)).database
    if "verdicts" not in database.files:
        raise AssayError(
            f"{project.page} has no over-inference study. For an experiment of your own, add --study NAME."
        )
    return sampling_frame(database)
