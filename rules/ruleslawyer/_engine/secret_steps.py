"""The steps that a game has if it has secrets."""

from typing import Any

from ruleslawyer._authoring.steps import then
from ruleslawyer._engine.builtin_steps import entry_named
from ruleslawyer._engine.ruleset import Game
from ruleslawyer._engine.views import hidden_from, player_named, sees_move
from ruleslawyer._support.errors import expect, input_error


@then("{player} can see the position's {name}( for {keys})")
def can_see(game: Game[Any], player: str, name: str, keys: str = "") -> None:
    expect(name, "seen", _sight(game, player, name, keys))


@then("{player} can't/cannot see the position's {name}( for {keys})")
def cannot_see(game: Game[Any], player: str, name: str, keys: str = "") -> None:
    """The player may still be able to work it out."""
    expect(name, "hidden", _sight(game, player, name, keys))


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


def _sight(game: Game[Any], player: str, name: str, keys: str) -> str:
    hidden = hidden_from(game.rules, game.position, player_named(game.rules, player))
    return "hidden" if entry_named(game.position, name, keys) in hidden else "seen"
