"""Builds the syntax trees of rules. Nothing that a user typed is ever a part of one."""

import ast
from collections.abc import Callable, Iterable, Sequence
from types import CodeType, FunctionType
from typing import Any

from ruleslawyer._authoring.rules import Rule
from ruleslawyer._code.source import Source, map_children, with_fields
from ruleslawyer._support import game_code
from ruleslawyer._support.errors import Place

POSITION = "_s"
#: Makes a function a rule, as `@guard(…)` does.
Tie = Callable[[Any], Any]


def name(id: str) -> ast.expr:
    return ast.Name(id, ast.Load())


def value(thing: Any) -> ast.expr:
    """Any constant at all, such as a rule or an enum's member. `define` gives it a name."""
    return ast.Constant(thing)


def field(owner: ast.expr, attribute: str, *keys: ast.expr) -> ast.expr:
    found = ast.Attribute(owner, attribute, ast.Load())
    key = keys[0] if len(keys) == 1 else ast.Tuple([*keys], ast.Load())
    return ast.Subscript(found, key, ast.Load()) if keys else found


def board(attribute: str, *keys: ast.expr) -> ast.expr:
    return field(field(name(POSITION), "board"), attribute, *keys)


def call(function: str | Rule, *arguments: ast.expr) -> ast.expr:
    return ast.Call(
        name(function) if isinstance(function, str) else value(function), [*arguments], []
    )


def compare(left: ast.expr, comparison: type[ast.cmpop], right: ast.expr) -> ast.expr:
    return ast.Compare(left, [comparison()], [right])


def not_(test: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.Not(), test)


def all_of(*tests: ast.expr) -> ast.expr:
    return ast.BoolOp(ast.And(), [*tests]) if tests[1:] else tests[0] if tests else value(True)


def any_of(*tests: ast.expr) -> ast.expr:
    return ast.BoolOp(ast.Or(), [*tests]) if tests[1:] else tests[0]


def over(function: str, item: ast.expr, each: str, among: ast.expr, *ifs: ast.expr) -> ast.expr:
    """As in `any(item for each in among if …)`."""
    loop = ast.comprehension(ast.Name(each, ast.Store()), among, [*ifs], 0)
    return call(function, ast.GeneratorExp(item, [loop]))


def assign(target: ast.expr, to: ast.expr) -> ast.stmt:
    return ast.Assign([with_fields(target, ctx=ast.Store())], to)


def loop(each: str, among: ast.expr, body: Sequence[ast.stmt]) -> ast.stmt:
    return ast.For(ast.Name(each, ast.Store()), among, [*body], [])


def when(tests: Sequence[ast.expr], body: Sequence[ast.stmt]) -> list[ast.stmt]:
    return [ast.If(all_of(*tests), [*body], [])] if tests else [*body]


def names_in(trees: Iterable[ast.AST]) -> set[str]:
    return {node.id for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)}


def needs_position(tree: ast.AST) -> bool:
    return POSITION in names_in([tree])


def rules_in(trees: Iterable[ast.AST]) -> list[Rule]:
    constants: Iterable[object] = (
        n.value for t in trees for n in ast.walk(t) if isinstance(n, ast.Constant)
    )
    return [each for each in constants if isinstance(each, Rule)]


def define(
    tie: Tie, title: str, arguments: Sequence[str], body: Sequence[ast.stmt], place: Place
) -> Source:
    """A new rule, as if it were written at this place."""
    namespace: dict[str, Any] = {"__name__": "sentences"}

    def placed(node: ast.AST) -> ast.AST:
        if isinstance(node, ast.Constant) and type(node.value) not in (bool, int, type(None)):
            namespace[label := _label(node.value, namespace)] = node.value
            node = name(label)
        copy = map_children(node, placed)
        vars(copy).update(lineno=place.line or 1, end_lineno=place.line or 1)
        return copy

    signature = ast.arguments([], [*map(ast.arg, arguments)], None, [], [], None, [])
    blank: Any = ast.parse("def rule(): pass").body[0]
    blank.name, blank.args, blank.body = title, signature, [*body]
    tree: Any = placed(blank)
    for node in ast.walk(tree):
        vars(node).update(col_offset=0, end_col_offset=0)
    game_code.FILES.add(str(place.path))
    module = compile(ast.Module([tree], []), place.path, "exec")
    (code,) = (each for each in module.co_consts if isinstance(each, CodeType))
    return Source(tie(FunctionType(code, namespace)), tree, namespace)


def _label(thing: Any, namespace: dict[str, Any]) -> str:
    """Its own name if it has one, so that the rule can be read. An underscore keeps it apart."""
    label = f"{getattr(thing, 'name', 'each')}_"
    while namespace.get(label, thing) is not thing:
        label += "_"
    return label
