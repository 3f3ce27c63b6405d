"""Steps that draw a scenario's own few spaces, and put units on them."""

from enum import StrEnum
from itertools import combinations, pairwise

from misty_waters.economy.shipyard import launch
from misty_waters.ending.finale import man_the_galleass
from misty_waters.language.thens import is_in_play
from misty_waters.language.words import MistyWaters, within
from misty_waters.names import PLACE_NAMES, UNIT_NAMES
from misty_waters.opening.setting_up import BERTHS, unfold_the_map
from misty_waters.pieces import (
    AFLOAT,
    EMPLACEMENTS,
    FORTS,
    FREIGHTER,
    GALLEASS,
    MILITIAS,
    SHIPS,
    VESSELS,
    Afloat,
    Emplacement,
    Item,
    Ship,
    Unit,
)
from misty_waters.places import (
    AT_SEA,
    BASES,
    ISLANDS,
    LAGOON,
    NOWHERE,
    OPEN_SEA,
    OPPOSITE,
    PORTS,
    SHOALS,
    TAVERNS,
    Arrow,
    Heading,
    Place,
    X,
)
from misty_waters.sea.geography import is_free_for, is_occupied, neighbours, put
from misty_waters.sea.ranges import maximum_range
from misty_waters.sea.stays import stop_at
from misty_waters.state import RED_ARROWS, State
from ruleslawyer import expect, given, then


class Water(StrEnum):
    """Any space of a kind."""

    SEA = "sea"
    SHOAL = "a Shoal"
    LAGOON = "the lagoon"


WATERS = {Water.SEA: AT_SEA, Water.SHOAL: SHOALS[1:], Water.LAGOON: LAGOON}
#: For the open exit of a Base or a Tavern.
ROADSTEADS = {port: OPEN_SEA[-1 - len(AFLOAT) - port] for port in PORTS}


def join(s: State, here: Place, there: Place, heading: Heading | None = None) -> None:
    if not heading and any(s.way[here, each] == there for each in Heading):
        return
    for each in [heading] if heading else [Heading.E, *Heading]:
        if s.way[here, each] in (NOWHERE, there) and s.way[there, OPPOSITE[each]] in (
            NOWHERE,
            here,
        ):
            s.way[here, each], s.way[there, OPPOSITE[each]] = there, here
            return
    raise ValueError(
        f"Another route is in the way from {PLACE_NAMES[here]} to {PLACE_NAMES[there]}."
    )


def bring_into_play(game: MistyWaters, unit: Unit) -> None:
    s = game.position
    if s.present[unit]:
        return
    if unit in MILITIAS:
        raise ValueError('Say how large it is, as in "island 1 has a Militia of 2".')
    if unit in SHIPS:
        game.ask(launch, unit, s.at[unit])
    elif unit in AFLOAT:
        game.ask(put, unit, s.at[unit])
    s.present[unit] = True
    if unit == GALLEASS:
        s.ashore[X, Item.TREASURE] = 1
        game.ask(man_the_galleass)


@given("the stand-in map")
def whole_map(game: MistyWaters) -> None:
    """Or whatever map the game's data now holds. No rule's scenario should need it."""
    game.ask(unfold_the_map)


@given("a route runs( {heading}) through {places}")
def route(game: MistyWaters, places: list[Place], heading: Heading | None = None) -> None:
    """It can be sailed both ways."""
    for here, there in pairwise(places):
        join(game.position, here, there, heading)


@given("the white arrows run through {places}")
def white_arrows(game: MistyWaters, places: list[Place]) -> None:
    """From south to north, with a route beneath them."""
    route(game, places)
    for south, north in pairwise(places):
        game.position.arrow |= {(south, Arrow.NORTHBOUND): north, (north, Arrow.SOUTHBOUND): south}


@given("the grey arrows run through {places}")
def grey_arrows(game: MistyWaters, places: list[Place]) -> None:
    """With a route beneath them. A second arrow from a space is a fork."""
    route(game, places)
    arrows = game.position.arrow
    for here, there in pairwise(places):
        forks = arrows[here, Arrow.GREY] not in (NOWHERE, there)
        arrows[here, Arrow.GREY_FORK if forks else Arrow.GREY] = there


