"""What is always true of Meltdown 2020."""

from meltdown_2020.ending import rescues
from meltdown_2020.moves import VEHICLE_MOVES, Abandon, Measure, Outburst, Repair, Sickness
from meltdown_2020.passengers import passengers, seats
from meltdown_2020.reactors import COUNTER_LIMIT, MELTDOWN_COUNTERS, is_reactor
from meltdown_2020.rounds import STEP_OF, nobody_is_left_to_move
from meltdown_2020.sickness import DRIVER_LETHAL_DOSE, no_driver_is_dying
from meltdown_2020.start import PEOPLE_PER_PLAYER
from meltdown_2020.state import (
    DEAD,
    FLEET,
    HEALTHY,
    ILL,
    LIVING,
    PLAYERS,
    REACTORS,
    VERY_ILL,
    Driver,
    Health,
    Player,
    Reactor,
    State,
    Step,
    Vehicle,
)
from meltdown_2020.vehicles import is_blocked, range_left, stands
from ruleslawyer import invariant, promise, rule

HEALTHS = tuple(Health)  # quicker to loop over than the enum
LEVELS = ((HEALTHY,), (HEALTHY, ILL), LIVING)


@invariant("START.pieces")
def people_conserved(s: State) -> bool:
    """Each person is on foot, aboard, rescued, dead or in the box. None appears or vanishes."""
    return all(
        sum(
            s.people[h, p, HEALTHY]
            + s.people[h, p, ILL]
            + s.people[h, p, VERY_ILL]
            + s.people[h, p, DEAD]
            for h in s.board.hexes
        )
        + sum(s.aboard[p, v, health] for v in Vehicle for health in HEALTHS)
        + s.in_the_box[p]
        == PEOPLE_PER_PLAYER
        for p in PLAYERS
    )


@invariant("PASSENGER.pick-up", "PASSENGER.drop-off", "REACTOR.repair")
def never_overdrawn(s: State) -> bool:
    """No person or counter is taken from where there is none."""
    return (
        all(s.counters[reactor] >= 0 for reactor in REACTORS)
        and all(s.in_the_box[p] >= 0 for p in PLAYERS)
        and all(s.aboard[p, v, health] >= 0 for p, v in FLEET for health in HEALTHS)
        and all(s.people[h, p, k] >= 0 for h in s.board.hexes for p in PLAYERS for k in HEALTHS)
    )


@invariant("START.players")
def empty_seats_stay_empty(s: State) -> bool:
    """The people of a player who isn't in the game stay in the box."""
    return all(p <= s.players or s.in_the_box[p] == PEOPLE_PER_PLAYER for p in PLAYERS)


@invariant("PASSENGER.seats")
def seats_never_exceeded(s: State) -> bool:
    """No vehicle has more passengers than seats."""
    return all(passengers(s, p, v) <= seats(v) for p, v in FLEET)


@invariant("VEHICLE.range")
def range_never_exceeded(s: State) -> bool:
    """No vehicle goes further in a move than its range."""
    return s.hexes_gone == 0 or (
        s.hexes_gone > 0 and any(s.step is STEP_OF[v] and range_left(s, v) >= 0 for v in Vehicle)
    )


@rule("COUNTRY.sites")
def stands_alone(s: State, reactor: Reactor) -> bool:
    h = s.site[reactor]
    return h is None or not (s.airfield[h] or any(s.site[n] == h for n in range(1, reactor)))


@invariant("COUNTRY.sites")
def reactors_stand_alone(s: State) -> bool:
    """A reactor's hex is no airfield, and holds no other reactor."""
    return all(stands_alone(s, reactor) for reactor in REACTORS)


@rule("VEHICLE.reactor")
def is_in_a_reactor(s: State, player: Player, vehicle: Vehicle) -> bool:
    h = s.at[player, vehicle]
    return h is not None and is_reactor(s, h)


@invariant("VEHICLE.reactor")
def reactors_stay_clear(s: State) -> bool:
    """No vehicle is ever in a reactor's hex."""
    return not any(is_in_a_reactor(s, p, v) for p, v in FLEET)


