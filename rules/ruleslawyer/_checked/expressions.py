"""Checks a rule's expressions. Anything that isn't listed here is refused."""

import ast
import builtins
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import EnumType, StrEnum
from functools import partial
from inspect import signature
from operator import attrgetter
from typing import Any, NamedTuple, Protocol

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.position import fields_of
from ruleslawyer._checked import constants as c
from ruleslawyer._checked import functions as f
from ruleslawyer._checked import operators as o
from ruleslawyer._checked import sets
from ruleslawyer._checked import types as ty
from ruleslawyer._checked.classes import enum_fault, field_fault
from ruleslawyer._checked.constants import Freezer
from ruleslawyer._checked.form import Function, Node, Target, Unprovable
from ruleslawyer._checked.operators import Refused
from ruleslawyer._checked.types import NEVER, REFUSED, Seq, TableType, Type, Unusable
from ruleslawyer._code.source import Source
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._support.errors import Problem, unknown

_REWRITES: Mapping[type, tuple[str, str]] = {
    ast.GeneratorExp: ("a generator that isn't used up at once", "Put it in square brackets."),
    ast.Lambda: ("a lambda that isn't a `key=`", "Make it a @rule, and call that."),
    ast.NamedExpr: ("`:=`", "Assign the name on a line of its own."),
    ast.DictComp: ("a dict that is built in a rule", "Make it a @rule that takes the key."),
    ast.JoinedStr: ("text", "Use an enum in its place."),
}
_PLACEHOLDER = Node("constant", REFUSED)


class Local(NamedTuple):
    type: Type
    is_bound: bool = True  # or else only on some of the ways here


class Context(Protocol):
    """What the checker needs of the rule set."""

    rules: RuleSet
    freeze: Freezer

    def function(self, source: Source, types: tuple[Type, ...], may_change: bool) -> Function: ...

    def check_constant(self, source: Source, name: str) -> None: ...

    def check_attribute(self, owners: Iterable[object], name: str) -> None: ...


