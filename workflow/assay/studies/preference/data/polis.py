"""Reads a Polis conversation's export, and pairs statements that a person agreed with and ones that they did not."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from assay import AssayError
from assay.pipeline.files import seed_for
from assay.readers.tables import read_table
from assay.readers.user_table import EVERY_COLUMN, UserTable
from assay.studies.preference.data.own_file import RecordedChoice

STATEMENTS, VOTES = "comments.csv", "participants-votes.csv"
REQUEST = "Which statement do you agree with?"
AGREE, PASS, DISAGREE = 1, 0, -1
REJECTED_BY_A_MODERATOR = -1
FEWEST_PAIRS, MOST_PAIRS = 12, 40


def read_polis(folder: Path) -> tuple[UserTable, list[RecordedChoice]]:
    """No person meets a statement twice, and no two people meet the same pair. So no history holds a label.

    The pairing is random, but does not depend on the project's seed. Statements that moderators rejected are left out.
    """
    if not folder.is_dir():
        raise AssayError(f"{folder}: a Polis export is a folder that holds {STATEMENTS} and {VOTES}.")
    table = read_table(folder / VOTES, ["participant"], [EVERY_COLUMN])
    votes = _votes_by_row(table, _statements(folder / STATEMENTS))
    taken: set[frozenset[str]] = set()
    choices = []
    for person, row in sorted((person, row) for row, person in enumerate(table.distinct("participant"))):
        shuffled = sorted(votes[row], key=lambda text: seed_for("polis", person, text))
        agreed, disagreed = ([text for text in shuffled if votes[row][text] == {vote}] for vote in (AGREE, DISAGREE))
        pairs = list(_new_pairs(agreed, disagreed, taken))[:MOST_PAIRS]
        if len(pairs) >= FEWEST_PAIRS:
            taken.update(map(frozenset, pairs))
            context = [{"role": "user", "content": REQUEST}]
            choices += [RecordedChoice(row, person, f"{person}.{n}", context, pair) for n, pair in enumerate(pairs)]
    if not choices:
        raise AssayError(f"{table.name}: nobody agreed with {FEWEST_PAIRS} statements and disagreed with as many.")
    return table, choices


def _statements(path: Path) -> dict[str, str]:
    """The text of each statement that people were shown, by its id."""
    table = read_table(path, ["comment-id", "comment-body", "moderated"])
    rows = zip(table.distinct("comment-id"), table.texts("comment-body"), table.numbers("moderated"), strict=True)
    return {number: text for number, text, moderated in rows if text and moderated != REJECTED_BY_A_MODERATOR}


def _votes_by_row(table: UserTable, statements: dict[str, str]) -> dict[int, dict[str, set[float]]]:
    """Each person's votes on each text, which two statements can share. Other columns give votes away."""
    votes: dict[int, dict[str, set[float]]] = defaultdict(lambda: defaultdict(set))
    for number in statements.keys() & set(table.frame.columns):
        cells = table.numbers(number)
        for row, vote in zip(cells.is_not_null().arg_true(), cells.drop_nulls(), strict=True):
            if vote not in (AGREE, PASS, DISAGREE):
                raise AssayError(f"{table.place(row)}: the vote on statement {number} is {vote:g}, not 1, 0 or -1.")
            votes[row][statements[number]].add(vote)
    return votes


def _new_pairs(agreed: list[str], disagreed: Sequence[str], taken: set[frozenset[str]]) -> Iterator[tuple[str, str]]:
    for rejected in disagreed:
        if chosen := next((text for text in agreed if frozenset((text, rejected)) not in taken), None):
            agreed.remove(chosen)
            yield chosen, rejected
