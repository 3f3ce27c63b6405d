"""Dice, as the types of a chance move's fields."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated


@dataclass(frozen=True)
class Dice:
    """`Annotated[int, Dice(2)]` is the total of two dice. A chance move is weighted by it."""

    count: int
    sides: int = 6

    def __post_init__(self) -> None:
        if not (1 <= self.count <= 20 and 1 <= self.sides <= 100):
            raise ValueError("Dice takes from 1 to 20 dice, of from 1 to 100 sides")

    @property
    def totals(self) -> range:
        return range(self.count, self.count * self.sides + 1)

    @property
    def ways(self) -> dict[int, int]:
        """In how many ways each total can be rolled."""
        ways = Counter([0])
        for _ in range(self.count):
            ways, before = Counter(), ways
            for face in range(1, self.sides + 1):
                ways.update({total + face: n for total, n in before.items()})
        return dict(ways)


Die = Annotated[int, range(1, 7)]
