"""A player's ships move one space at a time."""

from misty_waters.decks.adventures import draw_an_adventure
from misty_waters.ending.victory import bring_home
from misty_waters.moves import HeaveTo, Sail
from misty_waters.npcs.dutchman import brave_the_death_zone
from misty_waters.pieces import FREIGHTER, GALLEASS, MONSTERS, SHIPS, Afloat, Item, Vessel
from misty_waters.places import (
    BASES,
    BLACK_SHIPS,
    LAGOON,
    NORTH_EXIT,
    NOWHERE,
    PORTS,
    SOUTH_EXIT,
    Place,
)
from misty_waters.sea.geography import is_free_for, is_occupied, neighbours
from misty_waters.sea.ports import has_favour
from misty_waters.sea.ranges import can_go_on, log_a_space
from misty_waters.sea.stays import leaves_for_the_turn, stop_at
from misty_waters.state import Favour, Phase, Stage, State
from misty_waters.units import is_player_ship, owner
from ruleslawyer import effect, guard, parameter, rule

FOG_LIFTS: int = parameter("fog_lifts_wind")


@rule("SAILING.passing")
def head_of(s: State, ship: Vessel) -> Place:
    return s.bow if s.stage is Stage.PASSING else s.at[ship]


@guard("ROUND.movement", Sail)
def a_time_to_sail(s: State) -> bool:
    return s.phase is Phase.TURNS and s.stage in (Stage.PEACE, Stage.PASSING) and not s.over


@guard("ROUND.movement", Sail)
def before_any_attack(s: State) -> bool:
    return not s.engaged


@guard("SAILING.passing", Sail)
def one_ship_passes_at_a_time(s: State, ship: Vessel) -> bool:
    return s.stage is not Stage.PASSING or ship == s.helm


@guard("MAP.lagoon", "SAILING.stop-short", Sail)
def has_not_halted(s: State, ship: Vessel) -> bool:
    return not s.halted[ship]


@rule("MAP.passage")
def through_the_passage(here: Place) -> Place:
    return SOUTH_EXIT if here == NORTH_EXIT else NORTH_EXIT if here == SOUTH_EXIT else NOWHERE


@rule("SAILING.routes", "MAP.passage")
def onward(s: State, here: Place) -> list[Place]:
    return [p for p in [*neighbours(s, here), through_the_passage(here)] if p != NOWHERE]


@guard("SAILING.routes", Sail)
def along_a_route(s: State, ship: Vessel, place: Place) -> bool:
    return place in onward(s, head_of(s, ship))


@guard("SAILING.range", Sail)
def within_range(s: State, ship: Vessel, place: Place) -> bool:
    return can_go_on(s, ship, head_of(s, ship), place) or is_forcing_a_way(s, ship)


@rule("GALLEASS.unblockable")
def is_forcing_a_way(s: State, ship: Vessel) -> bool:
    """It stops only beyond the last ship in its way."""
    blocked = s.stage is Stage.PASSING and is_occupied(s, s.bow)
    return blocked and cannot_block(s, ship, s.last_in[s.bow])


@rule("GALLEASS.unblockable")
def cannot_block(s: State, ship: Vessel, other: Afloat) -> bool:
    return ship == GALLEASS and other in SHIPS and owner(s, other) is not s.active


@rule("EVENT.fog", "WEATHER.fog")
def is_foggy(s: State) -> bool:
    return s.fog and s.wind < FOG_LIFTS


@guard("SAILING.passing", "EVENT.fog", Sail)
def may_pass(s: State, ship: Vessel, place: Place) -> bool:
    if is_free_for(s, ship, place):
        return True
    other = s.last_in[place]
    if is_player_ship(s, other):
        host = owner(s, other)
        agreed = host is s.active or has_favour(s, host, s.active, Favour.PASSAGE)
        return agreed or cannot_block(s, ship, other)
    return other in MONSTERS or other in (GALLEASS, FREIGHTER) or is_foggy(s)


@rule("MAP.occupied", "GALLEASS.ports")
def may_stop_at(s: State, ship: Vessel, place: Place) -> bool:
    too_large = ship == GALLEASS and place in PORTS and place not in BASES
    return is_free_for(s, ship, place) and not too_large


@effect("SAILING.routes", "SAILING.passing", "MAP.lagoon", "TAVERN.no-return", Sail)
def sail(s: State, ship: Vessel, place: Place) -> None:
    here = head_of(s, ship)
    log_a_space(s, ship, here)
    brave_the_death_zone(s, ship, here, place)
    if leaves_for_the_turn(s, ship):
        s.left_tavern[ship] = s.at[ship]
    s.halted[ship] = place in LAGOON and here not in LAGOON
    if may_stop_at(s, ship, place):
        s.stage = Stage.PEACE
        stop_at(s, ship, place)
        bring_home(s, ship)
        if tempts_fate(s, ship, place):
            draw_an_adventure(s, ship)
    else:
        s.stage = Stage.PASSING
        s.helm = ship
        s.bow = place


@rule("OPTIONS.black-ships")
def tempts_fate(s: State, ship: Vessel, place: Place) -> bool:
    on_a_mission = s.aboard[ship, Item.BLACK_SHIP_MISSION] > 0
    return place in BLACK_SHIPS and ship in SHIPS and not (on_a_mission or s.doomed[ship])


@guard("SAILING.stop-short", HeaveTo)
def is_passing(s: State, ship: Vessel) -> bool:
    return s.stage is Stage.PASSING and ship == s.helm


@effect("SAILING.stop-short", HeaveTo)
def heave_to(s: State, ship: Vessel) -> None:
    """It is still in the last free space that it reached."""
    s.stage = Stage.PEACE
    s.halted[ship] = True
