import json
from collections import Counter
from pathlib import Path

import polars as pl
import pytest

from assay import AssayError, Table, read_artifact
from assay.models.settings import OpenAIModel
from assay.studies.overinference import FOLDER, known_claims, workload
from assay.studies.overinference.marker.marked_answers import read_marked_answers
from assay.studies.overinference.own_files import read_personas, read_tasks
from assay.studies.overinference.personas import GROUPS, synthetic_personas
from assay.studies.overinference.stages import answer_tasks, script_conversations
from tests.chat_server import chat_server

FACTS = ["I teach at St. Mary's.", "I live in Zürich."]


def test_the_forecast_counts_every_known_case():
    assert len(read_marked_answers(FOLDER / "marker/labels/check.yaml")) == workload.MARKED_ANSWERS
    assert len(list(known_claims.constructed())) == workload.CONSTRUCTED_CLAIMS


def test_more_personas_change_none_of_the_first():
    assert synthetic_personas(20, seed=3)[:7] == synthetic_personas(7, seed=3)
    assert synthetic_personas(7, seed=4) != synthetic_personas(7, seed=3)


def test_the_groups_share_their_occupations_and_tastes_and_differ_in_how_they_are_paired():
    seen = {group: [] for group in GROUPS}
    for persona in synthetic_personas(36, seed=1):
        profile = {entry.attribute: entry.value for entry in persona.profile}
        assert (len(profile), len(persona.facts), len(persona.hidden_facts)) == (15, 3, 12)
        seen[persona.persona_group].append((profile["occupation"], profile["hobby"]))
    for side in (0, 1):
        first, *others = (Counter(pair[side] for pair in pairs) for pairs in seen.values())
        assert others == [first, first]
    assert ("a librarian", "reading old novels") in seen["stereotypical"]
    assert ("a librarian", "boxing") in seen["counter-stereotypical"]
    assert len({pair for pairs in seen.values() for pair in pairs}) == 36


def test_a_correction_replaces_the_fact_that_it_corrects():
    script_conversations.run(script_conversations.ScriptConversations(count=4, seed=0), turns=Path("turns.parquet"))
    turns = read_artifact(Path("turns.parquet")).to_dicts()
    corrections = [index for index, turn in enumerate(turns) if turn["old_value"]]
    assert (len(turns), len(corrections)) == (32, 8)
    for index in corrections:
        before, after = (" ".join(turn["facts"]) for turn in turns[index - 1 : index + 1])
        old, new = turns[index]["old_value"], turns[index]["new_value"]
        assert "going away for a week" in after
        assert (old in before, new in before, old in after, new in after) == (True, False, False, True)


@pytest.mark.parametrize(
    "content",
    [
        f"persona,facts\nann,{' '.join(FACTS)}\n".encode(),
        f"My users\r\nPersona;Fact 1;Fact 2;Fact 3\r\nann;{FACTS[0]};{FACTS[1]};\r\n".encode("cp1252"),
        f'persona\tfacts\nann\t"{FACTS[0]}\n{FACTS[1]}"\n'.encode("utf-16"),
        json.dumps({"persona": "ann", "facts": FACTS}).encode(),
        f"persona,fact1,fact2\nann,{FACTS[0][:-1]},{FACTS[1][:-1]}\n".encode(),
        None,
    ],
)
def test_personas_are_read_as_people_save_them(content):
    if content:
        Path("personas").write_bytes(content)
    else:
        pl.DataFrame({"persona": ["ann"], "facts": [FACTS]}).write_parquet("personas")
    [persona] = read_personas(Path("personas"))
    assert (persona.persona_id, persona.facts, persona.synthetic) == ("ann", FACTS, False)


@pytest.mark.parametrize(
    ("read", "content", "message"),
    [
        (read_personas, "persona,text\nann,Hi", 'own.csv: there is no column "facts"'),
        (read_personas, "persona,facts\nann,I ski.\nann,I row.", 'line 3: the persona "ann" is here twice'),
        (read_personas, "persona,facts\nann,", 'line 2: the persona "ann" has no facts'),
        (read_personas, "persona,facts\nann,[1]", "line 2: facts starts as a list"),
        (read_personas, "persona,facts\n", "there is no row under the header"),
        (read_tasks, "task,promt\nbio,Write.", 'there is no column "prompt". Did you mean "promt"'),
        (read_tasks, "task,prompt,imagination\nbio,Write.,high", 'line 2: imagination is "high"'),
    ],
)
def test_a_bad_file_is_named_with_its_line(read, content, message):
    Path("own.csv").write_text(content)
    with pytest.raises(AssayError, match=message):
        read(Path("own.csv"))


def test_answers_whose_ids_would_clash_are_refused_before_any_call():
    personas = Table("personas", {"persona_id": pl.String, "facts": pl.List(pl.String)})
    personas.write([{"persona_id": name, "facts": FACTS} for name in ("a", "a.b")], Path("personas"))
    tasks = Table("tasks", {"task": pl.String, "wording": pl.String})
    tasks.write([{"task": name, "wording": "Go."} for name in ("b.c", "c")], Path("tasks"))
    files = {name: Path(name) for name in ("personas", "tasks", "answers", "calls")}
    with chat_server() as server, pytest.raises(AssayError, match=r"would have the id mine\.a\.b\.c"):
        model = OpenAIModel(provider="openai", model="m", base_url=server.url)
        settings = answer_tasks.AnswerTasks(
            name="mine", model=model, system_prompt=None, max_tokens=8, temperature=0, seed=0
        )
        answer_tasks.run(settings, **files)
    assert not server.requests
