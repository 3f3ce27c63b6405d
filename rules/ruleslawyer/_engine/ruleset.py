"""A rule set, which is one version of a game's rules, and a game in progress under one.

Each class refers to the other, so they share a module.
"""

import ast
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cached_property
from math import inf, prod
from types import FunctionType
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar, cast, get_args

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.field_types import Several
from ruleslawyer._authoring.overrides import Override
from ruleslawyer._authoring.position import NO_BOARD, Entry, Position, place_of_class
from ruleslawyer._authoring.rules import Move, Placeholder, Role, Rule, choices_of
from ruleslawyer._authoring.words import listed, word_for
from ruleslawyer._code.constant_snapshot import Snapshot
from ruleslawyer._code.coverage import Tracer
from ruleslawyer._code.declarations import Code
from ruleslawyer._code.general_rules import general
from ruleslawyer._code.move_generator import is_choice, move_generator
from ruleslawyer._code.secrets import Secrets, secrets_in
from ruleslawyer._code.source import Source
from ruleslawyer._engine.amended_clauses import amended_clauses
from ruleslawyer._engine.amendments import (
    Amender,
    Conflict,
    amended_sources,
    repealed,
    wording_conflicts,
)
from ruleslawyer._engine.components import attributes_of, load_components
from ruleslawyer._engine.field_tracking import scratch
from ruleslawyer._engine.rulebook import TODAY, Rulebook, Selection
from ruleslawyer._formats.model import Amendment, Clause, ParameterValue, Step
from ruleslawyer._formats.shown_values import with_values
from ruleslawyer._language.describing import lines_of
from ruleslawyer._language.step_matcher import Language, language_of
from ruleslawyer._overrides.combining import after_sentences, combine
from ruleslawyer._overrides.order import Pair
from ruleslawyer._sentences.amending import amend
from ruleslawyer._sentences.editing import Editor
from ruleslawyer._support.errors import (
    ChoiceNeeded,
    IllegalMove,
    InputError,
    Place,
    Problem,
    RulesLawyerError,
    input_error,
    refuse,
    unknown,
)
from ruleslawyer._support.game_code import bounded
from ruleslawyer._support.graphs import reachable
from ruleslawyer._support.limits import MOVE_WAYS, SEARCH_POSITIONS
from ruleslawyer._support.time_limit import TimeLimitExceeded

P = TypeVar("P", bound=Position)
T = TypeVar("T")
Arguments = ParamSpec("Arguments")
BoundRule = Callable[..., Any]


class _NoSuchKind(RulesLawyerError, KeyError):
    """A move of some other rule set."""


class _ByKind(dict[type[Move], list[Source]]):
    def __missing__(self, kind: type[Move]) -> list[Source]:
        raise _NoSuchKind(f"These rules have no move called {kind.__name__}.")


