"""Short trials that start in the thick of things, so that random play reaches the rare rules."""

from collections.abc import Iterator
from random import Random

from misty_waters.language.words import spelt
from misty_waters.names import PLACE_NAMES, UNIT_NAMES
from misty_waters.pieces import (
    BASES,
    CARAVELS,
    CARGO,
    FREIGHTER,
    GALLEASS,
    HULLS,
    MONSTERS,
    NATIONS,
    OFFICERS,
    PIRATES,
    TAVERNS,
    Card,
    Hull,
    Item,
    Nation,
)
from misty_waters.state import BOARDING, BROADSIDE, Option, Stage
from ruleslawyer import generated_setup

BLUE, RED = NATIONS[:2]


@generated_setup
def encounter(random: Random) -> Iterator[str]:
    yield "a blank position"
    yield "the trial has 2 Rounds left"
    yield from (f"the {option} rule is in use" for option in Option if random.random() < 0.3)
    for seat, player in enumerate((BLUE, RED)):
        yield f"{player} owns {PLACE_NAMES[seat]} and {PLACE_NAMES[BASES[seat]]}"
        yield f"{player} has {random.randint(0, 2)} Experience"
        yield from (f"{player} holds a {card} card" for card in Card if random.random() < 0.3)
    yield from random.choice([_duel, _duel, _hunt, _prize, _prize, _harbour, _raid])(random)


def _ship(random: Random, player: Nation, hull: Hull) -> Iterator[str]:
    extras = [random.choice(kind) for kind in (OFFICERS, CARGO[:2], (Item.RAFT, Item.CARD))]
    yield f"{player}'s {hull} is alongside"
    yield f"{player}'s {hull} carries {spelt(dict.fromkeys(extras, 1))}"


def _duel(random: Random) -> Iterator[str]:
    ours, theirs = random.choices(HULLS[:-1], k=2)
    yield from _ship(random, BLUE, ours)
    yield from _ship(random, RED, theirs)
    style = random.choice([BROADSIDE, BOARDING, BOARDING])
    yield f"Blue's {ours} is fighting Red's {theirs} by {style}, at the {Stage.OPENING}"


def _hunt(random: Random) -> Iterator[str]:
    npc = UNIT_NAMES[random.choice([GALLEASS, FREIGHTER, CARAVELS[0], PIRATES[0], *MONSTERS])]
    yield from _ship(random, BLUE, Hull.BRIG)
    yield f"{npc} is alongside"
    yield f"Blue's Brig is fighting {npc} by broadside, at the {Stage.OPENING}"


def _prize(random: Random) -> Iterator[str]:
    yield from _ship(random, BLUE, Hull.CARAVEL)
    yield from _ship(random, RED, Hull.SLOOP)
    yield "Red's Sloop carries 0 Cannons and 0 Sailors"
    yield f"Blue's Caravel is fighting Red's Sloop by boarding, at the {Stage.VERDICT}"


def _raid(random: Random) -> Iterator[str]:
    """Blue is outside a rival's Militia, and Red inside its own damaged Fort."""
    yield "Red owns island 3"
    yield f"island 3 has a Militia of {random.randint(1, 2)}"
    yield "Blue's Brig is at island 3"
    yield "the Fort on island 2 is in play"
    yield "the Fort on island 2 is damaged"
    yield "Red has 3 Silver"
    yield "Red's Sloop is at island 2"


def _harbour(random: Random) -> Iterator[str]:
    yield "island 1 has a Militia of 1"
    yield "island 2 has a Militia of 2"
    yield "1 Barrel and 1 Raft lie on island 1"
    for player in (BLUE, RED):
        yield f"{player} has 20 Silver"
        for hull, place in ((Hull.CARAVEL, 0), (Hull.SLOOP, random.choice([1, *TAVERNS]))):
            yield from _ship(random, player, hull)
            yield f"{player}'s {hull} is at {PLACE_NAMES[place]}"
            yield f"{player}'s {hull} carries 1 Cannon"
