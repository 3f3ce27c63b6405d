"""What is always true. `ruleslawyer prove` proves each from the rules, for every board."""

from ruleslawyer import invariant

from camp.play import TENTS_PER_HEX
from camp.state import Player, State


@invariant("PITCH.room")
def within_room(s: State) -> bool:
    """Neither player has more tents in a hex than it has room for, or fewer than none."""
    return all(0 <= s.tents[h, p] <= TENTS_PER_HEX for h in s.board.hexes for p in Player)


@invariant("PITCH.privacy")
def rivals_apart(s: State) -> bool:
    """Rival tents never share a hex, or stand side by side."""
    return all(
        s.tents[h, Player.GREEN] == 0 or s.tents[n, Player.ORANGE] == 0
        for h in s.board.hexes
        for n in (h, *s.board.near[h])
    )
