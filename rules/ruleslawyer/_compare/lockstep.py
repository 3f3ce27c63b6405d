"""Plays under two rule sets at once, to see a difference arise in a game or in a scenario."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.digests import digest, digests_of
from ruleslawyer._compare.difference import (
    Difference,
    hidden_fields,
    outcome,
    same_position,
    sort_of,
)
from ruleslawyer._compiled.engine import Trapped
from ruleslawyer._compiled.memory import Area
from ruleslawyer._compiled.values import NotCompiled
from ruleslawyer._engine.chance import chances
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Scenario, Step
from ruleslawyer._play.random_games import RandomGames
from ruleslawyer._play.sample_games import Playout, playouts
from ruleslawyer._scenarios.runner import Run
from ruleslawyer._scenarios.writer import steps
from ruleslawyer._support.cache import Cache
from ruleslawyer._support.errors import IllegalMove

Kinds = Sequence[type[Move]]


class Lockstep:
    """It reports differences in the `watched` kinds, which may be narrowed while it plays."""

    def __init__(self, old: RuleSet, new: RuleSet, others: int = 6) -> None:
        """Besides the move that is played, it tries the outcomes of `others` of each kind."""
        self.old, self.new, self.hidden = old, new, hidden_fields(old, new)
        self.kinds, self._others = list(dict.fromkeys(old.kinds + new.kinds)), others
        #: The kinds whose rules differ at all, and those whose guards, effects or weights do.
        self.touched = [k for k in self.kinds if digest(old, k) != digest(new, k)]
        self._guards, self._effects, weights = map(self._altered, ("guards", "effects", "weights"))
        self.reweighted = [k for k in self.touched if k.chance and k in self._guards | weights]
        self.watched: Kinds = self.touched
        self._alike: dict[str, bool] = {}

    def in_play(self, games: Iterable[Playout]) -> Iterator[Difference]:
        for game in games:
            was, now = self.old.setups[game.setup], self.new.setups[game.setup]
            for length, found in self.along(was, now, game.moves):
                yield reached_in(found, game, length)
            if not self.watched:
                return

    def in_scenarios(self, scenarios: Iterable[Scenario]) -> Iterator[Difference]:
        for scenario in scenarios:
            with suppress(Exception, SystemExit):  # it is only searched as far as both can run it
                yield from self._in_scenario(scenario)

    def moves_before_a_difference(
        self, games: RandomGames, setup: str, moves: Sequence[Move]
    ) -> int | None:
        if not self.starts_alike(setup):
            return 0
        return next((length for length, _ in self.followed(games, setup, moves)), None)

    def starts_alike(self, setup: str) -> bool:
        if setup not in self._alike:
            was, now = self.old.setups.get(setup), self.new.setups.get(setup)
            self._alike[setup] = bool(was and now and same_position(was, now, self.hidden))
        return self._alike[setup]

    def followed(
        self, games: RandomGames, setup: str, moves: Sequence[Move]
    ) -> Iterator[tuple[int, Difference]]:
        """As `along`, from a setup. Compiled code finds where to look, and CPython looks."""
        old, new = (games.start(rules, rules.setups[setup]) for rules in (self.old, self.new))
        if (engine := old.engine) and new.engine:
            listed = [k for k in self.watched if k in self._guards or k in self.reweighted]
            with suppress(Trapped, NotCompiled):
                engine.load(self.old, old.encoded, moves)
                for step in engine.follow(self.new, new.encoded, listed, self.hidden):
                    was, now = engine.position(), engine.position(Area.OTHER)
                    for length, found in self.along(was, now, moves[step : step + 1]):
                        yield step + length, found
                return
        yield from self.along(old.position, new.position, moves)

    def differences(
        self, was: Position, now: Position, kinds: Kinds, first: Move | None = None
    ) -> Iterator[Difference]:
        """In one position, beginning with the move that is likeliest to differ."""
        old, new = self.old, self.new
        yield from self._tried(was, now, [first] if first else [])
        kinds = [k for k in kinds if self._others or k in self._guards or k in self.reweighted]
        try:
            allowed = _legal(old, was, kinds)
            allows = allowed if self._guards.isdisjoint(kinds) else _legal(new, now, kinds)
        except Exception:  # with no move to show for it, this is left to the proof of no-errors
            return
        for kind in [kind for kind in kinds if kind in allowed or kind in allows]:
            before, after = allowed.get(kind, {}), allows.get(kind, {})
            yield from (Difference("allows more", move) for move in after if move not in before)
            yield from (Difference("allows less", move) for move in before if move not in after)
            both = [move for move in after if move in before]
            if self._others and kind in self._effects:
                yield from self._tried(was, now, both[:: 1 + len(both) // self._others])
            if self.reweighted and kind.chance and both and before.keys() == after.keys():
                odds = chances(old, was), chances(new, now)
                uneven = (move for move in both if odds[0].get(move) != odds[1].get(move))
                yield from (Difference("different odds", move) for move in uneven)

    def _tried(self, was: Position, now: Position, moves: Iterable[Move]) -> Iterator[Difference]:
        for move in moves:
            before, after = outcome(self.old, was, move), outcome(self.new, now, move)
            if sort := sort_of(before, after, self.hidden):
                yield Difference(sort, move)

    def _altered(self, table: str) -> set[type[Move]]:
        def digests(rules: RuleSet, kind: type[Move]) -> list[str] | None:
            sources = getattr(rules, table).get(kind)
            return None if sources is None else digests_of(rules).of_each(sources)

        return {k for k in self.touched if digests(self.old, k) != digests(self.new, k)}

    def _in_scenario(self, scenario: Scenario) -> Iterator[Difference]:
        runs, done = (Run(self.old), Run(self.new)), list[Step]()
        for step in scenario.steps:
            # A table or a doc string would be lost when a witness is written out.
            if not self.watched or (step.keyword != "then" and (step.table or step.doc_string)):
                return
            if step.keyword != "given":
                for run in runs:
                    run.finish_givens()
                was, now = (run.game.position for run in runs)
                for moves in dict.fromkeys(_moves_in(run, step) for run in runs):
                    for length, found in self.along(was, now, moves):
                        start = [*done, *steps("when", map(str, moves[:length]))]
                        yield replace(found, start=start)
            if step.keyword != "then":
                done.append(replace(step, line=0))
                for run in runs:
                    run.step(step)

    def along(
        self, was: Position, now: Position, moves: Iterable[Move]
    ) -> Iterator[tuple[int, Difference]]:
        """Each difference on the way, and after how many of the moves, until the two games part."""
        if not same_position(was, now, self.hidden):
            return
        was = was.copy()
        now = now.copy() if self.hidden else was  # else one position serves for both
        for length, played in enumerate(chain(moves, [None])):
            altered = [played] if played and type(played) in self._guards | self._effects else []
            parting = [*self._tried(was, now, altered)]
            for found in chain(parting, self.differences(was, now, self.watched)):
                if type(found.move) in self.watched:
                    yield length, found
            if parting or not played or not self.watched:
                return
            self.old.apply(self.old.effects[type(played)][0], played, was)
            if now is not was:
                self.new.apply(self.new.effects[type(played)][0], played, now)


def reached_in(found: Difference, game: Playout, length: int) -> Difference:
    return replace(found, start=game.record(length).steps, reached=game.record(length, found.move))


def games_within(rules: RuleSet, moves: float, cache: Cache) -> Iterator[Playout]:
    """The sample games, until they have come to so many moves."""
    games = playouts(rules, cache)
    while moves > 0 and (game := next(games, None)):
        yield game
        moves -= len(game.moves)


def _moves_in(run: Run, step: Step) -> tuple[Move, ...]:
    """The moves that a step makes, as far as they are legal without anything else that it does."""
    game, replay = run.game.copy(), run.game.copy()
    with suppress(Exception):  # it may fail under one rule set, after some of its moves
        game.rules.language.perform(game, step)
    with suppress(IllegalMove):
        for move in game.record[len(run.game.record) :]:
            replay.play(move)
    return replay.record[len(run.game.record) :]


def _legal(rules: RuleSet, s: Position, kinds: Kinds) -> dict[type[Move], dict[Move, None]]:
    legal: dict[type[Move], dict[Move, None]] = {}
    own = [kind for kind in kinds if kind in rules.guards]
    for move in rules.moves(s, own) if own else ():
        legal.setdefault(type(move), {})[move] = None
    return legal
