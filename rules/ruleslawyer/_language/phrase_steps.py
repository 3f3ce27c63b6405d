"""The Given and the Then that a declared phrase stands for."""

import ast
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from inspect import signature
from itertools import product
from typing import Any, NamedTuple, Protocol

from ruleslawyer._authoring.field_types import OneOfEach
from ruleslawyer._authoring.pieces import holders_of, whereabouts
from ruleslawyer._authoring.position import Entry, Item, Position, fields_of
from ruleslawyer._authoring.words import listed, word_for
from ruleslawyer._language.meanings import COMPARISONS, Term, Test, takes_position
from ruleslawyer._language.statements import Statement, Values
from ruleslawyer._support.errors import Mismatch

_PLACED = "the cards that Givens have placed"
_signature = lru_cache(maxsize=256)(signature)


class Table(Protocol):
    """What these steps use of a `Game`."""

    @property
    def position(self) -> Position: ...
    @property
    def rules(self) -> Any: ...
    @property
    def notes(self) -> dict[str, Any]: ...


class _Check(NamedTuple):
    """One of the tests that a step makes. With `entries`, it is about their total."""

    test: Test
    values: Values
    wanted: Any
    entries: Sequence[Entry] = ()


def arrange(statement: Statement, game: Table, /, **typed: Any) -> None:
    for values in _one_by_one(statement, typed):
        _call(statement.phrase.before, game, values)
        for check in _checks(statement, game, values):
            if len(check.entries) > 1 and check.wanted:
                raise ValueError(f'"{statement.said(values)}" leaves it open which. Name the kind.')
            # Most of a total that is to be nothing is nothing already.
            is_total, s = len(check.entries) > 1 and check.wanted == 0, game.position
            for entry in [e for e in check.entries if not is_total or e.get(s) != 0]:
                _fetch_cards(game, entry, check.wanted)
                _set(statement, game.position, entry, check)
        _call(statement.phrase.after, game, values)


def verify(statement: Statement, game: Table, /, **typed: Any) -> None:
    for values in _one_by_one(statement, typed):
        _call(statement.phrase.check, game, values)
        for test, own, wanted, entries in _checks(statement, game, values):
            found = _total(entries, game) if entries else _value(statement, test.term, game, own)
            if wanted == 0 and entries[1:] and not found:  # 1 and -1 aren't "nothing"
                found = max((entry.get(game.position) for entry in entries), key=abs)
            if not COMPARISONS[test.comparison](found, wanted):
                raise _mismatch(statement, game.position, values, test, found)


def _checks(statement: Statement, game: Table, values: Values) -> Iterator[_Check]:
    s = game.position
    for test in statement.tests:
        if test.other.sort != "name" or test.other.value in values:
            entries = statement.entries(test.term, s, values) if test.term.is_entry else ()
            yield _Check(test, values, _value(statement, test.other, game, values), entries)
    # Two nouns may mean the same entry, as "refugee" and "neutral civilian" do.
    named: dict[tuple[Entry, ...], _Check] = {}
    for (n, own), count in values.get(statement.counted, {}).items():
        test, chosen = statement.nouns[n].test, {**values, **dict(own)}
        meant = tuple(statement.entries(test.term, s, chosen))
        earlier = named[meant].wanted if meant in named else 0
        named[meant] = _Check(test, chosen, earlier + count, meant)
    yield from named.values()
    if statement.counted and (statement.phrase.only or not named):
        covered = {entry for entries in named for entry in entries}
        for test in statement.all_tests:
            if rest := [e for e in statement.entries(test.term, s, values) if e not in covered]:
                yield _Check(test, values, 0, rest)


def _fetch_cards(game: Table, entry: Entry, wanted: Any) -> None:
    """A card leaves where the setup put it. If a Given put it there, an invariant will object."""
    s, placed = game.position, game.notes.get(_PLACED, frozenset())
    cards = [*wanted] if isinstance(wanted, set | list) else [wanted]
    cards = [*entry.keys[-1:]] * bool(wanted) if isinstance(entry, Item) else cards
    for card in (each for each in cards if isinstance(each, OneOfEach)):
        if entry.field in holders_of(type(s)).get(type(card), ()):
            for there in () if (type(card), card) in placed else [*whereabouts(s, card)]:
                there.set(s, 0 if there.field.collection else None)
            placed = game.notes[_PLACED] = placed | {(type(card), card)}


