"""assay why, query and verify"""

import json
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from assay.cli.options import AsJson, Configfiles, Preset, Selection, Studies
from assay.cli.tables import WIDEST_CELL, Format, print_frame, print_table

if TYPE_CHECKING:
    from assay.audit.rows import Rows
    from assay.audit.why import Report

MOST_OF_A_RULE = 3


def why(
    wanted: Annotated[
        str, typer.Argument(metavar="ID", help="An id or part of one, a number as printed, or a row's key.")
    ],
    rows: Annotated[bool, typer.Option("--rows", help="Also print the rows that went in.")] = False,
    as_json: AsJson = False,
    folder: Annotated[
        Path | None, typer.Option("--report", help="A report's folder, in place of the preset's.")
    ] = None,
    preset: Preset = None,
    configfile: Configfiles = None,
) -> None:
    """Say where a number in the report, or a row behind it, came from."""
    from assay.audit.why import Report

    report = Report(folder or Path("reports", Selection(preset, configfile).preset_name()))
    if not report.matching(wanted) and report.has_data() and (lineage := _rows_of(report).lineage(wanted)):
        print(
            json.dumps({"id": wanted, "lineage": lineage}, indent=1, default=str) if as_json else _lineage_text(lineage)
        )
        return
    estimate = report.find(wanted)
    about = report.describe(estimate)
    if as_json:
        print(
            json.dumps(
                about | ({"rows": _rows_of(report).behind(estimate).to_dicts()} if rows else {}), indent=1, default=str
            )
        )
        return
    print(f"{estimate.id} = {estimate.text}", f"({estimate.interval})" * bool(estimate.interval), estimate.p_text)
    print(f"\nFrom {estimate.n:,} rows in {estimate.clusters:,} clusters; {estimate.method}.")
    print(f"\nSQL\n{textwrap.indent(estimate.sql, '  ')}\n\nArtifacts of the tables that it reads")
    print(*_chain_lines(about["artifacts"]), sep="\n")
    print()
    if rows:
        print_frame(_rows_of(report).behind(estimate), Format.table)
    print(
        "`assay why KEY` follows a row to its prompts and models." if rows else "--rows prints the rows that went in."
    )


def _chain_lines(artifacts: list[dict[str, Any]]) -> Iterator[str]:
    """Of each rule, a few files in full. A sweep has dozens."""
    by_rule = defaultdict(list)
    for artifact in artifacts:
        by_rule[artifact["job"].partition(".")[0]].append(artifact)
    for rule, own in by_rule.items():
        for artifact in own[:MOST_OF_A_RULE]:
            yield f"  {artifact['path']}  sha256 {artifact['sha256'][:12]}  by {artifact['job']}"
            for name, value in (artifact["settings"] | (artifact["notes"] or {})).items():
                yield f"      {name}: {json.dumps(value, ensure_ascii=False)}"
        if len(own) > MOST_OF_A_RULE:
            yield f"  and {len(own) - MOST_OF_A_RULE} more by {rule}, which --json lists"


def _rows_of(report: "Report") -> "Rows":
    from assay.audit.rows import Rows  # DuckDB and Polars take a second to import

    return Rows(report)


def _lineage_text(lineage: list[dict[str, Any]]) -> str:
    lines = []
    for entry in lineage:
        lines.append(entry["table"])
        for name, value in entry["row"].items():
            text = json.dumps(value, ensure_ascii=False, default=str)
            is_vector = name == "vector" or (isinstance(value, dict) and "vector" in value)
            lines.append(f"  {name}: {text[:WIDEST_CELL] + '...' if is_vector else text}")
    return "\n".join(lines)


def query(
    sql: Annotated[str | None, typer.Argument(help="Without it, the views are listed.")] = None,
    form: Annotated[Format | None, typer.Option("--format", help="By default a table, or CSV into a pipe.")] = None,
    preset: Preset = None,
    configfile: Configfiles = None,
) -> None:
    """Run SQL over every artifact of the preset, with a view for each table."""
    import polars as pl

    from assay.audit.query import open_artifacts

    selection = Selection(preset, configfile)
    database = open_artifacts(selection.project(), selection.snakemake_flags())
    if sql is not None:
        print_frame(database.query(sql), form or (Format.table if sys.stdout.isatty() else Format.csv))
        return
    views = [
        (
            view,
            database.query(f"SELECT count(*) FROM {view}").item(),
            ", ".join(database.query(f"FROM {view} LIMIT 0").columns),
        )
        for view in sorted(database.files)
    ]
    if form is None or form == Format.table:
        print_table(["view", "rows", "columns"], views)
    else:
        print_frame(pl.DataFrame(views, schema=["view", "rows", "columns"], orient="row"), form)


def verify(study: Studies = None, preset: Preset = None, configfile: Configfiles = None) -> None:
    """Exit with 1, naming the file, if anything is stale, edited or missing."""
    from assay.audit import verify as audit

    selection = Selection(preset, configfile, study)
    page = selection.project().page
    jobs, problems = audit.verify(selection.snakemake_flags())
    if problems:
        print("\n".join(problems + ["`assay run` makes these again."] * ("--force" not in problems[0])))
        raise typer.Exit(1)
    print(f"{page} and the outputs of all {jobs} jobs match their receipts, the settings and the code.")
    print("Every estimate and the report came out the same when they were made again.")
