"""Steps that check what lies on the table during a battle, and after it."""

from misty_waters.language.words import MistyWaters
from misty_waters.names import UNIT_NAMES
from misty_waters.pieces import Unit
from misty_waters.state import Side
from ruleslawyer import expect, then, words

#: What only matters while a battle, or a hand of Dice Poker, is under way.
ON_THE_TABLE = (
    *("stage", "style", "fighter", "acting", "firing", "last_throw", "played", "passed"),
    *("dice", "die", "behind", "reserve", "rerolls", "duels_left", "dice_lost", "casualties"),
    *("rearmed", "landed_sailors", "landed_cannons", "landed_fencer", "contending", "waiting"),
    "pushed",
)


@then("the table is clear")
def table_is_clear(game: MistyWaters) -> None:
    """No die, card or tally is left that could bear on the next battle."""
    s, blank = game.position, game.rules.blank(game.position.board)
    left = [name for name in ON_THE_TABLE if getattr(s, name) != getattr(blank, name)]
    expect("what is left on the table", "nothing", words.listed(left or ["nothing"]))


@then("{unit} has {number} Damage Marker(s)")
def has_markers(game: MistyWaters, unit: Unit, number: int) -> None:
    """A defeated unit keeps them until the battle is settled."""
    expect(f"the markers on {UNIT_NAMES[unit]}", number, game.position.damage[unit])


@then("the {side} has {number} die/dice in reserve")
def has_in_reserve(game: MistyWaters, side: Side, number: int) -> None:
    """For the second clash or, in the Simplified variant, the later duels."""
    expect(f"the {side}'s reserve", number, game.position.reserve[side])


@then("{number} reroll(s) is/are left")
def rerolls_left(game: MistyWaters, number: int) -> None:
    """Of those that were bought with Experience."""
    expect("the rerolls left", number, game.position.rerolls)


@then("nobody has won at Dice Poker")
def poker_is_open(game: MistyWaters) -> None:
    expect("the winner", "nobody", game.position.poker_winner or "nobody")
