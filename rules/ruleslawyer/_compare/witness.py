"""A witness: a scenario that passes under the new rules and fails under the old."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ruleslawyer._authoring.pictures import Picture
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.words import listed
from ruleslawyer._compare.difference import Difference, Outcome, outcome
from ruleslawyer._engine.chance import chances
from ruleslawyer._engine.claims import mistyped
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._formats.model import Step
from ruleslawyer._scenarios.drawing import cropped, hexes_of, picture_of
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.shrink import Script, shrink
from ruleslawyer._scenarios.writer import Example, Record, steps, thens_for
from ruleslawyer._support.errors import RulesLawyerError

_DRAWN_WHOLE = 16  # hexes; a larger board is cropped to the move


@dataclass(frozen=True)
class Side:
    """What happens under one of the two rule sets."""

    says: str
    picture: Picture | None = None


@dataclass(frozen=True)
class Witness:
    example: Example  # its one picture is the position before the move
    move: str
    old: Side
    new: Side


def passes(rules: RuleSet, script: Script) -> bool:
    try:
        return bool(attempt(rules, script))
    except (Exception, SystemExit):  # a rule that raises fails the scenario
        return False


def tells_apart(old: RuleSet, new: RuleSet, script: Script) -> bool:
    return not passes(old, script) and passes(new, script)


def refusing(rules: RuleSet, s: Position, move: Move) -> tuple[str, ...]:
    """The clauses that forbid a move."""
    if type(move) not in rules.kinds:
        return (move.clause,)
    guards = (guard.rule for guard in rules.forbidding(s, move))
    return tuple(dict.fromkeys(id for rule in guards for id in rule.clauses or [rule.name]))


def ending(game: Game[Any], move: Move, other: Outcome) -> list[Step]:
    """Steps that say what the move does in this game, as against some other outcome."""
    rules, s = game.rules, game.position
    if refused := refusing(rules, s, move):
        by = f" by {refused[0]}" if type(move) in rules.kinds else ""
        illegal = Step("then", f'"{move}" is illegal{by}')
        try:
            rules.language.perform(game.copy(), illegal)
        except RulesLawyerError:  # its phrase first does the bookkeeping that it is waiting for
            return steps("then", [f'"{move}" has to wait,{by}'])
        return [illegal]
    if not isinstance(other, Position):
        return steps("then", [f'"{move}" is legal'])
    thens = thens_for(*(game.copy()._advance(move, end) for end in (rules.after(s, move), other)))
    return steps("when", [str(move)]) + thens


def move_witness(old: RuleSet, new: RuleSet, found: Difference) -> Witness | None:
    """Replays a difference under both rule sets. None if the game's steps can't show it."""
    start, move = found.start, found.move
    before, run = attempt(old, start), attempt(new, start)
    if not before or not run:
        return None
    games = before.game, run.game
    was, now = outcomes = [outcome(game.rules, game.position, move) for game in games]
    if isinstance(now, type):
        return None
    if found.sort == "different odds":
        odds = (chances(game.rules, game.position).get(move, 0) for game in games)
        sides = [Side(f"a chance of {each.numerator} in {each.denominator}") for each in odds]
        last, first = steps("then", [f'"{move}" has {sides[1].says}']), run.pictures()[-1]
    else:
        try:
            last = ending(run.game, move, was)
            first, sides = _illustrated(games, move, outcomes)
        except TypeError:
            if any(mistyped(s) for s in outcomes if isinstance(s, Position)):
                return None  # no phrase can say such a value, and `no-errors` reports it
            raise
    if not tells_apart(old, new, script := (*start, *last)):
        return None
    return Witness(Example(script, (first,), reached=found.reached), str(move), *sides)


def shrunk_witness(old: RuleSet, new: RuleSet, found: Difference, witness: Witness) -> Witness:
    """The same witness, less the steps that it doesn't need."""
    last = witness.example.steps[len(found.start) :]

    def still(start: Script) -> bool:
        return tells_apart(old, new, [*start, *last]) and passes(old, start)

    if (start := shrink(new, found.start, still)) is found.start:
        return witness
    return move_witness(old, new, replace(found, start=start)) or witness


def setup_witness(old: RuleSet, new: RuleSet, setup: str) -> Witness | None:
    record = Record(setup, ())
    if setup not in old.setups or setup not in new.setups:
        return None
    before, after = old.start(setup), new.start(setup)
    script = record.steps + thens_for(after, before)
    if not (run := attempt(new, script)) or passes(old, script):
        return None
    pictures: Sequence[Picture | None] = cropped(
        [picture_of(before), picture_of(after)], after.position.board, run.named
    )
    if pictures[0] == pictures[1]:
        pictures = [None, None]
    sides = Side(_news(before, after), pictures[0]), Side(_news(after, before), pictures[1])
    return Witness(Example(tuple(script), reached=record), "", *sides)


def _illustrated(
    games: Sequence[Game[Any]], move: Move, outcomes: Sequence[Outcome]
) -> tuple[Picture, list[Side]]:
    """The position before the move, and what each rule set makes of it."""
    board = games[1].position.board
    ends = [
        game.copy()._advance(move, s) if isinstance(s, Position) else game
        for game, s in zip(games, outcomes, strict=True)
    ]
    focus = board.hexes if len(board.hexes) <= _DRAWN_WHOLE else hexes_of(move)
    first, *pictures = cropped([picture_of(games[1], move), *map(picture_of, ends)], board, focus)
    both_play = all(isinstance(s, Position) for s in outcomes)

    def side(n: int) -> Side:
        if isinstance(s := outcomes[n], Position):
            return Side(_news(ends[n], ends[1 - n]) if both_play else "legal", pictures[n])
        if s:
            return Side(f"a rule raises {s.__name__}")
        return Side(f"illegal by {', '.join(refusing(games[n].rules, games[n].position, move))}")

    return first, [side(0), side(1)]


def _news(game: Game[Any], other: Game[Any]) -> str:
    news = [step.text for step in thens_for(game, other)]
    if lacking := sorted({*other.position.board.hexes} - {*game.position.board.hexes}):
        news.append(f"the board lacks {listed(lacking)}")
    return "; ".join(news) or "none of that is so"
