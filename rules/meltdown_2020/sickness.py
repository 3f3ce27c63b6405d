"""Doses, illness and death."""

from typing import Final

from meltdown_2020.moves import Abandon, Measure, Sickness
from meltdown_2020.passengers import unload
from meltdown_2020.rounds import end_round
from meltdown_2020.state import (
    DEAD,
    FLEET,
    HEALTHY,
    ILL,
    PLAYERS,
    REACTORS,
    VERY_ILL,
    Driver,
    Player,
    Reactor,
    State,
    Vehicle,
)
from ruleslawyer import Hex, effect, guard, parameter, rule

DRIVER_LETHAL_DOSE: int = parameter("driver_lethal_dose")

#: Each health, what it becomes, and the least dose that does it. The worst cases come first, so
#: that nobody takes one dose twice.
WORSENING: Final = (
    (VERY_ILL, DEAD, 1),
    (ILL, DEAD, 2),
    (ILL, VERY_ILL, 1),
    (HEALTHY, DEAD, 3),
    (HEALTHY, VERY_ILL, 2),
    (HEALTHY, ILL, 1),
)


@rule("SICKNESS.dose")
def ring(s: State, site: Hex, h: Hex) -> int:
    return s.board.straight_distance(site, h)


@rule("SICKNESS.dose")
def falloff(ring: int) -> int:
    return ring - 1


@rule("SICKNESS.dose")
def dose_from(s: State, reactor: Reactor, h: Hex) -> int:
    site = s.site[reactor]
    if site is None or site == h or s.counters[reactor] == 0:
        return 0
    return max(0, s.counters[reactor] - falloff(ring(s, site, h)))


@rule("SICKNESS.several")
def dose(s: State, h: Hex) -> int:
    return sum(dose_from(s, reactor, h) for reactor in REACTORS)


@rule("SICKNESS.driver")
def kills_a_driver(s: State, h: Hex) -> bool:
    return any(dose_from(s, reactor, h) >= DRIVER_LETHAL_DOSE for reactor in REACTORS)


@guard("SICKNESS.dose", Measure)
def not_measured_yet(s: State) -> bool:
    return not s.measured


@effect("SICKNESS.dose", Measure)
def measure(s: State) -> None:
    for h in s.board.hexes:
        s.fallout[h] = dose(s, h)
        s.kills_drivers[h] = kills_a_driver(s, h)
    s.measured = True


@guard("SICKNESS.dose", Sickness)
def has_been_measured(s: State) -> bool:
    return s.measured


@rule("AIRFIELD.safe")
def dose_on_foot(s: State, h: Hex) -> int:
    return 0 if s.airfield[h] else s.fallout[h]


@rule("SICKNESS.passengers")
def dose_aboard(s: State, h: Hex) -> int:
    return s.fallout[h]


@effect("SICKNESS.illness", Sickness)
def sickness(s: State) -> None:
    for h in s.board.hexes:
        sicken_on_foot(s, h, dose_on_foot(s, h))
    for player, vehicle in FLEET:
        expose(s, player, vehicle)
    for h in s.board.hexes:
        s.fallout[h] = 0
        s.kills_drivers[h] = False
    s.measured = False
    if no_driver_is_dying(s):
        end_round(s)


@rule("SICKNESS.illness")
def sicken_on_foot(s: State, h: Hex, sieverts: int) -> None:
    for player in PLAYERS:
        for health, worse, least in WORSENING:
            number = s.people[h, player, health] if sieverts >= least else 0
            s.people[h, player, health] -= number
            s.people[h, player, worse] += number


@rule("SICKNESS.illness", "SICKNESS.passengers")
def sicken_aboard(s: State, player: Player, vehicle: Vehicle, sieverts: int) -> None:
    for health, worse, least in WORSENING:
        number = s.aboard[player, vehicle, health] if sieverts >= least else 0
        s.aboard[player, vehicle, health] -= number
        s.aboard[player, vehicle, worse] += number


@rule("SICKNESS.passengers", "SICKNESS.driver")
def expose(s: State, player: Player, vehicle: Vehicle) -> None:
    h = s.at[player, vehicle]
    sicken_aboard(s, player, vehicle, 0 if h is None else dose_aboard(s, h))
    if h is not None and s.driver[player, vehicle] is Driver.DRIVING and s.kills_drivers[h]:
        s.driver[player, vehicle] = Driver.DYING


@guard("SICKNESS.wreck", Measure)
def no_driver_is_dying(s: State) -> bool:
    return not any(s.driver[p, v] is Driver.DYING for p, v in FLEET)


@guard("SICKNESS.wreck", Abandon)
def its_driver_is_dying(s: State, player: Player, vehicle: Vehicle) -> bool:
    return s.driver[player, vehicle] is Driver.DYING


@effect("SICKNESS.wreck", Abandon)
def abandon(s: State, player: Player, vehicle: Vehicle) -> None:
    s.driver[player, vehicle] = Driver.DEAD
    unload(s, player, vehicle)
    clear_away(s, player, vehicle)
    if no_driver_is_dying(s):
        end_round(s)


@rule("SICKNESS.wreck")
def clear_away(s: State, player: Player, vehicle: Vehicle) -> None:
    s.at[player, vehicle] = None
