"""Finds what a game's code declares, but the kit would never use."""

import ast
from collections.abc import Hashable, Iterator, Mapping
from inspect import isfunction, unwrap
from pathlib import Path
from types import ModuleType
from typing import Any

from ruleslawyer._authoring import claims, overrides, rules, steps
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move, Rule, place_of
from ruleslawyer._authoring.steps import Hook, Word, marks_of
from ruleslawyer._code.declarations import Code, defined_in
from ruleslawyer._engine.components import Components
from ruleslawyer._engine.odds import Odds
from ruleslawyer._engine.strategy import Strategy
from ruleslawyer._support.errors import Place, Problem
from ruleslawyer._support.text import read_text

_RULE_MAKERS = (
    *(rules.rule, rules.guard, rules.effect, rules.setup, rules.blank, rules.replaces),
    *(rules.weight, claims.invariant, claims.promise, claims.fact),
    *(overrides.allows, overrides.overrides, overrides.trigger),
)
_STEP_MAKERS = (steps.given, steps.when, steps.then, steps.reads, steps.word)
_HOOKS = (
    *(steps.writes_givens, steps.writes_thens, steps.diagram, steps.explains),
    *(steps.generated_setup, steps.before_move, steps.forced_step),
)
DECORATORS = {each.__name__: each for each in (*_RULE_MAKERS, *_STEP_MAKERS, *_HOOKS)}
_ONE_A_GAME = (Components, Strategy)
_ONLY_IN_A_GAME = (*_ONE_A_GAME, Position, Odds)
_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def unused_code(code: Code) -> Iterator[Problem]:
    """In a game's own modules."""
    yield from _unused_in(code, Code())
    for rule in (source.rule for source in code.sources if source.rule.replaces):
        fix = "Move it to an erratum's .py file, or edit the rule itself."
        yield Problem(f"{rule.name} replaces nothing here.", fix, rule.place)


def unused_in_amendment(code: Code, base: Code) -> Iterator[Problem]:
    yield from _unused_in(code, base)
    parts = [part for module in code.modules for part in defined_in(module)]
    for part in (each for each in parts if not code.is_named(each)):
        if isfunction(part) and not marks_of(part):
            fix = "Put @replaces(the_rule) above it, or delete it."
            yield Problem(f"Nothing would run {part.__name__}.", fix, place_of(part))
        elif isinstance(part, Rule) and part.is_helper:
            fix = "Name a kind of move in its decorator, use @replaces, or delete it."
            yield Problem(f"Nothing would run {part.name}.", fix, part.place)
        elif isinstance(part, type) and issubclass(part, _ONLY_IN_A_GAME):
            fix = "Move it to the game's own code, or delete it."
            yield Problem(f"Nothing would use {part.__name__}.", fix, _place(part, code))
    if not parts:
        place = Place(Path(str(code.modules[0].__file__)))
        yield Problem("This file declares no rule.", "Add a @replaces, or delete the file.", place)


def _unused_in(code: Code, base: Code) -> Iterator[Problem]:
    for module in code.modules:
        yield from _hidden_declarations(module)
    yield from _duplicates(code, base)
    ours = {module.__name__ for module in (*base.modules, *code.modules)}
    for module in code.modules:
        for rule in (each for each in vars(module).values() if isinstance(each, Rule)):
            if rule.function.__module__ not in ours:
                cause = f"{rule.name} is defined outside the game's folder, so it would never run."
                yield Problem(cause, "Move it into the game's own code.", rule.place)
    moves = {*base.moves, *code.moves}
    for rule in (source.rule for source in code.sources if not source.rule.replaces):
        for kind in (each for each in rule.moves if each not in moves):
            cause = (
                f"{rule.name} names {getattr(kind, '__name__', kind)}, which is no kind of move."
            )
            yield Problem(cause, "Name each of the moves that it is for.", rule.place)


def _duplicates(code: Code, base: Code) -> Iterator[Problem]:
    """Two declarations where the kit uses one. An amendment may override the game's hooks."""
    taken = {job: part for job, part in _unique_parts(base) if not isinstance(part, Hook)}
    for job, part in _unique_parts(code):
        if (first := taken.setdefault(job, part)) is not part:
            there = _place(first, base if first in base.classes else code)
            cause = f"There is already {job[0]} at {there}, and only one would be used."
            yield Problem(cause, "Delete one of them, or tell them apart.", _place(part, code))


def _unique_parts(code: Code) -> Iterator[tuple[tuple[str, Hashable], object]]:
    """Each declaration that must be unique, keyed by a description and by what makes it so."""
    for rule in (source.rule for source in code.sources if not source.rule.replaces):
        if rule.role == "setup":
            yield (f"a setup called {rule.name}", None), rule
        elif rule.role == "blank":
            yield ("a @blank", None), rule
    for mark in code.marks:
        if isinstance(mark, Hook):
            yield (f"a function for the {mark.job}", None), mark
        elif isinstance(mark, Word):
            yield ("a @word for this type", mark.type), mark
    for kind in code.classes:
        if issubclass(kind, Move):
            yield (f"a move called {kind.__name__}", None), kind
        elif issubclass(kind, Odds):
            yield (f"a question of chance called {kind.name}", None), kind
        for parent in (each for each in _ONE_A_GAME if issubclass(kind, each)):
            yield (f"a subclass of {parent.__name__}", None), kind


