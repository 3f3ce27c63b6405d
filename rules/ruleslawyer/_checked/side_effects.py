"""Reads plain Python, which has no checked form, for signs that it changes data or isn't steady.

Any change is taken to reach a constant, unless it is plainly to something of the code's own.
"""

import ast
import random
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from inspect import getattr_static, ismodule
from typing import Any, NamedTuple

from ruleslawyer._checked.classes import written_in
from ruleslawyer._checked.closure import CHANGING_METHODS, Closures, is_written, trees_of
from ruleslawyer._code.constant_snapshot import attributes

_DISPLAYS = (ast.List, ast.Set, ast.Dict, ast.ListComp, ast.SetComp, ast.DictComp)
_MAKERS = "Counter copy defaultdict deque dict difference intersection list set sorted union"
_CHANGERS = "delattr heapify heappop heappush heappushpop heapreplace insort setattr shuffle"
_CONSTRUCTORS = ("__init__", "__new__", "__post_init__", "model_post_init")


class Changes(NamedTuple):
    data: list[object]
    board: bool


def unsteady_attribute(closures: Closures, owner: object, name: str) -> str:
    """Why reading it twice may give two values, if it may."""
    kind = type(owner)
    is_intercepted = written_in(kind).keys() & {"__getattr__", "__getattribute__"}
    getter = getattr_static(owner if isinstance(owner, type) else kind, name, None)
    if not is_intercepted and not any(map(is_written, closures.reached([getter]))):
        return ""
    whole, things = closures.of(owner), closures.reached([owner])
    reasons = [
        *(f"uses {what or 'an import'}" for what in sorted(whole.varies | whole.outside)),
        *("uses random" for thing in things if _is_random(thing)),
        *("changes data" for _ in _changes(things, {name, *whole.words}, ())),
    ]
    return next(iter(reasons), "")


def may_change(
    closures: Closures, trees: Sequence[ast.AST], named: Sequence[Any], fields: Collection[str]
) -> Changes:
    """For some rules, the values that they name, and the fields of a position."""
    things = closures.reached(named)
    words = {node.attr for t in trees for node in ast.walk(t) if isinstance(node, ast.Attribute)}
    words = words.union(*(closures.of(value).words for value in named))
    if any(_changes_in(tree, fields) for tree in trees) or any(_changes(things, words, fields)):
        return Changes([*filter(_is_changeable, things)], "near" in words)
    return Changes([], False)


def _changes(
    things: Iterable[Any], words: Collection[str], fields: Collection[str]
) -> Iterator[Any]:
    """The functions that change data. A method counts only if some code names it."""
    for function in filter(is_written, things):
        name, is_method = function.__name__, "." in function.__qualname__.rpartition(">.")[2]
        is_used = not is_method or name in words or name.startswith("__")
        if is_used and name not in _CONSTRUCTORS:
            yield from (tree for tree in trees_of(function) if _changes_in(tree, fields))


def _changes_in(tree: ast.AST, fields: Collection[str]) -> bool:
    """Writing to the `fields` of an argument or of a copy is left out: that is a position."""
    nodes = [*ast.walk(tree)]
    arguments = {node.arg for node in nodes if isinstance(node, ast.arg)}
    own = _own_names(nodes) - arguments

    def is_harmless(changed: ast.expr) -> bool:
        match changed:
            case ast.Name(name):
                return name in own
            case ast.Attribute(ast.Name(name), field) if field in fields:
                return name in arguments or name in own
        return _is_new(changed)

    rebinds = any(isinstance(node, ast.Global | ast.Nonlocal) for node in nodes)
    changed = filter(None, (_changed_by(node, fields) for node in nodes))
    return rebinds or not all(map(is_harmless, changed))


def _changed_by(node: ast.AST, fields: Collection[str]) -> ast.expr | None:
    match node:
        case ast.Attribute(_, field, ast.Store()) if field in fields:
            return node
        case ast.Attribute(owner, _, use) | ast.Subscript(owner, _, use) if (
            type(use) is not ast.Load
        ):
            return owner
        case ast.Attribute(owner, method) if method in CHANGING_METHODS:
            return owner
        case ast.Call(called, [first, *_]) if _name_of(called) in _CHANGERS.split():
            return first
        case ast.AugAssign(ast.Name() as name, _, value) if (
            _is_new(value) or type(value) is ast.Tuple
        ):
            return name
    return None


def _own_names(nodes: Sequence[ast.AST]) -> set[str]:
    """The locals that only ever hold something newly made."""
    safe = set[ast.AST]()
    for node in nodes:
        match node:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                pairs = [*zip(targets, values, strict=False)]
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                pairs = [(target, value)]
            case ast.AugAssign(target):
                pairs = [(target, ast.Constant(0))]  # it stays as much its own as it was
            case _:
                pairs = []
        safe.update(t for t, v in pairs if _is_new(v) or isinstance(v, ast.BinOp | ast.Constant))
    stores = [n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    return {n.id for n in stores} - {n.id for n in stores if n not in safe}


def _is_new(value: ast.expr) -> bool:
    is_made = isinstance(value, ast.Call) and _name_of(value.func) in _MAKERS.split()
    return is_made or isinstance(value, _DISPLAYS)


def _name_of(called: ast.expr) -> str:
    return str(getattr(called, "id", getattr(called, "attr", "")))


def _is_random(thing: object) -> bool:
    return thing is random or isinstance(getattr(thing, "__self__", thing), random.Random)


def _is_changeable(thing: object) -> bool:
    if isinstance(thing, dict | list | set | deque | bytearray):
        return True
    is_frozen = getattr(getattr(thing, "__dataclass_params__", None), "frozen", False)
    is_frozen = is_frozen or getattr(thing, "model_config", {}).get("frozen")
    return not (is_frozen or callable(thing) or ismodule(thing)) and bool(attributes(thing))
