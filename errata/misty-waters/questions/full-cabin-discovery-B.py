"""A find that the cabin can't take stays on the island."""

from misty_waters.decks.discoveries import stays_face_up
from misty_waters.economy.ships import cabin_has_room
from misty_waters.pieces import Discovery
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(stays_face_up)
def or_for_want_of_room(s: State, card: Discovery) -> bool:
    for_the_cabin = card in (Discovery.ARTIFACT, Discovery.TALE)
    return stays_face_up(s, card) or (for_the_cabin and not cabin_has_room(s, s.cardholder))
