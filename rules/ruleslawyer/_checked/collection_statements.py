"""Checks the statements that change one of the position's sets or lists."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import replace

from ruleslawyer._checked import collection_changes as changes
from ruleslawyer._checked import operators as o
from ruleslawyer._checked import sets
from ruleslawyer._checked.expressions import Expressions, Local
from ruleslawyer._checked.form import Node, block
from ruleslawyer._checked.operators import Refused
from ruleslawyer._checked.types import REFUSED
from ruleslawyer._code.source import with_fields

_METHODS = {name for methods in changes.METHODS.values() for name in methods}


class CollectionStatements(Expressions):
    may_change: bool
    #: What each local stands for, if all that it is ever given is one of these sets or lists.
    aliases: dict[str, Node]

    def _name(self, name: str) -> Node:
        node = super()._name(name)
        if name not in self.aliases or node.type is REFUSED:
            return node
        if node.op != "local":
            raise Refused(f"{name}, which may have no value yet", "Assign it before the `if`.")
        return self.aliases[name]

    def _aliased(self, name: str, value: Node) -> Node | None:
        """For `hand = s.hand[seat]`, in a rule that may go on to change the hand by either name."""
        names = (node for node in self.source.nodes() if isinstance(node, ast.Name | ast.arg))
        stores = [n for n in names if getattr(n, "id", getattr(n, "arg", "")) == name]
        is_once = sum(not isinstance(getattr(n, "ctx", None), ast.Load) for n in stores) == 1
        is_own = is_once and name not in (*self.source.arguments, *_captured(self.source.tree))
        if value.op != "collection" or not self.may_change or not is_own:
            return None
        lets = [self._let(f"#{name} key {n}", key) for n, key in enumerate(value.args)]
        keys = tuple(Node("local", let.args[0].type, data=let.data) for let in lets)
        self.aliases[name] = replace(value, args=keys)
        self.names = self.names | {name: Local(value.type)}
        # Python would raise here for a key that isn't there.
        return block(*lets, self.aliases[name])

    def _let(self, name: str, value: Node) -> Node:
        self.names = self.names | {name: Local(value.type)}
        return Node("let", args=(value,), data=name)

    def _check_may_change(self) -> None:
        if not self.may_change:
            fix = "Make the change in an effect, or in a rule that it calls on a line of its own."
            raise Refused("a change to the position in a guard, a claim or an expression", fix)

    def _change(self, node: ast.stmt) -> Node | None:
        """For a call of one of their methods, or an operator such as `|=`."""
        steps: list[Node] = []
        match node:
            case ast.Expr(ast.Call(ast.Attribute(owner, name), operands, [])) if name in _METHODS:
                place = self._settled(self.value(owner), steps)
                change = place and changes.METHODS[place.data.collection].get(name)
            case ast.AugAssign(owner, operator, operand):
                place, operands = self._settled(self.value(owner), steps), [operand]
                change = place and changes.IN_PLACE.get((place.data.collection, type(operator)))
            case _:
                return None
        if not place or not change:
            return None
        values = [self.used_up(self._without_pop(each, steps)) for each in operands]
        is_operator = isinstance(node, ast.AugAssign) and place.data.collection is set
        if is_operator and not sets.is_set(values[0]):
            o.refuse("this operator on a set and something else", "Use set(…).", values[0].type)
        return self._changed(change, place, values, steps)

    def _replacement(self, place: Node, value: Node, written: ast.expr | None) -> Node:
        if not written or not self._is_new(written):
            fix = f"Write {place.data.collection.__name__}(…) round it."
            o.refuse("a field that is given what something else may hold too", fix, value.type)
        steps: list[Node] = []
        value = self._held(changes.snapshot(value), steps)
        settled = self._settled(place, steps)
        assert settled
        return block(*steps, changes.replaced(settled, value))

    def _changed(
        self, change: Callable[..., Node], place: Node, values: Sequence[Node], steps: list[Node]
    ) -> Node:
        held = [self._held(changes.snapshot(value), steps) for value in values]
        try:
            made = change(place, *held)
        except TypeError:
            raise Refused("these arguments", "Give it only its usual ones.") from None
        for value in values:
            changes.check_run_through(changes.snapshot(value), made)
        return block(*steps, made)

    def _held(self, value: Node, steps: list[Node]) -> Node:
        """Its value as it is now, whatever the statement goes on to change."""
        if value.op == "constant":
            return value
        name = f"#{len(steps)} held"
        steps.append(Node("let", args=(value,), data=name))
        return Node("local", value.type, data=name)

    def _settled(self, place: Node, steps: list[Node]) -> Node | None:
        if place.op != "collection":
            return None
        self._check_may_change()
        return replace(place, args=tuple(self._held(each, steps) for each in place.args))

    def _popping(self, value: ast.expr, steps: list[Node]) -> ast.expr:
        """A statement's whole value, with any `pop` that it is, or passes to a rule, done first."""
        if (taken := self._without_pop(value, steps)) is not value:
            return taken
        match value:
            case ast.Call(ast.Name(), arguments) if any(map(self._pops, arguments)):
                named = [self._named_now(self._without_pop(a, steps), steps) for a in arguments]
                return with_fields(value, args=named)
        return value

    def _named_now(self, node: ast.expr, steps: list[Node]) -> ast.expr:
        if isinstance(node, ast.Name):
            return node
        steps.append(self._let(name := temporary(node), self.kept(node)))
        return ast.copy_location(ast.Name(name, ast.Load()), node)

    def _pops(self, node: ast.expr) -> Node | None:
        match node:
            case ast.Call(ast.Attribute(owner, "pop"), [] | [_], []):
                return place if (place := self.value(owner)).op == "collection" else None
        return None

    def _without_pop(self, node: ast.expr, steps: list[Node]) -> ast.expr:
        if not (found := self._pops(node)) or not (place := self._settled(found, steps)):
            return node
        assert isinstance(node, ast.Call)
        steps.append(changes.popped(place, name := temporary(node), *map(self.value, node.args)))
        self.names = self.names | {name: Local(o.items(place)[1].item)}
        return ast.copy_location(ast.Name(name, ast.Load()), node)

    def _is_new(self, node: ast.expr) -> bool:
        """Whether Python makes a set or a list here, rather than a frozenset or a second name."""
        match node:
            case ast.List() | ast.Set() | ast.ListComp() | ast.SetComp():
                return True
            case ast.Subscript(_, ast.Slice()) | ast.BinOp(_, ast.Add()):
                return True
            case ast.BinOp(first) | ast.Call(ast.Attribute(first)):
                return self._is_new(first) or self.value(first).op == "collection"
            case ast.Call(called):
                return any(self._named(called) is each for each in (set, list, sorted))
            case ast.IfExp(_, yes, no):
                return self._is_new(yes) and self._is_new(no)
        return False


def _captured(tree: ast.AST) -> list[str | None]:
    return [node.name for node in ast.walk(tree) if isinstance(node, ast.MatchAs)]


def temporary(node: ast.expr) -> str:
    """No identifier, so it can't clash with a rule's own names."""
    return f"#{id(node)}"
