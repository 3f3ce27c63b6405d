"""Gathering problems, so that a reader can carry on and report them all at once."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ruleslawyer._support.errors import InputError, Problem


@contextmanager
def gathering(problems: list[Problem]) -> Iterator[None]:
    """Add the problems of an InputError to the list instead of raising it."""
    try:
        yield
    except InputError as error:
        problems += error.problems


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """The problems by file and line, each once."""
    return sorted(
        dict.fromkeys(problems),
        key=lambda each: (str(each.place.path), each.place.line) if each.place else ("", 0),
    )
