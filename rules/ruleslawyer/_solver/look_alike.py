"""Two unknown positions that a player can't tell apart, and a move that is legal in just one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.field_types import FieldType
from ruleslawyer._authoring.position import NO_BOARD, Entry, Field, Position, fields_of
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._checked.front_end import NotProvable
from ruleslawyer._code.source import Source
from ruleslawyer._engine.views import peeking
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.choices import value_of
from ruleslawyer._solver.position import SLOTS, Unknown, code_at, columns_of, place_of
from ruleslawyer._solver.terms import FALSE, Symbol, Term
from ruleslawyer._solver.transition import Logic, test, truth
from ruleslawyer._solver.translator import Execution, ask
from ruleslawyer._solver.values import (
    ABSENT,
    NOTHING,
    Perhaps,
    Value,
    code_in,
    loaded,
    stored,
    within,
)


class LookAlikes:
    """`before` is the usual unknown position. `twin` shares all its fields but the secret ones."""

    def __init__(self, logic: Logic) -> None:
        assert logic.rules.secrets
        self.logic, self.secrets, self.before = logic, logic.rules.secrets, logic.before
        columns = (column for field in self.secrets.fields for column in columns_of(field))
        unknowns = {column: self.before.contents(column) for column in columns}
        self.twin = Unknown(self.before.kind, {c: _renamed(u) for c, u in unknowns.items()})
        self._viewer = t.apply(Symbol("viewer", self.secrets.player))
        self.viewer = loaded(self.secrets.player, self._viewer)

    def both_keep(self, invariants: Iterable[Claim]) -> list[Term]:
        forms = [self.logic.form.provable(self.logic.rules.sources[each]) for each in invariants]
        return [truth(test(form, [s])) for form in forms for s in (self.before, self.twin)]

    def raises(self, source: Source) -> Term:
        """A rule that says what is seen may raise an error, for some of its arguments."""
        kinds = self.secrets.arguments[source]
        terms = [t.apply(Symbol(f"asked{n}", kind)) for n, kind in enumerate(kinds)]
        outcome = ask(self.logic.form.provable(source), [self.before, *map(loaded, kinds, terms)])
        return t.and_(*map(within, kinds, terms), outcome.error)

    def leak(self, kind: type[Move], legal_in: Unknown, other: Unknown) -> Term:
        """It says nothing of the rules that raise, which must be ruled out apart."""
        if (refused := self._refused(kind, legal_in, other)) is FALSE:
            return FALSE
        fields = [self._shows_alike(field) for field in self.secrets.fields]
        return t.and_(refused, *fields, *self._public_alike(self.twin))

    def possible_leak(self, kind: type[Move]) -> tuple[Term, list[Term]]:
        """A far smaller formula that every leak satisfies, and more that every leak does."""
        refused = self._refused(kind, self.before, self._redealt)
        return refused, [] if refused is FALSE else self._public_alike(self._redealt)

    @cached_property
    def _redealt(self) -> Unknown:
        """`before` where the viewer sees it, and `twin` elsewhere."""
        contents = {}
        for column, hidden in self.twin.changed.items():
            seen = self._is_seen(self.before, column.field, column.keys_at(SLOTS))
            contents[column] = t.ite(seen, self.before.contents(column), hidden)
        return Unknown(self.before.kind, contents)

    def _refused(self, kind: type[Move], legal_in: Unknown, other: Unknown) -> Term:
        """The viewer makes a move in the one, and a guard that doesn't peek refuses the other."""
        guards, possible = self.logic.rules.guards[kind], self.logic.move(kind).possible
        told, both = peeking(self.logic.rules, kind), (legal_in, other)
        # A guard that peeks answers alike in both, so it can do without a formula.
        answers = [
            [self._answer(guard, kind, s).value for s in both]
            for guard in guards
            if guard not in told
        ]
        if (refused := t.or_(*[t.not_(no) for yes, no in answers if yes is not no])) is FALSE:
            return FALSE
        alike = [self._told_alike(guard, kind, guard in guards, both) for guard in told]
        legal = [possible, *(yes for yes, _ in answers)]
        return t.and_(*legal, refused, *alike, self._is_mover(kind, legal_in))

    def is_known(self, s: Position) -> Term:
        """The twin is this position, and so is the other but for its secret fields."""
        fields = (field for field in fields_of(type(s)).values() if field.kind)
        entries = (entry for field in fields for entry in field.entries(s.board))
        return t.and_(*[t.equal(self._in_twin(each), code_at(each, s)) for each in entries])

    def _in_twin(self, entry: Entry) -> Term:
        column, arguments = place_of(entry)
        return self.twin.at(column, *arguments)

    def _answer(self, guard: Source, kind: type[Move], s: Unknown) -> Execution:
        choices = self.logic.move(kind).arguments(guard)
        return test(self.logic.form.provable(guard, kind), [s, *choices])

    def _told_alike(
        self, guard: Source, kind: type[Move], is_in_force: bool, both: Sequence[Unknown]
    ) -> Term:
        try:
            one, other = (self._answer(guard, kind, s) for s in both)
        except NotProvable:  # assuming less is safe
            return t.TRUE
        if is_in_force:
            return t.and_(one.value, other.value)
        # `no-errors` doesn't cover a guard as it was before an amendment.
        return t.or_(one.error, other.error, t.equal(one.value, other.value))

    def _is_mover(self, kind: type[Move], s: Unknown) -> Term:
        who, fields = self.secrets.movers[kind], fields_of(s.kind)
        values = [
            value_of(kind, name) if name in choices_of(kind) else s.read(fields[name], ())
            for name in who.names
        ]
        player = values[0] if values else None
        if who.source:
            player = ask(self.logic.form.provable(who.source), [s, *values]).value
        anyone = replace(self.secrets.player, optional=True)
        is_viewer = t.equal(stored(anyone, player), stored(anyone, self.viewer))
        return t.and_(within(self.secrets.player, self._viewer), is_viewer)

    def _public_alike(self, other: Unknown) -> list[Term]:
        return [self._answers_alike(source, other) for source in self.secrets.public]

    def _is_seen(self, s: Unknown, field: Field, keys: Sequence[Value | Perhaps]) -> Term:
        form = self.logic.form.provable(self.secrets.fields[field])
        given = keys[: len(form.arguments) - 2]  # it may leave out a collection's item
        seen: Term = test(form, [s, self.viewer, *given]).value
        return seen

    def _shows_alike(self, field: Field) -> Term:
        both = self.before, self.twin

        def at(keys: Sequence[Value]) -> Term:
            seen = [self._is_seen(s, field, keys) for s in both]
            assert field.kind
            same = t.equal(*[stored(field.kind, s.read(field, keys)) for s in both])
            return t.and_(t.equal(*seen), t.implies(seen[0], same))

        return _for_all(field.keys, at)

    def _answers_alike(self, source: Source, twin: Unknown) -> Term:
        form = self.logic.form.provable(source)

        def at(values: Sequence[Value]) -> Term:
            one, other = (ask(form, [s, *values]).value for s in (self.before, twin))
            return t.equal(_term(one, source), _term(other, source))

        return _for_all(self.secrets.arguments[source], at)


def _renamed(unknown: Term) -> Term:
    symbol: Symbol = unknown.data
    return t.apply(replace(symbol, name=f"twin.{symbol.name}"), *unknown.args)


def _term(answer: object, source: Source) -> Term:
    if answer is None or answer is ABSENT:
        return NOTHING
    if not isinstance(answer, Value):
        raise NotProvable(f"{source.rule.name} is public, but doesn't return a plain value.")
    return answer.term


def _for_all(
    kinds: Sequence[FieldType],
    holds: Callable[[Sequence[Any]], Term],
    chosen: Sequence[Value | Perhaps] = (),
) -> Term:
    if len(chosen) == len(kinds):
        return holds(chosen)
    kind = kinds[len(chosen)]

    def given(term: Term) -> Term:
        return _for_all(kinds, holds, [*chosen, loaded(kind, term)])

    listed = [given(code_in(kind, value)) for value in kind.values(NO_BOARD)]
    if kind.base is not Hex:
        return t.and_(*listed)
    return t.and_(*listed, t.every(var := t.variable(), given(var)))
