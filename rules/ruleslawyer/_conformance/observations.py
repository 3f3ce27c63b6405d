"""The things that an engine says of a position, and how each is held to a rule set."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import isclose
from typing import Any, Literal

from ruleslawyer._authoring.position import Entry, Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.words import listed, word_for
from ruleslawyer._compare.witness import ending, refusing
from ruleslawyer._conformance.cases import LineOfPlay
from ruleslawyer._conformance.protocol import Reported, as_sent, excerpt, written
from ruleslawyer._conformance.scores import our_scores, result_fields, score_table, scores_agree
from ruleslawyer._engine.chance import chances, weights
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._engine.views import blanked, hidden_from
from ruleslawyer._formats.model import Step
from ruleslawyer._scenarios.writer import differing, steps, thens_for

Departure = Literal[
    "allows an illegal move",
    "refuses a legal move",
    "reaches another position",
    "starts from another position",
    "gives other odds",
    "gives other scores",
    "shows a player something else",
]
#: Odds that are sent as single-precision numbers, or to six places, still agree.
_RELATIVE, _ABSOLUTE = 1e-5, 1e-6


@dataclass(frozen=True, eq=False)
class Observation:
    """It was made after `made` moves of a line, when our engine was at `position`."""

    line: LineOfPlay
    made: int
    position: Position

    def against(self, rules: RuleSet, s: Position) -> Departure | None:
        """How it departs from these rules, by which the line has come to `s`."""
        raise NotImplementedError

    def subject(self, rules: RuleSet) -> str:
        raise NotImplementedError

    def details(self, rules: RuleSet) -> Iterator[str]:
        raise NotImplementedError

    def clauses(self, rules: RuleSet) -> Sequence[str]:
        """Those that it most plainly concerns."""
        raise NotImplementedError

    def ending(self, rules: RuleSet) -> list[Step]:
        """Steps that say what ought to happen instead."""
        raise NotImplementedError

    def signature(self, rules: RuleSet) -> tuple[object, ...]:
        """Equal for two differences that look like the same fault."""
        return (self.against(rules, self.position),)


@dataclass(frozen=True, eq=False)
class MoveSeen(Observation):
    """What the engine made of one move."""

    move: Move
    legal: bool
    played: bool = False  # rather than listed, or left off the list
    after: Reported | None = None

    def refusing(self, rules: RuleSet) -> tuple[str, ...]:
        return refusing(rules, self.position, self.move)

    def against(self, rules: RuleSet, s: Position) -> Departure | None:
        if refusing(rules, s, self.move):
            return "allows an illegal move" if self.legal else None
        if not self.legal:  # it needn't offer what has no chance of happening
            is_needed = not self.move.chance or weights(rules, s, [self.move])
            return "refuses a legal move" if is_needed else None
        if self.after and not self.after.agrees_with(rules.after(s, self.move)):
            return "reaches another position"
        return None

    def subject(self, rules: RuleSet) -> str:
        return str(self.move)

    def details(self, rules: RuleSet) -> Iterator[str]:
        if clauses := self.refusing(rules):
            verb = "plays" if self.played else "lists"
            yield f"It {verb} a move forbidden by {', '.join(clauses)}."
        elif self.after:
            yield from mismatches(rules.after(self.position, self.move), self.after)
        else:
            yield (
                "It calls the move illegal." if self.played else "It leaves the move off its list."
            )

    def clauses(self, rules: RuleSet) -> Sequence[str]:
        """For a move that is wrongly refused, the restrictions on just that kind of move too."""
        guards = [] if self.legal else rules.guards.get(type(self.move), [])
        own = (guard.rule for guard in guards if len(guard.rule.moves) == 1 and guard.choices)
        return [self.move.clause, *(id for rule in own for id in rule.clauses[:1])]

    def ending(self, rules: RuleSet) -> list[Step]:
        is_allowed = self.after and not self.refusing(rules)
        ours = rules.after(self.position, self.move) if is_allowed else None
        other = self.after.laid_over(ours) if self.after and ours else None
        return ending(Game(rules, self.position), self.move, other)

    def signature(self, rules: RuleSet) -> tuple[object, ...]:
        clauses, fields = self.refusing(rules), frozenset[str]()
        if self.after and not clauses:
            fields = _unequal(rules.after(self.position, self.move), self.after)
        return type(self.move), self.against(rules, self.position), clauses, fields


@dataclass(frozen=True, eq=False)
class SetupSeen(Observation):
    theirs: Reported

    def against(self, rules: RuleSet, s: Position) -> Departure | None:
        return None if self.theirs.agrees_with(s) else "starts from another position"

    def subject(self, rules: RuleSet) -> str:
        return f"The {self.line.setup.title()} setup"

    def details(self, rules: RuleSet) -> Iterator[str]:
        return mismatches(self.position, self.theirs)

    def clauses(self, rules: RuleSet) -> Sequence[str]:
        return rules.setup_rules[self.line.setup].clauses

    def ending(self, rules: RuleSet) -> list[Step]:
        ours, theirs = self.position, self.theirs.laid_over(self.position)
        return (
            thens_for(Game(rules, ours), Game(rules, theirs)) if ours.board == theirs.board else []
        )

    def signature(self, rules: RuleSet) -> tuple[object, ...]:
        return SetupSeen, self.line.setup


@dataclass(frozen=True, eq=False)
class OddsSeen(Observation):
    odds: Mapping[Move, float]

    def against(self, rules: RuleSet, s: Position) -> Departure | None:
        return "gives other odds" if self._uneven(rules, s) else None

    def subject(self, rules: RuleSet) -> str:
        return str(self._uneven(rules, self.position)[0])

    def details(self, rules: RuleSet) -> Iterator[str]:
        ours = chances(rules, self.position)
        for move in self._uneven(rules, self.position):
            due, found = ours.get(move, 0), self.odds.get(move, 0)
            yield f'"{move}": expected {due} ({float(due):.6g}), but found {found:.6g}.'

    def clauses(self, rules: RuleSet) -> Sequence[str]:
        kind = type(self._uneven(rules, self.position)[0])
        return [
            *(id for each in rules.weights.get(kind, ()) for id in each.rule.clauses),
            kind.clause,
        ]

    def ending(self, rules: RuleSet) -> list[Step]:
        move = self._uneven(rules, self.position)[0]
        due = chances(rules, self.position).get(move, 0)
        return steps("then", [f'"{move}" has a chance of {due.numerator} in {due.denominator}'])

    def signature(self, rules: RuleSet) -> tuple[object, ...]:
        return OddsSeen, frozenset(map(type, self.odds))

    def _uneven(self, rules: RuleSet, s: Position) -> list[Move]:
        """The moves whose odds differ, the furthest out first."""
        ours = chances(rules, s)
        pairs = {m: (float(ours.get(m, 0)), self.odds.get(m, 0)) for m in (*ours, *self.odds)}
        odd = [m for m, p in pairs.items() if not isclose(*p, rel_tol=_RELATIVE, abs_tol=_ABSOLUTE)]
        return sorted(odd, key=lambda move: -abs(pairs[move][0] - pairs[move][1]))


@dataclass(frozen=True, eq=False)
class ScoresSeen(Observation):
    scores: Mapping[Any, float]

    def against(self, rules: RuleSet, s: Position) -> Departure | None:
        return None if s.over and scores_agree(rules, s, self.scores) else "gives other scores"

    def subject(self, rules: RuleSet) -> str:
        return listed(f"{word_for(player)} {score:g}" for player, score in self.scores.items())

    def details(self, rules: RuleSet) -> Iterator[str]:
        ours = our_scores(rules, self.position)
        if score_table(type(self.position)):
            yield f"Expected {listed(f'{word_for(p)} {score}' for p, score in ours.items())}."
        elif winners := [word_for(player) for player, has_won in ours.items() if has_won]:
            yield f"Expected {listed(winners)} to win, and so to score most."
        else:
            yield "Expected a draw, and so equal scores."

    def clauses(self, rules: RuleSet) -> Sequence[str]:
        names = set(result_fields(type(self.position)))
        effects = rules.reached(each for own in rules.effects.values() for each in own)
        return [id for each in effects if names & each.attributes for id in each.rule.clauses]

    def ending(self, rules: RuleSet) -> list[Step]:
        other, blank = self.position.copy(), type(self.position)(self.position.board)
        for name in ("over", *result_fields(type(other))):
            setattr(other, name, getattr(blank, name))
        return thens_for(Game(rules, self.position), Game(rules, other))


@dataclass(frozen=True, eq=False)
class ViewSeen(Observation):
    player: Any
    theirs: Reported

    def against(self, rules: RuleSet, s: Position) -> Departure | None:
        is_elsewhere = s.board != self.theirs.position.board
        return "shows a player something else" if is_elsewhere or self._odd(rules, s) else None

    def subject(self, rules: RuleSet) -> str:
        return word_for(self.player).title()

    def details(self, rules: RuleSet) -> Iterator[str]:
        s, theirs = self.position, self.theirs.position
        if s.board != theirs.board:
            yield from mismatches(s, self.theirs)
        for entry, is_hidden in self._odd(rules, s).items():
            if is_hidden:
                yield f"{_name(entry)}: it is hidden, but found {_shown(entry, theirs)}."
            else:
                yield _mismatch(entry, s, theirs)

    def clauses(self, rules: RuleSet) -> Sequence[str]:
        secrets = rules.secrets.fields if rules.secrets else {}
        fields = (entry.field for entry in self._odd(rules, self.position))
        return [id for each in fields if each in secrets for id in secrets[each].rule.clauses]

    def ending(self, rules: RuleSet) -> list[Step]:
        lines = []
        for entry, is_hidden in [*self._odd(rules, self.position).items()][:1]:
            keys = f" for {', '.join(map(word_for, entry.keys))}" if entry.keys else ""
            verb = "can't" if is_hidden else "can"
            lines.append(
                f"{self.subject(rules)} {verb} see the position's {entry.field.name}{keys}"
            )
        return steps("then", lines)

    def signature(self, rules: RuleSet) -> tuple[object, ...]:
        odd = self._odd(rules, self.position)
        return ViewSeen, frozenset((entry.field, is_hidden) for entry, is_hidden in odd.items())

    def _odd(self, rules: RuleSet, s: Position) -> dict[Entry, bool]:
        """The entries that are wrong, and whether each is hidden. A hidden one may be left out."""
        theirs, fields = self.theirs.position, self.theirs.fields
        if s.board != theirs.board:
            return {}
        hidden = tuple(e for e in hidden_from(rules, s, self.player) if e.field.name in fields)
        blank, usual = rules.blank(s.board), type(s)(s.board)
        ours = blanked(rules, s, tuple(e for e in hidden if e.get(s) != e.get(blank)))
        odd = {e: e in hidden for e in differing(as_sent(ours), self.theirs.laid_over(ours))}
        return {
            e: is_hidden
            for e, is_hidden in odd.items()
            if not is_hidden or e.get(theirs) != e.get(usual)
        }


def mismatches(ours: Position, theirs: Reported) -> Iterator[str]:
    if odd := sorted(set(ours.board.hexes) ^ set(theirs.position.board.hexes)):
        yield f"board: only one of the two has {listed(odd)}."
    else:
        for entry in differing(as_sent(ours), theirs.laid_over(ours)):
            yield _mismatch(entry, ours, theirs.position)


def _unequal(ours: Position, theirs: Reported) -> frozenset[str]:
    if ours.board != theirs.position.board:
        return frozenset(["board"])
    return frozenset(n for n in theirs.fields if getattr(ours, n) != getattr(theirs.position, n))


def _mismatch(entry: Entry, ours: Position, theirs: Position) -> str:
    return f"{_name(entry)}: expected {_shown(entry, ours)}, but found {_shown(entry, theirs)}."


def _name(entry: Entry) -> str:
    return ".".join([entry.field.name, *map(word_for, entry.keys)])


def _shown(entry: Entry, s: Position) -> str:
    return excerpt(written(entry.get(s))) if entry.field.kind else repr(entry.get(s))
