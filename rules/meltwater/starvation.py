"""The Starvation Phase: flee, else defect, else die."""

from meltwater.moves import FATES, Defect, Die, EndStarvation, Flee, Spoil
from meltwater.radiation import lose_stockpiles
from meltwater.state import CIVILIAN, DEAD, Colour, Phase, Rank, State
from meltwater.support import capacity
from meltwater.units import (
    are_friends,
    carry,
    count,
    enemy,
    has_enemies,
    move,
    place,
    population,
    remove,
)
from meltwater.victory import count_survivors
from ruleslawyer import Hex, effect, guard, parameter, rule

FLIGHT_CARGO: int = parameter("flight_cargo")


@guard("STARVATION.spoil", Spoil)
def is_spoiling(s: State, at: Hex) -> bool:
    return s.stockpiles[at] > 0 and s.marker[at] is DEAD


@effect("STARVATION.spoil", Spoil)
def spoil(s: State, at: Hex) -> None:
    lose_stockpiles(s, at)


@guard("STARVATION.spoil", *FATES, EndStarvation)
def nothing_to_spoil(s: State) -> bool:
    return not any(s.stockpiles[h] > 0 and s.marker[h] is DEAD for h in s.board.hexes)


@rule("STARVATION.starving", "STARVATION.whole-board")
def is_starving(s: State, h: Hex) -> bool:
    mouths = population(s, h)
    return mouths > 0 and mouths > capacity(s, h)


@guard("STARVATION.starving", *FATES)
def from_a_starving_hex(s: State, origin: Hex) -> bool:
    return is_starving(s, origin)


@guard("STARVATION.pick", *FATES)
def unit_is_there(s: State, origin: Hex, colour: Colour, rank: Rank) -> bool:
    return s.units[origin, colour, rank] > 0


@guard("STARVATION.next-door", Flee, Defect)
def next_door(s: State, origin: Hex, to: Hex) -> bool:
    return to in s.board.near[origin]


@guard("STARVATION.empty-hex", Flee, Defect)
def inhabited(s: State, to: Hex) -> bool:
    return population(s, to) > 0


@guard("FLEE.friends", Flee)
def among_friends(s: State, to: Hex, colour: Colour) -> bool:
    # An empty hex is left for STARVATION.empty-hex to refuse.
    friends = any(count(s, to, other) > 0 and are_friends(colour, other) for other in Colour)
    return not has_enemies(s, to, colour) and (friends or population(s, to) == 0)


@guard("FLEE.room", Flee)
def room_to_flee(s: State, to: Hex) -> bool:
    return population(s, to) < capacity(s, to)


@guard("FLEE.stockpile", Flee)
def light_cargo(s: State, origin: Hex, stockpiles: int) -> bool:
    return stockpiles <= min(FLIGHT_CARGO, s.stockpiles[origin])


@effect("FLEE.friends", "FLEE.stockpile", Flee)
def flee(s: State, origin: Hex, colour: Colour, rank: Rank, to: Hex, stockpiles: int) -> None:
    move(s, origin, to, colour, rank)
    carry(s, origin, to, stockpiles)


@rule("DEFECT.flee-first")
def can_flee(s: State, origin: Hex, colour: Colour) -> bool:
    return any(
        inhabited(s, to) and among_friends(s, to, colour) and room_to_flee(s, to)
        for to in s.board.near[origin]
    )


@guard("DEFECT.flee-first", Defect, Die)
def unable_to_flee(s: State, origin: Hex, colour: Colour) -> bool:
    return not can_flee(s, origin, colour)


@guard("DEFECT.enemies", Defect)
def among_enemies(s: State, to: Hex, colour: Colour) -> bool:
    return has_enemies(s, to, colour)


@guard("DEFECT.room", Defect)
def room_to_defect(s: State, to: Hex) -> bool:
    return population(s, to) < capacity(s, to)


@guard("DEFECT.supply", Defect)
def piece_to_defect_with(s: State, colour: Colour) -> bool:
    return s.supply[enemy(colour), CIVILIAN] > 0


@effect("DEFECT.replace", Defect)
def defect(s: State, origin: Hex, colour: Colour, rank: Rank, to: Hex) -> None:
    remove(s, origin, colour, rank)
    place(s, to, enemy(colour), CIVILIAN)
    count_survivors(s, colour)


@guard("DIE.defect-first", Die)
def unable_to_defect(s: State, origin: Hex, colour: Colour) -> bool:
    return not piece_to_defect_with(s, colour) or not any(
        inhabited(s, to) and among_enemies(s, to, colour) and room_to_defect(s, to)
        for to in s.board.near[origin]
    )


@effect("DIE.remove", Die)
def die(s: State, origin: Hex, colour: Colour, rank: Rank) -> None:
    remove(s, origin, colour, rank)
    count_survivors(s, colour)


@guard("STARVATION.end", EndStarvation)
def everyone_is_fed(s: State) -> bool:
    return not any(is_starving(s, h) for h in s.board.hexes)


@effect("STARVATION.end", EndStarvation)
def end_starvation(s: State) -> None:
    s.phase = Phase.ACTION
