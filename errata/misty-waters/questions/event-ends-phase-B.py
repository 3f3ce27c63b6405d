"""An immediate Event is the last thing in its phase."""

from misty_waters.decks.events import ANOTHER_PIRATE, draw_event
from misty_waters.pieces import Event
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(draw_event)
def and_end_the_phase(s: State, event: Event) -> None:
    draw_event(s, event)
    if event in ANOTHER_PIRATE or event is Event.TERROR:
        s.harvest = False
