"""Python runs through a set of texts or enum members in another order in each process.

A setup or a constant that is made from that order stays the same all through one run, so only
loading the game in other processes can show that it varies.
"""

import ast
import os
import pickle
import subprocess
import sys
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from inspect import isfunction
from typing import Any

from ruleslawyer._authoring.position import fields_of
from ruleslawyer._checked.closure import digest_of, tree_of
from ruleslawyer._checked.digests import closure_of
from ruleslawyer._code.declarations import Code
from ruleslawyer._engine.open_game import load_rulebook
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._engine.ruleset import RuleSet

_PROCESSES = 6


def depends_on_set_order(rules: RuleSet) -> bool:
    """Few games need the other processes, and an amendment only if it has such code itself."""
    if any(_may_order_a_set(each.code, rules) for each in rules.amenders):
        return _varies(rules)
    return _in_the_game(rules.book)


@lru_cache(maxsize=4)
def _in_the_game(book: Rulebook) -> bool:
    return _may_order_a_set(book.code, RuleSet.of(book)) and _varies(RuleSet.of(book))


def _may_order_a_set(code: Code, rules: RuleSet) -> bool:
    """Whether a setup's code, or a line that makes a constant other than a set, mentions a set."""
    setups = rules.reached(rules.sources[rule] for rule in rules.rules("setup"))
    trees: list[tuple[ast.AST, Mapping[str, Any]]] = [
        (source.tree, source.namespace) for source in setups if source in code.sources
    ]
    for module in map(vars, code.modules):
        trees += ((each, module) for each in _making_constants(module))
    fields = fields_of(rules.book.position_class).values()
    seen, sets = set(), {field.name for field in fields if field.collection is set}
    for tree, names in trees:
        harmless = {part for node in ast.walk(tree) for part in _only_filling(node, sets)}
        for node in (each for each in ast.walk(tree) if each not in harmless):
            name = getattr(node, "id", "")
            value = names.get(name)
            if isinstance(node, ast.Set | ast.SetComp) or name in ("set", "frozenset"):
                return True
            if isinstance(value, set | frozenset) or getattr(node, "attr", "") in sets:
                return True
            if isfunction(value) and "__source__" in value.__globals__ and value not in seen:
                seen.add(value)
                body = tree_of(value.__globals__["__source__"]).body
                trees += ((n, value.__globals__) for n in body if getattr(n, "name", "") == name)
    return False


def _only_filling(node: ast.AST, sets: Collection[str]) -> Iterator[ast.AST]:
    """The parts of a statement that fill one of the position's sets, and so show no order."""
    match node:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            for target, value in zip(targets, values, strict=False):
                yield from _only_filling(ast.Assign([target], value), sets)
        case (
            ast.Assign([place], value)
            | ast.AugAssign(place, _, value)
            | ast.Expr(ast.Call(ast.Attribute(place, "add" | "update" | "remove"), [value]))
        ):
            field = place.value if isinstance(place, ast.Subscript) else place
            if getattr(field, "attr", "") in sets:
                yield field
                yield from _sets_making(value)


def _sets_making(value: ast.expr) -> Iterator[ast.AST]:
    match value:
        case ast.Set() | ast.SetComp():
            yield value
        case ast.Call(ast.Name("set") as maker):
            yield maker
        case ast.BinOp(left, ast.BitOr() | ast.BitAnd() | ast.Sub(), right):
            yield from (*_sets_making(left), *_sets_making(right))
        case ast.DictComp(_, each):
            yield from _sets_making(each)


def _making_constants(names: Mapping[str, Any]) -> Iterator[ast.AST]:
    for node in tree_of(names.get("__source__", "")).body:
        match node:
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                yield from [node] * (not isinstance(names.get(name), set | frozenset))
            case ast.Assign() | ast.AugAssign() | ast.For() | ast.Expr():
                yield node


@lru_cache(maxsize=16)
def _varies(rules: RuleSet) -> bool:
    question, answers = pickle.dumps((rules.book.folders, rules.selection)), set()
    for seed in range(_PROCESSES):
        setting = {"PYTHONHASHSEED": str(seed), "PYTHONPATH": os.pathsep.join(sys.path)}
        command, environment = [sys.executable, "-m", __name__], os.environ | setting
        done = subprocess.run(command, input=question, capture_output=True, env=environment)
        answers.add(done.stdout.rpartition(b" ")[2])
    return len(answers) > 1


def _outcome(rules: RuleSet) -> str:
    parts = [*rules.setups.values(), *rules.reached(rules.sources.values())]
    return digest_of(*(closure_of(rules.book, part).digest for part in parts))


if __name__ == "__main__":
    folders, selection = pickle.load(sys.stdin.buffer)
    print("", _outcome(RuleSet.of(load_rulebook(folders), selection)))
