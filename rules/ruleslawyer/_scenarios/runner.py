"""Runs a scenario's steps. `run`, `check` and the pytest-bdd binding all come through here."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.pictures import Picture
from ruleslawyer._code.importer import raised_at
from ruleslawyer._engine.claims import broken, invariants
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._formats.model import Clause, Scenario, Step
from ruleslawyer._scenarios.drawing import cropped, picture_of, places_of
from ruleslawyer._scenarios.suite import clauses_of, rules_for
from ruleslawyer._support.errors import (
    IllegalMove,
    InputError,
    Mismatch,
    Place,
    RulesLawyerError,
    input_error,
)
from ruleslawyer._support.game_code import during

ScenarioOutcome = Literal["passed", "failed", "unreadable"]


@dataclass(frozen=True)
class Failure:
    place: Place
    step: str
    message: str
    expected: str = ""
    actual: str = ""
    clauses: tuple[Clause, ...] = ()
    picture: Picture | None = None

    @property
    def summary(self) -> str:
        found = f": expected {self.expected}, but found {self.actual}" if self.expected else ""
        return f"{self.message}{found}"


@dataclass(frozen=True)
class ScenarioResult:
    name: str
    place: Place
    tags: tuple[str, ...]
    outcome: ScenarioOutcome
    failure: Failure | None = None

    @property
    def passed(self) -> bool:
        return self.outcome == "passed"


class Run:
    """A scenario part of the way through."""

    def __init__(self, rules: RuleSet, givens_checked_by: RuleSet | None = None) -> None:
        self.game: Game[Any] = Game(rules)
        self._checker = givens_checked_by or rules
        #: The game as the Givens left it.
        self.start: Game[Any] | None = None
        #: The hexes that Whens and Thens have named.
        self.named: list[Hex] = []
        self._arranging: Step | None = None
        self.at: Step | None = None

    def play(self, scenario: Scenario) -> ScenarioResult:
        try:
            with during(named(scenario)):
                for step in scenario.steps:
                    self.step(step)
        except (Exception, SystemExit) as error:  # whatever a game's code raises is a failure
            return failed(scenario, self, error)
        return ScenarioResult(scenario.name, scenario.place, scenario.tags, "passed")

    def step(self, step: Step) -> None:
        language = self.game.rules.language
        if step.keyword == "given":
            self.at = self._arranging = step
        else:
            self.finish_givens()
            self.at = step
            self.named += language.hexes_named(step)
        language.perform(self.game, step)

    def finish_givens(self) -> None:
        if self._arranging and self.game.begun:
            self.at, self._arranging = self._arranging, None
            rules, s = self._checker, self.game.position
            # A setup that breaks an invariant is the rules' fault, and `prove` reports it.
            for claim in broken(rules, () if s in rules.setups.values() else invariants(rules), s):
                cause = f"The Givens up to here break {claim.id}: {claim.statement}"
                raise input_error(cause, "Arrange a position that the rules allow.")
            self.start = self.start or self.game.copy()

    def pictures(self) -> list[Picture]:
        """The position after the Givens and, if any move has been made since, the one now."""
        start = self.start or self.game
        moves = [move for move in self.game.record if not move.chance]
        first = next((move for move in moves if places_of(move)), None)
        moved = len(self.game.record) > len(start.record)
        both = [picture_of(start, first), *([picture_of(self.game)] if moved else [])]
        return cropped(both, self.game.position.board, self.named)


def named(scenario: Scenario) -> str:
    return f'in the scenario "{scenario.name}" ({scenario.place})'


def run_scenario(rules: RuleSet, scenario: Scenario) -> ScenarioResult:
    return played(rules, scenario)[0]


def played(rules: RuleSet, scenario: Scenario) -> tuple[ScenarioResult, Run]:
    """The result, and the run as far as it got."""
    run = Run(rules_for(scenario, rules))
    return run.play(scenario), run


def attempt(rules: RuleSet, steps: Iterable[Step]) -> Run | None:
    """The run of some steps, if they all pass."""
    run = Run(rules)
    try:
        for step in steps:
            run.step(step)
        run.finish_givens()
    except (RulesLawyerError, AssertionError):
        return None
    return run


def failed(scenario: Scenario, run: Run, error: BaseException) -> ScenarioResult:
    rules, step = run.game.rules, run.at or scenario.steps[0]
    message, expected, actual, ids = str(error), "", "", clauses_of(scenario)
    if isinstance(error, Mismatch):
        message, expected, actual = error.subject, error.expected, error.actual
        ids = [id for id in f"{expected} {actual}".replace(",", " ").split() if "." in id] + ids
    elif isinstance(error, IllegalMove):
        ids = list(error.clauses)
    elif not isinstance(error, RulesLawyerError):
        where = raised_at(error, rules.book.folders.rules)
        message = f"The game's code raised {type(error).__name__} at {where}. {error}".strip()
    bad_input = isinstance(error, InputError)
    failure = Failure(
        Place(scenario.place.path, step.line),
        f"{step.keyword.title()} {step.text}",
        message,
        expected,
        actual,
        tuple(
            rules.clauses[id] for id in dict.fromkeys(ids) if id in rules.clauses and not bad_input
        ),
        run.pictures()[-1] if run.game.begun and not bad_input else None,
    )
    outcome: ScenarioOutcome = "unreadable" if bad_input else "failed"
    return ScenarioResult(scenario.name, scenario.place, scenario.tags, outcome, failure)
