"""Plays a line on the other engine, in step with ours, and notes what it does."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._conformance.cases import LineOfPlay, outcome
from ruleslawyer._conformance.client import Engine
from ruleslawyer._conformance.protocol import as_sent
from ruleslawyer._engine.ruleset import RuleSet

Sort = Literal["allows an illegal move", "refuses a legal move", "reaches another position"]


@dataclass(frozen=True)
class Sighting:
    """What the engine made of one move in one position."""

    position: Position
    move: Move
    legal: bool
    played: bool = False  # rather than listed, or left off the list
    after: Position | None = None
    history: LineOfPlay | None = None  # how it came to the position

    def against(self, rules: RuleSet) -> Sort | None:
        """How it departs from these rules, if it does."""
        s, move = self.position, self.move
        if self.legal != (type(move) in rules.kinds and not rules.forbidding(s, move)):
            return "allows an illegal move" if self.legal else "refuses a legal move"
        if self.after and self.after != as_sent(rules.after(s, move)):
            return "reaches another position"
        return None


@dataclass(frozen=True)
class Visit:
    """One position of a line: the moves that the engine listed, and the one that it was sent."""

    position: Position
    listed: frozenset[Move]
    tried: Sighting | None
    differences: tuple[Sighting, ...]


def visits(rules: RuleSet, engine: Engine, line: LineOfPlay) -> Iterator[Visit]:
    """It stops once the two engines are no longer at the same position."""
    s = line.start
    engine.load(s)
    for n, move in enumerate((*line.moves, None)):
        history = LineOfPlay(line.start, line.moves[:n])
        ours, theirs = dict.fromkeys(rules.moves(s)), dict.fromkeys(engine.moves(s))
        odd = [m for m in ours | theirs if (m in ours) != (m in theirs)]
        listing = [Sighting(s, m, m in theirs, history=history) for m in odd]
        # A count that no rule bounds can't be listed in full, so the guards have the last word.
        differences = tuple(each for each in listing if each.against(rules))
        if move is None:
            yield Visit(s, frozenset(theirs), None, differences)
            return
        after = engine.play(move)
        tried = Sighting(s, move, after is not None, True, after, history)
        if tried.against(rules):
            yield Visit(s, frozenset(theirs), tried, (tried, *differences))
            return
        yield Visit(s, frozenset(theirs), tried, differences)
        s = outcome(rules, s, move) or s
