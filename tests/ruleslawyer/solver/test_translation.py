"""The translation to z3 gives what CPython gives, on positions and moves drawn at random."""

import ast
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ruleslawyer
from ruleslawyer import Board, Game
from ruleslawyer._authoring.position import entries_of
from ruleslawyer._authoring.rules import choices_of
from ruleslawyer._play.sample_games import open_moves, random_move
from ruleslawyer._solver import expressions
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.any_board import on_any_board
from ruleslawyer._solver.fixed_board import on_this_board, well_typed
from ruleslawyer._solver.position import place_of, term_of
from ruleslawyer._solver.smtlib import script
from ruleslawyer._solver.transition import Logic
from ruleslawyer._solver.values import code_of, on_board
from ruleslawyer._solver.z3_backend import Solver


def coded(value):
    term = code_of(value)
    return int(term is t.TRUE) if term.is_bool else term.data


def pins(logic, s, move):
    choices = logic.move(type(move)).choices
    known = [(term_of(entry), entry.get(s)) for entry in entries_of(s) if entry.field.kind]
    known += [(choices[name].term, value) for name, value in vars(move).items()]
    return [t.equal(term, code_of(value)) for term, value in known]


def read(position, entry):
    column, arguments = place_of(entry)
    return position.at(column, *arguments)


def assert_agreement(logic, s, move):
    """Each guard, the position after, and each claim."""
    rules, unknown = logic.rules, logic.move(type(move))
    refusing = rules.forbidding(s, move)
    pairs = [(each.value, guard not in refusing) for guard, each in unknown.guards.items()]
    if not refusing:
        after = rules.after(s, move)
        pairs += [(read(unknown.after, e), e.get(after)) for e in entries_of(s) if e.field.kind]
        for claim in rules.claims.values():
            if claim.role != "promise":
                pairs.append((unknown.keeps(claim), rules.apply(rules.sources[claim], None, after)))
            elif type(move) in (claim.moves or rules.kinds):
                pairs.append(
                    (unknown.keeps(claim), rules.apply(rules.sources[claim], move, s, after))
                )
    outputs = on_this_board([term for term, _ in pairs], s.board)
    facts = pins(logic, s, move)
    answer = Solver().solve(script(facts + well_typed(outputs, s.board), outputs), len(outputs))
    assert answer.values == tuple(coded(value) for _, value in pairs), move
    return pairs


def somewhere_in_a_game(rules, random):
    while True:
        game = Game(rules)
        for step in rules.language.hook("generated setup")(random):
            game.arrange(step)
        if len(game.position.board.hexes) <= 8:
            break
    positions = []
    while not game.position.over:
        positions.append(game.position)
        game.play(random_move(open_moves(rules, game.position), random))
    return list(zip(positions, game.record, strict=True))


def altered(move, s, random):
    """The same move with one choice changed, which is usually illegal."""
    name, kind = random.choice(list(choices_of(type(move)).items()))
    value = random.choice(kind.values(s.board) if kind.finite else range(4))
    return type(move)(**vars(move) | {name: value})


def test_meltwater_agrees_with_cpython(meltwater_rules):
    logic, tried = Logic(meltwater_rules), dict.fromkeys(meltwater_rules.kinds, 0)

    @settings(max_examples=30, derandomize=True, deadline=None, database=None)
    @given(st.integers(0, 10**6))
    def agrees(seed):
        random = Random(seed)
        played = somewhere_in_a_game(meltwater_rules, random)
        s, move = min(random.sample(played, len(played)), key=lambda each: tried[type(each[1])])
        tried[type(move)] += 1
        assert_agreement(logic, s, move)
        assert_agreement(logic, s, altered(move, s, random))

    agrees()
    assert {kind.__name__ for kind, n in tried.items() if not n} <= {"Concede", "Spoil"}


def test_what_is_assumed_for_any_board_is_true_of_a_real_one(meltwater_rules):
    """If it weren't, a real position could be "proved" impossible."""
    logic, random = Logic(meltwater_rules), Random(1)
    played = {type(move): (s, move) for s, move in somewhere_in_a_game(meltwater_rules, random)}
    for s, move in played.values():
        pairs = assert_agreement(logic, s, move)
        true = [
            term if value else t.not_(term) for term, value in pairs if term.is_bool and term.depth
        ]
        shape = [on_board(t.number(h)) for h in s.board.hexes]
        facts = on_any_board([*true, *shape], rounds=1)
        assert Solver().solve(script(facts + pins(logic, s, move))).status == "sat"


