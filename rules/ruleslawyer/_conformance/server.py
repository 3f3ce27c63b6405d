"""An engine's end of the protocol, for our own games."""

import json
from typing import Any

from ruleslawyer._authoring.position import Position
from ruleslawyer._conformance import protocol
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._support.errors import IllegalMove


class Server:
    def __init__(self, rules: RuleSet) -> None:
        self._rules, self._kinds = rules, {kind.__name__: kind for kind in rules.kinds}
        self._position: Position | None = None

    def answer(self, line: str | bytes) -> protocol.Json:
        """A bad request gets an error, and leaves the position as it was."""
        try:
            return self._answer_to(json.loads(line))
        except (json.JSONDecodeError, UnicodeDecodeError, RecursionError):
            return {"error": "A request is one JSON object on one line."}
        except protocol.Garbled as error:
            return {"error": str(error)}
        except IllegalMove as refusal:
            return {"illegal": True, "clauses": list(refusal.clauses)}

    def _answer_to(self, request: Any) -> protocol.Json:
        rules, s = self._rules, self._position
        match request:
            case {"do": "start", "protocol": version, "game": game}:
                if (version, game) != (protocol.PROTOCOL, rules.book.name):
                    return {
                        "unsupported": f"I play {rules.book.name}, by protocol {protocol.PROTOCOL}"
                    }
                name = f"ruleslawyer's {rules.book.spec.title} {rules.selection}".strip()
                setups = {setup: protocol.write_position(at) for setup, at in rules.setups.items()}
                return {"protocol": protocol.PROTOCOL, "engine": name, "setups": setups}
            case {"do": "load", "position": data}:
                self._position = protocol.read_position(rules.book.position_class, data)
                return {"loaded": True}
            case {"do": "moves"} if s:
                return {"moves": [protocol.write_move(move) for move in rules.moves(s)]}
            case {"do": "play", "move": data} if s:
                move = protocol.read_move(self._kinds, data, s.board)
                rules.refuse_illegal(s, move)
                self._position = rules.after(s, move)
                return {"position": protocol.write_position(self._position)}
            case {"do": "moves" | "play"} if not s:
                return {"error": "Load a position first."}
        return {
            "error": f"{protocol.excerpt(request)} is not a start, load, moves or play request."
        }
