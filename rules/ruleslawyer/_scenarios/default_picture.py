"""The picture of a game that has no `@diagram`: its places with their pieces, and then the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import chain
from typing import Any

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.pictures import Cell, Picture, Shape, Space, Token
from ruleslawyer._authoring.position import Entry, Field, Position, fields_of
from ruleslawyer._authoring.words import in_order, singular, word_for
from ruleslawyer._engine.claims import mistyped
from ruleslawyer._engine.grids import Grid
from ruleslawyer._engine.ruleset import Game
from ruleslawyer._language.default_phrases import noun_of, player_types, turn_field, winner_field
from ruleslawyer._scenarios.layout import layout_of

_COLOURS = {"white": "#ffffff", "black": "#2b2b2b", "red": "#c8372d", "yellow": "#f0c419"}
_COLOURS |= {"blue": "#2b62b8", "green": "#2e7d46", "orange": "#e8862a", "purple": "#7a4aa8"}
_COLOURS |= {"brown": "#7b5233", "pink": "#e58bb3", "grey": "#888888", "gray": "#888888"}
_OTHER_COLOURS = ("#2b62b8", "#e8862a", "#2e7d46", "#c8372d", "#7a4aa8", "#f0c419", "#7b5233")
_SHAPES: tuple[Shape, ...] = ("circle", "triangle", "square", "diamond")
_FEW_ENTRIES = 8  # a table with more is shown as an area for each value


def default_picture(game: Game[Any]) -> Picture:
    s, places = game.position, game.rules.language.places
    if mistyped(s):
        return Picture("A field is outside its type, so there is no picture")
    fields = fields_of(type(s))
    kind: Any = Hex if s.board.hexes else max(places, key=len, default=None)  # type: ignore[arg-type]
    captioned = (turn_field(fields), winner_field(fields) if s.over else None, fields["over"])
    plain = (f for f in fields.values() if f.kind)
    shown = [f for f in plain if f not in captioned and f.name not in s.unseen]
    on_board = [f for f in shown if any(each and each.base is kind for each in (*f.keys, f.kind))]
    tokens = _pieces(s, on_board, kind)
    areas = tuple(area for f in shown if f not in on_board for area in _areas(s, f))
    if kind in (Hex, None):
        return Picture(
            _caption(s), tuple(Cell(str(h), (*tokens[h],)) for h in s.board.hexes), areas
        )
    layout = layout_of(game.rules, kind)
    shorts = _shortened([*map(str, layout)])
    spaces = tuple(
        Space(str(space), (*tokens[space],), (), shorts[space], at, tuple(map(str, paths)))
        for space, (at, paths) in layout.items()
    )
    return Picture(_caption(s), (), areas, (), spaces, "grid" if issubclass(kind, Grid) else "map")


def _caption(s: Position) -> str:
    fields = fields_of(type(s))
    field = winner_field(fields) if s.over else turn_field(fields)
    if not field or (player := getattr(s, field.name)) is None:
        return "The game is over" * s.over
    return _titled(player) + (" has won" if s.over else "'s turn")


def _pieces(s: Position, fields: Sequence[Field], kind: type) -> defaultdict[Any, list[Token]]:
    """A token for each entry that is about a place and isn't blank. Each field has a shape."""
    found = []
    for n, field in enumerate(fields):
        assert field.kind
        blank = None if field.kind.base is kind else field.kind.default(s.board)
        for entry in field.entries(s.board):
            if (value := entry.get(s)) not in (None, blank):
                parts = [*entry.keys, *[value] * (field.kind.base not in (int, bool))]
                at = parts.pop(next(i for i, part in enumerate(parts) if type(part) is kind))
                number = value if field.kind.base is int and not field.collection else 1
                found.append((at, number, parts, singular(noun_of(field)), _SHAPES[n % 4]))
    letters = _letters(fields, kind)
    tokens = defaultdict[Any, list[Token]](list)
    for at, number, parts, noun, shape in found:
        words = [word_for(part) for part in parts]
        letter = "".join(letters.get(word, word[:2]) for word in words or [noun])
        letter += letters[noun].lower() * (bool(words) and len(fields) > 1)
        tokens[at].append(Token(" ".join([*words, noun]), letter, number, shape, _colour(parts)))
    return tokens


def _letters(fields: Sequence[Field], place: type) -> dict[str, str]:
    """The fewest letters that tell each word from the others, whichever of them are in play."""
    kinds = [k.base for f in fields for k in (*f.keys, f.kind) if k and k.base is not place]
    groups = [[*map(word_for, kind)] for kind in kinds if issubclass(kind, Enum)]
    letters = {}
    for words in (*groups, [singular(noun_of(field)) for field in fields]):
        initials = Counter(word[:1].upper() for word in words)
        for word, short in _shortened(words).items():
            letters[word] = word[:1].upper() if initials[word[:1].upper()] == 1 else _titled(short)
    return letters


def _shortened(names: Sequence[str]) -> dict[str, str]:
    """Up to three characters for each name, all different."""
    shorts = {name: name for name in names if len(name) <= 3}
    taken = {*shorts}
    for name in (each for each in names if each not in shorts):
        bare = "".join(filter(str.isalnum, name))
        options = chain((bare[:2] + last for last in bare[2:]), map(str, range(1000)))
        shorts[name] = next((each for each in options if each not in taken), "?")
        taken.add(shorts[name])
    return shorts


def _colour(parts: Sequence[Any]) -> str:
    named = (_COLOURS.get(word) for part in parts for word in word_for(part).lower().split())
    members = [[*type(part)].index(part) for part in parts if isinstance(part, Enum)]
    usual = _OTHER_COLOURS[members[0] % len(_OTHER_COLOURS)] if members else _COLOURS["grey"]
    return next(filter(None, named), usual)


def _areas(s: Position, field: Field) -> Iterator[Cell]:
    """Whatever isn't at zero, false or none."""
    assert field.kind
    if field.collection:
        for whole in (each for each in field.wholes(s.board) if each.get(s)):
            yield Cell(_label(s, whole), tuple(map(_tile, map(word_for, in_order(whole.get(s))))))
        return
    entries = [*field.entries(s.board)]
    blanks = (None,) if field.kind.optional or issubclass(field.kind.base, Enum) else (0,)
    held = [entry for entry in entries if entry.get(s) not in blanks]
    is_few = len(entries) <= _FEW_ENTRIES and not (field.keys and field.kind.base is bool)
    if is_few or field.kind.base is int:
        for entry in held:
            value = entry.get(s)
            yield Cell(_label(s, entry), (_tile("yes" if value is True else word_for(value)),))
        return
    groups = defaultdict[Any, list[Token]](list)
    for entry in held:
        groups[entry.get(s)].append(_tile(", ".join(map(word_for, entry.keys))))
    for value, tiles in groups.items():
        which = "" if value is True else f" {word_for(value)}"
        yield Cell(_titled(noun_of(field)) + which, tuple(tiles))


def _label(s: Position, entry: Entry) -> str:
    players = player_types(fields_of(type(s)))
    owners = [key for key in entry.keys if type(key) in players][:1]
    others = ", ".join(word_for(key) for key in entry.keys if not any(key is o for o in owners))
    name = "".join(f"{word_for(owner)}'s " for owner in owners) + noun_of(entry.field)
    return _titled(f"{name} for {others}" if others else name)


def _tile(word: str) -> Token:
    return Token(word, word, shape="die", colour="#ffffff")


def _titled(value: object) -> str:
    word = word_for(value)
    return word[:1].upper() + word[1:]