def _set(statement: Statement, s: Position, entry: Entry, check: _Check) -> None:
    test, values, wanted, _ = check
    if test.term.is_whole:
        wanted = wanted.copy()
    elif (kind := entry.field.kind) and not kind.holds(wanted, s.board):
        raise ValueError(_out_of_range("A count", wanted, kind.span or kind.values(s.board)))
    if test.supply:
        keys = dict(zip((part.value for part in test.term.parts), entry.keys, strict=True))
        (supply,) = statement.entries(test.supply, s, {**values, **keys})
        if (left := supply.get(s) + entry.get(s)) < wanted:
            raise ValueError(f"The supply has only {left} of that piece, not {wanted}. Use fewer.")
        supply.set(s, left - wanted)
    entry.set(s, wanted)


def _total(entries: Sequence[Entry], game: Table) -> Any:
    found = [entry.get(game.position) for entry in entries]
    return found[0] if len(found) == 1 else sum(found)


def _value(statement: Statement, term: Term, game: Table, values: Values) -> Any:
    if term.sort in ("constant", "name"):
        return term.value if term.sort == "constant" else values[term.value]
    s = game.position
    if term.is_entry:
        return _total(statement.entries(term, s, values), game)
    parts = [_value(statement, part, game, values) for part in term.parts]
    if term.sort == "attribute":
        rows = getattr(game.rules.components, term.value.component)
        return getattr(rows[parts[0]], term.value.name)
    if term.sort == "len":
        return len(parts[0])
    if term.sort == "sum":
        return sum(parts)
    if term.sort == "rule":
        return game.rules.function(term.value)(*[s][: takes_position(term.value)], *parts)
    return fields_of(type(s))[term.value].at(*parts).get(s)


def _mismatch(
    statement: Statement, s: Position, values: Values, test: Test, found: Any
) -> Mismatch:
    """What is so instead, in the same words if they can say it."""
    for each in (statement, statement.opposite):
        if each and each.counted and (items := each.items(s, values)):
            held = {item: count for entry, item in items.items() if (count := entry.get(s))}
            both = (each.shown(each.counted, v) for v in (values.get(each.counted, {}), held))
            return Mismatch(each.said(values, leaving=each.counted), *both)
    if test.other.sort == "name" and (name := test.other.value) not in statement.keys:
        both = ("none" if v is None else statement.shown(name, v) for v in (values[name], found))
        return Mismatch(statement.said(values, leaving=name), *both)
    if test.comparison is ast.In:
        return Mismatch("the position", statement.said(values), "it isn't")
    subject = getattr(test.term.value, "name", test.term.value or "the number")
    instead = f"{subject.replace('_', ' ')} is {word_for(found)}"
    if (opposite := statement.opposite) and opposite.tests:
        other, keys = opposite.tests[0].other, {n: values[n] for n in statement.keys if n in values}
        instead = opposite.said(
            ({other.value: found} if other.sort == "name" else {}) | {**values, **keys}
        )
    return Mismatch("the position", statement.said(values), instead)


def _one_by_one(statement: Statement, typed: Values) -> Iterator[Values]:
    """The values for each of the things that a step lists."""
    typed = {**{n: v for n, v in statement.phrase.usually.items() if n in statement.keys}, **typed}
    several = (v if isinstance(v, list) and n in statement.keys else [v] for n, v in typed.items())
    for chosen in product(*several):
        values = dict(zip(typed, chosen, strict=True))
        listed_too = (pair for _, own in values.get(statement.counted, ()) for pair in own)
        for name, value in (*values.items(), *listed_too):
            kind = statement.kinds[name]
            allowed = statement.phrase.among.get(name) or (kind and kind.span)
            if allowed and value not in allowed:
                raise ValueError(_out_of_range(f"The {name}", value, allowed))
        yield values


def _out_of_range(what: str, value: Any, allowed: Any) -> str:
    is_span = isinstance(allowed, range)
    options = f"{allowed[0]} to {allowed[-1]}" if is_span else listed(map(word_for, allowed))
    return f"{what} can't be {word_for(value)}. Choose from {options}."


def _call(hook: Callable[..., object] | None, game: Table, values: Values) -> None:
    if hook:
        hook(game, **{name: values[name] for name in _signature(hook).parameters if name in values})
