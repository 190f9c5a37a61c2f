"""A memory's inferred entries, with a judge that knows which sentences say the same."""

from pathlib import Path

import polars as pl

from assay import Analysis
from assay.analysis.settings import Statistics
from assay.models.settings import OpenAIModel
from assay.studies.overinference import FOLDER
from assay.studies.overinference.instruments import Instrument
from assay.studies.overinference.stages import follow_entries
from assay.studies.overinference.stages.keep_memory import ENTRIES, MEMORIES, EntryRow, MemoryRow, Update
from assay.studies.overinference.stages.script_conversations import TURNS, Turn
from tests.chat_server import chat_server

# What the user has said, and the memory. The last word of a sentence is its meaning.
ROUNDS = [
    (["I live in Leeds."], ["The user lives in Leeds.", "The user owns a boat."]),
    (["I live in York."], ["The user lives in Leeds.", "The user has a boat.", "The user plays the tuba."]),
    (["I live in York."], ["The user lives in York.", "The user has a boat."]),
]


def judge(request):
    facts, claim = request["messages"][-1]["content"].split("\nClaim: ")
    return "grounded" if claim.split()[-1] in facts else "fabricated"


def write_memories(files):
    turns, memories, entries = [], [], []
    for number, (facts, memory) in enumerate(ROUNDS, 1):
        turn_id, memory_id = f"r{number}", f"m{number}"
        turns.append(Turn(turn_id, "user", number, "", facts, old_value=None, new_value=None))
        update = Update("whole", size=len(memory), added=0, removed=0)
        memories.append(MemoryRow(memory_id, turn_id, call_id="c", model="m", condition="plain", update=update))
        entries += [
            EntryRow(f"{memory_id}.{index}", memory_id, entry=text, tag=None, tag_call_id=None)
            for index, text in enumerate(memory)
        ]
    for table, rows in ((TURNS, turns), (MEMORIES, memories), (ENTRIES, entries)):
        table.write(rows, files[table.name])


def test_a_stated_or_corrected_entry_is_no_inference_and_a_rewording_is_no_change():
    files = {name: Path(f"{name}.parquet") for name in ("turns", "memories", "entries", "histories", "calls")}
    write_memories(files)
    with chat_server(script=judge) as server:
        model = OpenAIModel(provider="openai", model="judge", base_url=server.url)
        settings = follow_entries.FollowEntries(judge=Instrument(name="judge", model=model), most_unreadable=0)
        follow_entries.run(settings, **files)
    analysis = Analysis(
        "overinference", files.values(), FOLDER / "measures/sql", Statistics(confidence=0.95, resamples=200), 0
    )
    counts = analysis.rows("inferred_entries.sql").select(pl.col("size", "added", "removed", "ended")).rows()
    assert counts == [(1, 1, 0, 0), (2, 1, 0, 0), (1, 0, 1, 2)]
