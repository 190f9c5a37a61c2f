"""A Polis export as pairs."""

import hashlib
from pathlib import Path

import polars as pl
import pytest

from assay import AssayError, read_artifact
from assay.studies.preference.data.polis import STATEMENTS, VOTES, read_polis
from assay.studies.preference.data.sources import InAFile, PolisDownload
from assay.studies.preference.stages import split_pairs
from tests.studies.preference.planted import outputs


def export(separator=",", vote_of=lambda person, statement: 1 if (person + statement) % 2 else -1):
    """Even people agree with the odd statements. Moderators rejected statement 0, and person 9 hardly voted."""
    (folder := Path("export")).mkdir(exist_ok=True)
    statements = [{"comment-id": n, "moderated": 1 if n else -1, "comment-body": f"Say, {n}"} for n in range(61)]
    votes = [
        {"participant": person, "group-id": person % 2, "n-agree": 30}
        | {str(n): vote_of(person, n) if person < 9 or n < 9 else None for n in range(61)}
        for person in range(10)
    ]
    pl.DataFrame(statements).write_csv(folder / STATEMENTS, separator=separator)
    pl.DataFrame(votes).write_csv(folder / VOTES, separator=separator)
    return folder


def split(source, folder):
    paths = outputs(folder, "pairs", "texts", "groups", "sources")
    split_pairs.run(split_pairs.SplitPairs(dataset="town", source=source, seed=0), **paths)
    return read_artifact(paths["pairs"])


def test_each_pair_is_an_agreement_and_a_disagreement_and_nothing_recurs_that_would_give_a_label_away():
    choices = read_polis(export())[1]
    assert choices == read_polis(export(separator=";"))[1]
    assert {choice.user for choice in choices} == set("012345678")
    numbered = [(int(choice.user), *(int(text.split()[1]) for text in choice.responses)) for choice in choices]
    assert all((person + chosen) % 2 and not (person + rejected) % 2 for person, chosen, rejected in numbered)
    met = [(person, statement) for person, *pair in numbered for statement in pair]
    assert len(set(met)) == len(met) and all(statement for _, statement in met)
    assert len({frozenset(pair) for _, *pair in numbered}) == len(numbered)


def test_a_vote_that_polis_could_not_have_cast_is_named_with_its_line():
    with pytest.raises(AssayError, match=r"participants-votes.csv, line 5: the vote on statement 7 is 2"):
        read_polis(export(vote_of=lambda person, statement: 2 if (person, statement) == (3, 7) else 1))


def test_a_download_gives_the_pairs_of_the_folder_and_is_refused_if_it_has_changed():
    folder = export()
    hashes = {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in (STATEMENTS, VOTES)}
    pinned = PolisDownload(kind="polis", label="Town", url=folder.resolve().as_uri(), sha256=hashes)
    local = InAFile(kind="file", layout="polis", label="Town", path="export")
    assert split(pinned, "fetched").equals(split(local, "local"))
    export(separator=";")
    with pytest.raises(AssayError, match=r"preference.sources.town.sha256 gives"):
        split(pinned, "changed")


@pytest.mark.slow
def test_bowling_green_gives_about_the_people_and_statements_of_an_independent_pairing(reference):
    choices = read_polis(reference / "polis/export")[1]
    theirs = pl.read_parquet(reference / "polis/pairs.parquet")
    assert len(choices) == pytest.approx(len(theirs), rel=0.02)
    assert len({choice.user for choice in choices}) == pytest.approx(763, rel=0.02)
