"""Whole random games over every setup and variant, with every claim checked at every move."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice

from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.digests import plays_alike
from ruleslawyer._code.coverage import Tracer
from ruleslawyer._code.source import Source
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import adding, move_rules
from ruleslawyer._play.checked_games import (
    CheckedGame,
    example_of,
    from_setup,
    generated,
    smallest_generated,
)
from ruleslawyer._play.claim_monitor import ClaimMonitor
from ruleslawyer._play.random_games import RandomGames
from ruleslawyer._play.schedule import GENERATED, GamePlan, Schedule, Variants, offers
from ruleslawyer._scenarios.writer import Example
from ruleslawyer._support import limits
from ruleslawyer._support.errors import Place, input_error
from ruleslawyer._support.parallel import RunOptions


@dataclass(frozen=True)
class Unreached:
    clause: str
    moves: tuple[str, ...]  # kinds of move that were never played
    rules: tuple[str, ...]  # rules that never ran, each under the first of its clauses


def _rules_in_play(rule_sets: Iterable[RuleSet]) -> dict[Place, Source]:
    """The rules that a setup or a move may run: not those for claims, steps or resigning."""
    found: dict[Place, Source] = {}
    for rules in rule_sets:
        roots = [rules.sources[rule] for rule in rules.rules("setup")]
        roots += move_rules(rules, [kind for kind in rules.kinds if not kind.resigns])
        found |= {source.rule.place: source for source in rules.reached(roots)}
    return found


def unreached(
    rules: RuleSet, never_run: Iterable[Source], never_played: Mapping[str, str]
) -> tuple[Unreached, ...]:
    """By clause, in the rulebook's order. `never_played` gives each such kind's clause."""
    moves, functions = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    for kind, clause in never_played.items():
        moves[clause].append(kind)
    for source in never_run:
        functions[next(iter(source.rule.clauses), "")].append(source.rule.name)
    wanted = moves.keys() | functions.keys()
    clauses = [id for id in dict.fromkeys([*rules.clauses, *sorted(wanted)]) if id in wanted]
    return tuple(Unreached(id, tuple(moves[id]), tuple(sorted(functions[id]))) for id in clauses)


@dataclass(frozen=True)
class PlayFailure:
    message: str
    claim: str = ""
    example: Example | None = None
    flags: str = ""  # with these and `--games 1`, `fuzz` plays it again; none if it was steered
    setup: str = ""  # none for a generated board
    games: int = 1  # how many went wrong in this way; the rest is about the first


@dataclass(frozen=True)
class Batch:
    setup: str  # none for generated boards
    variants: tuple[str, ...]  # added to the rules that were asked for
    games: int


@dataclass(frozen=True)
class FuzzResult:
    seed: int
    games: int  # played to the end
    moves: dict[str, int] = field(default_factory=dict)  # how often each kind was played
    faults: tuple[PlayFailure, ...] = ()
    played: tuple[Batch, ...] = ()
    rules: int = 0  # how many a setup or a move may run
    unreached: tuple[Unreached, ...] = ()
    is_partial: bool = False  # so its games count though they have no end

    @property
    def passed(self) -> bool:
        return not self.faults and self.games > 0


def fuzz(
    rules: RuleSet,
    options: RunOptions,
    games: int | None = None,
    seed: int = 0,
    with_variants: bool = True,
) -> FuzzResult:
    """`games` games from each setup, and more on generated boards; by default, a short run."""
    schedule = Schedule(rules, seed, with_variants)
    if not schedule.setups:
        fix = 'Add a @setup. Or give game.toml partial = "what it covers", and write a scenario.'
        raise input_error(f"{rules.book.name} has no setup to play from.", fix)
    rounds, short, worker = schedule.rounds(games), schedule.short_run, _WorkerState(rules)
    reports: list[_Report] = []
    # An engine that fails the short run would only fail the rest in the same way, and slowly.
    for stage, some in (("random play", rounds[:short]), ("more random play", rounds[short:])):
        if not any(report.fault for report in reports):
            reports += options.map(stage, worker.play, [each for own in some for each in own])
    return _summed(schedule, reports)


@dataclass(frozen=True)
class _Report:
    batch: Batch
    moves: Counter[str]
    ran: frozenset[Place]  # the rules that ran, and that this process hadn't reported yet
    fault: PlayFailure | None = None
    cause: str = ""  # faults with one cause are reported together


class _WorkerState:
    """What one process keeps from game to game. None of it alters how a game goes."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._ran: set[Source] = set()
        self._reported: set[Source] = set()
        self._shown: set[str] = set()
        self._with = lru_cache(maxsize=32)(self._rules_with)
        self._watching = lru_cache(maxsize=8)(self._monitor_and_games)

    def play(self, plan: GamePlan) -> _Report:
        variants, setup = plan.variants, plan.setup
        # Variants that each offer a setup may not offer it together.
        while not offers(self._with(tuple(sorted(variants))), setup):
            variants = variants[:-1]
        rules = self._with(variants := tuple(sorted(variants)))
        alike = self._rules if plays_alike(self._rules, rules) else rules
        monitor, compiled = self._watching(alike)
        games: Iterable[CheckedGame]
        if setup == GENERATED:
            games = generated(rules, monitor, plan.seed)
        else:
            rules.traced(Tracer(self._ran)).function(rules.setup_rules[setup])()
            start = compiled.start(alike, rules.setups[setup])
            games = _planned(from_setup(rules, monitor, start, setup, plan.seed), plan)
        moves, finished = Counter[type[Move]](), 0
        for last in games:
            moves.update(map(type, record := last.game.record))
            finished += bool(record and (last.game.position.over or rules.book.spec.partial))
        ran = frozenset(source.rule.place for source in self._ran - self._reported)
        self._reported |= self._ran
        names = Counter({kind.__name__: n for kind, n in moves.items()})
        report = _Report(Batch(setup, variants, finished), names, ran)
        if not (violation := last.violation):
            return report
        example = None
        # Only the first fault with each cause is shown, and a process plays its games in order.
        if violation.showable and violation.cause not in self._shown:
            self._shown.add(violation.cause)
            smallest = smallest_generated(rules, plan.seed, last) if setup == GENERATED else last
            example, violation = example_of(smallest), smallest.violation or violation
        seed = plan.seed if setup == GENERATED else last.seed
        flags = "" if seed is None else f"{rules.selection} --seed {seed}".strip()
        fault = PlayFailure(violation.message, violation.claim, example, flags, setup)
        return replace(report, fault=fault, cause=violation.cause)

    def _rules_with(self, variants: Variants) -> RuleSet:
        own = self._rules
        return RuleSet.uncached(own.book, adding(own, variants)) if variants else own

    def _monitor_and_games(self, rules: RuleSet) -> tuple[ClaimMonitor, RandomGames]:
        monitor = ClaimMonitor(rules, self._ran)
        return monitor, RandomGames(rules, claims=monitor.claims)


