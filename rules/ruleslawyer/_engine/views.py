"""What one player can see of a position."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any, TypeVar

from ruleslawyer._authoring.position import NO_BOARD, Entry, Position
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._authoring.words import word_for
from ruleslawyer._code.source import Source
from ruleslawyer._engine.amendments import repealed
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._support.errors import InputError, input_error, unknown

P = TypeVar("P", bound=Position)


@dataclass(frozen=True)
class View:
    """Two positions look alike to a player exactly when their views are equal."""

    position: Position  # with each hidden entry as it is in the blank position
    hidden: tuple[Entry, ...]
    public: dict[str, Any]  # the answers of the public rules


def view_of(rules: RuleSet, s: Position, viewer: Any) -> View:
    hidden = hidden_from(rules, s, viewer)
    return View(blanked(rules, s, hidden), hidden, dict(_public_answers(rules, s.copy())))


def hidden_from(rules: RuleSet, s: Position, viewer: Any) -> tuple[Entry, ...]:
    """With None for the viewer, it is every entry of every secret field."""
    s = s.copy()  # nothing shows that the rules alter none of it
    return tuple(
        entry
        for field, source in (rules.secrets.fields.items() if rules.secrets else ())
        for entry in field.entries(s.board)
        if viewer is None
        or not rules.bind(source)(s, viewer, *entry.keys[: len(source.arguments) - 2])
    )


def blanked(rules: RuleSet, s: P, entries: tuple[Entry, ...]) -> P:
    s, blank = s.copy(), rules.blank(s.board)
    for entry in entries:
        entry.set(s, entry.get(blank))
    return s


def _public_answers(rules: RuleSet, s: Position) -> Iterator[tuple[str, Any]]:
    if secrets := rules.secrets:
        # An amendment's version has a name of its own, and two modules may share a name.
        names = [rule.name for rule in rules.sources if rule.public]
        for n, source in enumerate(secrets.public):
            name = names[n] + "'" * names[:n].count(names[n])
            for values in product(*(kind.values(s.board) for kind in secrets.arguments[source])):
                yield labelled(name, values), rules.bind(source)(s, *values)


def labelled(name: str, keys: tuple[Any, ...]) -> str:
    """As in "bid for red"."""
    return f"{name} for {', '.join(map(word_for, keys))}" if keys else name


def mover(s: Position, move: Move) -> Any:
    """The player who makes a move, or None if no player does."""
    if move.chance or not move._by:
        return None
    return getattr(move if move._by in choices_of(type(move)) else s, move._by)


def players_moves(rules: RuleSet) -> list[type[Move]]:
    """The kinds of move that a player chooses, in a game with secrets."""
    return [kind for kind in rules.kinds if rules.secrets and kind._by and not kind.chance]


def player_named(rules: RuleSet, name: str) -> Any:
    if not rules.secrets:
        cause = f"{rules.book.name} has no secrets, so every player sees the same."
        raise input_error(cause, "Leave out --as, or hide a field with @secret.")
    players = {word_for(each).lower(): each for each in rules.secrets.player.values(NO_BOARD)}
    if name.lower() not in players:
        raise InputError(unknown("player", name, players))
    return players[name.lower()]


def peeking(rules: RuleSet, kind: type[Move]) -> list[Source]:
    """The guards whose answers a player is told, as they were first written.

    So an amendment that makes one of them look further has no leave to.
    """
    added = {s.rule: s for each in rules.amenders for s in each.code.sources}
    written = {**added, **rules.unamended}
    guards = [rule for rule in rules.rules("guard") if rule.peeks and kind in rule.moves]
    lifted = {rule for each in rules.amendments for rule in repealed(each, guards)}
    return [written[rule] for rule in guards if rule in written and rule not in lifted]
