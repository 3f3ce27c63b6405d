"""What decided a move: the guard that alone refused it, and which way each condition went."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.field_types import FieldType, Several
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._authoring.words import in_order
from ruleslawyer._code.source import Source
from ruleslawyer._conformance.cases import Case, positions_on
from ruleslawyer._conformance.conditions import ConditionTracer, Note, conditions
from ruleslawyer._conformance.protocol import seen_fields
from ruleslawyer._engine.chance import weights
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._support.game_code import despite_game_errors

_RECALLED = 100  # of each kind's moves, to be tried again in later positions
_COUNTS = range(6)  # tried for a number with no bound


@dataclass(frozen=True)
class Situation:
    kind: type[Move]
    refused_by: Source | None
    guarding: frozenset[Note]
    acting: frozenset[Note] = frozenset()  # if it was played
    changed: frozenset[str] = frozenset()

    def is_within(self, other: "Situation") -> bool:
        is_alike = (self.kind, self.refused_by) == (other.kind, other.refused_by)
        is_within = self.guarding <= other.guarding and self.acting <= other.acting
        return is_alike and is_within and self.changed <= other.changed


class Situations:
    def __init__(self, rules: RuleSet) -> None:
        self._rules, self._tracer = rules, ConditionTracer()
        self._traced, self._random = rules.traced(self._tracer), Random(0)
        self._recalled: dict[type[Move], deque[Move]] = {}

    def of(self, s: Position, move: Move, is_played: bool = False) -> Situation | None:
        """None if several guards refuse the move, as then none of them decides."""
        guards = self._rules.forbidding(s, move)
        return self._of(s, move, guards, is_played) if len(guards) < 2 else None

    def in_odds(self, s: Position, moves: Collection[Move]) -> frozenset[Note]:
        self._tracer.notes.clear()
        weights(self._traced, s, moves)
        return frozenset(self._tracer.notes)

    def around(
        self, s: Position, listed: Sequence[Move], kinds: Collection[type[Move]], tries: int
    ) -> Iterator[Situation]:
        """Of some moves on an engine's list, and of some like them that it rightly left off."""
        random, now = self._random, dict[type[Move], list[Move]]()
        for move in listed:
            now.setdefault(type(move), []).append(move)
        for kind, moves in now.items():
            self._recalled.setdefault(kind, deque(maxlen=_RECALLED)).append(random.choice(moves))
        sources = [[own for k, own in each.items() if k in kinds] for each in (now, self._recalled)]
        sources = [each for each in sources if each]
        tried = (random.choice(random.choice(random.choice(sources))) for _ in range(tries))
        for move in dict.fromkeys(self._varied(s, move) for move in tried) if sources else ():
            with despite_game_errors():  # it was recalled from another board, or makes no sense
                if (found := self.of(s, move)) and bool(found.refused_by) != (move in listed):
                    yield found

    def in_scenario(self, case: Case) -> list[Situation]:
        """Of each move, as far as the rules of the scenario's own clauses go."""
        rules, found = self._rules, list[Situation]()
        for line in case.lines:
            for s, move in zip(positions_on(rules, line), line.moves, strict=False):
                guards = rules.forbidding(s, move)
                guards.sort(key=lambda guard: set(case.clauses).isdisjoint(clauses_of(guard)))
                found.append(self._of(s, move, guards[:1], is_played=True))
        tagged = (
            r for r in rules.reached(rules.sources.values()) if {*clauses_of(r)} & {*case.clauses}
        )
        owners = {id(each) for source in tagged for each in (source, *conditions(source))}

        def narrowed(whole: Situation) -> Situation:
            guarding, acting = (
                frozenset(note for note in notes if note[0] in owners)
                for notes in (whole.guarding, whole.acting)
            )
            changed = whole.changed if acting else frozenset()
            return replace(whole, guarding=guarding, acting=acting, changed=changed)

        narrow = [*map(narrowed, found)]
        return narrow if any(each.guarding or each.acting for each in narrow) else found

    def _of(
        self, s: Position, move: Move, refusing: Sequence[Source], is_played: bool
    ) -> Situation:
        notes, kind = self._tracer.notes, type(move)
        notes.clear()
        for guard in refusing or self._rules.guards[kind]:
            self._traced.apply(guard, move, s)
        found = Situation(kind, next(iter(refusing), None), frozenset(notes))
        if refusing or not is_played:
            return found
        notes.clear()
        after, names = self._traced.after(s, move), (f.name for f in seen_fields(type(s)))
        changed = frozenset(name for name in names if getattr(s, name) != getattr(after, name))
        return replace(found, acting=frozenset(notes), changed=changed)

    def _varied(self, s: Position, move: Move) -> Move:
        """More often than not, it has one choice changed."""
        choices = choices_of(type(move))
        if not choices or self._random.random() < 0.4:
            return move
        name = self._random.choice([*choices])
        return type(move)(**vars(move) | {name: self._other(s, choices[name], vars(move)[name])})

    def _other(self, s: Position, kind: FieldType, value: Any) -> Any:
        random = self._random
        if isinstance(kind, Several):
            dropped = in_order(value)[: random.randrange(2)]
            return value ^ {random.choice(kind.item.values(s.board)), *dropped}
        if kind.base is Hex and random.random() < 0.7 and (near := s.board.near.get(value)):
            return random.choice([*near])
        return random.choice(kind.values(s.board) or _COUNTS)


def clauses_of(source: Source) -> tuple[str, ...]:
    rule = source.rule
    return (*rule.clauses, *(rule.replaces.clauses if rule.replaces else ()))
