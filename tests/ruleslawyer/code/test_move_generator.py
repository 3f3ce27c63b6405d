"""The move generator, held to a plain one: every combination of choices that no guard forbids."""

import ast
import traceback
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import islice, product
from random import Random

import pytest

import ruleslawyer
from ruleslawyer import Board
from ruleslawyer._authoring.position import entries_of
from ruleslawyer._authoring.rules import choices_of
from ruleslawyer._compiled.engine import Trapped, compiled
from ruleslawyer._compiled.values import NotCompiled
from ruleslawyer._engine.project import games

COUNTS = range(3)


def values(kind, board):
    return kind.values(board) if kind.finite else COUNTS


def plain(rules, s):
    for kind in rules.kinds:
        for choices in product(*(values(each, s.board) for each in choices_of(kind).values())):
            if not rules.forbidding(s, kind(*choices)):
                yield kind(*choices)


@cache
def engine_for(rules, board):
    return compiled([rules], board)


def listed(rules, s):
    """Compiled code lists the same, unless it leaves the position to CPython."""
    moves = rules.moves(s)
    assert len(set(moves)) == len(moves)
    if engine := engine_for(rules, s.board):
        with suppress(NotCompiled, Trapped):
            engine.load(rules, engine.encoded(s))
            assert Counter(move for move, _ in engine.moves(rules.kinds)) == Counter(moves)
    return moves


def is_small(move):
    return all(k.finite or getattr(move, n) in COUNTS for n, k in choices_of(type(move)).items())


def check(rules, positions):
    kinds = set()
    for s in positions:
        moves = listed(rules, s)
        assert set(filter(is_small, moves)) == set(plain(rules, s))
        kinds |= set(map(type, moves))
    return kinds


def scattered(rules, random, number):
    for _ in range(number):
        s = rules.blank(Board.rectangle(*random.choice([(1, 2), (1, 2), (2, 1), (1, 3)])))
        for entry in entries_of(s):
            if entry.field.name not in ("over", "pile") and random.random() < 0.5:
                entry.set(s, random.choice(values(entry.field.kind, s.board)))
        yield s


def played(rules, random):
    for s in rules.setups.values():
        while not s.over and (moves := [m for m in rules.moves(s) if not m.resigns]):
            yield s
            s = rules.after(s, random.choice(moves))


@pytest.mark.slow
def test_it_lists_what_the_guards_allow():
    rules = ruleslawyer.load("meltwater")
    kinds = check(rules, scattered(rules, Random(1), 30))
    assert {"March", "Threaten", "Die", "Irradiate"} <= {kind.__name__ for kind in kinds}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_under_amendments_and_repeals(seed):
    random, book = Random(seed), ruleslawyer.load("meltwater").book
    slugs = [slug for slug, question in book.questions.items() if "B" in question.readings]
    rules = ruleslawyer.load("meltwater", with_=["first-printing"])
    for slug in random.sample(slugs, 6) if seed else ():
        try:
            readings = {**dict(rules.selection.readings), slug: "B"}
            rules = ruleslawyer.load("meltwater", readings=readings)
        except ruleslawyer.InputError:
            break  # this one conflicts with those before it
    every = {source.rule for source in rules.reached(rules.sources.values())}
    for guard in random.sample(rules.rules("guard"), 12):
        source = rules.sources[guard]
        lifted = source.returning(ast.Constant(True))
        rules = rules.replacing(source, lifted, every)
    assert check(rules, scattered(rules, random, 6))


@pytest.mark.parametrize("game", games())
@pytest.mark.slow
def test_in_play_a_move_is_listed_exactly_if_it_is_legal(game):
    rules, random = ruleslawyer.load(game), Random(2)
    for s in islice(played(rules, random), 0, 400, 5):
        moves = listed(rules, s)
        for move in random.sample(moves, min(3, len(moves))):
            assert not rules.forbidding(s, move)
            for name, kind in choices_of(type(move)).items():
                near = replace(move, **{name: random.choice(values(kind, s.board))})
                assert (near in moves) == (not rules.forbidding(s, near))


AWKWARD = """
from enum import Enum
from typing import Annotated
from ruleslawyer import Board, Hex, Move, Position, effect, guard, rule, setup

class Suit(Enum):
    CUPS, COINS = 1, 2

class State(Position):
    top: int = 2

class Pick(Move, clause="A.b", says="{{n}} {{suit}} {{at}} {{max}}"):
    n: int
    suit: Suit | None
    at: Hex | None
    max: Annotated[int, range(1, 4)]

@setup("A.b")
def usual(): return State(Board.rectangle(1, 3))

@effect("A.b", Pick)
def pick(s): pass

@rule("A.b")
def below(n, limit=2): return any(k == n for k in range(limit))

@rule("A.b")
def shadows(n): return sum(n for n in range(n + 1))

@rule("A.b")
def recurs(n): return 0 if n == 0 else n + recurs(n - 1)

@rule("A.b")
def lazy(n): return (n + k for k in (0, 1))

@rule("A.b")
def biggest(n): return max(n, 1)

@rule("A.b")
def falls_through(n):
    if n > 0:
        if n > 1:
            return 2
    elif n == 0:
        return 1

@guard("A.b", Pick)
def allowed(s, {arguments}): return {test}
"""


def awkward(tmp_path, arguments, test):
    for name, text in {
        "spec/awkward/game.toml": 'format = 1\ntitle = "Awkward"\n',
        "rules/awkward/__init__.py": AWKWARD.format(arguments=arguments, test=test),
        "spec/awkward/01.md": "# A\n\n## A.b: B\n\nText.\n\n*Source: 1.*\n",
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return ruleslawyer.load("awkward", project=tmp_path)


@pytest.mark.parametrize(
    ("arguments", "test"),
    [
        ("n", "all(below(k, n + 1) for k in range(2))"),
        ("n", "below(n) and below(n, limit=1)"),
        ("n", "below(*[n, 1])"),
        ("n", "shadows(n) == 3"),
        ("n", "recurs(n) == 3"),
        ("n, max", "(1, 2, 3, 5, 8)[n] <= max"),
        ("n", "min(min(each) for each in [lazy(k) for k in (0, 5)]) == n"),
        ("n, max", "biggest(n) == max"),
        ("n", "falls_through(n) is None"),
        ("n", "n in (-1, 1, True, 2.0, 0.5, None)"),
        ("n", "n <= s.top - 3"),
        ("max", "max in (0, 2, 2, 9)"),
        ("suit", "suit in [None, *(each for each in Suit if each is not Suit.CUPS), 7]"),
        ("at", "at == s.board.hexes[0] + 1"),
        ("at", "at in (None, Hex.named('Z9'), Hex.named('A1'))"),
    ],
)
@pytest.mark.slow
def test_awkward_python_keeps_its_meaning(tmp_path, arguments, test):
    rules = awkward(tmp_path, arguments, test)
    check(rules, rules.setups.values())


def test_an_error_is_still_raised_from_the_rules_own_line(tmp_path):
    rules = awkward(tmp_path, "n", "n < 2 // s.top")
    s = rules.start().position
    s.top = 0
    with pytest.raises(ZeroDivisionError) as raised:
        rules.moves(s)
    assert traceback.extract_tb(raised.tb)[-1].name == "allowed"


def test_a_copy_shares_nothing_that_can_change():
    s = ruleslawyer.load("meltwater").start().position
    s.undeclared = [1]
    twin = s.copy()
    twin.undeclared.append(2)
    twin.stockpiles[s.board.hexes[0]] = 9
    assert (s.undeclared, s.stockpiles[s.board.hexes[0]]) == ([1], 0)
