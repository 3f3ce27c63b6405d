"""All that a value or a piece of code rests on: its data, its classes, the functions it calls.

Things go by their contents and not their identity, so two imports of a game can be compared.
"""

import ast
import re
from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import MISSING, dataclass, field, fields
from enum import Enum, EnumType
from functools import lru_cache
from hashlib import sha256
from inspect import get_annotations, isfunction, ismodule
from itertools import chain
from numbers import Number
from random import Random
from secrets import token_hex
from types import CodeType
from typing import Any, get_args, get_origin, get_type_hints

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.rules import Rule
from ruleslawyer._checked.classes import written_in
from ruleslawyer._code.constant_snapshot import attributes, is_in

#: The modules that can't reach a file, the environment or the clock.
_PURE = """__future__ _abc _bisect _collections _functools _heapq _operator _random abc
    annotated_types bisect builtins collections contextlib copy dataclasses decimal difflib enum
    fractions functools graphlib heapq itertools math operator pydantic pydantic_core random re
    ruleslawyer statistics string textwrap types typing"""
_IMPURE_BUILTINS = ("open", "eval", "exec", "globals", "__import__")
_VARYING_MODULES = ("secrets", "time", "datetime", "uuid")
_VARYING_NAMES = ("urandom", "SystemRandom", "default_rng", "environ", "getenv", "getpid")
_VARYING_BUILTINS = ("hash", "id", "input")
_CHANGING = """add append appendleft clear discard extend insert pop popitem popleft remove reverse
    rotate setdefault sort subtract update"""
CHANGING_METHODS = _CHANGING.split()
#: What code can see of a class that isn't among the parts of it that are followed.
_REFLECTION = ("__doc__", "__subclasses__")
ANY_WORD = "*"  # for an attribute whose name is worked out as the code runs
_WRAPPED = ("__wrapped__", "__func__", "fget", "fset", "func", "args", "keywords")


@dataclass
class Closure:
    digest: str = ""
    #: As `Snapshot` knows them: what it may read, and what its code is seen to change.
    reads: set[Hashable] = field(default_factory=set)
    changes: dict[Hashable, str] = field(default_factory=dict)
    words: set[str] = field(default_factory=set)  # the attributes and texts in its code
    outside: set[str] = field(default_factory=set)  # what it uses that no digest can cover
    varies: set[str] = field(default_factory=set)  # what it uses that differs from run to run

    def take_in(self, other: "Closure") -> None:
        self.reads |= other.reads
        self.changes |= other.changes
        self.words |= other.words
        self.outside |= other.outside
        self.varies |= other.varies


def digest_of(*parts: object) -> str:
    """For texts, numbers and other digests."""
    return sha256(repr(parts).encode()).hexdigest()


def outside_of(tree: ast.AST) -> set[str]:
    """The modules and built-ins by which code could reach a file, the environment or the clock."""
    found = set()
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                found |= _foreign(*(each.name for each in names)).outside
            case ast.ImportFrom(module, _, level):
                found |= _foreign("" if level else str(module)).outside
            case ast.Name(name) if name in _IMPURE_BUILTINS:
                found.add(name)
            case ast.Attribute(_, name) if name in _REFLECTION:
                found.add(name)
    return found


