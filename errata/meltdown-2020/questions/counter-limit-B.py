"""A repaired counter is never used again."""

from meltdown_2020.reactors import COUNTER_LIMIT, is_at_the_limit, remove_counter
from meltdown_2020.state import REACTORS, Reactor, State
from ruleslawyer import replaces


@replaces(remove_counter)
def remove_for_good(s: State, reactor: Reactor) -> None:
    remove_counter(s, reactor)
    s.repaired += 1


@replaces(is_at_the_limit)
def all_have_been_placed(s: State) -> bool:
    placed = s.repaired + sum(s.counters[reactor] for reactor in REACTORS)
    return is_at_the_limit(s) or placed >= COUNTER_LIMIT
