"""Which moves a place or a piece of a picture stands for.

A picture has only labels and names, so they are matched with the words of each move's phrase.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import Any

from ruleslawyer._authoring.pictures import Picture
from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.words import word_for
from ruleslawyer._language.default_phrases import player_types
from ruleslawyer._language.placeholders import word_of
from ruleslawyer._language.step_matcher import Language
from ruleslawyer._scenarios.drawing import places_of


@dataclass(frozen=True)
class Pick:
    """A hex, a space or an area, by its label; or one piece in an area."""

    label: str
    piece: str = ""

    def __str__(self) -> str:
        return self.piece or self.label


@dataclass(frozen=True)
class Target:
    """What a pick stands for. Its names are as `words_in` gives them."""

    place: str = ""
    names: tuple[str, ...] = ()


@lru_cache(maxsize=20_000)
def words_in(text: str) -> str:
    """In such a form that `in` finds only whole words."""
    words = re.findall(r"\w+", text.casefold())
    return f" {' '.join(words[words[:1] == ['the'] :])} "


class Targets:
    def __init__(self, picture: Picture) -> None:
        self._places = {cell.label: cell for cell in (*picture.hexes, *picture.spaces)}
        self._areas = {area.label: area for area in picture.areas}
        self._counts = Counter(t.name for cell in self._places.values() for t in cell.tokens)

    def of(self, pick: Pick) -> Target:
        if pick.label in self._places and not pick.piece:
            # A piece that stands nowhere else is what its moves name, rather than where it is.
            own = (t.name for t in self._places[pick.label].tokens if self._counts[t.name] == 1)
            return Target(pick.label, tuple(map(words_in, own)))
        held = self._areas[pick.label].tokens if pick.label in self._areas else ()
        names = [pick.piece] if pick.piece else [pick.label, *(token.name for token in held)]
        return Target("", tuple(map(words_in, names)))


class Named:
    """All that some moves name."""

    def __init__(self, language: Language, moves: Mapping[str, Move]) -> None:
        self._phrases = "|".join(map(words_in, moves))
        self._places = {word_for(place) for move in moves.values() for place in places_of(move)}
        self._places |= {str(place) for move in moves.values() for place in places_of(move)}
        values = (v for move in moves.values() for v in _values(vars(move).values()))
        self._things = {*filter(None, (thing_named(language, each) for each in values))}

    def __contains__(self, target: Target) -> bool:
        if target.place:
            is_named = target.place in self._places or words_in(target.place) in self._things
            return is_named or any(name in self._phrases for name in target.names)
        return any(
            name in self._phrases or any(thing in name for thing in self._things)
            for name in target.names
        )


def naming(
    language: Language, moves: Mapping[str, Move], targets: Sequence[Target]
) -> dict[str, Move]:
    """Those of the moves that name all of these."""

    def names_all(phrase: str) -> bool:
        named = Named(language, {phrase: moves[phrase]})
        return all(target in named for target in targets)

    return {phrase: move for phrase, move in moves.items() if not targets or names_all(phrase)}


@lru_cache(maxsize=20_000, typed=True)
def thing_named(language: Language, value: Any) -> str:
    """The words for a card, a unit or the like. A player's name is in too much to stand for it."""
    if not isinstance(value, Enum) or type(value) in player_types(language.notation.fields):
        return ""
    word = word_of(type(value), language.words)
    name = words_in(word.write(value) if word else word_for(value))
    return name if name.strip() else ""


def _values(choices: Iterable[Any]) -> Iterator[Any]:
    for choice in choices:
        yield from choice if isinstance(choice, frozenset) else [choice]