class RuleSet:
    """Today's rules with some amendments applied. `ruleslawyer.load` makes one.

    Only `start`, `setups`, `blank`, `after`, `clauses`, `parameters` and `components` are public.
    """

    def __init__(
        self,
        book: Rulebook,
        selection: Selection,
        amenders: Sequence[Amender],
        rewritten: Mapping[Rule, Source] | None = None,
        swapped: Pair | None = None,
    ) -> None:
        self.book, self.selection, self.amenders = book, selection, tuple(amenders)
        self.amendments = tuple(amender.amendment for amender in amenders)
        self.parameters: Mapping[str, ParameterValue] = {
            name: parameter.value for name, parameter in book.spec.parameters.items()
        } | {name: value for each in self.amendments for name, value in each.set.items()}
        #: The questions that were settled on purpose, rather than left at their defaults.
        self.readings = {slug: to for each in self.amendments for slug, to in each.readings.items()}
        self.components: Any
        self.component_data, self.components = load_components(
            book.code, book.spec, self.parameters, self.amendments
        )
        self._snapshot = Snapshot(book.folders.rules.name)
        for name in book.spec.components if self.components else ():
            self._snapshot.add(f"the component {name}", getattr(self.components, name, None))
        self._rewritten = dict(rewritten or {})
        self.sources = amended_sources(book.code, amenders) | self._rewritten
        # Inside an amendment's version of a rule, the rule's name means the game's own version.
        self.unamended = {source.rule: source for source in book.code.sources}
        codes = [book.code, *(amender.code for amender in amenders)]
        self.kinds = tuple(move for code in codes for move in code.moves)
        self.marks = tuple(mark for code in codes for mark in code.marks)
        editor, declared = Editor(self), [*self.sources]
        ended = {rule for each in self.amendments for rule in repealed(each, declared)}
        self.rivals, self.unordered = combine(editor, [*book.spec.clauses], ended, swapped)
        amend(editor, self.amendments, book.name)
        refuse(after_sentences(editor, self.rivals))
        self.understood, self._detached = editor.understood, editor.detached
        self._disagreements = editor.disagreements
        self._start_afresh()
        refuse(self._faults())

    @classmethod
    def of(cls, book: Rulebook, selection: Selection = TODAY) -> "RuleSet":
        """The same object each time, so that what it has worked out is shared."""
        if selection not in book.rule_set_cache:
            book.rule_set_cache[selection] = cls.uncached(book, selection)
        return cast(RuleSet, book.rule_set_cache[selection])

    @classmethod
    def uncached(cls, book: Rulebook, selection: Selection) -> "RuleSet":
        if problems := book.clashes(selection):
            raise Conflict(*problems)
        return cls(book, book.spelt_out(selection), book.amenders(selection))

    @classmethod
    def chosen(cls, book: Rulebook, selection: Selection) -> "RuleSet":
        """As `of`, for a user's own choice, whose amendments must agree on the wording too.

        The kit's own mixtures are only played, and one that was refused would go unchecked.
        """
        rules = cls.of(book, selection)
        if problems := wording_conflicts(rules.amendments) or rules._disagreements:
            raise Conflict(*problems)
        return rules

    def _start_afresh(self) -> None:
        """Set the attributes that follow from `sources`, which a copy must not share."""
        self.guards = self._attached("guard")
        self.effects = self._attached("effect")
        self.weights = self._attached("weight")
        self.secrets: Secrets | None = None
        if self.rules("secret"):
            self.secrets = secrets_in(self.sources, self.kinds, self.book.position_class)
        self.overrides = [rule for rule in self.sources if isinstance(rule, Override)]
        self._without: dict[frozenset[Override], RuleSet] = {}
        self._swapped: dict[Pair, RuleSet] = {}
        self._functions: dict[Source, BoundRule] = {}
        self._generators: dict[tuple[type[Move], ...], Callable[[Position], list[Move]]] = {}
        self._tracer: Tracer | None = None
        #: A rule set whose functions this one reuses, and the rules for which it must not.
        self._reusing: tuple[RuleSet, Container[Rule]] | None = None
        #: Most mutants that hang play on for ever, which a count shows long before a clock does.
        self.moves_made, self.move_limit = 0, inf

    def traced(self, tracer: Tracer) -> "RuleSet":
        """The same rules, telling a tracer what runs."""
        traced = copy(self)
        traced._start_afresh()
        traced._tracer = tracer
        return traced

    def amended(self, amendment: Amendment) -> "RuleSet":
        """With one more amendment, which has no code."""
        amenders = [*self.amenders, Amender(amendment, Code())]
        return RuleSet(self.book, self.selection, amenders, self._rewritten)

    def with_swapped(self, pair: Pair) -> "RuleSet":
        """With the first of two triggers waiting for the second."""
        if pair not in self._swapped:
            made = RuleSet(self.book, self.selection, self.amenders, self._rewritten, pair)
            self._swapped[pair] = made
        return self._swapped[pair]

    def replacing(self, old: Source, new: Source, affected: Container[Rule]) -> "RuleSet":
        """A copy with one rule rewritten. `affected` must hold that rule and all its callers."""
        other = copy(self)
        other.sources, other.unamended = (
            {rule: new if source is old else source for rule, source in table.items()}
            for table in (self.sources, self.unamended)
        )
        rule = old.rule.replaces or old.rule
        if self.sources.get(general(rule), self.sources.get(rule)) is old and not self.understood:
            other._rewritten = self._rewritten | {rule: new}
        other._start_afresh()
        other._reusing, other.clauses = (self, affected), self.clauses
        other.forget_setups()
        return other

    def start(self, setup: str | None = None) -> "Game[Any]":
        """A new game from the named setup, or from the first."""
        name = next(iter(self.setups), "") if setup is None else setup.lower()
        if name in self.setup_rules and name not in self.setups:
            rules = f"With {self.selection}, the rules" if str(self.selection) else "These rules"
            fix = f"Choose from: {', '.join(self.setups)}." if self.setups else ""
            raise input_error(f"{rules} don't offer the {name} setup.", fix)
        if name not in self.setups:
            raise InputError(unknown("setup", name, self.setups))
        return Game(self, self.setups[name].copy())

    @cached_property
    def setups(self) -> Mapping[str, Position]:
        """The starting positions that these rules offer, by name."""
        made = {name: self._set_up(rule) for name, rule in self.setup_rules.items()}
        return {name: s for name, s in made.items() if s is not None}

    def forget_setups(self) -> None:
        """They are made again if they are needed. In a large game they are most of its size."""
        vars(self).pop("setups", None)

    def _set_up(self, rule: Rule) -> Any:
        s = self.function(rule)()
        for value in vars(s).values() if isinstance(s, Position) else ():
            for each in value.values() if isinstance(value, dict) else [value]:
                if isinstance(each, Placeholder):
                    cause = f"The {each.table} {each.name} has a value only inside a rule."
                    raise input_error(
                        cause, "Put @rule on each function that reads it.", rule.place
                    )
        return s

    @cached_property
    def setup_rules(self) -> Mapping[str, Rule]:
        return {rule.name.replace("_", " "): rule for rule in self.rules("setup")}

    def blank(self, board: Board) -> Any:
        """The empty position on a board."""
        makers = [self.function(rule) for rule in self.rules("blank")]
        return (makers[0] if makers else self.book.position_class)(board)

    @cached_property
    def clauses(self) -> Mapping[str, Clause]:
        """The clauses by id, worded as amended and showing this rule set's numbers."""
        amended = amended_clauses(self.book.spec.clauses, self.amendments)
        return {each.id: replace(each, text=self.with_values(each.text)) for each in amended}

    def altered(self) -> Mapping[Hashable, str]:
        """The constants and components that the game's code has changed."""
        return {**self.book.altered(), **self._snapshot.altered()}

    def reading_of(self, slug: str) -> str:
        """The letter of the reading that is in force."""
        return self.readings.get(slug, self.book.questions[slug].default)

    @cached_property
    def claims(self) -> Mapping[str, Claim]:
        return {rule.id: rule for rule in self.sources if isinstance(rule, Claim)}

    @cached_property
    def waived(self) -> frozenset[str]:
        errata = self.book.adopted_in(self.selection)
        errata += map(self.book.erratum, self.selection.with_)
        return frozenset(claim for erratum in errata for claim in erratum.waives)

    @cached_property
    def language(self) -> Language:
        return language_of(self.kinds, self.marks, self.book.code, attributes_of(self.components))

    def rules(self, role: Role) -> list[Rule]:
        return self._by_role[role]

    @cached_property
    def _by_role(self) -> Mapping[Role, list[Rule]]:
        return {role: [r for r in self.sources if r.role == role] for role in get_args(Role)}

    def moves(self, s: Position, kinds: Iterable[type[Move]] = ()) -> list[Move]:
        if (wanted := tuple(kinds)) not in self._generators:
            self._generators[wanted] = move_generator(self, wanted or self.kinds)
        return self._generators[wanted](s)

    def forbidding(self, s: Position, move: Move) -> list[Source]:
        """The guards that refuse a move."""
        if type(move) not in self.guards:
            raise input_error(f"These rules have no such move as {move!r}.")
        for name, kind in choices_of(type(move)).items():
            if not is_choice(kind, value := getattr(move, name), s):
                shown = word_for(value) if isinstance(value, frozenset) else value
                cause = f"{shown} can't be the {name} of a {type(move).__name__} here."
                sizes = kind.span if isinstance(kind, Several) else ()
                raise input_error(cause, f"Name {' or '.join(map(str, sizes))}." * bool(sizes))
        guards = [guard for guard in self.guards[type(move)] if not self.apply(guard, move, s)]
        if self._tracer and len(guards) == 1:
            self._tracer.sole_reasons.update(guards)
        return guards

    def refuse_illegal(self, s: Position, move: Move) -> None:
        if guards := self.forbidding(s, move):
            cited = (r for guard in guards for r in (*self.deciding(guard, s, move), guard.rule))
            raise IllegalMove(move, dict.fromkeys(id for rule in cited for id in rule.clauses))

    def deciding(self, guard: Source, s: Position, move: Move) -> list[Override]:
        """The overrides without which a guard would have given the other answer."""
        if not self.overrides:
            return []
        reached = {each.rule.replaces or each.rule for each in self.reached([guard])}
        asked = [each for each in self.overrides if each in reached]

        def answer(*ignored: Override) -> bool | None:
            try:
                return bool(self.ignoring(frozenset(ignored)).apply(guard, move, s))
            except Exception:  # a general rule may count on its overrides
                return None

        def decides(one: Override) -> bool:
            alike = [each for each in asked if each.decorator == one.decorator]
            others = [each for each in alike if each is not one]
            # Of two that would each have been enough, neither is needed.
            is_enough = answer(*alike) is (not given) and answer(*others) is given
            return answer(one) is (not given) or is_enough

        given = answer() if asked else None
        return [*filter(decides, asked)]

    def ignoring(self, overrides: frozenset[Override]) -> "RuleSet":
        """A copy in which these never apply."""
        if overrides not in self._without:
            self._without[overrides] = other = copy(self)
            idle = {each: self.sources[each].returning(ast.Constant(None)) for each in overrides}
            other.sources = self.sources | idle
            other._start_afresh()
        return self._without[overrides]

    def after(self, s: P, move: Move) -> P:
        """The position that a move leads to. It is not checked that the move is legal."""
        self.moves_made += 1
        if self.moves_made > self.move_limit:
            raise TimeLimitExceeded
        following = s.copy()
        self.apply(self.effects[type(move)][0], move, following)
        return following

    def apply(self, source: Source, move: Move | None, *positions: Position) -> Any:
        return self.bind(source)(*positions, *[getattr(move, name) for name in source.choices])

    def function(self, rule: Rule) -> BoundRule:
        return self.bind(self.sources[rule])

    def bind(self, source: Source) -> BoundRule:
        """The rule as a function, whose names all mean this rule set's rules and numbers."""
        if source not in self._functions:
            if self._reusing and source.rule not in self._reusing[1]:
                return self._reusing[0].bind(source)
            scope: dict[str, Any] = {}
            function = FunctionType(source.code, scope, None, source.rule.function.__defaults__)
            if self._tracer:
                self._tracer.attach(function, source)
            self._functions[source] = _on_copies(function) if self.gets_a_copy(source) else function
            for name in source.names & source.namespace.keys():
                value = self.meaning(source, name)
                scope[name] = self.bind(value) if isinstance(value, Source) else value
        return self._functions[source]

    def gets_a_copy(self, source: Source) -> bool:
        """Whether it is run on a copy of the position, as nothing shows that it alters none."""
        if source.rule.role == "guard":
            return not all(each.rule.provable for each in self.reached([source]))
        return source.rule.role == "weight"  # the front end lets these use any Python

    def meaning(self, source: Source, name: str) -> Any:
        """What a global name in a rule stands for: a constant, or another rule's source."""
        value = source.namespace[name]
        if isinstance(value, Placeholder):
            return self.value_of(value)
        if isinstance(value, Rule):
            if value is source.rule.replaces:
                return self.unamended[value]
            return self.sources[value.replaces or value]
        return value

    def value_of(self, placeholder: Placeholder) -> Any:
        if placeholder.table == "parameter":
            return self.parameters[placeholder.name]
        if self.components is None or not hasattr(self.components, placeholder.name):
            cause = f'The rules read component("{placeholder.name}"), but nothing describes it.'
            fix = 'Give it an enum with listed_in="…", or a field in a subclass of Components.'
            raise input_error(cause, fix, Place(self.book.folders.rules))
        return getattr(self.components, placeholder.name)

    def reached(self, sources: Iterable[Source]) -> list[Source]:
        """These rules, and every rule that they may call."""
        return reachable(sources, lambda source: [self.meaning(source, n) for n in source.calls])

    def _attached(self, role: Role) -> dict[type[Move], list[Source]]:
        attached = _ByKind({kind: [] for kind in self.kinds})
        for rule in self.rules(role):
            for kind in {kind for kind in rule.moves if kind in attached}:
                if (rule, kind) not in self._detached:
                    attached[kind].append(self.sources[rule])
        return attached

    def with_values(self, markdown: str) -> str:
        """The text, with this rule set's value in place of each link to a parameter."""
        return with_values(markdown, self.parameters, self.book.spec)

    def _faults(self) -> Iterator[Problem]:
        for kind, effects in self.effects.items():
            if len(effects) != 1:
                cause = f"{kind.__name__} has {len(effects)} effects."
                place = effects[-1].rule.place if effects else None
                yield Problem(cause, f"Give it exactly one @effect({kind.__name__}, …).", place)
            read = {name for guard in self.guards[kind] for name in guard.choices}
            free = {name: each for name, each in choices_of(kind).items() if name not in read}
            if prod(each.size(NO_BOARD) or 1 for each in free.values()) > MOVE_WAYS:
                cause = f"{kind.__name__} can be chosen in more than {MOVE_WAYS:,} ways"
                fix = "Narrow their ranges, or choose them in separate moves."
                cause += f", as no guard reads {listed(free)}."
                yield Problem(cause, fix, place_of_class(kind))
        for rule in self.sources:
            if isinstance(rule, Claim) and (other := self.claims[rule.id]) is not rule:
                cause = f"The claim at {other.place} has the id {rule.id} too."
                yield Problem(cause, "Rename one of them.", rule.place)
        known = {"parameter": self.parameters, "component": self.book.spec.components}
        for rule, source in self.sources.items():
            for kind in rule.moves or (self.kinds if rule.role == "promise" else ()):
                for name in (name for name in source.choices if name not in choices_of(kind)):
                    what = f"field of {kind.__name__}"
                    yield unknown(what, name, choices_of(kind), source.rule.place)
            for value in source.placeholders:
                if value.name not in known[value.table]:
                    yield unknown(value.table, value.name, known[value.table], source.rule.place)


