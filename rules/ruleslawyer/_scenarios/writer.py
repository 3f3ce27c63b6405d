"""Writes positions out as steps. What is shown to a user has been run from those same steps."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import Any

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.pictures import Picture
from ruleslawyer._authoring.position import Entry, Position, fields_of
from ruleslawyer._authoring.words import listed, word_for
from ruleslawyer._engine.builtin_steps import is_not_over, is_over
from ruleslawyer._engine.claims import mistyped
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._formats.model import Keyword, Step
from ruleslawyer._language.default_phrases import turn_field
from ruleslawyer._language.describing import lines_of
from ruleslawyer._scenarios.runner import Run
from ruleslawyer._support.errors import InputError, RulesLawyerError


@dataclass(frozen=True)
class Record:
    """A game from its setup."""

    setup: str
    moves: tuple[str, ...]

    @property
    def steps(self) -> list[Step]:
        return steps("given", [f"the {self.setup.title()} setup"]) + steps("when", self.moves)


@dataclass(frozen=True)
class Example:
    """A generated scenario that has been replayed on the engine."""

    steps: tuple[Step, ...]
    pictures: tuple[Picture, ...] = ()
    smallest: bool = False  # proved by the solver, among the boards that it tries
    #: A game from setup in which the same thing happens, if random play found one.
    reached: Record | None = None

    def gherkin(self) -> list[str]:
        lines, keyword = [], ""
        for step in self.steps:
            lines.append(
                f"{'And' if step.keyword == keyword else step.keyword.title()} {step.text}"
            )
            keyword = step.keyword
        return lines


def steps(keyword: Keyword, texts: Iterable[str]) -> list[Step]:
    return [Step(keyword, text) for text in texts]


def givens_for(rules: RuleSet, position: Position) -> list[Step] | None:
    """Givens that arrange exactly this position, or None if steps can't express it."""
    if mistyped(position):
        return None
    own = rules.language.hook("givens") or (lambda game: ())
    lines, fields = list(_board(position.board)), fields_of(type(position))
    run = Run(rules)
    for step in steps("given", lines):
        run.step(step)

    def declared(late: bool) -> Iterator[str]:
        for each in (each for each in rules.language.statements if late or not each.phrase.late):
            found = lines_of(each, position, None if each.phrase.always else run.game.position)
            yield from (line for line, _ in found if line not in lines)

    # The game's own lines may need what its phrases arrange, or may undo some of it.
    for line in chain(declared(late=False), own(Game(rules, position)), declared(late=True)):
        trial = run.game.copy()
        try:
            trial.arrange(line)
        except RulesLawyerError:
            continue  # the steps for single fields say it instead
        run.game = trial
        lines.append(line)
    # Whose turn it is goes without saying only once the game is over.
    turn = None if position.over else turn_field(fields)
    for statement in rules.language.default_statements:
        is_said_anyway = turn and any(term.value == turn.name for term in statement.terms)
        for line, _ in lines_of(statement, position, None if is_said_anyway else run.game.position):
            if _is_default(rules, "given", line):
                with suppress(RulesLawyerError):  # a negative number, say
                    run.game.arrange(line)
                    lines.append(line)
    missing = differing(run.game.position, position)
    if any(not entry.field.kind for entry in missing):
        return None
    return steps("given", lines + [field_step(entry, position) for entry in missing])


def thens_for(game: Game[Any], other: Game[Any]) -> list[Step]:
    """Thens that are true of one game and not of the other."""
    lines = game.differences(other)
    s = game.position
    if s.board == other.position.board:
        entries = differing(s, other.position)
        seen = [e for e in entries if e.field.kind and e.field.name not in s.unseen]
        usual, unsaid = _by_default(game.rules, "then", s, other.position, seen)
        lines += usual + [field_step(entry, s) for entry in unsaid if not lines]
    return steps("then", lines)


def givens_changing(rules: RuleSet, was: Position, now: Position) -> list[Step]:
    """Givens that set just the entries that differ."""
    usual, unsaid = _by_default(rules, "given", now, was, differing(was, now))
    return steps("given", usual + [field_step(entry, now) for entry in unsaid])


def _by_default(
    rules: RuleSet, keyword: Keyword, s: Position, other: Position, entries: list[Entry]
) -> tuple[list[str], list[Entry]]:
    """What the default phrases say of these entries, and the entries that they leave unsaid."""
    lines = []
    for statement in rules.language.default_statements if entries else ():
        for line, said in lines_of(statement, s, other):
            if not said.isdisjoint(entries) and _is_default(rules, keyword, line):
                lines.append(line)
                entries = [entry for entry in entries if entry not in said]
    return lines, entries


def _is_default(rules: RuleSet, keyword: Keyword, line: str) -> bool:
    """Whether it is read as it was meant, and not as a step of the game's own."""
    with suppress(InputError):
        definition = rules.language.match(keyword, line).definition
        return definition.is_default or definition.function in (is_over, is_not_over)
    return False


def differing(one: Position, other: Position) -> list[Entry]:
    fields = fields_of(type(one)).values()
    unequal = (f for f in fields if getattr(one, f.name) != getattr(other, f.name))
    return [e for f in unequal for e in f.entries(one.board) if e.get(one) != e.get(other)]


def _board(board: Board) -> Iterator[str]:
    if not board.hexes:
        yield "a blank position"
        return
    columns, rows = max(h.column for h in board.hexes), max(h.row for h in board.hexes)
    yield f"a blank {columns} by {rows} board"
    if gaps := [h for h in Board.rectangle(columns, rows).hexes if h not in board.near]:
        yield f"{listed(gaps)} {'is' if len(gaps) == 1 else 'are'} off the board"


def field_step(entry: Entry, position: Position) -> str:
    keys = f" for {', '.join(map(word_for, entry.keys))}" if entry.keys else ""
    return f"the position's {entry.field.name}{keys} is {word_for(entry.get(position))}"
