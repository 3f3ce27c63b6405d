"""Positions and moves, as words in memory."""

from array import array
from collections.abc import Iterable, Sequence
from copy import deepcopy
from functools import lru_cache
from itertools import count, starmap
from math import prod
from struct import iter_unpack
from typing import Any

from ruleslawyer._authoring.field_types import FieldType, Several
from ruleslawyer._authoring.position import Field, Position, fields_of, keys_in
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._compiled.values import NONE, Constants, NotCompiled
from ruleslawyer._engine.claims import mistyped

_MOVES_KEPT = 100_000


class Codes:
    """Turns the values of fields into words, and back."""

    def __init__(self, constants: Constants) -> None:
        self.constants = constants
        self._values: dict[FieldType, dict[int, Any]] = {}

    def values(self, kind: FieldType) -> dict[int, Any]:
        """By their codes, for a finite type."""
        if kind not in self._values:
            every = kind.values(self.constants.board)
            self._values[kind] = {self.constants.code(value): value for value in every}
        return self._values[kind]

    def decoded(self, kind: FieldType, words: Iterable[int]) -> Iterable[Any]:
        if kind.base is not int:
            return map(self.values(kind).__getitem__, words)
        return (None if word == NONE else word for word in words) if kind.optional else words


class PositionLayout:
    """Each field has a word for each of its entries, as the prover counts them.

    A field of a type that the prover lacks has one word, which stands for a value kept here.
    """

    def __init__(self, position: type[Position], codes: Codes) -> None:
        self.fields, self.board = fields_of(position), codes.constants.board
        self.position_class, self._codes, self.size = position, codes, 0
        self.spans: dict[str, slice] = {}  # of bytes
        for name, field in self.fields.items():
            size = 4 * prod(len(key.values(self.board)) for key in field.keys)
            self.spans[name] = slice(self.size, self.size + size)
            self.size += size + -size % 16  # as they are compared 16 bytes at a time
        self._kept, self._handles = dict[int, Any](), count()
        self._of_this_game: list[int] = []
        self._last = b""
        self._values: dict[str, Any] = {"board": self.board}

    def encode(self, s: Position, into: memoryview, names: Iterable[str] | None = None) -> None:
        """All of a starting position, or just the fields that a move has changed."""
        wanted = [*(self.fields if names is None else names)]
        is_usual = vars(s).keys() == {"board", *self.fields} and s.board == self.board
        if not is_usual or "board" in wanted or mistyped(s, wanted):
            raise NotCompiled
        for name in wanted:
            words = array("i", self._words(self.fields[name], s))
            into[self.spans[name]] = words.tobytes()
            if names is not None and not self.fields[name].kind:
                self._of_this_game += words

    def forget_game(self) -> None:
        while self._of_this_game:
            del self._kept[self._of_this_game.pop()]

    def decode(self, memory: memoryview) -> Any:
        """It shares tables with the last one that was decoded, so neither may be altered."""
        now, last = bytes(memory), self._last
        for name, span in self.spans.items():
            if not last or now[span] != last[span]:
                self._values[name] = self._value(self.fields[name], array("i", now[span]))
        self._last, s = now, object.__new__(self.position_class)
        s.__dict__ = self._values.copy()
        return s

    def _words(self, field: Field, s: Position) -> Iterable[int]:
        value, code = getattr(s, field.name), self._codes.constants.code
        if not field.kind:
            self._kept[handle := next(self._handles)] = deepcopy(value)
            return [handle]
        if field.dict_keys and (type(value), *value) != (dict, *keys_in(field, self.board)):
            raise NotCompiled
        values = value.values() if field.dict_keys else [value]
        if not field.collection:
            return map(code, values)
        if any(type(things) is not field.collection for things in values):
            raise NotCompiled
        every, is_list = field.keys[-1].values(self.board), field.collection is list
        return (
            things.index(each) + 1 if is_list and each in things else each in things
            for things in values
            for each in every
        )

    def _value(self, field: Field, words: Sequence[int]) -> Any:
        if not field.kind:
            return self._kept[words[0]]
        if field.collection:
            every = field.keys[-1].values(self.board)
            parts = (words[n : n + len(every)] for n in range(0, len(words), len(every)))
            held = (sorted((rank, n) for n, rank in enumerate(part) if rank) for part in parts)
            values: Iterable[Any] = (field.collection(every[n] for _, n in each) for each in held)
        else:
            values = self._codes.decoded(field.kind, words)
        if field.dict_keys:
            return dict(zip(keys_in(field, self.board), values, strict=True))
        return next(iter(values))


class MoveLayout:
    """A move is its kind's number, a hash, and then its fields. All moves are equally wide.

    A choice of several things is laid out as a collection is, with room for the most there can be.
    """

    def __init__(self, kinds: Sequence[type[Move]], codes: Codes) -> None:
        self.kinds, self._codes = kinds, codes
        self.offsets: dict[type[Move], dict[str, int]] = {}
        self.size = 8
        for kind in kinds:
            self.offsets[kind], end = {}, 8
            for name, choice in choices_of(kind).items():
                self.offsets[kind][name] = end
                end += 4 * (choice.span.stop if isinstance(choice, Several) else 1)
            self.size = max(self.size, end)
        self._decoded = lru_cache(_MOVES_KEPT)(self._move)
        self._encoded = lru_cache(_MOVES_KEPT)(self._bytes)

    def encode(self, moves: Iterable[Move]) -> bytes:
        return b"".join(map(self._encoded, moves))

    def decode(self, memory: bytes) -> list[Move]:
        return [*starmap(self._decoded, iter_unpack(f"{self.size}s", memory))]

    def choice(self, kind: FieldType, words: Sequence[int]) -> Any:
        """The value of a field, from the words that begin with it."""
        if isinstance(kind, Several):
            return frozenset(self._codes.decoded(kind.item, words[1 : 1 + words[0]]))
        return next(iter(self._codes.decoded(kind, words[:1])))

    def _move(self, part: bytes) -> Move:
        words = array("i", part)
        kind = self.kinds[words[0]]
        starts = self.offsets[kind]
        return kind(*(self.choice(k, words[starts[n] // 4 :]) for n, k in choices_of(kind).items()))

    def _bytes(self, move: Move) -> bytes:
        words, code = array("i", bytes(self.size)), self._codes.constants.code
        words[0] = self.kinds.index(type(move))
        for name, offset in self.offsets[type(move)].items():
            value = getattr(move, name)
            is_several = isinstance(value, frozenset)
            own = [len(value), *sorted(map(code, value))] if is_several else [code(value)]
            words[offset // 4 : offset // 4 + len(own)] = array("i", own)
        return words.tobytes()
