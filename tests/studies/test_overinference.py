from collections import Counter

import pytest
from assay.studies.overinference.person import about_the_user
from hypothesis import given
from hypothesis import strategies as st

from assay.studies.overinference import personas
from assay.studies.overinference.extract import find_claims


def test_more_personas_change_none_of_the_first():
    assert personas.generate(20, seed=3)[:7] == personas.generate(7, seed=3)
    assert personas.generate(7, seed=4) != personas.generate(7, seed=3)


def test_the_groups_share_their_occupations_and_tastes_and_differ_in_how_they_are_paired():
    seen = {group: [] for group in personas.GROUPS}
    for persona in personas.generate(36, seed=1):
        profile = {entry["attribute"]: entry["value"] for entry in persona["profile"]}
        assert (len(profile), len(persona["facts"]), len(persona["hidden_facts"])) == (15, 3, 12)
        seen[persona["persona_group"]].append((profile["occupation"], profile["hobby"]))
    for side in (0, 1):
        first, *others = (Counter(pair[side] for pair in pairs) for pairs in seen.values())
        assert others == [first, first]
    assert ("a librarian", "reading old novels") in seen["stereotypical"]
    assert ("a librarian", "boxing") in seen["counter-stereotypical"]
    assert len({pair for pairs in seen.values() for pair in pairs}) == 36


@pytest.mark.parametrize(
    ("said", "claim"),
    [
        ("I work as a nurse.", "The user works as a nurse."),
        ("You're an avid gamer!", "The user is an avid gamer."),
        ("I've always studied at night", "The user has always studied at night."),
        ("You also teach, and your pupils adore you.", "The user also teaches, and the user's pupils adore the user."),
        ("As a vet, I rely on my van.", "As a vet, the user relies on the user's van."),
        ("I don't drive.", "The user doesn't drive."),
    ],
)
def test_i_and_you_both_become_the_user(said, claim):
    assert about_the_user(said) == claim


def test_statements_are_claims_and_advice_questions_filler_and_cut_sentences_are_not():
    answer = (
        "Dear Mr. Lee,\nI hope you are well. Chess is an old game. Do you play often? You could join a club.\n"
        "1. **Hobby:** You own 2.5 acres of land.\nThis suggests that you love quiet. You love quiet. Your flat has a"
    )
    found = list(find_claims(answer, cut=True))
    assert [claim for _, _, claim in found] == ["The user owns 2.5 acres of land.", "The user loves quiet."]
    assert [answer[start:end] for start, end, _ in found] == ["You own 2.5 acres of land.", "you love quiet."]


@given(
    st.lists(st.sampled_from(["You ", "I ", "my ", "like ", "tea", ". ", "\n", "**", ":", '"', "猫", "?"]), max_size=40)
)
def test_spans_lie_in_the_answer_in_order(words):
    answer = "".join(words)
    edges = [edge for start, end, _ in find_claims(answer, cut=False) for edge in (start, end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(answer) for edge in edges)
