"""What `ruleslawyer simulate` needs to know of a game, beyond its rules."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Any, ClassVar

from ruleslawyer._authoring.field_types import FieldType
from ruleslawyer._authoring.position import NO_BOARD, Field, Position, fields_of
from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.ruleset import Game
from ruleslawyer._engine.views import mover


class Strategy:
    """Subclass this once for a game, to tell `simulate` who wins, or how to play sensibly.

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
        """Those who play, asked at setup: by default, all that the position's `winner` may hold."""
        kind = _side_type(type(game.position))
        return [each for each in kind.values(NO_BOARD) if each is not None] if kind else ()

    def decider(self, game: Game[Any], move: Move) -> Hashable:
        """The side that may choose this legal move: by default, its `by` or its `player` field.

        Failing those, it is the position's `active`.
        Whoever is not among the sides plays at random. A move with the decider `None`, such as
        a deal that needs bargaining, is made only if nothing else can be.
        """
        side: Hashable = getattr(move, "player", getattr(game.position, "active", "anyone"))
        if game.rules.secrets and type(move) in game.rules.secrets.movers:
            maker = mover(game.rules, game.position, move)
            side = "anyone" if maker is None else maker
        return side

    def winners(self, game: Game[Any]) -> Collection[Hashable]:
        """The sides that have won a game that is over: by default, the position's `winner`."""
        if not (field := _winner_field(type(game.position))):
            return ()
        entries = [each for each in field.entries(NO_BOARD) if each.get(game.position) is not None]
        if field.keys:
            return [each.key for each in entries if each.get(game.position)]
        return [each.get(game.position) for each in entries]

    def ending(self, game: Game[Any]) -> str:
        """How a game that is over came to end, in a few words. Equal words are counted together."""
        return "the game is over"

    def evaluate(self, game: Game[Any], side: Any) -> float:
        """How good an unfinished game looks for a side. Without this, play can only be random.

        In a game with secrets, it is given only what the player who is choosing can see.
        """
        raise NotImplementedError


def _winner_field(position: type[Position]) -> Field | None:
    """It holds a side or None, or is a set of sides, or has a bool for each."""
    fields = fields_of(position)
    for field in filter(None, map(fields.get, ("winner", "winners"))):
        is_one = field.kind and field.kind.optional and field.kind.finite and not field.keys
        if is_one or (len(field.keys) == 1 and field.kind == FieldType(bool)):
            return field
    return None


def _side_type(position: type[Position]) -> FieldType | None:
    if not (field := _winner_field(position)):
        return None
    return field.keys[0] if field.keys else field.kind