EXPRESSIONS = """
from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from ruleslawyer import Hex, Move, Position, effect, guard, or_none, rule


class Suit(Enum):
    CUPS = 5
    COINS = 7
    SWORDS = 9


@dataclass(frozen=True)
class Card:
    cost: int
    beats: tuple[Suit, ...]


CARDS = dict(zip(Suit, [Card(1, ()), Card(4, (Suit.CUPS,)), Card(2, tuple(Suit))]))
TEENS = range(13, 20, 2)


class State(Position):
    a: int
    b: int
    suit: Suit | None
    spot: Hex | None
    row: dict[Annotated[int, range(4)], int]
    heap: dict[Hex, int]
    tally: dict[Hex, int]
    results: dict[Annotated[int, range(20)], int]


class Mix(Move, clause="PITCH.tent"):
    suit: Suit
    at: Hex
    count: int


@rule("PITCH.tent")
def first_over(s: State, least: int = 1) -> int:
    for n in range(4):
        if s.row[n] > least:
            return n
    return -1


@guard("PITCH.room", Mix)
def compared(s: State, count: int) -> bool:
    return s.a < s.b <= count or (s.a >= count and not s.b > 0) or s.a != -s.b


@effect("PITCH.tent", Mix)
def mix(s: State, suit: Suit, at: Hex, count: int) -> None:
    near, old = s.board.near[at], s.heap[at]
    s.heap[at] += count
    s.results[0] = s.a // 3 + s.b % 4 * 2 - abs(s.a) * s.b
    s.results[1] = min(s.a, s.b, count) - max(s.a, 0) + int(s.a < s.b)
    s.results[2] = max((s.heap[n] for n in near if s.heap[n] != 0), default=-9)
    s.results[3] = sum(s.heap[h] > old for h in s.board.hexes) + len(near)
    s.results[4] = first_over(s) + first_over(s, least=s.a)
    s.results[5] = CARDS[suit].cost + suit.value + (10, 20)[count % 2]
    s.results[6] = int(s.suit in CARDS[suit].beats) + int(count in range(s.a, s.b))
    s.results[7] = len(s.board.nearest(at, (h for h in s.board.hexes if s.heap[h] < 0)))
    s.results[8] = int(s.spot in or_none([n for n in near if s.heap[n] > 0]))
    s.results[9] = 0 if s.spot is None else s.board.distance(at, s.spot)
    s.results[10] = TEENS[count % 4] + TEENS[-1]
    total = 0
    for n in near:
        if s.heap[n] > total:
            total += s.heap[n]
            s.spot = n
    s.a, s.b = s.b, total + s.a
    for h in s.board.hexes:
        if any(s.heap[n] > 0 for n in s.board.near[h]):
            s.tally[h] += s.heap[h]
    if s.suit is None:
        return
    s.row[count % 4] = s.a
    s.suit = None if s.suit is suit else suit
"""


@pytest.fixture
def operators(campsite):
    for path in (campsite.root / "rules/campsite").glob("*.py"):
        path.unlink()
    campsite.write("rules/campsite/__init__.py", EXPRESSIONS)
    return campsite.load()


def try_operators(rules, times):
    logic, random = Logic(rules), Random(0)
    for _ in range(times):
        s = rules.blank(Board.rectangle(random.randint(1, 3), 2))
        for entry in entries_of(s):
            kind = entry.field.kind
            entry.set(s, random.choice(kind.values(s.board) if kind.finite else range(-4, 5)))
        choices = choices_of(rules.kinds[0]).values()
        move = rules.kinds[0](*(random.choice(k.values(s.board) or range(5)) for k in choices))
        assert_agreement(logic, s, move)


def test_each_supported_construct_agrees_with_cpython(operators):
    try_operators(operators, 60)


@pytest.mark.parametrize(
    ("table", "operator", "wrong"),
    [
        (expressions.ORDERINGS, ast.Lt, t.at_most),
        (expressions.ARITHMETIC, ast.Sub, lambda a, b: b - a),
        (expressions.ARITHMETIC, ast.Mod, lambda a, b: a),
    ],
)
def test_a_mistranslated_operator_is_caught(operators, monkeypatch, table, operator, wrong):
    monkeypatch.setitem(table, operator, wrong)
    with pytest.raises(AssertionError):
        try_operators(operators, 60)


@pytest.mark.parametrize(
    ("statement", "complaint"),
    [
        ("while s.over:\n        pass", "this kind of statement"),
        ("s.tents[at, player] += 1 / 2", "this kind of expression"),
        ("s.tents[at, player] //= s.tents[at, player]", "division by anything but"),
        ("s.over = s.tents[at, player] and True", "True or False"),
        ("s.over = at is at", "`is` between"),
        ("s.over = at < at", "something other than an int"),
        ("s.over = player == 0", "two different types"),
        ("s.over = 1", "isn't a bool"),
        ("s.tents = s.tents", "a whole table"),
        ("s.ovre = True", "a field of no provable type"),
        ("print(at)", "isn't a rule"),
        ("s.over = end_turn(s)", "a change to the position"),
        ("later = (s.over for _ in Player)", "this kind of expression"),
        ("if s.over:\n        x = True\n    s.over = x", "may have no value"),
        ("for n in s.board.near[at]:\n        pass\n    s.over = n == at", "may have no value"),
        ("for h in s.board.hexes:\n        s.tents[h, player] = s.tents[at, player]", "affects"),
        ("n = 0\n    for h in s.board.hexes:\n        n += 1", "keeps a tally"),
        ("pitch(s, player, at)", "calls itself"),
    ],
)
def test_python_outside_the_subset_is_refused_with_its_line(campsite, statement, complaint):
    campsite.edit("rules/campsite/play.py", "s.tents[at, player] += 1", statement)
    rules = campsite.load()
    with pytest.raises(ruleslawyer.InputError) as refusal:
        _ = Logic(rules).move(rules.kinds[0]).after
    assert complaint in str(refusal.value)
    assert refusal.value.problems[0].place.path.name == "play.py"
    assert refusal.value.problems[0].place.line > 40
