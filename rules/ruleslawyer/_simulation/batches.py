"""Plays a batch of games and keeps only counts, which add up the same in any order."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any

from ruleslawyer._compare.lockstep import Lockstep
from ruleslawyer._engine.rulebook import Rulebook, Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._simulation.clause_counts import Clauses
from ruleslawyer._simulation.playing import Series, SimulatedGame, name_of

#: However many games there are, there are no more batches than this, so memory stays flat.
BATCHES = 400
#: Tracing clauses is slow, so it is done only at every 20th move of the first 100 games.
CLAUSE_MOVES, CLAUSE_GAMES = 20, 100
ALL_SETUPS = ""

TallyKey = tuple[Any, ...]
_clauses = lru_cache(maxsize=2)(Clauses)
_lockstep = lru_cache(maxsize=512)(partial(Lockstep, others=0))


@dataclass
class Tally:
    counts: Counter[TallyKey] = field(default_factory=Counter)
    #: The first game in which each thing was counted.
    firsts: dict[TallyKey, int] = field(default_factory=dict)

    def note(self, number: int, *key: Hashable, times: int = 1) -> None:
        self.counts[key] += times
        self.firsts[key] = min(number, self.firsts.get(key, number))

    def add(self, other: "Tally") -> None:
        for key, times in other.counts.items():
            self.note(other.firsts[key], *key, times=times)

    def under(self, *prefix: Hashable) -> dict[Any, int]:
        """The counts of the keys that have one part more than this, by that part, in order."""
        return dict(sorted((k[-1], n) for k, n in self.counts.items() if k[:-1] == prefix))


@dataclass(frozen=True)
class PairedGames:
    """Each game under today's rules, and again under the chosen rules if they are amended."""

    series: Series
    rules: Selection

    def play(self, book: Rulebook, number: int, tally: Tally) -> None:
        match = SimulatedGame(RuleSet.of(book), self.series, number)
        if not str(self.rules):
            _count(_watched(match, number, tally), "rules", self.series, number, tally)
            return
        amended = RuleSet.of(book, self.rules)
        match.finish()
        amended_game = _watched(SimulatedGame(amended, self.series, number), number, tally)
        _count(match, "rules", self.series, number, tally)
        _count(amended_game, "amended", self.series, number, tally)
        if _moves_before_a_difference(match, amended) is not None:
            tally.note(number, "arises")
        if match.winners != amended_game.winners:
            tally.note(number, "other winner")
        tally.note(number, "length shift", amended_game.length - match.length)
        before, after = _wins(match, self.series), _wins(amended_game, self.series)
        for seat in before.keys() & after.keys():
            tally.note(number, "win shift", seat, after[seat] - before[seat])


@dataclass(frozen=True)
class Ranking:
    """Each game once, with every rival reading following it."""

    series: Series
    rules: Selection
    readings: tuple[tuple[str, str], ...]

    def play(self, book: Rulebook, number: int, tally: Tally) -> None:
        match = SimulatedGame(RuleSet.of(book, self.rules), self.series, number).finish()
        tally.note(number, "rules", "ending", match.ending)
        soonest: dict[str, int] = {}
        for slug, letter in self.readings:
            rival = RuleSet.of(book, self.rules.reading(slug, letter))
            if (moves := _moves_before_a_difference(match, rival)) is not None:
                tally.note(number, "arises", (slug, letter))
                soonest[slug] = min(moves, soonest.get(slug, moves))
        for slug, moves in soonest.items():
            tally.note(number, "arises", slug)
            tally.note(number, "moves before", slug, times=moves)


Job = PairedGames | Ranking
#: Runs a job, here or on a cluster, and gives the tallies of its batches in any order.
Executor = Callable[[Rulebook, Job], Iterable[Tally]]


def batches(games: int) -> Sequence[range]:
    size = -(-games // BATCHES)
    return [range(first, min(first + size, games + 1)) for first in range(1, games + 1, size)]


def play_batch(book: Rulebook, job: Job, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        job.play(book, number, tally)
    return tally


def total(tallies: Iterable[Tally]) -> Tally:
    whole = Tally()
    for tally in tallies:
        whole.add(tally)
    return whole


def _moves_before_a_difference(match: SimulatedGame, other: RuleSet) -> int | None:
    lockstep = _lockstep(match.game.rules, other)
    return lockstep.moves_before_a_difference(match.setup, match.game.record)


def _watched(match: SimulatedGame, number: int, tally: Tally) -> SimulatedGame:
    for n, turn in enumerate(match.turns(), number):
        if number <= CLAUSE_GAMES and n % CLAUSE_MOVES == 0:
            clauses = _clauses(match.game.rules)
            tally.note(number, "positions")
            for clause in clauses.forbidding(turn):
                tally.note(number, "forbids", clause)
            for clause in clauses.acting(turn):
                tally.note(number, "acts", clause)
    return match


def _count(match: SimulatedGame, under: str, series: Series, number: int, tally: Tally) -> None:
    tally.note(number, under, "ending", match.ending)
    tally.note(number, under, "length", match.length)
    for seat, won in _wins(match, series).items():
        tally.note(number, under, "seat", seat)
        if won:
            tally.note(number, under, "wins", seat)


def _wins(match: SimulatedGame, series: Series) -> dict[tuple[str, str], bool]:
    """Whether each side won, by setup and side."""
    winners = match.winners
    wins = {name_of(side): side in winners for side in match.sides}
    if series.players == "mixed":
        wins["the sensible player"] = not winners.isdisjoint(match.sensible)
    setups = [match.setup, ALL_SETUPS] if len(series.setups) > 1 else [match.setup]
    return {(setup, side): won for setup in setups for side, won in wins.items()}
