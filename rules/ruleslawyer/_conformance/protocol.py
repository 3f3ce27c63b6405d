"""Positions and moves as JSON, worked out from a game's annotations."""

import json
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, is_dataclass
from enum import Enum
from functools import cache, lru_cache, reduce
from typing import Any, get_type_hints

from pydantic import PydanticUserError, TypeAdapter

from ruleslawyer._authoring.board import Board, Hex
from ruleslawyer._authoring.field_types import FieldType, Several
from ruleslawyer._authoring.position import Entry, Field, Position, fields_of
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._authoring.words import in_order, word_for
from ruleslawyer._support.errors import RulesLawyerError, input_error
from ruleslawyer._support.memo import by_class

PROTOCOL = 1
_RECENT = 6  # values of a table that are remembered: enough for each player's view of it
Json = dict[str, Any]


class Garbled(RulesLawyerError):
    """JSON that isn't a position or a move of this game."""


@dataclass(frozen=True)
class Reported:
    """What an engine says of a position. The fields that it leaves out are at their defaults."""

    position: Position
    fields: frozenset[str]

    def laid_over(self, ours: Position) -> Position:
        """Our position as it is sent, but with the engine's value for each field that it gave."""
        if ours.board != self.position.board:
            return self.position
        merged = as_sent(ours)
        vars(merged).update((name, getattr(self.position, name)) for name in self.fields)
        return merged

    def agrees_with(self, ours: Position) -> bool:
        names = ("board", *self.fields)
        return all(getattr(ours, name) == getattr(self.position, name) for name in names)


def line_of(message: Json) -> str:
    return json.dumps(message, separators=(",", ":"))


def excerpt(value: object) -> str:
    """Part of what another program sent, made safe for a terminal."""
    text = json.dumps(value)
    return text if len(text) <= 120 else f"{text[:120]}…"


def seen_fields(position: type[Position]) -> list[Field]:
    return [field for field in fields_of(position).values() if field.name not in position.unseen]


def write_position(s: Position) -> Json:
    """Tables nest by key, and leave out the entries that are at their defaults."""
    data: Json = {"board": [str(h) for h in s.board.hexes]}
    for field in seen_fields(type(s)):
        value = getattr(s, field.name)
        if field.collection:
            data[field.name] = _nested(field, s)
            continue
        if not (field.kind and field.keys):
            data[field.name] = written(value) if field.kind else _written_freely(value)
            continue
        data[field.name], default = {}, field.kind.default(s.board)
        for key, each in value.items():
            if each != default:
                *outer, last = map(word_for, key if len(field.keys) > 1 else [key])
                table = data[field.name]
                for name in outer:
                    table = table.setdefault(name, {})
                table[last] = written(each)
    return data


def _nested(field: Field, s: Position) -> Any:
    """Its sets or lists as arrays, under all their keys."""
    data: Json = {}
    for whole in field.wholes(s.board):
        *outer, last = ["", *(str(_written_freely(key)) for key in whole.keys)]
        table = reduce(lambda table, key: table.setdefault(key, {}), outer, data)
        table[last] = _written_freely(whole.get(s))
    return data.get("", {})


def _read_nested(field: Field, data: Any, s: Position) -> None:
    assert field.collection
    things = _item_words(field.keys[-1], s.board)
    for keys, found in _leaves(field, data, s.board):
        names = [*map(str, found)] if isinstance(found, list) else None
        if names is None or len(things.keys() & names) < len(names):
            raise Garbled(f"{field.name} can't be {excerpt(data)}.")
        Entry(field, keys).set(s, field.collection(things[name] for name in names))


def read_position(position: type[Position], data: Any) -> Position:
    _expect_keys(data, ["board", *(field.name for field in seen_fields(position))], "a position")
    return read_reported(position, data, Board()).position


def read_reported(position: type[Position], data: Any, board: Board) -> Reported:
    """A position with any of its fields. It is on this board, unless it names another."""
    fields = [f for f in seen_fields(position) if isinstance(data, dict) and f.name in data]
    names = [field.name for field in fields]
    has_board = isinstance(data, dict) and "board" in data
    _expect_keys(data, names + ["board"] * has_board, "a position")
    s = position(_board(data["board"]) if has_board else board)
    for field in fields:
        if not field.kind:
            setattr(s, field.name, _read_freely(position, field.name, data[field.name]))
            continue
        if field.collection:
            _read_nested(field, data[field.name], s)
            continue
        for keys, value in _leaves(field, data[field.name], s.board):
            Entry(field, keys).set(s, _read(field.kind, value, s.board, field.name))
    return Reported(s, frozenset(names))


class Reader:
    """Reads an engine's positions. They share unchanged tables, so none may be altered."""

    def __init__(self, position: type[Position]) -> None:
        self._class, self._defaults = position, cache(position)
        self._recent: dict[tuple[Board, str], deque[tuple[Any, Any]]] = {}

    def read(self, data: Any, board: Board) -> Reported:
        if not isinstance(data, dict):
            return read_reported(self._class, data, board)
        board, known = _board(data["board"]) if "board" in data else board, dict[str, Any]()
        for name, sent in data.items():
            earlier = self._recent.get((board, name), ())
            known.update((name, value) for was, value in earlier if was == sent)
        new = read_reported(self._class, {n: v for n, v in data.items() if n not in known}, board)
        values = {name: getattr(new.position, name) for name in new.fields}
        for name in (name for name in values if isinstance(data[name], dict)):
            self._recent.setdefault((board, name), deque(maxlen=_RECENT)).append(
                (data[name], values[name])
            )
        vars(new.position).update(vars(self._defaults(board)) | known | values)
        return Reported(new.position, new.fields.union(known))


