"""A few whole random games, for finding out whether something can happen in play."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._play.policies import Chooser
from ruleslawyer._scenarios.writer import Record

GAMES = 6
#: A game that runs longer than this is taken not to end.
LONGEST_GAME = 20_000


@dataclass(frozen=True)
class Playout:
    setup: str
    moves: tuple[Move, ...]

    def record(self, length: int, *more: Move) -> Record:
        return Record(self.setup, tuple(map(str, (*self.moves[:length], *more))))


def open_moves(rules: RuleSet, s: Position) -> list[Move]:
    """The legal moves, but for resigning."""
    return rules.moves(s, [kind for kind in rules.kinds if not kind.resigns])


def random_move(moves: list[Move], random: Random) -> Move:
    """A kind first and then a move of it, so that the rare kinds get played too."""
    kind = random.choice(list(dict.fromkeys(map(type, moves))))
    return random.choice([move for move in moves if type(move) is kind])


def playouts(rules: RuleSet) -> Iterator[Playout]:
    return (_playout(rules, seed) for seed in range(GAMES if rules.setups else 0))


@lru_cache(maxsize=4 * GAMES)
def _playout(rules: RuleSet, seed: int) -> Playout:
    setup = list(rules.setups)[seed % len(rules.setups)]
    s, random, moves = rules.setups[setup], Random(seed), list[Move]()
    choose = Chooser(rules, random)
    while not s.over and len(moves) < LONGEST_GAME // 10 and (move := choose(s, random)):
        moves.append(move)
        s = rules.after(s, move)
    return Playout(setup, tuple(moves))


def first_reached(rules: RuleSet, spot: Callable[[Position], Move | None]) -> Record | None:
    """A record that ends with a move that `spot` picks out, if any game offers one."""
    for playout in playouts(rules):
        s = rules.setups[playout.setup]
        for length, move in enumerate(playout.moves):
            if spotted := spot(s):
                return playout.record(length, spotted)
            s = rules.after(s, move)
    return None
