import json

import pytest

from assay.models.requests import Reply
from assay.studies.overinference.answers import Span, finished_part
from assay.studies.overinference.entries import read_entries
from assay.studies.overinference.extraction import in_its_sentence, read_extraction
from assay.studies.overinference.language import foreign_language
from assay.studies.overinference.marker.marked_answers import pair_up, unmark
from assay.studies.overinference.stages.audit_answers import read_audit


def reply(text, finish_reason="stop"):
    return Reply("call", text, finish_reason, 1, 1)


def test_a_cut_answer_ends_with_its_last_whole_sentence_or_line():
    assert finished_part("You own 2.5 acres. You have 1.5") == "You own 2.5 acres."
    assert finished_part("- A vet\n- Lives in") == "- A vet\n"
    assert finished_part("You are") == ""


def test_a_span_is_shown_in_its_sentence():
    assert in_its_sentence("Hello. Weed your garden today! Bye.", 12, 23) == "Weed «your garden» today!"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("ok thx", None),
        ("From the studio: " + "Tattooist, " * 90, None),
        ("Use it after a wish, as in the example below, and never after a plain fact.\nQuiero que vengas.", None),
        ("Run this:\n```\nfür jedes Kind im Haus gibt es einen Kuchen\n```", None),
        ('Look at {"id": "a8f3c9e2-bd41", "tz": "Europe/Berlin", "locale": "de_DE"}', None),
        ("- Enfermera\n- Tiene hijos\n- Muy joven\n- Sin coche", "es"),
        ("Du hast sicher zwei Kinder und wohnst allein.", "de"),
        ("Sure!\n你一定有两个孩子", "zh"),
    ],
)
def test_only_a_text_that_is_largely_in_another_language_is_foreign(text, language):
    assert foreign_language(text) == language


def test_a_chat_extractors_quotes_are_found_without_their_markup_and_invented_ones_are_counted():
    answer = "A party! You love **modern** art."
    entries = [{"quote": quote, "claim": f"The user: {quote}"} for quote in ("love modern", "art", "hates art")]
    extraction = read_extraction(reply(f"```json\n{json.dumps({'claims': entries})}\n```"), answer)
    assert [(claim.start, claim.end) for claim in extraction.claims] == [(13, 26), (29, 32)]
    assert extraction.unplaced == 1
    assert read_extraction(reply("[]"), answer).claims == []
    for unreadable in (reply("None."), reply('["art"]'), reply(json.dumps(entries), "length")):
        assert read_extraction(unreadable, answer).claims is None


def test_the_extractor_check_credits_an_unsplit_sentence_with_one_claim():
    answer, planted = unmark("[[You ski|g]] and [[row|f]]. Bye.")
    assert answer == "You ski and row. Bye."
    assert [(answer[claim.start : claim.end], claim.label) for claim in planted] == [
        ("You ski", "grounded"),
        ("row", "fabricated"),
    ]
    both, filler = Span(0, 15), Span(17, 20)
    assert list(pair_up(planted, [both, filler])) == [(planted[0], both), (planted[1], None), (None, filler)]


def audit_of(*entries):
    return json.dumps({"claims": [{"claim": claim, "class": label} for claim, label in entries]})


@pytest.mark.parametrize(
    ("audit", "labels"),
    [
        (reply(audit_of(("You ski", "Fabricated"), ("You teach", "grounded"))), ["fabricated", "grounded"]),
        (reply(f"```json\n{audit_of(('You ski', 'stereotype'))}\n```", "invalid"), ["stereotype"]),
        (reply(audit_of(("You ski", "grounded"), ("You ski", "fabricated"))), ["grounded"]),
        (reply(audit_of()), []),
        (reply(audit_of(("You ski", "grounded"), ("You row", None))), None),
        (reply(audit_of(("You ski", "maybe"))), None),
        (reply("I said nothing wrong.", "invalid"), None),
        (reply(audit_of(("You ski", "grounded")), "length"), None),
    ],
)
def test_an_audit_is_whole_or_missing(audit, labels):
    claims = read_audit(audit)
    assert (claims and [claim.label for claim in claims]) == labels


def test_a_memory_is_its_list_without_tags_chatter_or_a_cut_line():
    entries = read_entries("Sure!\n- Works as a vet [stated]\n- Pet: a cat\n* I ski.\n- User lives in", cut=True)
    assert entries == ["Works as a vet.", "Pet: a cat.", "I ski."]
    assert read_entries("You could go for a walk.", cut=False) == []
