"""As much of a turn as ships, battles and the economy need."""

from misty_waters.moves import BY_SHIP, DEALS, BuyShip, ClaimSloop, EndTurn, Gamble, Land, Sail
from misty_waters.pieces import SEATS, Nation, Ship
from misty_waters.state import Aid, Phase, Stage, State
from misty_waters.units import nation_of
from ruleslawyer import effect, guard, rule


@guard("ROUND.turns", *BY_SHIP, *DEALS, BuyShip, ClaimSloop, Land, Gamble, EndTurn, Sail)
def between_battles(s: State) -> bool:
    return not s.over and s.phase is Phase.TURNS and s.stage is Stage.PEACE


@guard("ROUND.turns", *BY_SHIP, Land, Sail)
def own_ship(s: State, ship: Ship) -> bool:
    return s.present[ship] and nation_of(ship) is s.active


@guard("ROUND.turns", ClaimSloop, EndTurn)
def own_turn(s: State, player: Nation) -> bool:
    return player is s.active


@rule("ROUND.actions-last")
def act(s: State) -> None:
    s.acted = True


@rule("ROUND.turns")
def begin_turn(s: State, player: Nation) -> None:
    s.phase = Phase.TURNS
    s.active = player
    s.acted = False
    if s.aid[player] is Aid.PROMISED:
        s.aid[player] = Aid.DUE


@effect("ROUND.turns", EndTurn)
def end_turn(s: State, player: Nation) -> None:
    s.poker_card = False
    begin_first_turn_from(s, SEATS[player] + 1)


@rule("ROUND.turns")
def begin_first_turn_from(s: State, seat: int) -> None:
    for player in Nation:
        if SEATS[player] >= seat and s.playing[player]:
            begin_turn(s, player)
            return
    s.phase = Phase.RESET
