"""The same claim for CrossHair, on the same rules, but on one board of seven hexes."""

import ruleslawyer
from ruleslawyer import Board, Hex

RULES = ruleslawyer.load("meltwater")

from meltwater.moves import March  # noqa: E402
from meltwater.state import BLUE, CIVILIAN, RED, SOLDIER, Marker  # noqa: E402

CENTRE = Hex.named("B2")
BOARD = Board([CENTRE, *Board.rectangle(3, 3).near[CENTRE]])
BLANK = RULES.blank(BOARD)
PLACES = [(h, c, rank) for h in BOARD.hexes for c in (BLUE, RED) for rank in (CIVILIAN, SOLDIER)]
SINGLE_FACTION = RULES.function(RULES.claims["single-faction"])
GUARDS = RULES.guards[March]
for source in (*GUARDS, *RULES.effects[March]):
    RULES.bind(source)  # so that CrossHair spends no time on compiling

Seven = tuple[int, int, int, int, int, int, int]


def march_keeps_single_faction(
    units: tuple[Seven, Seven, Seven, Seven],
    stockpiles: Seven,
    dead: tuple[bool, bool, bool, bool, bool, bool, bool],
    blue: bool,
    origin: int,
    to: int,
    party: tuple[int, int, int],
) -> bool:
    """
    pre: 0 <= origin < 7 and 0 <= to < 7
    post: _
    """
    s, counts = BLANK.copy(), [n for some in units for n in some]
    if any(n < 0 for n in (*counts, *stockpiles, *party)):
        return True
    s.active = BLUE if blue else RED
    s.units.update(zip(PLACES, counts, strict=True))
    s.stockpiles.update(zip(BOARD.hexes, stockpiles, strict=True))
    # March asks only about the ground that it goes to.
    s.marker[BOARD.hexes[to]] = Marker.DEAD if dead[to] else Marker.CLEAN
    move = March(s.active, BOARD.hexes[origin], BOARD.hexes[to], *party)
    if not SINGLE_FACTION(s) or not all(RULES.apply(guard, move, s) for guard in GUARDS):
        return True
    return SINGLE_FACTION(RULES.after(s, move))
