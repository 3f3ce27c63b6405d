"""Finds a small position, and a move, in which some formulas hold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from itertools import count, filterfalse
from math import inf

from ruleslawyer._authoring.board import Board, Hex, Location
from ruleslawyer._authoring.position import NO_BOARD, Entry, Position, fields_of, fill
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.choices import choices_for, chosen_in, move_from
from ruleslawyer._solver.fixed_board import Evaluation, columns_on, on_this_board, well_typed
from ruleslawyer._solver.position import code_at
from ruleslawyer._solver.preferences import entry_penalties, move_penalties
from ruleslawyer._solver.prove import beyond, conjuncts, symbols_in
from ruleslawyer._solver.smtlib import script
from ruleslawyer._solver.sparse import SparseColumns
from ruleslawyer._solver.sums import regrouped
from ruleslawyer._solver.terms import FALSE, Term
from ruleslawyer._solver.values import code_in, decoded
from ruleslawyer._solver.z3_backend import SolverStatus, Wanted, solver_for
from ruleslawyer._support import limits
from ruleslawyer._support.parallel import RunOptions

_TRIES_SINGLY = 30  # after these, a broken premise brings in all that are about the same tables
_BAY = Board(set(Board.rectangle(3, 2).hexes) - {Hex.named("B1")})
_SIZES = ((1, 1), (1, 2), (1, 3), (1, 4), (2, 2), (1, 5), (3, 2), (3, 3), (4, 4))
#: Where examples are looked for, smallest first. The bay tells distance by land from by sea.
SMALL_BOARDS = sorted(
    [*(Board.rectangle(*size) for size in _SIZES), _BAY], key=lambda b: len(b.hexes)
)


@dataclass(frozen=True)
class Solution:
    """A solver's model. It means nothing until it has been replayed on the engine."""

    position: Position
    move: Move | None
    size: tuple[int, int]  # hexes, then clutter
    smallest: bool


def small_case(
    options: RunOptions,
    rules: RuleSet,
    assertions: Sequence[Term],
    kind: type[Move] | None,
    board: Board,
    simpler_than: float | None = None,
) -> Solution | SolverStatus:
    """A model on this board. With `simpler_than`, the one with the least clutter below that."""
    if on_this_board(assertions[:1], board) == [FALSE]:
        return "unsat"
    facts, waiting = _deferring(rules, on_this_board(assertions, board), board)
    choices = (each.data for each in (choices_for(kind) if kind else {}).values())
    readable = {*columns_on(rules.book.position_class, board), *choices}
    keys = [key for key in _keys_in(facts) if symbols_in(key) <= readable] if waiting else []
    pins = list[Term]()
    for tries in count(1):
        unknowns = limits.SMALLEST_UNKNOWNS // tries
        found = _case(options, rules, [*facts, *pins], kind, board, simpler_than, unknowns)
        if found == "unsat" and pins:
            pins = []
            continue
        if not isinstance(found, Solution):
            break
        value = Evaluation(found.position, chosen_in(found.move) if found.move else {})
        if not (broken := [*filterfalse(value, waiting)]):
            return replace(found, smallest=found.smallest and not pins)
        if tries >= _TRIES_SINGLY:
            subjects = {*map(symbols_in, broken)}
            broken = [part for part in waiting if symbols_in(part) in subjects]
        facts += broken
        waiting = [*filterfalse({*broken}.__contains__, waiting)]
        # Left free, the next model would break the same invariant with another unit or place.
        pins = [t.equal(key, t.number(value(key))) for key in keys]
    return found


def _deferring(rules: RuleSet, facts: list[Term], board: Board) -> tuple[list[Term], list[Term]]:
    """The facts to assert now, and the premises that wait until a model breaks them.

    Most premises are true of whatever a model leaves blank. On a board, every hex is looked at.
    """
    premises, known = conjuncts(facts[1:]), columns_on(rules.book.position_class, board).keys()
    later = [] if board.hexes else [*premises][limits.ASSERTED_PREMISES :]
    asked = [beyond(part, premises) for part in conjuncts(facts[:1])]
    seen = {*_applied(asked)} if later else set()
    waiting = [p for p in later if symbols_in(p) <= known and not seen.issuperset(_applied([p]))]
    return [*asked, *filterfalse({*waiting}.__contains__, premises)], waiting


def _keys_in(facts: Sequence[Term]) -> list[Term]:
    """The unknowns that pick entries of tables."""
    keys = (key for lookup in _applied(facts) for key in lookup.args)
    return [key for key in dict.fromkeys(keys) if key.op == "apply"]


def _applied(facts: Sequence[Term]) -> list[Term]:
    return [part for part in t.walk(facts, set()) if part.op == "apply"]


