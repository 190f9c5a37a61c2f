"""`make docs` writes docs/reference.md from the source's signatures and docstrings."""

import ast
import dataclasses
import functools
import inspect
import itertools
import textwrap
import typing

import assay
from tests.checkout import REPOSITORY

PAGE = REPOSITORY / "docs/reference.md"
OPENING = """# Reference

<!-- `make docs` writes this page from the source. Edit the docstrings, not this file. -->

This page gives the signature of everything that a study may call. Import a name from `assay`, as in
`from assay import Study`, unless its part of the page names another module. A field whose name says what it is stands
only in the signature. To learn how the names fit together, start with [the tutorial](own-study.md).
"""
GUIDE = "own-study-further.md"
HANDED = {
    "analysis": "assay:Analysis",
    "section": "assay.report.section:ReportSection",
    "model": "assay.models.runtime:Model",
}
"""A study is handed these objects, and never makes them."""
NO_FIELDS = {"_", "KIND", "USER_PATHS"}
"""These are written like fields, but are no part of the interface."""
REQUESTS = "assay.models.requests"


@dataclasses.dataclass(frozen=True)
class Part:
    title: str
    about: str
    names: dict[str, str]
    """For each module, the names to import from it, with spaces between them."""
    are_results: bool = False
    """Whether a study only reads its classes, so that their constructors are left out."""

    @property
    def anchor(self):
        return self.title.lower().replace(" ", "-").replace("'", "")


PARTS = [
    Part(
        "Studies and experiments",
        "[The tutorial](own-study.md#the-options-of-an-experiment) explains the options of an experiment.",
        {"assay": "Study Experiment Judge To HubDataset"},
    ),
    Part("Claims", "[Verdicts](verdicts.md) explains how a claim is decided.", {"assay": "Claim Check Alternative"}),
    Part(
        "Settings",
        "A study derives its settings from `Section`, and those of each stage from `StageSettings`. "
        f"[The long form]({GUIDE}#settings) says more.",
        {
            "assay": "Section StageSettings StageSettings.of StageSettings.needs StageSettings.workload Needs Calls "
            "ModelSettings UserFile UserFile.at"
        },
    ),
    Part(
        "Tables and errors",
        f"[The long form]({GUIDE}#in-a-stage) says what a table may hold, and when to raise an error.",
        {"assay": "Table Table.of Table.write Table.write_in_parts read_artifact AssayError"},
    ),
    Part(
        "Models",
        "`open_model` gives a `model`, whose methods return one result for each request. "
        "[Models](models.md#from-python) has an example.",
        {
            "assay": "open_model model.generate model.score model.entail model.answer model.embed model.reward "
            "model.read model.trace model.conversation model.allow_unreadable_labels"
        },
    ),
    Part(
        "Requests",
        "A request says what to ask of a model.",
        {"assay": "chat Generate Tool Score Entail", REQUESTS: "Embed Reward Read Trace"},
    ),
    Part(
        "A model's results",
        "Each result's `call_id` names the call that it came from.",
        {
            REQUESTS: "Reply Reply.message Choice Choice.message Choice.probabilities Entailment Embedding Rating "
            "Reading Passage"
        },
        are_results=True,
    ),
    Part(
        "A stage's job",
        "A running stage learns about its own job through `from assay.pipeline import context`.",
        {
            "assay.pipeline": "context.job_name context.note context.checkpoint context.last_good context.own_share "
            "context.load context.Progress context.Progress.advance"
        },
    ),
    Part(
        "Measures",
        "A study's function `estimate` is handed an `analysis`. "
        f"[The long form]({GUIDE}#in-the-measures) explains the arguments that its methods share.",
        {
            "assay": "Analysis analysis.mean analysis.difference analysis.ratio analysis.slope analysis.agreement "
            "analysis.auroc analysis.bootstrap analysis.count analysis.census analysis.estimate analysis.resampling "
            "analysis.rows analysis.define"
        },
    ),
    Part(
        "Results of statistics",
        "The functions in [statistics](statistics.md) return these types.",
        {
            "assay.stats.result": "Result Result.clauses Method Method.with_name",
            "assay.stats.hierarchical": "MixedFit",
            "assay.stats.ranks": "Rank",
            "assay.stats.bradley_terry": "Strengths",
        },
        are_results=True,
    ),
    Part(
        "The report",
        "A study's function `write` is handed a `section`. "
        f"[The long form]({GUIDE}#in-the-section) explains its templates, tables and figures.",
        {
            "assay": "section.answer section.paragraph section.caveat section.differs section.heading "
            "section.subheading section.table section.figure section.passage section.attach section.transcripts "
            "section.details section.bring_forward section.move_to_files section.verdict section.get section.all_of "
            "section.setting section.published section.values section.failed_checks section.declines section.doubt "
            "interval_figure",
            "assay.report.pieces": "Marked",
            "assay.report.transcripts": "Transcript Turn",
        },
    ),
    Part(
        "Notebooks",
        "There are examples of [`pilot` and `load`](own-study-conversations.md#from-a-notebook), "
        "and of [`compare`](compare.md#from-python).",
        {"assay": "pilot load compare"},
    ),
]


