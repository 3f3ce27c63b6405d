"""A second import of a game, so that nothing that one rule set does can alter the other."""

from collections.abc import Iterable
from copy import deepcopy
from enum import EnumType
from functools import lru_cache
from typing import Any

from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._vocabulary.board import Board


def imported_afresh(rules: RuleSet) -> RuleSet:
    return _afresh(rules.book).rules(rules.selection)


@lru_cache(maxsize=2)
def _afresh(book: Rulebook) -> Rulebook:
    return Rulebook(book.folders, shared=False)


class Converter:
    """Rewrites a value from one import of a game in the classes of another."""

    def __init__(self, source: RuleSet, target: RuleSet) -> None:
        self._twins: dict[int, Any] = {}
        theirs = _classes(target)
        for name, kind in _classes(source).items():
            if twin := theirs.get(name):
                self._twins[id(kind)] = twin
                if isinstance(kind, EnumType):
                    self._add_members(kind, twin)

    def __call__(self, value: Any, board: Board | None = None) -> Any:
        """The board, which holds nothing of the game's, is shared and not copied."""
        return deepcopy(value, self._twins | {id(board): board})

    def _add_members(self, ours: Any, theirs: Any) -> None:
        for member in ours._value2member_map_.values():  # which has a Flag's combinations too
            is_named = member.name in theirs.__members__
            self._twins[id(member)] = theirs[member.name] if is_named else theirs(member.value)


def _classes(rules: RuleSet) -> dict[str, type]:
    codes = [rules.book.code, *(amender.code for amender in rules.amenders)]
    return dict(_named(kind for code in codes for kind in code.classes))


def _named(classes: Iterable[type]) -> Iterable[tuple[str, type]]:
    for kind in classes:
        yield f"{kind.__module__}.{kind.__qualname__}", kind
        inner = (each for each in vars(kind).values() if isinstance(each, type))
        yield from _named(
            each for each in inner if each.__qualname__.startswith(f"{kind.__qualname__}.")
        )
