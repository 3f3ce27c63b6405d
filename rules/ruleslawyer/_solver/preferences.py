"""Which of several equally small examples a reader would expect."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.position import Entry, Field
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.choices import choices_for
from ruleslawyer._solver.terms import Term
from ruleslawyer._solver.values import code_in

_FIRST_VALUES = 3  # of a field that are preferred, each of which may cost a query


def repeats(move: Move) -> int:
    """How often it names one thing twice, as when a player is their own victim."""
    pairs = ((getattr(move, one), getattr(move, other)) for one, other in _alike(type(move)))
    return sum(one == other and one is not None for one, other in pairs)


def move_penalties(kind: type[Move], board: Board) -> Iterator[Term]:
    """What is better false of a move, worst first: a repeat, and then a late value in a field.

    A blank position holds first values, so this also prefers the pieces of the player to move.
    """
    fields = choices_for(kind)
    yield from (t.equal(fields[one], fields[other]) for one, other in _alike(kind))
    for term in fields.values():
        if (each := term.data.kind).finite and each.base is not bool:
            for value in each.values(board)[:_FIRST_VALUES]:
                yield t.less(code_in(each, value), term)


def entry_penalties(
    rules: RuleSet, board: Board, clutter: Sequence[tuple[Entry, Term]]
) -> list[Term]:
    """The clutter, worst first: in fields that the game has no Given for, then under late keys."""
    ranked = sorted(clutter, key=lambda each: not _has_a_given(rules, each[0].field, board))
    return [term for _, term in reversed(ranked)]


def _alike(kind: type[Move]) -> list[tuple[str, str]]:
    """The pairs of its fields that could name the same thing."""
    types = {
        name: (each.base, each.span)
        for name, each in choices_of(kind).items()
        if each.finite and each.base not in (bool, frozenset)
    }
    return [(one, other) for one, other in combinations(types, 2) if types[one] == types[other]]


@lru_cache(maxsize=1024)
def _has_a_given(rules: RuleSet, field: Field, board: Board) -> bool:
    """Whether the game describes a blank position differently once this field is altered."""
    describe, s = rules.language.hook("givens"), rules.blank(board)
    if not describe or not field.kind:
        return False
    entry, altered = next(field.entries(board)), s.copy()
    usual = entry.get(s)
    values: Sequence[Any] = field.kind.values(board) if field.kind.finite else [(usual or 0) + 1]
    entry.set(altered, next((value for value in values if value != usual), usual))
    try:
        return [*describe(Game(rules, altered))] != [*describe(Game(rules, s))]
    except Exception:  # the position may make no sense, and then the game has no words for it
        return False
