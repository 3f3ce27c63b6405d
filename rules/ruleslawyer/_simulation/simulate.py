"""Runs a simulation, and turns its counts into figures."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._play.policies import can_evaluate, strategy_of
from ruleslawyer._simulation import statistics
from ruleslawyer._simulation.batches import Executor, PairedGames, Tally, TallyKey, play_pair, total
from ruleslawyer._simulation.playing import PLAYERS, STUCK, LineUp, Series
from ruleslawyer._simulation.statistics import Estimate
from ruleslawyer._support.errors import Place, input_error, refuse, unknown
from ruleslawyer._support.limits import CPYTHON_COST, PLAYOUTS, VERDICT_WORK

Measure = Literal[
    "wins",
    "length",
    "ending",
    "forbids",
    "acts",
    "arises",
    "other winner",
    "question",
    "reading",
    "moves before",
]
Under = Literal["", "amended", "shift"]


@dataclass(frozen=True)
class Figure:
    """A share or a mean, with its 95% confidence interval where it has one."""

    measure: Measure
    subject: str  # a side, an ending, a clause or a question
    value: float
    low: float | None = None
    high: float | None = None
    count: int | None = None
    of: int | None = None
    setup: str = ""  # empty for all of them together
    under: Under = ""
    noise: bool | None = None  # whether a shift can't be told from none
    first_game: int | None = None


@dataclass(frozen=True)
class Simulation:
    game: str
    selection: str  # the flags that chose the rules
    series: Series
    unit: str  # of length
    stand_ins: dict[str, str]
    figures: tuple[Figure, ...]

    @property
    def passed(self) -> bool:
        return all(each.subject != STUCK for each in self.of("ending"))

    def of(self, *measures: Measure) -> list[Figure]:
        return [figure for figure in self.figures if figure.measure in measures]


@dataclass(frozen=True)
class Saved:
    file: Path
    number: int
    ending: str
    winners: tuple[str, ...]


def line_ups(rules: RuleSet) -> list[LineUp]:
    """The players that are tried unless others are asked for."""
    return ["random", "sensible"] if can_evaluate(strategy_of(rules)) else ["random"]


def series_of(
    rules: RuleSet,
    games: int,
    seed: int,
    players: LineUp,
    setups: list[str],
    playouts: int = PLAYOUTS,
) -> Series:
    book, strategy = rules.book, strategy_of(rules)
    shared = [name for name in RuleSet.of(book).setups if name in rules.setups]
    if not shared:
        fix = "Give it a @setup function."
        raise input_error(f"{book.name} has no setup to play from.", fix, Place(book.folders.rules))
    wanted = [" ".join(name.lower().replace("-", " ").replace("_", " ").split()) for name in setups]
    refuse(unknown("setup", name, shared) for name in wanted if name not in shared)
    has_sides = all(strategy.sides(rules.start(name)) for name in shared)
    if "search" in PLAYERS[players] and not has_sides:
        fix = "Give its position a `winner`, or give it a Strategy with `sides` and `winners`."
        raise input_error(f"Nothing says who wins {book.name}.", fix, Place(book.folders.rules))
    if "sensible" in PLAYERS[players] and not (has_sides and can_evaluate(strategy)):
        fix = "Give it a Strategy with `sides` and `evaluate`, or use --players random."
        raise input_error(f"{book.name} has no sensible player.", fix, Place(book.folders.rules))
    effort = playouts if "search" in PLAYERS[players] else 0
    return Series(games, seed, players, tuple(dict.fromkeys(wanted or shared)), effort)


def simulate(rules: RuleSet, series: Series, execute: Executor) -> Simulation:
    """Amended rules are set beside today's, game by game."""
    tally = total(execute(rules.book, PairedGames(series, rules.selection)))
    is_amended = bool(str(rules.selection))
    figures = [*_results(tally, "rules", series.games)]
    if is_amended:
        figures += [replace(f, under="amended") for f in _results(tally, "amended", series.games)]
        figures += _differences(tally, series.games)
    figures += _clauses(rules, tally, "amended" if is_amended else "")
    return simulation(rules, series, figures)


