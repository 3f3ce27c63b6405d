"""Compiles a run through a collection. Where it can, it never puts the collection in memory."""

from collections.abc import Callable, Sequence
from math import prod
from typing import Any, TypeVar

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.field_types import FieldType
from ruleslawyer._authoring.position import keys_in
from ruleslawyer._checked.constants import Dictionary
from ruleslawyer._checked.form import Node
from ruleslawyer._checked.operators import shape_of
from ruleslawyer._checked.types import LAZY, Seq, TableType
from ruleslawyer._compiled.reading import filters
from ruleslawyer._compiled.scope import TRAP_IF, Body, Item, Scope, const, load, nth, unpacked

T = TypeVar("T")
#: The ops whose items are made one by one, and put in memory only if they have to be.
MADE_BY_LOOPS = ("each", "range", "collection", "numbered", "ranks", "zip", "reversed", "nearest")
_COPIES = 6  # of a loop's body that may be written out, to save making a short collection


class Loops(Scope):
    def value(self, node: Node) -> str:
        raise NotImplementedError

    def items(self, nodes: Sequence[Node], then: Callable[..., str]) -> str:
        """As `held`, but a tuple is kept as its parts."""
        steps, items = list[str](), list[Item]()

        def keep(item: Item) -> str:
            items.append(item)
            return ""

        for node in nodes:
            if node.op == "tuple":
                steps.append(self.items(node.args, lambda *parts: keep(parts)))
            elif node.op == "local" and node.data in self.names:
                keep(self.names[node.data])
            else:
                steps.append(self.held([self.value(node)], keep))
        return " ".join([*steps, then(*items)])

    def loop(self, node: Node, body: Body, stops: bool = False) -> str:
        """If the body `stops` the loop, what Python works out beforehand must still be tried."""
        return (
            self.through(self.value(node), body)
            if stops and _is_eager(node)
            else (self._loop(node, body, stops))
        )

    def through(self, array: str, body: Body) -> str:
        def run(first: str) -> str:
            def turn(n: str) -> str:
                return self.held([nth(first, n)], body)

            return self.held([load(first)], lambda size: self.counting(const(0), size, turn))

        return self.held([array], run)

    def built(self, node: Node) -> str:
        def gathered(start: str) -> str:
            pushes = self._loop(node, lambda item: f"{self.boxed(item)} call $push", False)
            return f"{pushes} {self.allocating('$gathered', start)}"

        return self.held(["global.get $stack"], gathered)

    def known(self, node: Node) -> Sequence[Any] | None:
        """Its items, if they are the same in every position and finding them can't raise."""
        owner = node.args[0] if node.op == "keys" else None
        match node.op, owner:
            case "constant", _:
                return node.data  # type: ignore[no-any-return]
            case "hexes", _:
                return self.constants.board.hexes
            case "keys", Node("constant", data=Dictionary(entries)):
                return tuple(key.data for key, _ in entries)
            case "keys", Node("local", TableType(fields)) | Node(
                "field", TableType(fields), (Node("local"),)
            ):
                return keys_in(shape_of(fields), self.constants.board)
        return None

    def _loop(self, node: Node, body: Body, stops: bool) -> str:
        if (known := self.known(node)) is not None:
            return self._constant(known, body)
        match node.op, node.args:
            case "each", (over, gives):

                def turn(item: Item) -> str:
                    return self.within(unpacked(node.data, item))._loop(gives, body, stops)

                return self.loop(over, turn, stops)
            case "choose", (test, yes, _) if filters(node):
                return f"{self.value(test)} if {self._loop(yes, body, stops)} end"
            case "item", (Node("tuple", _, (_, then)), Node(data=1)) if _is_free(node):
                return self._loop(then, body, stops)
            case "tuple", parts if self.frame.copies * len(parts) <= _COPIES:
                return self.items(parts, lambda *items: self._written_out(items, body))
            case "join", parts if self.frame.copies * len(parts) <= _COPIES:
                return self._written_out(parts, lambda each: self.loop(each, body, stops))
            case "range", ends:
                return self.held(map(self.value, ends), lambda *given: self._range(body, *given))
            case "collection", _:
                return self._list(node, body)
            case "numbered", (collection, start):
                return self._numbered(collection, self.value(start), body)
            case "ranks", (collection,):
                return self._numbered(collection, const(1), body)
            case "zip", operands:
                return self.held(map(self.value, operands), lambda *given: self._zip(body, *given))
            case "reversed", (collection,):
                return self.held([self.value(collection)], lambda whole: self._back(whole, body))
            case "nearest", operands:
                return self.held(map(self.value, operands), lambda *xs: self._nearest(body, *xs))
        return self.through(self.value(node), body)

    def _written_out(self, parts: Sequence[T], write: Callable[[T], str]) -> str:
        outer = self.frame.copies
        self.frame.copies *= len(parts)
        code = " ".join(map(write, parts))
        self.frame.copies = outer
        return code

    def _constant(self, values: Sequence[Any], body: Body) -> str:
        if isinstance(values, range):
            ends = map(self.constants.code, (values.start, values.stop, values.step))
            return self._range(body, *map(const, ends))
        codes = [*map(self.constants.code, values)]
        if len(codes) < 2:
            return body(const(codes[0])) if codes else ""
        if codes == [*range(codes[0], codes[0] + len(codes))]:
            return self.counting(const(codes[0]), const(codes[-1] + 1), body)
        return self.through(const(self.constants.listed(codes)), body)

    def _range(self, body: Body, start: str, stop: str, step: str) -> str:
        if step == const(1):
            return self.counting(start, stop, body)

        def turn(n: str) -> str:
            return self.held([f"{n} {step} i32.mul {start} i32.add"], body)

        length = f"{start} {stop} {step} call $range_length"
        return self.held([length], lambda size: self.counting(const(0), size, turn))

    def _list(self, node: Node, body: Body) -> str:
        """One of the position's. Its sets are left to `Masks`."""
        every = const(self.constants.listed(self.module.codes.values(node.data.keys[-1])))
        return self.through(self.allocating("$in_order", self.address(node), every), body)

    def _numbered(self, collection: Node, start: str, body: Body) -> str:
        n = self.fresh()

        def turn(item: Item) -> str:
            step = f"local.get {n} i32.const 1 i32.add local.set {n}"
            number = self.within_range(f"local.get {n}")
            return f"{self.held([number], lambda at: body((at, item)))} {step}"

        return f"{start} local.set {n} {self.loop(collection, turn, stops=True)}"

    def _zip(self, body: Body, strict: str, *columns: str) -> str:
        def turn(n: str) -> str:
            return self.held((nth(each, n) for each in columns), lambda *row: body(row))

        lengths = [*map(load, columns)]
        uneven = (f"{strict} {each} {lengths[0]} i32.ne i32.and {TRAP_IF}" for each in lengths)
        shortest = " ".join([*lengths, *["call $lesser"] * (len(lengths) - 1)])
        rows = self.held([shortest], lambda size: self.counting(const(0), size, turn))
        return " ".join([*uneven, rows])

    def _back(self, array: str, body: Body) -> str:
        def turn(n: str) -> str:
            return self.held([nth(array, f"{load(array)} {n} i32.sub i32.const 1 i32.sub")], body)

        return self.counting(const(0), load(array), turn)

    def _nearest(self, body: Body, origin: str, among: str) -> str:
        least = self.fresh()

        def steps(h: Item) -> str:
            return f"{self.distance('distance', origin, self.boxed(h))} local.get {least}"

        first = self.through(among, lambda h: f"{steps(h)} call $lesser local.set {least}")
        second = self.through(among, lambda h: f"{steps(h)} i32.eq if {body(h)} end")
        return f"{const(len(self.constants.board.hexes))} local.set {least} {first} {second}"

    def distance(self, method: str, origin: str, to: str) -> str:
        return nth(nth(const(self.constants.distances(method)), origin), to)

    def address(self, node: Node) -> str:
        """Of a field, an entry, or the first entry of one of the position's sets or lists."""
        owner, *keys = node.args
        if node.op == "field":
            start = self.module.layout.spans[node.data.name].start
            return f"{self.value(owner)} {const(start)} i32.add"
        assert isinstance(owner.type, TableType)
        kinds, steps = shape_of(owner.type.fields).keys, [self.value(owner)]
        for n, key in enumerate(keys):
            stride = 4 * prod(len(each.values(self.constants.board)) for each in kinds[n + 1 :])
            steps.append(
                f"{self._index(kinds[n], self.value(key))} {const(stride)} i32.mul i32.add"
            )
        return " ".join(steps)

    def _index(self, kind: FieldType, key: str) -> str:
        if kind.span:
            start = self.constants.code(kind.span.start)
            return f"{self.within_range(key, start, len(kind.span))} {const(start)} i32.sub"
        codes = [] if kind.base is Hex else [*self.module.codes.values(kind)]
        if not codes or codes == [*range(codes[0], codes[0] + len(codes))]:
            return f"{key} {const(codes[0])} i32.sub" if codes and codes[0] else key
        return self.found({code: n for n, code in enumerate(codes)}, key)


def _is_eager(node: Node) -> bool:
    """Whether Python works out all its items before it looks at the first, and one may raise."""
    if node.op == "join":
        return not all(map(_is_free, node.args))
    is_lazy = isinstance(node.type, Seq) and node.type.flavour in LAZY
    # The checker's own loops, whose names no rule could have, only wrap those that Python runs.
    return node.op in ("each", "choose") and not is_lazy and "#" not in str(node.data)


def _is_free(node: Node) -> bool:
    """Whether it can't raise."""
    match node:
        case Node("item", _, (Node("tuple", _, (_, _)) as pair, Node("constant", data=1))):
            return _is_free(pair)
    safe = ("constant", "local", "board", "hexes", "tuple", "near")
    return node.op in safe and all(map(_is_free, node.args))
