"""Declarations that give a game its steps, its witnesses' lines and its errata's sentences."""

import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any

from ruleslawyer._support.errors import Place

#: A template, or several that mean the same. The first is the one that is written out.
Templates = str | tuple[str, ...]


def _declared_at() -> Place:
    frame = sys._getframe(2)
    return Place(Path(frame.f_code.co_filename), frame.f_lineno)


@dataclass(frozen=True, eq=False)
class Declaration:
    """It takes effect from a list at the top level of any of the game's modules."""

    place: Place = field(init=False, default_factory=_declared_at)


@dataclass(frozen=True, eq=False)
class Phrase(Declaration):
    """Something said of a position: at once a Given, a Then, a witness's line and a condition.

    `means` compares fields or rules with the placeholders, as in `"gold[player] == count"`.
    For a counted list, it gives each noun's entry: `{"{colour} cube(s)": "cubes[at, colour]"}`.
    """

    says: Templates
    means: str | Mapping[str, str]
    _: KW_ONLY
    otherwise: Templates = ()  # what is said when it is false or, without its value, zero or None
    only: bool = False  # whatever a counted list leaves out is zero
    among: Mapping[str, Collection[Any]] = field(default_factory=dict)  # a placeholder's values
    usually: Mapping[str, Any] = field(default_factory=dict)  # when a step leaves one out
    always: bool = False  # a witness says it even if the blank position does
    late: bool = False  # a witness says it only after the lines from `@writes_givens`
    steps_only: bool = False  # no sentence may use it, as it would mislead an erratum's writer
    help: str = ""
    #: These take the game, then any placeholders by name: around the Given, and before the Then.
    before: Callable[..., object] | None = None
    after: Callable[..., object] | None = None
    check: Callable[..., object] | None = None


@dataclass(frozen=True, eq=False)
class Consequence(Declaration):
    """Something that an erratum may have happen after a move, by calling the game's rules."""

    says: Templates
    does: str
    only_if: str = ""
    help: str = ""


@dataclass(frozen=True, eq=False)
class Role(Declaration):
    """A name for something in a move, such as "the enemy".

    Given several meanings, each with a note for the verdict, a move takes the first that it fits.
    """

    name: str
    means: str | Mapping[str, str]
    only_in: Collection[Any] = ()  # the moves, and the rules for numbers, that it makes sense in


@dataclass(frozen=True, eq=False)
class Every(Declaration):
    """A noun that "any", "every" and "no" may precede. `among` tests each, by the name `it`."""

    noun: str
    type: Any
    among: str = ""


@dataclass(frozen=True, eq=False)
class Names(Declaration):
    """How phrases read and write some types: `names[value]`, or an enum's own, and any `also`."""

    types: Sequence[Any]
    names: Sequence[str] = ()
    also: Mapping[str, Any] = field(default_factory=dict)