class Expressions:
    def __init__(self, context: Context, source: Source, names: dict[str, Local]) -> None:
        self.context, self.source, self.names = context, source, names
        self.refusals: dict[Unprovable, None] = {}
        self.opts_out, self.failures = "", 0

    @contextmanager
    def reporting(self, node: ast.AST) -> Iterator[None]:
        """Notes a refusal against this fragment and carries on, so that one run finds them all."""
        try:
            yield
        except Refused as refused:
            self.failures += 1
            if refused.what:
                fragment = ast.unparse(node).splitlines()[0]
                cause = f"The prover can't follow {refused.what}: `{fragment}`."
                problem = Problem(cause, refused.fix, self.source.place(node))
                self.refusals[Unprovable(problem, refused.blocks)] = None

    def value(self, node: ast.expr, then: Callable[[Node], Node] = lambda node: node) -> Node:
        with self.reporting(node):
            return then(self._value(node))
        return _PLACEHOLDER

    def kept(self, node: ast.expr) -> Node:
        return self.value(node, o.lasting)

    def test(self, node: ast.expr) -> Node:
        match node:
            case ast.BoolOp(operator, operands):
                is_and, tests = isinstance(operator, ast.And), list[Node]()
                for operand in operands:
                    tests.append(self.test(operand))
                    if tests[-1] == c.constant(not is_and):
                        break
                return o.and_(*tests) if is_and else o.or_(*tests)
        test = self.value(node, o.truth)
        return Node("local", bool, data="#refused") if test is _PLACEHOLDER else test

    def _value(self, node: ast.expr) -> Node:
        match node:
            case ast.Constant(value):
                return self.context.freeze(value)
            case ast.Name(name):
                return self._name(name)
            case ast.Attribute(owner, name):
                return self._attribute(owner, name)
            case ast.Subscript(owner, ast.Slice(start, stop, None)):
                ends = (self.value(end) if end else c.NOTHING for end in (start, stop))
                return f.sliced(self.value(owner), *ends)
            case ast.Subscript(_, ast.Slice()):
                raise Refused("a slice with a step", "Use reversed(…), or a comprehension.")
            case ast.Subscript(owner, index):
                return o.subscript(self.value(owner), self.value(index))
            case ast.UnaryOp(ast.Not(), operand):
                return o.not_(self.test(operand))
            case ast.UnaryOp(ast.USub(), ast.Constant(int(n))):
                return c.constant(-n)
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                op: Any = "-" if isinstance(sign, ast.USub) else "+"
                return o.arithmetic(op, c.ZERO, self.value(operand))
            case ast.BinOp(left, operator, right):
                return sets.operation(operator, self.value(left), self.value(right))
            case ast.BoolOp(operator, operands):
                return self._either(isinstance(operator, ast.And), operands)
            case ast.Compare(left, operators, rights):
                sides = [self.value(each) for each in (left, *rights)]
                is_equality = isinstance(operators[0], ast.Eq | ast.NotEq)
                is_among = isinstance(operators[0], ast.In | ast.NotIn)
                if len(sides) == 2 and (
                    is_equality if type(rights[0]) is ast.Constant else is_among
                ):
                    sides[1] = _spelt(rights[0], sides[0].type) or sides[1]
                return o.and_(*map(sets.operation, operators, sides, sides[1:]))
            case ast.IfExp(test, yes, no):
                if (condition := self.test(test)).op == "constant":
                    return self.value(yes if condition.data else no)
                return o.choose(condition, self.value(yes), self.value(no))
            case ast.Tuple(members) | ast.List(members):
                return self._display("tuple" if isinstance(node, ast.Tuple) else "list", members)
            case ast.Set(members):
                return f.distinct(self._display("list", members))
            case ast.Dict(keys, values):
                return self._dictionary(keys, values)
            case ast.ListComp() | ast.SetComp():
                listed = self._comprehension(node)
                return listed if isinstance(node, ast.ListComp) else f.distinct(listed)
            case ast.Call():
                return self.call(node)
        raise Refused(*_REWRITES.get(type(node), ("this kind of expression", "Spell it out.")))

    def _name(self, name: str) -> Node:
        if name in self.names or not self._is_global(name):
            type_, is_bound = self.names.get(name, Local(NEVER, False))
            return Node("local" if is_bound else "if_bound", type_, data=name)
        return self.context.freeze(self._global(name))

    def _is_global(self, name: str) -> bool:
        code = self.source.code
        return name not in self.names and name not in code.co_varnames + code.co_cellvars

    def _global(self, name: str) -> Any:
        if name in self.source.namespace:
            self.context.check_constant(self.source, name)
            return self.context.rules.meaning(self.source, name)
        if not hasattr(builtins, name):
            raise Refused(f"{name}, which isn't defined", "Import it, or check its spelling.")
        return getattr(builtins, name)

    def _named(self, node: ast.expr) -> Any:
        """What a global name stands for; None for any other expression."""
        match node:
            case ast.Name(name) if self._is_global(name):
                return self._global(name)
            case ast.Constant(value):  # a built-in, in a loop that has been rewritten
                return value
        return None

    def _attribute(self, node: ast.expr, name: str) -> Node:
        if isinstance(enum := self._named(node), EnumType):
            if not hasattr(enum, name):
                raise Refused(
                    f"{name}, which {enum.__name__} doesn't have",
                    unknown("", name, enum.__members__).fix,
                )
            self.context.check_attribute([enum] * (name not in enum.__members__), name)
            return self.context.freeze(getattr(enum, name))
        match (owner := c.unwrapped(self.value(node))).type:
            case ty.POSITION if name == "board":
                self._check_field(name)
                return Node("board", ty.BOARD, (owner,))
            case ty.POSITION:
                return self.field(owner, name)
            case ty.BOARD if name == "hexes":
                return o.after(owner, Node("hexes", Seq("tuple", Hex, board="hexes")))
            case ty.BOARD if name == "near":
                return o.after(owner, Node("constant", ty.NEAR, data=name))
            case ty.BOARD if name in f.BOARD_METHODS:
                return o.after(owner, Node("constant", ty.Method(name), data=name))
            case ty.NEVER:
                return owner
            case other if o.has_attributes(other):
                self.context.check_attribute(c.originals(other), name)
                return o.attribute(owner, self.context.freeze, attrgetter(name))
        o.refuse(f"the attribute {name}", "Keep it in a table of the position.", owner.type)

    def field(self, position: Node, name: str) -> Node:
        self._check_field(name)
        field = fields_of(self.context.rules.book.position_class).get(name)
        if not field or not field.kind:
            fix = (
                "Declare it as a bool, an int, a Hex, an enum, a set of an enum, a list of Cards "
                "or Seats, or a dict of those; or as a @rule."
            )
            raise Refused(f"{name}, which isn't a field of a provable type", fix)
        type_ = TableType(frozenset([field])) if field.keys else ty.type_of(field.kind)
        node = Node("field", type_, (position,), field)
        return o.table_at(node) if field.collection and not field.dict_keys else node

    def _check_field(self, name: str) -> None:
        if fault := field_fault(self.context.rules.book.position_class, name):
            raise Refused(*fault, blocks=False)

    def _either(self, is_and: bool, operands: Sequence[ast.expr]) -> Node:
        """`and` and `or` give one of their operands, whatever its type."""
        first = self.kept(operands[0])
        if len(operands) == 1:
            return first
        if first.type is REFUSED:
            self._either(is_and, operands[1:])
        if (test := o.truth(first)) == c.constant(not is_and):
            return first
        rest = self._either(is_and, operands[1:])
        if first.type is rest.type is bool:
            return o.and_(first, rest) if is_and else o.or_(first, rest)
        return o.choose(test, rest, first) if is_and else o.choose(test, c.unwrapped(first), rest)

    def _display(self, flavour: str, members: Sequence[ast.expr]) -> Node:
        if not any(isinstance(member, ast.Starred) for member in members):
            return c.collection(flavour, [self.kept(member) for member in members])
        parts = [
            self.used_up(m.value) if isinstance(m, ast.Starred) else self._display("list", [m])
            for m in members
        ]
        return o.join(flavour, parts)

    def _dictionary(self, keys: Sequence[ast.expr | None], values: Sequence[ast.expr]) -> Node:
        pairs = zip(keys, values, strict=True)
        entries = [(self.value(key), self.value(value)) for key, value in pairs if key]
        if None in keys or not all(key.op == value.op == "constant" for key, value in entries):
            raise Refused(*_REWRITES[ast.DictComp])
        for key, _ in entries:
            o.check_hashable(key.type)
        if len({key.data for key, _ in entries}) < len(entries):
            raise Refused("a dict that gives a key twice", "Delete one of them.")
        return c.dictionary(entries)

    def used_up(self, node: ast.expr) -> Node:
        """An operand that is run through at once, and so may be a generator."""
        if not isinstance(node, ast.GeneratorExp):
            return self.value(node)
        with self.reporting(node):
            return o.flavoured("iterator", self._comprehension(node))
        return _PLACEHOLDER

    def _comprehension(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp) -> Node:
        outer, first = self.names, self.used_up(node.generators[0].iter)
        bound = [name for loop in node.generators for name in stored_in(loop.target)]
        # Its loops share one scope, in which a name is the comprehension's own from the start.
        early = Unusable(
            "a name that a later `for` of the comprehension sets", "Rename one.", False
        )
        self.names = outer | dict.fromkeys(bound, Local(early))
        try:
            listed = self._loops(first, node.generators, node.elt)
        finally:
            self.names = outer
        check_set_once(node, bound)
        return listed

    def _loops(self, over: Node, loops: Sequence[ast.comprehension], member: ast.expr) -> Node:
        loop, *rest = loops
        item: Type = REFUSED
        with self.reporting(loop.iter):
            item = o.items(over)[1].item
        pattern = self.bound(loop.target, item)
        test = o.and_(*[self.test(each) for each in loop.ifs])
        if rest:
            gives = self._loops(self.used_up(rest[0].iter), rest, member)
        else:
            gives = c.collection("list", [self.kept(member)])
        if item is REFUSED:
            raise Refused
        return f.each(pattern, over, o.choose(test, gives, f.EMPTY))

    def bound(self, target: ast.expr, type_: Type) -> Target:
        """Gives a loop's names their types."""
        with self.reporting(target):
            match target, type_:
                case ast.Name(name), _:
                    self.names[name] = Local(type_)
                    return name
                case ast.Tuple(targets) | ast.List(targets), ty.NEVER:
                    return tuple(self.bound(each, NEVER) for each in targets)
                case ast.Tuple(targets) | ast.List(targets), Seq(parts=tuple(parts)):
                    if len(parts) == len(targets):
                        return tuple(map(self.bound, targets, parts))
            o.refuse("these names for a loop's items", "Take each item whole, and index it.", type_)
        self.names |= dict.fromkeys(stored_in(target), Local(REFUSED))
        return "#refused"

    def call(self, node: ast.Call, may_change: bool = False) -> Node:
        if any(isinstance(each, ast.Starred) for each in node.args) or not all(
            keyword.arg for keyword in node.keywords
        ):
            raise Refused("a call with * or **", "Pass the arguments one by one.")
        if isinstance(called := self._named(node.func), Source):
            return self._rule(called, node, may_change)
        arguments = [self.used_up(each) for each in node.args]
        keywords = {
            str(each.arg): self._key(each.value) if each.arg == "key" else self.value(each.value)
            for each in node.keywords
        }
        if isinstance(node.func, ast.Attribute):
            owner, name = self.value(node.func.value), node.func.attr
            is_of_sets = sets.is_set(owner) and name in sets.METHODS
            function = partial(sets.METHODS[name], owner) if is_of_sets else f.method(owner, name)
        elif not called and isinstance((alias := self.value(node.func)).type, ty.Method):
            function = partial(f.BOARD_METHODS[alias.type.name], alias)
        elif isinstance(called, EnumType):
            function = partial(f.member_of, called, self.context.freeze)
        elif any(called is each for each in f.FUNCTIONS):  # it may be unhashable
            function = f.FUNCTIONS[called]
        else:
            fix = "If it is the game's own, decorate it with @rule. If not, spell out what it does."
            raise Refused("a call of a function that isn't a rule", fix)
        try:
            return function(*arguments, **keywords)
        except TypeError:
            raise Refused("these arguments", "Give it only its usual ones.") from None

    def _key(self, node: ast.expr) -> f.SortKey:
        match node:
            case ast.Lambda(ast.arguments([], [ast.arg(name)], None, [], [], None, []), body):
                pass
            case _:
                name, body = "#key", ast.Call(node, [ast.Name("#key", ast.Load())], [])
                ast.fix_missing_locations(ast.copy_location(body, node))

        def key(item: Node) -> Node:
            outer, self.names = self.names, self.names | {name: Local(item.type)}
            value, self.names = self.kept(body), outer
            once = f.each(name, c.collection("list", [item]), c.collection("list", [value]))
            return Node("item", value.type, (once, c.ZERO))

        return key

    def _rule(self, source: Source, node: ast.Call, may_change: bool) -> Node:
        arguments = [self.kept(each) for each in node.args]
        keywords = {str(each.arg): self.kept(each.value) for each in node.keywords}
        try:
            given = signature(source.rule.function).bind(*arguments, **keywords)
        except TypeError:
            fix = f"It takes {', '.join(source.arguments) or 'none'}."
            raise Refused("arguments that don't fit the rule", fix) from None
        if defaults := [name for name in source.arguments if name not in given.arguments]:
            self.context.check_constant(source, "")
            given.apply_defaults()
            given.arguments.update({n: self.context.freeze(given.arguments[n]) for n in defaults})
        values = tuple(given.arguments[name] for name in source.arguments)
        function = self.context.function(source, tuple(v.type for v in values), may_change)
        self.refusals |= dict.fromkeys(function.refusals)
        self.opts_out = self.opts_out or function.opts_out
        return Node("call", function.result, values, function)


