"""One of our own engines, made to seem one that can't load and has no fields but its winner.

Its arguments are a game's name, and then its choice of rules as JSON.
"""

import json
import sys

import ruleslawyer
from ruleslawyer._conformance.protocol import write_move, written
from ruleslawyer._engine.chance import chances
from ruleslawyer.adapter import serve

rules = ruleslawyer.load(sys.argv[1], **json.loads(sys.argv[2]))


def moves(s):
    listed = rules.moves(s)
    odds = chances(rules, s) if any(move.chance for move in listed) else {}
    return [(write_move(m), m, odds.get(m, 0) if m.chance else None) for m in listed]


setups = {name: s.copy for name, s in rules.setups.items()}
serve("Ours", setups, moves, rules.after, position=lambda s: {"winner": written(s.winner)})