class Closures:
    """For the objects of one import of a game."""

    def __init__(self, package: str) -> None:
        self._package = package
        self._known: dict[int, tuple[object, Closure]] = {}
        self._shallow: dict[int, tuple[object, Closure, list[Any]]] = {}

    def of(self, value: object) -> Closure:
        if id(value) not in self._known:
            whole, texts, found = Closure(), [], self.reached([value])
            numbers = {id(each): n for n, each in enumerate(found)}
            for own, parts in map(self._parts, found):
                whole.take_in(own)
                texts += [own.digest, [repr(p) if _is_atom(p) else numbers[id(p)] for p in parts]]
            whole.digest = digest_of(*texts)
            self._known[id(value)] = value, whole
        return self._known[id(value)][1]

    def reached(self, values: Iterable[object]) -> list[Any]:
        """These values, and everything that they rest on."""
        found = [*values]
        seen = {*map(id, found)}
        for each in found:
            new = {id(p): p for p in self._parts(each)[1] if not _is_atom(p) and id(p) not in seen}
            found += new.values()
            seen.update(new)
        return found

    def of_code(self, trees: Sequence[ast.AST], namespace: Mapping[str, Any]) -> Closure:
        """The code by itself, without the values that it names."""
        own, nodes = Closure(), [node for tree in trees for node in ast.walk(tree)]
        for node in nodes:
            match node:
                case ast.Name(name):
                    own.reads.add((id(namespace), name))
                case ast.Attribute(_, word) | ast.Constant(str(word)):
                    own.words.add(word)
                case ast.Call(ast.Name("getattr" | "vars")):
                    own.words.add(ANY_WORD)
            own.varies.update(_varying(node, namespace))
        own.outside.update(*map(outside_of, trees))
        own.varies |= own.outside & {*_VARYING_MODULES}
        for name, rebinds in _changed_names(nodes, namespace):
            changed = [(id(namespace), name)] if rebinds else _data_in(namespace[name])
            own.changes |= dict.fromkeys(changed, name)
        return own

    def _parts(self, value: Any) -> tuple[Closure, list[Any]]:
        if id(value) not in self._shallow:
            own, parts = self._opened(value)
            own.reads.add(id(value))
            self._shallow[id(value)] = value, own, parts
        return self._shallow[id(value)][1:]

    def _opened(self, value: Any) -> tuple[Closure, list[Any]]:
        kind = type(value)
        if _is_atom(value):
            return Closure(repr(value)), []
        if origin := get_origin(value):
            return Closure("annotation"), [str(origin), *get_args(value)]
        if isinstance(value, Rule):
            return Closure(value.role), [value.function]
        if isinstance(value, Board):
            return Closure("board"), [kind, value.hexes, value.near]
        if is_written(value):
            return self._function(value)
        if ismodule(value) and "__source__" in vars(value):
            return Closure(value.__name__), _flat(attributes(value))
        if isinstance(value, type) and is_in(self._package, value):
            return Closure(value.__qualname__), _of_class(value)
        if ismodule(value):
            return _foreign(value.__name__), []
        if isinstance(value, Iterator | Random):  # its state can't be read, so it is like no other
            varies = f"a {kind.__name__} object, which moves on each time it is used"
            return Closure(token_hex(), varies={varies}), [kind, *_flat(attributes(value))]
        held = _held_by(value)
        is_a_method = isinstance(value, staticmethod | classmethod)
        if isinstance(value, type) or (hasattr(value, "__qualname__") and not is_a_method):
            own = _foreign(getattr(value, "__module__", None) or "builtins")
            own.digest = value.__qualname__
            own.varies.update({value.__qualname__} & {*_VARYING_NAMES})
            return own, [] if isinstance(value, type) else held
        if isinstance(value, Enum):
            return Closure("member"), [kind, value.name, value.value, *_flat(attributes(value))]
        held += _flat(attributes(value))
        if isinstance(value, Number | str | bytes):  # a subclass has a value besides its attributes
            base = next(each for each in kind.__mro__ if not is_in(self._package, each))
            held.append(base.__repr__(value))  # type: ignore[call-arg]
        return Closure("" if held else re.sub(r" at 0x\w+", "", repr(value))), [kind, *held]

    def _function(self, function: Any) -> tuple[Closure, list[Any]]:
        namespace, code, trees = function.__globals__, function.__code__, trees_of(function)
        own = self.of_code(trees, namespace)
        # The text can't tell which of a line's lambdas this is, nor show one made by `eval`.
        compiled = () if len(trees) == 1 else _compiled(code)
        own.digest = digest_of(code.co_name, *map(ast.unparse, trees), *compiled)
        names = {n.id for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Name)}
        names.update(each for each in compiled if isinstance(each, str))
        named = {name: namespace[name] for name in sorted(names & namespace.keys())}
        cells = []
        for cell in function.__closure__ or ():
            with suppress(ValueError):  # it was never given a value
                cells.append(cell.cell_contents)
        defaults = function.__defaults__, function.__kwdefaults__
        return own, [*_flat(named), *cells, *defaults, *_flat(attributes(function))]


def is_written(value: Any) -> bool:
    """Whether it is a function of the game's."""
    return isfunction(value) and "__source__" in value.__globals__


def trees_of(function: Any) -> list[ast.AST]:
    """It has none if it was generated, as a dataclass's methods are."""
    namespace, code = function.__globals__, function.__code__
    if code.co_filename != namespace["__file__"]:
        return []
    return _functions_in(namespace["__source__"]).get(code.co_firstlineno, [])


def _compiled(code: CodeType) -> list[object]:
    inner = (_compiled(c) if isinstance(c, CodeType) else [(c,)] for c in code.co_consts)
    return [code.co_code, code.co_varnames, *code.co_names, *chain(*inner)]


def _is_atom(value: object) -> bool:
    return type(value) in (bool, int, float, str, bytes, range, type(None))


def _flat(pairs: Mapping[Any, Any]) -> list[Any]:
    return [part for pair in pairs.items() for part in pair]


def _held_by(value: Any) -> list[Any]:
    if isinstance(value, Mapping):
        return [*_flat(value), getattr(value, "default_factory", None)]
    if isinstance(value, set | frozenset):
        return sorted(value, key=repr)
    if isinstance(value, list | tuple | deque):
        return [*value, value.maxlen] if isinstance(value, deque) else list(value)
    held = [getattr(value, name) for name in _WRAPPED if hasattr(type(value), name)]
    held += [value.__wrapped__] if "__wrapped__" in getattr(value, "__dict__", ()) else []
    owner = getattr(value, "__self__", None)
    # The `random` module's functions are methods of a hidden generator, which is watched instead.
    return held if ismodule(owner) or isinstance(owner, Random | None) else [*held, owner]


