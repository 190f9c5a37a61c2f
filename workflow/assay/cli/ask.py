"""assay ask"""

import sys
from typing import Annotated

import typer

from assay.cli.options import Configfiles, Preset, Selection
from assay.pipeline.errors import AssayError, suggestion

WARNINGS = {
    "length": "The answer was cut short by --max-tokens.",
    "refusal": "The model refused.",
    "empty": "The answer was empty.",
}


def ask(
    model: Annotated[str, typer.Argument(help="A name under `models` in the settings.")],
    prompt: str,
    system: Annotated[str | None, typer.Option(help="A system prompt.")] = None,
    max_tokens: Annotated[int, typer.Option(min=1)] = 256,
    temperature: Annotated[float, typer.Option(min=0)] = 0,
    preset: Preset = None,
    configfile: Configfiles = None,
) -> None:
    """Send one prompt, to try a model's set-up, and print the answer. It never comes from the cache."""
    from assay.models.requests import Generate, chat
    from assay.models.runtime import ask_once

    models = Selection(preset, configfile).project().shared.models
    if model not in models:
        raise AssayError(f'"{model}" is not under models in the settings. {suggestion(model, models)}')
    reply = ask_once(models[model], Generate(chat(prompt, system), max_tokens, temperature))
    print(reply.text)
    if reply.finish_reason in WARNINGS:
        print(WARNINGS[reply.finish_reason], file=sys.stderr)
