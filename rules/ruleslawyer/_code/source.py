"""A rule's syntax tree. CPython and the prover are both given this same tree."""

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, TypeVar

from ruleslawyer._authoring.rules import Placeholder, Rule
from ruleslawyer._support.errors import Place, input_error
from ruleslawyer._support.text import read_text

N = TypeVar("N", bound=ast.AST)


@dataclass(frozen=True, eq=False)
class Source:
    rule: Rule
    tree: ast.FunctionDef
    namespace: Mapping[str, Any]  # what its global names stand for

    @cached_property
    def arguments(self) -> tuple[str, ...]:
        return tuple(argument.arg for argument in self.tree.args.args)

    @cached_property
    def choices(self) -> tuple[str, ...]:
        """The fields of a move that a guard, an effect, a promise or a secret asks for."""
        return self.arguments[2 if self.rule.role in ("promise", "secret") else 1 :]

    @cached_property
    def body(self) -> list[ast.stmt]:
        return self.tree.body[1:] if ast.get_docstring(self.tree) else self.tree.body

    @cached_property
    def text(self) -> str:
        """Its arguments and its body, less comments and layout."""
        return "\n".join([", ".join(self.arguments), *map(ast.unparse, self.body)])

    @cached_property
    def code(self) -> CodeType:
        module = compile(ast.Module([self.tree], []), self.rule.place.path, "exec")
        codes = (each for each in module.co_consts if isinstance(each, CodeType))
        return next(each for each in codes if each.co_name == self.tree.name)

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(node.id for node in self.nodes() if isinstance(node, ast.Name))

    @cached_property
    def assigned(self) -> frozenset[str]:
        """The names that it binds, other than as arguments."""
        names = (node for node in self.nodes() if isinstance(node, ast.Name))
        return frozenset(name.id for name in names if not isinstance(name.ctx, ast.Load))

    @cached_property
    def calls(self) -> tuple[str, ...]:
        """The names in it that stand for rules."""
        return tuple(n for n in sorted(self.names) if isinstance(self.namespace.get(n), Rule))

    @cached_property
    def placeholders(self) -> tuple[Placeholder, ...]:
        named = map(self.namespace.get, sorted(self.names))
        return tuple(each for each in named if isinstance(each, Placeholder))

    @cached_property
    def attributes(self) -> frozenset[str]:
        return frozenset(node.attr for node in self.nodes() if isinstance(node, ast.Attribute))

    @cached_property
    def loops(self) -> bool:
        return any(isinstance(n, ast.For | ast.While | ast.comprehension) for n in self.nodes())

    def returning(self, value: ast.expr) -> "Source":
        """The same signature, with a body that only returns this expression."""
        return self.with_body([ast.Return(value)])

    def with_body(self, body: list[ast.stmt]) -> "Source":
        return replace(self, tree=ast.fix_missing_locations(with_fields(self.tree, body=body)))

    def place(self, node: ast.AST) -> Place:
        return Place(self.rule.place.path, getattr(node, "lineno", self.tree.lineno))

    def nodes(self) -> Iterator[ast.AST]:
        return (node for statement in self.body for node in ast.walk(statement))


def sources_in(module: ModuleType, rules: Sequence[Rule]) -> list[Source]:
    if not rules:
        return []
    path = Path(str(module.__file__))
    trees: dict[str, ast.FunctionDef] = {}
    for node in ast.parse(read_text(path)).body:
        if isinstance(node, ast.FunctionDef) and trees.setdefault(node.name, node) is not node:
            cause = f"{node.name} is defined twice, so the first would be lost."
            raise input_error(cause, "Rename one of them.", Place(path, node.lineno))
    for rule in rules:
        tree = trees.get(rule.name)
        if not tree or len(tree.decorator_list) != 1:
            fix = "Define it at the top of its file, with just the one decorator."
            raise input_error(f"The rule {rule.name} is not a plain function.", fix, rule.place)
        if tree.args.vararg or tree.args.kwarg or tree.args.kwonlyargs or tree.args.posonlyargs:
            cause = f"The rule {rule.name} has *, / or ** among its arguments."
            raise input_error(cause, "Give it ordinary arguments.", rule.place)
    return [Source(rule, trees[rule.name], rule.function.__globals__) for rule in rules]


def with_fields(node: N, **fields: Any) -> N:
    """A shallow copy of a node, with some fields changed."""
    made = ast.AST.__new__(type(node))  # `__init__` would refuse a line number that it doesn't use
    vars(made).update(vars(node), **fields)
    return made


def map_children(node: N, change: Callable[[ast.AST], ast.AST]) -> N:
    """A copy of a node, with each child replaced by `change(child)`."""

    def changed(part: Any) -> Any:
        if isinstance(part, list):
            return [changed(each) for each in part]
        return change(part) if isinstance(part, ast.AST) else part

    return with_fields(node, **{name: changed(part) for name, part in ast.iter_fields(node)})
