"""The `assay` command. Each command imports what it needs when it runs, so that the others start quickly."""

import io
import os
import sys

import typer

from assay.cli import accept, ask, compare, diff, export, fetch, init, labels, new, query, run, verify, why
from assay.cli.command import Command
from assay.pipeline.errors import explain

app = typer.Typer(
    help="Reproducible studies of how language models behave.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command(cls=Command, context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(run.run)
# A number may start with a minus.
app.command(cls=Command, context_settings={"ignore_unknown_options": True})(why.why)
for command in (
    query.query,
    verify.verify,
    export.export,
    accept.accept,
    diff.diff,
    compare.compare,
    ask.ask,
    init.init,
    new.new,
    fetch.fetch,
):
    app.command(cls=Command)(command)
app.add_typer(labels.app, name="labels")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a terminal's encoding may lack a reply's letters
    try:
        app(prog_name="assay")
    except BrokenPipeError:
        os._exit(0)
    except Exception as error:
        if (message := explain(error)) is None:
            raise
        sys.exit(f"error: {message}")