def _place(part: Any, code: Code) -> Place:
    if not isinstance(part, type):
        return place_of(part.function)
    module = next(each for each in code.modules if each.__name__ == part.__module__)
    path = Path(str(module.__file__))
    named = (n for n in ast.walk(ast.parse(read_text(path))) if isinstance(n, ast.ClassDef))
    return Place(path, next((n.lineno for n in named if n.name == part.__name__), 0))


def _hidden_declarations(module: ModuleType) -> Iterator[Problem]:
    """Declarations in a module's text that are not among its names, where the kit looks."""
    path, names = Path(str(module.__file__)), vars(module)
    tree, parts = ast.parse(read_text(path)), list(defined_in(module))
    functions = [p.function for p in parts if isinstance(p, Rule)]
    functions += [unwrap(p) for p in parts if isfunction(p) and marks_of(p)]
    lines = {function.__code__.co_firstlineno for function in functions}
    classes = {p.__qualname__ for p in parts if isinstance(p, type)}
    declared = [(name, node) for name, node in _definitions(tree) if _declares(node, names)]
    last = dict(declared)
    for name, node in declared:
        if isinstance(node, ast.ClassDef):
            is_found = name in classes and last[name] is node
        else:
            is_found = node.decorator_list[0].lineno in lines
        if not is_found:
            why, fix = _why_hidden(node, tree, names)
            yield Problem(f"{node.name} would never be used: {why}.", fix, Place(path, node.lineno))
    for statement in (each for each in tree.body if not isinstance(each, _Definition)):
        for call in (each for each in ast.walk(statement) if isinstance(each, ast.Call)):
            if isinstance(call.func, ast.Call) and _is_among(
                _meaning(call.func, names), _RULE_MAKERS
            ):
                cause = "A rule that is made by calling its decorator would never be used."
                yield Problem(cause, "Write it with @ above a function.", Place(path, call.lineno))


def _definitions(node: ast.AST, scope: str = "") -> Iterator[tuple[str, _Definition]]:
    """Each function and class at any depth, with its qualified name."""
    blocks = ("body", "orelse", "handlers", "finalbody", "cases")
    for child in (each for block in blocks for each in getattr(node, block, ())):
        if isinstance(child, _Definition):
            yield (name := scope + child.name), child
            joint = "." if isinstance(child, ast.ClassDef) else ".<locals>."
            yield from _definitions(child, name + joint)
        else:
            yield from _definitions(child, scope)


def _declares(node: _Definition, names: Mapping[str, Any]) -> bool:
    if not isinstance(node, ast.ClassDef):
        return any(_is_decorator(_meaning(each, names)) for each in node.decorator_list)
    bases = (_meaning(each, names) for each in node.bases)
    return any(isinstance(b, type) and issubclass(b, (Move, *_ONLY_IN_A_GAME)) for b in bases)


def _meaning(node: ast.expr, names: Mapping[str, Any]) -> object:
    """What a decorator or a base class stands for, even if it is imported inside a function."""
    match node:
        case ast.Call(func=called):
            return _meaning(called, names)
        case ast.Name(id=name):
            return names.get(name, DECORATORS.get(name))
        case ast.Attribute(value=owner, attr=name):
            module = _meaning(owner, names)
            return getattr(module, name, None) if isinstance(module, ModuleType) else None
    return None


def _is_decorator(value: object) -> bool:
    """One of the kit's, what calling one returns, or a game's own shorthand for one."""
    if not isfunction(value):
        return False
    uses = [value, *map(value.__globals__.get, value.__code__.co_names)]
    is_the_kits = value.__module__ in (rules.__name__, steps.__name__)
    return is_the_kits or any(_is_among(each, tuple(DECORATORS.values())) for each in uses)


def _is_among(value: object, functions: tuple[object, ...]) -> bool:
    return isfunction(value) and value in functions


def _why_hidden(node: _Definition, tree: ast.Module, names: Mapping[str, Any]) -> tuple[str, str]:
    if node not in tree.body:
        return (
            "it is inside a class, a function or a block",
            "Move it to the top level of its file.",
        )
    for each in node.decorator_list:
        is_bare = not isinstance(each, ast.Call)
        if is_bare and _is_among(_meaning(each, names), (*_RULE_MAKERS, *_STEP_MAKERS)):
            return "its decorator has no arguments", f'Write @{ast.unparse(each)}("…").'
    if node.decorator_list and not _is_decorator(_meaning(node.decorator_list[0], names)):
        return "another decorator hides it", f"Take @{ast.unparse(node.decorator_list[0])} away."
    return "a later line gives its name to something else", "Rename one of them."
