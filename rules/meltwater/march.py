"""March."""

from meltwater.moves import March
from meltwater.radiation import lose_stockpiles
from meltwater.state import CIVILIAN, DEAD, SOLDIER, Colour, State
from meltwater.turn import spend_action
from meltwater.units import carry, count, has_enemies, move
from ruleslawyer import Hex, effect, guard, rule


@guard("MARCH.party", March)
def from_own_hex(s: State, player: Colour, origin: Hex) -> bool:
    return count(s, origin, player) > 0


@guard("MARCH.party", March)
def civilians_are_there(s: State, player: Colour, origin: Hex, civilians: int) -> bool:
    return civilians <= s.units[origin, player, CIVILIAN]


@guard("MARCH.party", March)
def soldiers_are_there(s: State, player: Colour, origin: Hex, soldiers: int) -> bool:
    return soldiers <= s.units[origin, player, SOLDIER]


@guard("MARCH.party", March)
def stockpiles_are_there(s: State, origin: Hex, stockpiles: int) -> bool:
    return stockpiles <= s.stockpiles[origin]


@guard("MARCH.adjacent", March)
def one_hex(s: State, origin: Hex, to: Hex) -> bool:
    return to in s.board.near[origin]


@guard("MARCH.enemy-hex", "UNITS.single-faction", March)
def not_onto_the_enemy(s: State, player: Colour, to: Hex) -> bool:
    return not has_enemies(s, to, player)


@guard("MARCH.dead-hex", "RADIATION.keep-out", March)
def only_soldiers_on_dead_ground(s: State, to: Hex, civilians: int) -> bool:
    return civilians == 0 or s.marker[to] is not DEAD


@guard("MARCH.escort", March)
def somebody_marches(s: State, civilians: int, soldiers: int) -> bool:
    return civilians + soldiers > 0


@effect("MARCH.party", "ACTION.crowding", March)
def march(
    s: State, player: Colour, origin: Hex, to: Hex, civilians: int, soldiers: int, stockpiles: int
) -> None:
    move(s, origin, to, player, CIVILIAN, civilians)
    move(s, origin, to, player, SOLDIER, soldiers)
    haul(s, origin, to, stockpiles)
    spend_action(s)


@rule("MARCH.dead-cargo")
def haul(s: State, origin: Hex, to: Hex, stockpiles: int) -> None:
    carry(s, origin, to, stockpiles)
    if stockpiles > 0 and s.marker[to] is DEAD:
        lose_stockpiles(s, to)
