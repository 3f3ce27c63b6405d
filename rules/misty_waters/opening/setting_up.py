"""Laying out the table."""

from itertools import pairwise, product

from misty_waters.chart import Chart
from misty_waters.components import Decks, MonsterCard, Weather
from misty_waters.economy.ships import BOARDS
from misty_waters.economy.treasury import keeper
from misty_waters.names import MONSTER_NAMES
from misty_waters.pieces import (
    AFLOAT,
    BATTERIES,
    EMPLACEMENTS,
    EXPERIENCE,
    MONSTERS,
    NATIONS,
    PIRATES,
    SILVER,
    TEMPLE,
    VESSELS,
    Event,
    Item,
    Nation,
    Space,
)
from misty_waters.places import (
    BASES,
    BLACK_SHIPS,
    ISLANDS,
    NOWHERE,
    OPEN_SEA,
    PLACES,
    Arrow,
    Heading,
    X,
)
from misty_waters.sea.geography import put
from misty_waters.state import FORCES, TILES, Option, Phase, State
from ruleslawyer import Board, blank, component, parameter, rule, setup

CHART: Chart = component("map")
DECKS: Decks = component("decks")
WEATHER: Weather = component("weather")
MONSTER_FIGURES: dict[str, MonsterCard] = component("monsters")
STARTING_WIND: int = parameter("starting_wind")
STARTING_CARDS: int = parameter("starting_cards")
STARTING_SILVER: int = parameter("starting_silver")
STARTING_EXPERIENCE: int = parameter("starting_experience")
STARTING_PIRATES: int = parameter("starting_pirates")
SHORTENED_SILVER: int = parameter("shortened_silver")
SHORTENED_EXPERIENCE: int = parameter("shortened_experience")
ISLAND_CARDS: int = parameter("island_cards")
ADVENTURE_ISLAND_CARDS: int = parameter("adventure_island_cards")

# What each variant in errata/ sets.
WITH_PIRATE_BOARDING: bool = parameter("pirate_boarding")
WITH_MILITIA: bool = parameter("militia")
WITH_TEMPLE: bool = parameter("temple")
WITH_PRIORITY_TRADING: bool = parameter("priority_trading")
WITH_MORE_CARDS: bool = parameter("more_cards")
WITH_NON_BINDING: bool = parameter("non_binding")
WITH_MORE_ADVENTURES: bool = parameter("more_adventures")
WITH_SIMPLIFIED: bool = parameter("simplified")
WITH_SHORTENED: bool = parameter("shortened")
WITH_EXTENDED: bool = parameter("extended")
WITH_ADVENTURE: bool = parameter("adventure")
WITH_TEAMS: bool = parameter("teams")

NO_ROUTES = dict.fromkeys(product(PLACES, Heading), NOWHERE)
NO_ARROWS = dict.fromkeys(product(PLACES, Arrow), NOWHERE)
#: On a blank position each unit has a space of its own, out of the way of those that get named.
BERTHS = {unit: OPEN_SEA[-1 - unit] for unit in AFLOAT}


@rule("SETUP.options", provable=False)
def agreed_options() -> dict[Option, bool]:
    agreed = (
        *(WITH_PIRATE_BOARDING, WITH_MILITIA, WITH_TEMPLE, WITH_PRIORITY_TRADING),
        *(WITH_MORE_CARDS, WITH_NON_BINDING, WITH_MORE_ADVENTURES),
        *(WITH_SIMPLIFIED, WITH_SHORTENED, WITH_EXTENDED, WITH_ADVENTURE, WITH_TEAMS),
    )
    return dict(zip(Option, agreed, strict=True))


@blank("SHIPS.boards", "MONSTER.kill")
def empty_sea(board: Board) -> State:
    """It has no routes, cards or tiles, so that a scenario can bring its own."""
    s = State(board)
    s.in_use = agreed_options()
    for hull, printed in BOARDS.items():
        figures = (printed.cannons, printed.sailors, printed.holds, printed.cabins)
        s.room |= {(hull, space): number for space, number in zip(Space, figures, strict=True)}
    for monster, name in zip(MONSTERS, MONSTER_NAMES, strict=True):
        s.killing_roll[monster] = MONSTER_FIGURES[name].killing_roll
        s.monster_speed[monster] = MONSTER_FIGURES[name].speed
    s.die_faces = {heading: WEATHER.direction_dice.count(heading) for heading in Heading}
    s.tile_shift = dict.fromkeys(TILES, 0)
    s.wind_speed = dict.fromkeys(FORCES, 0)
    s.way, s.arrow = NO_ROUTES.copy(), NO_ARROWS.copy()
    s.red_arrow = dict.fromkeys(s.red_arrow, NOWHERE)
    s.left_tavern = dict.fromkeys(VESSELS, NOWHERE)
    s.nearest_island = dict(zip(BASES, ISLANDS, strict=True))
    s.at = BERTHS.copy()
    s.last_in |= {place: unit for unit, place in BERTHS.items()}
    s.home = dict(zip(Nation, BASES, strict=False))
    s.playing |= {Nation.BLUE: True, Nation.RED: True}
    return s


