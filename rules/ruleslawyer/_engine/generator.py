"""Lists the legal moves of one kind, from its guards alone.

The result is one comprehension, with a loop for each field and each guard tested as soon as its
arguments are known. A guard that reads `return field in …`, `is …` or `<= …` serves as the loop.
"""

import ast
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from ruleslawyer._engine.sources import Source
from ruleslawyer._vocabulary.kinds import Kind
from ruleslawyer._vocabulary.position import Position
from ruleslawyer._vocabulary.rules import Move, choices_of

#: A count that no guard bounds, as after a repeal, is listed only this far.
UNBOUNDED_COUNTS = range(5)

Function = Callable[..., Any]


def generator(
    move: type[Move], guards: Sequence[Source], bind: Callable[[Source], Function]
) -> Callable[[Position], list[Move]]:
    functions: dict[str, Function] = {}
    waiting, known = list(guards), set[str]()

    def call(function: Function, *arguments: str) -> ast.expr:
        functions[name := f"_{len(functions)}"] = function
        return ast.Call(_name(name), [_name(each) for each in arguments], [])

    def loop(target: str, over: ast.expr) -> ast.comprehension:
        known.add(target)
        ready = [guard for guard in waiting if known.issuperset(guard.choices)]
        waiting[:] = [guard for guard in waiting if guard not in ready]
        tests = [call(bind(guard), "_s", *guard.choices) for guard in ready]
        return ast.comprehension(ast.Name(target, ast.Store()), over, tests, 0)

    loops = [loop("_once", ast.Tuple([ast.Constant(None)], ast.Load()))]
    for name, kind in choices_of(move).items():
        over = call(partial(_every, kind), "_s")
        for guard in waiting:
            others = [each for each in guard.choices if each != name]
            if known.issuperset(others) and (options := _options(guard, name, kind)):
                waiting.remove(guard)
                lister = _lister(kind, bind(guard.returning(options)))
                arguments = ["_unset" if each == name else each for each in guard.choices]
                over = call(lister, "_s", *arguments)
                break
        loops.append(loop(name, over))
    signature = ast.arguments([], [ast.arg("_s")], None, [], [], None, [])
    tree = ast.Expression(ast.Lambda(signature, ast.ListComp(call(move, *choices_of(move)), loops)))
    code = compile(ast.fix_missing_locations(tree), f"<{move.__name__} moves>", "eval")
    listing: Callable[[Position], list[Move]] = eval(code, {**functions, "_unset": None})
    return listing


def _options(guard: Source, field: str, kind: Kind) -> ast.expr | None:
    """An expression for just the values of the field that the guard allows, if it gives one."""
    match guard.body:
        case [ast.Return(ast.Compare(ast.Name(name), [test], [other]))] if name == field:
            if any(isinstance(node, ast.Name) and node.id == field for node in ast.walk(other)):
                return None
            if isinstance(test, ast.In):
                return other
            if isinstance(test, ast.Is | ast.Eq):
                return ast.Tuple([other], ast.Load())
            if isinstance(test, ast.LtE) and kind == Kind(int):
                return ast.Call(_name("range"), [ast.BinOp(other, ast.Add(), ast.Constant(1))], [])
    return None


def _lister(kind: Kind, options: Function) -> Function:
    def lister(s: Position, *arguments: Any) -> Iterable[Any]:
        return [v for v in dict.fromkeys(options(s, *arguments)) if is_choice(kind, v, s)]

    return lister


def is_choice(kind: Kind, value: Any, s: Position) -> bool:
    """Whether a move's field can hold this value at all."""
    return kind.holds(value, s.board) and (kind.finite or value >= 0)


def _every(kind: Kind, s: Position) -> Iterable[Any]:
    return kind.values(s.board) if kind.finite else UNBOUNDED_COUNTS


def _name(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())
