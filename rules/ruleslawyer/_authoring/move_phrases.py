"""The phrase of a move that has no `says`."""

import re
from dataclasses import fields
from typing import Any

from ruleslawyer._authoring.words import listed
from ruleslawyer._support.text import spaced

PLAYER_WORDS = ("player", "seat", "side", "faction", "team")
_PREPOSITIONS = {word: word for word in ("at", "on", "to", "into", "onto", "via", "against")}
_PREPOSITIONS |= {"origin": "from", "source": "from", "from_": "from", "destination": "to"}


def usual_phrase(move: Any) -> str:
    """As in "{player} slides from {origin} to {to}", made of the names of a move and its fields."""
    verb, _, rest = spaced(move.__name__).lower().partition(" ")
    names = [each.name for each in fields(move)]
    mover = next((name for name in names if name in (move._by, *PLAYER_WORDS)), "")
    others = [name for name in names if name != mover]
    details = [name for name in others if name not in _PREPOSITIONS]
    places = [f"{_PREPOSITIONS[name]} {{{name}}}" for name in others if name not in details]
    named = [f"{name.replace('_', ' ')} {{{name}}}" for name in details]
    chosen = [f"{{{details[0]}}}"] if len(details) == 1 else [f"with {listed(named)}"] * bool(named)
    if move.chance and not mover:
        start = [f"the {verb}", rest, "is" if len(details) == 1 else "happens"]
    else:
        does = re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|ch|sh|o)$", r"\1e", verb)) + "s"
        start = [f"{{{mover}}}" if mover else "the player", does, rest]
    return " ".join(filter(None, [*start, *chosen, *places]))
