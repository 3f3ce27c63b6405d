"""Steps for the NPCs and the Events that bring them."""

from collections import Counter

from misty_waters.language.words import MistyWaters, within
from misty_waters.npcs.movement import muster
from misty_waters.pieces import NPCS, Event, Monster, Vessel
from misty_waters.places import Heading
from misty_waters.state import MOST, Phase
from ruleslawyer import expect, given, then, words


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


@given("{monster} has a speed of {speed}")
def monster_speed(game: MistyWaters, monster: Monster, speed: int) -> None:
    game.position.monster_speed[monster] = within("A speed", speed, range(1, MOST))


@given("{ship} has paid off the Dutchman")
def warded(game: MistyWaters, ship: Vessel) -> None:
    """For this Round."""
    game.position.warded[ship] = True


@given("the Event deck holds {events}")
@given("the Event deck is empty")
def event_deck(game: MistyWaters, events: list[Event] | None = None) -> None:
    """Name a card once for each copy."""
    game.position.event_deck = {event: (events or []).count(event) for event in Event}


@given("an Event is due")
def event_is_due(game: MistyWaters) -> None:
    """In the Wheel of Time Phase."""
    game.position.phase, game.position.event_due = Phase.WHEEL, True


@given("there is Fog")
def fog(game: MistyWaters) -> None:
    """It is the current Event, whatever the wind."""
    game.position.fog = True


@then("the Event deck holds {events}")
@then("the Event deck is empty")
def event_deck_holds(game: MistyWaters, events: list[Event] | None = None) -> None:
    wanted, found = (
        words.listed(sorted(map(str, cards)) or ["nothing"])
        for cards in (events or [], Counter(game.position.event_deck).elements())
    )
    expect("the Event deck", wanted, found)
