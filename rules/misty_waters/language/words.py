"""The words that Misty Waters' phrases are built from."""

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Annotated, TypeVar

from misty_waters.names import PLACE_NAMES, UNIT_NAMES
from misty_waters.pieces import (
    AFLOAT,
    EMPLACEMENTS,
    EXPERIENCE,
    MONSTERS,
    NPCS,
    SHIPS,
    SILVER,
    VESSELS,
    Afloat,
    Asset,
    Emplacement,
    Item,
    Monster,
    Npc,
    Ship,
    Space,
    Unit,
    Vessel,
)
from misty_waters.places import BASES, ISLANDS, STORES, Base, Island, Place, Store
from misty_waters.state import State
from ruleslawyer import Game, word, words

MistyWaters = Game[State]
Change = Annotated[int, "signed"]
E = TypeVar("E", bound=StrEnum)


def _one_of(names: Iterable[str]) -> str:
    """Any of the names, with or without its "the"."""
    return "|".join(re.escape(name).replace(r"the\ ", "(?:the )?") for name in names)


def _number_of(names: Iterable[str], text: str) -> int:
    return [name.lower().removeprefix("the ") for name in names].index(
        text.lower().removeprefix("the ")
    )


@word(Unit, _one_of(UNIT_NAMES))
@word(Ship, _one_of(UNIT_NAMES[n] for n in SHIPS))
@word(Vessel, _one_of(UNIT_NAMES[n] for n in VESSELS))
@word(Afloat, _one_of(UNIT_NAMES[n] for n in AFLOAT))
@word(Npc, _one_of(UNIT_NAMES[n] for n in NPCS))
@word(Emplacement, _one_of(UNIT_NAMES[n] for n in EMPLACEMENTS))
@word(Monster, _one_of(UNIT_NAMES[n] for n in MONSTERS))
def unit(text: str) -> int:
    return _number_of(UNIT_NAMES, text)


@word(Place, _one_of(PLACE_NAMES))
@word(Base, _one_of(PLACE_NAMES[n] for n in BASES))
@word(Store, _one_of(PLACE_NAMES[n] for n in STORES))
@word(Island, _one_of(PLACE_NAMES[n] for n in ISLANDS))
def place(text: str) -> int:
    return _number_of(PLACE_NAMES, text)


@word(Change, r"[+−-]?\d+")
def change(text: str) -> int:
    return int(text.replace("−", "-"))


def _plurals(member: StrEnum) -> tuple[str, str]:
    plural = re.sub("y$", "ie", member) + "s"
    return member, member if member in (SILVER, EXPERIENCE) else plural


def _amounts_of(kind: type[StrEnum]) -> str:
    some = rf"{words.NUMBER} (?:{_one_of(name for each in kind for name in _plurals(each))})"
    return rf"nothing|{some}(?:{words.AND}{some})*"


def _amounts(kind: type[E], text: str) -> dict[E, int]:
    members = {name.lower(): each for each in kind for name in _plurals(each)}
    found: dict[E, int] = {}
    for part in re.split(words.AND, text.lower()) if text.lower() != "nothing" else ():
        number, name = part.split(" ", 1)
        if members[name] in found:
            raise ValueError(f'"{text}" counts {name} twice. Give one number for it.')
        found[members[name]] = words.number(number)
    return found


@word(dict[Item, int], _amounts_of(Item))
def items(text: str) -> dict[Item, int]:
    return _amounts(Item, text)


@word(dict[Asset, int], _amounts_of(Asset))
def assets(text: str) -> dict[Asset, int]:
    return _amounts(Asset, text)


@word(dict[Space, int], _amounts_of(Space))
def spaces(text: str) -> dict[Space, int]:
    return _amounts(Space, text)


def spelt(amounts: Mapping[E, int]) -> str:
    """As in "2 Cannons and 1 Gunner"."""
    ordered = sorted(amounts, key=lambda each: type(each)._member_names_.index(each.name))
    return words.listed(f"{amounts[e]} {_plurals(e)[amounts[e] != 1]}" for e in ordered)


def some(amounts: Mapping[E, int]) -> dict[E, int]:
    return {each: number for each, number in amounts.items() if number}


def within(what: str, number: int, allowed: range) -> int:
    if number not in allowed:
        raise ValueError(f"{what} can't be {number}. Choose from {allowed[0]} to {allowed[-1]}.")
    return number
