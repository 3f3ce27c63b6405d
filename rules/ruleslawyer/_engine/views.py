"""What one player can see of a position."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from inspect import isfunction, ismodule
from itertools import product
from random import Random
from typing import Any, TypeVar

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.field_types import OneOfEach
from ruleslawyer._authoring.pieces import holders_of
from ruleslawyer._authoring.position import NO_BOARD, Entry, Field, Position
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._authoring.words import word_for
from ruleslawyer._code.source import Source
from ruleslawyer._engine.amendments import repealed
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._support.errors import InputError, input_error, unknown
from ruleslawyer._support.memo import by_class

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
    s, hidden = s.copy(), list[Entry]()  # nothing shows that the rules alter none of it
    for field, source in rules.secrets.fields.items() if rules.secrets else ():
        sees, taken = rules.bind(source), len(source.arguments) - 2
        hidden += [
            entry
            for entry in _entries(field, s.board)
            if viewer is None or not sees(s, viewer, *entry.keys[:taken])
        ]
    return tuple(hidden)


@by_class
def _entries(field: Field, board: Board) -> tuple[Entry, ...]:
    return tuple(field.entries(board))


def blanked(rules: RuleSet, s: P, entries: tuple[Entry, ...]) -> P:
    s, blank = s.copy(), rules.blank(s.board)
    for entry in entries:
        entry.set(s, entry.get(blank))
    return s


def guessed(rules: RuleSet, s: P, viewer: Any, random: Random) -> P:
    """As the viewer sees it, but with the cards that they can't see dealt out afresh.

    Each hidden hand or pile keeps its size. Nothing else that is hidden has any bearing on it.
    """
    guess = blanked(rules, s, hidden := hidden_from(rules, s, viewer))
    for cards, fields in holders_of(type(s)).items():
        own = [each for each in hidden if each.field in fields and issubclass(cards, OneOfEach)]
        held = [(e, e.keys[-1] if e.field.collection else e.get(s)) for e in own if e.get(s)]
        unseen = {card for _, card in held}
        pack = random.sample([card for card in cards if card in unseen], len(unseen))
        for entry in own:
            entry.set(guess, 0 if entry.field.collection else None)
        for (entry, _), card in zip(held, pack, strict=False):
            if entry.field.collection:
                entry.field.at(*entry.whole.keys, card).set(guess, 1)
            else:
                entry.set(guess, card)
    return guess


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


def mover(rules: RuleSet, s: Position, move: Move) -> Any:
    """The player who makes a move, or None if no player does."""
    if not (rules.secrets and (who := rules.secrets.movers.get(type(move)))):
        return None
    values = [getattr(move if name in choices_of(type(move)) else s, name) for name in who.names]
    return rules.bind(who.source)(s.copy(), *values) if who.source else values[0]


def sees_all(rules: RuleSet, s: Position, moves: Sequence[Move], viewer: Any) -> bool:
    """Whether a step made some moves, and the viewer sees each of them."""
    for move in moves:
        if not sees_move(rules, s, move, viewer):
            return False
        s = rules.after(s, move)
    return bool(moves)


def sees_move(rules: RuleSet, s: Position, move: Move, viewer: Any) -> bool:
    """Their own, and as the game says. Where it doesn't, they see one that handles no secret."""
    assert rules.secrets
    if mover(rules, s, move) == viewer:
        return True
    if said := [source for source, kinds in rules.secrets.moves.items() if type(move) in kinds]:
        return all(rules.apply(source, move, s.copy(), viewer) for source in said)
    return not touches_secrets(rules, rules.effects[type(move)])


def touches_secrets(rules: RuleSet, sources: Iterable[Source]) -> bool:
    assert rules.secrets
    names = {field.name for field in rules.secrets.fields}
    return any(names & each.attributes or _is_opaque(each) for each in rules.reached(sources))


def _is_opaque(source: Source) -> bool:
    """Whether it could get at a field without naming it."""
    named = (source.namespace.get(name) for name in source.names)
    return not source.rule.provable or any(isfunction(v) or ismodule(v) for v in named)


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