def _spelt(node: ast.expr, beside: Type) -> Node | None:
    """Text, or a tuple of texts, as the members of a `StrEnum` that it equals."""
    kind = ty.present(beside)
    if not (isinstance(kind, type) and issubclass(kind, StrEnum)) or enum_fault(kind):
        return None
    match node:
        case ast.Constant(str(text)):
            if text not in (members := {each.value: each for each in kind}):
                raise Refused(f"text that is no {kind.__name__}", unknown("", text, members).fix)
            return c.constant(members[text])
        case ast.Tuple(parts) | ast.List(parts) if parts:
            found = [each for part in parts if (each := _spelt(part, kind))]
            return c.collection("tuple", found) if len(found) == len(parts) else None
    return None


def stored_in(*trees: ast.AST) -> list[str]:
    """The names that they assign to, besides those of their comprehensions."""
    names, waiting = list[str](), list(trees)
    for node in waiting:
        match node:
            case ast.Name(name, ast.Store()) | ast.MatchAs(name=str(name)):
                names.append(name)
        if not isinstance(node, ast.comprehension):
            waiting += ast.iter_child_nodes(node)
    return names


def check_set_once(comprehension: ast.expr, bound: Sequence[str]) -> None:
    """Python's loops would share the name, where the form gives each loop its own."""
    for node in ast.walk(comprehension):
        match node:
            case ast.Name(name, ast.Load()) if bound.count(name) > 1:
                what = f"a comprehension that sets {name} twice"
                raise Refused(what, "Rename one of them.", False)
