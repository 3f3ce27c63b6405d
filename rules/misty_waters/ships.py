"""Ship boards: what fits aboard, and how far a ship can sail."""

from misty_waters.components import ShipBoard
from misty_waters.pieces import (
    CAPTAINS,
    FENCERS,
    GUNNERS,
    OFF_DUTY,
    OFFICERS,
    ON_DUTY,
    SAILOR,
    SPARES,
    STOWED,
    Hull,
    Item,
    Ship,
    Space,
)
from misty_waters.state import State
from misty_waters.units import carries, hull_of, stow
from ruleslawyer import component, parameter, rule

BOARDS: dict[Hull, ShipBoard] = component("ships")
CABIN_CARDS: int = parameter("cabin_cards")
LAGOON_RANGE: int = parameter("lagoon_range")
LEAST_RANGE: int = parameter("least_range")


@rule("SHIPS.boards", "CARGO.holds", "CARGO.cabins")
def free(s: State, ship: Ship, space: Space) -> int:
    return s.room[hull_of(ship), space] - sum(s.aboard[ship, item] for item in STOWED[space])


@rule("SHIPS.boards", "CREW.posts", "CARGO.captains-cabin")
def has_room(s: State, ship: Ship, item: Item) -> bool:
    for space in Space:
        if item in STOWED[space]:
            return free(s, ship, space) > 0
    for post in (CAPTAINS, GUNNERS, FENCERS):
        if item in post:
            return not carries(s, ship, post)
    return item is Item.CHEST or s.aboard[ship, Item.CARD] < CABIN_CARDS


@rule("SHIPS.boards")
def is_in_trim(s: State, ship: Ship) -> bool:
    posts = [sum(s.aboard[ship, each] for each in post) for post in (CAPTAINS, GUNNERS, FENCERS)]
    return all(free(s, ship, space) >= 0 for space in Space) and max(posts) <= 1


@rule("CREW.spare")
def on_duty(item: Item) -> Item:
    return ON_DUTY[item] if item in SPARES else item


@rule("CREW.spare")
def berth(s: State, ship: Ship, item: Item) -> Item:
    """What it is once aboard: an officer takes the post if it is free, and otherwise a cabin."""
    officer = on_duty(item)
    return OFF_DUTY[officer] if officer in OFFICERS and not has_room(s, ship, officer) else officer


@rule("SHIPS.boards")
def can_take(s: State, ship: Ship, item: Item) -> bool:
    return has_room(s, ship, berth(s, ship, item))


@rule("SHIPS.boards")
def take_aboard(s: State, ship: Ship, item: Item) -> None:
    stow(s, ship, berth(s, ship, item))


@rule("RANGE.speed", "RANGE.captain", "RANGE.no-sailors", "RANGE.cards")
def speed(s: State, ship: Ship) -> int:
    captain, short_handed = carries(s, ship, CAPTAINS), s.aboard[ship, SAILOR] == 0
    return BOARDS[hull_of(ship)].speed + int(captain) - int(short_handed) + s.card_speed[ship]


@rule("RANGE.wind", "RANGE.lagoon", "RANGE.minimum")
def maximum_range(s: State, ship: Ship, by_sea: bool, by_lagoon: bool) -> int:
    """For a move that touches a space At Sea, or a space of the lagoon, at any point."""
    spaces = speed(s, ship) + (s.wind_speed if by_sea else 0)
    return max(LEAST_RANGE, min(spaces, LAGOON_RANGE) if by_lagoon else spaces)


@rule("CREW.shoals")
def crosses_shoals(s: State, ship: Ship) -> bool:
    return s.aboard[ship, Item.FIRST_CAPTAIN] > 0
