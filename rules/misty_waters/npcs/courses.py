"""Where an NPC goes next: by the Direction Dice, or along the arrows."""

from misty_waters.battles.attacking import (
    target_is_exposed,
    too_rough_to_aim,
    within_a_monsters_reach,
)
from misty_waters.pieces import (
    ALL_SHIPS,
    DUTCHMAN,
    GALLEASS,
    MONSTERS,
    NORTHBOUND_CARAVEL,
    PIRATES,
    Afloat,
)
from misty_waters.places import (
    AT_SEA,
    HIDDEN_EXIT,
    LAGOON,
    NORTH_EXIT,
    NOWHERE,
    SOUTH_EXIT,
    TO_THE_LEFT,
    TO_THE_RIGHT,
    Arrow,
    Heading,
    Place,
)
from misty_waters.sea.geography import is_free_for, is_occupied, neighbours, units_at
from misty_waters.sea.ranges import can_go_on
from misty_waters.state import State
from misty_waters.units import is_player_ship
from ruleslawyer import rule


@rule("NPC.direction", "NPC.arrows")
def follows_the_die(unit: Afloat) -> bool:
    return unit in PIRATES or unit in MONSTERS


@rule("NPC.deep-water", "MAP.hidden-exit")
def is_navigable(unit: Afloat, place: Place) -> bool:
    return place in AT_SEA or (unit == GALLEASS and (place in LAGOON or place == HIDDEN_EXIT))


@rule("NPC.direction", "NPC.passage")
def ahead(s: State, heading: Heading) -> Place:
    if s.helm in PIRATES and s.bow == NORTH_EXIT and heading is Heading.N:
        return SOUTH_EXIT
    if s.helm in PIRATES and s.bow == SOUTH_EXIT and heading is Heading.S:
        return NORTH_EXIT
    return s.way[s.bow, heading]


@rule("NPC.passing")
def is_available(s: State, place: Place) -> bool:
    """A monster never gets as far as another kind of ship: it makes contact first."""
    barred = is_occupied(s, place) and is_player_ship(s, s.last_in[place])
    return is_navigable(s.helm, place) and not barred


@rule("NPC.direction")
def tacks(heading: Heading) -> list[Heading]:
    """In order of preference."""
    return [heading, TO_THE_RIGHT[heading], TO_THE_LEFT[heading]]


@rule("NPC.direction")
def by_the_die(s: State) -> Place:
    for heading in tacks(s.heading):
        if is_available(s, ahead(s, heading)):
            return ahead(s, heading)
    return NOWHERE


@rule("NPC.contact")
def is_prey(s: State, other: Afloat) -> bool:
    if s.helm in MONSTERS:
        return other in ALL_SHIPS and within_a_monsters_reach(s, other)
    exposed = is_player_ship(s, other) and target_is_exposed(s, s.helm, other)
    return exposed and not too_rough_to_aim(s, s.helm)


@rule("NPC.contact")
def has_made_contact(s: State) -> bool:
    return any(is_prey(s, other) for other in units_at(s, neighbours(s, s.bow)))


@rule("NPC.arrows")
def is_northbound(unit: Afloat) -> bool:
    return unit in (DUTCHMAN, NORTHBOUND_CARAVEL)


@rule("NPC.arrows")
def by_the_arrows(s: State) -> tuple[Place, Place]:
    if s.helm == GALLEASS:
        return s.arrow[s.bow, Arrow.GREY], s.arrow[s.bow, Arrow.GREY_FORK]
    return s.arrow[s.bow, Arrow.NORTHBOUND if is_northbound(s.helm) else Arrow.SOUTHBOUND], NOWHERE


@rule("NPC.speeds", "NPC.passing")
def presses_on(s: State, place: Place) -> bool:
    """It has range left, or can't stop where it is."""
    return can_go_on(s, s.helm, s.bow, place) or not is_free_for(s, s.helm, s.bow)


@rule("NPC.movement")
def courses(s: State) -> list[Place]:
    if follows_the_die(s.helm):
        place = by_the_die(s)
        going = can_go_on(s, s.helm, s.bow, place) and not has_made_contact(s)
        return [p for p in (place,) if going and p != NOWHERE]
    return [p for p in by_the_arrows(s) if is_navigable(s.helm, p) and presses_on(s, p)]


@rule("NPC.passage")
def is_leaving(s: State) -> bool:
    """Its arrows have ended at an exit, and it has a space of movement to spare."""
    at_an_exit = s.bow in (NORTH_EXIT, SOUTH_EXIT)
    return at_an_exit and not follows_the_die(s.helm) and presses_on(s, s.bow)
