"""One unknown move from one unknown position, under a rule set."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.digests import digest
from ruleslawyer._checked.form import Function
from ruleslawyer._checked.front_end import NotProvable, checked
from ruleslawyer._code.source import Source
from ruleslawyer._engine.claims import invariants
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.choices import choices_for, chosen_in, is_possible, value_of
from ruleslawyer._solver.fixed_board import Evaluation, on_this_board
from ruleslawyer._solver.position import Unknown
from ruleslawyer._solver.terms import Symbol, Term
from ruleslawyer._solver.translator import Execution, ask, run
from ruleslawyer._solver.values import (
    ABSENT,
    BOOL,
)


def test(function: Function, arguments: Sequence[object]) -> Execution:
    """The outcome of a guard or a claim, with a term as its value."""
    outcome = ask(function, arguments)
    return replace(outcome, value=t.FALSE if outcome.value is ABSENT else outcome.value.term)


def truth(outcome: Execution) -> Term:
    """The test returns True, and doesn't raise."""
    return t.and_(outcome.value, t.not_(outcome.error))


class Logic:
    """A rule set as formulas. Each part is translated when it is first needed."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules, self.form = rules, checked(rules)
        self.before = Unknown(rules.book.position_class)
        self._moves: dict[type[Move], UnknownMove] = {}

    def move(self, kind: type[Move]) -> "UnknownMove":
        if kind not in self._moves:
            self._moves[kind] = UnknownMove(self, kind)
        return self._moves[kind]

    def holds(self, claim: Claim) -> Term:
        """An invariant or a fact is true of the position before any move."""
        return truth(self.tested(claim))

    @cached_property
    def arrangeable(self) -> list[Term]:
        """What a position needs for its Givens to be accepted, as far as the solver can tell."""
        held = []
        for claim in invariants(self.rules):
            with suppress(NotProvable):
                held.append(self.holds(claim))
        return held

    def may_raise(self, claim: Claim, s: Position) -> bool:
        """Whether its formula has an error here, which Python may miss by stopping early."""
        return bool(Evaluation(s)(on_this_board([self.tested(claim).error], s.board)[0]))

    def tested(self, claim: Claim) -> Execution:
        return test(self.form.provable(self.rules.sources[claim]), [self.before])


logic_of = lru_cache(maxsize=4)(Logic)


class UnknownMove:
    def __init__(self, logic: Logic, kind: type[Move]) -> None:
        self.logic, self.kind, self.choices = logic, kind, choices_for(kind)
        self._why_not: dict[Source, str] = {}

    @cached_property
    def possible(self) -> Term:
        return is_possible(self.kind)

    @cached_property
    def guards(self) -> Mapping[Source, Execution]:
        return {guard: self._tested(guard) for guard in self.logic.rules.guards[self.kind]}

    @cached_property
    def opaque(self) -> Mapping[Source, Term]:
        """The guards that opt out. Each may say anything, and nothing is known of its errors."""
        return {guard: each.value for guard, each in self.guards.items() if guard in self._why_not}

    @property
    def unproved(self) -> str:
        """Why one of its guards has no formula, if one hasn't."""
        return next((self._why_not[guard] for guard in self.opaque), "")

    @cached_property
    def legal(self) -> Term:
        return t.and_(self.possible, *[outcome.value for outcome in self.guards.values()])

    @cached_property
    def _played(self) -> tuple[Unknown, Execution]:
        effect, after = self.logic.rules.effects[self.kind][0], self.logic.before.copy()
        return after, run(self._form(effect), [after, *self.arguments(effect)], after, t.TRUE)

    @property
    def after(self) -> Unknown:
        return self._played[0]

    @cached_property
    def raises(self) -> Term:
        """Testing the move, or playing it, may raise an error or put a field out of range."""
        return self._anywhere(lambda outcome: outcome.error)

    @cached_property
    def overruns(self) -> Term:
        """The part of `raises` in which a loop goes on too long for the formulas to say more."""
        return self._anywhere(lambda outcome: outcome.overruns)

    def _anywhere(self, fault: Callable[[Execution], Term]) -> Term:
        weights = (each for each in self.weights.values() if isinstance(each, Execution))
        playing = t.and_(self.legal, t.or_(*map(fault, [self._played[1], *weights])))
        return t.and_(self.possible, t.or_(*map(fault, self.guards.values()), playing))

    @cached_property
    def weights(self) -> Mapping[Source, Execution | NotProvable]:
        return {source: self._weighed(source) for source in self.logic.rules.weights[self.kind]}

    @cached_property
    def weight(self) -> Term:
        """In how many ways a chance move comes about."""
        ways = t.ONE
        for outcome in self.weights.values():
            if isinstance(outcome, NotProvable):
                raise outcome
            value = t.ZERO if outcome.value is ABSENT else outcome.value.term
            ways = t.times(ways, t.ite(outcome.error, t.number(-1), value))
        return ways

    def keeps(self, claim: Claim) -> Term:
        return truth(self.tested(claim))

    def tested(self, claim: Claim, worded_by: Logic | None = None) -> Execution:
        """A claim after this move, as these rules word it or as some others do."""
        logic = worded_by or self.logic
        source = logic.rules.sources[claim]
        if claim.role != "promise":
            return test(logic.form.provable(source), [self.after])
        arguments = [self.logic.before, self.after, *self.arguments(source)]
        return test(logic.form.provable(source, self.kind), arguments)

    def is_legal(self, s: Position, move: Move) -> bool:
        """What the formula says of a real move, if the guards that opt out allow it."""
        given = chosen_in(move) | dict.fromkeys(self.opaque.values(), t.TRUE)
        return bool(Evaluation(s, given)(on_this_board([self.legal], s.board)[0]))

    def cases(self) -> list[Mapping[Term, Term]]:
        """Ways to pin down a field that the guards limit to a few hexes, such as six neighbours."""
        for part in self.legal.args if self.legal.op == "and" else ():
            if part.op == "not" and part.args[0].op == "and":
                options = [t.not_(each) for each in part.args[0].args]
                for field in reversed([*self.choices.values()]):
                    pinned = [next(_solutions(option, field), None) for option in options]
                    if all(pinned):
                        return [{field: value} for value in pinned if value]
        return [{}]

    def _tested(self, guard: Source) -> Execution:
        try:
            return test(self._form(guard), [self.logic.before, *self.arguments(guard)])
        except NotProvable as reason:
            self._why_not[guard] = str(reason)
            # Two rule sets share this unknown only if the guard is made of the same in both.
            answer = Symbol(f"guard.{guard.rule.name}", BOOL, of=digest(self.logic.rules, guard))
            return Execution(t.apply(answer))

    def _weighed(self, source: Source) -> Execution | NotProvable:
        try:
            return ask(self._form(source), [self.logic.before, *self.arguments(source)])
        except NotProvable as reason:
            return reason

    def _form(self, source: Source) -> Function:
        return self.logic.form.provable(source, self.kind)

    def arguments(self, source: Source) -> list[Any]:
        return [value_of(self.kind, name) for name in source.choices]


def _solutions(condition: Term, field: Term) -> Iterator[Term]:
    """The value that the field must have, if the condition includes a simple equation for it."""
    for part in condition.args if condition.op == "and" else [condition]:
        for factor, term in t.parts_of(part.args[0])[1] if part.op == "zero" else ():
            if term is field and abs(factor) == 1:
                value = t.linear([(1, field), (-factor, part.args[0])])
                if field not in t.walk([value], set(), inside=True):
                    yield value
