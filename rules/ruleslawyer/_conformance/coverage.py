"""What was compared with an engine, and which rules and conditions decided it.

Only positions in which it agreed with us count, and only a sample of the moves that weren't played.
So a clause may have been exercised more than is said, but never less.
"""

import ast
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from ruleslawyer._authoring.overrides import Combined, is_override
from ruleslawyer._authoring.rules import Move
from ruleslawyer._code.source import Source
from ruleslawyer._conformance.cases import Case
from ruleslawyer._conformance.conditions import Note, conditions
from ruleslawyer._conformance.observations import (
    MoveSeen,
    OddsSeen,
    ScoresSeen,
    SetupSeen,
    ViewSeen,
)
from ruleslawyer._conformance.observing import Exchange, Trace
from ruleslawyer._conformance.protocol import seen_fields
from ruleslawyer._conformance.scores import result_fields, score_table
from ruleslawyer._conformance.situations import Situation, Situations
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import move_rules
from ruleslawyer._engine.views import hidden_from

#: Moves after which a change is taken to have shown, unless it is to the result of the game.
SHOWS_WITHIN = 30
_TRIES = 24  # moves that weren't played, in one position
_THINNING = 600  # after each so many positions, one more is passed over between those tried


@dataclass(frozen=True)
class Compared:
    """In how many positions each thing was compared. It is None if the game has no such thing."""

    reached: int  # by a move or a setup, and so with fields to report
    fields: dict[str, int]
    odds: int | None
    scores: int | None  # finished games
    views: int | None
    view_fields: tuple[str, ...]


class Gap(NamedTuple):
    """A condition that has never had some truth; or with none, a guard that has never decided."""

    source: Source
    condition: ast.expr | None
    truth: bool


