"""Writes one module for some rule sets of a game, on one board. They share what they have alike."""

import random
from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from pathlib import Path

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.rules import Move, Rule
from ruleslawyer._checked.classes import move_fault, position_faults
from ruleslawyer._checked.digests import closure_of, closures_of, digest
from ruleslawyer._checked.form import Function
from ruleslawyer._checked.front_end import checked
from ruleslawyer._code.source import Source
from ruleslawyer._compiled.kinds import ARGUMENTS, KindCompiler
from ruleslawyer._compiled.layout import Codes, MoveLayout, PositionLayout
from ruleslawyer._compiled.memory import HEAP_BYTES, POSITION_BYTES, Area, Register
from ruleslawyer._compiled.scope import Frame, const
from ruleslawyer._compiled.statements import Statements
from ruleslawyer._compiled.values import LIMIT, MISSING, NONE, Constants, NotCompiled
from ruleslawyer._engine.claims import concerns
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._support.limits import LONGEST_GAME

_PAGE = 2**16


class Program:
    """The first rule set's `claims` are tested too, as far as they compile."""

    def __init__(self, rule_sets: Sequence[RuleSet], board: Board, claims: Sequence[Claim]) -> None:
        first = rule_sets[0]
        self.constants = Constants(board)
        self.codes = Codes(self.constants)
        self.layout = PositionLayout(first.book.position_class, self.codes)
        self.moves = MoveLayout([*{k: None for r in rule_sets for k in r.kinds}], self.codes)
        #: The number of each rule and each arm of an `if`, by which its running is noted.
        self.branches: dict[object, int] = {}
        self.callbacks: list[tuple[RuleSet, Source, type[Move]]] = []
        self._functions: dict[Function, tuple[str, Frame] | None] = {}
        self._definitions: list[str] = []
        self._entries: list[str] = []
        self._kinds: dict[tuple[type[Move], str], int] = {}
        self.claims = [claim for claim in claims if self._compiles(first, claim)]
        #: The address of each one's list of kinds, which play.wat describes.
        self.rule_sets = {rules: self._rule_set(rules, rules is first) for rules in rule_sets}
        self._invariants = self.constants.listed(
            self._invariant(first, claim) for claim in self.claims if claim.role != "promise"
        )
        is_unsteady = any(_is_unsteady(rules, source) for rules, source, _ in self.callbacks)
        if is_unsteady or any(map(move_fault, self.moves.kinds)) or not self._fits_in_memory():
            raise NotCompiled

    @cached_property
    def called_back(self) -> set[type[Move]]:
        """The kinds with a rule that CPython runs."""
        return {kind for _, _, kind in self.callbacks}

    def text(self) -> str:
        spans = [(span.start, span.stop) for span in self.layout.spans.values()]
        fields = self.constants.code((*spans,))
        numbers = {
            **Register.__members__,
            **Area.__members__,
            "LIMIT": LIMIT,
            "NONE": NONE,
            "MISSING": MISSING,
            "FIELDS": fields,
            "INVARIANTS": self._invariants,
            "OVER": self.layout.spans["over"].start,
            "POSITION_SIZE": self.layout.size,
            "MOVE_SIZE": self.moves.size,
            "BRANCHES": len(self.branches),
            "HEAP": self.constants.end,
        }
        pages = (self.constants.end + HEAP_BYTES) // _PAGE
        parts = [
            '(import "python" "ask" (func $ask (param i32 i32) (result i32)))',
            f'(memory (export "memory") {pages} {pages})',
            f"(table funcref (elem {' '.join(self._entries)}))",
            *(f"(global ${name} i32 ({const(value)}))" for name, value in numbers.items()),
            _handwritten(),
            *self._definitions,
        ]
        return "\n".join(["(module", *parts, ")"])

    def function(self, function: Function) -> tuple[str, Frame]:
        if function not in self._functions:
            self._functions[function] = None
            scope = Statements(self, function.arguments)
            code = f"{self.branch(function)} {scope.statement(function.body)} unreachable"
            self._functions[function] = self._defined(scope, code), scope.frame
        if not (found := self._functions[function]):
            raise NotCompiled
        return found

    def branch(self, owner: object) -> str:
        number = self.branches.setdefault(owner, len(self.branches))
        return f"{const(Area.RAN + number)} i32.const 1 i32.store8"

    def compiled(self, rules: RuleSet, source: Source, kind: type[Move] | None) -> Function | None:
        """Its checked form, unless it has to be called back."""
        if not (function := checked(rules, all_rules=True).form_of(source, kind)):
            return None
        try:
            self.function(function)
        except NotCompiled:
            return None
        return function

    def callback(self, rules: RuleSet, source: Source, kind: type[Move]) -> int:
        self.callbacks.append((rules, source, kind))
        return len(self.callbacks) - 1

    def _defined(self, scope: Statements, code: str) -> str:
        name = f"$f{len(self._definitions)}"
        self._definitions.append(scope.definition(name, code))
        return name

    def _entry(self, write: Callable[[Statements], str]) -> int:
        """The place in the module's table of a function that play.wat may call."""
        scope = Statements(self, ARGUMENTS)
        self._entries.append(self._defined(scope, write(scope)))
        return len(self._entries) - 1

    def _rule_set(self, rules: RuleSet, is_first: bool) -> int:
        position = rules.book.position_class
        if position is not self.layout.position_class or any(position_faults(position)):
            raise NotCompiled
        kinds = self.moves.kinds
        return self.constants.listed(
            self._kind(rules, kind, is_first) if kind in rules.guards else 0 for kind in kinds
        )

    def _kind(self, rules: RuleSet, kind: type[Move], is_first: bool) -> int:
        if (key := (kind, digest(rules, kind))) not in self._kinds:
            own = KindCompiler(self, rules, kind)
            promises = [c for c in self.claims if c.role == "promise" and concerns(c, kind)]
            keeps = partial(own.keeps, [rules.sources[c] for c in promises] if is_first else [])
            parts: Sequence[Callable[[Statements], str]]
            parts = own.is_open, own.listing, own.effect, own.weight, own.is_legal, keeps
            self._kinds[key] = self.constants.placed(
                [kind.chance, *map(self._entry, parts), bool(rules.weights[kind])]
            )
        return self._kinds[key]

    def _compiles(self, rules: RuleSet, claim: Claim) -> bool:
        kinds = [kind for kind in rules.kinds if concerns(claim, kind)]
        each = kinds if claim.role == "promise" else [None]
        source = rules.sources[claim]
        return all(self.compiled(rules, source, kind) for kind in each)

    def _invariant(self, rules: RuleSet, claim: Claim) -> int:
        function = self.compiled(rules, rules.sources[claim], None)
        assert function
        entry = self._entry(lambda _: f"local.get 0 call {self.function(function)[0]}")
        read = (n for n, name in enumerate(self.layout.fields) if name in function.fields)
        return self.constants.placed([entry, self.constants.listed(read)])

    def _fits_in_memory(self) -> bool:
        return (
            self.layout.size <= POSITION_BYTES
            and self.moves.size * LONGEST_GAME <= Area.STACK - Area.RECORD
            and len(self.layout.fields) <= Area.WATCHED - Area.CHANGED
            and len(self.moves.kinds) * 4 <= Area.WANTED - Area.APPEAL
            and len(self.branches) < Area.AWAITED - Area.RAN - 8
        )


def _is_unsteady(rules: RuleSet, source: Source) -> bool:
    """Whether it might answer otherwise when a game is replayed."""
    sources = rules.reached([source])
    named = (each.namespace.get(name) for each in sources for name in each.names)
    values = closures_of(rules.book).reached(each for each in named if not isinstance(each, Rule))
    draws = any(v is random or isinstance(getattr(v, "__self__", 0), random.Random) for v in values)
    closures = (closure_of(rules.book, each) for each in sources)
    return draws or any(each.changes or each.varies for each in closures)


@cache
def _handwritten() -> str:
    names = ("runtime.wat", "play.wat", "replay.wat")
    return "\n".join(Path(__file__).with_name(name).read_text("utf-8") for name in names)
