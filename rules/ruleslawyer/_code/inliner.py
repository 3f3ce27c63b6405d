"""Writes calls of rules as syntax trees, with small rules inlined to save the call.

Whatever is in doubt stays an ordinary call.
"""

import ast
import builtins
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import EnumType
from typing import Any, Protocol

from ruleslawyer._authoring.rules import Move
from ruleslawyer._code.source import Source, map_children

# Syntax that binds no name but by `=` and `for`, and that leaves nothing to be run later.
_STATEMENTS = (ast.Return, ast.If, ast.For, ast.Assign, ast.AugAssign, ast.Expr, ast.Pass)
_NOT_INLINED = (ast.Lambda, ast.NamedExpr, ast.Yield, ast.YieldFrom, ast.Await)
_CONSUMERS = ("any", "all", "sum", "min", "max")
# Syntax that reads no position, so that it has one value wherever it is moved to.
_MOVABLE = (ast.Name, ast.Constant, ast.IfExp, ast.Compare, ast.Is, ast.IsNot, ast.Load)


class RuleBinder(Protocol):
    """What generated code needs of a `RuleSet`."""

    guards: dict[type[Move], list[Source]]

    def bind(self, source: Source) -> Callable[..., Any]: ...
    def meaning(self, source: Source, name: str) -> Any: ...
    def reached(self, sources: Iterable[Source]) -> list[Source]: ...
    def gets_a_copy(self, source: Source) -> bool: ...


class Calls:
    """Plain calls. They name each rule by its source, so any rule set can bind and run them."""

    def __init__(self) -> None:
        self.scope: dict[str, Any] = {}

    def constant(self, value: object) -> ast.expr:
        # No name that is made up here is an identifier, so none can clash with a rule's.
        self.scope[name := f"#{id(value)}"] = value
        return ast.Name(name, ast.Load())

    def call(self, source: Source, arguments: Sequence[ast.expr]) -> ast.expr:
        return ast.Call(self.constant(source), [*arguments], [])

    def is_slow(self, source: Source) -> bool:
        """Whether it is known to loop."""
        return False

    def define(self, name: str, arguments: Sequence[str], body: list[ast.stmt]) -> Any:
        signature = ast.arguments([], [ast.arg(each) for each in arguments], None, [], [], None, [])
        function = ast.FunctionDef(name, signature, body, [])
        module = ast.fix_missing_locations(ast.Module([function], []))
        exec(compile(module, f"<{name}>", "exec"), self.scope)
        return self.scope.pop(name)


class InlinedCalls(Calls):
    """Calls for one rule set alone, since they inline its rules and its numbers."""

    def __init__(self, rules: RuleBinder) -> None:
        super().__init__()
        self.rules = rules
        self._within: list[Source] = []
        self._functions: dict[Source, Any] = {}

    def constant(self, value: object) -> ast.expr:
        return super().constant(self.rules.bind(value) if isinstance(value, Source) else value)

    def call(self, source: Source, arguments: Sequence[ast.expr]) -> ast.expr:
        if source in self._within or len(arguments) != len(source.arguments):
            return super().call(source, arguments)
        if _cannot_inline(source) or self.rules.gets_a_copy(source):
            return super().call(source, arguments)
        self._within.append(source)
        movable = all(isinstance(n, _MOVABLE) for each in arguments for n in ast.walk(each))
        if movable and (value := _value_of(source.body)):
            names = {name: f"{name}#{len(self._within)}" for name in source.assigned}
            given = dict(zip(source.arguments, arguments, strict=True))
            call: ast.expr = self._copy(value, source, names | given)
        else:
            call = ast.Call(self.constant(self._function(source)), [*arguments], [])
        self._within.pop()
        return call

    def is_slow(self, source: Source) -> bool:
        return any(each.loops for each in self.rules.reached([source]))

    def quick(self, source: Source) -> Callable[..., Any]:
        """A query, inlined. If that raises, it is run as written, so the error has its line."""
        names = [f"{name}#" for name in source.arguments]
        call = self.call(source, [ast.Name(name, ast.Load()) for name in names])
        inlined = self.define(source.rule.name, names, [ast.Return(call)])

        def run(*arguments: Any) -> Any:
            try:
                return inlined(*arguments)
            except Exception:
                return self.rules.bind(source)(*arguments)

        return run

    def _function(self, source: Source) -> Any:
        if source not in self._functions:
            names = {name: name for name in (*source.arguments, *source.assigned)}
            body = [self._copy(statement, source, names) for statement in source.body]
            self._functions[source] = self.define(source.rule.name, source.arguments, body)
        return self._functions[source]

    def _copy(self, tree: ast.AST, source: Source, local: Mapping[str, str | ast.expr]) -> Any:
        """A rule's syntax, with each local name renamed or replaced and each global looked up."""

        def meaning(node: ast.AST) -> Any:
            if not isinstance(node, ast.Name) or node.id in local:
                return None
            if node.id in source.namespace:
                return self.rules.meaning(source, node.id)
            return getattr(builtins, node.id)

        def copy(node: ast.AST) -> Any:
            match node:
                case ast.Name(name, context) if name in local:
                    new = local[name]
                    return ast.Name(new, context) if isinstance(new, str) else new
                case ast.Name():
                    return self.constant(meaning(node))
                case ast.Call(rule, arguments, []) if isinstance(meaning(rule), Source):
                    return self.call(meaning(rule), [*map(copy, arguments)])
                case ast.Attribute(enum, name) if name in _members(meaning(enum)):
                    return self.constant(meaning(enum)[name])
                case ast.comprehension(target, enum, tests) if _members(meaning(enum)):
                    members = self.constant(tuple(meaning(enum)))
                    return ast.comprehension(copy(target), members, [*map(copy, tests)], 0)
            return map_children(node, copy)

        return copy(tree)


def _value_of(body: Sequence[ast.stmt]) -> ast.expr | None:
    """A body of nothing but `if` and `return`, as one expression."""
    match body:
        case [ast.Return(value), *_]:
            return value
        case [ast.If(test, then, otherwise), *rest]:
            if (one := _value_of(then)) and (other := _value_of([*otherwise, *rest])):
                return ast.IfExp(test, one, other)
    return None


def _members(value: object) -> Mapping[str, object]:
    return value.__members__ if isinstance(value, EnumType) else {}


def _cannot_inline(source: Source) -> bool:
    """Whether the rule might mean something else if its syntax were moved."""
    outer = {*source.arguments, *source.namespace, *vars(builtins)}
    bound, nodes = source.assigned, list(source.nodes())
    calls = [n for n in nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Name)]
    consumed = [a for call in calls if ast.unparse(call.func) in _CONSUMERS for a in call.args[:1]]
    return bool(bound & outer or source.names - bound - outer) or any(
        isinstance(node, _NOT_INLINED)
        or (isinstance(node, ast.stmt) and not isinstance(node, _STATEMENTS))
        or (isinstance(node, ast.GeneratorExp) and node not in consumed)
        for node in nodes
    )
