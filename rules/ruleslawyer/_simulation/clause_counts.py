"""Finds which clauses decide something in a position of a simulated game."""

from collections.abc import Callable, Iterator
from functools import partial

from ruleslawyer._authoring.overrides import Override, is_override
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._code.coverage import Tracer
from ruleslawyer._code.move_generator import move_generator
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._play.loop import Turn
from ruleslawyer._support.game_code import despite_game_errors

_REFUSALS_TRACED = 3  # for each guard in a position


class Clauses:
    def __init__(self, rules: RuleSet) -> None:
        self._rules, self._tracer = rules, Tracer()
        self._traced = rules.traced(self._tracer)
        self._without_guard = {
            guard: move_generator(rules, [k for k in guard.rule.moves if not k.resigns], guard)
            for guard in dict.fromkeys(g for guards in rules.guards.values() for g in guards)
        }
        every = (*rules.book.code.sources, *rules.sources.values())
        # A helper that several clauses share says nothing of one with a guard or effect of its own.
        own = {clause for source in every if source.rule.moves for clause in source.rule.clauses}
        self._clauses_of = {
            source: clauses if source.rule.moves or len(clauses) == 1 else clauses - own
            for source in every
            # An override runs whether it applies or not.
            if (clauses := set(source.rule.clauses)) and not is_override(source.rule)
        }

    def forbidding(self, turn: Turn) -> set[str]:
        """Those behind a guard that alone refuses some move."""
        legal, found = set(self._rules.moves(turn.before)), set[str]()
        for guard, generator in self._without_guard.items():
            if not guard.choices and self._rules.bind(guard)(turn.before):
                continue
            refused = [move for move in generator(turn.before) if move not in legal]
            for move in refused[:: 1 + len(refused) // _REFUSALS_TRACED]:
                found |= self._run_by(partial(self._traced.apply, guard, move, turn.before))
                deciding = self._rules.deciding(guard, turn.before, move)
                found |= {id for each in deciding for id in each.clauses}
        return found

    def acting(self, turn: Turn) -> set[str]:
        """Those that carry out the move that was made."""
        if not turn.made:
            return set()
        found = self._run_by(partial(self._traced.after, turn.before, turn.made))
        return found | {id for each in self._needed(turn.before, turn.made) for id in each.clauses}

    def _needed(self, s: Position, move: Move) -> Iterator[Override]:
        """The overrides without which the move would be illegal, or come out otherwise."""
        rules = self._rules
        for guard in rules.guards[type(move)]:
            yield from rules.deciding(guard, s, move)
        for each in rules.overrides:
            with despite_game_errors():  # a general rule may count on its overrides
                if rules.ignoring(frozenset([each])).after(s, move) != rules.after(s, move):
                    yield each

    def _run_by(self, call: Callable[[], object]) -> set[str]:
        self._tracer.clear()
        call()
        return {id for source in self._tracer.ran for id in self._clauses_of.get(source, ())}
