"""Plays one fixture: a game from a setup, or some on generated boards."""

import tempfile
from collections import Counter
from random import Random
from typing import Any

from hypothesis import HealthCheck, Phase, Verbosity, seed, settings
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._formats.model import Step
from ruleslawyer._play.claim_monitor import ClaimMonitor, Violation
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.writer import Example, givens_for, shrunk, steps

#: Generated boards are small, so this many of them are played for each game from a setup.
GENERATED_PER_GAME = 10
# Hypothesis mixes larger numbers with constants from whichever modules happen to be loaded.
_SMALL = st.integers(0, 99)


class CheckedGames:
    """Plays games one after another, and stops for good at the first foul."""

    def __init__(self, rules: RuleSet, umpire: ClaimMonitor) -> None:
        self.rules, self.umpire = rules, umpire
        self.finished, self.played = 0, Counter[str]()
        self.foul: Violation | None = None

    def play_from(self, setup: str, number: int) -> None:
        random = Random(f"{number} {setup}")
        self._begin([f"the {setup} setup"], random)
        self._finish(random)

    def play_generated(self, number: int) -> None:
        table, generate = self, self.rules.language.hook("generated setup")

        class WholeGames(RuleBasedStateMachine):
            """Hypothesis picks the board and the opening, and a seed that finishes the game."""

            random: Random | None = None

            @initialize(rest=_SMALL)
            def set_up(self, rest: int) -> None:
                assert generate
                self.random = Random(f"{number} {rest}")
                table._begin(list(generate(self.random)), self.random)

            @rule(pick=_SMALL)
            def move(self, pick: int) -> None:
                table._play(Random(f"{number} {pick} {len(table._game.record)}"))

            def teardown(self) -> None:
                if self.random:
                    table._finish(self.random)

        _run(seed(number)(WholeGames))

    def example(self) -> Example:
        """The foul, as the shortest scenario that still shows it."""
        assert self.foul
        rules, move, then = self.rules, self.foul.move, self.foul.then
        ending = steps("when", [str(move)] if move else []) + steps("then", [then] if then else [])
        whole: list[Step] = [*self._givens, *steps("when", map(str, self._game.record)), *ending]
        givens = givens_for(rules, self._game.position)
        script = givens + ending if givens and attempt(rules, givens) else whole
        short = shrunk(rules, script, lambda _: True) if then else script
        run = attempt(rules, short)
        # Lowering numbers leaves the likes of "0 soldier", so the position is written out again.
        if script is not whole and run and run.start:
            short = [*(givens_for(rules, run.start.position) or ()), *ending]
        return Example(tuple(short), tuple(run.pictures() if run else ()))

    def _begin(self, givens: list[str], random: Random) -> None:
        if self.foul:
            return
        self._givens, self._game = steps("given", givens), Game[Any](self.rules)
        for given in givens:
            self._game.arrange(given)
        try:
            self._move = self.umpire.begin(self._game, random)
        except Violation as foul:
            self.foul = foul

    def _play(self, random: Random) -> bool:
        """Make one move, if there is one to make."""
        if self.foul or self._game.position.over:
            return False
        try:
            self._move(random)
        except Violation as foul:
            self.foul = foul
            return False
        self.played[type(self._game.record[-1]).__name__] += 1
        self.finished += self._game.position.over
        return True

    def _finish(self, random: Random) -> None:
        while self._play(random):
            pass


def _run(machine: type[RuleBasedStateMachine]) -> None:
    # Fouls are shrunk as scenarios, which gets them shorter than a list of moves can be.
    config = settings(
        max_examples=GENERATED_PER_GAME,
        stateful_step_count=30,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        verbosity=Verbosity.quiet,
        suppress_health_check=list(HealthCheck),
    )
    with tempfile.TemporaryDirectory() as folder:
        set_hypothesis_home_dir(folder)  # or it leaves a folder in the user's project
        try:
            run_state_machine_as_test(machine, settings=config)
        finally:
            set_hypothesis_home_dir(None)
