"""The rules that follow from a game's types: cards and pieces are conserved, and dice are fair."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from pathlib import Path
from typing import Any, get_args, get_type_hints

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.claims import invariant, promise
from ruleslawyer._authoring.dice import Dice
from ruleslawyer._authoring.field_types import OneOfEach
from ruleslawyer._authoring.pieces import holders_of, is_counted
from ruleslawyer._authoring.position import NO_BOARD, Field, Position, fields_of, place_of_class
from ruleslawyer._authoring.rules import Move, weight
from ruleslawyer._authoring.words import listed, plural
from ruleslawyer._code.declarations import Code
from ruleslawyer._code.source import Source
from ruleslawyer._sentences import trees as t
from ruleslawyer._support.errors import Place, refuse, unknown
from ruleslawyer._support.text import spaced

_THING = t.name("thing")


def with_implied_rules(code: Code) -> Code:
    claims = (each for kind in code.subclasses(Position)[:1] for each in _conservation(kind))
    weights = (each for kind in code.moves if kind.chance for each in _dice_weights(kind))
    return replace(code, sources=(*code.sources, *claims, *weights))


def _dice_weights(kind: type[Move]) -> Iterator[Source]:
    for name, annotation in get_type_hints(kind, include_extras=True).items():
        for dice in (each for each in get_args(annotation) if isinstance(each, Dice)):
            ways = ast.Subscript(t.value(dice.ways), t.name(name), ast.Load())
            title = f"ways_to_roll_{kind.__name__.lower()}_{name}"
            tie = weight(kind.clause, kind)
            yield t.define(tie, title, [t.POSITION, name], [ast.Return(ways)], _place(kind))


def _conservation(position: type[Position]) -> Iterator[Source]:
    fields, place = fields_of(position), _place(position)
    mentions = getattr(position, "mentions", ())
    refuse(unknown("field", name, fields, place) for name in mentions if name not in fields)

    def claim(tie: t.Tie, title: str, says: str, arguments: list[str], test: ast.expr) -> Source:
        every = t.over("all", test, "thing", t.value(kind))
        source = t.define(tie, title.replace(" ", "_"), arguments, [ast.Return(every)], place)
        source.rule.function.__doc__ = says
        return source

    for kind, holders in holders_of(position).items():
        noun, where = spaced(kind.__name__).lower(), listed(field.name for field in holders)
        if issubclass(kind, OneOfEach):
            once = t.compare(_number(kind, holders, "s"), ast.LtE, t.value(1))
            says = f"No {noun} is in two places among {where}."
            yield claim(invariant(), f"no {noun} twice", says, ["s"], once)
        elif counts := [field for field in holders if is_counted(field)]:
            tests = (_across("all", kind, field, "s") for field in counts)
            says = f"There are never fewer than no {plural(noun)} in any place."
            yield claim(invariant(), f"no {noun} owed", says, ["s"], t.all_of(*tests))
        same = t.compare(_number(kind, holders, "before"), ast.Eq, _number(kind, holders, "after"))
        says = f"{plural(noun).capitalize()} only move among {where}: none appears or vanishes."
        yield claim(promise(), f"{plural(noun)} conserved", says, ["before", "after"], same)


def _number(kind: type[Enum], holders: Sequence[Field], position: str) -> ast.expr:
    total, *others = (_across("sum", kind, field, position) for field in holders)
    for other in others:
        total = ast.BinOp(total, ast.Add(), other)
    return total


def _across(function: str, kind: type[Enum], field: Field, position: str) -> ast.expr:
    """The `sum` of how many of the thing each entry has, or that `all` have at least none."""
    keys = [t.name(f"key{n}") for n in range(len(field.dict_keys))]
    if is_counted(field):
        keys[max(n for n, key in enumerate(field.keys) if key.base is kind)] = _THING
    found = t.field(t.name(position), field.name, *keys)
    if function == "all":
        found = t.compare(found, ast.GtE, t.value(0))
    elif field.collection:
        found = t.call("int", t.compare(_THING, ast.In, found))
    elif not is_counted(field):
        found = t.call("int", t.compare(found, ast.Is, _THING))
    for key, each in zip(keys, field.dict_keys, strict=True):
        values: Any = t.value(each.span or tuple(each.values(NO_BOARD)))
        if each.base is Hex:
            values = t.field(t.field(t.name(position), "board"), "hexes")
        found = found if key is _THING else t.over(function, found, ast.unparse(key), values)
    return found


def _place(kind: type) -> Place:
    """Just its module's name, if another game of the same name is the one that is imported."""
    return place_of_class(kind) or Place(Path(kind.__module__))
