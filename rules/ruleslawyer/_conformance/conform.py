"""Runs every case on another engine, and then steers games towards what they left untested."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import Literal

from ruleslawyer._conformance.cases import Case, LineOfPlay, random_game
from ruleslawyer._conformance.child_process import Mishap, Trouble
from ruleslawyer._conformance.clause_levels import ClauseLevel, clause_levels
from ruleslawyer._conformance.client import Engine, Unloadable
from ruleslawyer._conformance.conditions import held_fixed
from ruleslawyer._conformance.coverage import Compared, Coverage
from ruleslawyer._conformance.diagnosis import Finding, Seen, findings
from ruleslawyer._conformance.observations import SetupSeen
from ruleslawyer._conformance.observing import Exchange, Trace, exchanges, offered
from ruleslawyer._conformance.protocol import as_sent
from ruleslawyer._conformance.reaching import Router, joined
from ruleslawyer._conformance.rivals import Rivals, Stance
from ruleslawyer._conformance.steering import Steering
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._play.generation import GENERATED_PER_GAME
from ruleslawyer._support import limits
from ruleslawyer._support.errors import Place
from ruleslawyer._support.parallel import Progress, unreported

#: An engine that can't load gets more random games, until so many positions have been compared.
FEWEST_POSITIONS = 2_000
#: For each of the three searches: the most moves that are sent to the engine.
MOST_STEERED = 8_000
MOST_GAPS = 40  # that games are steered towards
How = Literal["loaded", "replayed", "same position", "like situation", "random", "steered", "setup"]


@dataclass(frozen=True)
class CaseResult:
    name: str
    place: Place | None  # None unless it is a scenario
    outcome: Literal["passed", "not run", "not reached"] | Mishap
    message: str = ""  # empty if it is wrong in a way that a finding describes
    request: str = ""  # the one that got no usable answer
    stderr: tuple[str, ...] = ()
    how: How | None = None


@dataclass(frozen=True)
class Conformance:
    game: str
    selection: str
    engine: str
    cases: tuple[CaseResult, ...]
    allow_unsupported: bool
    setups: tuple[str, ...] = ()  # those that the engine offered
    positions: int = 0  # in which the moves were compared
    findings: tuple[Finding, ...] = ()
    more_differences: int = 0
    compared: Compared | None = None
    clauses: tuple[ClauseLevel, ...] = ()
    stances: tuple[Stance, ...] = ()

    @property
    def passed(self) -> bool:
        outcomes = {case.outcome for case in self.cases} - {"not reached"}
        if not self.positions:  # setups alone show nothing about play
            return False
        return outcomes - ({"unsupported"} if self.allow_unsupported else set()) == {"passed"}


def conform(
    rules: RuleSet,
    engine: Engine,
    cases: Sequence[Case],
    allow_unsupported: bool = False,
    progress: Progress = unreported,
    seed: int = 0,
) -> Conformance:
    summary = Conformance(rules.book.name, str(rules.selection), "", (), allow_unsupported)
    try:
        try:
            engine.start()
        except Trouble as trouble:
            start = _troubled(CaseResult("Starting the engine", None, "not run"), engine, trouble)
            rest = (CaseResult(case.name, case.place, "not run") for case in cases)
            return replace(summary, cases=(start, *rest))
        trial = _Trial(rules, engine, seed, progress)
        trial.run(cases)
        found, more = findings(rules, engine, cases, trial.differences, trial.rivals)
    finally:
        engine.stop()
    return replace(
        summary,
        engine=engine.name,
        cases=tuple(trial.results()),
        setups=tuple(engine.setups),
        positions=trial.positions,
        findings=tuple(found),
        more_differences=more,
        compared=trial.coverage.compared(),
        clauses=tuple(clause_levels(rules, trial.coverage)),
        stances=tuple(trial.rivals.stances([each.rivals for each in found])),
    )


class _Trial:
    """All that one engine has been asked, and what came of it."""

    def __init__(self, rules: RuleSet, engine: Engine, seed: int, progress: Progress) -> None:
        self._rules, self._engine, self._seed, self._progress = rules, engine, seed, progress
        self._traces: list[Trace] = []
        self._results: list[tuple[Case, CaseResult]] = []
        self.differences: list[Seen] = []
        self.positions = 0
        self.coverage, self.rivals = Coverage(rules), Rivals(rules, self._traces)
        self._setups = {name: as_sent(s) for name, s in rules.setups.items()}
        self._starts = [*(self._setups if engine.loads else engine.begins).values()]
        self._router = Router(rules, self._starts)

    def run(self, cases: Sequence[Case]) -> None:
        engine, setups = self._engine, self._setups
        numbered = sum(not case.place for case in cases)
        if not engine.loads:  # generated boards are out of its reach
            cases = [c for c in cases if c.place or c.lines[0].start in setups.values()]
        for n, case in enumerate(cases):
            self._progress("cases", n, len(cases))
            self._run(case, "loaded" if case.place else "random")
        self._progress("cases", len(cases), len(cases))
        games = [
            c for c, r in self._results if r.how == "random" and r.outcome in ("passed", "wrong")
        ]
        unlike = {seen.line.setup for _, seen in self.differences if isinstance(seen, SetupSeen)}
        begun = (n for n, s in setups.items() if any(c.lines[0].start == s for c in games))
        if playable := [name for name in begun if name not in unlike]:
            if not engine.loads_anything:
                self._play_more(playable, len(games), numbered)
            self._steer(Steering(self._rules, playable, self._seed, engine.loads_anything))
        for name in engine.setups:
            case = Case(f"The {name.title()} setup", ())
            outcome = self._note(case, [offered(self._rules, engine, name)])
            self._results.append((case, CaseResult(case.name, None, outcome, how="setup")))

    def results(self) -> Iterable[CaseResult]:
        boards = [s.board for s in self._starts]
        for case, result in self._results:
            # An engine that loads some positions, but not those on another board, lacks that board.
            is_fair = not self._engine.loads or all(e.start.board in boards for e in case.lines)
            is_met = self.coverage.has_met(case) and is_fair
            yield (
                CaseResult(case.name, case.place, "passed", how="like situation")
                if is_met
                else result
            )

    def _play_more(self, setups: Sequence[str], played: int, numbered: int) -> None:
        """In place of the positions that can't be loaded."""
        more = islice(cycle(setups), played * GENERATED_PER_GAME)
        for number, setup in enumerate(more, numbered + 1):
            if self.positions < FEWEST_POSITIONS and not self._engine.is_given_up:
                self._run(random_game(self._rules, setup, number, self._seed), "random")

    def _steer(self, steering: Steering) -> None:
        rules, rivals, coverage = self._rules, self.rivals, self.coverage
        games, work = limits.ROUTE_GAMES, limits.ROUTE_WORK // max(4, len(rules.kinds))
        self._progress("steered games", 0, 3)
        names = {other: name for name, (_, other) in rivals.documented.items()}
        found = steering.towards([*filter(rivals.is_open, names)], rivals.is_open, 2 * games, work)
        self._run_steered((names[other], other, line) for other, line in found)
        self._progress("steered games", 1, 3)
        if coverage.has_unrun_rules():
            lines = steering.to_new_branches(games // 4, work)
            self._run_steered(("a rare rule", None, line) for line in lines)
        self._progress("steered games", 2, 3)
        gaps = {
            held_fixed(rules, g.source, g.condition, not g.truth): g
            for g in coverage.gaps()[:MOST_GAPS]
        }
        found = steering.towards(
            [*gaps], lambda o: coverage.is_open(gaps[o]), games // 2, work // 2
        )
        self._run_steered((gaps[other].source.rule.name, None, line) for other, line in found)
        self._progress("steered games", 3, 3)

    def _run_steered(self, lines: Iterable[tuple[str, RuleSet | None, LineOfPlay]]) -> None:
        last = self.positions + MOST_STEERED
        for aim, other, line in () if self._engine.is_given_up else lines:
            number = 1 + sum(result.how == "steered" for _, result in self._results)
            name = f"Steered game {number} of seed {self._seed}, towards {aim}"
            self._run(Case(name, (line,)), "steered")
            if other:
                self.rivals.weigh(other, self._traces[-1])
            if self.positions > last or self._engine.is_given_up:
                return

    def _run(self, case: Case, how: How) -> None:
        result, lines = CaseResult(case.name, case.place, "not run"), [*case.lines]
        if case.place:
            lines = joined(self._rules, lines, [*map(LineOfPlay, self._starts)])
            how = "replayed" if all(line.start in self._starts for line in lines) else how
        if not self._engine.is_given_up:
            result, is_unloadable = self._played(case, lines, how)
            if is_unloadable and how == "steered":
                return  # it is played from its setup next
            if is_unloadable and case.place:
                result = self._reached(case, result)
        self._results.append((case, result))

    def _reached(self, case: Case, declined: CaseResult) -> CaseResult:
        """For a scenario whose position can't be loaded."""
        if lines := self._router.from_setups(case.lines):
            return self._played(case, lines, "same position")[0]
        self.coverage.want(case)
        unreached = CaseResult(case.name, case.place, "not reached")
        return replace(declined, how=None) if self._engine.loads else unreached

    def _played(self, case: Case, lines: Sequence[LineOfPlay], how: How) -> tuple[CaseResult, bool]:
        """The result, and whether it is only that the engine can't load a position."""
        result = CaseResult(case.name, case.place, "passed", how=how)
        for line in lines:
            trace: list[Exchange] = []
            try:
                trace.extend(exchanges(self._rules, self._engine, line))
            except Trouble as trouble:
                is_wrong = self._note(case, trace) == "wrong" or result.outcome == "wrong"
                if is_wrong and trouble.outcome == "unsupported":
                    return replace(result, outcome="wrong"), False
                return _troubled(result, self._engine, trouble), isinstance(trouble, Unloadable)
            if self._note(case, trace) == "wrong":
                result = replace(result, outcome="wrong")
        return result, False

    def _note(self, case: Case, trace: Trace) -> Literal["passed", "wrong"]:
        self._traces.append(trace)
        if trace:
            self.positions += sum(exchange.listed is not None for exchange in trace)
            self.coverage.add(trace)
            self.rivals.weigh_all(trace, case.clauses)
        found = [(case, each) for exchange in trace for each in exchange.differences]
        self.differences += found
        return "wrong" if found else "passed"


def _troubled(result: CaseResult, engine: Engine, trouble: Trouble) -> CaseResult:
    return replace(
        result,
        outcome=trouble.outcome,
        message=str(trouble),
        request=engine.last_request,
        stderr=engine.last_words if trouble.outcome in ("crashed", "timed out") else (),
    )
