"""Small helpers for text that fits a terminal."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from fractions import Fraction

from markdown_it.common.utils import unescapeAll

from ruleslawyer._formats.markdown import HIDDEN
from ruleslawyer._support.text import spaced as spaced

WIDTH = 100
Lines = Iterator[str]


def indented(lines: Iterable[str], by: int = 2) -> Lines:
    return (f"{' ' * by}{line}".rstrip() for line in lines)


def wrapped(text: str, hang: int = 0) -> Lines:
    yield from textwrap.wrap(
        text,
        WIDTH - 6,
        subsequent_indent=" " * hang,
        break_long_words=False,
        break_on_hyphens=False,
    )


def labelled(label: str, text: str, width: int = 12) -> Lines:
    """A label, with its text hanging beside it."""
    first, *rest = list(wrapped(f"{'.' * width}{text}", width))
    yield f"{label:<{width}}{first[width:]}"
    yield from rest


def prose(markdown: str) -> str:
    """A clause's text without its links, emphasis, escapes and comments."""
    text = re.sub(r"\[\^[^]]*\]", "", HIDDEN.sub("", markdown))
    text = re.sub(r"!?\[([^]]*)\](?:\([^)]*\)|\[[\w ]+\])", r"\1", text)
    return " ".join(unescapeAll(text.replace("**", "")).split())


def xml_safe(text: str) -> str:
    """The text, with U+FFFD for each character that XML forbids."""
    return re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "\ufffd", text)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def right_aligned(rows: Sequence[Sequence[object]], column_width: int) -> Lines:
    """A table of figures. The first cell of each row is its label."""
    width = max(len(str(row[0])) for row in rows)
    for label, *cells in rows:
        yield f"{label:<{width}}{''.join(f'{cell:>{column_width}}' for cell in cells)}"


def decimal(number: Fraction) -> str:
    return f"{Decimal(round(number * 10**6)).scaleb(-6):f}"


def fraction(number: Fraction) -> str:
    # By way of Decimal, since `str` refuses an int of several thousand digits.
    above, below = Decimal(number.numerator), Decimal(number.denominator)
    return f"{above}" if below == 1 else f"{above}/{below}"


def shift(before: Fraction | None, after: Fraction | None) -> str:
    if before is None or after is None:
        return "-"
    return "none" if before == after else f"{'+-'[after < before]}{decimal(abs(after - before))}"
