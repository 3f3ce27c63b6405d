"""The mutation operators: the small mistakes that a rule could have been written with."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Any

from ruleslawyer._authoring.rules import Rule
from ruleslawyer._code.coverage import Branch, branches_of, entrance
from ruleslawyer._code.source import N, Source, map_children, with_fields

Replacements = Iterator[tuple[str, ast.AST]]


def _both_ways(*pairs: tuple[Any, Any]) -> dict[Any, Any]:
    return dict(pairs) | {other: one for one, other in pairs}


_OPPOSITES = _both_ways((ast.Eq, ast.NotEq), (ast.Is, ast.IsNot), (ast.In, ast.NotIn))
_OFF_BY_ONE = _both_ways((ast.Lt, ast.LtE), (ast.Gt, ast.GtE))
_INVERSES = _both_ways((ast.Add, ast.Sub), (ast.Mult, ast.FloorDiv))
_DUALS = _both_ways(("any", "all"), ("min", "max"))


@dataclass(frozen=True)
class Mutation:
    kind: str
    line: int
    was: str
    now: str
    source: Source
    branch: Branch  # taken whenever the changed code is run


def mutations(source: Source) -> Iterator[Mutation]:
    """Each different way to miswrite the rule, in the order of its text."""
    unparse = cache(ast.unparse)  # a mutation shares all but one statement with its rule
    seen = {tuple(map(unparse, source.body))}
    for mutation in _Mutator(source).mutations():
        if (text := tuple(map(unparse, mutation.source.body))) not in seen:
            seen.add(text)
            yield mutation


class _Mutator:
    def __init__(self, source: Source) -> None:
        self.source, self.namespace = source, dict(source.namespace)
        self.types = {
            each.arg: ast.unparse(each.annotation)
            for each in source.tree.args.args
            if each.annotation
        }
        self.locals = {*source.arguments, *source.assigned}

    def mutations(self) -> Iterator[Mutation]:
        source, branch_of = self.source, branches_of(self.source)
        if (rule := source.rule).role == "guard":
            lifted, line = source.returning(ast.Constant(True)), source.tree.lineno
            yield Mutation("guard dropped", line, rule.name, "True", lifted, entrance(rule))
        for statement in source.body:
            for node, shown in _parts(statement, statement):
                for kind, new in self._options(node):
                    was, now = (_head(each) for each in (shown, _swapped(shown, node, new)))
                    line = source.place(node if hasattr(node, "lineno") else shown).line
                    miswritten = self._rewritten(statement, _swapped(statement, node, new))
                    yield Mutation(kind, line, was, now, miswritten, branch_of[node])

    def _rewritten(self, old: ast.stmt, new: ast.stmt) -> Source:
        tree, new = self.source.tree, ast.fix_missing_locations(new)
        body = [new if each is old else each for each in tree.body]
        return Source(self.source.rule, with_fields(tree, body=body), self.namespace)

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
        """Syntax for a member. Its enum is added to the namespace, if the file lacks it."""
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
                yield "effect left out", with_fields(node, targets=[kept], value=rest)
        case ast.Assign(targets) if all(map(_outlasts_the_rule, targets)):
            yield "effect left out", ast.Pass()
        case ast.Tuple(items, ast.Load()) | ast.List(items, ast.Load()) if len(items) > 1:
            for n in range(len(items) * any(isinstance(each, ast.Starred) for each in items)):
                yield "option left out", with_fields(node, elts=_without(items, n))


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
                yield "condition dropped", with_fields(node, test=ast.Constant(always))
        case ast.comprehension(ifs=tests):
            for n in range(len(tests)):
                yield "condition dropped", with_fields(node, ifs=_without(tests, n))
        case ast.UnaryOp(ast.Not(), operand):
            yield "condition reversed", operand
        case ast.Constant(bool(truth)):
            yield "condition reversed", ast.Constant(not truth)
        case ast.Call(ast.Name(name)) if name in _DUALS:
            yield "condition reversed", with_fields(node, func=ast.Name(_DUALS[name], ast.Load()))
        case ast.Compare(_, tests):
            for n, test in enumerate(tests):
                if opposite := _OPPOSITES.get(type(test)):
                    yield "condition reversed", with_fields(node, ops=_put(tests, n, opposite()))


def _numbers(node: ast.AST) -> Replacements:
    match node:
        case ast.Constant(number) if type(number) is int:
            yield "constant shifted", ast.Constant(number + 1)
            yield "constant shifted", ast.Constant(number - 1)
        case ast.BinOp(op=operator) | ast.AugAssign(op=operator) if type(operator) in _INVERSES:
            yield "arithmetic reversed", with_fields(node, op=_INVERSES[type(operator)]())
        case ast.Compare(left, tests, rights):
            for n, test in enumerate(tests):
                before, after = [left, *rights][n : n + 2]
                # Against a number, shifting the number already moves the boundary both ways.
                if type(test) in _OFF_BY_ONE and ast.Constant not in (type(before), type(after)):
                    neighbour = _OFF_BY_ONE[type(test)]()
                    yield "comparison shifted", with_fields(node, ops=_put(tests, n, neighbour))
                    away = ast.Add() if isinstance(test, ast.LtE | ast.Gt) else ast.Sub()
                    moved = _put(rights, n, ast.BinOp(after, away, ast.Constant(1)))
                    yield "comparison shifted", with_fields(node, comparators=moved)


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


def _swapped(node: ast.AST, old: ast.AST, new: ast.AST) -> Any:
    """A copy of a tree, with one node replaced."""
    return new if node is old else map_children(node, lambda child: _swapped(child, old, new))


def _without(items: Sequence[N], n: int) -> list[N]:
    return [*items[:n], *items[n + 1 :]]


def _put(items: Sequence[N], n: int, item: N) -> list[N]:
    return [*items[:n], item, *items[n + 1 :]]


def _head(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0]
