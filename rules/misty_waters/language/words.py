"""The words that Misty Waters' phrases are built from."""

from typing import Annotated

from misty_waters.names import PLACE_NAMES, UNIT_NAMES
from misty_waters.pieces import Afloat, Asset, Emplacement, Monster, Npc, Ship, Unit, Vessel
from misty_waters.places import (
    BLACK_SHIPS,
    LAGOON,
    PORTS,
    SHOALS,
    TAVERNS,
    WHIRLPOOLS,
    Base,
    Island,
    Place,
    Store,
)
from misty_waters.state import State
from ruleslawyer import Game, Names, word

MistyWaters = Game[State]
Change = Annotated[int, "signed"]
KINDS_OF_PLACE = {
    "island": Island,
    "Base": Base,
    "Tavern": Annotated[int, TAVERNS, "place"],
    "Port": Annotated[int, PORTS, "place"],
    "Whirlpool": Annotated[int, WHIRLPOOLS, "place"],
    "Black Ship": Annotated[int, BLACK_SHIPS, "place"],
    "Shoal": Annotated[int, SHOALS, "place"],
    "lagoon space": Annotated[int, LAGOON, "place"],
}
NAMES = [
    Names([Unit, Ship, Vessel, Afloat, Npc, Emplacement, Monster], UNIT_NAMES),
    Names([Place, Store, *KINDS_OF_PLACE.values()], PLACE_NAMES),
    Names(
        [Asset],
        also={
            **dict.fromkeys(("Silver Coin", "Silver Coins"), Asset.SILVER),
            **dict.fromkeys(("Experience Token", "Experience Tokens"), Asset.EXPERIENCE),
        },
    ),
]


@word(Change, r"[+−-]?\d+")
def change(text: str) -> int:
    return int(text.replace("−", "-"))


def within(what: str, number: int, allowed: range) -> int:
    if number not in allowed:
        raise ValueError(f"{what} can't be {number}. Choose from {allowed[0]} to {allowed[-1]}.")
    return number
