"""Looks for a difference between two rule sets, in kinds of move that are said to play alike."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ruleslawyer._audit.claims import is_assumable
from ruleslawyer._audit.legal_moves import MoveFinder, TriedMoves
from ruleslawyer._audit.second_import import Converter
from ruleslawyer._audit.walk import Audit, Visit, Walk, same_draws
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.ruleset import RuleSet


@dataclass(frozen=True)
class Alike:
    """What has been said of two rule sets."""

    kinds: Collection[str]  # these play alike
    unlike_setups: Collection[str]  # and so do all the setups but these
    hidden: Collection[str]  # fields that may differ all the same


class _Twin(NamedTuple):
    """The position in the classes of today's rules, and which of the two rule sets can reach it."""

    position: Position
    today_reaches: bool
    other_reaches: bool


def audit_rule_sets(
    today: RuleSet,
    other: RuleSet,
    alike: Alike,
    proved: Sequence[Claim],
    origin: RuleSet,
    starts: Iterable[Position],
    work: int,
) -> Audit:
    """The `proved` invariants are today's. The `starts` are in the classes of their `origin`."""
    walk = Walk[_Twin](other, work)
    assumed = [today.claims[claim.id] for claim in proved]
    auditor = _PairAuditor(walk, today, alike)
    setups = list(auditor.setups())
    to_today, to_other = Converter(origin, today), Converter(origin, other)
    twins = ((s, to_today.position(s)) for s in starts)
    others = (
        Visit(s if origin.book is other.book else to_other.position(s), _Twin(twin, True, False))
        for s, twin in twins
        if is_assumable(today, assumed, twin)
    )
    with same_draws() as rewind:
        return walk.run(setups, others, lambda v: auditor.examine(v, rewind), lambda twin: twin[1:])


class _PairAuditor:
    def __init__(self, walk: Walk[_Twin], today: RuleSet, alike: Alike) -> None:
        self.walk, self.alike = walk, alike
        self.today, self.other = MoveFinder(today, walk), MoveFinder(walk.rules, walk)
        self.to_today, self.to_other = Converter(walk.rules, today), Converter(today, walk.rules)

    def setups(self) -> Iterator[Visit[_Twin]]:
        ours, theirs = (
            {name: each.rules.function(rule)() for name, rule in each.rules.setup_rules.items()}
            for each in (self.today, self.other)
        )
        for name in ours | theirs:
            here, there = ours.get(name), theirs.get(name)
            twin = here and Visit(self.to_other.position(here), _Twin(here, True, False), name)
            if twin and there and self._seen(vars(twin.position)) == self._seen(vars(there)):
                yield Visit(there, _Twin(twin.notes.position, True, True), name)
                continue
            visits = [twin] if twin else []
            if there:
                visits.append(Visit(there, _Twin(self.to_today.position(there), False, True), name))
            if visits and name not in self.alike.unlike_setups:
                self.walk.disagree(name, f"On the engine, the {name} setup differs.", visits[0])
            yield from visits

    def examine(self, visit: Visit[_Twin], rewind: Callable[[], None]) -> Iterator[Visit[_Twin]]:
        rewind()
        ours = self.today.options(visit.notes.position)
        rewind()
        theirs = self.other.options(visit.position)
        kinds = {kind.__name__: kind for kind in theirs.moves}
        #: Each move in the other's classes, with today's move if that is known to be legal.
        moves: dict[type[Move], dict[Move, Move | None]] = {}
        for kind, own in ours.moves.items():
            if own:
                moves[kinds.get(kind.__name__, kind)] = {self.to_other.move(m): m for m in own}
        for kind, own in theirs.moves.items():
            if own:
                moves[kind] = dict.fromkeys(own) | moves.get(kind, {})
        self._compare_options(visit, ours, theirs, moves)
        are_all = not (ours.incomplete or theirs.incomplete)
        for move in self.walk.chosen({kind: [*own] for kind, own in moves.items()}, are_all):
            yield from self._played(visit, move, rewind)

    def _compare_options(
        self,
        visit: Visit[_Twin],
        ours: TriedMoves,
        theirs: TriedMoves,
        moves: dict[type[Move], dict[Move, Move | None]],
    ) -> None:
        raising = [{kind.__name__ for kind in each.errors} for each in (ours, theirs)]
        partly = {kind.__name__ for each in (ours, theirs) for kind in each.incomplete}
        for name in (raising[0] ^ raising[1]) - partly:
            self._differs(name, f"a guard of {name} raises an error on only one side", visit)
        for kind, both in moves.items():
            if kind.__name__ not in partly | raising[0] | raising[1]:
                allowed = {*theirs.moves.get(kind, ())}
                for move in (m for m, twin in both.items() if not twin or m not in allowed):
                    self._differs(kind.__name__, f'"{move}" is legal on only one side', visit)
        unsure = (*ours.incomplete, *theirs.incomplete, *ours.errors, *theirs.errors)
        if any(kind.chance for kind in moves) and not any(kind.chance for kind in unsure):
            was = _outcome(self.today.odds, visit.notes.position, ours)
            now = _outcome(self.other.odds, visit.position, theirs)
            if isinstance(was, dict) and isinstance(now, dict):
                was = {self.to_other.move(move): odds for move, odds in was.items()}
                for move in (m for m in was | now if was.get(m) != now.get(m)):
                    self._differs(type(move).__name__, f'the odds of "{move}" differ', visit)

    def _played(
        self, visit: Visit[_Twin], move: Move, rewind: Callable[[], None]
    ) -> Iterator[Visit[_Twin]]:
        def play(finder: MoveFinder, s: Position, move: Move) -> Position | None:
            rewind()
            is_legal = type(move) in finder.rules.guards and finder.allows(s, move)
            return finder.after(s, move) if is_legal else None

        twin, name = visit.notes, type(move).__name__
        here = _outcome(play, self.today, twin.position, self.to_today.move(move))
        there = _outcome(play, self.other, visit.position, move)
        if isinstance(here, Position) and isinstance(there, Position):
            changes = self.to_other.fields(_changes(twin.position, here))
            if self._seen(changes) == self._seen(_changes(visit.position, there)):
                yield visit.then(move, there, twin._replace(position=here))
                return
        if isinstance(here, Position) or here != there:
            self._differs(
                name, f'"{move}" is refused, raises or ends differently on one side', visit
            )
        if isinstance(here, Position) and twin.today_reaches:
            yield visit.then(move, self.to_other.position(here), _Twin(here, True, False))
        if isinstance(there, Position) and twin.other_reaches:
            yield visit.then(move, there, _Twin(self.to_today.position(there), False, True))

    def _seen(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in fields.items() if name not in self.alike.hidden}

    def _differs(self, kind: str, says: str, visit: Visit[_Twin]) -> None:
        if kind in self.alike.kinds:
            self.walk.disagree(kind, f"On the engine, {says} here.", visit)


def _changes(before: Position, after: Position) -> dict[str, Any]:
    return {name: value for name, value in vars(after).items() if value != vars(before).get(name)}


def _outcome(work: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return work(*arguments)
    except Exception as error:  # a rule may raise anything, and may do so on both sides
        return type(error).__name__
