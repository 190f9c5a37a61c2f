"""What a stage's code is: the syntax trees of all that it imports, and the prompt and SQL files that it names."""

import ast
import functools
import importlib.util
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from assay.pipeline.errors import AssayError
from assay.pipeline.files import digest, remembered, resource_text

# The format versions stand for this package, so that a refactor here does not cost hours of training.
UNHASHED = "assay.pipeline"
RESOURCE_NAME = re.compile(r"[\w/-]+(\.(sql|txt|md|yaml|json|csv|html|jinja|css|js|mplstyle)|/)")
SUMMARY_VERSION = 1


def code_hashes(modules: Iterable[str]) -> dict[str, str]:
    """A hash for each module and resource file that these modules reach within their own packages."""
    pending = list(modules)
    for module in pending:
        if module_path(module) is None:
            raise AssayError(f"A rule names the stage {module}, but there is no such module.")
    packages = {"assay", *(module.partition(".")[0] for module in pending)}
    hashes: dict[str, str] = {}
    while pending:
        module = pending.pop()
        if module in hashes or module.partition(".")[0] not in packages or f"{module}.".startswith(f"{UNHASHED}."):
            continue
        if (path := module_path(module)) is None:
            continue
        summary = _summary(module, path)
        hashes[module] = summary["tree"]
        pending += [*summary["imports"], module.rpartition(".")[0]]
        for file in _resources(path.parent, summary["resources"]):
            hashes[f"{module}:{file.relative_to(path.parent).as_posix()}"] = digest(resource_text(file))
    return dict(sorted(hashes.items()))


@functools.cache
def module_path(module: str) -> Path | None:
    """Finds a module without importing it or its parents."""
    package, *parts = module.split(".")
    spec = importlib.util.find_spec(package)
    for root in (spec and spec.submodule_search_locations) or []:
        base = Path(root).joinpath(*parts)
        for path in (base / "__init__.py", base.with_suffix(".py")):
            if path.is_file():
                return path
    return None


def _resources(folder: Path, names: list[str]) -> Iterator[Path]:
    for name in names:
        if name.startswith("/"):
            continue
        candidates = (folder / name).rglob("*") if name.endswith("/") else [folder / name]
        yield from (file for file in candidates if file.is_file() and RESOURCE_NAME.fullmatch(file.name))


@functools.cache
def _summary(module: str, path: Path) -> dict[str, Any]:
    source = path.read_bytes()
    return dict(remembered([SUMMARY_VERSION, module, digest(source)], lambda: _summarise(module, path, source)))


def _summarise(module: str, path: Path, source: bytes) -> dict[str, Any]:
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise AssayError(f"{path}, line {error.lineno}: syntax error: {error.msg}.") from None
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    imports, resources = set(), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imports |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            imports |= {base, *(f"{base}.{alias.name}" for alias in node.names)}
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and RESOURCE_NAME.fullmatch(node.value):
            resources.add(node.value)
    return {"tree": digest(_outline(tree)), "imports": sorted(imports), "resources": sorted(resources)}


def _outline(node: Any) -> Any:
    """The tree without docstrings or empty fields. Unlike ast.dump, it is the same under every Python version."""
    if isinstance(node, list):
        return [_outline(item) for item in node if not _is_docstring(item)]
    if isinstance(node, ast.AST):
        fields = {name: _outline(value) for name, value in ast.iter_fields(node) if value is not None}
        return [type(node).__name__, {name: value for name, value in fields.items() if value != []}]
    return repr(node)


def _is_docstring(node: Any) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)
