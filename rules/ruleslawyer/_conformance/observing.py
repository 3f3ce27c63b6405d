"""Plays a line on the other engine, in step with ours, and notes what it does."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._compare.witness import refusing
from ruleslawyer._conformance.cases import LineOfPlay, outcome
from ruleslawyer._conformance.client import Engine
from ruleslawyer._conformance.protocol import as_sent
from ruleslawyer._engine.ruleset import RuleSet

Departure = Literal["allows an illegal move", "refuses a legal move", "reaches another position"]


@dataclass(frozen=True)
class Observation:
    """What the engine made of one move in one position."""

    position: Position
    move: Move
    legal: bool
    played: bool = False  # rather than listed, or left off the list
    after: Position | None = None
    history: LineOfPlay | None = None  # how it came to the position

    def refusing(self, rules: RuleSet) -> tuple[str, ...]:
        return refusing(rules, self.position, self.move)

    def against(self, rules: RuleSet) -> Departure | None:
        """How it departs from these rules, if it does."""
        if self.legal == bool(self.refusing(rules)):
            return "allows an illegal move" if self.legal else "refuses a legal move"
        if self.after and self.after != as_sent(rules.after(self.position, self.move)):
            return "reaches another position"
        return None


@dataclass(frozen=True)
class Exchange:
    """One position of a line: the moves that the engine listed, and the one that it was sent."""

    position: Position
    listed: frozenset[Move]
    tried: Observation | None
    differences: tuple[Observation, ...]


def exchanges(rules: RuleSet, engine: Engine, line: LineOfPlay) -> Iterator[Exchange]:
    """It stops once the two engines are no longer at the same position."""
    s = line.start
    engine.load(s)
    for n, move in enumerate((*line.moves, None)):
        history = LineOfPlay(line.start, line.moves[:n])
        ours, theirs = dict.fromkeys(rules.moves(s)), dict.fromkeys(engine.moves(s))
        odd = [m for m in ours | theirs if (m in ours) != (m in theirs)]
        listing = [Observation(s, m, m in theirs, history=history) for m in odd]
        # A count that no rule bounds can't be listed in full, so the guards have the last word.
        differences = tuple(each for each in listing if each.against(rules))
        if move is None:
            yield Exchange(s, frozenset(theirs), None, differences)
            return
        after = engine.play(move)
        tried = Observation(s, move, after is not None, True, after, history)
        if tried.against(rules):
            yield Exchange(s, frozenset(theirs), tried, (tried, *differences))
            return
        yield Exchange(s, frozenset(theirs), tried, differences)
        s = outcome(rules, s, move) or s