@rule("VEHICLE.blocking")
def stands_with_a_rival(s: State, player: Player, vehicle: Vehicle) -> bool:
    h = s.at[player, vehicle]
    return h is not None and stands(s, player, vehicle) and is_blocked(s, player, h)


@invariant("VEHICLE.blocking", "VEHICLE.airfield")
def rivals_share_only_airfields(s: State) -> bool:
    """Except in passing, rivals' vehicles are together only at an airfield."""
    return not any(stands_with_a_rival(s, p, v) for p, v in FLEET)


@invariant("SICKNESS.wreck", "AIRFIELD.airlift")
def drivers_have_vehicles(s: State) -> bool:
    """A vehicle with a driver is on the board, and one without has no passengers."""
    return all(
        s.at[p, v] is not None and p <= s.players
        if s.driver[p, v] in (Driver.DRIVING, Driver.DYING)
        else passengers(s, p, v) == 0 and (s.at[p, v] is None or s.driver[p, v] is Driver.DEAD)
        for p, v in FLEET
    )


@invariant("SICKNESS.dose")
def doses_taken_at_once(s: State) -> bool:
    """A measured dose is never negative, and is taken before anything else happens."""
    if not s.measured:
        return all(s.fallout[h] == 0 and not s.kills_drivers[h] for h in s.board.hexes)
    return (
        s.step is Step.SICKNESS
        and no_driver_is_dying(s)
        and all(
            s.fallout[h] >= (DRIVER_LETHAL_DOSE if s.kills_drivers[h] else 0) for h in s.board.hexes
        )
    )


@invariant("SICKNESS.wreck")
def wrecks_cleared_at_once(s: State) -> bool:
    """No vehicle waits to be abandoned outside the sickness step."""
    return s.step is Step.SICKNESS or no_driver_is_dying(s)


@invariant("ROUND.order", "ROUND.rotate")
def someone_is_to_move(s: State) -> bool:
    """The start player is in the game, and a vehicle's step lasts only while one is to move."""
    return s.round >= 1 and s.start_player <= s.players and not nobody_is_left_to_move(s)


@invariant("ENDING.meltdown", "ENDING.counters")
def counter_limits(s: State) -> bool:
    """The counters never pass their limit, and no reactor has melted down while play goes on."""
    return sum(s.counters[reactor] for reactor in REACTORS) <= COUNTER_LIMIT and (
        s.over or all(s.counters[reactor] < MELTDOWN_COUNTERS for reactor in REACTORS)
    )


@invariant("ENDING.winner", "ENDING.ties")
def endings_have_winners(s: State) -> bool:
    """The game has a cause of ending and a winner once it is over, and neither before."""
    return s.over == (s.ending is not None) and s.over == any(s.won[p] for p in PLAYERS)


@promise("SICKNESS.illness", Sickness)
def health_never_improves(before: State, after: State) -> bool:
    """No hex or vehicle comes out of sickness with more people at or above any level of health."""
    return all(
        sum(after.people[h, p, k] - before.people[h, p, k] for k in healths) <= 0
        for h in before.board.hexes
        for p in PLAYERS
        for healths in LEVELS
    ) and all(
        sum(after.aboard[p, v, k] - before.aboard[p, v, k] for k in healths) <= 0
        for p, v in FLEET
        for healths in LEVELS
    )


@rule("SICKNESS.illness")
def head_count(s: State, player: Player, health: Health) -> int:
    riding = sum(s.aboard[player, v, health] for v in Vehicle)
    return riding + sum(s.people[h, player, health] for h in s.board.hexes)


@promise("SICKNESS.illness", Outburst, Repair, Measure, Abandon, *VEHICLE_MOVES)
def only_sickness_changes_health(before: State, after: State) -> bool:
    """Except by taking a dose, nobody falls ill, dies or recovers."""
    return all(head_count(after, p, k) == head_count(before, p, k) for p in PLAYERS for k in LIVING)


@promise("ENDING.winner", Outburst)
def most_rescues_win(before: State, after: State) -> bool:
    """No player has more rescues than a winner."""
    return all(
        rescues(after, p) >= rescues(after, rival)
        for p in PLAYERS
        if after.won[p]
        for rival in PLAYERS
        if rival <= after.players
    )