def _of_class(kind: type) -> list[Any]:
    try:
        hints = get_type_hints(kind, include_extras=True)
    except NameError:
        hints = get_annotations(kind)
    # How a move is written, and where it is introduced, has no bearing on play.
    is_enum = isinstance(kind, EnumType)
    notation = () if is_enum else ("says", "clause", "__str__", "model_config", "_abc_impl")
    special = {name: vars(kind)[name] for name in written_in(kind) if name in vars(kind)}
    members: Mapping[str, Any] = getattr(kind, "__members__", {})
    own = {n: v for n, v in (attributes(kind) | special).items() if n not in (*notation, *members)}
    hints |= {n: each.annotation for n, each in getattr(kind, "__pydantic_fields__", {}).items()}
    own_hints = {name: hint for name, hint in hints.items() if name in get_annotations(kind)}
    parts = [*kind.__bases__, *_flat(own_hints), *_flat(members), *_flat(dict(sorted(own.items())))]
    return [*parts, *_generated_from(kind), type(kind)]


def _generated_from(kind: Any) -> Iterator[Any]:
    """The settings from which a dataclass's or a model's methods were made."""
    if settings := getattr(kind, "__dataclass_params__", None):
        yield from (settings.eq, settings.order, settings.frozen)
        for each in fields(kind):
            made = None if each.default_factory is MISSING else each.default_factory
            yield from (made, each.init, each.compare, each.hash)
    for info in getattr(kind, "__pydantic_fields__", {}).values():
        yield from (info.default, info.default_factory, info.alias, *info.metadata)
    yield repr(getattr(kind, "model_config", None))


def _foreign(*modules: str) -> Closure:
    tops = {module.partition(".")[0] for module in modules}
    varies = tops & {*_VARYING_MODULES}
    return Closure(" ".join(modules), outside=tops - {*_PURE.split()}, varies=varies)


def _varying(node: ast.AST, namespace: Mapping[str, Any]) -> Iterator[str]:
    match node:
        case ast.Name(name) | ast.Attribute(_, name) if name in _VARYING_NAMES:
            yield name
        case ast.Call(ast.Name(name)) if name in _VARYING_BUILTINS and name not in namespace:
            yield f"{name}()"
        case ast.Call(ast.Name(name) | ast.Attribute(_, name), [] | [ast.Constant(None)], []):
            yield from [f"{name}() with no seed"] * (name in ("Random", "seed"))


def _changed_names(
    nodes: list[ast.AST], namespace: Mapping[str, Any]
) -> Iterator[tuple[str, bool]]:
    """The globals that code gives new values, or whose data it changes, even by another name."""
    stored = (n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    own = {*stored, *(node.arg for node in nodes if isinstance(node, ast.arg))}
    stands_for = {name: name for name in namespace.keys() - own}
    for node in nodes:
        match node:
            case ast.Global(names):
                yield from ((name, True) for name in names)
            case ast.Assign([ast.Name(name)], value) if _root(value) in stands_for:
                stands_for[name] = stands_for[_root(value)]
    for node in nodes:
        match node:
            case ast.Attribute(owner) | ast.Subscript(owner) if _root(owner) in stands_for:
                changes = getattr(node, "attr", "") in CHANGING_METHODS
                if changes or not isinstance(node.ctx, ast.Load):
                    yield stands_for[_root(owner)], False


def _root(node: ast.expr) -> str:
    match node:
        case ast.Attribute(owner) | ast.Subscript(owner):
            return _root(owner)
    return node.id if isinstance(node, ast.Name) else ""


def _data_in(value: Any) -> set[Hashable]:
    """The thing itself and the collections inside it, but not their classes."""
    if ismodule(value):
        return {(id(vars(value)), name) for name in vars(value) if "__source__" in vars(value)}
    found, seen = [value], {id(value)}
    for each in found:
        parts = (*_held_by(each), *attributes(each).values())
        new = [p for p in parts if isinstance(p, dict | list | set | deque) and id(p) not in seen]
        found += new
        seen.update(map(id, new))
    return {id(each) for each in found if not _is_atom(each)}


tree_of = lru_cache(maxsize=256)(ast.parse)


@lru_cache(maxsize=256)
def _functions_in(source: str) -> dict[int, list[ast.AST]]:
    """By their first lines, as their code objects have them."""
    found: dict[int, list[ast.AST]] = {}
    for node in ast.walk(tree_of(source)):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
            found.setdefault(first, []).append(node)
    return found
