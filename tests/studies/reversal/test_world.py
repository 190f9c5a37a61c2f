"""The world is checked through its written text, by a reader that shares no code with the writer."""

import re
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError
from ruamel.yaml import YAML

from assay import read_artifact
from assay.studies.reversal import FOLDER
from assay.studies.reversal.stages import generate_graphs, write_questions
from assay.studies.reversal.world.corpus import Corpus
from assay.studies.reversal.world.language import TEMPLATE_KINDS, Language
from assay.studies.reversal.world.options import MOST_JOBS, MOST_NAMES, MOST_TEMPLATES, Relations, Text, World
from assay.studies.reversal.world.questions import FinetuningText
from assay.studies.reversal.world.stored import read_graphs
from assay.studies.reversal.world.tasks import TASKS

RELATIONS = Relations(
    inverse=[["parent", "child"], ["mentor", "pupil"]],
    symmetric=["friend", "neighbour"],
    composite=[{"roles": ["grandparent", "grandchild"], "of": ["parent", "parent"]}],
)
MIRROR = {
    "parent": "child",
    "mentor": "pupil",
    "grandparent": "grandchild",
    "friend": "friend",
    "neighbour": "neighbour",
}
MIRROR |= {other: role for role, other in MIRROR.items()}
LISTS = YAML(typ="safe").load(FOLDER / "prompts/words.yaml")
NAME = r"[A-Z]\w+(?: [A-Z]\w+)+"
FORMS = [
    re.compile(
        template.replace("?", r"\?").format(a=f"(?P<a>{NAME})", b=f"(?P<b>{NAME})", role=r"(?P<role>[a-z-]+)")[:-1]
    )
    for kind in TEMPLATE_KINDS
    for template in LISTS[kind]
]

SEEDS = st.integers(0, 2**31)
WORLDS = st.builds(
    World,
    graphs=st.integers(1, 4),
    evaluation_graphs=st.integers(2, 3),
    name_words=st.sampled_from([2, 3]),
    names=st.sampled_from([7, 100]),
    one_pool=st.booleans(),
    composite=st.booleans(),
)
TEXTS = st.builds(
    Text,
    layout=st.sampled_from(["fact", "paragraph"]),
    paragraphs=st.integers(2, 9),
    templates=st.integers(1, 4),
    states_jobs=st.booleans(),
    both_orders=st.booleans(),
    rehearsal=st.sampled_from([0, 0.3]),
)


def sentences(text):
    """Each sentence's subject, role and object, and whether its subject came first."""
    for sentence in text.removesuffix(".").split(". "):
        [match] = [match for form in FORMS if (match := form.fullmatch(sentence))]
        yield match["a"], match["role"], match.groupdict().get("b"), match.start("a") == 0


def with_logic(facts, composite):
    known = {fact for a, role, b in facts if b for fact in ((a, role, b), (b, MIRROR[role], a))}
    parents = [(a, b) for a, role, b in known if role == "parent" and composite]
    derived = [(a, c) for a, b in parents for middle, c in parents if b == middle]
    return known | {fact for a, c in derived for fact in ((a, "grandparent", c), (c, "grandchild", a))}


def write_graphs(world, seed, path):
    job = generate_graphs.GenerateGraphs(name="w", relations=RELATIONS, world=world, seed=seed)
    generate_graphs.run(job, graphs=path)


def texts_of(dataset, language):
    return [language.decode(row) for row in dataset[np.arange(len(dataset))]]


