"""Checks a compiled game. Compiled code tests the claims, and CPython does what that can't."""

from functools import cached_property
from typing import Any, Literal

from ruleslawyer._compiled.engine import Stop, Trapped
from ruleslawyer._engine.claims import concerns
from ruleslawyer._engine.ruleset import Game
from ruleslawyer._play.claim_monitor import ClaimMonitor, FieldsRead
from ruleslawyer._play.random_games import CompilerFault, Start

#: Compiled code has found it "broken". One that is "doubtful" has upset CPython.
Outcome = Literal["sound", "broken", "doubtful"]


class Review:
    """CPython tests the claims that didn't compile, and traces each move that takes a new branch.

    It also reads back the phrases of the first game, and tests every claim at a few moves.
    """

    def __init__(self, monitor: ClaimMonitor, start: Start) -> None:
        self._monitor, self._start, self._is_first = monitor, start, True
        self.outcome: Outcome = "sound"  # of the last game

    def __call__(self, game: Game[Any]) -> None:
        try:
            self.outcome = self._checked(game)
        except (Trapped, CompilerFault):
            raise
        except Exception:  # the monitor will say what it is, when it replays the game
            self.outcome = "doubtful"
        self._is_first = False

    @cached_property
    def _held_at_first(self) -> FieldsRead:
        assert self._start.engine
        compiled = dict.fromkeys(self._start.engine.program.claims, frozenset[str]())
        return self._monitor.held_in(self._start.position) | compiled

    def _checked(self, game: Game[Any]) -> Outcome:
        monitor, engine, record = self._monitor, self._start.engine, game.record
        held = {**self._held_at_first}
        assert engine

        def next_stop(step: int) -> int:
            engine.watch(frozenset().union(*held.values()))
            due = [claim for claim in monitor.claims if claim not in held]
            for n in range(step, len(record)) if due or self._is_first else ():
                is_unread = self._is_first and record[n] not in monitor.read_back
                if is_unread or any(concerns(claim, type(record[n])) for claim in due):
                    return n + 1
            return len(record)

        for stop, (before, move, after) in self._start.reviewed(game, next_stop):
            assert move
            if stop & Stop.FAULT:
                return "broken"
            if stop & Stop.SAMPLED:
                monitor.checked_move(Game(game.rules, before), {}, before, move)
            if stop & Stop.AWAITED:
                monitor.checked_move(Game(game.rules, before), held, before, move)
            else:
                monitor.check_phrase(Game(game.rules, before), move)
                monitor.check_claims(held, before, move, after, engine.changed())
        return "sound"
