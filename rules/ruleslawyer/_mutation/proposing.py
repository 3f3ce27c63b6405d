"""Writes short scenarios that pass under the sound rules and fail under a mutant."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._compare.lockstep import Lockstep
from ruleslawyer._compare.witness import alike, hidden_fields, move_witness
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._formats.model import Step
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.writer import Example, givens_for, steps, thens_for

Script = Sequence[Step]


class Proposer:
    def __init__(self, rules: RuleSet, faulty: RuleSet) -> None:
        self.rules, self.faulty, self.hidden = rules, faulty, hidden_fields(rules, faulty)
        #: What the engine has shown to differ, even if no steps can say how.
        self.differs = ""

    def tells_apart(self, script: Script) -> bool:
        return not _passes(self.faulty, script) and _passes(self.rules, script)

    def crashes(self, script: Script) -> bool:
        with suppress(Exception, SystemExit):
            attempt(self.faulty, script)
            return False
        return True

    def from_scenario(self, script: Script, kinds: Sequence[type[Move]] = ()) -> Iterator[Script]:
        """A scenario may play a move that the fault changes, or pass by one of these kinds."""
        sound, faulty, done = Game[Any](self.rules), Game[Any](self.faulty), list[Step]()
        for step in (each for each in script if each.keyword != "then"):
            try:
                for game in (sound, faulty):
                    self.rules.language.perform(game, step)
            except Exception:  # it leant on something that a Then did
                return
            done.append(replace(step, line=0))
            if not sound.begun:
                continue
            if not alike(sound.position, faulty.position, self.hidden):
                if step.keyword == "when":
                    yield from ([*done, then] for then in thens_for(sound, faulty))
                return
            for move in islice(self._changed(sound.position, kinds, Move()), 1):
                yield from self._ending_with(done, move)

    def from_start(self, givens: Script) -> Iterator[Script]:
        with suppress(Exception, SystemExit):
            if (sound := attempt(self.rules, givens)) and (faulty := attempt(self.faulty, givens)):
                yield from ([*givens, then] for then in thens_for(sound.game, faulty.game))
        # For a mutant that can't get so far.
        yield [*givens, *steps("then", ["the game is not over"])]

    def from_position(self, s: Position, move: Move) -> Iterator[Script]:
        if any(self._changed(s, [type(move)], move)):
            self.differs = "play"
        if givens := givens_for(self.rules, s):
            yield from self._ending_with(givens, move)

    @cached_property
    def _lockstep(self) -> Lockstep:
        return Lockstep(self.faulty, self.rules)

    def _changed(self, s: Position, kinds: Sequence[type[Move]], also: Move) -> Iterator[Move]:
        with suppress(Exception):
            for _, move in self._lockstep.differences(s, s, also, kinds):
                yield move

    def _ending_with(self, start: Script, move: Move) -> Iterator[Script]:
        with suppress(Exception):
            if witness := move_witness(self.faulty, self.rules, start, move):
                yield witness.example.steps
        # For a mutant that crashes.
        for standing in ("legal", "illegal"):
            yield [*start, *steps("then", [f'"{move}" is {standing}'])]

    def example(self, scripts: Iterable[Script]) -> Example | None:
        """The first of them that tells the two apart, shortened."""
        # A table or a doc string would be lost when the example is written out.
        plain = (each for each in scripts if not any(s.table or s.doc_string for s in each))
        script = next(filter(self.tells_apart, plain), None)
        return Example(tuple(self._shortened(script))) if script else None

    def _shortened(self, script: Script) -> Script:
        """Without any step that it can do without. One Then always stays, to say what it checks."""
        for n in reversed(range(1, len(script))):
            shorter = [*script[:n], *script[n + 1 :]]
            if shorter[-1].keyword == "then" and self._fails_at_the_end(shorter):
                script = shorter
        return script

    def _fails_at_the_end(self, script: Script) -> bool:
        return self.tells_apart(script) and _passes(self.faulty, script[:-1])


def _passes(rules: RuleSet, script: Script) -> bool:
    try:
        return bool(attempt(rules, script))
    except (Exception, SystemExit):
        return False