def _planned(games: Iterator[CheckedGame], plan: GamePlan) -> Iterator[CheckedGame]:
    """Up to the first that goes wrong."""
    moves_left = limits.CHECK_MOVES * plan.games
    for each in islice(games, plan.games):
        yield each
        moves_left -= len(each.game.record)
        if each.violation or (plan.is_brief and (moves_left <= 0 or not each.is_compiled)):
            return


def _summed(schedule: Schedule, reports: Sequence[_Report]) -> FuzzResult:
    rule_sets = [schedule.rules, *schedule.alone.values()]
    kinds = {k.__name__: k.clause for rules in rule_sets for k in rules.kinds if not k.resigns}
    moves, games = Counter(dict.fromkeys(kinds, 0)), Counter[tuple[str, Variants]]()
    faults: dict[str, PlayFailure] = {}
    for report in reports:
        moves.update(report.moves)
        games[report.batch.setup, report.batch.variants] += report.batch.games
        if report.fault:
            first = faults.setdefault(report.cause, replace(report.fault, games=0))
            faults[report.cause] = replace(first, games=first.games + 1)
    ran, rules = {place for report in reports for place in report.ran}, _rules_in_play(rule_sets)
    return FuzzResult(
        schedule.seed,
        games.total(),
        dict(moves),
        tuple(faults.values()),
        tuple(Batch(*key, count) for key, count in games.items()),
        len(rules),
        unreached(
            schedule.rules,
            [source for place, source in rules.items() if place not in ran],
            {kind: clause for kind, clause in kinds.items() if not moves[kind]},
        ),
        bool(schedule.rules.book.spec.partial),
    )