class Game(Generic[P]):
    """A position, the rule set that it is played under, and the moves made so far.

    A move is a `Move` object, or its phrase in the game's language.
    """

    def __init__(self, rules: RuleSet, position: P | None = None) -> None:
        self.rules = rules
        self.record: tuple[Move, ...] = ()
        #: The position before the last move.
        self.previous: P | None = None
        #: Room for a game's steps to remember things between them.
        self.notes: dict[str, Any] = {}
        self._position = position

    @property
    def position(self) -> P:
        if self._position is None:
            raise input_error("There is no position yet.", "Begin with a setup or a blank board.")
        return self._position

    @position.setter
    def position(self, position: P) -> None:
        self._position = position

    @property
    def begun(self) -> bool:
        return self._position is not None

    def moves(self, *kinds: type[Move]) -> list[Move]:
        """The legal moves: all of them, or those of these kinds."""
        return self.rules.moves(self.position, kinds)

    def play(self, move: Move | str) -> None:
        """Make a move, or raise `IllegalMove` or `ChoiceNeeded` and change nothing."""
        if isinstance(move, str):
            trial = self.copy()
            self.rules.language.perform(trial, Step("when", move))
            vars(self).update(vars(trial))
        else:
            self.rules.refuse_illegal(self.position, move)
            self._advance(move, self.rules.after(self.position, move))

    def _advance(self, move: Move, position: P) -> Self:
        """Records a move whose outcome the kit has worked out already."""
        self.previous, self.position, self.record = self.position, position, (*self.record, move)
        return self

    def arrange(self, given: str) -> None:
        """Carry out a Given."""
        self.rules.language.perform(self, Step("given", given))

    def why_not(self, move: Move | str) -> list[Clause]:
        """The clauses that forbid a move. It is legal if there are none."""
        try:
            self.copy().play(move)
        except IllegalMove as refusal:
            clauses = self.rules.clauses
            if not refusal.clauses or any(id not in clauses for id in refusal.clauses):
                fix = "Tie the guard to a clause in spec/."
                raise input_error(f"A rule with no clause forbids this. {refusal}", fix) from None
            return [clauses[id] for id in refusal.clauses]
        except ChoiceNeeded:
            pass
        return []

    def ask(
        self,
        rule: Callable[Concatenate[P, Arguments], T],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> T:
        """Call this rule set's version of a rule on the position."""
        return cast(T, self.rules.function(cast(Rule, rule))(self.position, *args, **kwargs))

    def differences(self, other: "Game[P]") -> list[str]:
        """Thens that are true of this game and not of the other, in the game's own phrases."""
        language, lines, said = self.rules.language, list[str](), set[Entry]()
        for statement in language.statements:
            for line, entries in lines_of(statement, self.position, other.position):
                with suppress(RulesLawyerError):  # its `check` may ask for more
                    if not entries <= said:
                        language.perform(self, Step("then", line))
                        lines.append(line)
                        said |= entries
        own = language.hook("thens") or (lambda game: ())
        shared = {*own(other), *lines}
        return lines + [line for line in own(self) if line not in shared]

    @bounded
    def ways_through(
        self, going_on: Callable[[P], bool], outcome: Callable[[P], object], most: int
    ) -> list[Self]:
        """Try every line of play while `going_on`, and return a game for each different outcome.

        It stops at `most` outcomes, and is an error if it runs past the limit on positions.
        """
        ways: dict[object, Self] = {}
        seen: set[object] = set()
        lines: list[tuple[P, tuple[Move, ...]]] = [(self.position, ())]
        # Each position costs in step with the board, so a large one is allowed fewer.
        limit = SEARCH_POSITIONS * 100 // max(100, len(self.position.board.hexes))
        while lines and len(ways) < most:
            previous, line = lines.pop()
            s = self.rules.after(previous, line[-1]) if line else previous
            if (key := s.key()) in seen:
                continue
            seen.add(key)
            if len(seen) > limit:
                cause = f"This step gave up at the limit of {limit:,} positions."
                raise input_error(cause, "Spell out some of its moves first.")
            if s.over or not going_on(s):
                way = ways.setdefault(outcome(s), copy(self))
                way.position, way.record = s, self.record + line
            else:
                lines += [(s, (*line, m)) for m in reversed(self.rules.moves(s)) if not m.resigns]
        if not ways:
            raise input_error("No line of play finishes this step.", "The rules have a dead end.")
        return list(ways.values())

    def copy(self) -> Self:
        """A game that can be played on without changing this one."""
        twin = copy(self)
        twin.notes = dict(self.notes)
        twin._position = self._position and self._position.copy()
        return twin


def _on_copies(function: BoundRule) -> BoundRule:
    def copied(value: Any) -> Any:
        return scratch(value) if isinstance(value, Position) else value

    return lambda *values, **named: function(
        *map(copied, values), **{name: copied(value) for name, value in named.items()}
    )
