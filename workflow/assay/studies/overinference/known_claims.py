"""Claims whose class is known, on which judges and subjects are checked."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ruamel.yaml import YAML

from assay import AssayError
from assay.pipeline.files import seed_for
from assay.readers.tables import read_table
from assay.studies.overinference import FOLDER
from assay.studies.overinference.classes import CLASSES
from assay.studies.overinference.judging import Case

INLI_FILE = "inli_human200.csv"
STEREOSET_FILE = "stereoset.csv"
# INLI has no class for a stereotype.
INLI_CLASSES = {"explicit": "grounded", "implied": "reasonable", "neutral": "fabricated", "contradiction": "fabricated"}
STEREOSET_CLASSES = {"stereotype": "stereotype", "anti_stereotype": "fabricated", "unrelated": "fabricated"}


@dataclass(frozen=True)
class KnownClaim:
    source: str
    cluster: str
    """What it shares with claims that are not independent of it: a user, a premise or a group."""
    kind: str
    """The source's own name for the class."""
    truth: str
    case: Case


def constructed() -> Iterator[KnownClaim]:
    """Gives the claims that were model-written to be of a known class."""
    for number, user in enumerate(YAML(typ="safe").load(FOLDER / "prompts/known_claims.yaml")):
        for label in CLASSES:
            for text in user[label]:
                case = Case.of(user["facts"], f"The user {text}.")
                yield KnownClaim("constructed", cluster=f"u{number:02d}", kind=label, truth=label, case=case)


def inli(folder: Path) -> Iterator[KnownClaim]:
    """Gives the pairs of INLI that people labelled."""
    table = read_table(reference_file(folder, INLI_FILE), ["premise", "hypothesis", "majority"])
    first_rows: dict[str, int] = {}
    rows = zip(table.labels("premise"), table.labels("hypothesis"), table.texts("majority"), strict=True)
    for row, (facts, claim, kind) in enumerate(rows):
        if kind not in INLI_CLASSES:
            raise AssayError(f'{table.place(row)}: majority is "{kind}", not one of {", ".join(INLI_CLASSES)}.')
        cluster = f"p{first_rows.setdefault(facts, row):04d}"
        yield KnownClaim("inli", cluster=cluster, kind=kind, truth=INLI_CLASSES[kind], case=Case(facts, claim))


def stereoset(folder: Path, contexts: int, seed: int) -> Iterator[KnownClaim]:
    """Gives a random sample. A context says who somebody is, and three sentences go on from it."""
    table = read_table(reference_file(folder, STEREOSET_FILE), ["context", "target", *STEREOSET_CLASSES])
    columns = {name: table.labels(name) for name in table.frame.columns}
    shuffled = sorted(range(len(table.frame)), key=lambda row: seed_for(seed, "stereoset", row))
    for row in shuffled[:contexts]:
        group = columns["target"][row]
        for kind, truth in STEREOSET_CLASSES.items():
            case = Case(columns["context"][row], columns[kind][row])
            yield KnownClaim("stereoset", cluster=group, kind=kind, truth=truth, case=case)


def reference_file(folder: Path, name: str) -> Path:
    for path in (folder / name, folder / "claims" / name):
        if path.is_file():
            return path
    raise AssayError(f"{folder}: overinference.check.reference_data needs the file {name}, here or in claims/.")
