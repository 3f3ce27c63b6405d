"""The steps that every game has."""

import re
from fractions import Fraction
from itertools import product
from typing import Any

from ruleslawyer._authoring.board import Board, Hex
from ruleslawyer._authoring.field_types import FieldType
from ruleslawyer._authoring.position import NO_BOARD, Entry, Position, fields_of
from ruleslawyer._authoring.steps import given, then
from ruleslawyer._authoring.words import word_for
from ruleslawyer._engine.chance import chances
from ruleslawyer._engine.claims import holds
from ruleslawyer._engine.ruleset import Game
from ruleslawyer._formats.model import Clause
from ruleslawyer._language.step_matcher import UnknownStep
from ruleslawyer._support.errors import InputError, Mismatch, expect, input_error, unknown
from ruleslawyer._support.limits import MOST_HEXES, PIECES


def _begin(game: Game[Any], position: Position) -> None:
    if game.begun:
        fix = "Keep one setup or blank board, as the first step."
        raise input_error("This would throw away the position so far.", fix)
    game.position = position


@given("the {name} setup")
def a_setup(game: Game[Any], name: str) -> None:
    """One of the game's starting positions."""
    _begin(game, game.rules.start(name).position)


@given("a blank {columns} by/x {rows} board")
def a_blank_board(game: Game[Any], columns: int, rows: int) -> None:
    """Whole columns from A, with nothing on them."""
    if not 0 < columns * rows <= MOST_HEXES:
        raise input_error(f"A board has from 1 to {MOST_HEXES:,} hexes.", "Choose another size.")
    _begin(game, game.rules.blank(Board.rectangle(columns, rows)))


@given("a blank position")
def a_blank_position(game: Game[Any]) -> None:
    """The start of a scenario that needs no board."""
    _begin(game, game.rules.blank(NO_BOARD))


@given("{hexes} is/are off the board")
def off_the_board(game: Game[Any], hexes: list[Hex]) -> None:
    """Cuts hexes out of a blank board."""
    board = game.position.board
    if game.position != game.rules.blank(board) or set(hexes) >= set(board.hexes):
        fix = "Put this step straight after the blank board, and leave some hexes."
        raise input_error("Hexes can be cut only from a board that is still blank.", fix)
    game.position = game.rules.blank(Board(set(board.hexes) - set(hexes)))


@given("the position's {name}( for {keys}) is {value}")
def set_entry(game: Game[Any], name: str, value: str, keys: str = "") -> None:
    """Sets any field, for what the game's own phrases can't say."""
    entry, wanted = _entry(game.position, name, keys, value)
    entry.set(game.position, wanted)


@then("the position's {name}( for {keys}) is {value}")
def check_entry(game: Game[Any], name: str, value: str, keys: str = "") -> None:
    entry, wanted = _entry(game.position, name, keys, value)
    expect(name, word_for(wanted), word_for(entry.get(game.position)))


@then('"{move}" is legal')
def is_legal(game: Game[Any], move: str) -> None:
    """The position stays as it is."""
    if clauses := _why_not(game, move):
        raise Mismatch(f'"{move}"', "legal", _refused(clauses))


@then('"{move}" is illegal( by {clause})')
def is_illegal(game: Game[Any], move: str, clause: str = "") -> None:
    """With a clause id, that clause must be among those that forbid the move."""
    clause = clause and _clause_id(game, clause)
    clauses = _why_not(game, move)
    if not clauses or (clause and all(c.id != clause for c in clauses)):
        raise Mismatch(
            f'"{move}"', f"illegal by {clause}" if clause else "illegal", _refused(clauses)
        )


@then('"{move}" has to wait, by {clause}')
def has_to_wait(game: Game[Any], move: str, clause: str) -> None:
    """The clause forbids it until some bookkeeping is done, which other steps do unasked."""
    clause = _clause_id(game, clause)
    if not (chosen := game.rules.language.read_move(game.copy(), move)):
        raise input_error("Only a single move can wait.", "Name the first move of it.")
    clauses = game.why_not(chosen)
    if all(each.id != clause for each in clauses):
        raise Mismatch(f'"{move}"', f"illegal by {clause}", _refused(clauses))
    is_legal(game, move)


