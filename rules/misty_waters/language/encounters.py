"""Short trials that start in the thick of things, so that random play reaches the rare rules."""

from collections.abc import Iterator
from random import Random

from misty_waters.language.words import spelt
from misty_waters.names import PLACE_NAMES, UNIT_NAMES
from misty_waters.pieces import (
    BASES,
    CARGO,
    FIRST_FORT,
    FORTS,
    GALLEASS,
    HULLS,
    NATIONS,
    OFFICERS,
    SEA,
    TAVERNS,
    Card,
    Item,
)
from misty_waters.state import Option
from ruleslawyer import generated_setup, words


@generated_setup
def encounter(random: Random) -> Iterator[str]:
    players = NATIONS[: random.randint(2, 3)]
    yield "a blank position"
    yield f"the players are {words.listed(players)}"
    yield "the trial has 1 Round left"
    yield from (f"the {option} rule is in use" for option in Option if random.random() < 0.4)
    yield f"the wind is {random.choice([5, 5, 5, 5, 5, 10])}"
    for seat, player in enumerate(players):
        yield f"{player} owns {PLACE_NAMES[seat]} and {PLACE_NAMES[BASES[seat]]}"
        yield f"{player} has {random.choice([0, 20])} Silver and {random.randint(0, 2)} Experience"
        yield f"{player} holds a {random.choice(list(Card))} card"
        yield from _island(random, seat)
        for hull in random.sample(HULLS[:-1], random.choice([1, 1, 2])):
            yield from _ship(random, f"{player}'s {hull}", len(players))
    if random.random() < 0.5:
        yield f"{UNIT_NAMES[random.randrange(GALLEASS, FIRST_FORT)]} is alongside"
    if random.random() < 0.3:
        yield "it is the NPC Phase"


def _island(random: Random, island: int) -> Iterator[str]:
    yield f"1 Barrel lies on {PLACE_NAMES[island]}"
    if random.random() < 0.3:
        yield f"{UNIT_NAMES[FORTS[island]]} is in play"
        yield f"{UNIT_NAMES[FORTS[island]]} is damaged"
    else:
        yield f"{PLACE_NAMES[island]} has a Militia of {random.randint(0, 2)}"


def _ship(random: Random, name: str, islands: int) -> Iterator[str]:
    place = random.choice([SEA, SEA, random.randrange(islands), random.choice(TAVERNS)])
    yield f"{name} is alongside"
    yield f"{name} is at {PLACE_NAMES[place]}"
    extras = [random.choice(kind) for kind in (OFFICERS, CARGO[:2], (Item.RAFT, Item.CARD))]
    yield f"{name} carries {spelt(dict.fromkeys(extras, 1))}"
    if random.random() < 0.3:
        yield f"{name} carries 1 Cannon and 0 Sailors"
