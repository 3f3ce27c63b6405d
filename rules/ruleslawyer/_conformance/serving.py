"""An engine's end of the protocol, for our own games."""

import json
from typing import Any

from ruleslawyer._conformance import wire
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._vocabulary.position import Position


class Server:
    def __init__(self, rules: RuleSet) -> None:
        self._rules, self._kinds = rules, {kind.__name__: kind for kind in rules.kinds}
        self._position: Position | None = None

    def answer(self, line: bytes) -> wire.Json:
        """A bad request gets an error, and leaves the position as it was."""
        try:
            request = json.loads(line)
        except (ValueError, RecursionError):
            return {"error": "A request is one JSON object on one line."}
        try:
            return self.answer_to(request)
        except wire.Garbled as error:
            return {"error": str(error)}

    def answer_to(self, request: Any) -> wire.Json:
        rules, s = self._rules, self._position
        match request:
            case {"do": "start", "protocol": protocol, "game": game}:
                if (protocol, game) != (wire.PROTOCOL, rules.book.name):
                    return {"unsupported": f"I play {rules.book.name}, by protocol {wire.PROTOCOL}"}
                name = f"ruleslawyer's {rules.book.spec.title} {rules.selection}".strip()
                setups = {setup: wire.write_position(at) for setup, at in rules.setups.items()}
                return {"protocol": wire.PROTOCOL, "engine": name, "setups": setups}
            case {"do": "load", "position": data}:
                self._position = wire.read_position(rules.book.position_class, data)
                return {"loaded": True}
            case {"do": "moves"} if s:
                return {"moves": [wire.write_move(move) for move in rules.moves(s)]}
            case {"do": "play", "move": data} if s:
                move = wire.read_move(self._kinds, data, s.board)
                if guards := rules.forbidding(s, move):
                    clauses = dict.fromkeys(id for guard in guards for id in guard.rule.clauses)
                    return {"illegal": True, "clauses": list(clauses)}
                self._position = rules.after(s, move)
                return {"position": wire.write_position(self._position)}
            case {"do": "moves" | "play"} if not s:
                return {"error": "Load a position first."}
        return {"error": f"{wire.excerpt(request)} is not a start, load, moves or play request."}
