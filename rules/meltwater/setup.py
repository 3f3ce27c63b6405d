"""The supply, and the two starting positions."""

from meltwater.components import CardFace, Deployment, Map, Setups
from meltwater.state import (
    BLUE,
    CIVILIAN,
    DIRTY,
    NEUTRAL,
    SOLDIER,
    Colour,
    Pile,
    Rank,
    Season,
    State,
    Token,
)
from meltwater.units import place
from ruleslawyer import Board, blank, component, parameter, rule, setup

SOLDIERS_PER_SIDE: int = parameter("soldiers_per_side")
CIVILIANS_PER_SIDE: int = parameter("civilians_per_side")
NEUTRAL_CIVILIANS: int = parameter("neutral_civilians")
STOCKPILES: int = parameter("stockpiles")
MAP: Map = component("map")
SETUPS: Setups = component("setups")
FACES: dict[str, CardFace] = component("cards")


@rule("COMPONENTS.soldiers", "COMPONENTS.civilians", "COMPONENTS.refugees")
def in_the_box(colour: Colour, rank: Rank) -> int:
    if colour is NEUTRAL:
        return NEUTRAL_CIVILIANS if rank is CIVILIAN else 0
    return SOLDIERS_PER_SIDE if rank is SOLDIER else CIVILIANS_PER_SIDE


@blank("SETUP.supply", "COMPONENTS.stockpiles")
def empty_board(board: Board) -> State:
    s = State(board)
    for colour, rank in s.supply:
        s.supply[colour, rank] = in_the_box(colour, rank)
    s.spare_stockpiles = STOCKPILES
    return s


@setup("SETUP.summer")
def summer() -> State:
    return deploy(Season.SUMMER, SETUPS.summer)


@setup("SETUP.winter")
def winter() -> State:
    return deploy(Season.WINTER, SETUPS.winter)


@rule("SETUP.summer", "SETUP.winter", "SETUP.first-player", provable=False)
def deploy(season: Season, deployment: Deployment) -> State:
    s = game_board()
    s.season, s.turn, s.active = season, 1, BLUE
    for (colour, rank), hexes in deployment.units().items():
        for h in hexes:
            place(s, h, colour, rank)
    for h in deployment.stockpiles:
        s.spare_stockpiles -= 1
        s.stockpiles[h] += 1
    return s


@rule("BOARD.map", "SETUP.printed-radiation", "COMPONENTS.cards", provable=False)
def game_board() -> State:
    s = empty_board(Board(MAP.hexes))
    s.ice |= dict.fromkeys(MAP.ice, True)
    s.marker |= dict.fromkeys(MAP.radiation, DIRTY)
    for number, face in FACES.items():
        card = int(number)
        s.pile[card] = Pile.DECK
        s.radiation_at[card, Token.FIRST], s.radiation_at[card, Token.SECOND] = face.radiation
        s.refugee_at[card] = face.refugee
    return s
