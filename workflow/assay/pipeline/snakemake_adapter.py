"""All that Assay uses of Snakemake's internals, hence its pin. tests/pipeline/test_adapter.py is the contract."""

import contextlib
import logging
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from snakemake.io import apply_wildcards, flag, get_wildcard_names
from snakemake.persistence import PersistenceBase

InputFunction = Callable[[Any], Any]


@dataclass(frozen=True)
class ResolvedRule:
    """A rule, with one job's wildcards filled in."""

    name: str
    snakefile: str
    inputs: dict[str, Any]
    outputs: dict[str, str] | None
    """None if any has no name."""
    log: str
    settings: Any


@dataclass
class ShortRule:
    """A rule that was written with no action, as it is about to be registered. Fill in the rest."""

    name: str
    inputs: dict[str, Any]
    outputs: dict[str, Any]
    params: dict[str, Any]
    resources: dict[str, Any]
    threads: Any = None
    priority: int = 0
    log: str | None = None
    shell: str | None = None
    """A rule that is given none is left as it was written."""

    @property
    def wildcards(self) -> list[str]:
        first = str(next(iter(self.outputs.values())))
        return sorted(get_wildcard_names(first), key=lambda name: first.index(f"{{{name}"))


class Snakemake:
    def __init__(self, workflow: Any) -> None:
        self._workflow = workflow
        # Stages write aside, so Snakemake's backup copies are not needed; on a full disk it would restore a cut one.
        PersistenceBase.backup_output = lambda _, path: None
        PersistenceBase.restore_output = lambda _, path: path.exists()

    @property
    def configfiles(self) -> list[Path]:
        """From the project's folder where they lie in it, as their user typed them."""
        paths = map(Path, self._workflow.config_settings.configfiles)
        return [path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path for path in paths]

    @property
    def config(self) -> dict[str, Any]:
        """What `--config` gave."""
        return dict(self._workflow.config_settings.config)

    @property
    def is_main_process(self) -> bool:
        """False in a job that parses the Snakefile again, as a cluster's do."""
        return bool(self._workflow.is_main_process)

    @property
    def is_executing(self) -> bool:
        """Known only once the DAG is being built."""
        return self._workflow.executor_plugin is not None and not self._workflow.dryrun

    @property
    def is_on_a_cluster(self) -> bool:
        return bool(self._workflow.remote_exec or self._workflow.non_local_exec)

    def has_rule(self, name: str) -> bool:
        return bool(self._workflow.is_rule(name))

    def is_forced(self, rule: str, outputs: list[str]) -> bool:
        forced = self._workflow.dag_settings
        requested = {*forced.forcerun, *(forced.targets if forced.forcetargets else ())}
        return bool(forced.forceall or {os.path.relpath(name) for name in requested} & {rule, *outputs})

    def name_of_rule_with(self, name: str, function: InputFunction) -> str:
        """Of the rule whose input `name` is this function."""
        return str(next(rule.name for rule in self._workflow.rules if _function_in(rule.input.get(name)) is function))

    def input_of(self, rule: str, name: str, wildcards: Any) -> Any:
        return _filled(self._workflow.get_rule(rule).input.get(name), wildcards)

    def resolve(self, name: str, wildcards: Any, without: tuple[str, ...] = ()) -> ResolvedRule:
        rule = self._workflow.get_rule(name)
        settings = rule.params.get("settings")
        outputs = {key: _filled(item, wildcards) for key, item in rule.output.items()}
        return ResolvedRule(
            name,
            str(rule.snakefile),
            inputs={key: _filled(item, wildcards) for key, item in rule.input.items() if key not in without},
            outputs=outputs if len(outputs) == len(rule.output) else None,
            log=_filled(rule.log[0], wildcards),
            settings=settings(wildcards) if callable(settings) else settings,
        )

    @contextlib.contextmanager
    def completing(self, complete: Callable[[ShortRule], None]) -> Iterator[None]:
        """Each rule without an action that is declared inside is handed to `complete` first."""
        workflow, register = self._workflow, self._workflow.rule

        def rule(name: str | None = None, **place: Any) -> Callable[[Any], Any]:
            def decorate(info: Any) -> Any:
                was_short, rule_name = info.norun, str(info.name or name)
                if was_short:
                    _complete(workflow, info, rule_name, complete)
                registered = register(name=name, **place)(info)
                if was_short and not info.norun:
                    workflow.get_rule(rule_name).run_func = _action(info.shellcmd)
                return registered

            return decorate

        workflow.rule = rule
        try:
            yield
        finally:
            workflow.rule = register

    def note_written(self, path: Path) -> None:
        """Snakemake lists a folder once, and would miss a file that was written after that."""
        self._workflow.iocache.exists_local[str(path)] = True

    def cap_cores(self, most: int) -> None:
        if self._workflow.local_exec:
            self._workflow.register_resource("_cores", min(self._workflow.cores, most))

    def filter_log(self, is_shown: Callable[[logging.LogRecord], bool]) -> None:
        for handler in logging.getLogger("snakemake.logging").handlers:
            handler.addFilter(is_shown)

    def clear_locks(self) -> None:
        for stale in Path(".snakemake/locks").glob("*"):
            stale.unlink()


def _complete(workflow: Any, info: Any, name: str, complete: Callable[[ShortRule], None]) -> None:
    inputs, outputs = ({} if files is None else dict(files.kwpaths) for files in (info.input, info.output))
    params, resources = ({} if directive is None else dict(directive[1]) for directive in (info.params, info.resources))
    short = ShortRule(name, inputs, outputs, params, resources, info.threads, info.priority or 0)
    complete(short)
    if short.shell is None:
        return
    # `update` keeps Snakemake from deleting the last good output before the job runs.
    kept = {key: flag(path, "update") for key, path in short.outputs.items()}
    for directive in (
        workflow.input(*(info.input.paths if info.input else ()), **short.inputs),
        workflow.output(*(info.output.paths if info.output else ()), **kept),
        workflow.params(**short.params),
        workflow.resources(**short.resources),
        workflow.threads(short.threads),
        workflow.priority(short.priority),
        workflow.log(short.log),
        workflow.shellcmd(short.shell),
    ):
        directive(info)
    info.norun = False


def _action(command: str) -> Callable[..., None]:
    """What Snakemake compiles `shell:` to. `shell` fills the command in from its caller's variables."""
    from snakemake.shell import shell

    def run(input: Any, output: Any, params: Any, wildcards: Any, threads: int, *_: Any) -> None:
        shell(command)

    return run


def _filled(item: Any, wildcards: Any) -> Any:
    if isinstance(item, list | tuple):
        paths = [_filled(part, wildcards) for part in item]
        return [path for part in paths for path in (part if isinstance(part, list) else [part])]
    if function := _function_in(item):
        return _filled(function(wildcards), wildcards)
    return str(apply_wildcards(str(item), dict(wildcards.items())))


def _function_in(item: Any) -> Any:
    """Snakemake wraps an input function in a file-like string."""
    inner = getattr(item, "_file", item)
    inner = getattr(inner, "callable", None) or inner
    return inner if callable(inner) else None
