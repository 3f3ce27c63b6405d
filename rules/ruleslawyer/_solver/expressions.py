"""Translates a rule's expressions. Anything that isn't listed here is refused."""

import ast
import builtins
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, is_dataclass
from enum import Enum
from typing import Any

from pydantic import BaseModel

from ruleslawyer._engine.sources import Source
from ruleslawyer._solver import terms as t
from ruleslawyer._solver import values as v
from ruleslawyer._solver.functions import BOARD_METHODS, CONSUMERS, FUNCTIONS
from ruleslawyer._solver.positions import Unknown
from ruleslawyer._solver.terms import FALSE, TRUE, Term
from ruleslawyer._solver.values import Either, Item, Items, Unsupported, Value
from ruleslawyer._vocabulary.kinds import Kind
from ruleslawyer._vocabulary.position import Field

ARITHMETIC: Mapping[type, Callable[[Term, Term], Term]] = {
    ast.Add: lambda a, b: a + b,
    ast.Sub: lambda a, b: a - b,
    ast.Mult: t.times,
    ast.FloorDiv: lambda a, b: t.floor_divide(a, _divisor(b)),
    ast.Mod: lambda a, b: a - t.times(b, t.floor_divide(a, _divisor(b))),
}
ORDERINGS: Mapping[type, Callable[[Term, Term], Term]] = {
    ast.Lt: t.less,
    ast.LtE: t.at_most,
    ast.Gt: lambda a, b: t.less(b, a),
    ast.GtE: lambda a, b: t.at_most(b, a),
}


@dataclass(frozen=True)
class Table:
    position: Unknown
    field: Field


@dataclass(frozen=True)
class BoardPart:
    """`s.board` itself, or an attribute of it that is still to be subscripted or called."""

    name: str = ""


