"""A whole battle in one step, for scenarios about what follows it."""

from misty_waters.battles.dice import roller
from misty_waters.language.whens import routine_move
from misty_waters.language.words import MistyWaters
from misty_waters.moves import Back, Roll
from misty_waters.state import BOARDING, FIGHTING, Side
from ruleslawyer import expect, when


@when("the {side} wins every duel")
def wins_every_duel(game: MistyWaters, side: Side) -> None:
    """Its dice all show 6 and the other side's 1. Plays on, as far as any prize."""
    expect("the battle", BOARDING, game.position.style)
    while game.position.stage in FIGHTING:
        if game.moves(Roll):
            game.play(Roll(6 if game.ask(roller) is side else 1))
        else:
            move = next(iter(game.moves(Back)), None) or routine_move(game)
            assert move
            game.play(move)
