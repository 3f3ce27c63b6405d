"""What can be said of a position: in a scenario, in a witness and in an erratum."""

from meltwater.language.notation import Meltwater
from meltwater.state import CLEAN, DEAD, DIRTY, Marker
from ruleslawyer import Consequence, Hex, Phrase, Role

REFUGEE = "(neutral )(white )refugee(s)"


def _has_no_pieces(game: Meltwater, hex: Hex) -> None:
    s = game.position
    if s.stockpiles[hex] or any(count for (h, _, _), count in s.units.items() if h == hex):
        raise ValueError(f"{hex} already holds pieces. Give its pieces in one step.")


def _is_unmarked(game: Meltwater, hex: Hex, marker: Marker) -> None:
    if (old := game.position.marker[hex]) not in (CLEAN, marker) and marker is not DEAD:
        raise ValueError(f"{hex} is already {old.title()}. Drop one of the two steps.")


def _dirty_the_ring(game: Meltwater, hex: Hex, marker: Marker) -> None:
    s = game.position
    s.marker |= {n: DIRTY for n in s.board.near[hex] if marker is DEAD and s.marker[n] is CLEAN}


def _pieces(at: str) -> dict[str, str]:
    return {
        "({colour} ){rank}": f"units[{at}, colour, rank] from supply[colour, rank]",
        "stockpile(s)": f"stockpiles[{at}] from spare_stockpiles",
        REFUGEE: f"units[{at}, neutral, civilian] from supply[neutral, civilian]",
        "({colour} )unit(s)": f"units[{at}, colour, rank] from supply[colour, rank]",
    }


PHRASES = [
    Phrase("it is {Season}", "season == season"),
    Phrase("{hex} is/are ice", "ice[hex]", otherwise="{hex} is/are snow"),
    Phrase(
        "{hex} is/are {Marker}",
        "marker[hex] == marker",
        before=_is_unmarked,
        after=_dirty_the_ring,
        help="A Dead hex is not Dirty. As a Given, it makes its clean neighbours Dirty.",
    ),
    Phrase(
        "{hex} holds/hold {pieces}",
        _pieces("hex"),
        only=True,
        otherwise="{hex} is/are empty",
        before=_has_no_pieces,
        help="Pieces come from the supply. Markers aren't pieces.",
    ),
    Phrase(
        "the supply holds {pieces}",
        {
            "({colour} ){rank}": "supply[colour, rank] from out_of_play[colour, rank]",
            "stockpile(s)": "spare_stockpiles from lost_stockpiles",
            REFUGEE: "supply[neutral, civilian] from out_of_play[neutral, civilian]",
        },
        help="A Given sets the rest of that kind aside, so place the pieces on the board first.",
    ),
    Phrase("the board holds {pieces}", _pieces("any")),
    Phrase(
        "it is {Player}'(s) {Phase} Phase",
        "not over and active == player and phase == phase",
        always=True,
    ),
    Phrase("it is the {Phase} Phase", "phase == phase"),
    Phrase("it is {Player}'(s) turn", "active == player"),
    Phrase("it is turn {turn}", "turn == turn"),
    Phrase("{Player} has taken {number} action(s)", "active == player and actions_taken == number"),
    Phrase("{Player} has {number} action(s) left", "actions_left(player) == number"),
    Phrase("the {token}( radiation) token has been placed", "placed[token]"),
    Phrase("{Player} has won", "over and winner == player"),
    Phrase("the game is drawn", "over and winner == None"),
    Phrase("{hex} is/are starving", "is_starving(hex)", otherwise="{hex} is/are not starving"),
    Phrase(
        "{hex} supports {number} {colour} unit(s)",
        "support(hex, colour) == number",
        help="For an empty hex, it is what such units would get there.",
    ),
    Phrase("{hex} has a Support of {number}", "capacity(hex) == number"),
    Phrase(
        ("the party holds/includes/carries {pieces}", "the unit carries/takes {pieces}"),
        {
            "civilian(s)": "move.civilians",
            "soldier(s)": "move.soldiers",
            "unit(s)": "move.civilians + move.soldiers",
            "stockpile(s)": "move.stockpiles",
        },
        help="The pieces that march, or the stockpile that a fleeing unit takes.",
    ),
]
_SIDES = {"player": "", "colour": "the side of the unit in question", "active": "the side to play"}
ROLES = [
    Role("the player", _SIDES),
    Role("friendly", _SIDES),
    Role(
        "the enemy",
        {
            "enemy(player)": "",
            "opponent(colour)": "the faction against the unit in question. Neutrals have none",
            "enemy(active)": "the side that isn't to play",
        },
    ),
    Role("the unit", "rank"),
]
CONSEQUENCES = [
    Consequence("{hex} becomes Dead", "kill_hex(hex) and dirty_the_ring(hex)"),
    Consequence("{hex} gains radiation", "add_radiation(hex)", help="as from a Doomsday token"),
    Consequence(
        "{hex} loses {number} {colour} {rank}(s)",
        "remove(hex, colour, rank) and count_survivors(colour)",
        only_if="units[hex, colour, rank] > 0",
        help="as many as are there",
    ),
    Consequence(
        ("the Action Phase ends( immediately)", "the player's Action Phase ends( immediately)"),
        "end_actions()",
        only_if="actions_left(move.player) > 0",
        help="unless the move has ended it already",
    ),
    Consequence("{player} wins( the game)", "lose(enemy(player))", "not over", "unless it is over"),
    Consequence(
        "{player} spends {number} (more )action(s)",
        "spend_action()",
        "actions_left(player) > 0",
        "if any is left",
    ),
    Consequence("{player} loses the game", "lose(player)", "not over", "unless it is over"),
]
