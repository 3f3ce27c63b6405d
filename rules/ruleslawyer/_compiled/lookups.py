"""Compiles what is read from the position, the board or a constant."""

from collections.abc import Mapping, Sequence
from typing import Any

from ruleslawyer._authoring.position import keys_in
from ruleslawyer._checked.constants import ZERO, Dictionary
from ruleslawyer._checked.form import Node
from ruleslawyer._checked.operators import shape_of
from ruleslawyer._checked.types import TableType
from ruleslawyer._compiled.loops import Loops
from ruleslawyer._compiled.scope import const, load, nth
from ruleslawyer._compiled.values import MISSING, NotCompiled, span_of

_MOST_FLAGS = 100_000  # in a table of which constant collection holds which member
#: The key that picks a constant collection, and the codes of its members for each code of that.
_Members = tuple[Node, Mapping[int, set[int]]]


class Lookups(Loops):
    def looked_up(self, node: Node) -> str:
        constants = self.constants
        if table := self._by_key(node):
            key, values = table
            return self.found({k: constants.code(v) for k, v in values.items()}, self.value(key))
        match node.op, node.args:
            case "field" | "entry", _:
                is_table = isinstance(node.type, TableType)
                return self.address(node) if is_table else load(self.address(node))
            case "lookup", (owner, key):
                return self.unless(MISSING, f"{self.value(owner)} {self.value(key)} call $find")
            case "keys", (Node(type=TableType(fields)) as owner,):
                keys = constants.code(keys_in(shape_of(fields), constants.board))
                return f"{self.value(owner)} drop {const(keys)}"
            case "keys", (owner,):
                return load(self.value(owner))
            case "board", (position,):
                return self.value(position)
            case "hexes", _:
                return const(constants.code(constants.board.hexes))
            case "near", (h,):
                return nth(const(constants.code((*constants.board.near.values(),))), self.value(h))
            case "distance" | "straight_distance", (origin, to):
                return self.distance(node.op, self.value(origin), self.value(to))
        raise NotCompiled

    def in_table(self, member: Node, collection: Node) -> str | None:
        """A test with no loop, if the collection is a constant or a key picks it from constants."""
        table = self._members(collection)
        if not table or not (span := span_of(set[int]().union(*table[1].values()))):
            return None
        # The flag after the last is 0, which serves for every member outside the span.
        if not (row := self._row(table, range(span.start, span.stop + 1))):
            return None
        size = const(len(span))

        def flag(n: str) -> str:
            return nth(row, f"{n} {size} {n} {size} i32.lt_u select", offset=0)

        return self.held([f"{self.value(member)} {const(span.start)} i32.sub"], flag)

    def _row(self, table: _Members, codes: Sequence[int]) -> str | None:
        """The address of a word for each code, which says whether the collection has it."""
        if len(codes) * len(table[1]) > _MOST_FLAGS:
            return None
        rows = {k: self.constants.placed(n in own for n in codes) for k, own in table[1].items()}
        return self.found(rows, self.value(table[0]))

    def _members(self, collection: Node) -> _Members | None:
        known, code = self.known(collection), self.constants.code
        if table := self._by_key(collection) if known is None else (ZERO, {0: known}):
            return table[0], {
                k: {*map(code, own)} for k, own in table[1].items() if own is not None
            }
        return None

    def _by_key(self, node: Node) -> tuple[Node, Mapping[int, Any]] | None:
        """The one value that it depends on, as in `CARDS[c].suit`, and its own for each code."""
        code = self.constants.code
        match node.op, node.args:
            case "lookup", (Node("constant", data=Dictionary(entries)), key):
                return key, {code(k.data): v.data for k, v in entries}
            case "attribute", (owner,):
                parts = {code(k): v.data for k, v in node.data.items()}
                if not (inner := self._by_key(owner)):
                    return owner, parts
                return inner[0], {
                    k: parts[n] for k, v in inner[1].items() if (n := code(v)) in parts
                }
        return None