class Coverage:
    def __init__(self, rules: RuleSet) -> None:
        self._rules, self._situations = rules, Situations(rules)
        self._guards = {k: [g for g in own if not _is_idle(g)] for k, own in rules.guards.items()}
        self.guards = {guard for own in self._guards.values() for guard in own}
        self._guarding = {kind: rules.reached(own) for kind, own in self._guards.items()}
        self.in_play = [s for s in rules.reached(move_rules(rules, rules.kinds)) if not _is_idle(s)]
        self._notes: set[Note] = set()
        self._decisive: set[Note] = set()  # of refusals, effects and odds
        self.alone: set[Source] = set()
        self._wanted: dict[int, list[Situation]] = {}  # by a scenario's `id`
        self._positions, self._counts = 0, Counter[str]()
        self._fields, self._viewed = Counter[str](), set[str]()
        self.setups, self.kept_secret, self.weighed = set[str](), set[str](), set[type[Move]]()

    def want(self, case: Case) -> None:
        """Look out for the situations of a scenario that can't be played as it is."""
        if found := self._situations.in_scenario(case):
            self._wanted[id(case)] = found

    def has_met(self, case: Case) -> bool:
        return self._wanted.get(id(case)) == []

    def add(self, trace: Trace) -> None:
        kinds = self._unsettled()
        for exchange in trace:
            self._count(exchange)
            if not exchange.differences:
                self._examine(exchange, kinds, trace[-1])

    def compared(self) -> Compared:
        rules, position, counts = self._rules, self._rules.book.position_class, self._counts
        names = [field.name for field in seen_fields(position)]
        return Compared(
            counts["reached"],
            {name: self._fields[name] for name in names},
            counts["odds"] if any(kind.chance for kind in rules.kinds) else None,
            counts["scores"] if result_fields(position) or counts["scores"] else None,
            counts["views"] if rules.secrets else None,
            tuple(name for name in names if name in self._viewed),
        )

    def gaps(self) -> list[Gap]:
        """Those that play has come near. Guards come first, then what scenarios are waiting for."""
        # With a condition held fixed, a `while` might never end.
        looping = (s for s in self.in_play if any(isinstance(n, ast.While) for n in s.nodes()))
        unsafe = set(self._rules.reached(looping))
        ran = [s for s in self.in_play if (id(s), None) in self._notes and s not in unsafe]
        wanted = {n for own in self._wanted.values() for s in own for n in s.guarding | s.acting}
        found = [gap for source in ran for gap in self.untried(source)]
        found.sort(key=lambda gap: (id(gap.condition), gap.truth) not in wanted)
        lone = [Gap(s, None, False) for s in ran if s in self.guards and s not in self.alone]
        return lone + found

    def is_open(self, gap: Gap) -> bool:
        if gap.condition:
            return (id(gap.condition), gap.truth) not in self._notes
        return gap.source not in self.alone

    def has_unrun_rules(self) -> bool:
        return any((id(source), None) not in self._notes for source in self.in_play)

    def has_decided(self, source: Source) -> bool:
        """An override may do so by letting a move be made."""
        return (id(source), None) in (self._notes if is_override(source.rule) else self._decisive)

    def reported(self) -> set[str]:
        """The fields that the engine gave, or that its scores stand for."""
        position = self._rules.book.position_class
        scored = result_fields(position)[: 1 if score_table(position) else None]
        return {*self._fields, *(scored if self._counts["scores"] else ())}

    def _count(self, exchange: Exchange) -> None:
        counts, results = self._counts, result_fields(type(exchange.position))
        for seen in exchange.said:
            match seen:
                case MoveSeen(after=theirs) | SetupSeen(theirs=theirs) if theirs:
                    counts["reached"] += 1
                    self._fields.update(theirs.fields)
                    if isinstance(seen, MoveSeen) and results and results[0] in theirs.fields:
                        counts["scores"] += self._is_over_after(seen)
                case OddsSeen():
                    counts["odds"] += 1
                case ScoresSeen():
                    counts["scores"] += not (results and self._fields[results[0]])
                case ViewSeen(theirs=theirs) if theirs.fields:
                    counts["views"] += 1
                    self._viewed |= theirs.fields

    def _is_over_after(self, seen: MoveSeen) -> bool:
        if seen.made + 1 < len(seen.line.moves) or seen.refusing(self._rules):
            return False
        return self._rules.after(seen.position, seen.move).over

    def _examine(self, exchange: Exchange, kinds: set[type[Move]], last: Exchange) -> None:
        s, found = exchange.position, list[Situation | None]()
        for seen in exchange.said:
            match seen:
                case MoveSeen() if type(seen.move) in self._guards:
                    found.append(self._played(seen, last))
                case SetupSeen():
                    self.setups.add(seen.line.setup)
                case OddsSeen():
                    self.weighed.update(map(type, seen.odds))
                    self._decisive |= (notes := self._situations.in_odds(s, seen.odds))
                    self._notes |= notes
                case ViewSeen() if self._rules.secrets:
                    self._note_secrets(seen)
        self._positions += 1
        if exchange.listed is not None:
            is_due = self._positions % (1 + self._positions // _THINNING) == 0
            found += self._situations.around(s, exchange.listed, kinds, _TRIES * is_due)
        for situation in filter(None, found):
            self._note(situation)

    def _played(self, seen: MoveSeen, last: Exchange) -> Situation | None:
        """What it did to a field that isn't reported counts once that has had time to show."""
        found = self._situations.of(seen.position, seen.move, is_played=True)
        if not found or not seen.after or (last.position.over and not last.differences):
            return found
        silent = found.changed - seen.after.fields
        is_late = not silent.isdisjoint(result_fields(type(seen.position)))
        if is_late or (silent and last.made - seen.made < SHOWS_WITHIN):
            return replace(found, acting=frozenset(), changed=frozenset())
        return found

    def _note(self, situation: Situation) -> None:
        self._notes |= situation.guarding | situation.acting
        self._decisive |= situation.guarding if situation.refused_by else situation.acting
        if situation.refused_by:
            self.alone.add(situation.refused_by)
        for wanted in self._wanted.values():
            wanted[:] = (
                w for w in wanted if w.kind is not situation.kind or not w.is_within(situation)
            )

    def _note_secrets(self, seen: ViewSeen) -> None:
        rules, s = self._rules, seen.position
        assert rules.secrets
        if ({f.name for f in rules.secrets.fields} & seen.theirs.fields) - self.kept_secret:
            blank = rules.blank(s.board)
            kept = (e for e in hidden_from(rules, s, seen.player) if e.get(s) != e.get(blank))
            self.kept_secret |= {entry.field.name for entry in kept} & seen.theirs.fields

    def _unsettled(self) -> set[type[Move]]:
        """The kinds whose guards have something left to show."""
        kinds = {each.kind for own in self._wanted.values() for each in own}
        for kind, guards in self._guards.items():
            has_gap = any(any(self.untried(source)) for source in self._guarding[kind])
            kinds |= {kind} if has_gap or not self.alone.issuperset(guards) else set()
        return kinds

    def untried(self, source: Source) -> Iterator[Gap]:
        for condition in () if isinstance(source.rule, Combined) else conditions(source):
            for truth in (True, False):
                if (id(condition), truth) not in self._notes:
                    yield Gap(source, condition, truth)


def _is_idle(source: Source) -> bool:
    """As a guard or an override is, once it has been repealed."""
    match source.body:
        case [ast.Return(ast.Constant(True | None))]:
            return source.rule.role == "guard" or is_override(source.rule)
    return False