def as_sent(s: Position) -> Position:
    """The position without its unseen fields, which is all that another engine knows of it."""
    bare, defaults = s.copy(), type(s)(s.board)
    for name in s.unseen:
        setattr(bare, name, getattr(defaults, name))
    return bare


def write_move(move: Move) -> Json:
    return {type(move).__name__: {name: written(value) for name, value in vars(move).items()}}


def read_move(kinds: Mapping[str, type[Move]], data: Any, board: Board) -> Move:
    if not isinstance(data, dict) or len(data) != 1 or not data.keys() <= kinds.keys():
        raise Garbled(f"{excerpt(data)} is no move of this game.")
    [(name, values)] = data.items()
    choices = choices_of(kinds[name])
    _expect_keys(values, choices, name)
    chosen = {key: _read(kind, values[key], board, key) for key, kind in choices.items()}
    if any(not kind.finite and (chosen[key] or 0) < 0 for key, kind in choices.items()):
        raise Garbled(f"{excerpt(data)} has a count below zero.")
    return kinds[name](**chosen)


def written(value: Any) -> Any:
    if isinstance(value, frozenset):
        return [*map(written, in_order(value))]
    return word_for(value) if isinstance(value, Enum | Hex) else value


def _read(kind: FieldType, value: Any, board: Board, name: str) -> Any:
    if isinstance(kind, Several):
        items = value if isinstance(value, list) else [None]
        things = frozenset(_read(kind.item, each, board, name) for each in items)
        if len(things) == len(items) and kind.holds(things, board):
            return things
    elif kind.base in (int, bool):
        # Some languages have only one type of number, and write 2 as 2.0.
        value = int(value) if type(value) is float and value.is_integer() else value
        if kind.holds(value, board):
            return value
    elif value is None and kind.optional:
        return None
    elif isinstance(value, str) and (found := _words(kind, board).get(value)) is not None:
        return found
    raise Garbled(f"{name} can't be {excerpt(value)}.")


def _leaves(
    field: Field, data: Any, board: Board, keys: tuple[Any, ...] = ()
) -> Iterator[tuple[tuple[Any, ...], Any]]:
    if len(keys) == len(field.dict_keys):
        yield keys, data
        return
    if not isinstance(data, dict):
        raise Garbled(f"{field.name} has {excerpt(data)} where an object belongs.")
    words = (_item_words if field.collection else _words)(field.keys[len(keys)], board)
    for key, value in data.items():
        if key not in words:
            raise Garbled(f"{field.name} has no key {excerpt(key)}.")
        yield from _leaves(field, value, board, (*keys, words[key]))


@lru_cache(maxsize=1024)
def _words(kind: FieldType, board: Board) -> Mapping[str, Any]:
    return {word_for(value): value for value in kind.values(board) if value is not None}


@lru_cache(maxsize=1024)
def _item_words(kind: FieldType, board: Board) -> Mapping[str, Any]:
    """In a set or a list, and in the keys to one, an enum may go by its value too."""
    return {**_words(kind, board), **{str(_written_freely(v)): v for v in kind.values(board)}}


def _expect_keys(data: Any, keys: Iterable[str], what: str) -> None:
    if not isinstance(data, dict):
        raise Garbled(f"{excerpt(data)} isn't {what}.")
    for key in sorted(data.keys() ^ set(keys)):
        raise Garbled(f"{what} {'has no' if key in data else 'needs the'} field {excerpt(key)}.")


def _board(labels: Any) -> Board:
    if not isinstance(labels, list) or not all(isinstance(label, str) for label in labels):
        raise Garbled(f"board must be a list of hexes, not {excerpt(labels)}.")
    try:
        return _board_of(tuple(labels))
    except ValueError:
        raise Garbled(f"{excerpt(labels)} isn't a connected set of hexes.") from None


@lru_cache(maxsize=64)
def _board_of(labels: tuple[str, ...]) -> Board:
    return Board(map(Hex.named, labels))


def _written_freely(value: Any) -> Any:
    """For the fields that hold ordinary Python data."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Mapping) or is_dataclass(value):
        items = value.items() if isinstance(value, Mapping) else vars(value).items()
        return {str(_written_freely(key)): _written_freely(each) for key, each in items}
    if isinstance(value, set | frozenset):
        return sorted(map(_written_freely, value), key=str)
    if isinstance(value, tuple | list):
        return list(map(_written_freely, value))
    if not isinstance(value, str | int | float | None):
        cause = f"A position holds a {type(value).__name__}, which has no JSON form."
        raise input_error(cause, "Use numbers, words, enums, tuples or dataclasses.")
    return written(value)


def _read_freely(position: type[Position], name: str, value: Any) -> Any:
    try:
        return _adapter(position, name).validate_python(value)
    except (ValueError, PydanticUserError):
        raise Garbled(f"{name} can't be {excerpt(value)}.") from None


@by_class
def _adapter(position: type[Position], name: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(position, include_extras=True)[name])
