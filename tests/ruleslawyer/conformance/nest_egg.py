"""A second engine for the game in test_replaying.py. It only starts, lists moves and plays one.

Its arguments name what it does otherwise, and what it keeps quiet about.
"""

import os
import sys
from fractions import Fraction
from importlib import import_module
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3] / "rules" / "ruleslawyer"))
serve = import_module("adapter").serve  # by itself, as a copy of it would be used
QUIRKS, PLAYERS = set(sys.argv[1:]), ["ann", "bob"]


def begin():
    print("shuffling")
    os.write(1, b"and from C\n")
    first = [0, "head-start" in QUIRKS]
    return {"turn": 0, "die": 0, "ones": 0, "points": [*map(int, first)], "egg": [0, 0]}


def moves(s):
    who = s["turn"] % 2
    if s["turn"] >= (10 if "long" in QUIRKS else 8):
        return
    if not s["die"]:
        ways = [1, 1, 1 if "fair-die" in QUIRKS else 2]
        for face, n in enumerate(ways, 1):
            odds = [] if "no-odds" in QUIRKS else [Fraction(n, sum(ways))]
            yield {"Roll": {"face": face}}, face, *odds
        return
    if not ("no-late-banking" in QUIRKS and s["turn"] >= 5 and s["die"] == 2):
        yield {"Bank": {"player": PLAYERS[who]}}, "points"
    if not s["egg"][who] or "second-egg" in QUIRKS:
        yield {"Hide": {"player": PLAYERS[who]}}, "egg"


def play(s, action):
    who = s["turn"] % 2
    if action in ("points", "egg"):
        s[action][who] += s["die"]
        s["turn"], s["die"] = s["turn"] + 1, 0
        return
    s["die"], s["ones"] = action, s["ones"] + 1 if action == 1 else 0
    if s["ones"] == 5 and "no-bonus" not in QUIRKS:
        s["points"][who] += 5 if "old-bonus" in QUIRKS else 10


def scores(s):
    eggs = [0, 0] if "forgets-eggs" in QUIRKS else s["egg"]
    return {name: s["points"][n] + eggs[n] for n, name in enumerate(PLAYERS)}


def view(s, viewer):
    is_seen = {"leaks": lambda name: True, "blind": lambda name: False}
    sees = next((is_seen[quirk] for quirk in QUIRKS & is_seen.keys()), viewer.__eq__)
    return {"egg": {name: n for name, n in zip(PLAYERS, s["egg"], strict=True) if sees(name)}}


def position(s):
    return {"dye" if "misspells" in QUIRKS else "die": s["die"]}


extras = {} if "quiet" in QUIRKS else {"position": position, "scores": scores, "view": view}
serve("Nest Egg", {"Standard": begin}, moves, play, **extras)
