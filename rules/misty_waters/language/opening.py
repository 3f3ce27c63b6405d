"""Steps that play through the setup, and check the table that it leaves."""

from collections.abc import Mapping
from typing import TypeVar

from misty_waters.components import Components
from misty_waters.decks.exploration import is_cursed_for
from misty_waters.language.words import MistyWaters
from misty_waters.moves import Deal, TurnUp
from misty_waters.names import MONSTER_NAMES, PLACE_NAMES, UNIT_NAMES
from misty_waters.opening.setting_up import guard_the_treasure
from misty_waters.pieces import BATTERIES, FORTS, MONSTERS, TEMPLE, UNITS, Nation, Unit
from misty_waters.places import ISLANDS, NOWHERE, Arrow, Base, Place, X
from misty_waters.state import FORCES, TILES
from ruleslawyer import expect, then, when, words

Start = TypeVar("Start")


def _drawn(lines: Mapping[Start, Place]) -> dict[Start, Place]:
    return {start: end for start, end in lines.items() if end != NOWHERE}


@when("the Treasure and its guards are placed")
def place_the_guards(game: MistyWaters) -> None:
    """Step 5 of setup, for a blank position with an Event deck of its own."""
    game.ask(guard_the_treasure)


@when("the cards are dealt and a tile is turned up")
def deal(game: MistyWaters) -> None:
    """Whichever come first, for a scenario that doesn't care."""
    while moves := game.moves(Deal, TurnUp):
        game.play(moves[0])


@then("the players are {players}")
def are_seated(game: MistyWaters, players: list[Nation]) -> None:
    found = [player for player in Nation if game.position.playing[player]]
    expect("the players", words.listed(sorted(players)), words.listed(sorted(found)))


@then("{player} owns {places}")
def owns(game: MistyWaters, player: Nation, places: list[Place]) -> None:
    """And perhaps others."""
    for place in places:
        expect(f"the owner of {PLACE_NAMES[place]}", player, game.position.flag[place] or "nobody")


@then("only {units} is/are in play")
def only_these(game: MistyWaters, units: list[Unit]) -> None:
    found = [UNIT_NAMES[unit] for unit in UNITS if game.position.present[unit]]
    expect("in play", words.listed(UNIT_NAMES[unit] for unit in sorted(units)), words.listed(found))


@then("{number} Weather Tile(s) is/are face down")
def tiles_face_down(game: MistyWaters, number: int) -> None:
    expect("the face-down tiles", number, sum(game.position.in_stack.values()))


@then("{player}'s Skull-Rock is on the island nearest to {base}")
def skull_rock_near(game: MistyWaters, player: Nation, base: Base) -> None:
    cursed = [island for island in ISLANDS if game.ask(is_cursed_for, island, player)]
    nearest = game.rules.components.map.nearest_island(base)
    expect("the cursed island", nearest, cursed[0] if cursed else None)


@then("the map is as its data file says")
def map_is_laid_out(game: MistyWaters) -> None:
    s, chart = game.position, game.rules.components.map
    expect("the routes", chart.ways(), _drawn(s.way))
    white, arrows = chart.white(), _drawn(s.arrow)
    for arrow, course in ((Arrow.NORTHBOUND, white), (Arrow.SOUTHBOUND, white[::-1])):
        found = [s.arrow[place, arrow] for place in course]
        expect(f"the {arrow} arrows", [*course[1:], NOWHERE], found)
    for place, onward in chart.grey().items():
        found = [arrows[place, a] for a in (Arrow.GREY, Arrow.GREY_FORK) if (place, a) in arrows]
        expect(f"the grey arrows from {PLACE_NAMES[place]}", onward, found)
    arcs = [[X], *chart.battery_arcs(), *chart.fort_arcs()]
    for unit, arc in zip((TEMPLE, *BATTERIES, *FORTS), arcs, strict=True):
        found = [place for (each, _), place in _drawn(s.red_arrow).items() if each == unit]
        expect(f"the red arrows of {UNIT_NAMES[unit]}", arc, found)
    expect("the Falcon's route", chart.falcon_steps(), s.falcon_route)


@then("the weather is as its data file says")
def weather_is_laid_out(game: MistyWaters) -> None:
    data: Components = game.rules.components
    s, weather = game.position, data.weather
    track = [(s.wind_speed[n], s.crew_overboard[n], s.cannons_overboard[n]) for n in FORCES]
    expect("the track", [(box.speed, box.crew, box.cannons) for box in weather.track], track)
    tiles = [(s.tile_shift[n], s.tile_omen[n]) for n in TILES[: s.tiles]]
    expect("the tiles", [(tile.shift, tile.omen) for tile in weather.tiles], tiles)
    faces = [heading for heading, number in s.die_faces.items() for _ in range(number)]
    expect("the Direction Dice", sorted(weather.direction_dice), sorted(faces))


@then("the monsters are as their data file says")
def monsters_are_laid_out(game: MistyWaters) -> None:
    s = game.position
    for monster, name in zip(MONSTERS, MONSTER_NAMES, strict=True):
        card = game.rules.components.monsters[name]
        expect(f"the {name}'s speed", card.speed, s.monster_speed[monster])
        expect(f"the roll that kills the {name}", card.killing_roll, s.killing_roll[monster])
