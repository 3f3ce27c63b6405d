"""Whose turn it is, and its three steps: movement, attacks, actions."""

from misty_waters.moves import (
    BY_SHIP,
    Attack,
    Barter,
    BuyBase,
    BuyShip,
    ClaimSloop,
    EndTurn,
    Gamble,
    Give,
    GiveCard,
    Grant,
    Land,
    Lend,
    Overstay,
    PlayOn,
    Repay,
    Sabotage,
    Sail,
    Transship,
)
from misty_waters.pieces import FROM_THE_LEFT, SHIPS, Nation, Unit, Vessel
from misty_waters.state import Aid, Option, Phase, Stage, State
from misty_waters.units import owner
from ruleslawyer import effect, guard, rule

#: A delayed ship can still be Lost, or its owner could never end the turn.
BY_CHOICE = tuple(kind for kind in BY_SHIP if kind is not Overstay)


@guard(
    "ROUND.turns",
    *BY_SHIP,
    GiveCard,
    Repay,
    BuyShip,
    BuyBase,
    ClaimSloop,
    Land,
    Gamble,
    EndTurn,
    PlayOn,
    Sabotage,
)
def between_battles(s: State) -> bool:
    return not s.over and s.phase is Phase.TURNS and s.stage is Stage.PEACE


@guard("ROUND.turns", "FALCON.bribes", "OPTIONS.priority", Give, Lend, Grant)
def a_time_to_deal(s: State) -> bool:
    in_a_turn = s.phase is Phase.TURNS and s.stage in (Stage.PEACE, Stage.BRIBES)
    return not s.over and (in_a_turn or priority_is_on_offer(s))


@rule("OPTIONS.priority")
def priority_is_on_offer(s: State) -> bool:
    allowed = s.in_use[Option.PRIORITY_TRADING] and not s.in_use[Option.TEAMS]
    return allowed and s.phase is Phase.RESET


@rule("OPTIONS.priority")
def are_seller_and_buyer(s: State, player: Nation, other: Nation) -> bool:
    """Of the Priority Token. Once it is traded, nobody else is a buyer."""
    buys = s.playing[other] and other not in (player, s.priority) and s.heir in (None, other)
    return player is to_the_left(s, s.priority) and buys


@guard("ROUND.turns", *BY_SHIP, Land, Sail, PlayOn)
def own_ship(s: State, ship: Vessel) -> bool:
    return s.present[ship] and owner(s, ship) is s.active


@guard("ROUND.turns", ClaimSloop, BuyBase, Sabotage, EndTurn)
def own_turn(s: State, player: Nation) -> bool:
    return player is s.active


@guard("ROUND.hourglasses", *BY_CHOICE, Land, Sail, Transship, Barter)
def not_delayed(s: State, ship: Vessel) -> bool:
    return s.delay[ship] == 0


@guard("ROUND.hourglasses", Attack)
def attacker_is_not_delayed(s: State, unit: Unit) -> bool:
    return unit not in SHIPS or not_delayed(s, unit)


@rule("ROUND.actions-last")
def act(s: State) -> None:
    s.acted = True


@rule("ROUND.turns")
def begin_turn(s: State, player: Nation) -> None:
    s.phase = Phase.TURNS
    s.active = player
    s.engaged = False
    s.acted = False
    if s.aid[player] is Aid.PROMISED:
        s.aid[player] = Aid.DUE


@rule("ROUND.turns", "ROUND.priority")
def to_the_left(s: State, player: Nation) -> Nation:
    for other in FROM_THE_LEFT[player]:
        if s.playing[other]:
            return other
    return player


@effect("ROUND.turns", "ROUND.priority", EndTurn)
def end_turn(s: State, player: Nation) -> None:
    s.poker_card = False
    if to_the_left(s, player) is s.priority:
        s.phase = Phase.RESET
    else:
        begin_turn(s, to_the_left(s, player))