def in_random_games(old: RuleSet, new: RuleSet, most: int) -> Simulation | None:
    """What an amendment does to as many games as a verdict can wait for, if there is a setup."""
    if not (setups := tuple(name for name in old.setups if name in new.setups)):
        return None
    series, tally, work = Series(most, 0, "random", setups), Tally(), VERDICT_WORK
    for number in range(1, most + 1):
        for match in play_pair(old, new, series, number, tally):
            cost = len(new.kinds) * (1 if match.is_compiled else CPYTHON_COST)
            work -= len(match.game.record) * cost
        if work <= 0:
            break
    figures = [*_differences(tally, number), *endings(tally, "rules", number)]
    figures += [replace(each, under="amended") for each in endings(tally, "amended", number)]
    return replace(simulation(new, replace(series, games=number), figures), selection="")


def simulation(rules: RuleSet, series: Series, figures: list[Figure]) -> Simulation:
    book, unit = rules.book, strategy_of(rules).counts or "move"
    return Simulation(
        book.name, str(rules.selection), series, unit, book.spec.stand_ins, tuple(figures)
    )


def share(tally: Tally, key: TallyKey, of: int, measure: Measure, subject: str = "") -> Figure:
    count = tally.counts[key]
    estimate = _rounded(statistics.share(count, of))
    return Figure(measure, subject, *estimate, count, of, first_game=tally.firsts.get(key))


def endings(tally: Tally, under: str, games: int) -> Iterator[Figure]:
    for ending in tally.under(under, "ending"):
        yield share(tally, (under, "ending", ending), games, "ending", ending)


def _results(tally: Tally, under: str, games: int) -> Iterator[Figure]:
    for (setup, side), played in tally.under(under, "seat").items():
        wins = share(tally, (under, "wins", (setup, side)), played, "wins", side)
        yield replace(wins, setup=setup)
    lengths = tally.under(under, "length")
    yield Figure("length", "mean", *_rounded(statistics.mean(lengths)), of=games)
    for name, length in ("shortest", min(lengths)), ("longest", max(lengths)):
        yield Figure("length", name, length, first_game=tally.firsts[under, "length", length])
    yield from endings(tally, under, games)


def _differences(tally: Tally, games: int) -> Iterator[Figure]:
    yield share(tally, ("arises",), games, "arises")
    if seats := tally.under("rules", "seat"):
        yield share(tally, ("other winner",), games, "other winner")
    for setup, side in seats:
        if shifts := tally.under("win shift", (setup, side)):
            yield replace(_shift("wins", side, statistics.share_shift(shifts), shifts), setup=setup)
    shifts = tally.under("length shift")
    yield _shift("length", "mean", statistics.mean(shifts), shifts)


def _shift(measure: Measure, subject: str, estimate: Estimate, shifts: Mapping[Any, int]) -> Figure:
    games, noise = sum(shifts.values()), statistics.is_noise(estimate, shifts)
    changed = games - shifts.get(0, 0)
    return Figure(measure, subject, *_rounded(estimate), changed, games, "", "shift", noise)


def _clauses(rules: RuleSet, tally: Tally, under: Under) -> Iterator[Figure]:
    """Positions of one game aren't independent, so these shares get no interval."""
    roles = [*rules.rules("guard"), *rules.rules("effect")]
    in_play = {
        c for s in rules.reached(map(rules.sources.__getitem__, roles)) for c in s.rule.clauses
    }
    positions = tally.counts["positions",]
    measures: tuple[Measure, ...] = ("forbids", "acts") if positions else ()
    for clause in filter(in_play.__contains__, rules.clauses):
        for measure in measures:
            figure = share(tally, (measure, clause), positions, measure, clause)
            yield replace(figure, low=None, high=None, under=under)


def _rounded(estimate: Estimate) -> Estimate:
    value, *ends = estimate
    return Estimate(
        round(float(value), 6), *(None if end is None else round(float(end), 6) for end in ends)
    )
