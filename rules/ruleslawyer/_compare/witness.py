"""A witness: a scenario that passes under the new rules and fails under the old."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, get_args

from ruleslawyer._authoring.pictures import Picture
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.words import listed
from ruleslawyer._checked.digests import closure_of
from ruleslawyer._engine.chance import chances
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._formats.model import Step
from ruleslawyer._scenarios.drawing import cropped, hexes_of, picture_of
from ruleslawyer._scenarios.runner import Run, attempt
from ruleslawyer._scenarios.writer import Example, Record, steps, thens_for

Sort = Literal["allows more", "allows less", "a different outcome", "different odds"]
SORTS: tuple[Sort, ...] = get_args(Sort)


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


def hidden_fields(old: RuleSet, new: RuleSet) -> set[str]:
    """Fields that no player sees and one side never mentions, so that they can't be at odds."""
    return _unmentioned(old) | _unmentioned(new)


@lru_cache(maxsize=4)
def _unmentioned(rules: RuleSet) -> set[str]:
    # A rule that has been replaced still counts if its replacement calls it.
    code = [*rules.reached(rules.sources.values()), position := rules.book.position_class]
    if not position.unseen:
        return set()
    mentions = (closure_of(rules.book, each).words for each in code)
    return set(position.unseen).difference(*mentions)


def alike(one: Position, other: Position, hidden: set[str]) -> bool:
    blanks = dict.fromkeys(hidden)
    return vars(one) | blanks == vars(other) | blanks


def move_witness(old: RuleSet, new: RuleSet, start: Sequence[Step], move: Move) -> Witness | None:
    """Replays a move after some steps under both rule sets. None if they don't really differ."""
    before, after = attempt(old, start), attempt(new, start)
    if not before or not after:
        return None
    (refused_before, old_game), (refused_after, new_game) = (
        _tried(before, move),
        _tried(after, move),
    )
    if refused_after:
        by = "" if type(move) not in new.kinds else f" by {refused_after[0]}"
        ending = steps("then", [f'"{move}" is illegal{by}'])
        if not attempt(new, [*start, *ending]):  # its phrase does the bookkeeping that it lacks
            ending = steps("then", [f'"{move}" has to wait,{by}'])
    elif refused_before:
        ending = steps("then", [f'"{move}" is legal'])
    elif alike(old_game.position, new_game.position, hidden_fields(old, new)):
        return _odds_witness(before, after, start, move)
    else:
        ending = steps("when", [str(move)]) + thens_for(new_game, old_game)
    script = [*start, *ending]
    if not attempt(new, script) or attempt(old, script):
        return None
    pictures = [picture_of(after.game, move), picture_of(old_game), picture_of(new_game)]
    first, *results = cropped(pictures, after.game.position.board, _focus(after, move))
    sides = [
        Side(f"illegal by {', '.join(refused)}")
        if refused
        else Side("legal" if refused_before or refused_after else _news(game, other), picture)
        for refused, game, other, picture in (
            (refused_before, old_game, new_game, results[0]),
            (refused_after, new_game, old_game, results[1]),
        )
    ]
    return Witness(Example(tuple(script), (first,)), str(move), *sides)


def pruned_witness(
    old: RuleSet, new: RuleSet, givens: Sequence[Step], move: Move
) -> Witness | None:
    """The same, less the Givens that it doesn't need. They are dropped in ever smaller runs."""
    witness, run = move_witness(old, new, givens, move), len(givens) // 2
    while witness and run:
        for start in range(len(givens) - run, 0, -run):
            fewer = [*givens[:start], *givens[start + run :]]
            with suppress(Exception):  # a rule may raise on what is left
                if shorter := move_witness(old, new, fewer, move):
                    witness, givens = shorter, fewer
        run //= 2
    return witness


def _odds_witness(before: Run, after: Run, start: Sequence[Step], move: Move) -> Witness | None:
    was, now = (chances(run.game.rules, run.game.position).get(move, 0) for run in (before, after))
    old, new = (Side(f"a chance of {odds.numerator} in {odds.denominator}") for odds in (was, now))
    script = [*start, *steps("then", [f'"{move}" has {new.says}'])]
    if was == now or not attempt(after.game.rules, script):
        return None
    return Witness(Example(tuple(script), tuple(after.pictures()[-1:])), str(move), old, new)


def setup_witness(old: RuleSet, new: RuleSet, setup: str) -> Witness | None:
    record = Record(setup, ())
    if setup not in old.setups or setup not in new.setups:
        return None
    before, after = old.start(setup), new.start(setup)
    script = record.steps + thens_for(after, before)
    if not (run := attempt(new, script)) or attempt(old, script):
        return None
    pictures: Sequence[Picture | None] = cropped(
        [picture_of(before), picture_of(after)], after.position.board, run.named
    )
    if pictures[0] == pictures[1]:
        pictures = [None, None]
    sides = Side(_news(before, after), pictures[0]), Side(_news(after, before), pictures[1])
    return Witness(Example(tuple(script), reached=record), "", *sides)


def _tried(run: Run, move: Move) -> tuple[list[str], Game[Any]]:
    """The clauses that forbid the move, and the game after it if none does."""
    game, rules = run.game.copy(), run.game.rules
    if type(move) not in rules.kinds:
        return [move.clause], game
    refused = [clause.id for clause in game.why_not(move)]
    if not refused:
        game.play(move)
    return refused, game


def _focus(run: Run, move: Move) -> Sequence[Any]:
    hexes = run.game.position.board.hexes
    return hexes if len(hexes) <= 16 else hexes_of(move)


def _news(game: Game[Any], other: Game[Any]) -> str:
    news = [step.text for step in thens_for(game, other)]
    if lacking := sorted({*other.position.board.hexes} - {*game.position.board.hexes}):
        news.append(f"the board lacks {listed(lacking)}")
    return "; ".join(news) or "none of that is so"
