"""A counter that isn't placed causes no meltdown."""

from meltdown_2020.reactors import add_counter
from meltdown_2020.state import Ending, Reactor, State
from ruleslawyer import replaces


@replaces(add_counter)
def one_cause_only(s: State, reactor: Reactor) -> None:
    add_counter(s, reactor)
    if s.ending is Ending.BOTH:
        s.ending = Ending.COUNTERS
