"""An engine's end of the protocol, for our own games."""

import json
from typing import Any

from ruleslawyer._authoring.position import Position
from ruleslawyer._conformance import protocol
from ruleslawyer._engine.chance import weights
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.views import player_named, view_of
from ruleslawyer._support.errors import IllegalMove, InputError


class Server:
    def __init__(self, rules: RuleSet, gives_odds: bool = True) -> None:
        self._gives_odds = gives_odds
        self._rules, self._kinds = rules, {kind.__name__: kind for kind in rules.kinds}
        self._position: Position | None = None

    def answer(self, line: str | bytes) -> protocol.Json:
        """A bad request gets an error, and leaves the position as it was."""
        try:
            return self._answer_to(json.loads(line))
        except (json.JSONDecodeError, UnicodeDecodeError, RecursionError):
            return {"error": "A request is one JSON object on one line."}
        except (protocol.Garbled, InputError) as error:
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
                offers = {"begins": [*setups], "loads": True, "views": bool(rules.secrets)}
                return {"protocol": protocol.PROTOCOL, "engine": name, "setups": setups, **offers}
            case {"do": "begin", "setup": str(setup)}:
                self._position = rules.start(setup).position
                return {"position": protocol.write_position(self._position)}
            case {"do": "load", "position": data}:
                self._position = protocol.read_position(rules.book.position_class, data)
                return {"loaded": True}
            case {"do": "moves"} if s:
                return self._listing(s)
            case {"do": "view", "player": str(player)} if s:
                seen = view_of(rules, s, player_named(rules, player)).position
                return {"position": protocol.write_position(seen)}
            case {"do": "play", "move": data} if s:
                move = protocol.read_move(self._kinds, data, s.board)
                rules.refuse_illegal(s, move)
                self._position = rules.after(s, move)
                return {"position": protocol.write_position(self._position)}
            case {"do": "moves" | "play" | "view"} if not s:
                return {"error": "Load a position first."}
        known = "start, begin, load, moves, play or view"
        return {"error": f"{protocol.excerpt(request)} is not a {known} request."}

    def _listing(self, s: Position) -> protocol.Json:
        moves = self._rules.moves(s)
        answer: protocol.Json = {"moves": [*map(protocol.write_move, moves)]}
        if self._gives_odds and (chance := [move for move in moves if move.chance]):
            ways = weights(self._rules, s, chance)
            answer["odds"] = [float(ways.get(m, 0)) if m.chance else None for m in moves]
        return answer
