"""A rule set in the checked form. Each rule is checked when it is first needed."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any
from weakref import WeakValueDictionary

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.position import place_of_class
from ruleslawyer._authoring.rules import Move, Placeholder, Rule, choices_of
from ruleslawyer._checked import operators as o
from ruleslawyer._checked import types as ty
from ruleslawyer._checked.classes import move_fault, position_faults
from ruleslawyer._checked.constants import ZERO, Freezer
from ruleslawyer._checked.digests import closures_of, digests_of, unproved_rules
from ruleslawyer._checked.form import FieldUse, Function, Node, Unprovable, block
from ruleslawyer._checked.operators import Refused
from ruleslawyer._checked.setups import setup_faults, unsafe_uses
from ruleslawyer._checked.side_effects import unsteady_attribute
from ruleslawyer._checked.statements import check
from ruleslawyer._checked.types import POSITION, REFUSED, Type
from ruleslawyer._code.count_bounds import plan
from ruleslawyer._code.source import Source
from ruleslawyer._engine.claims import concerns
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import move_rules
from ruleslawyer._support.errors import Problem, in_order, refuse

#: Rule sets share a rule's form if its digest is the same in each.
_functions: WeakValueDictionary[Any, Function] = WeakValueDictionary()


class NotProvable(Exception):
    """A proof has reached a rule that has no checked form. The message says why."""


class Checked:
    """For the compiler, `all_rules` has those that opt out of proofs checked too."""

    def __init__(self, rules: RuleSet, all_rules: bool = False) -> None:
        self._despite_opting_out = unproved_rules(rules) if all_rules else frozenset()
        self.rules, self.freeze, self._digests = rules, Freezer(), digests_of(rules)
        self._calling: list[Source] = []
        self._roots: dict[tuple[Source, tuple[Type, ...]], Function] = {}

    def provable(self, source: Source, kind: type[Move] | None = None) -> Function:
        """A guard, an effect, a weight or a claim, as it is called for this kind of move."""
        function = self._root(source, kind)
        if function.opts_out:
            raise NotProvable(f"It depends on {function.opts_out}, which opts out of proofs.")
        if any(each.blocks for each in function.refusals):
            self.refuse_all()
        if problems := [each.problem for each in function.refusals]:
            raise NotProvable(" ".join(map(str, problems)))
        if kind and (fault := move_fault(kind)):
            raise NotProvable(str(fault))
        return function

    def form_of(self, source: Source, kind: type[Move] | None = None) -> Function | None:
        """As `provable`, but it is None if the rule opts out or is refused."""
        function = self._root(source, kind)
        return None if function.opts_out or function.refusals else function

    def refuse_all(self) -> None:
        """If any rule is bad input, raise everything that can't be proved, all at once."""
        if any(refusal.blocks for refusal in self._refusals):
            opt_out = Problem("Any rule may be marked provable=False instead, to have it sampled.")
            refuse([*self.unprovable, *self.faults, opt_out])

    @cached_property
    def unprovable(self) -> tuple[Problem, ...]:
        """Everything that keeps a rule or a move from proofs, besides opting out."""
        kinds = (
            fault(kind) for kind in self.rules.kinds for fault in (move_fault, self.count_fault)
        )
        problems = {*(each.problem for each in self._refusals), *filter(None, kinds)}
        return tuple(in_order(sorted(problems, key=str)))

    @cached_property
    def _refusals(self) -> list[Unprovable]:
        roots = (self._root(*each) for each in self._everything())
        return [refusal for each in roots if not each.opts_out for refusal in each.refusals]

    @cached_property
    def faults(self) -> tuple[Problem, ...]:
        """Why nothing at all can be proved of these rules."""
        return (*position_faults(self.rules.book.position_class), *setup_faults(self.rules))

    @cached_property
    def board_fault(self) -> Problem | None:
        """Why equal hexes don't make two setups' boards the same."""
        is_used = any(s.board.hexes for s in self.rules.setups.values())
        return self.unsafe.get(FieldUse("board", "reads")) if is_used else None

    def claim_fault(self, claim: Claim) -> Problem | None:
        """Why proving it of the kinds that it names would say less than it seems to."""
        for kind in (kind for kind in self.rules.kinds if not concerns(claim, kind)):
            for parent in (each for each in claim.moves if issubclass(kind, each)):
                cause = (
                    f"{kind.__name__} is a subclass of {parent.__name__}, but inherits none of "
                    "its guards or promises."
                )
                return Problem(cause, "Name it in their decorators too.", claim.place)
        return None

    def count_fault(self, kind: type[Move]) -> Problem | None:
        """Why a list of the legal moves of this kind may be incomplete."""
        counts = plan(kind, tuple(self.rules.guards[kind]))
        for name in counts.unbounded:
            cause = (
                f"No guard gives {kind.__name__}.{name} a bound that can be derived, so moves are "
                f"listed only up to {counts.tried[-1]}."
            )
            fix = f"Add a guard such as `return {name} <= …`, or give the field a range."
            return Problem(cause, fix, place_of_class(kind))
        return None

    def function(self, source: Source, types: tuple[Type, ...], may_change: bool) -> Function:
        name = source.rule.name
        is_exception = source.rule in self._despite_opting_out
        if not source.rule.provable and not is_exception:
            return Function(name, source.arguments, block(), REFUSED, opts_out=name)
        if source in self._calling:
            raise Refused("a rule that calls itself", "Write a loop, with a bound on its turns.")
        position = self.rules.book.position_class
        key = source, self._digests.of(source), position, types, may_change, is_exception
        if not (function := _functions.get(key)):
            self._calling.append(source)
            try:
                function = _functions[key] = check(self, source, types, may_change)
            finally:
                self._calling.pop()
        return function

    def check_constant(self, source: Source, name: str) -> None:
        """For a global by its name or, with none, for the defaults of the rule's arguments."""
        value = source.namespace[name] if name else source.rule.function.__defaults__
        if isinstance(value, Rule):
            return
        value = self.rules.value_of(value) if isinstance(value, Placeholder) else value
        if altered := self._digests.alteration(value, (id(source.rule.function.__globals__), name)):
            fix = "Keep whatever changes in the position, and read parameters inside a @rule."
            raise Refused(f"{altered}, which the game's code may change as it runs", fix, False)

    def check_attribute(self, owners: Iterable[object], name: str) -> None:
        """A property is read just once, so it has to give the same value every time."""
        for owner in owners:
            if why := unsteady_attribute(closures_of(self.rules.book), owner, name):
                fix = "Make it a plain value, or work it out in a @rule or by a chance move."
                raise Refused(f"{name}, whose class {why}", fix, False)

    def _root(self, source: Source, kind: type[Move] | None) -> Function:
        chosen = [ty.type_of(choices_of(kind)[name]) for name in source.choices if kind]
        if self.rules.secrets and source in self.rules.secrets.arguments:
            chosen = [*map(ty.type_of, self.rules.secrets.arguments[source])]
        types = (*[POSITION] * (1 + (source.rule.role == "promise")), *chosen)
        if (source, types) not in self._roots:
            self._roots[source, types] = self._checked_root(source, types)
        return self._roots[source, types]

    def _checked_root(self, source: Source, types: tuple[Type, ...]) -> Function:
        role, name = source.rule.role, source.rule.name
        try:
            if len(types) != len(source.arguments):
                raise Refused(f"the arguments of {name}", f"Give it {len(types)}.")
            function = self.function(source, types, may_change=role == "effect")
            if role not in ("effect", "rule") and not (function.refusals or function.opts_out):
                function = _giving(int if role == "weight" else bool, function, types)
        except Refused as refused:
            header = ast.unparse(source.tree).splitlines()[len(source.tree.decorator_list)]
            cause = f"The prover can't follow {refused.what}: `{header}`."
            refusal = Unprovable(Problem(cause, refused.fix, source.rule.place), refused.blocks)
            function = Function(name, (), block(), REFUSED, refusals=(refusal,))
        unsafe = {self.unsafe[use]: None for use in self.unsafe if use in function.uses}
        refusals = [*function.refusals, *(Unprovable(each, blocks=False) for each in unsafe)]
        if role == "weight":  # it works on a copy, and only the odds depend on it
            refusals = [replace(each, blocks=False) for each in refusals]
        return replace(function, refusals=tuple(refusals)) if refusals else function

    @cached_property
    def unsafe(self) -> Mapping[FieldUse, Problem]:
        return dict(unsafe_uses(self.rules))

    def _everything(self) -> Iterator[tuple[Source, type[Move] | None]]:
        rules = self.rules
        for kind in rules.kinds:
            yield from ((source, kind) for source in move_rules(rules, [kind]))
        yield from ((source, None) for source in (rules.secrets.arguments if rules.secrets else ()))
        for claim in rules.claims.values():
            kinds = [kind for kind in rules.kinds if concerns(claim, kind)]
            source = rules.sources[claim]
            yield from ((source, k) for k in (kinds if claim.role == "promise" else [None]))


checked = lru_cache(maxsize=16)(Checked)


def _giving(wanted: type, function: Function, types: tuple[Type, ...]) -> Function:
    """The function, with its answer taken as the engine takes it."""
    if function.result is wanted:
        return function
    given = (Node("local", t, data=n) for n, t in zip(function.arguments, types, strict=True))
    call = Node("call", function.result, tuple(given), function)
    answer = o.truth(call) if wanted is bool else o.arithmetic("+", call, ZERO)
    return replace(function, body=block(Node("return", args=(answer,))), result=wanted)
