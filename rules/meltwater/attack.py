"""Attack."""

from meltwater.moves import Attack
from meltwater.radiation import add_radiation
from meltwater.state import DIRTY, SOLDIER, Colour, State
from meltwater.turn import spend_action
from meltwater.units import enemy, remove
from meltwater.victory import count_both_sides
from ruleslawyer import Hex, effect, guard, or_none, rule


@guard("ATTACK.soldiers", Attack)
def has_an_attacker(s: State, player: Colour, origin: Hex) -> bool:
    return s.units[origin, player, SOLDIER] > 0


@guard("ATTACK.soldiers", Attack)
def has_a_defender(s: State, player: Colour, target: Hex) -> bool:
    return s.units[target, enemy(player), SOLDIER] > 0


@guard("ATTACK.adjacent", Attack)
def in_range(s: State, origin: Hex, target: Hex) -> bool:
    return target in s.board.near[origin]


@rule("ATTACK.fallout")
def fallout_sites(s: State, origin: Hex, target: Hex) -> list[Hex]:
    # The two hexes are neighbours, so each is in the other's ring.
    return [h for h in (*s.board.near[origin], *s.board.near[target]) if s.marker[h] is DIRTY]


@guard("ATTACK.fallout", "ATTACK.clean-fight", Attack)
def fallout_is_nearby(s: State, origin: Hex, target: Hex, fallout: Hex | None) -> bool:
    return fallout in or_none(fallout_sites(s, origin, target))


@effect("ATTACK.both-die", Attack)
def attack(s: State, player: Colour, origin: Hex, target: Hex, fallout: Hex | None) -> None:
    remove(s, origin, player, SOLDIER)
    remove(s, target, enemy(player), SOLDIER)
    count_both_sides(s, player)
    if fallout is not None:
        blast(s, fallout)
    spend_action(s)


@rule("ATTACK.fallout")
def blast(s: State, h: Hex) -> None:
    add_radiation(s, h)
