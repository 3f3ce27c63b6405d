"""The steps that a game has if it has secrets."""

import re
from typing import Any

from ruleslawyer._authoring.steps import then
from ruleslawyer._engine.builtin_steps import entries_named
from ruleslawyer._engine.ruleset import Game
from ruleslawyer._engine.views import hidden_from, player_named, sees_move
from ruleslawyer._support.errors import expect, input_error

_FIELD = r"(?:the position's |(?P<owner>.+?)'s |the )(?P<name>.+?)(?: for (?P<keys>.+))?"


@then("{player} can see {field}")
def can_see(game: Game[Any], player: str, field: str) -> None:
    """All of it. Write "the deck", "Red's hand" or "the position's hand for Red, truce"."""
    expect(field, "seen", _sight(game, player, field))


@then("{player} can't/cannot see {field}")
def cannot_see(game: Game[Any], player: str, field: str) -> None:
    """Any of it. The player may still be able to work it out."""
    expect(field, "hidden", _sight(game, player, field))


@then('{player} would see "{move}"')
def would_see(game: Game[Any], player: str, move: str) -> None:
    """If it were made now. It must be a single legal move."""
    expect(f'"{move}"', "seen", _sight_of_move(game, player, move))


@then('{player} would not see "{move}"')
def would_not_see(game: Game[Any], player: str, move: str) -> None:
    expect(f'"{move}"', "hidden", _sight_of_move(game, player, move))


def _sight_of_move(game: Game[Any], player: str, text: str) -> str:
    rules, game = game.rules, game.copy()
    if not (move := rules.language.read_move(game, text)):
        raise input_error(f'"{text}" stands for several moves.', "Name one of them.")
    rules.language.prepare(game, move)
    rules.refuse_illegal(game.position, move)
    is_seen = sees_move(rules, game.position, move, player_named(rules, player))
    return "seen" if is_seen else "hidden"


def _sight(game: Game[Any], player: str, field: str) -> str:
    if not (found := re.fullmatch(_FIELD, field, re.IGNORECASE)):
        raise input_error(f'"{field}" names no field.', """Write "the deck" or "Red's hand".""")
    keys = ", ".join(filter(None, found.group("owner", "keys")))
    entries = {*entries_named(game.position, found["name"].replace(" ", "_"), keys)}
    hidden = entries & {*hidden_from(game.rules, game.position, player_named(game.rules, player))}
    return "seen" if not hidden else "hidden" if hidden == entries else "partly hidden"
