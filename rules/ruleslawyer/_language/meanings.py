"""Reads what a phrase means: fields and rules, compared with its placeholders or with constants."""

import ast
import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, Literal, get_args, get_origin, get_type_hints

from ruleslawyer._authoring.position import Position, fields_of
from ruleslawyer._authoring.rules import Rule
from ruleslawyer._language.attributes import Attribute, python_name
from ruleslawyer._language.placeholders import required, values_of
from ruleslawyer._support.errors import InputError, input_error, unknown

#: The types of the names that a meaning may use. It fills in any that is None.
Types = dict[str, Any]
Comparison = type[ast.cmpop]
COMPARISONS: dict[Comparison, Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda one, many: one in many,
}
_FORMS = "Write tests such as `field[key] == value`, `not field` or `rule(key)`, joined by `and`."


@dataclass(frozen=True)
class Term:
    """A "choice" is a move's field, "any" is each key in turn, and "near" is a hex's neighbours."""

    sort: Literal[
        "field", "rule", "name", "choice", "constant", "any", "near", "sum", "len", "attribute"
    ]
    value: Any
    type: Any
    parts: tuple["Term", ...] = ()
    collection: type | None = None  # of a field that has sets or lists

    @property
    def is_whole(self) -> bool:
        """Whether it is a set or a list, rather than the entry for one thing in it."""
        return get_origin(self.type) in (set, list)

    def within(self) -> Iterator["Term"]:
        yield self
        yield from (inner for part in self.parts for inner in part.within())

    @property
    def is_total(self) -> bool:
        return any(part.sort == "any" for part in self.parts)

    @property
    def is_entry(self) -> bool:
        """Whether it can be set."""
        keys = (part.sort in ("name", "constant", "any") for part in self.parts)
        return self.sort == "field" and all(keys)


@dataclass(frozen=True)
class Test:
    term: Term
    comparison: Comparison
    other: Term
    supply: Term | None = None  # where the pieces that it counts come from

    @property
    def is_setting(self) -> bool:
        is_given = self.other.sort in ("name", "constant")
        return self.term.is_entry and self.comparison is ast.Eq and is_given


def constant(value: object) -> Term:
    return Term("constant", value, type(value))


def membership(thing: Term, whole: Term) -> Test:
    entry = replace(
        whole, type=bool if whole.collection is set else int, parts=(*whole.parts, thing)
    )
    return (
        Test(entry, ast.Eq, constant(True))
        if entry.type is bool
        else Test(entry, ast.GtE, constant(1))
    )


