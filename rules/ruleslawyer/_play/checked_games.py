"""Plays games under the claim monitor, and turns a failing one into a short scenario."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._play import generation
from ruleslawyer._play.claim_monitor import ClaimMonitor, Violation
from ruleslawyer._play.generation import DrawnRandom, StopSearch
from ruleslawyer._play.random_games import CompilerFault, Start
from ruleslawyer._play.review import Review
from ruleslawyer._play.schedule import generator_of
from ruleslawyer._play.search import search
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.shrink import Script, shrink
from ruleslawyer._scenarios.writer import Example, givens_for, steps
from ruleslawyer._support import limits


@dataclass(frozen=True)
class CheckedGame:
    givens: list[str]
    game: Game[Any]  # as it ended, or as it was before the move that went wrong
    violation: Violation | None
    seed: int | None = None  # with which it would be played first
    is_compiled: bool = True

    @property
    def size(self) -> int:
        return len(self.givens) + len(self.game.record)


def arranged(rules: RuleSet, givens: list[str]) -> Game[Any]:
    game = Game[Any](rules)
    for given in givens:
        game.arrange(given)
    return game


def from_setup(
    rules: RuleSet, monitor: ClaimMonitor, start: Start, setup: str, seed: int
) -> Iterator[CheckedGame]:
    """A search's games. CPython replays any in which something is amiss, to say what."""
    givens, review = [f"the {setup} setup"], Review(monitor, start)
    for found in search(rules, start, seed, review):
        is_ended = found.game.position.over or bool(rules.book.spec.partial)
        again = None if found.is_steered else found.seed
        if found.is_compiled and is_ended and review.outcome == "sound":
            yield CheckedGame(givens, found.game, None, again)
            continue
        game = arranged(rules, givens)
        violation = monitor.play(game, Random(f"{found.seed} {setup}"), found.moves)
        if found.is_compiled and review.outcome == "broken" and not violation:
            raise CompilerFault("whether a game keeps to the guards and the claims")
        yield CheckedGame(givens, game, violation, again, found.is_compiled)


def generated(rules: RuleSet, monitor: ClaimMonitor, seed: int) -> list[CheckedGame]:
    """Games from positions that Hypothesis generates, up to the first that goes wrong."""
    games: list[CheckedGame] = []

    def record(random: DrawnRandom) -> bool:
        games.append(_generated_game(rules, monitor, random))
        if games[-1].violation:
            raise StopSearch
        return False

    generation.search(seed, record)
    return games


def smallest_generated(rules: RuleSet, seed: int, failed: CheckedGame) -> CheckedGame:
    """Has Hypothesis find this failure of `generated` again, and shrink its position and moves."""
    assert failed.violation
    monitor = ClaimMonitor(rules, set())  # the rules that only shrinking runs aren't "reached"
    cause, failures = failed.violation.cause, [failed]
    games_left, moves_left = limits.SHRINK_GAMES, limits.SHRINK_MOVES

    def fails_alike(random: DrawnRandom) -> bool:
        nonlocal games_left, moves_left
        games_left -= 1  # first, since Hypothesis may abandon a game midway
        played = _generated_game(rules, monitor, random)
        moves_left -= played.size
        if played.violation and played.violation.cause == cause:
            failures.append(played)
        # Only after a whole game: Hypothesis takes one that stops drawing early to be flaky.
        if games_left <= 0 or moves_left <= 0:
            raise StopSearch
        return failures[-1] is played

    generation.search(seed, fails_alike)
    return min(failures, key=lambda each: (len(each.game.position.board.hexes), each.size))


def _generated_game(rules: RuleSet, monitor: ClaimMonitor, random: DrawnRandom) -> CheckedGame:
    generate = generator_of(rules)
    assert generate
    game = arranged(rules, givens := list(generate(random)))
    random.begin_moves()
    return CheckedGame(givens, game, monitor.play(game, random))


def example_of(failed: CheckedGame) -> Example:
    """The violation as a scenario: from Givens for the last position, if steps can express it."""
    assert failed.violation
    rules, move, then = failed.game.rules, failed.violation.move, failed.violation.then
    ending = steps("when", [str(move)] if move else []) + steps("then", [then] if then else [])
    start: Script | None = givens_for(rules, failed.game.position)
    if not start or not attempt(rules, start):
        start = steps("given", failed.givens) + steps("when", map(str, failed.game.record))
    if then:
        start = shrink(rules, start, lambda shorter: attempt(rules, [*shorter, *ending]))
    script = (*start, *ending)
    run = attempt(rules, script if then else start)  # a move with no Then after it may raise
    return Example(script, tuple(run.pictures() if run else ()))
