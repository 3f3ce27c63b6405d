"""Compiles expressions. Wherever Python would raise, or a number grow too large, the code traps."""

from functools import partial

from ruleslawyer._checked.constants import ZERO
from ruleslawyer._checked.form import Function, Node
from ruleslawyer._checked.types import POSITION, Seq, TableType, is_plain
from ruleslawyer._compiled.loops import MADE_BY_LOOPS
from ruleslawyer._compiled.masks import Masks
from ruleslawyer._compiled.reading import free_in, has_a_long_loop, inlined, those_that
from ruleslawyer._compiled.scope import TRAP_IF, Body, Item, const, load, part
from ruleslawyer._compiled.values import MISSING, NONE

INSTRUCTIONS = {"+": "i32.add", "-": "i32.sub", "==": "i32.eq", "<": "i32.lt_s", "<=": "i32.le_s"}
#: The ops that runtime.wat carries out, given their operands; and those of them that use the heap.
ROUTINES = {"*": "$times", "//": "$quotient", "%": "$remainder", "abs": "$abs"}
_MAKERS = {"slice": "$slice", "distinct": "$distinct", "or_none": "$or_none"}


class Expressions(Masks):
    def value(self, node: Node) -> str:
        op, operands = node.op, node.args
        if op in MADE_BY_LOOPS:
            return self.built(node)
        if op in ("//", "%") and operands[1].op == "constant" and operands[1].data > 0:
            return self.held(map(self.value, operands), partial(_divided, op))
        if op in ROUTINES:
            return f"{' '.join(map(self.value, operands))} call {ROUTINES[op]}"
        if op in _MAKERS:
            return self.allocating(_MAKERS[op], *map(self.value, operands))
        match op, operands:
            case "constant", _:
                return const(self.constants.code(node.data))
            case "local" | "if_bound", _ if node.data in self.names:
                return self.boxed(self.names[node.data])
            case "local", _:
                return f"local.get {self.local(node.data)}"
            case "if_bound", _:
                self.frame.unset.add(n := self.local(node.data))
                return self.unless(MISSING, f"local.get {n}")
            case "call", _:
                return self._call(node.data, node)
            case "unwrap", (value,):
                return self.unless(NONE, self.value(value))
            case "choose", _:
                return "{} if (result i32) {} else {} end".format(*map(self.value, operands))
            case "and", (*tests, last):
                steps = (f"{self.value(test)} if (result i32)" for test in tests)
                return " ".join([*steps, self.value(last), *["else i32.const 0 end"] * len(tests)])
            case "not", (test,):
                return f"{self.value(test)} i32.eqz"
            case "+", (left, right) if right == ZERO:
                return self.value(left)
            case "+" | "-", _:
                return self.within_range(self._unchecked(node))
            case "==" | "<" | "<=", (left, right):
                return self._compared(op, left, right)
            case "in", (member, collection):
                return self._contains(member, collection)
            case "tuple", _:
                return self.items([node], self.boxed)
            case "join", (first, *rest):
                more = (self.allocating("$joined", self.value(each)) for each in rest)
                return " ".join([self.value(first), *more])
            case "item", (collection, index):
                return self._item(collection, index)
            case "exactly", (collection,):
                size = const(node.data)
                return self.held(
                    [self.value(collection)], lambda xs: f"{load(xs)} {size} i32.ne {TRAP_IF} {xs}"
                )
            case "sorted", (pairs,):
                return self.allocating("$sorted", self.value(pairs), const(node.data))
            case "least", (pairs, *default):
                return self.held(map(self.value, default), lambda *x: self._least(node, pairs, *x))
            case "any" | "all" | "nonempty", (collection,):
                return self._remembered(node, self._search(op, collection))
            case "len", (Node("local") as collection,):
                return load(self.value(collection))
            case "sum" | "len", (collection,):
                return self._remembered(node, self._total(op, collection))
        return self.looked_up(node)

    def _call(self, function: Function, node: Node) -> str:
        if value := inlined(function):

            def written_out(*items: Item) -> str:
                inner = self.within(dict(zip(function.arguments, items, strict=True)))
                return f"{self.module.branch(function)} {inner.value(value)}"

            return self.items(node.args, written_out)
        name, frame = self.module.function(function)
        call = " ".join([*map(self.value, node.args), f"call {name}"])
        if frame.allocates and is_plain(function.result):  # nothing that it made is needed now
            return self.held(["global.get $heap"], lambda top: f"{call} {top} global.set $heap")
        self.frame.allocates |= frame.allocates
        return call

    def _unchecked(self, node: Node) -> str:
        """One sum of two numbers can't wrap round, so it is safe to compare."""
        if node.op not in ("+", "-"):
            return self.value(node)
        return " ".join([*map(self.value, node.args), INSTRUCTIONS[node.op]])

    def _compared(self, op: str, left: Node, right: Node) -> str:
        if is_plain(left.type) and is_plain(right.type):
            return f"{self._unchecked(left)} {self._unchecked(right)} {INSTRUCTIONS[op]}"
        order = f"{self.value(left)} {self.value(right)} call $order"
        return f"{order} i32.const 0 {INSTRUCTIONS[op]}"

    def _contains(self, member: Node, collection: Node) -> str:
        known, found = self.known(collection), f"call $find {const(MISSING)} i32.ne"
        if isinstance(known, range):
            ends = (const(self.constants.code(n)) for n in (known.start, known.stop, known.step))
            return self.held([self.value(member), *ends], _in_range)
        if collection.op == "range":
            return self.held(map(self.value, (member, *collection.args)), _in_range)
        if test := self.in_table(member, collection):
            return test
        if known is not None:
            table = self.constants.table((self.constants.code(each), 1) for each in known)
            return f"{const(table)} {self.value(member)} {found}"
        if collection.op == "keys" and not isinstance(collection.args[0].type, TableType):
            return f"{self.value(collection.args[0])} {self.value(member)} {found}"
        same = "i32.eq" if is_plain(member.type) else "call $order i32.eqz"

        def search(wanted: str) -> str:
            return self._first(collection, lambda x: f"{self.boxed(x)} {wanted} {same}")

        return self.held([self.value(member)], search)

    def _remembered(self, node: Node, code: str) -> str:
        """While one position's moves are listed, a long loop's last answer is used again."""
        read = {each.data: each for each in free_in(node) if each.type is not POSITION}
        is_simple = all(each.op == "local" and is_plain(each.type) for each in read.values())
        if not is_simple or not has_a_long_loop(node):
            return code
        cell, n = const(self.constants.reserved(3 + len(read))), self.fresh()
        keys = [*enumerate(map(self.value, read.values()), 3)]
        tests = (f"{load(cell, 4 * at)} {key} i32.eq i32.and" for at, key in keys)
        stores = (f"{cell} {key} i32.store offset={4 * at}" for at, key in keys)
        return (
            f"{cell} i64.load global.get $listing i64.eq {' '.join(tests)} "
            f"if (result i32) {load(cell, 8)} else {cell} {code} local.tee {n} i32.store offset=8 "
            f"{cell} global.get $listings i64.store {' '.join(stores)} local.get {n} end"
        )

    def _search(self, op: str, collection: Node) -> str:
        if op == "nonempty":
            return self._first(collection, lambda _: const(1))
        inverted = "i32.eqz" if op == "all" else ""
        if collection.op == "each" and (deciding := those_that(op == "any", collection)):
            return f"{self._search('nonempty', deciding)} {inverted}"
        return f"{self._first(collection, lambda x: f'{self.boxed(x)} {inverted}')} {inverted}"

    def _first(self, collection: Node, test: Body) -> str:
        """Whether any item passes."""
        out = f"$l{self.fresh()}"
        loop = self.loop(collection, lambda x: f"{test(x)} if i32.const 1 br {out} end", stops=True)
        return f"block {out} (result i32) {loop} i32.const 0 end"

    def _total(self, op: str, collection: Node) -> str:
        is_of_tests = collection.op == "each" and getattr(collection.type, "item", None) is bool
        if op == "sum" and is_of_tests and (true := those_that(True, collection)):
            return self._total("len", true)
        n = self.fresh()

        def add(item: Item) -> str:
            total = f"local.get {n} {self.boxed(item) if op == 'sum' else const(1)} i32.add"
            return f"{self.within_range(total)} local.set {n}"

        return f"i32.const 0 local.set {n} {self.loop(collection, add)} local.get {n}"

    def _item(self, collection: Node, index: Node) -> str:
        seq = collection.type
        parts = seq.parts or () if isinstance(seq, Seq) else ()
        if index.op == "constant" and -len(parts) <= index.data < len(parts):
            return self.items([collection], lambda x: self.boxed(part(x, index.data % len(parts))))
        if index == ZERO and collection.op == "each":
            out = f"$l{self.fresh()}"
            loop = self.loop(collection, lambda x: f"{self.boxed(x)} br {out}", stops=True)
            return f"block {out} (result i32) {loop} unreachable end"
        return f"{self.value(collection)} {self.value(index)} call $item"

    def _least(self, node: Node, pairs: Node, default: str = "") -> str:
        key, best, pair = self.fresh(), self.fresh(), getattr(pairs.type, "item", None)
        is_simple = isinstance(pair, Seq) and pair.parts and is_plain(pair.parts[0])
        beats = ("" if is_simple else "call $order i32.const 0 ") + ("i32.lt_s", "i32.gt_s")[
            node.data
        ]

        def turn(item: Item) -> str:
            def weighed(own: str) -> str:
                is_first = f"local.get {best} {const(MISSING)} i32.eq"
                wins = (
                    f"{is_first} if (result i32) i32.const 1 else {own} local.get {key} {beats} end"
                )
                takes = f"{own} local.set {key} {self.boxed(part(item, 1))} local.set {best}"
                return f"{wins} if {takes} end"

            return self.held([self.boxed(part(item, 0))], weighed)

        search = f"{const(MISSING)} local.set {best} {self.loop(pairs, turn)}"
        if not default:
            return f"{search} {self.unless(MISSING, f'local.get {best}')}"
        return (
            f"{search} {default} local.get {best} local.get {best} {const(MISSING)} i32.eq select"
        )


def _in_range(n: str, start: str, stop: str, step: str) -> str:
    if step == const(1):
        return f"{start} {n} i32.le_s {n} {stop} i32.lt_s i32.and"
    return f"{n} {start} {stop} {step} call $in_range"


def _divided(op: str, n: str, divisor: str) -> str:
    """By a positive constant, rounding down as Python does."""
    lowered = f"{n} {n} i32.const 31 i32.shr_s {divisor} i32.const 1 i32.sub i32.and i32.sub"
    quotient = f"{lowered} {divisor} i32.div_s"
    return quotient if op == "//" else f"{n} {quotient} {divisor} i32.mul i32.sub"
