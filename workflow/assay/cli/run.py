"""assay run"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assay.cli.options import Configfiles, Preset, Selection, Studies
from assay.pipeline.errors import AssayError, suggestion
from assay.pipeline.plan import SNAKEMAKE, plan

if TYPE_CHECKING:
    from assay.project import Project

# A profile sets its own number of jobs.
CORE_FLAGS = ("--cores", "-c", "--jobs", "-j", "--profile")


def run(
    context: typer.Context,
    study: Studies = None,
    stage: Annotated[str | None, typer.Option(help="Stop at this rule, such as judge_claims.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Run the stage, or else all, even if up to date.")] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", "-n", help="Say what would run, and what it would cost.")
    ] = False,
    from_report: Annotated[
        bool, typer.Option("--from-report", help="Make the estimates and pages again from the report's own rows.")
    ] = False,
    may_replace: Annotated[
        bool, typer.Option("--replace", help="Replace a chapter that was made with a settings file which is not given.")
    ] = False,
    limit: Annotated[
        int | None,
        typer.Option("--limit", min=1, help="A pilot on so many items, drawn at random. It gives no verdict."),
    ] = None,
    preset: Preset = None,
    configfile: Configfiles = None,
) -> None:
    """Bring the artifacts and the report up to date. Other flags go to Snakemake."""
    selection = Selection(preset, configfile, study, may_replace)
    project = selection.project()
    if limit:
        if dry_run or stage or force or from_report or context.args:
            raise AssayError("--limit runs a pilot, so it takes no flag but --study, --preset and --configfile.")
        _pilot(project, limit, is_chosen=bool(study))
        return
    if from_report:
        if dry_run or stage:
            raise AssayError("--from-report runs no stage, so it takes neither --dry-run nor --stage.")
        _remake_chapters(project)
        project.require_no_outdated_study()
        selection = selection.only([])
    extra, flags = list(context.args), selection.snakemake_flags()
    if "--config" in flags and (theirs := [place for place, word in enumerate(extra) if word in ("--config", "-C")]):
        # Snakemake keeps only the last --config, so ours join the user's.
        ours, after_theirs = flags.index("--config"), theirs[-1] + 1
        extra[after_theirs:after_theirs] = flags[ours + 1 :]
        flags = flags[:ours]
    if stage:
        jobs = [job for job, _ in plan(flags)]
        if not (targets := [job.first_output for job in jobs if job.rule == stage]):
            raise AssayError(
                f"--stage {stage} is not a stage of this run. {suggestion(stage, sorted(job.rule for job in jobs))}"
            )
        extra = targets + extra
    if force:
        flags += ["--forcerun", stage] if stage else ["--forceall"]
    if dry_run:
        from assay.cli.forecast import print_forecast

        print_forecast(project, plan(extra + flags))
        project.require_no_outdated_study()
        return
    if not any(argument.startswith(CORE_FLAGS) for argument in extra):
        flags += ["--cores", "all"]
    from assay.cli.supervise import supervise

    findings = Findings(project)
    status, printed = supervise([*SNAKEMAKE, *extra, *flags], Path(project.logs), findings.tell)
    for line in printed:
        if line == f"Report: {project.page}":
            for name in project.settings:
                findings.tell(name)
            print()
        print(line)
    raise typer.Exit(status)


def _pilot(project: "Project", limit: int, is_chosen: bool) -> None:
    from assay.experiment.definition import Experiment
    from assay.experiment.pilot import Pilot
    from assay.pipeline.files import STATE, write_atomically

    project.require_no_outdated_study()
    names = [name for name, study in project.studies.items() if isinstance(study, Experiment)]
    if not names or (is_chosen and len(names) < len(project.studies)):
        raise AssayError(
            "--limit is for one-file experiments. To try another study at a small size, use --preset smoke."
        )
    for name in names:
        shared = project.shared
        pilot = Pilot(
            project.packages[name],
            project.settings[name],
            project.models,
            limit=limit,
            seed=shared.seed,
            statistics=shared.statistics,
        )
        write_atomically(page := STATE / "pilots" / f"{name}.html", pilot.page())
        print(f"{pilot}\nThe pilot's transcripts: {page}\n", flush=True)


class Findings:
    """Prints each study's finding once."""

    def __init__(self, project: "Project") -> None:
        self.project, self.told = project, set[str]()

    def tell(self, study: str) -> None:
        from assay.report.chapter import Chapter, chapter_files
        from assay.report.summary import finding_in_a_line

        path = chapter_files(self.project.report, study)["chapter"]
        if study not in self.told and path.exists() and (finding := finding_in_a_line(Chapter.read(path))):
            print(f"\n{study}: {finding}", flush=True)
        self.told.add(study)


def _remake_chapters(project: "Project") -> None:
    from assay.audit.from_report import remake_chapter

    for study in project.settings:
        if remade := remake_chapter(project.report, study):
            kept = f", and kept {remade.kept:,} that need withheld columns" if remade.kept else ""
            print(f"{study}: computed {remade.computed:,} estimates from the report's rows{kept}.", flush=True)
        else:
            print(f"{study}: {project.report} has no rows that it can be made again from.", flush=True)
