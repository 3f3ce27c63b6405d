"""Removing the card that lies face up on an island's stack."""

from misty_waters.decks.capture import capture_if_explored
from misty_waters.decks.discoveries import resolve
from misty_waters.decks.exploration import face_up_card, is_cursed_for
from misty_waters.economy.treasury import earn, holding
from misty_waters.moves import Climb, Decline, GiveUp, Persist, Tackle
from misty_waters.pieces import EXPERIENCE, SAILOR, Discovery, Item, Ship
from misty_waters.state import Stage, State
from misty_waters.turn import act
from ruleslawyer import effect, guard, parameter, rule

CLIFF_ROLL: int = parameter("cliff_roll")
COMPULSORY = (Discovery.CLIFF, Discovery.TOLL)


@guard("ISLAND.suspension", Tackle, Decline)
def a_card_is_face_up(s: State, ship: Ship) -> bool:
    return face_up_card(s, ship) is not None


@guard("ISLAND.curse", Tackle, Decline)
def dares_to_land(s: State, ship: Ship) -> bool:
    return not is_cursed_for(s, s.at[ship], s.active)


@guard("ISLAND.suspension", Tackle)
def one_attempt_a_turn(s: State, ship: Ship) -> bool:
    return not s.has_tried[ship]


@guard("CARDS.sacrifices", Tackle)
def has_the_sacrifice(s: State, ship: Ship) -> bool:
    if face_up_card(s, ship) is Discovery.BARGAIN:
        return s.aboard[ship, Item.BARREL] > 0
    return face_up_card(s, ship) is not Discovery.TOLL or s.aboard[ship, SAILOR] > 0


@effect("ISLAND.suspension", "CARDS.sacrifices", Tackle)
def tackle(s: State, ship: Ship) -> None:
    s.has_tried[ship] = True
    if face_up_card(s, ship) is Discovery.CLIFF:
        s.cardholder = ship
        s.stage = Stage.TEST
        s.has_declared = False
    else:
        resolve(s, ship, face_up_card(s, ship))
        clear_the_way(s, ship)
    act(s)


@guard("ISLAND.optional", Decline)
def has_no_suspension_icon(s: State, ship: Ship) -> bool:
    return face_up_card(s, ship) not in COMPULSORY


@effect("ISLAND.optional", Decline)
def decline(s: State, ship: Ship) -> None:
    s.boxed += 1
    clear_the_way(s, ship)
    act(s)


@guard("ISLAND.roll", Climb)
def the_die_is_in_hand(s: State) -> bool:
    return s.stage is Stage.TEST


@effect("ISLAND.roll", "ISLAND.rerolls", Climb)
def climb(s: State, face: int) -> None:
    if face >= CLIFF_ROLL:
        s.stage = Stage.PEACE
        s.boxed += 1
        clear_the_way(s, s.cardholder)
    elif not s.has_declared:
        s.stage = Stage.RETRY
    elif s.rerolls > 0:
        s.rerolls -= 1
    else:
        s.stage = Stage.PEACE


@guard("ISLAND.rerolls", Persist, GiveUp)
def the_roll_has_failed(s: State) -> bool:
    return s.stage is Stage.RETRY


@guard("ISLAND.rerolls", Persist)
def has_that_much_experience(s: State, tokens: int) -> bool:
    return tokens <= holding(s, s.active, EXPERIENCE)


@guard("ISLAND.rerolls", Persist)
def declares_something(s: State, tokens: int) -> bool:
    return tokens > 0


@effect("ISLAND.rerolls", Persist)
def persist(s: State, tokens: int) -> None:
    earn(s, s.active, EXPERIENCE, -tokens)
    s.has_declared = True
    s.rerolls = tokens - 1
    s.stage = Stage.TEST


@effect("ISLAND.rerolls", GiveUp)
def give_up(s: State) -> None:
    s.stage = Stage.PEACE


@rule("ISLAND.suspension", "ISLAND.capture")
def clear_the_way(s: State, ship: Ship) -> None:
    s.obstacle[s.at[ship]] = None
    capture_if_explored(s, s.at[ship])
