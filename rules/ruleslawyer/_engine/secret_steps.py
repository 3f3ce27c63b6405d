"""The steps that a game has if it has secrets."""

from typing import Any

from ruleslawyer._authoring.steps import then
from ruleslawyer._engine.builtin_steps import entry_named
from ruleslawyer._engine.ruleset import Game
from ruleslawyer._engine.views import hidden_from, player_named
from ruleslawyer._support.errors import expect


@then("{player} can see the position's {name}( for {keys})")
def can_see(game: Game[Any], player: str, name: str, keys: str = "") -> None:
    expect(name, "seen", _sight(game, player, name, keys))


@then("{player} can't/cannot see the position's {name}( for {keys})")
def cannot_see(game: Game[Any], player: str, name: str, keys: str = "") -> None:
    """The player may still be able to work it out."""
    expect(name, "hidden", _sight(game, player, name, keys))


def _sight(game: Game[Any], player: str, name: str, keys: str) -> str:
    hidden = hidden_from(game.rules, game.position, player_named(game.rules, player))
    return "hidden" if entry_named(game.position, name, keys) in hidden else "seen"
