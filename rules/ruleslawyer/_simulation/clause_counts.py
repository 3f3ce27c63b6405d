"""Finds which clauses decide something in a position of a simulated game."""

from collections.abc import Callable
from functools import partial

from ruleslawyer._code.coverage import Tracer
from ruleslawyer._code.move_generator import MoveGenerator
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._play.loop import Turn

_REFUSALS_TRACED = 3  # for each guard in a position


class Clauses:
    def __init__(self, rules: RuleSet) -> None:
        self._tracer = Tracer()
        self._traced = rules.traced(self._tracer)
        self._without_guard = {
            guard: MoveGenerator(rules, [k for k in guard.rule.moves if not k.resigns], guard)
            for guard in dict.fromkeys(g for guards in rules.guards.values() for g in guards)
        }
        every = (*rules.book.code.sources, *rules.sources.values())
        # A helper that several clauses share says nothing of one with a guard or effect of its own.
        own = {clause for source in every if source.rule.moves for clause in source.rule.clauses}
        self._clauses_of = {
            source: clauses if source.rule.moves or len(clauses) == 1 else clauses - own
            for source in every
            if (clauses := set(source.rule.clauses))
        }

    def forbidding(self, turn: Turn) -> set[str]:
        """Those behind a guard that alone refuses some move."""
        legal, found = set(turn.moves), set[str]()
        for guard, generator in self._without_guard.items():
            refused = [move for move in generator(turn.before) if move not in legal]
            for move in refused[:: 1 + len(refused) // _REFUSALS_TRACED]:
                found |= self._run_by(partial(self._traced.apply, guard, move, turn.before))
        return found

    def acting(self, turn: Turn) -> set[str]:
        """Those that carry out the move that was made."""
        if not turn.made:
            return set()
        return self._run_by(partial(self._traced.after, turn.before, turn.made))

    def _run_by(self, call: Callable[[], object]) -> set[str]:
        self._tracer.clear()
        call()
        return {id for source in self._tracer.ran for id in self._clauses_of.get(source, ())}
