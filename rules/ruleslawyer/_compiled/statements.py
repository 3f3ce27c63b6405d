"""Compiles a rule's statements."""

from copy import copy

from ruleslawyer._checked.form import UNPACKED, Node, block
from ruleslawyer._checked.operators import shape_of
from ruleslawyer._checked.types import TableType
from ruleslawyer._compiled.expressions import Expressions
from ruleslawyer._compiled.scope import Item, const, unpacked
from ruleslawyer._compiled.values import NONE
from ruleslawyer._support.limits import COMPILED_TURNS

#: The collections that nothing in the body of a loop over them can alter.
_STEADY = ("constant", "hexes", "range", "keys")


class Statements(Expressions):
    _loop_label = 0

    def statement(self, node: Node) -> str:
        match node.op, node.args:
            case "block", (Node("let", _, (value,), name), *rest) if name.endswith(UNPACKED):
                # So the tuple in `a, b = x, y` is never put in memory.
                return self.items(
                    [value], lambda parts: self.within({name: parts}).statement(block(*rest))
                )
            case "block", statements:
                return " ".join(map(self.statement, statements))
            case "let", (value,):
                return f"{self.value(value)} local.set {self.local(node.data)}"
            case "write", (value, place):
                return f"{self.address(place)} {self._fitted(self.value(value), place)} i32.store"
            case "if", (test, yes, no):
                return f"{self.value(test)} if {self._arm(yes)} else {self._arm(no)} end"
            case "for" | "while", (head, body, otherwise):
                inner = copy(self)
                n = inner._loop_label = self.fresh()
                turn = f"block $next{n} {inner.statement(body)} end"
                loop = self._for(node, turn) if node.op == "for" else self._while(head, turn)
                return f"block $out{n} {loop} {self.statement(otherwise)} end"
            case "break" | "continue", _:
                return f"br ${'out' if node.op == 'break' else 'next'}{self._loop_label}"
            case "return", (value,):
                return f"{self.value(value)} return"
            case "fail" | "never_ends", _:
                return "unreachable"
            case "known", _:
                return ""
        return f"{self.value(node)} drop"

    def _arm(self, node: Node) -> str:
        code = self.statement(node)
        return code and f"{self.module.branch(id(node))} {code}"

    def _for(self, node: Node, turn: str) -> str:
        def body(item: Item) -> str:
            names = unpacked(node.data, item).items()
            sets = (f"{self.boxed(each)} local.set {self.local(name)}" for name, each in names)
            return " ".join([*sets, turn])

        over = node.args[0]
        return self.loop(over, body) if over.op in _STEADY else self.through(self.value(over), body)

    def _while(self, test: Node, turn: str) -> str:
        """One that goes on and on is left to CPython, which can be interrupted."""
        out = f"$l{self.fresh()}"

        def body(_: str) -> str:
            return f"{self.value(test)} i32.eqz br_if {out} {turn}"

        return f"block {out} {self.counting(const(0), const(COMPILED_TURNS), body)} unreachable end"

    def _fitted(self, value: str, place: Node) -> str:
        owner = place.args[0].type
        kind = (shape_of(owner.fields) if isinstance(owner, TableType) else place.data).kind
        if not kind or not (span := kind.span):
            return value

        def checked(word: str) -> str:
            test = f"{self.within_range(word, self.constants.code(span.start), len(span))} drop"
            return f"{word} {const(NONE)} i32.ne if {test} end {word}"

        return self.held([value], checked)
