"""Finds leaks on the engine, by altering what a player can't see."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from ruleslawyer._authoring.position import Entry, Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.views import mover, peeking, view_of
from ruleslawyer._support.limits import LOOK_ALIKE_TRIES


def is_leak(rules: RuleSet, move: Move, legal_in: Position, other: Position) -> bool:
    """Whether the move is legal in just the first, though its maker can't tell the two apart."""
    if rules.forbidding(legal_in, move) or not rules.forbidding(other, move):
        return False
    for guard in peeking(rules, type(move)):
        if bool(rules.apply(guard, move, legal_in)) != bool(rules.apply(guard, move, other)):
            return False
    viewer = mover(rules, legal_in, move)
    return viewer is not None and view_of(rules, legal_in, viewer) == view_of(rules, other, viewer)


def look_alikes(
    rules: RuleSet, s: Position, viewer: Any, allowed: Callable[[Position], bool], random: Random
) -> Iterator[Position]:
    """A few other positions that are `allowed`, and that look the same to the viewer."""
    view = view_of(rules, s, viewer)
    for _ in range(LOOK_ALIKE_TRIES if view.hidden else 0):
        other = s.copy()
        random.choice((_set_one, _swap_two, _exchange_things))(other, view.hidden, random)
        if other != s and view_of(rules, other, viewer) == view and allowed(other):
            yield other


def _set_one(s: Position, hidden: Sequence[Entry], random: Random) -> None:
    entry = random.choice(hidden)
    kind = entry.field.kind
    assert kind
    values = kind.values(s.board) if kind.finite else (0, entry.get(s) - 1, entry.get(s) + 1)
    entry.set(s, random.choice(values))


def _swap_two(s: Position, hidden: Sequence[Entry], random: Random) -> None:
    """This keeps a total the same."""
    one = random.choice(hidden)
    _swap(s, one, random.choice([each for each in hidden if each.field.kind == one.field.kind]))


def _exchange_things(s: Position, hidden: Sequence[Entry], random: Random) -> None:
    """Two keys, such as two cards, change places in every table. This keeps each hand's size."""
    entry = random.choice(hidden)
    if not entry.keys:
        return
    n, unseen = random.randrange(len(entry.keys)), set(hidden)
    kind, one = entry.field.keys[n], entry.keys[n]
    other = random.choice(kind.values(s.board))
    for each in hidden:
        pairs = zip(each.field.keys, each.keys, strict=True)
        twin = each.field.at(*(other if (k, v) == (kind, one) else v for k, v in pairs))
        if twin in unseen:
            _swap(s, each, twin)


def _swap(s: Position, one: Entry, other: Entry) -> None:
    first, second = one.get(s), other.get(s)
    one.set(s, second)
    other.set(s, first)