class Expressions:
    """Evaluates expressions in one call of a rule."""

    def __init__(self, source: Source, names: dict[str, Any]) -> None:
        self.source, self.names = source, names
        self.node: ast.AST = source.tree
        #: When control is here, and when Python would have raised an error on the way.
        self.live, self.errors = TRUE, list[Term]()

    def global_(self, name: str) -> Any:
        raise NotImplementedError

    def call_rule(self, source: Source, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        raise NotImplementedError

    def value(self, node: ast.expr) -> Any:
        self.node = node
        match node:
            case ast.Constant(bool() | int() | None as constant):
                return v.lifted(constant)
            case ast.Name(name):
                return self._name(name)
            case ast.Attribute(owner, name):
                return self._attribute(self.value(owner), name)
            case ast.Subscript(owner, index):
                return self._subscript(self.value(owner), self.value(index))
            case ast.UnaryOp(ast.Not(), operand):
                return v.boolean(t.not_(v.as_test(self.value(operand))))
            case ast.UnaryOp(ast.USub(), operand):
                return v.integer(t.ZERO - v.as_int(self.value(operand)))
            case ast.BinOp(left, operator, right) if type(operator) in ARITHMETIC:
                a, b = v.as_int(self.value(left)), v.as_int(self.value(right))
                return v.integer(ARITHMETIC[type(operator)](a, b))
            case ast.BoolOp(operator, operands):
                return v.boolean(self._short_circuit(isinstance(operator, ast.And), operands))
            case ast.Compare(left, operators, rights):
                return v.boolean(self._comparison(self.value(left), operators, rights))
            case ast.IfExp(test, yes, no):
                return self._conditional(v.as_test(self.value(test)), yes, no)
            case ast.Tuple(members) | ast.List(members):
                return self._sequence(members)
            case ast.ListComp(member, loops):
                return Items(tuple(self._comprehension(member, loops)))
            case ast.Call():
                return self.call(node)
        raise Unsupported("this kind of expression")

    def call(self, node: ast.Call) -> Any:
        function = self.value(node.func)
        if any(keyword.arg is None for keyword in node.keywords):
            raise Unsupported("a call with **")
        # A generator runs late in Python, so it may only go where it is used up at once.
        eager = isinstance(function, BoardPart) or any(function is each for each in CONSUMERS)
        arguments = [
            Items(tuple(self._comprehension(each.elt, each.generators)))
            if eager and isinstance(each, ast.GeneratorExp)
            else self.value(each)
            for each in node.args
        ]
        keywords = {str(keyword.arg): self.value(keyword.value) for keyword in node.keywords}
        self.node = node
        if isinstance(function, Source):
            return self.call_rule(function, arguments, keywords)
        if isinstance(function, BoardPart):
            known = BOARD_METHODS.get(function.name)
        else:
            known = next((each for key, each in FUNCTIONS.items() if key is function), None)
        if not known:
            raise Unsupported("a call of a function that isn't a rule")
        try:
            return known(self.raises_if, *arguments, **keywords)
        except TypeError:
            raise Unsupported("these arguments") from None

    def raises_if(self, condition: Term) -> None:
        self.errors.append(t.and_(self.live, condition))

    @contextmanager
    def only_if(self, condition: Term) -> Iterator[None]:
        live, self.live = self.live, t.and_(self.live, condition)
        yield
        self.live = live

    @contextmanager
    def for_each(self, item: Item) -> Iterator[None]:
        """While a loop is at this item. For a whole-board item, an error at any hex counts."""
        start = len(self.errors)
        with self.only_if(item.present):
            yield
        if item.var:
            self.errors[start:] = [t.some(item.var, t.or_(*self.errors[start:]))]

    def keys(self, field: Field, index: Any) -> list[Value]:
        keys = list(index) if type(index) is tuple and len(field.keys) > 1 else [index]
        if len(keys) != len(field.keys):
            raise Unsupported(f"the wrong number of keys for {field.name}")
        return [self.fitted(key, kind) for key, kind in zip(keys, field.keys, strict=True)]

    def fitted(self, value: Any, kind: Kind) -> Value:
        """The value as this kind. It is an error when it is None, or out of range."""
        if value is None and kind.optional:
            return Value(kind, v.NOTHING)
        if not isinstance(value, Value) or value.kind.base is not kind.base:
            raise Unsupported(f"a value that isn't a {kind.base.__name__} where one belongs")
        if kind.span:
            span = value.term.span
            if not (span and span[0] in kind.span and span[-1] in kind.span):
                self.raises_if(t.not_(v.within(kind, value.term)))
        elif value.kind.optional and not kind.optional:
            self.raises_if(v.same(value, None))
        return value

    def bind(self, target: ast.expr, value: Any) -> None:
        match target:
            case ast.Name(name):
                self.names[name] = value
            case ast.Tuple(targets) if type(value) is tuple and len(value) == len(targets):
                for each, part in zip(targets, value, strict=True):
                    self.bind(each, part)
            case _:
                raise Unsupported("this kind of assignment")

    def _name(self, name: str) -> Any:
        if name in self.names:
            return self.names[name]
        if name in self.source.code.co_varnames + self.source.code.co_cellvars:
            raise Unsupported(f"{name}, which may have no value here")
        if name in self.source.namespace:
            return v.lifted(self.global_(name))
        if not hasattr(builtins, name):
            raise Unsupported(f"{name}, which isn't defined")
        return getattr(builtins, name)

    def _attribute(self, owner: Any, name: str) -> Any:
        if isinstance(owner, Unknown):
            if name == "board":
                return BoardPart()
            if not (field := owner.fields.get(name)) or not field.kind:
                raise Unsupported(f"{name}, which isn't a field of a provable type")
            return Table(owner, field) if field.keys else owner.read(field, ())
        if owner == BoardPart():
            return v.whole_board() if name == "hexes" else BoardPart(name)
        if isinstance(owner, Either):
            return self._either(owner, lambda each: self._attribute(each, name))
        if isinstance(owner, Value) and issubclass(owner.kind.base, Enum) and name == "value":
            return self._subscript({member: member.value for member in owner.kind.base}, owner)
        if _is_record(owner) and hasattr(owner, name):
            return v.lifted(getattr(owner, name))
        raise Unsupported(f"the attribute {name}")

    def _subscript(self, owner: Any, index: Any) -> Any:
        if isinstance(owner, Table):
            return owner.position.read(owner.field, self.keys(owner.field, index))
        if owner == BoardPart("near"):
            return v.neighbours(self.fitted(index, v.HEX).term)
        if isinstance(owner, Either):
            return self._either(owner, lambda each: self._subscript(each, index))
        if type(owner) in (tuple, range):
            options = [(v.lifted(n), v.lifted(owner[n])) for n in range(-len(owner), len(owner))]
        elif type(owner) is dict:
            options = [(v.lifted(key), v.lifted(value)) for key, value in owner.items()]
        else:
            raise Unsupported("this kind of subscript")
        found = [(fits, each) for key, each in options if (fits := v.same(key, index)) is not FALSE]
        if not found:
            raise Unsupported("a key that is never there")
        self.raises_if(t.not_(t.or_(*[fits for fits, _ in found])))
        result = found.pop()[1]
        for fits, each in found:
            result = v.merged(fits, each, result)
        return result

    def _either(self, either: Either, pick: Callable[[Any], Any]) -> Any:
        with self.only_if(either.condition):
            yes = pick(either.yes)
        with self.only_if(t.not_(either.condition)):
            return v.merged(either.condition, yes, pick(either.no))

    def _short_circuit(self, is_and: bool, operands: list[ast.expr]) -> Term:
        going = TRUE
        for operand in operands:
            if going is not FALSE:
                with self.only_if(going):
                    term = v.as_bool(self.value(operand))
                going = t.and_(going, term if is_and else t.not_(term))
        return going if is_and else t.not_(going)

    def _comparison(self, left: Any, operators: list[ast.cmpop], rights: list[ast.expr]) -> Term:
        going = TRUE
        for operator, node in zip(operators, rights, strict=True):
            with self.only_if(going):
                right = self.value(node)
            going, left = t.and_(going, _compared(left, operator, right)), right
        return going

    def _conditional(self, test: Term, yes: ast.expr, no: ast.expr) -> Any:
        if test in (TRUE, FALSE):
            return self.value(yes if test is TRUE else no)
        return self._either(Either(test, yes, no), self.value)

    def _sequence(self, members: list[ast.expr]) -> Any:
        if not any(isinstance(member, ast.Starred) for member in members):
            return tuple(map(self.value, members))
        parts = [
            self.value(m.value) if isinstance(m, ast.Starred) else (self.value(m),) for m in members
        ]
        return sum(map(v.as_items, parts), Items(()))

    def _comprehension(self, member: ast.expr, loops: list[ast.comprehension]) -> list[Item]:
        if not loops:
            return [Item(TRUE, self.value(member))]
        loop, outer, items = loops[0], self.names, []
        for item in v.as_items(self.value(loop.iter)):
            self.names = dict(outer)
            self.bind(loop.target, item.value)
            with self.for_each(item):
                present = item.present
                for test in loop.ifs:
                    with self.only_if(present):
                        present = t.and_(present, v.as_test(self.value(test)))
                with self.only_if(present):
                    inner = [] if present is FALSE else self._comprehension(member, loops[1:])
            if item.var and any(each.var for each in inner):
                raise Unsupported("two loops over the whole board in one comprehension")
            items += [Item(t.and_(present, i.present), i.value, item.var or i.var) for i in inner]
        self.names = outer
        return items


def _compared(left: Any, operator: ast.cmpop, right: Any) -> Term:
    if type(operator) in ORDERINGS:
        return ORDERINGS[type(operator)](v.as_int(left), v.as_int(right))
    if isinstance(operator, ast.In | ast.NotIn):
        found = v.contains(right, left)
        return found if isinstance(operator, ast.In) else t.not_(found)
    by_identity = isinstance(operator, ast.Is | ast.IsNot) and None not in (left, right)
    if by_identity and isinstance(left, Value) and left.kind.base in (int, v.HEX.base):
        raise Unsupported("`is` between numbers or hexes, where == is meant")
    equal = v.same(left, right)
    return equal if isinstance(operator, ast.Is | ast.Eq) else t.not_(equal)


def _divisor(term: Term) -> int:
    if term.op != "number" or term.data <= 0:
        raise Unsupported("division by anything but a positive constant")
    return int(term.data)


def _is_record(constant: Any) -> bool:
    """Whether it is a user's constant with named parts, rather than one of the translator's own."""
    if isinstance(constant, type):
        return issubclass(constant, Enum)
    if isinstance(constant, Value | Items | Table | BoardPart | v.Span | Source):
        return False
    return isinstance(constant, BaseModel | tuple) or is_dataclass(constant)
