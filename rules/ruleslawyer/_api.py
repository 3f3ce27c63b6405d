"""The way in for programs."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from ruleslawyer._engine.open_game import open_game
from ruleslawyer._engine.rulebook import Selection
from ruleslawyer._engine.ruleset import RuleSet


def load(
    game: str,
    *,
    project: str | PathLike[str] | None = None,
    with_: Iterable[str | PathLike[str]] = (),
    without: Iterable[str] = (),
    readings: Mapping[str, str] | None = None,
) -> RuleSet:
    """A game's rules, chosen as `--project`, `--with`, `--without` and `--reading` choose them."""
    book = open_game(game, None if project is None else Path(project), judging=False)
    chosen = tuple((readings or {}).items())
    return RuleSet.chosen(book, Selection(tuple(map(str, with_)), tuple(without), chosen))
