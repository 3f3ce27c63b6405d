"""Handing things from ship to ship, in a turn or onto a prize."""

from misty_waters.battles.attacking import prize, victor
from misty_waters.economy.cargo import has_a_loose_card
from misty_waters.economy.ships import berth, can_take, has_room
from misty_waters.ending.victory import bring_home
from misty_waters.moves import Barter, Transship
from misty_waters.pieces import (
    CABIN_CARDS,
    CANNON,
    CAPTAINS,
    CARGO,
    FENCERS,
    GALLEASS,
    GUNNERS,
    SAILOR,
    STOWED,
    Item,
    Space,
    Vessel,
)
from misty_waters.sea.geography import adjacent
from misty_waters.sea.ports import has_favour
from misty_waters.state import BOARDING, Favour, Stage, State
from misty_waters.turn import act, between_battles, not_delayed
from misty_waters.units import at_sea, is_player_ship, lose, owner, stow
from ruleslawyer import effect, guard, parameter, rule

NO_TRANSSHIPMENT_WIND: int = parameter("no_transshipment_wind")
#: The things that can take each other's place aboard.
ALIKE = (CARGO, STOWED[Space.CABIN], CABIN_CARDS, CAPTAINS, GUNNERS, FENCERS)


@rule("PRIZE.make-room")
def onto_a_prize(s: State, ship: Vessel, to: Vessel) -> bool:
    boarded = s.stage is Stage.SPOILS and s.style is BOARDING
    return boarded and ship == victor(s) and to == prize(s)


@guard("ROUND.turns", Transship, Barter)
def a_time_to_transship(s: State) -> bool:
    return between_battles(s) or s.stage is Stage.SPOILS


@guard("TRANSSHIP.transfer", Transship, Barter)
def from_a_players_ship(s: State, ship: Vessel) -> bool:
    return s.present[ship] and is_player_ship(s, ship)


@guard("TRANSSHIP.transfer", Transship, Barter)
def within_reach(s: State, ship: Vessel, to: Vessel) -> bool:
    if s.stage is Stage.SPOILS:
        return onto_a_prize(s, ship, to)
    alongside = adjacent(s, ship, to) and is_player_ship(s, to)
    return alongside and s.active in (owner(s, ship), owner(s, to))


@guard("ROUND.hourglasses", Transship, Barter)
def other_ship_is_not_delayed(s: State, to: Vessel) -> bool:
    return s.stage is Stage.SPOILS or not_delayed(s, to)


@guard("TRANSSHIP.consent", Transship, Barter)
def both_agree(s: State, ship: Vessel, to: Vessel) -> bool:
    return s.stage is Stage.SPOILS or all(
        player in (None, s.active) or has_favour(s, player, s.active, Favour.TRANSSHIPMENT)
        for player in (owner(s, ship), owner(s, to))
    )


@guard("TRANSSHIP.wind", Transship, Barter)
def calm_enough(s: State, ship: Vessel, to: Vessel) -> bool:
    exposed = at_sea(s, ship) or at_sea(s, to)
    return s.stage is Stage.SPOILS or s.wind < NO_TRANSSHIPMENT_WIND or not exposed


@guard("SHIPS.boards", Transship)
def fits_there(s: State, to: Vessel, item: Item) -> bool:
    """A beaten Galleass is about to sink, and takes any cargo down with it."""
    return item in CARGO if to == GALLEASS and s.stage is Stage.SPOILS else can_take(s, to, item)


@guard("TRANSSHIP.last-cannon", Transship)
def keeps_a_cannon(s: State, ship: Vessel, item: Item) -> bool:
    return item is not (SAILOR if ship == GALLEASS else CANNON) or s.aboard[ship, item] > 1


@guard("TRANSSHIP.card", Transship)
def card_stays_with_passenger(s: State, ship: Vessel, to: Vessel, item: Item) -> bool:
    if item is Item.PASSENGER:
        return has_room(s, to, Item.CARD)
    return item is not Item.CARD or has_a_loose_card(s, ship, item)


@effect("TRANSSHIP.transfer", Transship)
def transship(s: State, ship: Vessel, to: Vessel, item: Item) -> None:
    hand_over(s, ship, to, item)
    if s.stage is Stage.PEACE:
        bring_home(s, to)
        count_as_an_action(s, ship, to)


@rule("TRANSSHIP.transfer", "ROUND.actions-last")
def count_as_an_action(s: State, ship: Vessel, to: Vessel) -> None:
    act(s)


@rule("TRANSSHIP.transfer", "TRANSSHIP.card")
def hand_over(s: State, giver: Vessel, to: Vessel, item: Item) -> None:
    arrives_as = berth(s, to, item)
    s.aboard[giver, item] -= 1
    stow(s, to, arrives_as)
    send_the_card_along(s, giver, to, item)


@rule("TRANSSHIP.card")
def send_the_card_along(s: State, giver: Vessel, to: Vessel, item: Item) -> None:
    """Unless it was seized first."""
    if item is Item.PASSENGER and s.aboard[giver, Item.CARD] > 0:
        s.aboard[giver, Item.CARD] -= 1
        stow(s, to, Item.CARD)


@guard("TRANSSHIP.exchange", Barter, peeks=True)  # it may be a face-down mission
def like_for_like(s: State, to: Vessel, item: Item, other: Item) -> bool:
    offered = item is not other and s.aboard[to, other] > 0
    return offered and any(item in kind and other in kind for kind in ALIKE)


@guard("TRANSSHIP.card", Barter)
def cards_stay_both_ways(s: State, ship: Vessel, to: Vessel, item: Item, other: Item) -> bool:
    there = card_stays_with_passenger(s, ship, to, item)
    return there and card_stays_with_passenger(s, to, ship, other)


@effect("TRANSSHIP.exchange", Barter)
def barter(s: State, ship: Vessel, to: Vessel, item: Item, other: Item) -> None:
    lose(s, ship, item, 1)
    lose(s, to, other, 1)
    stow(s, to, item)
    stow(s, ship, other)
    send_the_card_along(s, ship, to, item)
    send_the_card_along(s, to, ship, other)
    if s.stage is Stage.PEACE:
        bring_home(s, to)
        bring_home(s, ship)
        count_as_an_action(s, ship, to)
