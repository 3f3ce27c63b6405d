"""Tracks: spaces one after another."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from ruleslawyer._authoring.board import Location
from ruleslawyer._engine.listed import Listed
from ruleslawyer._support.limits import LISTED


class Track(Location, Listed):
    """Spaces numbered from 1: `class Step(Track, length=40, loops=True)`.

    With `listed_in` in place of a length, a data file names them in order.
    """

    number: int
    next: Self | None
    previous: Self | None
    loops: ClassVar[bool]
    spaces: ClassVar[tuple[Self, ...]]

    def after(self, steps: int) -> Self:
        """The space so many steps on, or back. If the track doesn't loop, it stops at the end."""
        index, length = self.number - 1 + steps, len(self.spaces)
        return self.spaces[index % length if self.loops else max(0, min(index, length - 1))]

    @classmethod
    def _names(cls, body: Mapping[str, Any], /, **options: Any) -> Sequence[str]:
        options.pop("loops", None)
        if "listed_in" in options:
            return super()._names(body, **options)
        if len(options) != 1 or type(n := options.get("length")) is not int or not 0 < n <= LISTED:
            raise TypeError(f"a Track takes length=…, from 1 to {LISTED:,}, and perhaps loops=True")
        return [str(number) for number in range(1, n + 1)]

    @classmethod
    def _arrange(cls, **options: Any) -> None:
        cls.loops, cls.spaces = bool(options.get("loops")), tuple(cls)
        for number, space in enumerate(cls, 1):
            space.number = number
            space.next = space.after(1) if cls.loops or number < len(cls) else None
            space.previous = space.after(-1) if cls.loops or number > 1 else None