class Notation:
    def __init__(
        self, position: type[Position], rules: Iterable[Rule], attributes: Iterable[Attribute]
    ) -> None:
        self._attributes = {(python_name(a.component), a.name): a for a in attributes}
        self.position, self.fields = position, fields_of(position)
        self._hints = get_type_hints(position, include_extras=True)
        self._rules = defaultdict[str, list[Rule]](list)
        for rule in rules:
            self._rules[rule.name].append(rule)

    def tests(self, text: str, types: Types) -> tuple[Test, ...]:
        return tuple(self._test(part, types) for part in text.split(" and ") if part)

    def term(self, text: str, types: Types) -> Term:
        return self._term(_parsed(text), types, None)

    def _test(self, text: str, types: Types) -> Test:
        text, _, source = text.partition(" from ")
        comparison: Comparison = ast.Eq
        match node := _parsed(text):
            case ast.Compare(thing, [ast.In()], [ast.Attribute() as things]):
                many = self._attribute(things, types, is_many=True)
                return Test(self._term(thing, types, many.type), ast.In, many)
            case ast.Compare(thing, [ast.In()], [things]):
                whole = self._collection(things, types)
                return membership(self._term(thing, types, get_args(whole.type)[0]), whole)
            case ast.Compare(left, [test], [right]) if type(test) in COMPARISONS:
                comparison = type(test)
            case ast.UnaryOp(ast.Not(), left):
                right = ast.Constant(False)
            case _:
                left, right = node, ast.Constant(True)
        is_field = isinstance(left, ast.Name) and left.id in self.fields
        term = self._entry(left, [], types) if is_field else self._term(left, types, None)
        other = self._term(right, types, term.type)
        if term.collection and term.is_whole and isinstance(other.value, bool):
            return Test(term, ast.NotEq if other.value else ast.Eq, constant(term.collection()))
        return Test(term, comparison, other, self.term(source, types) if source else None)

    def _attribute(self, node: ast.Attribute, types: Types, is_many: bool) -> Term:
        """As in `cards[card].suit`."""
        match node:
            case ast.Attribute(ast.Subscript(ast.Name(component), owner), name):
                found = self._attributes.get((component, name))
                if found and found.is_many == is_many:
                    return Term(
                        "attribute", found, found.type, self._parts([owner], [found.owner], types)
                    )
        known = [f"{c}[…].{n}" for (c, n), a in self._attributes.items() if a.is_many == is_many]
        raise InputError(unknown("column", ast.unparse(node), known))

    def _collection(self, node: ast.expr, types: Types) -> Term:
        is_field = isinstance(node, ast.Name) and node.id in self.fields
        term = self._entry(node, [], types) if is_field else self._term(node, types, None)
        if not term.collection or not term.is_whole:
            raise input_error(f"`{ast.unparse(node)}` is no set or list of the position.", _FORMS)
        return term

    def _term(self, node: ast.expr, types: Types, wanted: Any) -> Term:
        match node:
            case ast.Constant(int() | None as value):
                return constant(value)
            case ast.Name("any") if wanted:
                return Term("any", None, wanted)
            case ast.Name(name) if name in types:
                types[name] = _narrower(types[name], required(wanted))
                return Term("name", name, types[name])
            case ast.Name(name) if name in (members := _members(wanted)):
                return constant(members[name])
            case ast.Name():
                return self._entry(node, [], types)
            case ast.Attribute(ast.Name("move"), name):
                return Term("choice", name, int)
            case ast.Attribute(ast.Subscript()):
                return self._attribute(node, types, is_many=False)
            case ast.BinOp(left, ast.Add(), right):
                return Term("sum", None, int, self._parts([left, right], (int, int), types))
            case ast.Subscript(table, keys):
                return self._entry(table, getattr(keys, "elts", [keys]), types)
            case ast.Call(ast.Name("len"), [things], []):
                return Term("len", None, int, (self._collection(things, types),))
            case ast.Call(ast.Name(name), arguments, []):
                return self._call(name, arguments, types)
        raise input_error(f"`{ast.unparse(node)}` can't be part of a meaning.", _FORMS)

    def _entry(self, table: ast.expr, keys: list[ast.expr], types: Types) -> Term:
        name = ast.unparse(table)
        if name not in self.fields or not self.fields[name].kind:
            raise InputError(unknown("field or placeholder", name, [*self.fields, *types]))
        field, kinds, kind = self.fields[name], tuple[Any, ...](), self._hints[name]
        if field.dict_keys:
            key, kind = get_args(kind)
            kinds = get_args(key) if get_origin(key) is tuple else (key,)
        if field.kind and field.collection and len(keys) > len(kinds):
            kinds, kind = (*kinds, *get_args(kind)), field.kind.base
        if len(keys) != len(kinds):
            raise input_error(f"{name} takes {len(kinds)} keys.", "Write `any` for one to add up.")
        return Term("field", name, kind, self._parts(keys, kinds, types), field.collection)

    def _call(self, name: str, arguments: list[ast.expr], types: Types) -> Term:
        if name not in self._rules:
            raise InputError(unknown("rule", name, self._rules))
        rule, *namesakes = self._rules[name]
        if namesakes:
            raise input_error(f"There are several rules called {name}.", "Rename one of them.")
        kinds, result = signature_of(rule)
        wanted = [kind for kind in kinds.values() if kind is not self.position]
        if not len(wanted) - len(rule.function.__defaults__ or ()) <= len(arguments) <= len(wanted):
            raise input_error(f"{name} takes {len(wanted)} arguments, besides the position.")
        return Term("rule", rule, result, self._parts(arguments, wanted, types))

    def _parts(self, nodes: list[ast.expr], kinds: Iterable[Any], types: Types) -> tuple[Term, ...]:
        return tuple(self._term(n, types, kind) for n, kind in zip(nodes, kinds, strict=False))


def signature_of(rule: Rule) -> tuple[Types, Any]:
    """The types of its arguments and of its result. Each is None if it has no annotation."""
    hints, code = get_type_hints(rule.function, include_extras=True), rule.function.__code__
    return {n: hints.get(n) for n in code.co_varnames[: code.co_argcount]}, hints.get("return")


def takes_position(rule: Rule) -> bool:
    first = next(iter(signature_of(rule)[0].values()), None)
    return isinstance(first, type) and issubclass(first, Position)


def _parsed(text: str) -> ast.expr:
    try:
        return ast.parse(text.strip(), mode="eval").body
    except SyntaxError:
        raise input_error(f"`{text}` can't be read.", _FORMS) from None


def _members(kind: Any) -> dict[str, Enum]:
    return {each.name.lower(): each for each in values_of(kind) if isinstance(each, Enum)}


def _narrower(known: Any, wanted: Any) -> Any:
    """A placeholder that is a key of two tables has only the values that fit both."""
    is_narrower = 0 < len(values_of(wanted)) < len(values_of(known))
    return wanted if known is None or (is_narrower and required(known) is known) else known
