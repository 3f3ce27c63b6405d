"""Everything on the table is a list of steps, so that it can be undone, compared and saved."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import takewhile
from random import Random
from typing import Any

from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.chance import weights
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._formats.model import Step
from ruleslawyer._scenarios.referee import MOST_LEFT_OUT
from ruleslawyer._scenarios.shrink import without_runs
from ruleslawyer._scenarios.writer import givens_for
from ruleslawyer._support.errors import RulesLawyerError


@dataclass(frozen=True, eq=False)
class Played:
    """The game before any step and after each, as far as the first that is refused."""

    games: Sequence[Game[Any]]
    refusal: RulesLawyerError | None = None

    @property
    def game(self) -> Game[Any]:
        return self.games[-1]

    @cached_property
    def ready(self) -> Game[Any]:
        """After the bookkeeping that the phrase for a player's move does unasked."""
        game = self.game.copy()
        game.rules.language.prepare(game)
        return game

    @cached_property
    def moves(self) -> dict[str, Move]:
        """The legal moves, by their phrases."""
        is_ahead = len(self.ready.record) > len(self.game.record)
        found = [*self.game.moves(), *(self.ready.moves() if is_ahead else ())]
        return {str(move): move for move in found}


class Player:
    """Plays scripts under one rule set, each from where it parts from the last."""

    def __init__(self, rules: RuleSet) -> None:
        self._steps: list[Step] = []
        self._games: list[Game[Any]] = [Game(rules)]
        self._last: tuple[Sequence[Step], Played] | None = None

    def play(self, steps: Sequence[Step]) -> Played:
        if not self._last or self._last[0] != steps:
            self._last = [*steps], self._play(steps)
        return self._last[1]

    def _play(self, steps: Sequence[Step]) -> Played:
        shared = len([*takewhile(lambda two: two[0] == two[1], zip(steps, self._steps))])  # noqa: B905
        for n in range(shared, len(steps)):
            del self._steps[n:], self._games[n + 1 :]
            try:
                self._games.append(after(self._games[-1], [steps[n]]))
            except RulesLawyerError as refusal:
                return Played([*self._games], refusal)
            self._steps.append(steps[n])
        return Played(self._games[: len(steps) + 1])


player_of = lru_cache(maxsize=4)(Player)


def after(game: Game[Any], steps: Sequence[Step]) -> Game[Any]:
    """Unlike a scenario's, its Givens may break an invariant: a position is built bit by bit."""
    game = game.copy()
    for step in steps:
        game.rules.language.perform(game, step)
    return game


def roll(game: Game[Any], random: Random) -> Move | None:
    """One of the chance moves that are due, by their odds."""
    ways = weights(game.rules, game.position, (move for move in game.moves() if move.chance))
    return random.choices([*ways], [*map(float, ways.values())])[0] if ways else None


def until_a_choice(game: Game[Any], random: Random) -> Iterator[Step]:
    """Rolls the dice, and makes each move that has no alternative."""
    for _ in range(MOST_LEFT_OUT):
        moves = [move for move in game.moves() if not move.resigns]
        move = roll(game, random) or (moves[0] if len(moves) == 1 else None)
        if not move:
            return
        yield (step := Step("when", str(move)))
        game = after(game, [step])


def tidy(rules: RuleSet, steps: Sequence[Step]) -> list[Step]:
    """With as few Givens as serve, since placing pieces one by one leaves many behind."""
    givens = [*takewhile(lambda step: step.keyword == "given", steps)]
    rest = steps[len(givens) :]

    def outcome(start: Sequence[Step]) -> object:
        with suppress(RulesLawyerError):
            return (game := after(Game(rules), start)).position, after(game, rest).position
        return None

    wanted = outcome(givens)
    fewer = without_runs(givens, lambda some: some if outcome(some) == wanted else None, keep=1)
    anew = givens_for(rules, after(Game(rules), givens).position) or fewer
    is_better = _awkwardness(anew) < _awkwardness(fewer) and outcome(anew) == wanted
    return [*(anew if is_better else fewer), *rest]


def _awkwardness(steps: Sequence[Step]) -> int:
    """A step that names a field of the position reads worse than several of the game's own."""
    return sum(5 if step.text.startswith("the position's") else 1 for step in steps)
