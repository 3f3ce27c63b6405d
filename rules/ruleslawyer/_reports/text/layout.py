"""Small helpers for text that fits a terminal."""

import re
import textwrap
from collections.abc import Iterable, Iterator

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
    """A clause's text without its links and emphasis."""
    return " ".join(re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", markdown).replace("**", "").split())


def spaced(name: str) -> str:
    """The name of a kind of move as the rulebook has it: PressGang is Press Gang."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
