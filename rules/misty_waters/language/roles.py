"""Whom and what an erratum's sentence can be about, and what it can have happen."""

from misty_waters.battles.boarding import boarding_dice, bonus
from misty_waters.battles.broadside import guns
from misty_waters.language.words import KINDS_OF_PLACE
from misty_waters.moves import (
    BY_SHIP,
    DEALS,
    IN_BATTLE,
    Advance,
    Attack,
    Cede,
    Conclude,
    Land,
    Roll,
    Sail,
)
from misty_waters.pieces import Kind, Nation, Unit
from ruleslawyer import Consequence, Every, Role

#: A die is also rolled at Dice Poker, where nobody is fighting.
FIGHTING = (*(kind for kind in IN_BATTLE if kind is not Roll), Conclude, guns, boarding_dice, bonus)

ROLES = [
    Role(
        "the player",
        {
            "player": "",
            "owner(ship)": "the ship's owner",
            "owner(unit)": "the owner of the unit in question. An NPC has none",
            "commander(side)": "whoever commands that side. An NPC has nobody",
        },
    ),
    Role("the other player", {"owner(to)": "the receiver's owner"}),
    Role("the other player", "other", [*DEALS, Cede]),
    Role("the other player", {"owner(target)": "the target's owner. An NPC has none"}, [Attack]),
    Role("the active player", {"active": "whoever is taking a turn or drafting, or last did"}),
    Role(
        "the ship",
        {
            "ship": "",
            "unit": "the unit in question, ship or not",
            "fighter[side]": "that side's unit",
        },
    ),
    Role("the attacker", {"unit": "", "ship": ""}, [Attack, Land]),
    Role("the defender", "target", [Attack]),
    Role("the attacker", "fighter[attacker]", FIGHTING),
    Role("the defender", "fighter[defender]", FIGHTING),
    Role("the receiver", "to"),
    Role("the origin", "head_of(ship)", [Sail]),
    Role("the destination", "place", [Sail, Advance]),
    Role("the Port", {"at[ship]": "wherever the ship is"}, [*BY_SHIP, Land]),
    Role("the island", {"at[ship]": "wherever the ship is, island or not"}, [*BY_SHIP, Land]),
]
NOUNS = [
    Every("player", Nation, "playing[it]"),
    *(Every(kind, Unit, f"is_a(it, {kind.name.lower()}) and present[it]") for kind in Kind),
    *(Every(noun, kind) for noun, kind in KINDS_OF_PLACE.items()),
]
CONSEQUENCES = [
    Consequence("{player} gains/gets/receives {number} {asset}(s)", "earn(player, asset, number)"),
    Consequence(
        "{player} loses/pays {number} {asset}(s)",
        "forfeit(player, asset, number)",
        help="as far as possible",
    ),
    Consequence(
        "{ship} gains/gets/receives {number} {item}(s)",
        "take_aboard(ship, item)",
        only_if="present[ship] and can_take(ship, item)",
        help="as far as there is room",
    ),
    Consequence(
        "{unit} loses {number} {item}(s)",
        "lose(unit, item, number)",
        help="as many as it has of just that piece; it stays afloat",
    ),
    Consequence(
        ("{ship} is Lost", "{ship} sinks"),
        "lose_ship(ship)",
        only_if="present[ship] and is_player_ship(ship)",
        help="if it is a Player Ship",
    ),
]
