"""The country, and the starting position for each number of players."""

from itertools import cycle, islice

from meltdown_2020.components import Country, Deployment
from meltdown_2020.state import HEALTHY, PLAYERS, REACTORS, Driver, State
from ruleslawyer import Board, blank, component, parameter, rule, setup

PEOPLE_PER_PLAYER: int = parameter("people_per_player")
STARTING_COUNTERS: int = parameter("starting_counters")
COUNTRY: Country = component("country")
DEPLOYMENT: Deployment = component("deployment")


@blank("START.pieces")
def empty_board(board: Board) -> State:
    s = State(board)
    s.in_the_box = dict.fromkeys(PLAYERS, PEOPLE_PER_PLAYER)
    return s


@rule("COUNTRY.tiles", "COUNTRY.sites", "START.counters", provable=False)
def country() -> State:
    s = empty_board(Board(COUNTRY.hexes()))
    s.site = dict(zip(REACTORS, COUNTRY.reactors, strict=True))
    s.counters = dict.fromkeys(REACTORS, STARTING_COUNTERS)
    s.airfield |= dict.fromkeys(COUNTRY.airfields, True)
    return s


@rule("START.pieces", provable=False)
def deploy(players: int) -> State:
    s = country()
    s.players = players
    for player, pieces in enumerate(DEPLOYMENT.players[:players], 1):
        for h in islice(cycle(pieces.people), PEOPLE_PER_PLAYER):
            s.in_the_box[player] -= 1
            s.people[h, player, HEALTHY] += 1
        for vehicle, h in pieces.vehicles().items():
            s.at[player, vehicle], s.driver[player, vehicle] = h, Driver.DRIVING
    return s


@setup("START.players")
def one_player() -> State:
    return deploy(1)


@setup("START.players")
def two_player() -> State:
    return deploy(2)


@setup("START.players")
def three_player() -> State:
    return deploy(3)


@setup("START.players")
def four_player() -> State:
    return deploy(4)


@setup("START.players")
def five_player() -> State:
    return deploy(5)
