"""The yes-or-no tests within a rule: which way each has gone, and the rules with one held fixed."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any, TypeVar

from ruleslawyer._code.coverage import Tracer
from ruleslawyer._code.source import Source, map_children
from ruleslawyer._engine.ruleset import RuleSet

#: The `id` of a condition, and its truth; or of a rule, and None as it starts or a number it gave.
Note = tuple[int, int | None]
T = TypeVar("T")
_TRUTH, _NUMBER = "#truth", "#number"  # no identifiers, so they can't clash with a rule's names


class ConditionTracer(Tracer):
    def __init__(self) -> None:
        super().__init__()
        self.notes: set[Note] = set()

    def attach(self, function: FunctionType, source: Source) -> None:
        function.__globals__.update({_TRUTH: self._truth, _NUMBER: self._number})
        function.__code__ = _noting(source)

    def _truth(self, owner: int, value: T) -> T:
        self.notes.add((owner, bool(value)))
        return value

    def _number(self, owner: int, value: T) -> T:
        self.notes.add((owner, value if isinstance(value, int) else None))
        return value


@lru_cache(maxsize=8192)
def conditions(source: Source) -> tuple[ast.expr, ...]:
    is_test = _returns(source, "bool") or source.rule.role == "guard"
    tests: list[ast.expr] = []
    for node in source.nodes():
        match node:
            case ast.If(test) | ast.IfExp(test) | ast.While(test):
                tests.append(test)
            case ast.comprehension(ifs=filters):
                tests += filters
            case ast.Return(ast.expr() as value) if is_test:
                tests.append(value)
            case ast.BoolOp(_, parts):  # the last part of `card or usual_card` is no test
                tests += parts if any(map(_is_boolean, parts)) else parts[:-1]
    return tuple(dict.fromkeys(leaf for test in tests for leaf in _leaves(test)))


def held_fixed(rules: RuleSet, source: Source, condition: ast.expr | None, at: bool) -> RuleSet:
    """The rules with one condition, or else the whole of one guard, always true or false."""

    def copy(node: ast.AST) -> Any:
        is_it = node is condition
        return ast.copy_location(ast.Constant(at), node) if is_it else map_children(node, copy)

    body = [*map(copy, source.body)]
    fixed = source.with_body(body) if condition else source.returning(ast.Constant(at))
    every = {each.rule for each in (*rules.sources.values(), *rules.unamended.values())}
    return rules.replacing(source, fixed, every)


def _returns(source: Source, name: str) -> bool:
    return isinstance(returns := source.tree.returns, ast.Name) and returns.id == name


def _is_boolean(node: ast.expr) -> bool:
    match node:
        case ast.Compare() | ast.UnaryOp(ast.Not()) | ast.Call(ast.Name("any" | "all")):
            return True
    return False


def _leaves(test: ast.expr) -> Iterator[ast.expr]:
    match test:
        case ast.BoolOp(_, parts):
            yield from (leaf for part in parts for leaf in _leaves(part))
        case ast.UnaryOp(ast.Not(), operand):
            yield from _leaves(operand)
        case ast.Constant() | ast.NamedExpr():
            pass
        case _:
            yield test


@lru_cache(maxsize=8192)
def _noting(source: Source) -> CodeType:
    tests, is_number = set(conditions(source)), _returns(source, "int")

    def call(name: str, owner: object, value: ast.expr) -> ast.expr:
        return ast.Call(ast.Name(name, ast.Load()), [ast.Constant(id(owner)), value], [])

    def copy(node: ast.AST) -> Any:
        copied: Any = map_children(node, copy)
        if is_number and isinstance(copied, ast.Return) and copied.value:
            return ast.Return(call(_NUMBER, source, copied.value))
        return call(_TRUTH, node, copied) if node in tests else copied

    entrance = ast.Expr(call(_NUMBER, source, ast.Constant(None)))
    return source.with_body([entrance, *map(copy, source.body)]).code
