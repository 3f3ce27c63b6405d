"""Plays a batch of games and keeps only counts, which add up the same in any order."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from random import Random
from typing import Any

from ruleslawyer._compare.lockstep import Lockstep
from ruleslawyer._engine.rulebook import Rulebook, Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._play.random_games import RandomGames, random_games
from ruleslawyer._simulation.clause_counts import Clauses
from ruleslawyer._simulation.playing import PLAYERS, Series, SimulatedGame, name_of

#: However many games there are, there are no more batches than this, so memory stays flat.
BATCHES = 400
#: Tracing clauses is slow, so it is done only at five moves of each of the first 100 games.
CLAUSE_TURNS, CLAUSE_GAMES = 5, 100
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
        today, amended = RuleSet.of(book), RuleSet.of(book, self.rules)
        if str(self.rules):
            _, last = play_pair(today, amended, self.series, number, tally)
        else:
            last = SimulatedGame(today, self.series, number, random_games(today))
            _count(last, "rules", self.series, number, tally)
        _count_clauses(last, number, tally)


def play_pair(
    old: RuleSet, new: RuleSet, series: Series, number: int, tally: Tally
) -> tuple[SimulatedGame, SimulatedGame]:
    """One game under each rule set, with the same random numbers."""
    games = random_games(old, new)
    match = SimulatedGame(old, series, number, games)
    if _moves_before_a_difference(match, new, games) is not None:
        tally.note(number, "arises")
    amended = SimulatedGame(new, series, number, games)
    _count(match, "rules", series, number, tally)
    _count(amended, "amended", series, number, tally)
    if match.winners != amended.winners:
        tally.note(number, "other winner")
    tally.note(number, "length shift", amended.length - match.length)
    before, after = _wins(match, series), _wins(amended, series)
    for seat in before.keys() & after.keys():
        tally.note(number, "win shift", seat, after[seat] - before[seat])
    return match, amended


@dataclass(frozen=True)
class Ranking:
    """Each game once, with every rival reading following it."""

    series: Series
    rules: Selection
    readings: tuple[tuple[str, str], ...]

    def play(self, book: Rulebook, number: int, tally: Tally) -> None:
        rules = RuleSet.of(book, self.rules)
        rivals = [RuleSet.of(book, self.rules.reading(*each)) for each in self.readings]
        games = random_games(rules, *rivals)
        match = SimulatedGame(rules, self.series, number, games)
        tally.note(number, "rules", "ending", match.ending)
        soonest: dict[str, int] = {}
        for (slug, letter), rival in zip(self.readings, rivals, strict=True):
            if (moves := _moves_before_a_difference(match, rival, games)) is not None:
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


def _moves_before_a_difference(
    match: SimulatedGame, other: RuleSet, games: RandomGames
) -> int | None:
    lockstep = _lockstep(match.game.rules, other)
    return lockstep.moves_before_a_difference(games, match.setup, match.game.record)


def _count_clauses(match: SimulatedGame, number: int, tally: Tally) -> None:
    if number > CLAUSE_GAMES:
        return
    clauses, length = _clauses(match.game.rules), len(match.game.record)
    gap = max(1, -(-length // CLAUSE_TURNS))
    for turn in match.turns_at(range(Random(number).randrange(gap), length, gap)):
        tally.note(number, "positions")
        for clause in clauses.forbidding(turn):
            tally.note(number, "forbids", clause)
        for clause in clauses.acting(turn):
            tally.note(number, "acts", clause)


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
    one, rest = PLAYERS[series.players]
    if one != rest:
        wins[f"the {one} player"] = match.odd_one in winners
    setups = [match.setup, ALL_SETUPS] if len(series.setups) > 1 else [match.setup]
    return {(setup, side): won for setup in setups for side, won in wins.items()}
