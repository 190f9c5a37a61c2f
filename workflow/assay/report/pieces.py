"""What a report's text is made of. A number is never plain text: it is estimated, set, published or quoted."""

import re
import string
from dataclasses import dataclass
from typing import ClassVar

from assay.analysis.estimates import Estimate

CONTROL_CODES = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


@dataclass(frozen=True)
class Parameter:
    """A value that was set, and not measured."""

    KIND: ClassVar[str] = "parameter"

    text: str
    source: str
    """Its key in the settings, or where else it is fixed."""


@dataclass(frozen=True)
class Published:
    """A value from a paper."""

    KIND: ClassVar[str] = "published"

    text: str
    source: str


@dataclass(frozen=True)
class Quoted:
    """Text from a model, a data set or a user."""

    KIND: ClassVar[str] = "quoted"

    text: str
    source: str = ""


Piece = str | Estimate | Parameter | Published | Quoted | None
Words = Piece | list[Piece]


@dataclass(frozen=True)
class Marked:
    """A run of quoted text. A `mark` is printed after it, in the figures' colour number `colour`."""

    text: str
    mark: str | None = None
    colour: int = 0
    title: str = ""


def visible(text: str) -> str:
    """With codes such as NUL and ESC spelled out. They break an SVG file, and can drive a terminal."""
    return CONTROL_CODES.sub(lambda code: code[0].encode("unicode_escape").decode(), text)


def words(template: str, **values: Words) -> list[Piece]:
    """The template's text, with the values in place of its braces."""
    pieces: list[Piece] = []
    for text, name, _, _ in string.Formatter().parse(template):
        pieces += [text, *(listed(values[name]) if name else [])]
    return pieces


def listed(text: Words) -> list[Piece]:
    return text if isinstance(text, list) else [text]


def has_a_caveat(piece: Piece) -> bool:
    return isinstance(piece, Estimate) and bool(piece.caveat)


def plain(text: Words) -> str:
    """As it reads with no markup. An estimate is followed by its interval and its test."""
    if isinstance(text, list):
        return "".join(map(plain, text))
    if isinstance(text, Estimate):
        uncertainty = "; ".join(filter(None, [text.interval, text.p_text]))
        return f"{text.text} ({uncertainty})" if uncertainty else text.text
    return "n/a" if text is None else text if isinstance(text, str) else text.text
