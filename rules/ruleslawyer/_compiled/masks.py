"""Tests 64 values of one name at a time, with a bit for each, so that a loop skips those that fail.

That can be done where a test compares a row of a table with something that is the same for them
all, or is made of such tests by `and`, `or`, `not` and calls of short rules.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ruleslawyer._checked.constants import FALSE
from ruleslawyer._checked.form import Function, Node
from ruleslawyer._checked.operators import shape_of
from ruleslawyer._checked.types import TableType, is_plain
from ruleslawyer._compiled.lookups import Lookups
from ruleslawyer._compiled.reading import filters, free_in
from ruleslawyer._compiled.scope import Body, const, nth
from ruleslawyer._compiled.values import NONE

_FEWEST = 5  # values for which a test is made in this way
_DEEPEST = 3  # calls within calls that are written out
#: The address of a word for each value; or those words, if they are constants.
_Row = str | list[int]


@dataclass(frozen=True)
class Mask:
    codes: Sequence[int]
    first: int  # the local with the index of the first of the 64 codes
    bits: int  # the local with a bit for each of them that has passed so far
    #: What differs between the values: each is the value itself, or a local with a test's bits.
    names: Mapping[str, int | None]
    depth: int = 0

    def varies(self, node: Node) -> bool:
        return any(each.data in self.names for each in free_in(node))

    def is_value(self, node: Node) -> bool:
        return node.op == "local" and self.names.get(node.data, 0) is None

    def keeping(self, bits: str, is_inverted: bool = False) -> str:
        inverted = "i64.const -1 i64.xor" if is_inverted else ""
        return f"local.get {self.bits} {bits} {inverted} i64.and local.set {self.bits}"

    def if_any(self, code: str) -> str:
        """As Python works out a test only for the values that get as far as it."""
        return f"local.get {self.bits} i64.const 0 i64.ne if {code} end"


class Narrowing(NamedTuple):
    code: str  # it clears the bits of values that fail a test
    is_exact: bool  # whether it clears them all, so that the test needn't be made again


_NOTHING = Narrowing("", False)


class Masks(Lookups):
    def mask(self, codes: Sequence[int], name: str) -> Mask:
        return Mask(codes, self.fresh(), self.fresh(is_wide=True), {name: None})

    def narrowing(self, test: Node, mask: Mask) -> Narrowing | None:
        """None if it would save nothing."""
        found = self._narrowed(test, mask)
        return found if len(mask.codes) >= _FEWEST and found.code else None

    def passing(self, mask: Mask, narrowings: Iterable[Narrowing], body: Body) -> str:
        """A loop through the values that are left."""
        first, bits, size = f"local.get {mask.first}", f"local.get {mask.bits}", len(mask.codes)
        if not size:
            return ""
        code = f"{first} {bits} i64.ctz i32.wrap_i64 i32.add"
        if mask.codes != [*range(size)]:
            code = nth(const(self.constants.listed(mask.codes)), code)
        drop = mask.keeping(f"{bits} i64.const 1 i64.sub")
        turn = self.held([code], lambda item: f"{drop} {body(item)} br $l{mask.bits}")
        last = f"i64.const {2 ** ((size - 1) % 64 + 1) - 1}"
        return (
            f"i32.const 0 local.set {mask.first} loop $l{mask.first} "
            f"i64.const -1 {last} {first} {const(size - 64)} i32.lt_s select local.set {mask.bits} "
            f"{' '.join(each.code for each in narrowings)} "
            f"loop $l{mask.bits} {mask.if_any(turn)} end "
            f"{first} i32.const 64 i32.add local.tee {mask.first} {const(size)} i32.lt_s "
            f"{f'br_if $l{mask.first}' if size > 64 else 'drop'} end"
        )

    def _loop(self, node: Node, body: Body, stops: bool) -> str:
        if self._is_set(node):
            return self._members_of(node, "", lambda mask, own: self.passing(mask, own, body))
        if node.op != "each" or not isinstance(name := node.data, str):
            return super()._loop(node, body, stops)

        def filtered(mask: Mask, narrowings: list[Narrowing]) -> str:
            gives = node.args[1]
            while filters(gives) and (found := self.narrowing(gives.args[0], mask)):
                narrowings.append(found)
                if not found.is_exact:
                    break
                gives = gives.args[1]
            if not narrowings:
                return ""
            return self.passing(
                mask, narrowings, lambda x: self.within({name: x})._loop(gives, body, stops)
            )

        over, code = node.args[0], ""
        if self._is_set(over):
            code = self._members_of(over, name, filtered)
        elif isinstance(known := self.known(over), tuple):
            code = filtered(self.mask([*map(self.constants.code, known)], name), [])
        return code or super()._loop(node, body, stops)

    def _is_set(self, node: Node) -> bool:
        return node.op == "collection" and node.data.collection is not list

    def _members_of(
        self, collection: Node, name: str, then: Callable[[Mask, list[Narrowing]], str]
    ) -> str:
        mask = self.mask([*self.module.codes.values(collection.data.keys[-1])], name)
        return self.held(
            [self.address(collection)],
            lambda row: then(mask, [self._kept(mask, row, 0, 0, is_inside=False)]),
        )

    def _narrowed(self, test: Node, mask: Mask) -> Narrowing:
        if not mask.varies(test):
            clear = f"{self.value(test)} i32.eqz if i64.const 0 local.set {mask.bits} end"
            return Narrowing(mask.if_any(clear), True)
        match test.op, test.args:
            case "and", (first, *rest):
                if not (found := self._narrowed(first, mask)).is_exact or not rest:
                    return found
                more = self._narrowed(replace(test, args=(*rest,)), mask)
                if not more.code and not mask.varies(first):
                    return _NOTHING
                return Narrowing(f"{found.code} {more.code}", more.is_exact)
            case "not", (Node("not", _, (inner,)),):
                return self._narrowed(inner, mask)
            case "not", (inner,):
                bits, found = self._apart(inner, mask)
                inverted = mask.keeping(f"local.get {bits}", is_inverted=True)
                return Narrowing(f"{found.code} {inverted}", True) if found.is_exact else _NOTHING
            case "local", _ if not mask.is_value(test):
                return Narrowing(mask.keeping(f"local.get {mask.names[test.data]}"), True)
            case "call", _ if mask.depth < _DEEPEST:
                return self._called(test.data, test.args, mask)
            case "==" | "<" | "<=", (left, right):
                return self._comparison(test.op, left, right, mask)
        row = self._words(test, mask)
        return self._kept(mask, row, 0, 0, is_inside=False) if row else _NOTHING

    def _apart(self, test: Node, mask: Mask) -> tuple[int, Narrowing]:
        """A new local, and how to leave in it the bits of those that pass."""
        own = replace(mask, bits=self.fresh(is_wide=True))
        code, is_exact = self._narrowed(test, own)
        return own.bits, Narrowing(f"local.get {mask.bits} local.set {own.bits} {code}", is_exact)

    def _called(self, function: Function, arguments: Sequence[Node], mask: Mask) -> Narrowing:
        *lets, last = function.body.args or [function.body]
        if last.op != "return" or any(each.op != "let" for each in lets):
            return _NOTHING
        given = [[*zip(function.arguments, arguments, strict=True)]]
        scope, steps, depth = self, [], mask.depth + 1
        for pairs in (*given, *([(each.data, each.args[0])] for each in lets)):
            held, varying = dict[str, str](), dict[str, int | None]()
            for name, value in pairs:
                if not mask.varies(value):
                    steps.append(f"{scope.value(value)} local.set {(n := self.fresh())}")
                    held[name] = f"local.get {n}"
                elif value.op == "local":
                    varying[name] = mask.names[value.data]
                elif value.type is bool and (found := scope._apart(value, mask))[1].is_exact:
                    varying[name] = found[0]
                    steps.append(found[1].code)
                else:
                    return _NOTHING
            others = {name: bits for name, bits in mask.names.items() if name not in held}
            scope, mask = scope.within(held), replace(mask, names=others | varying, depth=depth)
        code, is_exact = scope._narrowed(last.args[0], mask)
        if not code:
            return _NOTHING
        return Narrowing(
            mask.if_any(" ".join([*steps, self.module.branch(function), code])), is_exact
        )

    def _comparison(self, op: str, left: Node, right: Node, mask: Mask) -> Narrowing:
        is_left = mask.varies(left)
        own, other = (left, right) if is_left else (right, left)
        row = self._words(own, mask)
        if not row or mask.varies(other) or not is_plain(other.type):
            return _NOTHING

        def compared(word: str | int) -> str:
            if op == "==":
                return self._kept(mask, row, word, word, is_inside=True).code
            # `a < b` is `not b <= a`.
            is_at_most = is_left == (op == "<=")
            low, high = (NONE, word) if is_at_most else (word, -NONE - 1)
            return self._kept(mask, row, low, high, is_inside=op == "<=").code

        if other.op == "constant":
            return Narrowing(compared(self.constants.code(other.data)), True)
        return Narrowing(mask.if_any(self.held([self.value(other)], compared)), True)

    def _words(self, node: Node, mask: Mask) -> _Row | None:
        """What it is for each of the codes, if none of them can make it raise."""
        if not is_plain(node.type):
            return None
        if mask.is_value(node):
            return [*mask.codes]
        match node.op, node.args:
            case "entry", (Node(type=TableType(fields)), *_, key) if mask.is_value(key):
                row, keys = replace(node, args=node.args[:-1]), shape_of(fields).keys
                is_whole = [*self.module.codes.values(keys[-1])] == mask.codes
                return self.address(row) if is_whole and not mask.varies(row) else None
            case "in", (member, collection) if mask.is_value(member):
                if isinstance(known := self.known(collection), range):
                    return [n in known for n in mask.codes]
                members = None if mask.varies(collection) else self._members(collection)
                return self._row(members, mask.codes) if members else None
        key, values = self._by_key(node) or (FALSE, {})
        if not mask.is_value(key) or not values.keys() >= {*mask.codes}:
            return None
        return [self.constants.code(values[n]) for n in mask.codes]

    def _kept(
        self, mask: Mask, row: _Row, low: str | int, high: str | int, is_inside: bool
    ) -> Narrowing:
        """Keeps the values whose word in the row is from `low` to `high`; or else the others."""
        first = f"local.get {mask.first}"
        if isinstance(row, list) and isinstance(low, int) and isinstance(high, int):
            bits = self.constants.bits([not low <= word <= high for word in row])
            outside = f"{first} i32.const 3 i32.shr_u i64.load offset={bits}"
        else:
            start = const(self.constants.placed(row)) if isinstance(row, list) else row
            ends = " ".join(const(end) if isinstance(end, int) else end for end in (low, high))
            size = const(min(len(mask.codes), 64))
            outside = f"{start} {first} i32.const 2 i32.shl i32.add {size} {ends} call $outside"
        return Narrowing(mask.if_any(mask.keeping(outside, is_inverted=is_inside)), True)
