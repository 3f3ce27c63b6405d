"""A player that needs only the rules: Monte Carlo tree search (UCT), with short random playouts.

A move is judged by its playouts, and partly by the best that `evaluation` sees below it.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from math import log, sqrt
from random import Random
from typing import Any

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.chance import weights
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._engine.strategy import Strategy
from ruleslawyer._engine.views import guessed, mover
from ruleslawyer._play.evaluation import Evaluation, evaluation
from ruleslawyer._play.policies import plain_habits
from ruleslawyer._play.random_games import CompilerFault, RandomGames, Start
from ruleslawyer._support.limits import LEARNING_GAMES, PLAYOUT_MOVES

_CURIOSITY = 0.6  # how much a move that has seldom been tried gains, in standard deviations
_TRUST = 0.4  # the evaluation's share in a move's worth
_EXPANDED = 8  # playouts that begin at a node, before it gets branches of its own
_BRANCHES = 40  # for each side, at the most, below the root
_GUESSES = 8  # at what the player can't see, each with a tree of its own
#: Of winning, for each side. One that is left out has none.
_Chances = Mapping[Hashable, float]


@dataclass
class _Node:
    outlook: _Chances  # by the evaluation, of this position or of the best one below it
    wins: dict[Hashable, float]  # the first playout is the outlook or, with no evaluation, a win
    playouts: int = 1
    position: Position | None = None
    #: Each side's moves; chance's are under None, with their weights.
    options: Mapping[Hashable, Mapping[Move, Any]] = field(default_factory=dict)
    children: dict[Move, "_Node"] = field(default_factory=dict)

    def worth(self, side: Hashable) -> float:
        mean = self.wins.get(side, 0) / self.playouts
        return (1 - _TRUST) * mean + _TRUST * self.outlook.get(side, 0)

    def add(self, result: _Chances) -> None:
        self.playouts += 1
        for side, chance in result.items():
            self.wins[side] = self.wins.get(side, 0) + chance
        if len(self.options) == 1 and None not in self.options:
            (side,) = self.options
            outlooks = (child.outlook for child in self.children.values())
            self.outlook = max(outlooks, key=lambda each: each.get(side, 0), default={})


class TreeSearch:
    def __init__(
        self, rules: RuleSet, games: RandomGames, strategy: Strategy, playouts: int, seed: int
    ) -> None:
        """It spends so many `playouts` on each choice."""
        self._rules, self._games, self._strategy = rules, games, strategy
        self._playouts, self._random = playouts, Random(seed)
        self._evaluate: Evaluation | None = None

    def best(self, game: Game[Any], side: Hashable, moves: Sequence[Move]) -> Move:
        rules, s, wins = self._rules, game.position, dict.fromkeys(moves, 0.0)
        self._evaluate = evaluation(rules, self._games, s.board, LEARNING_GAMES * self._playouts)
        moves = self._random.sample(moves, len(moves))
        positions = [s]
        if rules.secrets:
            viewer = mover(rules, s, moves[0])
            positions = [guessed(rules, s, viewer, self._random) for _ in range(_GUESSES)]
        for each in positions:
            root = _Node({}, {}, position=each, options={side: dict.fromkeys(moves)})
            self._grow(root, self._games.start_once(rules, each), side, len(positions))
            for move, child in root.children.items():
                wins[move] += child.wins.get(side, 0)
        return max(moves, key=wins.__getitem__)

    def _grow(self, root: _Node, start: Start, side: Hashable, trees: int) -> None:
        luck, squares = self._random.getrandbits(30), 0.25
        for _ in range(-(-self._playouts // trees)):
            nodes, opening, spread = [root], list[Move](), sqrt(squares / root.playouts)
            try:
                while nodes[-1].options:
                    nodes.append(self._chosen_child(nodes[-1], start, opening, spread))
                # Each move meets the same luck in its first playout, and its second, and so on.
                result = self._playout(start, opening, luck + nodes[1].playouts, PLAYOUT_MOVES)
            except Exception as error:
                if isinstance(error, CompilerFault) or not self._rules.secrets:
                    raise  # only a guess may be a position that the rules don't allow for
                result = {}
            if nodes[1:]:
                squares += (result.get(side, 0) - nodes[1].worth(side)) ** 2
            for node in reversed(nodes):
                node.add(result)

    def _chosen_child(self, node: _Node, start: Start, opening: list[Move], spread: float) -> _Node:
        """Its move is added to the `opening`."""
        side, moves = self._random.choice([*node.options.items()])
        if side is None:
            moves = dict.fromkeys(self._random.choices([*moves], [*map(float, moves.values())]))
        for move in (move for move in moves if move not in node.children):
            outlook = self._playout(start, [*opening, move], 0, 0) if self._evaluate else {}
            node.children[move] = _Node(outlook, {**outlook} if self._evaluate else {side: 1})
        doubt = _CURIOSITY * spread * sqrt(log(1 + node.playouts))

        def promise(move: Move) -> float:
            child = node.children[move]
            return child.worth(side) + doubt / sqrt(child.playouts)

        opening.append(move := max(moves, key=promise))
        if (child := node.children[move]).playouts == _EXPANDED and node.position:
            child.position = self._rules.after(node.position, move)
            child.options = self._options(Game(self._rules, child.position))
        return child

    def _playout(self, start: Start, opening: Sequence[Move], seed: int, moves: int) -> _Chances:
        """After so many random moves; or at the end, if there is no way to evaluate a position."""
        habits = plain_habits(self._rules)
        if self._evaluate and (words := start.words_after(opening, moves, seed, habits)):
            return self._evaluate(words)
        start.play(game := Game(self._rules, start.position), seed, habits, opening)
        return dict.fromkeys(self._strategy.winners(game) if game.position.over else (), 1)

    def _options(self, game: Game[Any]) -> dict[Hashable, dict[Move, Any]]:
        options: dict[Hashable, dict[Move, Any]] = {}
        moves = [] if game.position.over else [m for m in game.moves() if not m.resigns]
        self._random.shuffle(moves)
        for move, weight in weights(self._rules, game.position, moves).items():
            side = None if move.chance else self._strategy.decider(game, move)
            if move.chance or (side is not None and len(options.get(side, ())) < _BRANCHES):
                options.setdefault(side, {})[move] = weight
        return options
