"""The first three steps of the NPCs' phase, and the arrival of a new ship."""

from misty_waters.battles.attacking import npc_attacks
from misty_waters.economy.shipyard import remove
from misty_waters.ending.finale import man_the_galleass
from misty_waters.moves import Advance, Drift, Halt, RollDirection, SetOut
from misty_waters.npcs.courses import courses, follows_the_die, is_leaving, is_northbound
from misty_waters.npcs.dutchman import brave_the_death_zone
from misty_waters.pieces import (
    ATTACKING_NPCS,
    BATTERIES,
    CARAVELS,
    DUTCHMAN,
    FLOTSAM,
    FREIGHTER,
    GALLEASS,
    MONSTERS,
    NPCS,
    PIRATES,
    VESSELS,
    Afloat,
    Npc,
)
from misty_waters.places import LAGOON_MOUTH, NORTH_EXIT, SOUTH_EXIT, WHIRLPOOLS, Heading, Place, X
from misty_waters.sea.geography import is_free_for, is_occupied, joined, put
from misty_waters.sea.ranges import log_a_space
from misty_waters.state import Phase, Stage, State
from misty_waters.units import is_player_ship
from ruleslawyer import effect, guard, rule, weight

GROUPS = (PIRATES, (GALLEASS, FREIGHTER, *CARAVELS), (DUTCHMAN,), MONSTERS)
PLACE_IN_LINE = {unit: n for n, group in enumerate(GROUPS) for unit in group}


@rule("NPC.order", "NPC.newcomers", "ROUND.pirate-rounds")
def muster(s: State, pirates_move: bool) -> None:
    for unit in NPCS:
        waits = s.newcomer[unit] or (unit in PIRATES and not pirates_move)
        s.to_move[unit] = s.present[unit] and not (waits or is_player_ship(s, unit))
    for unit in ATTACKING_NPCS:
        s.to_attack[unit] = s.present[unit] and npc_attacks(unit)


@guard("NPC.order", RollDirection, SetOut)
def a_time_for_npcs(s: State) -> bool:
    return s.phase in (Phase.WHEEL, Phase.NPC) and s.stage is Stage.PEACE and not s.over


@guard("NPC.order", RollDirection, SetOut)
def is_next_in_line(s: State, unit: Npc) -> bool:
    return s.to_move[unit] and not any(
        s.to_move[other] and PLACE_IN_LINE[other] < PLACE_IN_LINE[unit] for other in NPCS
    )


@guard("NPC.direction", RollDirection)
def steers_by_the_die(s: State, unit: Npc) -> bool:
    return s.present[unit] and follows_the_die(unit)


@weight("NPC.direction", RollDirection, Drift)
def faces_showing(s: State, heading: Heading) -> int:
    return s.die_faces[heading]


@guard("NPC.direction", RollDirection, Drift)
def is_on_the_die(s: State, heading: Heading) -> bool:
    return s.die_faces[heading] > 0


@effect("NPC.direction", RollDirection)
def roll_direction(s: State, unit: Npc, heading: Heading) -> None:
    s.heading = heading
    take_the_helm(s, unit, s.at[unit])


@guard("NPC.arrows", SetOut)
def steers_by_the_arrows(s: State, unit: Npc) -> bool:
    return not (follows_the_die(unit) or is_player_ship(s, unit))


@effect("NPC.arrows", "NPC.arrival", SetOut)
def set_out(s: State, unit: Npc) -> None:
    if s.present[unit]:
        take_the_helm(s, unit, s.at[unit])
    else:
        take_the_helm(s, unit, point_of_entry(unit))
        try_to_appear(s)
    if s.present[unit]:
        brave_the_death_zone(s, unit, s.bow, s.bow)


@rule("NPC.arrival")
def point_of_entry(unit: Npc) -> Place:
    if unit == GALLEASS:
        return X
    return SOUTH_EXIT if is_northbound(unit) else NORTH_EXIT


@rule("NPC.movement")
def take_the_helm(s: State, unit: Npc, place: Place) -> None:
    s.to_move[unit] = False
    s.stage = Stage.UNDER_WAY
    s.helm = unit
    s.bow = place


@rule("NPC.arrival", "EVENT.ghost-ship")
def try_to_appear(s: State) -> None:
    shy = s.helm == DUTCHMAN and any(
        s.present[ship] and is_player_ship(s, ship) and joined(s, s.bow, s.at[ship])
        for ship in VESSELS
    )
    if not (shy or is_occupied(s, s.bow)):
        s.stage = Stage.PEACE
        s.newcomer[s.helm] = True
        put(s, s.helm, s.bow)
        if s.helm == GALLEASS:
            man_the_galleass(s)


@guard("NPC.movement", Advance, Halt)
def an_npc_is_under_way(s: State) -> bool:
    return s.stage is Stage.UNDER_WAY and not is_player_ship(s, s.helm)


@guard("NPC.movement", "NPC.direction", "NPC.arrows", "NPC.contact", "NPC.deep-water", Advance)
def on_course(s: State, place: Place) -> bool:
    return place in courses(s)


@effect("NPC.movement", "NPC.passing", Advance)
def advance(s: State, place: Place) -> None:
    unit = s.helm
    here = s.bow if s.present[unit] else place
    s.bow = place
    if s.present[unit]:
        log_a_space(s, unit, here)
        if is_free_for(s, unit, place):
            put(s, unit, place)
    else:
        try_to_appear(s)
    if s.present[unit]:
        brave_the_death_zone(s, unit, here, place)
        pick_up_flotsam(s, unit, place)
        deliver(s, unit, place)


@rule("NPC.flotsam")
def pick_up_flotsam(s: State, unit: Afloat, place: Place) -> None:
    for item in FLOTSAM:
        if place in WHIRLPOOLS and s.ashore[place, item] > 0:
            s.ashore[place, item] = 0
            if unit in PIRATES:
                s.damage[unit] = 0


@rule("NPC.delivery")
def deliver(s: State, unit: Afloat, place: Place) -> None:
    if unit in CARAVELS and joined(s, place, LAGOON_MOUTH) and not s.doomed[unit]:
        s.stage = Stage.PEACE
        remove(s, unit)
        add_a_battery(s)


@rule("NPC.delivery")
def add_a_battery(s: State) -> None:
    for battery in BATTERIES:
        if not s.present[battery]:
            s.present[battery] = True
            s.to_attack[battery] = True
            return


@guard("NPC.movement", Halt)
def has_no_course(s: State) -> bool:
    return len(courses(s)) == 0


@effect("NPC.movement", "NPC.passage", Halt)
def halt(s: State) -> None:
    """If its bow is on an occupied space, it is still in the last free one."""
    if is_leaving(s):
        remove(s, s.helm)
    s.stage = Stage.PEACE
