"""Plays a line on the other engine, in step with ours, and notes what it does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from ruleslawyer._authoring.position import Position, tables_of
from ruleslawyer._authoring.rules import Move
from ruleslawyer._conformance.cases import LineOfPlay
from ruleslawyer._conformance.client import Engine
from ruleslawyer._conformance.observations import (
    MoveSeen,
    Observation,
    OddsSeen,
    ScoresSeen,
    SetupSeen,
    ViewSeen,
)
from ruleslawyer._engine.ruleset import RuleSet


@dataclass(frozen=True)
class Exchange:
    """One position of a line: the moves that the engine listed, and all else that it said."""

    line: LineOfPlay
    made: int
    position: Position
    listed: Sequence[Move] | None  # None if it wasn't asked
    said: Sequence[Observation]
    differences: Sequence[Observation]


Trace = Sequence[Exchange]  # of one line


def offered(rules: RuleSet, engine: Engine, setup: str) -> Exchange:
    """For a setup that the engine gave as it started."""
    s = rules.setups[setup]
    return _opening(rules, SetupSeen(LineOfPlay(s, (), setup), 0, s, engine.setups[setup]))


def exchanges(
    rules: RuleSet,
    engine: Engine,
    line: LineOfPlay,
    skip: int = 0,
    viewers: Sequence[Any] | None = None,
) -> Iterator[Exchange]:
    """It stops once the engines are no longer at the same position. Some moves may go unchecked.

    Unless `viewers` are named, one player's view is checked at random, or all if there is no move.
    """
    s, line = line.start, replace(line, setup=engine.setup_at(line.start))
    if line.setup:
        s = rules.setups[line.setup]
        yield (opening := _opening(rules, SetupSeen(line, 0, s, engine.begin(line.setup))))
        if opening.differences:
            return
    else:
        engine.load(s)
    for known in line.moves[:skip]:
        if not engine.play(s, known):
            return
        s = rules.after(s, known)
    random = Random(" ".join(map(str, line.moves[-4:])))
    for n, move in enumerate((*line.moves[skip:], None), skip):
        listing, said = engine.moves(s), list[Observation]()
        ours, theirs = dict.fromkeys(rules.moves(s)), dict.fromkeys(listing.moves)
        odd = [
            MoveSeen(line, n, s, m, m in theirs)
            for m in ours | theirs
            if (m in ours) != (m in theirs)
        ]
        # A count that no rule bounds can't be listed in full, so the guards have the last word.
        misplaced = [each for each in odd if each.against(rules, s)]
        if listing.odds and not any(each.move.chance for each in misplaced):
            said.append(OddsSeen(line, n, s, listing.odds))
        if listing.scores and not misplaced:
            said.append(ScoresSeen(line, n, s, listing.scores))
        for player in _viewers(rules, engine, line, random) if viewers is None else viewers:
            said.append(ViewSeen(line, n, s, player, engine.view(s, player)))
        if move:
            after = engine.play(s, move)
            said.insert(0, MoveSeen(line, n, s, move, after is not None, True, after))
        wrong = [each for each in said if each.against(rules, s)]
        yield Exchange(line, n, s, listing.moves, said, (*wrong, *misplaced))
        if not move or said[0] in wrong:
            return
        s = _sharing(rules.after(s, move), s) if after else s


def _opening(rules: RuleSet, seen: SetupSeen) -> Exchange:
    wrong = [seen] if seen.against(rules, seen.position) else []
    return Exchange(seen.line, 0, seen.position, None, [seen], wrong)


def _viewers(rules: RuleSet, engine: Engine, line: LineOfPlay, random: Random) -> Sequence[Any]:
    if not (rules.secrets and engine.has_views):
        return ()
    players = rules.secrets.player.values(line.start.board)
    return [random.choice(players)] if line.moves else players


def _sharing(s: Position, earlier: Position) -> Position:
    """Every position is kept, so each uses the earlier one's tables where they are equal."""
    same = (name for name in tables_of(type(s)) if getattr(s, name) == getattr(earlier, name))
    vars(s).update({name: getattr(earlier, name) for name in same})
    return s
