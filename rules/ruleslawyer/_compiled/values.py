"""How compiled code holds a value: always as one 32-bit word.

A number is itself, and a hex or a member is its index. A collection is the address of its length,
which its items follow. Every such address is above every number, so a word shows which it is.
"""

from array import array
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import Enum
from typing import Any

from ruleslawyer._authoring.board import Board, Hex
from ruleslawyer._checked.classes import is_numeric
from ruleslawyer._checked.constants import Dictionary, Struct
from ruleslawyer._support.limits import COMPILED_DISTANCES, COMPILED_NUMBERS
from ruleslawyer._support.memo import by_class

LIMIT = COMPILED_NUMBERS
NONE = -(2**31)
MISSING = NONE + 1  # what a dict has for no such key, and a local holds before it is set
_DIRECT = 10_000  # keys that lie no further apart than this are found without a search


class NotCompiled(Exception):
    """Something is beyond compiled code, and is left to CPython."""


@by_class
def _indexes(enum: type[Enum]) -> Mapping[Enum, int]:
    return {member: n for n, member in enumerate(enum)}


def span_of(keys: Collection[int]) -> range:
    """The numbers from the least key to the greatest, if they are few enough to index directly."""
    low, high = min(keys, default=0), max(keys, default=-1)
    return range(low, high + 1) if -LIMIT < low <= high < min(LIMIT, low + _DIRECT) else range(0)


class Constants:
    """The data that compiled code reads. It is loaded at the address `LIMIT`."""

    def __init__(self, board: Board) -> None:
        self.board, self.words = board, array("i")
        self._hexes = {h: n for n, h in enumerate(board.hexes)}
        self._addresses: dict[tuple[int, ...], int] = {}
        self._objects: dict[Dictionary | Struct, int] = {}
        self._distances: dict[str, int] = {}

    @property
    def end(self) -> int:
        return LIMIT + 4 * len(self.words)

    def code(self, value: Any) -> int:
        match value:
            case None:
                return NONE
            case Hex():
                return self._hexes[value]
            case Enum() if not is_numeric(type(value)):
                return _indexes(type(value))[value]
            case int() if abs(value) < LIMIT:
                return int(value)
            case range() if value[_DIRECT:]:
                pass
            case tuple() | range():
                return self.listed(map(self.code, value))
            case str():  # a method of the board, which is known from its type
                return 0
            case Dictionary() | Struct():
                return self._object(value)
        raise NotCompiled

    def listed(self, codes: Iterable[int]) -> int:
        items = tuple(codes)
        return self.placed((len(items), *items))

    def placed(self, words: Iterable[int]) -> int:
        if (key := tuple(words)) not in self._addresses:
            self._addresses[key] = self.end
            self.words.extend(key)
        return self._addresses[key]

    def bits(self, flags: Sequence[bool]) -> int:
        """Eight to a byte, from the lowest bit up."""
        packed = int("".join(f"{flag:d}" for flag in reversed(flags)), 2)
        return self.placed(array("i", packed.to_bytes(4 * (len(flags) // 32 + 1), "little")))

    def reserved(self, words: int) -> int:
        """Room that compiled code may write in."""
        self.words.extend([0] * words)
        return self.end - 4 * words

    def distances(self, method: str) -> int:
        """Between each two hexes, by one of the board's methods."""
        hexes, steps = self.board.hexes, getattr(self.board, method)
        if method not in self._distances:
            if len(hexes) > COMPILED_DISTANCES:
                raise NotCompiled
            rows = (self.listed(steps(origin, to) for to in hexes) for origin in hexes)
            self._distances[method] = self.listed(rows)
        return self._distances[method]

    def table(self, pairs: Iterable[tuple[int, int]]) -> int:
        """For `$find`: its keys, its values, and the start and size of a direct index to them."""
        span = span_of(entries := dict(pairs := [*pairs]))
        direct = [entries.get(key, MISSING) for key in span]
        lists = self.listed(key for key, _ in pairs), self.listed(value for _, value in pairs)
        return self.placed((*lists, span.start, len(direct), *direct))

    def _object(self, value: Dictionary | Struct) -> int:
        if value in self._objects:
            return self._objects[value]
        code = len(self._objects)  # a record is only ever a key, to the tables of its parts
        if isinstance(value, Dictionary):
            code = self.table((self.code(k.data), self.code(v.data)) for k, v in value.entries)
        self._objects[value] = code
        return code