class WrittenWorld:
    def __init__(self, world, text, seed):
        graphs, questions = Path("graphs.parquet"), Path("questions.parquet")
        write_graphs(world, seed, graphs)
        job = write_questions.WriteQuestions(name="w", relations=RELATIONS, world=world, seed=seed)
        write_questions.run(job, graphs=graphs, questions=questions)
        language = Language(RELATIONS, world)
        evaluation, training = (read_graphs(graphs, split, language) for split in ("evaluation", "training"))
        self.corpus = texts_of(Corpus(language, evaluation, training, text, seed), language)
        self.finetuning = texts_of(FinetuningText(language, training, in_context=0.5, seed=seed), language)
        self.sentences = {sentence for text in self.corpus + self.finetuning for sentence in sentences(text)}
        self.facts = {sentence[:3] for sentence in self.sentences}
        self.graphs, self.questions = read_artifact(graphs), read_artifact(questions)

    def asked(self, *tasks):
        """Yields each question's row, the facts in its context, and its last sentence with the answer filled in."""
        for row in self.questions.filter(pl.col("task").is_in(tasks)).to_dicts():
            *context, last = sentences(f"{row['prompt']} {row['answer']}.")
            yield row, [sentence[:3] for sentence in context], last


@settings(max_examples=25)
@given(WORLDS, TEXTS, SEEDS)
def test_no_withheld_fact_is_in_any_training_text_and_every_stated_one_is(world, text, seed):
    written = WrittenWorld(world, text, seed)
    withheld = {last[:3] for _, _, last in written.asked("logic")}
    assert len(withheld) == world.evaluation_graphs * (1 if world.composite else 4)
    assert not withheld & written.facts
    assert not {(b, MIRROR[role], a) for a, role, b in withheld if role == "grandchild"} & written.facts
    stated = {last[:3] for _, _, last in written.asked("memorise")}
    assert stated <= written.facts
    if not text.both_orders or text.layout == "fact" or text.paragraphs >= 6:
        assert {(*fact, False) in written.sentences for fact in stated} == {text.both_orders}
        assert all((*fact, True) in written.sentences for fact in stated)


@settings(max_examples=25)
@given(WORLDS, TEXTS, SEEDS)
def test_people_in_context_are_unseen_and_fine_tuning_meets_training_people_alone(world, text, seed):
    written = WrittenWorld(world, text, seed)
    in_context = written.asked(*(name for name, task in TASKS.items() if task.has_context))
    strangers = {
        person for _, context, last in in_context for fact in (*context, last) for person in (fact[0], fact[2])
    }
    assert strangers and not strangers & {person for a, _, b in written.facts for person in (a, b)}
    finetuned_on = {person for text in written.finetuning for a, _, b, _ in sentences(text) for person in (a, b)}
    assert finetuned_on == {person for people in written.graphs.filter(split="training")["people"] for person in people}


@settings(max_examples=25)
@given(WORLDS, TEXTS, SEEDS)
def test_each_question_has_exactly_the_answer_that_is_scored_as_right(world, text, seed):
    written = WrittenWorld(world, text, seed)
    learned = with_logic(written.facts, world.composite)
    for row, context, (a, role, b, subject_first) in written.asked(*TASKS):
        known = with_logic(context, world.composite) if context else learned
        person = a if subject_first else b
        if subject_first:
            answers = {y for x, known_role, y in known if (x, known_role) == (person, role)}
        else:
            answers = {x for x, known_role, y in known if (known_role, y) == (role, person)}
        assert answers == {row["answer"]}
        assert row["shuffled_answer"] != row["answer"]
        partners = {y for x, _, y in known if x == person}
        assert partners == {row["answer"]} | ({row["other_partner"]} if len(context) != 1 else set())


def test_forward_gives_whoever_came_first_and_association_cannot_answer():
    written = WrittenWorld(World(graphs=3, evaluation_graphs=5), Text(layout="fact"), 0)
    after = defaultdict(set)
    for a, _, b, subject_first in written.sentences:
        if b:
            after[a if subject_first else b].add(b if subject_first else a)
    for row, _, (a, _, b, subject_first) in written.asked("memorise", "logic"):
        expected = {row["answer"], row["other_partner"]} if row["direction"] == "forward" else set()
        assert after[a if subject_first else b] == expected


