"""What `ruleslawyer simulate` needs to know of a game, beyond its rules."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Any, ClassVar

from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.ruleset import Game
from ruleslawyer._engine.views import mover


class Strategy:
    """Subclass this once for a game, so that `simulate` can say who wins, and play to win.

    A side is any value that the game's moves use for a player, such as an enum or a number.
    `counts` names a field of the position that measures a game's length, such as `turn`;
    without it, length is in moves.
    """

    counts: ClassVar[str] = ""
    #: How much more often than others `fuzz` and `check` should pick each kind of move. It is 1
    #: unless given here. Use it if random play seldom gets to the heart of the game.
    appeal: ClassVar[Mapping[type[Move], float]] = {}

    def __init_subclass__(cls, *, counts: str = "") -> None:
        cls.counts = counts

    def sides(self, game: Game[Any]) -> Sequence[Hashable]:
        """Those who play, asked at setup."""
        return ()

    def decider(self, game: Game[Any], move: Move) -> Hashable:
        """The side that may choose this legal move: by default, its `by` or its `player` field.

        Whoever is not among the sides plays at random. A move with the decider `None`, such as
        a deal that needs bargaining, is made only if nothing else can be.
        """
        side: Hashable = getattr(move, "player", "anyone")
        if game.rules.secrets and type(move) in game.rules.secrets.movers:
            maker = mover(game.rules, game.position, move)
            side = "anyone" if maker is None else maker
        return side

    def winners(self, game: Game[Any]) -> Collection[Hashable]:
        """The sides that have won a game that is over."""
        return ()

    def ending(self, game: Game[Any]) -> str:
        """How a game that is over came to end, in a few words. Equal words are counted together."""
        return "the game is over"

    def evaluate(self, game: Game[Any], side: Any) -> float:
        """How good an unfinished game looks for a side. Without this, play can only be random.

        In a game with secrets, it is given only what the player who is choosing can see.
        """
        raise NotImplementedError
