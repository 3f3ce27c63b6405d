"""Outbursts and repairs."""

from meltdown_2020.ending import end_game
from meltdown_2020.moves import Outburst, Repair
from meltdown_2020.rounds import end_step
from meltdown_2020.state import REACTORS, Ending, Face, Reactor, State
from ruleslawyer import Hex, effect, parameter, rule

MELTDOWN_COUNTERS: int = parameter("meltdown_counters")
COUNTER_LIMIT: int = parameter("counter_limit")


@rule("COUNTRY.sites")
def is_reactor(s: State, h: Hex) -> bool:
    return any(s.site[reactor] == h for reactor in REACTORS)


@effect("REACTOR.outburst", Outburst)
def outburst(s: State, face: Face) -> None:
    if face in REACTORS:
        add_counter(s, face)
    if s.ending is None:
        end_step(s)
    else:
        end_game(s)


@rule("REACTOR.outburst", "ENDING.meltdown", "ENDING.counters")
def add_counter(s: State, reactor: Reactor) -> None:
    melts = s.counters[reactor] + 1 >= MELTDOWN_COUNTERS
    if is_at_the_limit(s):
        s.ending = Ending.BOTH if melts else Ending.COUNTERS
    else:
        s.counters[reactor] += 1
        s.ending = Ending.MELTDOWN if melts else None


@rule("REACTOR.outburst", "ENDING.at-once")
def add_an_extra_counter(s: State, reactor: Reactor) -> None:
    """For an erratum's consequence, which may end the game as an outburst does."""
    add_counter(s, reactor)
    if s.ending is not None:
        end_game(s)


@rule("ENDING.counters")
def is_at_the_limit(s: State) -> bool:
    return sum(s.counters[reactor] for reactor in REACTORS) >= COUNTER_LIMIT


@effect("REACTOR.repair", Repair)
def repair(s: State, face: Face) -> None:
    if face in REACTORS and s.counters[face] > 0:
        remove_counter(s, face)
    end_step(s)


@rule("REACTOR.repair")
def remove_counter(s: State, reactor: Reactor) -> None:
    s.counters[reactor] -= 1