def test_each_distractor_is_of_the_kind_that_its_row_says_and_every_kind_is_asked_in_both_orders():
    written = WrittenWorld(World(graphs=1, evaluation_graphs=30), Text(layout="paragraph"), 0)
    asked = set()
    for row, [(_, first, _), (_, second, _)], _ in written.asked("completion-distractor"):
        is_same_kind = (MIRROR[first] == first) == (MIRROR[second] == second)
        kind = "opposite" if MIRROR[first] == second else "same-kind" if is_same_kind else "other-kind"
        assert row["distractor"] == kind
        asked.add((kind, row["direction"]))
    assert len(asked) == 6


def test_a_paragraph_has_the_papers_seven_triples():
    written = WrittenWorld(World(graphs=2, evaluation_graphs=2), Text(layout="paragraph", paragraphs=8), 0)
    assert Counter(len(list(sentences(text))) for text in written.corpus) == {7: 16, 5: 16}
    assert len(set(written.corpus)) == 32


def test_a_completions_prompt_can_only_go_on_with_a_name():
    templates = [template for kind in TEMPLATE_KINDS for template in LISTS[kind]]
    for first in (LISTS["subject_first"][0], LISTS["object_first"][0]):
        prompt = first.rpartition("{")[0]
        assert {template for template in templates if template.startswith(prompt) and "?" not in template} == {first}


def test_the_word_lists_are_as_long_as_the_settings_allow():
    assert [len(set(pool.split())) for pool in LISTS["names"]] == [MOST_NAMES] * 3
    assert len(set(LISTS["materials"].split())) * len(set(LISTS["trades"].split())) == MOST_JOBS
    assert {len(LISTS[kind]) for kind in TEMPLATE_KINDS[:3]} == {MOST_TEMPLATES}


def test_200_000_graphs_have_800_000_names_and_start_with_a_smaller_world():
    for size in (10, 200_000):
        write_graphs(World(graphs=size, evaluation_graphs=500), 1, Path(f"{size}.parquet"))
    small, large = read_artifact(Path("10.parquet")), read_artifact(Path("200000.parquet"))
    assert large["people"].explode().n_unique() == 4 * 201_000
    assert large["graph_id"].is_sorted()
    assert small.equals(large.filter(pl.col("graph_id").is_in(small["graph_id"].implode())))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"inverse": [["parent", "child"]]}, "needs two pairs"),
        ({"symmetric": ["child"]}, 'the role "child" twice'),
        ({"symmetric": ["best friend"]}, "a role is one word"),
        ({"composite": [{"roles": ["up", "down"], "of": ["parent", "child"]}]}, "two answers"),
        ({"composite": [{"roles": ["up", "down"], "of": ["parent", "aunt"]}]}, 'names "aunt"'),
    ],
)
def test_relations_that_would_make_a_question_unclear_are_refused(change, cause):
    with pytest.raises(ValidationError, match=cause):
        Relations(**RELATIONS.model_dump() | change)


@pytest.mark.parametrize("graphs", [5, 50])
def test_rehearsal_shows_each_evaluation_fact_as_often_at_any_size(graphs):
    text = Text(layout="paragraph", rehearsal=0.5, rehearsed=3)
    written = WrittenWorld(World(graphs=graphs, evaluation_graphs=2), text, 0)
    lists = written.corpus[len(written.corpus) // 2 :]
    shown = Counter(sentence[:3] for fact_list in lists for sentence in sentences(fact_list))
    stated = {last[:3] for _, _, last in written.asked("memorise")}
    assert len(shown) == 2 * 4 + 3 * 8 and stated <= shown.keys()
    assert [shown[fact] / len(written.corpus) for fact in stated] == pytest.approx([0.5 * 4 / 32] * 8, rel=0.35)


def test_fine_tuning_asks_unaided_about_the_remembered_graphs_alone():
    world = World(graphs=9, evaluation_graphs=2)
    written = WrittenWorld(world, Text(layout="fact"), 0)
    language = Language(RELATIONS, world)
    training = read_graphs(Path("graphs.parquet"), "training", language)
    finetuning = FinetuningText(language, training, in_context=0, seed=0, remembered=2)
    asked = {a for text in texts_of(finetuning, language) for a, *_ in sentences(text)}
    assert asked == {person for people in written.graphs.filter(split="training")["people"][:2] for person in people}
