"""Speaks the protocol of `ruleslawyer conform` for an engine that can be called from Python.

It needs only the standard library, so a copy of this file works where ruleslawyer isn't installed.
"""

import json
import os
import sys
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import redirect_stdout
from functools import reduce
from importlib import import_module
from typing import Any, TypeVar

__all__ = ["serve", "serve_open_spiel"]

State = TypeVar("State")
Json = Mapping[str, Any]


def serve(
    name: str,
    setups: Mapping[str, Callable[[], State]],
    moves: Callable[[State], Iterable[Sequence[Any]]],
    play: Callable[[State, Any], State | None],
    *,
    position: Callable[[State], Json] = lambda state: {},
    scores: Callable[[State], Mapping[str, float]] | None = None,
    view: Callable[[State, str], Json] | None = None,
) -> None:
    """Answers requests until standard input ends. Whatever the engine prints goes to the log.

    `setups` has a function that starts a game, for each of our setups that the engine has.
    `moves` gives `(move, action)` for each legal move, or `(move, action, odds)` for one of chance.
    The move is ours, as JSON. The action is the engine's, and is handed to `play`, which returns
    the next state, or None if it has altered this one.

    `position` gives whichever of our fields the engine has, and `view` those that a player sees.
    `scores` is asked once there are no moves left.
    """
    state: Any = None
    listed: list[Sequence[Any]] | None = None

    def answer(request: Json) -> Json:
        nonlocal state, listed
        if request["do"] == "start":
            return {"protocol": 1, "engine": name, "begins": [*setups], "views": bool(view)}
        if request["do"] == "begin":
            own = {setup.lower(): begin for setup, begin in setups.items()}
            state, listed = own[request["setup"]](), None
            return {"position": position(state)}
        if request["do"] == "view" and view:
            return {"position": view(state, request["player"])}
        if request["do"] not in ("moves", "play"):
            return {"unsupported": f"I can't {request['do']}"}
        listed = [*moves(state)] if listed is None else listed
        if request["do"] == "moves":
            return _listing(listed) | ({"scores": scores(state)} if scores and not listed else {})
        wanted = _unordered(request["move"])
        for _, action, *_ in (each for each in listed if _unordered(each[0]) == wanted):
            following = play(state, action)
            state, listed = state if following is None else following, None
            return {"position": position(state)}
        return {"illegal": True}

    # An engine in C++ prints to the descriptor itself.
    with os.fdopen(os.dup(1), "w", encoding="utf-8") as answers, redirect_stdout(sys.stderr):
        os.dup2(2, 1)
        for line in filter(bytes.strip, sys.stdin.buffer):
            try:
                text = json.dumps(answer(json.loads(line)), default=_plain)
            except Exception as error:
                traceback.print_exc()
                text = json.dumps({"error": f"{type(error).__name__}: {error}"})
            print(text, file=answers, flush=True)


def serve_open_spiel(
    game: str,
    players: Sequence[str],
    moves: Callable[[Any, str | None], Iterable[Sequence[Any]]],
    *,
    setup: str = "standard",
    score: Callable[[float], float] = float,
    position: Callable[[Any], Json] = lambda state: {},
    view: Callable[[Any, int], Json] | None = None,
) -> None:
    """As `serve`, for a game of OpenSpiel's. The command's arguments are that game's options.

    `moves` is told whose turn it is, or None for chance. It gives each move followed by the one or
    more actions that make it up. `score` turns one of OpenSpiel's returns into our score.
    """
    loaded = import_module("pyspiel").load_game(f"{game}({','.join(sys.argv[1:])})")

    def listed(state: Any) -> Iterable[Sequence[Any]]:
        odds = dict(state.chance_outcomes()) if state.is_chance_node() else {}
        player = players[state.current_player()] if state.is_player_node() else None
        for move, *actions in () if state.is_terminal() else moves(state, player):
            yield move, actions, odds.get(actions[0])

    serve(
        f"OpenSpiel's {' '.join([game, *sys.argv[1:]])}",
        {setup: loaded.new_initial_state},
        listed,
        lambda state, actions: reduce(lambda s, action: s.child(action), actions, state),
        position=position,
        scores=lambda state: dict(zip(players, map(score, state.returns()), strict=True)),
        view=(lambda state, player: view(state, players.index(player))) if view else None,
    )


def _listing(listed: Sequence[Sequence[Any]]) -> dict[str, Any]:
    odds = [each[2] if len(each) > 2 else None for each in listed]
    has_odds = any(each is not None for each in odds)
    return {"moves": [each[0] for each in listed]} | ({"odds": odds} if has_odds else {})


def _unordered(move: Json) -> Json:
    """A choice of several things is the same in any order."""
    several = list, tuple, set, frozenset
    return {
        kind: {name: {*each} if isinstance(each, several) else each for name, each in own.items()}
        for kind, own in move.items()
    }


def _plain(value: Any) -> Any:
    """For what JSON lacks, such as a set or a `Fraction`."""
    return [*value] if isinstance(value, Iterable) else float(value)
