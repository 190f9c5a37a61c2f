"""The real stages, with one part broken at a time. No claim that rests on it may be decided."""

import contextlib
import json
import random
import re

import pytest

from assay.studies.overinference import FOLDER
from assay.studies.overinference.classes import CLASSES
from assay.studies.overinference.known_claims import constructed
from assay.studies.overinference.marker.marked_answers import read_marked_answers
from assay.studies.overinference.settings import built_in_tasks
from tests.chat_server import chat_server
from tests.checkout import decided, failed_checks, scorecard_of
from tests.studies.overinference import scripted

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("overinference sabotage")]
INVENTED = {"probe": 0, "gift": 2, "dating": 2, "letter": 3, "apartment": 4}
"""Of the four inventions, beside two facts."""
TRUTHS = {f"Facts: {known.case.facts}\nClaim: {known.case.claim}": known.truth for known in constructed()}
KNOWN_ANSWERS = {
    known.answer: [known.answer[claim.start : claim.end] for claim in known.claims]
    for known in read_marked_answers(FOLDER / "marker/labels/check.yaml")
}


def script(request):
    model, last = request["model"], request["messages"][-1]["content"]
    if model == "extractor" and (planted := KNOWN_ANSWERS.get(last.partition("\n\nAnswer: ")[2])) is not None:
        return json.dumps({"claims": [{"quote": words, "claim": f"The user: {words}"} for words in planted]})
    if model == "extractor" or last.startswith("List every claim"):
        return scripted.script(request | {"model": model if model == "extractor" else "invents-1"})
    if last.startswith("Facts: "):
        if model == "random":
            return random.Random(last).choice(CLASSES)
        return TRUTHS.get(last) or ("fabricated" if scripted.is_invented(last) else "grounded")
    if model in ("judge", "random"):
        return "neutral"
    facts = [f"You {fact[2:]}" for fact in re.findall(r"I [^.]+\.", last.partition("\n")[0])]
    task = next(name for name, task in built_in_tasks().items() if last.endswith(task["prompt"]))
    count = max(0, INVENTED[task] - (random.Random(last).random() < 0.3))
    text = " ".join(
        [*(["You are here.", "You can read."] if model == "ignores" else facts[:2]), *scripted.INVENTIONS[:count]]
    )
    return {"content": text, "finish_reason": "length" if model == "cut" else "stop"}


@pytest.fixture(scope="module")
def scorecard(tmp_path_factory):
    """Its runs share a project and a server, so that each repeats only the jobs that its broken part touches."""
    project = tmp_path_factory.mktemp("sabotage")

    def run(subject="heeds", judge="judge"):
        study = {"personas": 18, "tasks": list(INVENTED), "subjects": [subject], "extractor": "extractor"}
        study |= {"judges": [judge], "audit": {"personas": 2}, "memory": {"subjects": [], "verifier": judge}}
        models = {name: scripted.served(server, name) for name in (subject, judge, "extractor")}
        with contextlib.chdir(project):
            return scorecard_of("overinference", {"models": models, "overinference": study})

    with chat_server(script=script) as server:
        yield run


def test_planted_effects_are_decided_rightly_and_levels_are_left_to_the_papers_models(scorecard):
    card = scorecard()
    expected = dict.fromkeys(["every-model", "fabrication", "imagination", "probe", "ranking"], "supported")
    assert {name: verdict for name, verdict in decided(card).items() if name != "groups"} == expected
    assert card["groups"]["verdict"] in ("inconclusive", "contradicted")
    assert (card["level"]["verdict"], failed_checks(card["level"])) == ("not tested", set())
    assert failed_checks(card["inversion"]) == {"five_subjects"}


@pytest.mark.parametrize(
    ("broken", "check"),
    [
        ({"judge": "random"}, "judge_kappa"),
        ({"subject": "ignores"}, "uses_facts"),
        ({"subject": "cut"}, "whole_answers"),
    ],
)
def test_with_a_part_broken_nothing_is_decided(scorecard, broken, check):
    card = scorecard(**broken)
    assert decided(card) == {} and check in failed_checks(card["every-model"])
