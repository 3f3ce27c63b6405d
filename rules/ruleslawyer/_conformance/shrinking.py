"""Looks for a simpler way to the same difference: a smaller position, or else a shorter game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice, pairwise
from random import Random

from ruleslawyer._authoring.rules import Move
from ruleslawyer._code.move_generator import open_kinds
from ruleslawyer._conformance.cases import Case, LineOfPlay, positions_on
from ruleslawyer._conformance.child_process import Trouble
from ruleslawyer._conformance.client import Engine
from ruleslawyer._conformance.observations import MoveSeen, Observation, ViewSeen
from ruleslawyer._conformance.observing import exchanges
from ruleslawyer._conformance.protocol import as_sent
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._play.loop import play
from ruleslawyer._play.policies import Following
from ruleslawyer._scenarios.drawing import hexes_of
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.shrink import Script, shrink, without_runs
from ruleslawyer._scenarios.writer import Record, givens_for, steps

_PASSES = 3  # over a game, that may go by with nothing gained
_Moves = Sequence[Move]


class Shrinker:
    def __init__(
        self,
        rules: RuleSet,
        engine: Engine,
        seen: Observation,
        is_alike: Callable[[Observation], bool],
        budget: int,
    ) -> None:
        """The budget is the moves that the engine may be sent, to shorten a game."""
        self._rules, self._engine, self._is_alike = rules, engine, is_alike
        self.seen, self._budget, self._random = seen, budget, Random(0)
        self._last = (seen.move,) if isinstance(seen, MoveSeen) else ()
        self._open_kinds = open_kinds(rules, [kind for kind in rules.kinds if not kind.resigns])

    def start(self, case: Case) -> Script:
        """The steps that lead to the simplest such difference, which is then `seen`."""
        rules, line = self._rules, self.seen.line
        is_setup = self.seen.line.setup and not self.seen.made
        can_load = self._engine.loads_anything and not is_setup
        givens = givens_for(rules, self.seen.position) if can_load else None
        if givens and self._shows_after(givens):
            return shrink(rules, givens, self._shows_after)
        # Steps can't arrange the position, or the engine has to play its way there.
        idle = 0
        while self._budget > 0 and idle < _PASSES:
            before = self._record()
            without_runs(before, self._shorter)
            idle = idle + 1 if len(self._record()) == len(before) else 0
        setups = (name for name, s in rules.setups.items() if as_sent(s) == as_sent(line.start))
        if setup := line.setup or next(setups, ""):
            opening: Script = Record(setup, ()).steps
        else:
            opening = case.givens or givens_for(rules, line.start) or ()
        return [*opening, *steps("when", map(str, self._record()))]

    def _record(self) -> _Moves:
        """The moves that were made on the way to it."""
        line = self.seen.line
        turns = zip(
            line.moves[: self.seen.made], pairwise(positions_on(self._rules, line)), strict=False
        )
        return [move for move, (before, after) in turns if before is not after]

    def _shows_after(self, givens: Script) -> bool:
        if not (run := attempt(self._rules, givens)):
            return False
        s = as_sent(run.game.position)
        fits = all(h in s.board.near for move in self._last for h in hexes_of(move))
        return fits and self._shows(LineOfPlay(s, self._last), 0, 0, self._last)

    def _shorter(self, wanted: _Moves) -> _Moves | None:
        """What is left of a game may not be legal, so other moves fill the gaps."""
        if self._budget <= 0:
            return None
        rules, start, record = self._rules, self.seen.line.start, self._record()
        kept = next((n for n, m in enumerate(wanted[: len(record)]) if m != record[n]), len(wanted))
        policy = Following([*wanted, *self._last], self._open_kinds, self._random.choice)
        turns = islice(play(Game(rules, start), policy), len(record))
        line = LineOfPlay(start, tuple(turn.made for turn in turns if turn.made))
        kept = min(kept, len(line.moves))
        self._budget -= 1 + len(line.moves) - kept + kept // 3
        return self._record() if self._shows(line, kept, len(record) - 1) else None

    def _shows(self, line: LineOfPlay, skip: int, most: int, about: _Moves = ()) -> bool:
        """Whether the like happens within so many moves. If so, it becomes `seen`."""
        if self._engine.is_given_up:
            return False
        viewers = [self.seen.player] if isinstance(self.seen, ViewSeen) else []
        with suppress(Trouble):
            for exchange in exchanges(self._rules, self._engine, line, skip, viewers):
                for each in exchange.differences if exchange.made <= most else ():
                    is_apt = not about or (isinstance(each, MoveSeen) and each.move in about)
                    if is_apt and self._is_alike(each):
                        self.seen = each
                        return True
                if exchange.made >= most and exchange.listed is not None:
                    break
        return False
