"""Illegal moves that an editor may have meant: of each kind, one that breaks few restrictions."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ruleslawyer._authoring.board import Hex, Location
from ruleslawyer._authoring.field_types import FieldType, Several
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._engine.ruleset import Game
from ruleslawyer._table.pointing import Named, Target, thing_named, words_in

_COUNTS = (1, 0, 2)
_MOST_VALUES, _MOST_TRIES, _MOST_SHOWN = 12, 500, 6


def near_misses(
    game: Game[Any], targets: Sequence[Target], kinds: Collection[type[Move]]
) -> dict[str, Move]:
    """Moves of these kinds that name every target, by their phrases."""
    search = _Search(game, targets)
    timely = [kind for kind in kinds if is_timely(game, kind)]
    found = [*filter(None, map(search.best, timely))] or [*filter(None, map(search.best, kinds))]
    found.sort(key=lambda each: each[0])
    return {str(move): move for score, move in found[:_MOST_SHOWN] if score.refusing}


def is_timely(game: Game[Any], kind: type[Move]) -> bool:
    """Whether no guard forbids the whole kind, as one about phases does."""
    sweeping = (guard for guard in game.rules.guards[kind] if not guard.choices)
    return all(game.rules.apply(guard, None, game.position) for guard in sweeping)


class _Score(NamedTuple):
    """Lower is better."""

    targets_left_out: int
    is_odd: bool  # it names a place twice, or not in the order in which they were picked
    refusing: int  # guards


class _Search:
    """Tries the values of one field at a time, and keeps whichever does best."""

    def __init__(self, game: Game[Any], targets: Sequence[Target]) -> None:
        self._game, self._targets, self._tries = game, targets, 0

    def best(self, kind: type[Move]) -> tuple[_Score, Move] | None:
        fields = choices_of(kind)
        meant = {name: self._meant(each) for name, each in fields.items()}
        if self._tries > _MOST_TRIES or not any(meant.values()):
            return None
        options = {name: self._options(fields[name], meant[name]) for name in fields}
        if not all(options.values()):
            return None
        first: dict[str, Any] = {}
        for name, values in options.items():  # the first pick goes to the first field, and so on
            first[name] = next((v for v in meant[name] if v not in first.values()), values[0])
        move: Any = kind(**first)
        score = self._score(move)
        for name in [*fields, *fields]:
            for value in options[name] if any(score) else ():
                if (own := self._score(other := replace(move, **{name: value}))) < score:
                    move, score = other, own
        return None if score.targets_left_out else (score, move)

    def _score(self, move: Move) -> _Score:
        self._tries += 1
        rules = self._game.rules
        try:
            named = Named(rules.language, {str(move): move})
            refusing = rules.forbidding(self._game.position, move)
        except Exception:  # a guard may count on another to have refused such a move
            return _Score(len(self._targets) + 1, True, 0)
        places = [str(v) for v in vars(move).values() if isinstance(v, Hex | Location)]
        picked = [target.place for target in self._targets if target.place in places]
        is_odd = len({*places}) < len(places) or places[: len(picked)] != picked
        return _Score(sum(target not in named for target in self._targets), is_odd, len(refusing))

    def _meant(self, field: FieldType) -> list[Any]:
        """The values of a field that the targets name."""
        board, language = self._game.position.board, self._game.rules.language
        if isinstance(field, Several):
            things = frozenset(self._meant(field.item))
            return [things] if things and field.holds(things, board) else []
        if field.base is Hex:
            return [h for t in self._targets for h in board.hexes if str(h) == t.place]
        values = field.values(board) if field.base is not int else ()
        names = [(thing_named(language, value), value) for value in values]
        return [
            value
            for target in self._targets
            for name, value in names
            if name and (name == words_in(target.place) or any(name in n for n in target.names))
        ]

    def _options(self, field: FieldType, meant: Sequence[Any]) -> list[Any]:
        board, others = self._game.position.board, list[Any]()
        if field.base is Hex:
            others = [*[None] * field.optional, *(n for h in meant for n in board.near[h])]
        elif not isinstance(field, Several):
            others = [*(field.values(board) if field.finite else _COUNTS)]
        return [*dict.fromkeys([*meant, *others])][:_MOST_VALUES]
