"""The order in which a move's fields are chosen and its guards are tested, to list its kind.

Each guard is tested as soon as its arguments are known. One that reads `return field in …`,
`is …`, `== …` or `<= …` gives the field's values instead.
"""

import ast
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ruleslawyer._authoring.field_types import FieldType, Several
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._code.count_bounds import plan
from ruleslawyer._code.source import Source

Among = Literal["every value", "options", "subsets", "up to", "within bound", "unbounded"]


@dataclass(frozen=True)
class Choice:
    field: str
    among: Among
    #: What gives the options, the set or the greatest count; or tests a count against its bound.
    source: Source | None = None
    guard: Source | None = None  # which then needs no test


def listing_steps(
    move: type[Move], guards: Sequence[Source], cost: Callable[[Source], Any]
) -> Iterator[Source | Choice]:
    """Of the guards that could be tested at one point, the cheapest goes first."""
    waiting, known = [*guards], set[str]()
    counts = plan(move, tuple(guards))

    def ready() -> list[Source]:
        return [guard for guard in waiting if known.issuperset(guard.choices)]

    for field in (None, *counts.order):
        if field:
            kind = choices_of(move)[field]
            known.add(field)
            narrowed = (_narrowed(guard, field, kind) for guard in ready())
            if choice := next(filter(None, narrowed), None):
                yield choice
                waiting = [guard for guard in waiting if guard is not choice.guard]
            elif bound := counts.bounds.get(field):
                yield Choice(field, "within bound", bound)
            else:
                yield Choice(field, "every value" if kind.finite else "unbounded")
        yield from (tested := sorted(ready(), key=cost))
        waiting = [guard for guard in waiting if guard not in tested]


def _narrowed(guard: Source, field: str, kind: FieldType) -> Choice | None:
    match guard.body:
        case [ast.Return(ast.Compare(ast.Name(name), [test], [other]))] if name == field:
            if any(isinstance(node, ast.Name) and node.id == field for node in ast.walk(other)):
                return None
        case _:
            return None
    match test:
        case ast.LtE() if isinstance(kind, Several):
            return Choice(field, "subsets", guard.returning(other), guard)
        case _ if isinstance(kind, Several):
            return None
        case ast.In():
            return Choice(field, "options", guard.returning(other), guard)
        case ast.Is() | ast.Eq():
            return Choice(field, "options", guard.returning(ast.Tuple([other], ast.Load())), guard)
        case ast.LtE() if kind == FieldType(int):
            return Choice(field, "up to", guard.returning(other), guard)
    return None


def gives_neighbours(choice: Choice) -> bool:
    """Whether its options are `s.board.near[…]`, which are on the board and all different."""
    match choice.source and choice.source.body:
        case [ast.Return(ast.Subscript(ast.Attribute(ast.Attribute(_, "board"), "near")))]:
            return True
    return False
