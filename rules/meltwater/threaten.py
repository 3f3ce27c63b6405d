"""Threaten."""

from meltwater.moves import Threaten
from meltwater.state import CIVILIAN, CLEAN, SOLDIER, Colour, State
from meltwater.turn import spend_action
from meltwater.units import count, move, population, remove, under_fire
from meltwater.victory import count_survivors
from ruleslawyer import Hex, effect, guard, rule


@guard("THREATEN.own-hex", Threaten)
def from_own_hex(s: State, player: Colour, origin: Hex) -> bool:
    return count(s, origin, player) > 0


@guard("THREATEN.under-fire", Threaten)
def not_under_fire(s: State, player: Colour, origin: Hex) -> bool:
    return not under_fire(s, origin, player)


@guard("THREATEN.adjacent", Threaten)
def target_is_next_door(s: State, origin: Hex, target: Hex) -> bool:
    return target in s.board.near[origin]


@rule("THREATEN.soldier")
def is_armed(s: State, player: Colour, origin: Hex) -> bool:
    return s.units[origin, player, SOLDIER] > 0


@guard("THREATEN.outnumber", Threaten)
def outnumbers(s: State, player: Colour, origin: Hex, target: Hex) -> bool:
    return is_armed(s, player, origin) or count(s, origin, player) > population(s, target)


@guard("THREATEN.victim", Threaten)
def victim_is_there(s: State, target: Hex, victim: Colour) -> bool:
    return s.units[target, victim, CIVILIAN] > 0


@rule("THREATEN.escape")
def exit_chooser(s: State, player: Colour, victim: Colour) -> Colour:
    return player


@guard("THREATEN.escape", Threaten)
def rightful_chooser(s: State, player: Colour, victim: Colour, chooser: Colour) -> bool:
    return chooser is exit_chooser(s, player, victim)


@guard("THREATEN.escape", Threaten)
def exit_is_next_door(s: State, target: Hex, to: Hex | None) -> bool:
    return to in (None, *s.board.near[target])


@guard("THREATEN.radiation", Threaten)
def exit_is_clean(s: State, to: Hex | None) -> bool:
    return to is None or s.marker[to] is CLEAN


@guard("THREATEN.other-colour", Threaten)
def exit_has_no_strangers(s: State, victim: Colour, to: Hex | None) -> bool:
    return to is None or count(s, to, victim) == population(s, to)


@guard("THREATEN.cornered", Threaten)
def dies_only_if_cornered(s: State, target: Hex, victim: Colour, to: Hex | None) -> bool:
    return to is not None or not any(
        exit_is_clean(s, n) and exit_has_no_strangers(s, victim, n) for n in s.board.near[target]
    )


@effect("THREATEN.escape", "THREATEN.cornered", Threaten)
def threaten(s: State, target: Hex, victim: Colour, to: Hex | None) -> None:
    if to is None:
        remove(s, target, victim, CIVILIAN)
        count_survivors(s, victim)
    else:
        move(s, target, to, victim, CIVILIAN)
    spend_action(s)
