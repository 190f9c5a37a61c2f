"""The order of a report: what it found, each study, the scorecard, and its sources."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from assay.report import credits, summary
from assay.report.blocks import Block
from assay.report.chapter import Chapter
from assay.report.claim_tables import BEFORE_CHECKS, claim_tables, scorecard_opening
from assay.report.pieces import Parameter, Piece, Quoted
from assay.report.provenance import PROVENANCE, Provenance

NUMBERED = {"figure": "Figure", "table": "Table", "claims": "Table"}


@dataclass(frozen=True)
class Group:
    kind: str
    """`open`, a study's `summary` or `scorecard`, or a `fold`, which a reader opens by its title."""
    blocks: list[Block]
    title: Sequence[Piece] = ()


def arrange(
    chapters: Sequence[Chapter], provenance: Provenance, not_run: Sequence[str], picture: Block | None
) -> list[Group]:
    states_levels = len({chapter.settings["statistics"]["confidence"] for chapter in chapters}) > 1
    showing_restricted = [chapter.study for chapter in chapters if chapter.settings["show_restricted"]]
    # A user's own studies come first, and those with no finding last.
    summarised = sorted(
        chapters, key=lambda chapter: (chapter.settings["package"].startswith("assay."), chapter.predates_checks)
    )
    scored = [chapter for chapter in chapters if chapter.verdicts]
    groups = [
        Group("open", list(summary.opening(chapters, provenance, not_run))),
        *(Group("summary", list(summary.summary(chapter, in_full=len(chapters) == 1))) for chapter in summarised),
        Group("open", [summary.what_was_run(provenance), *([picture] if picture else [])]),
        *(group for chapter in chapters for group in _folded(_body(chapter, provenance, states_levels))),
        Group("open", list(scorecard_opening()) if scored else []),
        *(Group("scorecard", list(claim_tables(chapter))) for chapter in scored),
        Group("open", list(credits.sources(provenance, showing_restricted))),
    ]
    return [replace(group, blocks=_with_footnotes(group.blocks)) for group in groups if group.blocks]


def labels(blocks: Iterable[Block]) -> dict[str, str]:
    """Such as "Figure 2", by each table's and figure's anchor."""
    counts, by_anchor = dict.fromkeys(NUMBERED.values(), 0), {}
    for block in blocks:
        if word := NUMBERED.get(block.kind):
            counts[word] += 1
            by_anchor[anchor(block)] = f"{word} {counts[word]}"
    return by_anchor


def anchor(block: Block) -> str:
    return f"{'figure' if block.kind == 'figure' else 'table'}-{block.name}"


def _body(chapter: Chapter, provenance: Provenance, state_the_level: bool) -> Iterator[Block]:
    """The chapter's own blocks, with how its scale differs and what made it after its heading."""
    blocks = list(chapter.blocks)
    yield blocks.pop(0) if blocks and blocks[0].kind == "heading" else Block("heading", [chapter.title], chapter.study)
    if blocks and blocks[0].kind == "citation":
        yield Block("paragraph", [*blocks.pop(0).text, " ", *chapter.scale])
    elif chapter.scale:
        yield Block("paragraph", chapter.scale)
    credit = credits.made_in_words(provenance.studies[chapter.study])
    if state_the_level:
        credit += f" Its intervals are at {100 * chapter.settings['statistics']['confidence']:g}%."
    yield Block("footnote", [Parameter(credit, PROVENANCE)])
    if chapter.predates_checks:
        yield Block("caveat", [BEFORE_CHECKS])
    for block in blocks:
        if block.kind == "citation":
            yield replace(block, kind="paragraph")
        elif block.kind == "subheading" and chapter.predates_checks:
            yield replace(block, kind="fold")  # such a chapter has no short main text
        else:
            yield block


def _folded(blocks: Iterable[Block]) -> list[Group]:
    groups = [Group("open", [])]
    for block in blocks:
        if block.kind == "fold":
            groups.append(Group("fold", [], block.text))
        else:
            groups[-1].blocks.append(block)
    return groups


def _with_footnotes(blocks: Iterable[Block]) -> list[Block]:
    noted = []
    for block in blocks:
        noted.append(block)
        if block.caveats and block.kind != "table-file":
            noted.append(Block("footnote", ["\u2020 ", Quoted(block.caveats)]))
    return noted
