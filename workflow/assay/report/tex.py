"""A table as LaTeX that fits its page and needs no package. It is no float, and numbers itself."""

import itertools
import math
import re
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence

from assay.analysis.estimates import Estimate
from assay.report.pieces import Words, has_a_caveat, listed, plain, visible

ESCAPES = {char: f"\\{char}" for char in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    # After a row's end, these two would be read as its options.
    "[": "{[}",
    "*": "{*}",
}
LETTERS_A_LINE, LINES_A_PART, GAP = 72, 38, 1.3
"""In small type on the article class's page, with room for wide letters. The gap between columns is in letters."""
LONGEST_WORD, LINES_A_ROW = 12, 30
Column = Sequence[Words]


def latex(text: str) -> str:
    return "".join(
        ESCAPES.get(char, " " if unicodedata.category(char) in ("Cc", "Zl", "Zp") else char) for char in text
    )


def latex_number(text: str) -> str:
    return re.sub(r"-(?=\d)", r"\\ensuremath{-}", latex(text))


def tex_table(name: str, caption: Words, rows: Sequence[Sequence[Words]], caveats: str) -> str:
    """A table that is too wide or too long comes in parts, each with the header and the first column."""
    columns: list[Column] = list(zip(*rows, strict=False))
    parts = [part for group in _side_by_side(columns) for part in _one_under_another(group)]
    body = "".join(f"\\smallskip\\noindent\n{part}\\par\n" for part in parts)
    if caveats:
        body += f"{{\\raggedright\\noindent \\dag\\ {_cell(caveats)}\\par}}\n"
    number = f"\\refstepcounter{{table}}\\label{{tab:{name}}}Table~\\thetable."
    return (
        "\\par\\begingroup\\footnotesize\\setlength{\\tabcolsep}{3pt}\n"
        f"{{\\raggedright\\noindent {number} {_cell(caption)}\\par}}\\nobreak\n{body}\\endgroup\n"
    )


def _narrowest(column: Column) -> float:
    longest = max((len(word) for cell in column for word in plain(cell).split()), default=1)
    return min(longest, LONGEST_WORD) + 1 + GAP


def _side_by_side(columns: list[Column]) -> Iterator[list[Column]]:
    group = columns[:1]
    for column in columns[1:]:
        if sum(map(_narrowest, [*group, column])) > LETTERS_A_LINE:
            yield group
            group = columns[:1]
        group.append(column)
    yield group


def _one_under_another(columns: list[Column]) -> Iterator[str]:
    least = [_narrowest(column) for column in columns]
    wanted = [
        max(0, max(len(plain(cell)) for cell in column) + 1 + GAP - low)
        for column, low in zip(columns, least, strict=True)
    ]
    granted = min(1, (LETTERS_A_LINE - sum(least)) / (sum(wanted) or 1))
    widths = [low + granted * more for low, more in zip(least, wanted, strict=True)]
    layout = "".join(
        f"p{{\\dimexpr {math.floor(1000 * width / LETTERS_A_LINE) / 1000}\\linewidth-6pt}}" for width in widths
    )

    def line(row: Sequence[Words]) -> str:
        return " & ".join(f"\\raggedright {_cell(cell)}" for cell in row) + " \\tabularnewline\n"

    def height(row: Sequence[Words]) -> int:
        return max(
            math.ceil(len(plain(cell)) / (width - GAP - 1)) or 1 for cell, width in zip(row, widths, strict=True)
        )

    def pieces(row: Sequence[Words]) -> list[Sequence[Words]]:
        """A row cannot break across pages, so a tall one goes on in further rows."""
        if height(row) <= LINES_A_ROW:
            return [row]
        cells = (
            textwrap.wrap(plain(cell), math.ceil(LINES_A_ROW * (width - GAP - 1)))
            for cell, width in zip(row, widths, strict=True)
        )
        return list(itertools.zip_longest(*cells, fillvalue=""))

    header, *body = zip(*columns, strict=True)
    parts: list[list[Sequence[Words]]] = [[]]
    used = height(header)
    for row in itertools.chain.from_iterable(map(pieces, body)):
        if parts[-1] and used + height(row) > LINES_A_PART:
            parts.append([])
            used = height(header)
        parts[-1].append(row)
        used += height(row)
    for part in parts:
        lines = f"{line(header)}\\hline\n{''.join(map(line, part))}"
        yield f"\\begin{{tabular}}{{{layout}}}\n\\hline\n{lines}\\hline\n\\end{{tabular}}"


def _cell(cell: Words) -> str:
    return "".join(
        latex_number(plain(piece)) + r"\dag{}" * has_a_caveat(piece)
        if isinstance(piece, Estimate)
        else _breakable(visible(plain(piece)))
        for piece in listed(cell)
    )


def _breakable(text: str) -> str:
    """A long word, such as an id, may break after every few letters."""
    runs = re.sub(rf"\S{{{LONGEST_WORD + 1},}}", lambda word: "\0".join(re.findall(r".{1,8}", word[0])), text)
    return r"\allowbreak{}".join(map(latex, runs.split("\0")))
