"""A player that needs only the rules: Monte Carlo tree search, with random playouts (UCT)."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf, log, sqrt
from random import Random
from typing import Any

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.chance import weights
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._engine.strategy import Strategy
from ruleslawyer._engine.views import guessed, mover
from ruleslawyer._play.policies import plain_habits
from ruleslawyer._play.random_games import CompilerFault, RandomGames

_CURIOSITY = 0.5  # how much a move that has seldom been tried gains from the doubt
_EXPANDED = 8  # playouts that begin at a node, before it gets branches of its own
_GUESSES = 8  # at what the player can't see, each with a tree of its own


@dataclass
class _Node:
    playouts: int = 0
    wins: Counter[Hashable] = field(default_factory=Counter)
    position: Position | None = None
    #: Each side's moves; chance's are under None, with their weights.
    options: Mapping[Hashable, Mapping[Move, Any]] = field(default_factory=dict)
    children: dict[Move, "_Node"] = field(default_factory=dict)


class TreeSearch:
    def __init__(
        self, rules: RuleSet, games: RandomGames, strategy: Strategy, playouts: int, seed: int
    ) -> None:
        """It spends so many `playouts` on each choice."""
        self._rules, self._games, self._strategy = rules, games, strategy
        self._playouts, self._random = playouts, Random(seed)

    def best(self, game: Game[Any], side: Hashable, moves: Sequence[Move]) -> Move:
        rules, s, tried = self._rules, game.position, Counter[Move]()
        moves = self._random.sample(moves, len(moves))
        starts = [s]
        if rules.secrets:
            viewer = mover(rules, s, moves[0])
            starts = [guessed(rules, s, viewer, self._random) for _ in range(_GUESSES)]
        for start in starts:
            root = _Node(position=start, options={side: dict.fromkeys(moves)})
            self._grow(root, start, -(-self._playouts // len(starts)))
            tried.update({move: child.wins[side] for move, child in root.children.items()})
        return max(moves, key=tried.__getitem__)

    def _grow(self, root: _Node, s: Position, playouts: int) -> None:
        start, habits = self._games.start_once(self._rules, s), plain_habits(self._rules)
        luck = self._random.getrandbits(30)
        for _ in range(playouts):
            game, nodes, opening = Game(self._rules, s), [root], list[Move]()
            try:
                while move := self._next(nodes[-1]):
                    opening.append(move)
                    nodes.append(self._child(nodes[-1], move))
                # Each move meets the same luck in its first playout, and its second, and so on.
                start.play(game, luck + nodes[1].playouts, habits, opening)
            except Exception as error:
                if isinstance(error, CompilerFault) or not self._rules.secrets:
                    raise  # only a guess may be a position that the rules don't allow for
            winners = self._strategy.winners(game) if game.position.over else ()
            for node in nodes:
                node.playouts += 1
                node.wins.update(winners)

    def _next(self, node: _Node) -> Move | None:
        if not node.options:
            return None
        side, moves = self._random.choice([*node.options.items()])
        if side is None:
            return self._random.choices([*moves], [*map(float, moves.values())])[0]
        doubt = _CURIOSITY * sqrt(log(1 + node.playouts))

        def promise(move: Move) -> float:
            if not (child := node.children.get(move)) or not child.playouts:
                return inf
            return child.wins[side] / child.playouts + doubt / sqrt(child.playouts)

        return max(moves, key=promise)

    def _child(self, node: _Node, move: Move) -> _Node:
        child = node.children.setdefault(move, _Node())
        if child.playouts == _EXPANDED and node.position:
            child.position = self._rules.after(node.position, move)
            child.options = self._options(Game(self._rules, child.position))
        return child

    def _options(self, game: Game[Any]) -> dict[Hashable, dict[Move, Any]]:
        options: dict[Hashable, dict[Move, Any]] = {}
        moves = [] if game.position.over else [m for m in game.moves() if not m.resigns]
        for move, weight in weights(self._rules, game.position, moves).items():
            side = None if move.chance else self._strategy.decider(game, move)
            if move.chance or side is not None:
                options.setdefault(side, {})[move] = weight
        return options
