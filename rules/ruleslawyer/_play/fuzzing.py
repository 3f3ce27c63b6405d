"""A hypothesis state machine that plays whole games, checking every claim at every move."""

import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from hypothesis import HealthCheck, Phase, Verbosity, seed, settings
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from ruleslawyer._engine.claims import holds
from ruleslawyer._engine.game import Game
from ruleslawyer._engine.importing import raised_at
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.workers import Effort
from ruleslawyer._play.playouts import LONGEST_GAME, open_moves, random_move
from ruleslawyer._reading.model import Step
from ruleslawyer._scenarios.running import attempt
from ruleslawyer._scenarios.writing import Example, givens_for, shrunk, steps
from ruleslawyer._vocabulary.errors import unreadable
from ruleslawyer._vocabulary.rules import Move

#: Generated boards are small, so this many of them are played for each game from a setup.
GENERATED_PER_GAME = 10


@dataclass(frozen=True)
class Fault:
    message: str
    claim: str = ""
    example: Example | None = None


@dataclass(frozen=True)
class FuzzResult:
    seed: int
    games: int  # played to the end
    moves: dict[str, int] = field(default_factory=dict)  # how often each kind was played
    faults: tuple[Fault, ...] = ()

    @property
    def passed(self) -> bool:
        return not self.faults and self.games > 0


def fuzz(rules: RuleSet, effort: Effort, games: int = 2, seed: int = 0) -> FuzzResult:
    """About `games` games from each setup, and more on generated boards."""
    starts: list[tuple[str | None, int]] = [(setup, games) for setup in rules.setups]
    if rules.language.hook("generated setup"):
        starts.insert(0, (None, games * GENERATED_PER_GAME))
    if not starts:
        raise unreadable(f"{rules.book.name} has no setup to play from.", "Add a @setup.")
    parts = effort.map("random play", lambda start: _fuzz(rules, *start, seed), starts)
    moves = Counter({kind.__name__: 0 for kind in rules.kinds if not kind.resigns})
    for part in parts:
        moves.update(part.moves)
    faults = {fault.message: fault for part in reversed(parts) for fault in part.faults}
    return FuzzResult(seed, sum(part.games for part in parts), dict(moves), tuple(faults.values()))


class _Referee:
    """Plays games, and stops for good at the first fault."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        claims = rules.claims.values()
        self.claims = [
            c for c in claims if not (c.known_false or c.argument or c.id in rules.waived)
        ]
        self.finished, self.played = 0, Counter[str]()
        self.fault: Fault | None = None

    def begin(self, givens: list[str]) -> None:
        self.givens, self.game = steps("given", givens), Game[Any](self.rules)
        for given in givens:
            self.game.arrange(given)

    def play(self, choose: Callable[[list[Move]], Move]) -> bool:
        """Make one move, if there is one to make."""
        game, move = self.game, None
        if self.fault or game.position.over:
            return False
        before = game.copy()
        try:
            if not (moves := open_moves(self.rules, game.position)):
                self._blame(before, None, "A live game has no move.", "there is no legal move")
            elif len(game.record) >= LONGEST_GAME:
                self.fault = Fault(f"A game was still going after {LONGEST_GAME:,} moves.")
            else:
                self._play(before, move := choose(moves))
        except Exception as error:  # whatever a rule raises is a finding
            where = raised_at(error, self.rules.book.folders.rules)
            self._blame(before, move, f"{type(error).__name__} at {where}: {error}")
        self.finished += game.position.over and not self.fault
        return not self.fault

    def _play(self, before: Game[Any], move: Move) -> None:
        if self.rules.language.read_move(before, str(move)) != move:
            self._blame(before, move, f'"{move}" is not read back as {move!r}.')
            return
        self.game.play(move)
        self.played[type(move).__name__] += 1
        for claim in self.claims:
            if not holds(self.rules, claim, self.game.position, before.position, move):
                message = f"{claim.id} is broken: {claim.statement}"
                self._blame(before, move, message, f"the invariant {claim.id} is broken", claim.id)
                return

    def _blame(
        self, before: Game[Any], move: Move | None, message: str, then: str = "", claim: str = ""
    ) -> None:
        """Record a fault, as the shortest scenario that still shows it."""
        ending = steps("when", [str(move)] if move else []) + steps("then", [then] if then else [])
        whole: list[Step] = [*self.givens, *steps("when", map(str, before.record)), *ending]
        givens = givens_for(self.rules, before.position)
        script = givens + ending if givens and attempt(self.rules, givens) else whole
        short = shrunk(self.rules, script, lambda _: True) if then else script
        run = attempt(self.rules, short)
        # Lowering numbers leaves the likes of "0 soldier", so the position is written out again.
        if script is not whole and run and run.start:
            short = [*(givens_for(self.rules, run.start.position) or ()), *ending]
        self.fault = Fault(
            message, claim, Example(tuple(short), tuple(run.pictures() if run else ()))
        )


def _fuzz(rules: RuleSet, setup: str | None, games: int, number: int) -> FuzzResult:
    referee, generate = _Referee(rules), rules.language.hook("generated setup")

    class WholeGames(RuleBasedStateMachine):
        """Hypothesis picks the board and the opening, and a seed that finishes the game."""

        random: Random | None = None

        @initialize(rest=st.integers(0, 2**32))
        def set_up(self, rest: int) -> None:
            self.random = Random(f"{number} {rest}")
            made = generate(self.random) if generate and not setup else None
            referee.begin(list(made or [f"the {setup} setup"]))

        @rule(pick=st.integers(0, 9999))
        def move(self, pick: int) -> None:
            referee.play(lambda moves: random_move(moves, Random(f"{number} {pick}")))

        def teardown(self) -> None:
            while (random := self.random) and referee.play(
                lambda moves: random_move(moves, random)
            ):
                pass

    # Faults are shrunk as scenarios, which gets them shorter than a list of moves can be.
    config = settings(
        max_examples=games,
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
            run_state_machine_as_test(seed(number)(WholeGames), settings=config)
        finally:
            set_hypothesis_home_dir(None)
    faults = (referee.fault,) if referee.fault else ()
    return FuzzResult(number, referee.finished, dict(referee.played), faults)
