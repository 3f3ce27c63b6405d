"""A game in progress."""

from collections.abc import Callable
from copy import copy
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, Self, TypeVar, cast

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move, Rule
from ruleslawyer._formats.model import Clause, Step
from ruleslawyer._support.errors import ChoiceNeeded, IllegalMove, input_error
from ruleslawyer._support.limits import SEARCH_POSITIONS

if TYPE_CHECKING:
    from ruleslawyer._engine.ruleset import RuleSet

P = TypeVar("P", bound=Position)
T = TypeVar("T")
Arguments = ParamSpec("Arguments")


class Game(Generic[P]):
    """A position, the rule set that it is played under, and the moves made so far.

    A move is a `Move` object, or its phrase in the game's language.
    """

    def __init__(self, rules: "RuleSet", position: P | None = None) -> None:
        self.rules = rules
        self.record: tuple[Move, ...] = ()
        #: The position before the last move.
        self.previous: P | None = None
        #: Room for a game's steps to remember things between them.
        self.notes: dict[str, Any] = {}
        self._position = position

    @property
    def position(self) -> P:
        if self._position is None:
            raise input_error("There is no position yet.", "Begin with a setup or a blank board.")
        return self._position

    @position.setter
    def position(self, position: P) -> None:
        self._position = position

    @property
    def begun(self) -> bool:
        return self._position is not None

    def moves(self, *kinds: type[Move]) -> list[Move]:
        """The legal moves: all of them, or those of these kinds."""
        return self.rules.moves(self.position, kinds)

    def play(self, move: Move | str) -> None:
        """Make a move, or raise `IllegalMove` or `ChoiceNeeded` and change nothing."""
        if isinstance(move, str):
            trial = self.copy()
            self.rules.language.perform(trial, Step("when", move))
            vars(self).update(vars(trial))
        elif guards := self.rules.forbidding(self.position, move):
            raise IllegalMove(move, dict.fromkeys(c for g in guards for c in g.rule.clauses))
        else:
            self.previous, self.position = self.position, self.rules.after(self.position, move)
            self.record += (move,)

    def arrange(self, given: str) -> None:
        """Carry out a Given."""
        self.rules.language.perform(self, Step("given", given))

    def why_not(self, move: Move | str) -> list[Clause]:
        """The clauses that forbid a move. It is legal if there are none."""
        try:
            self.copy().play(move)
        except IllegalMove as refusal:
            clauses = self.rules.clauses
            if not refusal.clauses or any(id not in clauses for id in refusal.clauses):
                fix = "Tie the guard to a clause in spec/."
                raise input_error(f"A rule with no clause forbids this. {refusal}", fix) from None
            return [clauses[id] for id in refusal.clauses]
        except ChoiceNeeded:
            pass
        return []

    def ask(
        self,
        rule: Callable[Concatenate[P, Arguments], T],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> T:
        """Call this rule set's version of a rule on the position."""
        return cast(T, self.rules.function(cast(Rule, rule))(self.position, *args, **kwargs))

    def ways_through(
        self, going_on: Callable[[P], bool], outcome: Callable[[P], object], most: int
    ) -> list[Self]:
        """Try every line of play while `going_on`, and return a game for each different outcome.

        It stops at `most` outcomes, and is an error if it runs past the limit on positions.
        """
        ways: dict[object, Self] = {}
        seen: set[object] = set()
        lines: list[tuple[P, tuple[Move, ...]]] = [(self.position, ())]
        # Each position costs in step with the board, so a large one is allowed fewer.
        limit = SEARCH_POSITIONS * 100 // max(100, len(self.position.board.hexes))
        while lines and len(ways) < most:
            previous, line = lines.pop()
            s = self.rules.after(previous, line[-1]) if line else previous
            if (key := s.key()) in seen:
                continue
            seen.add(key)
            if len(seen) > limit:
                cause = f"This step gave up at the limit of {limit:,} positions."
                raise input_error(cause, "Spell out some of its moves first.")
            if s.over or not going_on(s):
                way = ways.setdefault(outcome(s), copy(self))
                way.position, way.record = s, self.record + line
            else:
                lines += [(s, (*line, m)) for m in reversed(self.rules.moves(s)) if not m.resigns]
        if not ways:
            raise input_error("No line of play finishes this step.", "The rules have a dead end.")
        return list(ways.values())

    def copy(self) -> Self:
        """A game that can be played on without changing this one."""
        twin = copy(self)
        twin.notes = dict(self.notes)
        twin._position = self._position and self._position.copy()
        return twin
