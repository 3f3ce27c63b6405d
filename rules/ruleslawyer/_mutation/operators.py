"""The small slips that a rule could have been written with."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Any, TypeVar

from ruleslawyer._authoring.rules import Rule
from ruleslawyer._code.branches import Branch, Rewritten, entrance, spots
from ruleslawyer._code.source import Source

N = TypeVar("N", bound=ast.AST)
Replacements = Iterator[tuple[str, ast.AST]]


def _both_ways(*pairs: tuple[Any, Any]) -> dict[Any, Any]:
    return dict(pairs) | {other: one for one, other in pairs}


_OPPOSITES = _both_ways((ast.Eq, ast.NotEq), (ast.Is, ast.IsNot), (ast.In, ast.NotIn))
_NEIGHBOURS = _both_ways((ast.Lt, ast.LtE), (ast.Gt, ast.GtE))
_INVERSES = _both_ways((ast.Add, ast.Sub), (ast.Mult, ast.FloorDiv))
_TWINS = _both_ways(("any", "all"), ("min", "max"))


@dataclass(frozen=True)
class Slip:
    kind: str
    line: int
    was: str
    now: str
    source: Source
    spot: Branch


def slips(source: Source) -> Iterator[Slip]:
    """Each different way to miswrite the rule, in the order of its text."""
    unparse = cache(ast.unparse)  # a slip shares all but one statement with its rule
    seen = {tuple(map(unparse, source.body))}
    for slip in _Miswriter(source).slips():
        if (text := tuple(map(unparse, slip.source.body))) not in seen:
            seen.add(text)
            yield slip


class _Miswriter:
    def __init__(self, source: Source) -> None:
        self.source, self.namespace = source, dict(source.namespace)
        self.types = {
            each.arg: ast.unparse(each.annotation)
            for each in source.tree.args.args
            if each.annotation
        }
        stored = (n for n in ast.walk(source.tree) if isinstance(n, ast.Name))
        self.locals = {*source.arguments, *(n.id for n in stored if isinstance(n.ctx, ast.Store))}

    def slips(self) -> Iterator[Slip]:
        source, spot_of = self.source, spots(self.source)
        if (rule := source.rule).role == "guard":
            lifted, line = source.returning(ast.Constant(True)), source.tree.lineno
            yield Slip("guard dropped", line, rule.name, "True", lifted, entrance(rule))
        for statement in source.body:
            for node, shown in _parts(statement, statement):
                for kind, new in self._options(node):
                    was, now = (_head(each) for each in (shown, _swapped(shown, node, new)))
                    line = source.place(node if hasattr(node, "lineno") else shown).line
                    miswritten = self._with(statement, _swapped(statement, node, new))
                    yield Slip(kind, line, was, now, miswritten, spot_of[node])

    def _with(self, old: ast.stmt, new: ast.stmt) -> Source:
        tree, new = self.source.tree, ast.fix_missing_locations(new)
        body = [new if each is old else each for each in tree.body]
        return Rewritten(self.source.rule, _with(tree, body=body), self.namespace)

    def _options(self, node: ast.AST) -> Replacements:
        yield from _omissions(node)
        yield from _conditions(node)
        yield from _numbers(node)
        yield from self._mix_ups(node)

    def _mix_ups(self, node: ast.AST) -> Replacements:
        match node, self._meaning(node):
            case _, Enum() as member:
                members = list(type(member))
                at = members.index(member)
                for neighbour in (members[(at + 1) % len(members)], members[at - 1]):
                    if neighbour is not member:
                        yield "name swapped", self._spelt(neighbour)
            case ast.Name(name, ast.Load()), _ if name in self.types:
                for other, kind in self.types.items():
                    if other != name and kind == self.types[name]:
                        yield "name swapped", ast.Name(other, ast.Load())
            case ast.Call(function, [argument], []), _ if _keeps_type(self._meaning(function)):
                yield "name swapped", argument

    def _meaning(self, node: ast.AST) -> Any:
        match node:
            case ast.Name(name) if name not in self.locals:
                return self.namespace.get(name)
            case ast.Attribute(owner, name) if isinstance(kind := self._meaning(owner), type):
                return getattr(kind, name, None)
        return None

    def _spelt(self, member: Enum) -> ast.expr:
        kind, name = type(member), type(member).__name__
        while name in self.locals or self.namespace.setdefault(name, kind) is not kind:
            name += "_"
        return ast.Attribute(ast.Name(name, ast.Load()), member.name, ast.Load())


def _keeps_type(rule: object) -> bool:
    """Whether it is a rule such as `enemy(colour)`, which it is easy to forget to call."""
    types = rule.function.__annotations__ if isinstance(rule, Rule) else {}
    return len(types) == 2 and "return" in types and len(set(map(str, types.values()))) == 1


def _omissions(node: ast.AST) -> Replacements:
    match node:
        case ast.Expr(ast.Call()) | ast.AugAssign() | ast.Delete():
            yield "effect left out", ast.Pass()
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values) > 1:
            for n in (n for n, target in enumerate(targets) if _outlasts_the_rule(target)):
                kept = ast.Tuple(_without(targets, n), ast.Store())
                rest = ast.Tuple(_without(values, n), ast.Load())
                yield "effect left out", _with(node, targets=[kept], value=rest)
        case ast.Assign(targets) if all(map(_outlasts_the_rule, targets)):
            yield "effect left out", ast.Pass()
        case ast.Tuple(items, ast.Load()) | ast.List(items, ast.Load()) if len(items) > 1:
            for n in range(len(items) * any(isinstance(each, ast.Starred) for each in items)):
                yield "option left out", _with(node, elts=_without(items, n))


def _outlasts_the_rule(target: ast.expr) -> bool:
    if isinstance(target, ast.Tuple):
        return all(map(_outlasts_the_rule, target.elts))
    return isinstance(target, ast.Attribute | ast.Subscript)


def _conditions(node: ast.AST) -> Replacements:
    match node:
        case ast.BoolOp(operator, parts):
            for n in range(len(parts)):
                rest = _without(parts, n)
                yield "condition dropped", ast.BoolOp(operator, rest) if rest[1:] else rest[0]
        case ast.If() | ast.IfExp():
            for always in (True, False):
                yield "condition dropped", _with(node, test=ast.Constant(always))
        case ast.comprehension(ifs=tests):
            for n in range(len(tests)):
                yield "condition dropped", _with(node, ifs=_without(tests, n))
        case ast.UnaryOp(ast.Not(), operand):
            yield "condition reversed", operand
        case ast.Constant(bool(truth)):
            yield "condition reversed", ast.Constant(not truth)
        case ast.Call(ast.Name(name)) if name in _TWINS:
            yield "condition reversed", _with(node, func=ast.Name(_TWINS[name], ast.Load()))
        case ast.Compare(_, tests):
            for n, test in enumerate(tests):
                if opposite := _OPPOSITES.get(type(test)):
                    yield "condition reversed", _with(node, ops=_put(tests, n, opposite()))


def _numbers(node: ast.AST) -> Replacements:
    match node:
        case ast.Constant(number) if type(number) is int:
            yield "constant shifted", ast.Constant(number + 1)
            yield "constant shifted", ast.Constant(number - 1)
        case ast.BinOp(op=operator) | ast.AugAssign(op=operator) if type(operator) in _INVERSES:
            yield "arithmetic reversed", _with(node, op=_INVERSES[type(operator)]())
        case ast.Compare(left, tests, rights):
            for n, test in enumerate(tests):
                before, after = [left, *rights][n : n + 2]
                # Against a number, shifting the number already moves the boundary both ways.
                if type(test) in _NEIGHBOURS and ast.Constant not in (type(before), type(after)):
                    neighbour = _NEIGHBOURS[type(test)]()
                    yield "comparison shifted", _with(node, ops=_put(tests, n, neighbour))
                    away = ast.Add() if isinstance(test, ast.LtE | ast.Gt) else ast.Sub()
                    moved = ast.BinOp(after, away, ast.Constant(1))
                    yield "comparison shifted", _with(node, comparators=_put(rights, n, moved))


def _parts(node: ast.AST, shown: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
    """Each part that bears on play, with enough of what is around it for a reader to find it."""
    if isinstance(node, ast.Raise | ast.Assert | ast.JoinedStr | ast.pattern):
        return
    if isinstance(node, ast.stmt | ast.Compare | ast.BoolOp | ast.IfExp | ast.Call):
        shown = node
    yield node, shown
    for child in ast.iter_child_nodes(node):
        if child is not getattr(node, "annotation", None):
            yield from _parts(child, shown)


def _swapped(node: Any, old: ast.AST, new: ast.AST) -> Any:
    """A copy of a tree, with one node replaced."""
    if isinstance(node, list):
        return [_swapped(each, old, new) for each in node]
    if node is old or not isinstance(node, ast.AST):
        return new if node is old else node
    return _with(node, **{name: _swapped(part, old, new) for name, part in ast.iter_fields(node)})


def _with(node: N, **fields: Any) -> N:
    return type(node)(**(vars(node) | fields))


def _without(items: Sequence[N], n: int) -> list[N]:
    return [*items[:n], *items[n + 1 :]]


def _put(items: Sequence[N], n: int, item: N) -> list[N]:
    return [*items[:n], item, *items[n + 1 :]]


def _head(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0]