def _case(
    options: RunOptions,
    rules: RuleSet,
    assertions: Sequence[Term],
    kind: type[Move] | None,
    board: Board,
    simpler_than: float | None,
    searched_in_full: int,
) -> Solution | SolverStatus:
    facts, s = [*assertions], rules.blank(board)
    applied = _applied(facts)
    mentioned = {part.data for part in applied}
    columns = {each: c for each, c in columns_on(type(s), board).items() if each in mentioned}
    sparse = SparseColumns(s, columns, applied)
    entries = {
        entry: t.apply(symbol, *map(t.number, keys))
        for symbol, column in columns.items()
        if symbol not in sparse.columns
        for keys, entry in column.items()
    }
    choices = {term: term.data.kind for term in choices_for(kind).values()} if kind else {}
    outputs = [*entries.values(), *choices, *sparse.outputs]
    facts = regrouped(facts) + well_typed([*applied, *outputs], board)
    parts, loose, ties = list[tuple[int, Term]](), list[Term](), list[Term]()
    if simpler_than is not None:
        clutter = [(e, _clutter(e, term, code_at(e, s))) for e, term in entries.items()]
        for like, term, usual, is_first in sparse.distinct():
            clutter.append((like, t.ite(is_first, _clutter(like, term, usual), t.ZERO)))
        counts = [x + t.number(each.optional) for x, each in choices.items() if not each.finite]
        parts = [(_weight(entry), term) for entry, term in clutter] + [(1, n) for n in counts]
        ties = [*move_penalties(kind, board)] if kind else []
        penalties = entry_penalties(rules, board, clutter)
        if len(parts) > searched_in_full and not board.hexes:
            if simpler_than < inf:
                return "unknown"  # a case is in hand, and bettering it isn't worth the time
            loose, ties = [*ties, *penalties, *counts], []
        else:
            ties += penalties
            # Without these, the solver has to split cases to learn that no part offsets another.
            facts += [t.at_most(t.ZERO, part) for _, part in parts if not board.hexes]
            facts += _by_value(sparse)
            facts.append(t.less(t.linear(parts), t.number(int(min(simpler_than, 10**9)))))
    weights = None if simpler_than is None else tuple(weight for weight, _ in parts)
    wanted = Wanted(len(outputs), weights, len(ties), len(loose))
    outputs += [*(part for _, part in parts), *ties, *loose]
    answer = solver_for(options).solve(script(facts, outputs), wanted)
    if answer.status != "sat":
        return answer.status
    cost, values = answer.cost, answer.values
    looked_up = sparse.read(values[len(entries) + len(choices) :])
    codes = (*zip(entries, values, strict=False), *looked_up)
    fill(s, {entry: decoded(entry.field.kind, code) for entry, code in codes if entry.field.kind})
    move = move_from(kind, values[len(entries) :]) if kind else None
    return Solution(s, move, (len(board.hexes), cost), answer.least and not loose)


def first_case(
    options: RunOptions,
    rules: RuleSet,
    assertions: Sequence[Term],
    kind: type[Move] | None,
    boards: Sequence[Board],
    simpler_than: float | None = None,
) -> Solution | None:
    """A model on the first of the boards that has one, unless the solver gives up first."""
    for board in boards:
        if (found := small_case(options, rules, assertions, kind, board, simpler_than)) != "unsat":
            return found if isinstance(found, Solution) else None
    return None


def boards_for(rules: RuleSet) -> Sequence[Board]:
    """The boards to look for examples on, smallest first."""
    return SMALL_BOARDS if _has_board(rules) else [NO_BOARD]


@lru_cache(maxsize=4)
def _has_board(rules: RuleSet) -> bool:
    fields = fields_of(rules.book.position_class).values()
    kinds = [kind for field in fields for kind in (*field.keys, field.kind) if kind]
    kinds += [kind for move in rules.kinds for kind in choices_of(move).values()]
    return any(kind.base is Hex for kind in kinds)


def _by_value(sparse: SparseColumns) -> Iterator[Term]:
    """A space's clutter, in the terms in which `regrouped` counts pieces, so the two compare."""
    for like, term, usual, _ in sparse.distinct():
        kind = like.field.kind
        is_a_space = any(isinstance(key, Location) for key in like.keys)
        if is_a_space and kind and issubclass(kind.base, Enum) and usual.op == "number":
            codes = [code_in(kind, value) for value in kind.values(NO_BOARD)]
            ones = [
                t.ite(t.equal(term, code), t.ONE, t.ZERO) for code in codes if code is not usual
            ]
            if len(ones) <= limits.FEW_MEMBERS:
                yield t.equal(_clutter(like, term, usual), t.linear((1, each) for each in ones))
                yield from (t.at_most(t.ZERO, each) for each in ones)


def _weight(entry: Entry) -> int:
    """What stands on the board weighs most."""
    return 3 if any(isinstance(key, Hex) for key in entry.keys) else 1


def _clutter(entry: Entry, term: Term, usual: Term) -> Term:
    """How far an entry is from blank."""
    if entry.field.kind and entry.field.kind.base is int:
        return t.ite(t.less(term, usual), usual - term, term - usual)
    return t.ite(t.equal(term, usual), t.ZERO, t.ONE)
