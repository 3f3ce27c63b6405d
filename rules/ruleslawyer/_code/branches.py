"""The parts of a rule that a scenario may run or skip. A fault matters only where it is run."""

import ast
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ruleslawyer._authoring.rules import Rule
from ruleslawyer._code.source import Source

#: The `id` of a rule or of a node in its syntax tree, or the name of a parameter.
Branch = int | str
_NOTE = "#note"  # no identifier, so it can't clash with a rule's own names


@dataclass(frozen=True, eq=False)
class Rewritten(Source):
    """A rule with another syntax tree, which may name what its file doesn't import."""

    names_in_reach: Mapping[str, Any] = field(default_factory=dict)

    @property
    def namespace(self) -> Mapping[str, Any]:
        return self.names_in_reach


def entrance(rule: Rule) -> Branch:
    return id(rule.replaces or rule)


def spots(source: Source) -> dict[ast.AST, Branch]:
    """For each node, a spot that is passed whenever the node is run."""
    found: dict[ast.AST, Branch] = {}

    def mark(node: ast.AST, spot: Branch) -> None:
        found[node], skippable = spot, set(_skippable(node))
        for child in ast.iter_child_nodes(node):
            mark(child, id(child) if child in skippable else spot)

    for n, statement in enumerate(source.body):
        mark(statement, id(statement) if n else entrance(source.rule))
    return found


def noting(source: Source, note: Callable[[Branch], None]) -> Source:
    """The same rule, but calling `note` at each spot that it passes."""

    def call(spot: Branch) -> ast.expr:
        return ast.Call(ast.Name(_NOTE, ast.Load()), [ast.Constant(spot)], [])

    def copy(node: Any, skippable: set[ast.AST]) -> Any:
        if isinstance(node, list):
            copies: list[Any] = []
            for each in node:
                copies += [ast.Expr(call(id(each)))] if isinstance(each, ast.stmt) else []
                copies.append(copy(each, skippable))
            return copies
        if not isinstance(node, ast.AST):
            return node
        own = set(_skippable(node))
        twin = type(node)(**{name: copy(part, own) for name, part in vars(node).items()})
        if isinstance(twin, ast.expr) and node in skippable:
            return ast.BoolOp(ast.Or(), [call(id(node)), twin])
        return twin

    body = [ast.Expr(call(entrance(source.rule))), *copy(source.body, set())]
    tree = ast.fix_missing_locations(ast.FunctionDef(**{**vars(source.tree), "body": body}))
    return Rewritten(source.rule, tree, {**source.namespace, _NOTE: note})


def _skippable(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.BoolOp(_, [_, *later]):
            yield from later
        case ast.IfExp(_, one, other):
            yield from (one, other)
        case ast.GeneratorExp(item) | ast.ListComp(item) | ast.SetComp(item):
            yield item
        case ast.comprehension(ifs=tests):
            yield from tests
        case _:
            yield from (each for each in ast.iter_child_nodes(node) if isinstance(each, ast.stmt))
