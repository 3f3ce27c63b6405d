"""The two things to ask of some formulas: can they never hold, and what is a small case of it?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import Any

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.workers import Effort
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.grounding import definitions, on_any_board, on_this_board
from ruleslawyer._solver.moves import choices_for
from ruleslawyer._solver.positions import term_of
from ruleslawyer._solver.smtlib import script
from ruleslawyer._solver.solving import Solver, Status
from ruleslawyer._solver.terms import FALSE, Term
from ruleslawyer._solver.values import NOTHING, code_of
from ruleslawyer._vocabulary.board import Board, Hex
from ruleslawyer._vocabulary.kinds import Kind
from ruleslawyer._vocabulary.position import NO_BOARD, Entry, Position, entries_of, fields_of
from ruleslawyer._vocabulary.rules import Move, choices_of

_BAY = Board(set(Board.rectangle(3, 2).hexes) - {Hex.named("B1")})
_SIZES = ((1, 1), (1, 2), (1, 3), (1, 4), (2, 2), (1, 5), (3, 2), (3, 3), (4, 4))
#: Where examples are looked for, smallest first. The bay tells distance by land from by sea.
SMALL_BOARDS = sorted(
    [*(Board.rectangle(*size) for size in _SIZES), _BAY], key=lambda b: len(b.hexes)
)


@dataclass(frozen=True)
class Found:
    """A solver's model. It means nothing until it has been replayed on the engine."""

    position: Position
    move: Move | None
    size: tuple[int, int]  # hexes, then clutter
    smallest: bool


@lru_cache(maxsize=4)
def solver_for(effort: Effort) -> Solver:
    return Solver(effort.cache, effort.seconds)


def satisfiable(
    effort: Effort,
    assertions: Sequence[Term],
    premises: Sequence[Term] = (),
    cases: Sequence[Mapping[Term, Term]] = ({},),
    thorough: bool = False,
) -> Status:
    """`unsat` proves that the assertions and premises hold together on no board at all."""
    for case in cases:
        done = dict(case)
        pinned = [t.rewrite(each, done, lambda _: True) if case else each for each in assertions]
        if t.and_(*pinned, *premises) is not FALSE:
            facts = on_any_board([*pinned, *premises], thorough=thorough)
            if (status := solver_for(effort).solve(script(facts)).status) != "unsat":
                return status
    return "unsat"


def small_cases(
    effort: Effort,
    rules: RuleSet,
    assertions: Sequence[Term],
    kind: type[Move] | None,
    minimise: bool = True,
    boards: Sequence[Board] | None = None,
) -> Iterator[Found]:
    """A model on each small board that has one, as close to a blank position as it can be."""
    mentioned = {part.data for part in t.walk(assertions, set(), inside=True) if part.op == "apply"}
    choices = choices_for(kind) if kind else {}
    proved_absent = True
    for board in (boards or SMALL_BOARDS) if _has_board(rules) else [NO_BOARD]:
        s = rules.blank(board)
        entries = [e for e in entries_of(s) if e.field.kind and term_of(e).data in mentioned]
        clutter = t.linear(_clutter(entry, s) for entry in entries)
        outputs = [clutter, *map(term_of, entries), *(value.term for value in choices.values())]
        text = script(on_this_board(assertions, board, outputs), outputs, definitions(board))
        answer = solver_for(effort).solve(text, len(outputs), minimise)
        if answer.status == "unknown":
            return
        if answer.status == "sat":
            cost, *values = answer.values
            for entry, value in zip(entries, values, strict=False):
                entry.set(s, _decoded(entry.field.kind, value))
            move = kind and kind(*map(_decoded, choices_of(kind).values(), values[len(entries) :]))
            yield Found(s, move, (len(board.hexes), cost), answer.least and proved_absent)
            proved_absent = False


def _has_board(rules: RuleSet) -> bool:
    fields = fields_of(rules.book.position_class).values()
    kinds = [kind for field in fields for kind in (*field.keys, field.kind) if kind]
    kinds += [kind for move in rules.kinds for kind in choices_of(move).values()]
    return any(kind.base is Hex for kind in kinds)


def _clutter(entry: Entry, blank: Position) -> tuple[int, Term]:
    """How far an entry is from blank. What stands on the board weighs most."""
    weight = 3 if any(isinstance(key, Hex) for key in entry.keys) else 1
    term, usual = term_of(entry), code_of(entry.get(blank))
    if entry.field.kind and entry.field.kind.base is int:
        return weight, t.ite(t.less(term, usual), usual - term, term - usual)
    return weight, t.ite(t.equal(term, usual), t.ZERO, t.ONE)


def _decoded(kind: Kind | None, value: int) -> Any:
    assert kind
    if kind.optional and value == NOTHING.data:
        return None
    return list(kind.base)[value] if issubclass(kind.base, Enum) else kind.base(value)
