"""Asks the solver whether a mutant can ever behave differently, and where."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from typing import Any, get_type_hints

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.field_types import FieldType, field_type_of
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.front_end import NotProvable
from ruleslawyer._checked.types import POSITION, Type, type_of
from ruleslawyer._code.source import Source
from ruleslawyer._compare.witness import hidden_fields
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._mutation.mutants import Mutant
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.position import Unknown, apart
from ruleslawyer._solver.queries import Solution, boards_for, first_case, satisfiable
from ruleslawyer._solver.terms import FALSE, TRUE, Symbol, Term
from ruleslawyer._solver.transition import Logic, logic_of
from ruleslawyer._solver.translator import Execution, run
from ruleslawyer._solver.values import Value
from ruleslawyer._solver.z3_backend import SolverStatus
from ruleslawyer._support.errors import InputError
from ruleslawyer._support.parallel import RunOptions


@dataclass(frozen=True)
class Doubt:
    kind: type[Move]
    query: Term | None = None  # where it would differ, if the solver may be able to find a case


class Inquiry:
    """Its proofs take each field to stay in its type, which is for the caller to know."""

    def __init__(
        self,
        rules: RuleSet,
        mutant: Mutant,
        faulty: RuleSet,
        kinds: Sequence[type[Move]],
        options: RunOptions,
    ) -> None:
        self.rules, self.mutant, self.options = rules, mutant, options
        self.hidden = hidden_fields(rules, faulty)
        self.on_hexes = bool(boards_for(rules)[0].hexes)
        self.sound, self.faulty = logic_of(rules), Logic(faulty)
        #: The kinds of move that it reaches, and that aren't yet proved to be alike.
        self.open = list(kinds)

    def is_the_same_rule(self) -> bool:
        """Whether it does what the sound rule does, for any arguments and in any position."""
        original, change = self.mutant.original, self.mutant.change
        if not original or not isinstance(change, Source) or change.rule.role == "setup":
            return False
        with suppress(NotProvable, InputError, _Untyped):
            was, before = _called(self.sound, original)
            now, after = _called(self.faulty, change)
            unequal = t.or_(_unequal(was.value, now.value), apart(before, after))
            differs = t.ite(was.error, t.not_(now.error), t.or_(now.error, unequal))
            differs = t.or_(differs, was.overruns, now.overruns)
            return satisfiable(self.options, [differs]) == "unsat"
        return False

    def doubts(self, proved: Sequence[Claim]) -> Iterator[Doubt]:
        """What can't be proved alike. A kind of move that leaves no doubt is no longer `open`."""
        premises = [*map(self.sound.holds, proved)]
        for kind in list(self.open):
            try:
                queries, alike = self._differences(kind), self._has_the_same_unknowns(kind)
            except (NotProvable, InputError):
                yield Doubt(kind)
                continue
            for query in (each for each in queries if each is not FALSE):
                if (status := self._status(query, premises)) != "unsat":
                    alike = False
                    yield Doubt(kind, query if status == "sat" or self.on_hexes else None)
            if alike:
                self.open.remove(kind)
            else:
                yield Doubt(kind)

    def case(self, doubt: Doubt) -> Solution | None:
        if not doubt.query:
            return None
        ends = [t.not_(side.move(doubt.kind).overruns) for side in (self.sound, self.faulty)]
        wanted, boards = [doubt.query, *ends, *self.sound.arrangeable], boards_for(self.rules)
        return first_case(self.options, self.rules, wanted, doubt.kind, boards, inf)

    def _status(self, query: Term, premises: Sequence[Term]) -> SolverStatus:
        status = satisfiable(self.options, [query], premises)
        if status == "unsat" or not self.on_hexes:
            return status
        # Most differences show on a small board, and looking there is quicker than a failed proof.
        if first_case(self.options, self.rules, [query, *premises], None, boards_for(self.rules)):
            return "sat"
        return satisfiable(self.options, [query], premises, thorough=True)

    def _differences(self, kind: type[Move]) -> Sequence[Term]:
        old, new = self.sound.move(kind), self.faulty.move(kind)
        unlike = apart(old.after, new.after, self.hidden)
        return [
            t.not_(t.equal(old.legal, new.legal)),
            t.and_(old.legal, t.or_(unlike, t.not_(t.equal(old.weight, new.weight)))),
            t.not_(t.equal(old.raises, new.raises)),
        ]

    def _has_the_same_unknowns(self, kind: type[Move]) -> bool:
        """A guard that opts out may raise, so it has to be the very same one on both sides."""
        old, new = self.sound.move(kind), self.faulty.move(kind)
        return {*old.opaque.values()} == {*new.opaque.values()}


class _Untyped(Exception):
    """A rule takes or returns something other than a plain value."""


def _called(logic: Logic, source: Source) -> tuple[Execution, Unknown]:
    """Nothing enforces an annotation's range, or its lack of None, so neither is relied on."""
    s, arguments, kinds = logic.before.copy(), list[Any](), list[Type]()
    try:
        types = get_type_hints(source.rule.function, include_extras=True)
    except NameError:
        raise _Untyped from None
    for name in source.arguments:
        if types.get(name) is s.kind and not arguments:
            arguments.append(s)
            kinds.append(POSITION)
        elif (kind := field_type_of(types.get(name))) and kind.base is not Hex:
            wide = FieldType(kind.base, optional=kind.base not in (bool, int))
            arguments.append(Value(wide, t.apply(Symbol(f"argument.{name}", wide))))
            kinds.append(type_of(wide))
        else:
            raise _Untyped
    function = logic.form.function(source, tuple(kinds), may_change=True)
    if function.refusals or function.opts_out or function.uses & logic.form.unsafe.keys():
        raise _Untyped
    return run(function, arguments, s, TRUE), s


def _unequal(one: Any, other: Any) -> Term:
    if one is None and other is None:
        return FALSE
    if isinstance(one, Value) and isinstance(other, Value) and one.kind.base is other.kind.base:
        return t.not_(t.equal(one.term, other.term))
    raise _Untyped
