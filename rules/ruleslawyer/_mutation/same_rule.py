"""Proves that a mutated rule does what the sound one does, whoever calls it."""

from contextlib import suppress
from typing import Any, get_type_hints

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.field_types import FieldType, field_type_of
from ruleslawyer._checked.front_end import NotProvable
from ruleslawyer._checked.types import POSITION, Type, type_of
from ruleslawyer._code.source import Source
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._mutation.mutants import Mutant
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.position import Unknown, apart
from ruleslawyer._solver.prove import satisfiable
from ruleslawyer._solver.terms import FALSE, TRUE, Symbol, Term
from ruleslawyer._solver.transition import Logic, logic_of
from ruleslawyer._solver.translator import Execution, run
from ruleslawyer._solver.values import Value, loaded
from ruleslawyer._support.errors import InputError
from ruleslawyer._support.parallel import RunOptions


def is_the_same_rule(sound: RuleSet, faulty: RuleSet, mutant: Mutant, options: RunOptions) -> bool:
    """For any arguments, in any position whose fields are in their types."""
    original, change = mutant.original, mutant.change
    if not original or not isinstance(change, Source) or change.rule.role == "setup":
        return False
    with suppress(NotProvable, InputError, _Untyped):
        was, before = _called(logic_of(sound), original)
        now, after = _called(logic_of(faulty), change)
        unequal = t.or_(_unequal(was.value, now.value), apart(before, after))
        differs = t.ite(was.error, t.not_(now.error), t.or_(now.error, unequal))
        return satisfiable(options, [t.or_(differs, was.overruns, now.overruns)]) == "unsat"
    return False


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
            wide = FieldType(kind.base, kind.optional or kind.base not in (bool, int))
            arguments.append(loaded(wide, t.apply(Symbol(f"argument.{name}", wide))))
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
