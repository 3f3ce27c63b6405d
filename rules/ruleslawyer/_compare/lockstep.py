"""Plays under two rule sets at once, to see a difference arise in a game or in a scenario."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.digests import digest, digests_of
from ruleslawyer._compare.witness import Sort, alike, hidden_fields
from ruleslawyer._engine.chance import chances
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Scenario, Step
from ruleslawyer._play.sample_games import playouts
from ruleslawyer._scenarios.runner import Run
from ruleslawyer._scenarios.writer import Record, steps
from ruleslawyer._support.errors import IllegalMove

WITNESSES_TRIED = 5  # of each kind, before its differences are taken to be beyond the game's steps
_OUTCOMES_TRIED = 6  # of each kind of move in each position, besides the move that was played


@dataclass(frozen=True)
class Sighting:
    sort: Sort
    move: Move
    start: Sequence[Step]  # they lead to the position before the move
    reached: Record | None = None


class Lockstep:
    """It reports differences in the `watched` kinds, which may be narrowed while it plays."""

    def __init__(self, old: RuleSet, new: RuleSet) -> None:
        self.old, self.new, self.hidden = old, new, hidden_fields(old, new)
        self.kinds = list(dict.fromkeys(old.kinds + new.kinds))
        self._guards, self._effects, weights = (
            {
                kind
                for kind in self.kinds
                if kind not in was.keys() & now.keys()
                or digests_of(old).of_each(was[kind]) != digests_of(new).of_each(now[kind])
            }
            for was, now in (
                (old.guards, new.guards),
                (old.effects, new.effects),
                (old.weights, new.weights),
            )
        )
        #: The kinds of chance move whose guards or weights aren't made of the same in both.
        self.reweighted = [k for k in self.kinds if k.chance and k in self._guards | weights]
        self.touched = [k for k in self.kinds if digest(old, k) != digest(new, k)]
        self.watched = self.touched

    def in_play(self, today: RuleSet, games: int | None = None) -> Iterator[Sighting]:
        for playout in islice(playouts(today), games):
            was, now = self.old.setups[playout.setup], self.new.setups[playout.setup]
            for length, sort, move in self._along(was, now, playout.moves):
                start = playout.record(length).steps
                yield Sighting(sort, move, start, playout.record(length, move))
            if not self.watched:
                return

    def in_scenarios(self, scenarios: Iterable[Scenario]) -> Iterator[Sighting]:
        for scenario in scenarios:
            # A step that can't be carried out under both rule sets ends the scenario.
            with suppress(Exception, SystemExit):
                yield from self._in_scenario(scenario)

    def differences(
        self, was: Position, now: Position, played: Move | None, kinds: Sequence[type[Move]]
    ) -> Iterator[tuple[Sort, Move]]:
        old, new = self.old, self.new
        allowed = _legal(old, was, kinds, played)
        same = self._guards.isdisjoint(kinds)
        allows = allowed if same else _legal(new, now, kinds, played)
        for kind in [kind for kind in kinds if kind in allowed or kind in allows]:
            before, after = allowed.get(kind, {}), allows.get(kind, {})
            yield from (("allows more", move) for move in after if move not in before)
            yield from (("allows less", move) for move in before if move not in after)
            both = [move for move in after if move in before]
            tried = [move for move in both if move == played]
            tried += both[:: 1 + len(both) // _OUTCOMES_TRIED]
            for move in tried if kind in self._effects else ():
                if not alike(old.after(was, move), new.after(now, move), self.hidden):
                    yield "a different outcome", move
            if self.reweighted and kind.chance and both and before.keys() == after.keys():
                odds = chances(old, was), chances(new, now)
                yield from (("different odds", m) for m in both if odds[0].get(m) != odds[1].get(m))

    def _in_scenario(self, scenario: Scenario) -> Iterator[Sighting]:
        runs, done = (Run(self.old), Run(self.new)), list[Step]()
        for step in scenario.steps if self.watched else ():
            if step.keyword != "given":
                for run in runs:
                    run.finish_givens()
                for moves in dict.fromkeys(_moves_in(run, step) for run in runs):
                    was, now = (run.game.position for run in runs)
                    for length, sort, move in self._along(was, now, moves):
                        start = [*done, *steps("when", map(str, moves[:length]))]
                        yield Sighting(sort, move, start)
            if step.keyword != "then":
                done.append(step)
                for run in runs:
                    run.step(step)

    def _along(
        self, was: Position, now: Position, moves: Sequence[Move]
    ) -> Iterator[tuple[int, Sort, Move]]:
        """Each difference on the way, after how many of the moves, until the two games part."""
        if not alike(was, now, self.hidden):
            return
        was = was.copy()
        now = now.copy() if self.hidden else was
        for length, played in enumerate([*moves, None]):
            for sort, move in self.differences(was, now, played, self.watched):
                if type(move) in self.watched:
                    yield length, sort, move
            if not self.watched or not played or not self._played(was, now, played):
                return

    def _played(self, was: Position, now: Position, move: Move) -> bool:
        """Make a move that one of the two allows, if the other does, and see that they agree.

        Where no field is hidden, one position serves for both.
        """
        sides, kind = ((self.old, was), (self.new, now)), type(move)
        if kind in self._guards and not all(_allows(rules, s, move) for rules, s in sides):
            return False
        if was is now and kind in self._effects:
            now = was.copy()
        self.old.apply(self.old.effects[kind][0], move, was)
        if now is not was:
            self.new.apply(self.new.effects[kind][0], move, now)
        return kind not in self._effects or alike(was, now, self.hidden)


def _moves_in(run: Run, step: Step) -> tuple[Move, ...]:
    """The moves that a step makes, as far as they are legal without anything else that it does."""
    game, replay = run.game.copy(), run.game.copy()
    with suppress(Exception):
        game.rules.language.perform(game, step)
    with suppress(IllegalMove):
        for move in game.record[len(run.game.record) :]:
            replay.play(move)
    return replay.record[len(run.game.record) :]


def _allows(rules: RuleSet, s: Position, move: Move) -> bool:
    return type(move) in rules.guards and not rules.forbidding(s, move)


def _legal(
    rules: RuleSet, s: Position, kinds: Sequence[type[Move]], played: Move | None
) -> dict[type[Move], dict[Move, None]]:
    own = [kind for kind in kinds if kind in rules.guards]
    # A count with no bound is listed only so far, so this move may be beyond the list.
    also = [played] if played and type(played) in own and _allows(rules, s, played) else []
    legal: dict[type[Move], dict[Move, None]] = {}
    for move in [*rules.moves(s, own), *also] if own else ():
        legal.setdefault(type(move), {})[move] = None
    return legal
