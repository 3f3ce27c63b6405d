"""What two rule sets do differently, with proof that they do the rest alike."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ruleslawyer._engine.claims import invariants
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.workers import Effort
from ruleslawyer._scenarios.writing import givens_for
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.moves import UnknownMove, logic_of
from ruleslawyer._solver.queries import SMALL_BOARDS, satisfiable, small_cases
from ruleslawyer._solver.terms import FALSE, Symbol, Term
from ruleslawyer._solver.translator import OptedOut
from ruleslawyer._verdicts.lockstep import differences_in_play
from ruleslawyer._verdicts.witnesses import (
    Sort,
    Witness,
    alike,
    hidden_fields,
    move_witness,
    setup_witness,
)
from ruleslawyer._vocabulary.invariants import Claim
from ruleslawyer._vocabulary.rules import Move, Placeholder

Verdict = Literal["changes play", "no effect, proved", "undecided"]


@dataclass(frozen=True)
class Change:
    move: str
    sorts: tuple[Sort, ...]


@dataclass(frozen=True)
class Comparison:
    changes: tuple[Change, ...] = ()
    setups: tuple[str, ...] = ()  # those that differ, in their pieces, map or cards
    untouched: tuple[str, ...] = ()  # kinds of move, proved
    undecided: tuple[str, ...] = ()
    witness: Witness | None = None

    @property
    def verdict(self) -> Verdict:
        if self.changes or self.setups:
            return "changes play"
        return "undecided" if self.undecided else "no effect, proved"


@dataclass(frozen=True)
class _Outcome:
    """Of comparing one kind of move."""

    found: tuple[tuple[Sort, int, Witness], ...] = ()  # each with its number of hexes
    settled: bool = True


def compare(
    old: RuleSet, new: RuleSet, today: RuleSet, proved: Sequence[Claim], effort: Effort
) -> Comparison:
    """`today` is one of the two, and `proved` are its invariants: only those may be assumed."""
    return _Comparer(old, new, today, proved, effort).compare()


class _Comparer:
    def __init__(
        self, old: RuleSet, new: RuleSet, today: RuleSet, proved: Sequence[Claim], effort: Effort
    ) -> None:
        self.old, self.new, self.today, self.proved, self.effort = old, new, today, proved, effort
        self.hidden = hidden_fields(old, new)

    def compare(self) -> Comparison:
        old, new = self.old, self.new
        kinds = list(dict.fromkeys(old.kinds + new.kinds))
        touched = [kind for kind in kinds if _makeup(old, kind) != _makeup(new, kind)]
        outcomes = dict(
            zip(touched, self.effort.map("comparing", self._kind, touched), strict=True)
        )
        open_ = [kind for kind, each in outcomes.items() if each.found or not each.settled]
        sorts = {kind: [sort for sort, *_ in outcomes[kind].found] for kind in open_}
        setups = [
            name
            for name in {**old.setups, **new.setups}
            if not (name in old.setups and name in new.setups)
            or not alike(old.setups[name], new.setups[name], self.hidden)
        ]
        witness = self._smallest(outcomes)
        if setups:
            witness = setup_witness(old, new, setups[0]) or witness
        elif open_:
            unexplained = [kind for kind in open_ if not sorts[kind]]
            for kind, sort, seen in differences_in_play(old, new, self.today, open_, unexplained):
                sorts[kind] += [sort] if sort not in sorts[kind] else []
                witness = witness or seen
                if not witness.example.reached:
                    reached = replace(witness.example, reached=seen.example.reached)
                    witness = replace(witness, example=reached)
        return Comparison(
            tuple(Change(kind.__name__, tuple(sorts[kind])) for kind in open_ if sorts[kind]),
            tuple(setups),
            tuple(kind.__name__ for kind in kinds if kind not in open_),
            tuple(kind.__name__ for kind in open_ if not sorts[kind]),
            witness,
        )

    def _kind(self, kind: type[Move]) -> _Outcome:
        try:
            queries = self._queries(kind)
        except OptedOut:
            return _Outcome(settled=False)
        premises = [logic_of(self.today).holds(claim) for claim in self.proved]
        found, settled = [], not self._raises_differently(kind, premises)
        for sort, query in queries.items():
            if satisfiable(self.effort, [query], premises) == "unsat":
                continue
            if witness := next(self._witnesses(kind, query, minimise=False), None):
                found.append((sort, witness[0][0], witness[1]))
            elif satisfiable(self.effort, [query], premises, thorough=True) != "unsat":
                settled = False
        return _Outcome(tuple(found), settled)

    def _queries(self, kind: type[Move]) -> Mapping[Sort, Term]:
        old, new = (
            logic_of(r).move(kind) if kind in r.kinds else None for r in (self.old, self.new)
        )
        was, now = old.legal if old else FALSE, new.legal if new else FALSE
        apart = self._apart(old, new) if old and new else FALSE
        return {
            "allows more": t.and_(now, t.not_(was)),
            "allows less": t.and_(was, t.not_(now)),
            "a different outcome": t.and_(was, now, apart),
        }

    def _apart(self, old: UnknownMove, new: UnknownMove) -> Term:
        """The two positions after the move differ somewhere."""
        differences = []
        for column in {**old.after.changed, **new.after.changed}:
            if column.field.name not in self.hidden:
                keys = enumerate(column.open_keys)
                where = [
                    t.apply(Symbol(f"where{n}.{key.base.__name__}{key.span}", key))
                    for n, key in keys
                ]
                same = t.equal(old.after.at(column, *where), new.after.at(column, *where))
                differences.append(t.not_(same))
        return t.or_(*differences)

    def _raises_differently(self, kind: type[Move], premises: Sequence[Term]) -> bool:
        sides = [logic_of(r).move(kind).raises for r in (self.old, self.new) if kind in r.kinds]
        return satisfiable(self.effort, [t.or_(*sides)], premises) != "unsat"

    def _witnesses(
        self, kind: type[Move], query: Term, minimise: bool, hexes: int = 0
    ) -> Iterator[tuple[tuple[int, int], Witness]]:
        boards = [board for board in SMALL_BOARDS if len(board.hexes) >= hexes]
        assertions = [query, *self._arrangeable()]
        for found in small_cases(self.effort, self.new, assertions, kind, minimise, boards):
            givens = givens_for(self.new, found.position)
            if (
                givens
                and found.move
                and (seen := move_witness(self.old, self.new, givens, found.move))
            ):
                yield (
                    found.size,
                    replace(seen, example=replace(seen.example, smallest=found.smallest)),
                )

    def _arrangeable(self) -> Iterator[Term]:
        """A witness's Givens have to be accepted under both rule sets."""
        for rules in (self.old, self.new):
            for claim in invariants(rules):
                try:
                    yield logic_of(rules).holds(claim)
                except OptedOut:
                    continue

    def _smallest(self, outcomes: Mapping[type[Move], _Outcome]) -> Witness | None:
        found = [(kind, *each) for kind, outcome in outcomes.items() for each in outcome.found]
        fewest = min((hexes for _, _, hexes, _ in found), default=0)
        finalists = [each for each in found if each[2] == fewest]

        def shrink(each: tuple[type[Move], Sort, int, Witness]) -> tuple[tuple[int, int], Witness]:
            kind, sort, hexes, rough = each
            smaller = self._witnesses(kind, self._queries(kind)[sort], True, hexes)
            return next(smaller, ((hexes + 1, 0), rough))

        sized = self.effort.map("witness", shrink, finalists)
        return min(sized, key=lambda each: each[0])[1] if sized else None


def _makeup(rules: RuleSet, kind: type[Move]) -> object:
    """All the code and constants that a kind of move depends on. If equal, so is its behaviour."""
    if kind not in rules.kinds:
        return None
    sources = rules.reached([*rules.guards[kind], *rules.effects[kind]])
    constants = [
        rules.meaning(source, name)
        for source in sources
        for name in sorted(source.names)
        if isinstance(source.namespace.get(name), Placeholder)
    ]
    return len(rules.guards[kind]), sources, constants
