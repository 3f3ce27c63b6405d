"""What it means for two positions to be the same, and for one move to go differently."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, get_args

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.closure import ANY_WORD
from ruleslawyer._checked.digests import closure_of
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Step
from ruleslawyer._scenarios.writer import Record

Sort = Literal["allows more", "allows less", "a different outcome", "different odds"]
SORTS: tuple[Sort, ...] = get_args(Sort)
#: The position after a move, None if it is illegal, or the class of error that a rule raises.
Outcome = Position | None | type[Exception]


@dataclass(frozen=True)
class Difference:
    """How the new rules treat a move, compared with the old."""

    sort: Sort
    move: Move
    start: Sequence[Step] = ()  # they lead to the position before the move
    reached: Record | None = None  # the whole game, if it was seen in one


def outcome(rules: RuleSet, s: Position, move: Move) -> Outcome:
    try:
        is_legal = type(move) in rules.guards and not rules.forbidding(s, move)
        return rules.after(s, move) if is_legal else None
    except Exception as error:  # an amendment or a mutant may raise anything
        return type(error)


def sort_of(old: Outcome, new: Outcome, hidden: Collection[str] = ()) -> Sort | None:
    """How two outcomes of one move differ, if they do."""
    match old, new:
        case Position(), Position():
            return None if same_position(old, new, hidden) else "a different outcome"
        case None, Position():
            return "allows more"
        case Position(), None:
            return "allows less"
    return None if old is new else "a different outcome"


def same_position(one: Position, other: Position, hidden: Collection[str]) -> bool:
    blanks = dict.fromkeys(hidden)
    return vars(one) | blanks == vars(other) | blanks


def hidden_fields(old: RuleSet, new: RuleSet) -> set[str]:
    """The `unseen` fields that one of the two never mentions, so that they can't affect play."""
    return _unmentioned(old) | _unmentioned(new)


@lru_cache(maxsize=4)
def _unmentioned(rules: RuleSet) -> set[str]:
    position = rules.book.position_class
    if not position.unseen:
        return set()
    # A rule that has been replaced still counts if its replacement calls it.
    code = [*rules.reached(rules.sources.values()), position]
    words = {word for each in code for word in closure_of(rules.book, each).words}
    return set() if words & {ANY_WORD, "__dict__"} else set(position.unseen) - words