@given("the red arrows of {unit} point to {places}")
def red_arrows(game: MistyWaters, unit: Emplacement, places: list[Place]) -> None:
    """Doesn't put it in play."""
    within("The number of red arrows", len(places) - 1, RED_ARROWS)
    game.position.red_arrow |= {(unit, n): place for n, place in enumerate(places)}


@given("{units} is/are in play")
def in_play(game: MistyWaters, units: list[Unit]) -> None:
    """A ship starts At Sea by itself, and a player's has all its Cannons and Sailors."""
    for unit in units:
        bring_into_play(game, unit)


@given("{units} is/are alongside")
def alongside(game: MistyWaters, units: list[Unit]) -> None:
    """Puts them in play, adjacent to one another and to any others that are alongside."""
    in_play(game, units)
    game.notes["alongside"] = (*game.notes.get("alongside", ()), *units)
    _keep_alongside(game)


def _keep_alongside(game: MistyWaters) -> None:
    s, units = game.position, game.notes.get("alongside", ())
    places = list(dict.fromkeys(s.at[unit] for unit in units if unit in AFLOAT))
    for here, there in combinations(places, 2):
        join(s, here, there)
    for port in (place for place in places if place in BASES or place in TAVERNS):
        join(s, port, ROADSTEADS[port])
    forts = [FORTS[place] for place in places if place in ISLANDS]
    for unit in (unit for unit in (*units, *forts) if unit in EMPLACEMENTS and places):
        red_arrows(game, unit, places)


@given("{units} is/are at/in/on {place}")
def stopped_at(game: MistyWaters, units: list[Afloat], place: Place) -> None:
    """Puts them in play, having just arrived."""
    s = game.position
    for unit in units:
        bring_into_play(game, unit)
        if unit in game.notes.get("alongside", ()):
            s.way = {
                key: NOWHERE if s.at[unit] in (key[0], to) else to for key, to in s.way.items()
            }
        game.ask(stop_at if unit in VESSELS else put, unit, place)
    _keep_alongside(game)


@given("{units} is/are at/in/on {water}")
def somewhere_in(game: MistyWaters, units: list[Afloat], water: Water) -> None:
    for unit in units:
        free = (p for p in reversed(WATERS[water]) if game.ask(is_free_for, unit, p))
        stopped_at(game, [unit], BERTHS[unit] if water is Water.SEA else next(free, NOWHERE))


@given("{ship} is blocked in")
def blocked_in(game: MistyWaters, ship: Ship) -> None:
    """Closes its open exits. If it has no other, the Silver Freighter fills one."""
    s = game.position
    port = s.at[ship]
    if port not in ROADSTEADS or not s.present[ship]:
        raise ValueError(f"{UNIT_NAMES[ship]} isn't in a Port. First say where it is.")
    for heading in Heading:
        if not game.ask(is_occupied, s.way[port, heading]):
            s.way[port, heading] = NOWHERE
    if not game.ask(neighbours, port):
        bring_into_play(game, FREIGHTER)
        join(s, port, s.at[FREIGHTER])


@then("{unit} is at/in/on {water}")
def is_in(game: MistyWaters, unit: Afloat, water: Water) -> None:
    is_in_play(game, unit)
    here = game.position.at[unit]
    expect(UNIT_NAMES[unit], str(water), str(water) if here in WATERS[water] else PLACE_NAMES[here])


@then("{unit} has a range of {spaces}( by way of {water})")
@then("{unit} has a range of {spaces} by way of {place}")
def has_range(
    game: MistyWaters,
    unit: Afloat,
    spaces: int,
    water: Water | None = None,
    place: Place | None = None,
) -> None:
    """For a move that touches the space where it is, and any other that is named."""
    is_in_play(game, unit)
    touched = (game.position.at[unit], place)
    by_sea, by_lagoon = (
        any(p in WATERS[each] for p in touched) or water is each
        for each in (Water.SEA, Water.LAGOON)
    )
    expect("its range", spaces, game.ask(maximum_range, unit, by_sea, by_lagoon))
