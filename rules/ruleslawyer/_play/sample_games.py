"""A few whole random games, for finding out whether something can happen in play."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from itertools import islice
from random import Random

from ruleslawyer._authoring.field_types import FieldType
from ruleslawyer._authoring.position import NO_BOARD, Position
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._checked.digest_scope import digest_scope
from ruleslawyer._checked.digests import closure_of, digests_of
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._play.loop import play
from ruleslawyer._play.policies import RandomPolicy
from ruleslawyer._scenarios.writer import Record
from ruleslawyer._support.cache import Cache
from ruleslawyer._support.limits import SAMPLE_GAMES, SAMPLE_MOVES


@dataclass(frozen=True)
class Playout:
    setup: str
    moves: tuple[Move, ...]

    def record(self, length: int, *more: Move) -> Record:
        return Record(self.setup, tuple(map(str, (*self.moves[:length], *more))))


@dataclass(frozen=True)
class _Filed:
    moves: list[tuple[int, tuple[int | None, ...]]]  # each kind and each choice, by its number


def playouts(rules: RuleSet, cache: Cache | None = None) -> Iterator[Playout]:
    seeds = range(SAMPLE_GAMES if rules.setups else 0)
    return (_kept(rules, seed, cache) if cache else _playout(rules, seed) for seed in seeds)


@lru_cache(maxsize=4 * SAMPLE_GAMES)
def _playout(rules: RuleSet, seed: int) -> Playout:
    setup = _setup_for(rules, seed)
    turns = play(Game(rules, rules.setups[setup]), RandomPolicy(rules, Random(seed)))
    return Playout(setup, tuple(turn.made for turn in islice(turns, SAMPLE_MOVES) if turn.made))


def _setup_for(rules: RuleSet, seed: int) -> str:
    return list(rules.setups)[seed % len(rules.setups)]


@lru_cache(maxsize=4 * SAMPLE_GAMES)
def _kept(rules: RuleSet, seed: int, cache: Cache) -> Playout:
    """Filed under the digests of its setup and of every kind of move."""
    if not cache.folder or not (scope := digest_scope(rules)):
        return _playout(rules, seed)
    setup, digests = _setup_for(rules, seed), digests_of(rules).of_each(rules.kinds)
    start = closure_of(rules.book, rules.setups[setup]).digest
    key = Cache.key("sample game", scope, str(seed), start, *digests)
    if filed := cache.get(key, _Filed):
        return Playout(setup, tuple(_move(rules.kinds[n], codes) for n, codes in filed.moves))
    game = _playout(rules, seed)
    if not rules.altered():  # or a later run, which didn't play it, would miss that
        moves = [(rules.kinds.index(type(move)), _codes(move)) for move in game.moves]
        cache.put(key, _Filed(moves), _Filed)
    return game


def _codes(move: Move) -> tuple[int | None, ...]:
    values = ((kind, getattr(move, name)) for name, kind in choices_of(type(move)).items())
    return tuple(
        kind.values(NO_BOARD).index(v) if _is_listed(kind) else None if v is None else int(v)
        for kind, v in values
    )


def _is_listed(kind: FieldType) -> bool:
    return not issubclass(kind.base, int) or issubclass(kind.base, Enum)


def _move(kind: type[Move], codes: tuple[int | None, ...]) -> Move:
    values = (
        None
        if code is None
        else each.values(NO_BOARD)[code]
        if _is_listed(each)
        else each.base(code)
        for each, code in zip(choices_of(kind).values(), codes, strict=True)
    )
    return kind(*values)


def first_reached(rules: RuleSet, spot: Callable[[Position], Move | None]) -> Record | None:
    """A record that ends with a move that `spot` picks out, if any game offers one."""
    for playout in playouts(rules):
        s = rules.setups[playout.setup]
        for length, move in enumerate(playout.moves):
            if spotted := spot(s):
                return playout.record(length, spotted)
            s = rules.after(s, move)
    return None
