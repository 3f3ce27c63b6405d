"""A game as it was at a git revision, loaded so that it can be compared with today's."""

import ast
import builtins
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from inspect import isfunction
from pathlib import Path
from typing import Any, get_args, get_type_hints

from ruleslawyer._engine.project import Folders
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._vocabulary.position import Position
from ruleslawyer._vocabulary.rules import Move, Role


def same_support(old: Folders, new: Folders) -> bool:
    """Whether all the code around the rules is the same: imports, constants, classes, helpers."""
    return _support(old.rules) == _support(new.rules)


def _support(folder: Path) -> dict[Path, object]:
    files = (p for p in folder.rglob("*") if p.is_file() and "__pycache__" not in p.parts)
    shown = {path.relative_to(folder): path for path in files if not path.name.startswith(".")}
    return {name: _without_rules(path) for name, path in shown.items()}


def _without_rules(path: Path) -> object:
    try:
        if path.suffix == ".py":
            return [ast.dump(n) for n in ast.parse(path.read_bytes()).body if not _is_rule(n)]
    except SyntaxError:
        pass  # loading it will say where
    return path.read_bytes()


def _is_rule(node: ast.stmt) -> bool:
    match node:
        case ast.FunctionDef(decorator_list=[ast.Call(ast.Name(name))]):
            return name in get_args(Role)
    return False


def load_beside(old: Folders, today: Rulebook) -> Rulebook:
    """The old game, using today's class for each position, move and enum that hasn't changed.

    Two rule sets can be compared only if they speak of the very same classes.
    """
    with _sharing(today.code.classes, same_support(old, today.folders)):
        return Rulebook(old)


@contextmanager
def _sharing(classes: tuple[type, ...], with_methods: bool) -> Iterator[None]:
    # Swapped as each is defined, so that the old constants and decorators pick up today's too.
    shapes = {(c.__module__, c.__qualname__): (c, _shape(c, with_methods)) for c in classes}
    build = builtins.__build_class__

    def build_or_share(*arguments: Any, **keywords: Any) -> Any:
        made = build(*arguments, **keywords)
        twin, shape = shapes.get((made.__module__, made.__qualname__), (None, None))
        return twin if shape and shape == _shape(made, with_methods) else made

    builtins.__build_class__ = build_or_share
    try:
        yield
    finally:
        builtins.__build_class__ = build


def _shape(kind: type, with_methods: bool) -> object:
    """All that a rule could see of a class; None if that can't be told."""
    if not issubclass(kind, Enum | Move | Position):
        return None
    package = kind.__module__.partition(".")[0]
    foreign = [base for base in kind.__mro__ if base.__module__.partition(".")[0] != package]
    own = {
        name: value
        for base in reversed(kind.__mro__)
        for name, value in vars(base).items()
        if base not in foreign and _is_the_games(package, name, value)
    }
    methods = [name for name, v in own.items() if callable(v) or hasattr(v, "__get__")]
    if issubclass(kind, Enum):
        methods = [name for name in methods if name not in kind.__members__]
    if methods and not with_methods:
        return None
    if issubclass(kind, Enum):
        return foreign, [(name, each.value) for name, each in kind.__members__.items()]
    try:
        hints = list(get_type_hints(kind, include_extras=True).items())
    except NameError:
        return None
    values = {name: v for name, v in own.items() if name not in (*methods, "says", "clause")}
    return foreign, hints, values


def _is_the_games(package: str, name: str, value: object) -> bool:
    if not name.startswith("_") or not name.endswith("_"):
        return True
    # Of the special names, only methods that the game wrote. `__str__` is merely notation.
    home = value.__globals__.get("__name__", "") if isfunction(value) else ""
    written = isfunction(value) and value.__code__.co_filename.endswith(".py")
    return written and name != "__str__" and home.partition(".")[0] == package