@rule("MAP.spaces", provable=False)
def unfold_the_map(s: State) -> None:
    s.way = NO_ROUTES | CHART.ways()
    for south, north in pairwise(CHART.white()):
        s.arrow |= {(south, Arrow.NORTHBOUND): north, (north, Arrow.SOUTHBOUND): south}
    for place, onwards in CHART.grey().items():
        s.arrow |= {
            (place, a): p for a, p in zip((Arrow.GREY, Arrow.GREY_FORK), onwards, strict=False)
        }
    for unit, arc in zip(
        EMPLACEMENTS, [[X], *CHART.battery_arcs(), *CHART.fort_arcs()], strict=True
    ):
        s.red_arrow |= {(unit, n): place for n, place in enumerate(arc)}
    for base in BASES:
        island = CHART.nearest_island(base)
        s.nearest_island[base] = NOWHERE if island is None else island
    s.falcon_route = CHART.falcon_steps()


@rule("SETUP.weather", provable=False)
def stack_the_weather(s: State) -> None:
    s.wind = STARTING_WIND
    for force, box in enumerate(WEATHER.track, 1):
        s.wind_speed[force] = box.speed
        s.crew_overboard[force], s.cannons_overboard[force] = box.crew, box.cannons
    s.tiles = len(WEATHER.tiles)
    for number, tile in enumerate(WEATHER.tiles, 1):
        s.tile_shift[number], s.tile_omen[number] = tile.shift, tile.omen
        s.in_stack[number] = True


@rule("SETUP.decks", "OPTIONS.adventure", provable=False)
def shuffle_the_decks(s: State) -> None:
    s.action_deck |= DECKS.action
    s.event_deck |= DECKS.event
    s.exploration_deck |= DECKS.exploration
    s.adventure_deck |= DECKS.adventure
    s.tavern_deck |= DECKS.tavern
    cards = ADVENTURE_ISLAND_CARDS if s.in_use[Option.ADVENTURE] else ISLAND_CARDS
    s.unexplored = dict.fromkeys(ISLANDS, cards)


@rule("SETUP.board", "OPTIONS.temple", provable=False)
def guard_the_treasure(s: State) -> None:
    s.ashore[X, Item.TREASURE] = 1
    s.present[TEMPLE] = s.in_use[Option.TEMPLE]
    for battery in BATTERIES[:1] if s.event_deck[Event.LAST_TRANSPORT] else BATTERIES:
        s.present[battery] = True
    for pirate, place in zip(PIRATES[:STARTING_PIRATES], BLACK_SHIPS, strict=False):
        put(s, pirate, place)


@rule("SETUP.players", "SETUP.skull-rocks", "OPTIONS.shortened", "TEAMS.treasury", provable=False)
def take_a_seat(s: State, player: Nation) -> None:
    short = s.in_use[Option.SHORTENED]
    s.playing[player] = s.waiting[player] = s.skull_rock[player] = True
    s.to_deal[player] = STARTING_CARDS
    s.treasury[player, EXPERIENCE] = SHORTENED_EXPERIENCE if short else STARTING_EXPERIENCE
    s.treasury[keeper(s, player, SILVER), SILVER] = SHORTENED_SILVER if short else STARTING_SILVER


@rule("GAME.setup", "TEAMS.seats", provable=False)
def table_for(players: tuple[Nation, ...]) -> State | None:
    s = empty_sea(Board())
    s.phase = Phase.SETUP
    unfold_the_map(s)
    stack_the_weather(s)
    shuffle_the_decks(s)
    for player in players:
        take_a_seat(s, player)
    guard_the_treasure(s)
    return None if s.in_use[Option.TEAMS] and players != NATIONS else s


@setup("GAME.setup")
def two_players() -> State | None:
    return table_for(NATIONS[:2])


@setup("GAME.setup")
def three_players() -> State | None:
    return table_for(NATIONS[:3])


@setup("GAME.setup")
def four_players() -> State | None:
    return table_for(NATIONS)
