"""The end of the game."""

from meltwater.moves import TURN_MOVES, Concede, Draw
from meltwater.state import NEUTRAL, Colour, State
from meltwater.units import count, enemy
from ruleslawyer import effect, guard, rule


@guard("END.final", *TURN_MOVES, Draw, Concede)
def still_playing(s: State) -> bool:
    return not s.over


@rule("END.last-unit")
def survives(s: State, colour: Colour) -> bool:
    return any(count(s, h, colour) > 0 for h in s.board.hexes)


@rule("END.last-unit")
def count_survivors(s: State, colour: Colour) -> None:
    """Follows the loss of a unit, so a scenario that leaves a side out doesn't end the game."""
    if colour is not NEUTRAL and not survives(s, colour):
        lose(s, colour)


@rule("END.mutual")
def count_both_sides(s: State, attacker: Colour) -> None:
    if survives(s, enemy(attacker)):
        count_survivors(s, attacker)
    else:
        lose(s, enemy(attacker))


@rule("END.last-unit", "END.concede")
def lose(s: State, faction: Colour) -> None:
    s.over = True
    s.winner = enemy(faction)


@guard("SETUP.sides", Concede)
def leads_a_faction(s: State, player: Colour) -> bool:
    return player is not NEUTRAL


@effect("END.concede", Concede)
def concede(s: State, player: Colour) -> None:
    lose(s, player)
