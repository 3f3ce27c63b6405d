"""Ship boards: what fits aboard."""

from misty_waters.components import ShipBoard
from misty_waters.pieces import (
    CABIN_CARDS,
    CAPTAINS,
    FENCERS,
    GALLEASS,
    GUNNERS,
    OFF_DUTY,
    OFFICERS,
    ON_DUTY,
    SPARES,
    STOWED,
    Hull,
    Item,
    Ship,
    Space,
    Vessel,
)
from misty_waters.state import Option, State
from misty_waters.units import carries, hull_of, stow
from ruleslawyer import component, parameter, rule

BOARDS: dict[Hull, ShipBoard] = component("ships")
CABIN_LIMIT: int = parameter("cabin_cards")
ADVENTURE_CABIN_LIMIT: int = parameter("adventure_cabin_cards")
GALLEASS_SAILORS: int = parameter("galleass_sailors")


@rule("SHIPS.boards", "GALLEASS.board")
def spots(s: State, ship: Vessel, space: Space) -> int:
    if ship == GALLEASS:
        return GALLEASS_SAILORS if space is Space.DECK else int(space is Space.HOLD)
    return s.room[hull_of(ship), space]


@rule("CARGO.captains-cabin", "OPTIONS.adventure")
def cabin_has_room(s: State, ship: Vessel) -> bool:
    limit = ADVENTURE_CABIN_LIMIT if s.in_use[Option.ADVENTURE] else CABIN_LIMIT
    return cabin_cards(s, ship) < limit


@rule("CARGO.captains-cabin")
def cabin_cards(s: State, ship: Vessel) -> int:
    return sum(s.aboard[ship, card] for card in CABIN_CARDS)


@rule("SHIPS.boards", "CARGO.holds", "CARGO.cabins")
def free(s: State, ship: Vessel, space: Space) -> int:
    return spots(s, ship, space) - sum(s.aboard[ship, item] for item in STOWED[space])


@rule("SHIPS.boards", "CREW.posts", "CARGO.captains-cabin", "GALLEASS.board")
def has_room(s: State, ship: Vessel, item: Item) -> bool:
    for space in Space:
        if item in STOWED[space]:
            return free(s, ship, space) > 0
    if ship == GALLEASS and item not in CAPTAINS and item not in FENCERS:
        return False
    for post in (CAPTAINS, GUNNERS, FENCERS):
        if item in post:
            return not carries(s, ship, post)
    return item is Item.CHEST or cabin_has_room(s, ship)


@rule("SHIPS.boards")
def is_in_trim(s: State, ship: Vessel) -> bool:
    posts = [sum(s.aboard[ship, each] for each in post) for post in (CAPTAINS, GUNNERS, FENCERS)]
    return all(free(s, ship, space) >= 0 for space in Space) and max(posts) <= 1


@rule("CREW.spare")
def on_duty(item: Item) -> Item:
    return ON_DUTY[item] if item in SPARES else item


@rule("CREW.spare")
def berth(s: State, ship: Vessel, item: Item) -> Item:
    """What it is once aboard: an officer takes the post if it is free, and otherwise a cabin."""
    officer = on_duty(item)
    return OFF_DUTY[officer] if officer in OFFICERS and not has_room(s, ship, officer) else officer


@rule("SHIPS.boards")
def can_take(s: State, ship: Vessel, item: Item) -> bool:
    return has_room(s, ship, berth(s, ship, item))


@rule("SHIPS.boards")
def take_aboard(s: State, ship: Vessel, item: Item) -> None:
    stow(s, ship, berth(s, ship, item))


@rule("CARGO.captains-cabin")
def keep_card(s: State, ship: Ship, card: Item) -> None:
    """A card that is drawn for a full cabin goes back in the box."""
    if cabin_has_room(s, ship):
        stow(s, ship, card)
    else:
        s.boxed += 1
