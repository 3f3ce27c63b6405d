"""Which player makes each kind of move, in a game with secrets."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import get_type_hints

from ruleslawyer._authoring.field_types import FieldType, field_type_of
from ruleslawyer._authoring.position import NO_BOARD, Field, Position, fields_of, place_of_class
from ruleslawyer._authoring.rules import Move, Rule, choices_of
from ruleslawyer._code.source import Source
from ruleslawyer._support.errors import Problem, refuse

_CALL = re.compile(r"(\w+)\(([\w, ]*)\)")


@dataclass(frozen=True)
class Mover:
    """A field of the move or else of the position; or a rule's answer, given such fields."""

    names: tuple[str, ...]
    source: Source | None = None
    takes: tuple[FieldType, ...] = ()  # the types of the rule's arguments, after the position


@lru_cache(maxsize=256)
def annotations_of(rule: Rule) -> tuple[list[object], object]:
    """Of its arguments, and of its result."""
    hints, code = get_type_hints(rule.function, include_extras=True), rule.function.__code__
    return [hints.get(name) for name in code.co_varnames[: code.co_argcount]], hints.get("return")


def movers_of(
    kinds: Iterable[type[Move]],
    sources: Mapping[Rule, Source],
    position: type[Position],
    secret: Iterable[Field],
    player: FieldType,
) -> dict[type[Move], Mover]:
    """For each kind of move that a player chooses."""
    fields = fields_of(position)
    in_view = {f.name: f.kind for f in fields.values() if f.kind and not f.keys and f not in secret}
    usual = () if "made_by" in fields else position.made_by
    movers, problems, queries = {}, [], defaultdict[str, list[tuple[Rule, Source]]](list)
    for rule in (rule for rule in sources if rule.role == "rule"):
        queries[rule.name].append((rule, sources[rule]))
    for kind in (kind for kind in kinds if not kind.chance and kind._by is not None):
        types = {**in_view, **choices_of(kind)}
        found = (_mover(by, types, queries, player) for by in ([kind._by] if kind._by else usual))
        if mover := next(filter(None, found), None):
            movers[kind] = mover
        else:
            problems.append(_no_mover(kind, [name for name in types if types[name] == player]))
    refuse(problems)
    return movers


def _mover(
    by: str,
    types: Mapping[str, FieldType],
    queries: Mapping[str, list[tuple[Rule, Source]]],
    player: FieldType,
) -> Mover | None:
    if not (call := _CALL.fullmatch(by)):
        return Mover((by,)) if types.get(by) == player else None
    names = tuple(re.findall(r"\w+", call[2]))
    if len(named := queries.get(call[1], [])) != 1 or not types.keys() >= {*names}:
        return None
    ((rule, source),) = named
    taken, result = annotations_of(rule)
    takes = tuple(kind for kind in map(field_type_of, taken[1:]) if kind and kind.finite)
    gives = field_type_of(result)
    if not gives or (gives.base, gives.span) != (player.base, player.span):
        return None
    if not len(names) == len(takes) == len(taken) - 1:
        return None
    fits = all(map(_is_within, (types[name] for name in names), takes))
    return Mover(names, source, takes) if fits else None


@lru_cache(maxsize=256)
def _is_within(kind: FieldType, wider: FieldType) -> bool:
    is_alike = kind.finite and kind.base is wider.base
    return is_alike and all(wider.holds(value, NO_BOARD) for value in kind.values(NO_BOARD))


def _no_mover(kind: type[Move], players: Iterable[str]) -> Problem:
    cause = (
        f"{kind.__name__} is made by {kind._by}, which is no player that all can see."
        if kind._by
        else f"The game has secrets, so {kind.__name__} must say who makes it."
    )
    options = "".join(f'by="{name}", or ' for name in players)
    fix = f"Beside its clause, write {options}by=None if no player chooses it."
    if "(" in (kind._by or ""):
        fix = "Name a @rule that is annotated to take the position and those fields, and to return "
        fix += "a player."
    return Problem(cause, fix, place_of_class(kind))
