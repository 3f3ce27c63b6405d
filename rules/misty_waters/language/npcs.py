"""Steps for the NPCs and the Events that bring them."""

from misty_waters.language.words import MistyWaters, within
from misty_waters.npcs.movement import muster
from misty_waters.pieces import NPCS
from misty_waters.places import Heading
from misty_waters.state import Phase
from ruleslawyer import given


@given("the NPCs are about to move")
def about_to_move(game: MistyWaters) -> None:
    """Those already in play, in a Round when Pirates move."""
    game.position.phase = Phase.NPC
    game.ask(muster, True)


@given("the NPCs are about to attack")
def about_to_attack(game: MistyWaters) -> None:
    """Those already in play."""
    about_to_move(game)
    game.position.to_move |= dict.fromkeys(NPCS, False)


@given("the Direction Dice is marked {headings}")
def direction_dice(game: MistyWaters, headings: list[Heading]) -> None:
    """So that a scenario needn't rely on the stand-in faces."""
    within("The number of faces", len(headings), range(1, 7))
    game.position.die_faces = {heading: headings.count(heading) for heading in Heading}


@given("there is Fog")
def fog(game: MistyWaters) -> None:
    """It is the current Event, whatever the wind."""
    game.position.fog = True
