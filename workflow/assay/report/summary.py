"""The report's first screen: each study's question and answer, the total of the verdicts, and what was run."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from assay.analysis.claims import AFTER_THE_DATA
from assay.report.blocks import Block
from assay.report.chapter import Chapter
from assay.report.claim_tables import VERDICTS, scorecard_name
from assay.report.credits import models_used, service_differences, time_in_words
from assay.report.pieces import Parameter, Piece, Published, Quoted, plain, visible
from assay.report.provenance import PROVENANCE, Provenance

NO_FINDING = "No finding is given, because this run was made before claims had checks. Its numbers are further down."
COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def opening(chapters: Sequence[Chapter], provenance: Provenance, not_run: Sequence[str]) -> Iterator[Block]:
    papers = sum(map(_tests_a_paper, chapters))
    others = len(chapters) - papers
    parts = [f"tests the claims of {_counted(papers, 'published paper', 'published papers')}"] if papers else []
    parts += [f"holds {_counted(others, 'study', 'studies')} of its own"] if others else []
    text = [Parameter(f"This report {', and '.join(parts)}. " if parts else "", PROVENANCE)]
    if len(chapters) > 1 and (rows := _counts([row for chapter in chapters for row in chapter.verdicts])):
        yield Block("tally", [*text, "All claims"], "scorecard", rows=rows)
    else:
        yield Block("paragraph", [*text])
    if differences := service_differences(provenance):
        yield Block("caveat", [Parameter(" ".join(differences), PROVENANCE)])
    if not_run:
        yield Block("caveat", ["These studies have not been run: ", Quoted(", ".join(not_run)), "."])


def what_was_run(provenance: Provenance) -> Block:
    sentences = []
    if models := sorted({name.rpartition("/")[2] for name, _, _ in models_used(provenance)}):
        sentences.append(f"The studies ran {', '.join(models)}.")
    if trained := sum(
        any(path.endswith(".safetensors") for path in job["outputs"]) for job in provenance.jobs.values()
    ):
        sentences.append(f"They trained or adapted {_counted(trained, 'small model', 'small models')}.")
    minutes = [study.get("processor_minutes") for study in provenance.studies.values()]
    if timed := [spent for spent in minutes if spent is not None]:
        scope = (
            "That"
            if len(timed) == len(minutes)
            else f"The {_counted(len(timed), 'study', 'studies')} with a recorded time"
        )
        is_partial = any(study.get("untimed_jobs") for study in provenance.studies.values())
        sentences.append(f"{scope} took {time_in_words(sum(timed), is_partial)} of processor time.")
    return Block("paragraph", [Parameter(" ".join(sentences), PROVENANCE)])


def summary(chapter: Chapter, in_full: bool = True) -> Iterator[Block]:
    yield Block("question", [Quoted(chapter.question or chapter.title)], chapter.study)
    if _tests_a_paper(chapter):
        yield Block("footnote", ["After ", Published(chapter.paper, chapter.paper), "."])
    if chapter.predates_checks:
        yield Block("paragraph", [NO_FINDING])
        return
    if chapter.lead:
        yield Block("paragraph", chapter.lead)
    if text := " ".join(filter(None, [_stopped_by_guards(chapter, in_full), _set_after_the_data(chapter)])):
        yield Block("paragraph", [Parameter(text, "the scorecard")])
    for origin, whose in (("paper", "The paper's claims"), ("ours", "This study's own claims")):
        if rows := _counts([row for row in chapter.verdicts if row["origin"] == origin]):
            yield Block("tally", [whose], f"table-{scorecard_name(chapter, origin)}", rows=rows)


def _stopped_by_guards(chapter: Chapter, in_full: bool) -> str:
    stopped = [row for row in chapter.verdicts if row["guard"]]
    if stopped and not in_full:
        count = _counted(len(stopped), "was", "were")
        return f"Of the claims that are not tested, {count} stopped by an accident, such as cut replies."
    sentences = [f'"{row["claim"]}" is not tested. {row["guard"]}' for row in stopped[:1]]
    if len(stopped) > 1:
        sentences.append(f"Such accidents stop {_counted(len(stopped) - 1, 'more claim', 'more claims')} too.")
    return " ".join(sentences)


def _set_after_the_data(chapter: Chapter) -> str:
    late = sum(row["timing"] == AFTER_THE_DATA and row["verdict"] != "not tested" for row in chapter.verdicts)
    return f"Of the tested claims, {_counted(late, 'was', 'were')} set or changed after the data." if late else ""


def _tests_a_paper(chapter: Chapter) -> bool:
    return any(row["origin"] == "paper" and row["published"] for row in chapter.verdicts)


def _counts(verdicts: Sequence[dict[str, Any]]) -> list[list[Piece]]:
    counts = Counter(row["verdict"] for row in verdicts)
    return [[verdict, Parameter(str(counts[verdict]), "the scorecard")] for verdict in VERDICTS if counts[verdict]]


def finding_in_a_line(chapter: Chapter) -> str:
    """The summary, for a terminal."""
    sentences = []
    # Beside a paper's main finding, the accidents of its lesser claims are left to the report.
    has_finding = _tests_a_paper(chapter) and any(row["verdict"] != "not tested" for row in chapter.verdicts)
    for block in summary(chapter, in_full=not has_finding):
        if block.kind == "paragraph":
            sentences.append(plain(block.text))
        elif block.kind == "tally":
            counts = ", ".join(f"{plain(count)} {verdict}" for verdict, count in block.rows)
            sentences.append(f"{plain(block.text)}: {counts}.")
    return visible(" ".join(" ".join(sentences).split()))


def _counted(count: int, one: str, several: str) -> str:
    return f"{COUNTS[count] if count < len(COUNTS) else count} {one if count == 1 else several}"
