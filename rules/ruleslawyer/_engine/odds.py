"""The questions of chance that `ruleslawyer odds` can answer."""

import re
from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, dataclass_transform

from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.ruleset import Game, RuleSet


@dataclass_transform(frozen_default=True)
class Odds:
    """Subclass this for each question of chance. `DicePoker` is asked as `dice-poker`.

    The docstring says what is asked. Each annotated field is a command-line option, and needs a
    default. `counts` names a field of the position that only rises and that no rule depends on,
    such as the round: it is tallied at the end, however far it may run.
    """

    name: ClassVar[str]
    counts: ClassVar[str]

    def __init_subclass__(cls, *, counts: str = "") -> None:
        cls.name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "-", cls.__name__).lower()
        cls.counts = counts
        dataclass(frozen=True)(cls)

    def start(self, rules: RuleSet) -> Game[Any]:
        """The game to play on from."""
        return rules.start()

    def choose(self, game: Game[Any]) -> Move | None:
        """The move that a player makes here; or None, to leave it to chance or the only move."""
        return None

    def leap(self, game: Game[Any]) -> Iterable[tuple[Any, Fraction]] | None:
        """The positions that several moves from here lead to, with their chances; or None."""
        return None

    def finished(self, game: Game[Any]) -> bool:
        """Whether to stop before the game is over."""
        return False

    def tally(self, game: Game[Any]) -> Mapping[str, Hashable]:
        """What came of it, by name: each a bool, a number, a text, an enum or a tuple of them."""
        return {}

    def key(self, position: Any) -> Hashable:
        """Positions that share a key must have the same odds from there on, and are merged."""
        key: Hashable = position.key()
        return key

    def components(self, rules: RuleSet) -> Collection[str]:
        """The data files that the answer rests on. It is flagged if any is a stand-in."""
        return rules.book.spec.components.keys()
