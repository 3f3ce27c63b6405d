"""What proofs take for granted about the starting positions, and where one departs from that."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.position import Field, Position, fields_of, keys_in
from ruleslawyer._checked.digests import closure_of, unseen_changes
from ruleslawyer._checked.form import FieldUse
from ruleslawyer._checked.set_order import depends_on_set_order
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._support.errors import Place, Problem

_AS_A_MOVE = "Start from a fixed position, and make each roll or draw a chance move."


def setup_faults(rules: RuleSet) -> Iterator[Problem]:
    """A proof starts from the setups as they came out once, so they must always come out so."""
    if rules.book.draws_on_loading:
        cause = "The game's code draws random numbers as it is loaded, so it differs in each run."
        yield Problem(cause, _AS_A_MOVE, Place(rules.book.folders.rules))
    elif depends_on_set_order(rules):
        cause = "A setup or a constant depends on the order of a set, which differs in each run."
        yield Problem(cause, "Use a tuple, or sort the set.", Place(rules.book.folders.rules))
    for name, rule in rules.setup_rules.items():
        source = rules.sources[rule]
        used = [closure_of(rules.book, each) for each in rules.reached([source])]
        used.append(closure_of(rules.book, rules.book.position_class))
        if why := sorted(what for closure in used for what in closure.varies):
            cause = f"The {name} setup may come out differently each time: it uses {why[0]}."
            yield Problem(cause, _AS_A_MOVE, source.rule.place)
        elif _varies(rules, name):
            yield Problem(
                f"The {name} setup varies from run to run.", _AS_A_MOVE, source.rule.place
            )


def _varies(rules: RuleSet, name: str) -> bool:
    """A setup that draws from `random` varies even if it comes out the same, unless it seeds it."""
    make, state = rules.function(rules.setup_rules[name]), random.getstate()
    if _held(make()) != _held(rules.setups.get(name)):
        return True
    if (after := random.getstate()) == state:
        return False
    random.seed()
    make()
    return random.getstate() != after


def _held(s: Position | None) -> object:
    """A field of any other type may have no `==` of its own."""
    return s and [getattr(s, name) for name, field in fields_of(type(s)).items() if field.kind]


def unsafe_uses(rules: RuleSet) -> Iterator[tuple[FieldUse, Problem]]:
    """What a rule can't be proved to do, since some setup's board or table is out of the common."""
    for source, changes in unseen_changes(rules).items():
        if changes.board:
            cause = f"{source.rule.name} changes data, which may be the board's."
            fix = "Have it change only lists, sets and dicts that it has made itself."
            yield FieldUse("board", "reads"), Problem(cause, fix, source.rule.place)
    for name, s in rules.setups.items():
        place = rules.sources[rules.setup_rules[name]].rule.place
        if fault := _board_fault(s.board):
            fix = "Use a plain Board, and keep rivers, walls and the like in tables."
            yield FieldUse("board", "reads"), Problem(f"The {name} setup {fault}.", fix, place)
        for field in (each for each in fields_of(type(s)).values() if each.dict_keys):
            for use in _table_faults(field, s):
                cause = f"In the {name} setup, {field.name} isn't a dict of all its keys in order."
                fix = "Set its entries one by one, instead of replacing it."
                yield use, Problem(cause, fix, place)


def is_plain_board(board: Board) -> bool:
    return type(board) is Board and not (board.hexes and _board_fault(board))


def _board_fault(board: Board) -> str:
    if not board.hexes:
        return "has no board"
    plain = Board(board.hexes)
    if type(board) is not Board or vars(board).keys() - vars(plain).keys():
        return "has a board with methods of its own"
    if (board.hexes, board.near) != (plain.hexes, plain.near):
        return "has a board whose neighbours have been altered"
    return ""


def _table_faults(field: Field, s: Position) -> Iterator[FieldUse]:
    table, keys = getattr(s, field.name), keys_in(field, s.board)
    is_known = type(table) in (dict, Counter) or (
        type(table) is defaultdict and table.default_factory in (int, bool)
    )
    if not is_known:
        yield from (FieldUse(field.name, "reads"), FieldUse(field.name, "reads", at_loop_hex=True))
    if type(table) is not dict or tuple(table) != keys or _types(table) != _types(keys):
        yield FieldUse(field.name, "lists")


def _types(keys: "dict[object, object] | tuple[object, ...]") -> set[object]:
    return {tuple(map(type, key)) if type(key) is tuple else type(key) for key in keys}
