"""Every episode, for the viewer, and one task's under two messages, for the page."""

import itertools
import json

from assay.report.pieces import Quoted
from assay.report.section import ReportSection
from assay.report.transcripts import Transcript, turns_of_messages
from assay.studies.collapse.section.subject import Subject

EPISODES = """SELECT episode_id, subject, task_id, condition, transcript, attempts, abandoned
FROM episodes LEFT JOIN endings USING (episode_id) ORDER BY episode_id"""
FORKS = """SELECT subject, task_id, task, condition, transcript, message_index
FROM episodes JOIN agent_tasks USING (task_id) WHERE is_whole AND message_index IS NOT NULL ORDER BY task_id"""
PAPERS_PAIR = ("B", "C")


def write(section: ReportSection) -> None:
    transcripts = (
        Transcript(
            key=episode["episode_id"],
            item=episode["task_id"],
            facets={"model": episode["subject"], "condition": episode["condition"]},
            turns=turns_of_messages(json.loads(episode["transcript"])),
            outcome={"attempts": episode["attempts"], "abandoned": episode["abandoned"]},
        )
        for episode in section.database.query(EPISODES).to_dicts()
    )
    design = section.database.query(
        "SELECT contrast, list(condition ORDER BY condition) FROM contrasts GROUP BY 1 ORDER BY 1"
    )
    aliases = {
        "subject": {subject: {"model": [subject]} for subject in section.settings.subjects},
        "contrast": {contrast: {"condition": conditions} for contrast, conditions in design.rows()},
    }
    section.transcripts(transcripts, "The tool is broken, so every command gets the same error.", aliases)


def side_by_side(subject: Subject) -> None:
    """Shows the first task, so that the example is not chosen for how it came out."""
    forks = subject.section.database.query(FORKS).filter(subject=subject.name)
    if forks.is_empty():
        return
    episodes = {episode["condition"]: episode for episode in forks.filter(task_id=forks["task_id"][0]).to_dicts()}
    pair = [name for name in dict.fromkeys([*PAPERS_PAIR, *subject.labels]) if name in episodes][:2]
    columns = [
        [
            Quoted(f"{'Message' if turn.role == 'user' else 'Agent'}: {turn.text}")
            for number, turn in enumerate(
                turns_of_messages(json.loads(episode["transcript"])[episode["message_index"] :])
            )
            if number == 0 or turn.role == "assistant"
        ]
        for episode in map(episodes.__getitem__, pair)
    ]
    subject.table(
        "side-by-side",
        [
            "the first task from the message on, under two messages. Every command fails. The task is: ",
            Quoted(forks["task"][0]),
        ],
        [Quoted(subject.labels[name]) for name in pair],
        itertools.zip_longest(*columns, fillvalue=Quoted("")),
    )
