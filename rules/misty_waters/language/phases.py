"""Steps that play through the parts of a Round in which nobody chooses anything."""

from collections.abc import Callable

from misty_waters.language.words import MistyWaters, within
from misty_waters.moves import (
    Activate,
    Advance,
    EndTurn,
    Halt,
    Idle,
    NextPhase,
    PassOn,
    Produce,
    Sail,
    SetOut,
    Swamp,
    Undergo,
)
from misty_waters.pieces import Nation, Vessel
from misty_waters.places import Place
from misty_waters.state import MOST, Phase, Stage, State
from ruleslawyer import ChoiceNeeded, expect, when, words

#: What happens by itself, in the order in which it is looked for.
ROUTINE = (Halt, Advance, SetOut, Idle, Produce, Activate, Swamp, Undergo, PassOn, NextPhase)
PATIENCE = 300  # moves; far more than a Round has


def carry_on(game: MistyWaters, arrived: Callable[[State], bool]) -> None:
    for _ in range(PATIENCE):
        s = game.position
        if arrived(s):
            return
        if s.phase is Phase.TURNS and s.stage is Stage.PEACE:
            game.play(EndTurn(s.active))
            continue
        options = next((moves for kind in ROUTINE if (moves := game.moves(kind))), [])
        if len(options) > 1 and not isinstance(options[0], (SetOut, Idle, Swamp)):
            raise ChoiceNeeded("The dice have to choose here.", options)
        if not options:
            expect(
                "what comes next", "routine", words.listed(map(str, game.moves()[:3])) or "no move"
            )
        game.play(options[0])
    expect("play", "to get there", f"{PATIENCE} moves without doing so")


@when("{player}'s next turn begins")
def next_turn(game: MistyWaters, player: Nation) -> None:
    """Nobody does anything on the way. It fails if a die is to be rolled or a card drawn."""
    expect(f"a seat for {player}", True, game.position.playing[player])
    start = game.position
    carry_on(game, lambda s: s is not start and s.phase is Phase.TURNS and s.active is player)


@when("play goes on to the {phase}")
def goes_on_to(game: MistyWaters, phase: Phase) -> None:
    """Stops as it begins. It fails if a die is to be rolled or a card drawn on the way."""
    carry_on(game, lambda s: s.phase is phase)


@when("the NPC finishes its move")
def npc_finishes(game: MistyWaters) -> None:
    expect("an NPC under way", Stage.UNDER_WAY, game.position.stage)
    carry_on(game, lambda s: s.stage is not Stage.UNDER_WAY)


@when("{ship} sails by way of {places}")
def sails_through(game: MistyWaters, ship: Vessel, places: list[Place]) -> None:
    """One space after another, ending at the last."""
    for place in places:
        game.play(Sail(ship, place))


@when("Round {number} begins")
def round_begins(game: MistyWaters, number: int) -> None:
    """Skips to the end of the Round before, and turns the Wheel of Time."""
    s = game.position
    s.round, s.phase = within("The Round", number, range(2, MOST)) - 1, Phase.RESET
    game.play(NextPhase())
