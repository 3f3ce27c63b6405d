"""A game's cases with their expected answers, for suites that run without ruleslawyer."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from ruleslawyer._authoring.board import Board, Hex
from ruleslawyer._authoring.field_types import FieldType
from ruleslawyer._authoring.rules import choices_of
from ruleslawyer._conformance import protocol
from ruleslawyer._conformance.cases import Case, LineOfPlay
from ruleslawyer._conformance.server import Server
from ruleslawyer._engine.ruleset import RuleSet


def vectors(rules: RuleSet, cases: Sequence[Case]) -> protocol.Json:
    fields = protocol.seen_fields(rules.book.position_class)
    return {
        "format": protocol.PROTOCOL,
        "game": rules.book.name,
        "selection": str(rules.selection),
        "position": {
            field.name: {"keys": list(map(_described, field.keys)), "value": _described(field.kind)}
            for field in fields
        },
        "moves": {
            kind.__name__: {name: _described(each) for name, each in choices_of(kind).items()}
            for kind in rules.kinds
        },
        "cases": [_case(Server(rules), case) for case in cases],
    }


def _case(server: Server, case: Case) -> protocol.Json:
    requests = [request for line in case.lines for request in _requests(line)]
    exchanges = [{"request": each, "answer": server.answer(json.dumps(each))} for each in requests]
    return {"name": case.name, "clauses": case.clauses, "exchanges": exchanges}


def _requests(line: LineOfPlay) -> Iterator[protocol.Json]:
    yield {"do": "load", "position": protocol.write_position(line.start)}
    yield {"do": "moves"}
    for move in line.moves:
        yield {"do": "play", "move": protocol.write_move(move)}
        yield {"do": "moves"}


def _described(kind: FieldType | None) -> Any:
    """A kind's values with the default first, or else the name of its type."""
    if kind is None:
        return "any"
    if kind.base is Hex:
        return "hex or null" if kind.optional else "hex"
    return [protocol.written(value) for value in kind.values(Board())] if kind.finite else "integer"