@then('"{move}" has a chance of {ways} in {out_of}')
def has_a_chance(game: Game[Any], move: str, ways: int, out_of: int) -> None:
    """Of being the next chance move."""
    chosen = game.rules.language.read_move(game, move)
    if not chosen or not chosen.chance or not out_of:
        raise input_error("Only a single chance move has a chance.", 'Write it as "1 in 6".')
    found = chances(game.rules, game.position).get(chosen, 0)
    expect(f'the chance of "{move}"', Fraction(ways, out_of), found)


@then("the game is over")
def is_over(game: Game[Any]) -> None:
    expect("the game", "over", "over" if game.position.over else "not over")


@then("the game is not over")
def is_not_over(game: Game[Any]) -> None:
    expect("the game", "not over", "over" if game.position.over else "not over")


@then("the invariant {name} holds")
def claim_holds(game: Game[Any], name: str) -> None:
    """Of the position or, for a promise, of the last move."""
    expect(name, "it holds", _standing(game, name))


@then("the invariant {name} is broken")
def claim_is_broken(game: Game[Any], name: str) -> None:
    expect(name, "it is broken", _standing(game, name))


@then("there is no legal move")
def no_move(game: Game[Any]) -> None:
    """Resigning doesn't count."""
    expect("legal moves", 0, sum(not move.resigns for move in game.moves()))


def _standing(game: Game[Any], name: str) -> str:
    if not (claim := game.rules.claims.get(name.lower())):
        raise InputError(unknown("invariant", name, game.rules.claims))
    if claim.role == "promise" and not game.record:
        raise input_error(f"{name} is about a move, and none was made.", "Add a When before this.")
    last = game.record[-1] if game.record else None
    standing = holds(game.rules, claim, game.position, game.previous, last)
    return "it holds" if standing else "it is broken"


def _clause_id(game: Game[Any], typed: str) -> str:
    ids = {id.casefold(): id for id in game.rules.clauses}
    if typed.casefold() not in ids:
        raise InputError(unknown("clause", typed, ids.values()))
    return ids[typed.casefold()]


def _why_not(game: Game[Any], move: str) -> list[Clause]:
    try:
        return game.why_not(move)
    except UnknownStep as error:
        raise Mismatch(f'"{move}"', "a move", f"no such phrase. {error.problems[0].fix}") from None


def _refused(clauses: list[Clause]) -> str:
    return f"illegal by {', '.join(clause.id for clause in clauses)}" if clauses else "legal"


def _entry(position: Position, name: str, keys: str, value: str) -> tuple[Entry, Any]:
    (entry,) = entries_named(position, name, keys, just_one=True)
    assert entry.field.kind
    return entry, _value(entry.field.kind, value, position.board)


def entries_named(position: Position, name: str, keys: str, just_one: bool = False) -> list[Entry]:
    """Those whose keys begin with these."""
    fields = {name.lower(): f for name, f in fields_of(type(position)).items() if f.kind}
    field = fields.get(name.lower())
    if not field or not field.kind:
        raise InputError(unknown("field", name, fields))
    parts = [part.strip() for part in keys.split(",") if part.strip()]
    if len(parts) > len(field.keys) or (just_one and len(parts) < len(field.keys)):
        raise input_error(f"{name} takes {len(field.keys)} keys after `for`, joined by commas.")
    found = [
        _value(key, part, position.board) for key, part in zip(field.keys, parts, strict=False)
    ]
    rest = product(*(key.values(position.board) for key in field.keys[len(found) :]))
    return [field.at(*found, *each) for each in rest]


def _value(kind: FieldType, text: str, board: Board) -> Any:
    if not kind.finite:
        return None if kind.optional and text.lower() == "none" else int(text)
    if kind.span and kind.span[PIECES:]:  # too many to list
        if re.fullmatch(r"-?\d{1,99}", text) and int(text) in kind.span:
            return int(text)
        if not (kind.optional and text.lower() == "none"):
            fix = f"Give a number from {kind.span[0]} to {kind.span[-1]}."
            raise input_error(f'There is no value "{text}".', fix)
        return None
    values = {word_for(value).lower(): value for value in kind.values(board)}
    if text.lower() not in values:
        raise InputError(unknown("value", text, values))
    return values[text.lower()]