class Source(str):
    """Text that a signature shows without quotation marks."""

    __repr__ = str.__str__


def page():
    contents = [f"- [{part.title}](#{part.anchor})" for part in PARTS]
    paragraphs = [OPENING.strip(), "\n".join(contents)]
    for part in PARTS:
        paragraphs += [f"## {part.title}", " ".join([part.about, *_imports(part)])]
        for module, names in part.names.items():
            for name in names.split():
                paragraphs += [f"### `{name}`", *_entry(name, _resolve(module, name), part)]
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _imports(part):
    for module, names in part.names.items():
        imported = [f"`{name}`" for name in names.split() if "." not in name]
        if imported and module != "assay":
            yield f"The module `{module}` has {', '.join(imported)}."


def _resolve(module, name):
    owner, *attributes = name.split(".")
    if owner in HANDED:
        module, owner = HANDED[owner].split(":")
    return functools.reduce(getattr, attributes, getattr(__import__(module, fromlist=[owner]), owner))


def _entry(name, thing, part):
    if typing.get_origin(thing) is typing.Annotated:
        kinds = typing.get_args(typing.get_args(thing)[0])
        listed = " or ".join(f"`{kind.__name__}`" for kind in kinds)
        return [f"An entry of `models` in [the settings](settings.md). It is a {listed}, from `{kinds[0].__module__}`."]
    if isinstance(thing, property):
        tree = _tree(thing.fget)
        return [f"`{name}: {_type(tree.returns)}`", ast.get_docstring(tree)]
    tree = _tree(thing)
    if not inspect.isclass(thing):
        is_a_block = any("contextmanager" in ast.unparse(decorator) for decorator in tree.decorator_list)
        returns = "" if is_a_block or _type(tree.returns) == "None" else f" -> {_type(tree.returns)}"
        usage = f"{'with ' * is_a_block}{name}{_signature(thing, tree)}{returns}"
        return [f"`{usage}`", ast.get_docstring(tree)]
    is_made = not part.are_results and f"assay:{name}" not in HANDED.values()
    constructor = _constructor(thing) if is_made else None
    bases = [base.__name__ for base in thing.__bases__ if base.__name__ in assay.__all__]
    inherited = [f"It is derived from `{base}`." for base in bases]
    fields = _fields(tree)
    explained = [[f"`{field}`", f"`{kind}`", meaning] for field, kind, meaning in fields if meaning]
    others = ", ".join(f"`{field}: {kind}`" for field, kind, meaning in fields if not meaning)
    usage = (
        f"`{name}{constructor}`" if constructor else others and f"It has {others}{', and these:' if explained else '.'}"
    )
    about = [ast.get_docstring(tree), *inherited]
    return [*([usage, *about] if constructor else [*about, usage]), explained and _table(explained)]


def _tree(thing):
    return ast.parse(textwrap.dedent(inspect.getsource(thing))).body[0]


def _type(annotation):
    """As the source writes it, so that the page is the same under every version of Python."""
    written = str(annotation.value) if isinstance(annotation, ast.Constant) else ast.unparse(annotation)
    return written.replace("types.", "")


def _constructor(kind):
    """None for a class that a study derives from or raises."""
    if dataclasses.is_dataclass(kind):
        made = {own.name: own.default_factory() for own in dataclasses.fields(kind) if callable(own.default_factory)}
        return _signature(kind.__init__, defaults=made)
    if issubclass(kind, tuple):
        return _signature(kind)
    return _signature(kind.__init__, _tree(kind.__init__)) if "__init__" in vars(kind) else None


def _signature(function, tree=None, defaults=None):
    arguments = [node for node in ast.walk(tree.args) if isinstance(node, ast.arg)] if tree else []
    types = {argument.arg: Source(_type(argument.annotation)) for argument in arguments if argument.annotation}
    shown = []
    for name, parameter in inspect.signature(function).parameters.items():
        default = (defaults or {}).get(name, parameter.default)
        if inspect.isclass(default) and default is not parameter.empty:
            default = Source(default.__name__)
        if name != "self":
            shown.append(parameter.replace(annotation=types.get(name, parameter.empty), default=default))
    return str(inspect.Signature(shown))


def _fields(tree):
    rows = []
    for field, after in itertools.pairwise([*tree.body, None]):
        if isinstance(field, ast.AnnAssign) and field.target.id not in NO_FIELDS:
            meaning = " ".join(after.value.value.split()) if isinstance(after, ast.Expr) else ""
            rows.append((field.target.id, _type(field.annotation), meaning))
    return rows


def _table(rows):
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows]
    return "\n".join(["| field | type | meaning |", "|---|---|---|", *lines])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
