"""Tests that are compiled for many values at once give what CPython gives, one value at a time."""

from collections import Counter
from contextlib import nullcontext
from random import Random

import pytest

from ruleslawyer._authoring.position import NO_BOARD
from ruleslawyer._compiled import masks
from ruleslawyer._compiled.engine import Trapped, compiled

from .collection_programs import expanded
from .holding import Disagreement, require
from .test_compiled_programs import FAILED, on_cpython

WORLD = """
from enum import Enum
from typing import Annotated

from ruleslawyer import *

Tile = Enum("Tile", [f"T{n}" for n in range(SIZE)])
Seat = Seats("Seat", "NORTH SOUTH")
WORTH = {tile: n % 5 - 2 for n, tile in enumerate(Tile)}
SOME = {tile: n % 3 for n, tile in enumerate(Tile) if n}
NEAR = {tile: tuple(Tile)[n % 4 :: 3] for n, tile in enumerate(Tile)}
DIGITS = (-1, 0, 1, 2, 3, 4)
HUGE = range(1, 10**7)
FEW = tuple(Tile)[::-1]


class State(Position):
    height: dict[Tile, int]
    owner: dict[Tile, Seat | None]
    is_lit: dict[tuple[Seat, Tile], bool]
    across: dict[tuple[Tile, Seat], int]
    hand: dict[Seat, set[Tile]]
    active: Seat
    last: Tile
    offer: int | None
    n: int
    flag: bool


@rule("PITCH.tent")
def owns(s, tile, x):
    return s.owner[x] is tile  # the names are those of its callers, for other things


@rule("PITCH.tent")
def is_high(s, at, n):
    n = n + 1
    is_low = s.height[at] < n
    at = s.last
    return not is_low or (s.height[at] == n and s.flag)


@rule("PITCH.tent")
def either(s, one, other):
    return one or other


@rule("PITCH.tent")
def by_statements(s, x):
    if s.flag:
        return s.height[x] > 0
    return WORTH[x] > 0
"""
GRAMMAR = {
    "seat": ["seat", "s.active", "Seat.NORTH"],
    "n": ["0", "s.n", "1", "-2", "s.height[s.last]", "s.offer", "len(s.hand[<seat>])", "<total>"],
    "row": ["s.height[x]", "WORTH[x]", "s.height[x]", "SOME[x]", "s.across[x, <seat>]"],
    "sign": ["==", "<", "<=", ">", ">=", "!="],
    "test": [
        *("<row> <sign> <n>", "<n> <sign> <row>", "s.owner[x] is <seat>", "s.owner[x] is None"),
        *("s.is_lit[<seat>, x]", "x in s.hand[<seat>]", "x in NEAR[s.last]", "x is s.last"),
        *("x is not Tile.T4", "s.flag", "<row> <sign> <row>", "s.height[x] == s.offer"),
        *("owns(s, <seat>, x)", "is_high(s, x, <n>)", "either(s, <test>, <test>)"),
        *["(<test> and <test>)", "(<test> or <test>)", "(not <test>)"] * 3,
        *("by_statements(s, x)", "any(k in HUGE and k < s.n for k in DIGITS)", "<whole>"),
    ],
    "tiles": ["Tile", "s.hand[<seat>]", "s.height", "FEW", "NEAR[s.last]"],
    "loop": ["for x in <tiles>", "for x in <tiles> if <test>", "for x in Tile if <test> if <test>"],
    "whole": ["s.flag", "s.n > 0", *["any(<test> <loop>)", "all(<test> <loop>)"] * 3],
    "total": ["s.n", "2", "sum(<test> <loop>)", "sum(s.height[x] <loop>)", "len([x <loop>])"],
    "guard": ["return <test>", "first = <test>\n    return first and <test>"],
    "effect": ["s.flag = <whole>", "s.n = sum(<test> <loop>)", "s.n = <total>"],
}


def program(seed):
    random = Random(seed)
    guard, effect = (expanded(name, random, grammar=GRAMMAR) for name in ("guard", "effect"))
    return (
        f'class Try{seed}(Move, clause="PITCH.tent"):\n    seat: Seat\n    x: Tile\n'
        f'@guard("PITCH.tent", Try{seed})\ndef may_{seed}(s, seat, x):\n    {guard}\n'
        f'@effect("PITCH.tent", Try{seed})\ndef try_{seed}(s, seat):\n    {effect}\n'
    )


def random_position(rules, random):
    s = rules.blank(NO_BOARD)
    tiles, seats = [*s.height], [*s.hand]
    s.height = {tile: random.choice([-(10**6), -2, -1, 0, 0, 1, 2, 10**6]) for tile in tiles}
    s.owner = {tile: random.choice([*seats, None]) for tile in tiles}
    s.is_lit = {key: random.random() < 0.5 for key in s.is_lit}
    s.across = {key: random.randint(-1, 1) for key in s.across}
    s.hand = {seat: {*random.sample(tiles, random.choice([0, 1, 5, len(tiles)]))} for seat in seats}
    s.active, s.last, s.flag = random.choice(seats), random.choice(tiles), random.random() < 0.5
    s.offer, s.n = random.choice([None, 0, 1, 1]), random.randint(-2, 2)
    return s


def outcomes(rules, engine, s, kind):
    move, text = kind(s.active, s.last), f"{kind.__name__}, with {vars(s)}"
    expected = (
        on_cpython(lambda: {*rules.moves(s, [kind])}, nullcontext),
        on_cpython(lambda: rules.after(s, move), nullcontext),
    )

    def after():
        engine.go_to(1)
        return engine.position()

    for work, wanted in zip((lambda: {*dict(engine.moves([kind]))}, after), expected, strict=True):
        engine.load(rules, engine.encoded(s), [move])
        try:
            require(work() == wanted, text)
            yield "equal"
        except Trapped:
            yield "failed in both" if wanted is FAILED else "trapped"


def loaded(campsite, size, texts):
    for path in (campsite.root / "rules/campsite").glob("*.py"):
        path.unlink()
    whole = "\n".join([WORLD.replace("SIZE", str(size)), *texts])
    campsite.write("rules/campsite/__init__.py", whole)
    return campsite.load()


def hold(campsite, size, seeds):
    rules, random, counts = loaded(campsite, size, map(program, seeds)), Random(size), Counter()
    engine = compiled([rules], NO_BOARD)
    assert engine.program.text().count("call $outside") > len(seeds)
    for kind in (kind for kind in rules.kinds if kind not in engine.program.called_back):
        for _ in range(6):
            counts.update(outcomes(rules, engine, random_position(rules, random), kind))
    return counts


@pytest.mark.slow
@pytest.mark.parametrize("size", [5, 33, 64, 65, 130])
def test_generated_tests_agree_with_cpython(campsite, request, size):
    first = size * 10_000 + request.config.getoption("--program-seed")
    seeds = range(first, first + request.config.getoption("--programs"))
    print(counts := hold(campsite, size, seeds))
    assert counts["equal"] > max(7 * len(seeds), 20 * counts["trapped"])


def test_calls_within_calls_are_not_all_written_out(campsite):
    rules = ['@rule("PITCH.tent")\ndef level0(s, x):\n    return s.height[x] > 0\n']
    for n in range(1, 9):
        lets = "".join(f"    {name} = level{n - 1}(s, x)\n" for name in "abc")
        rules += [f'@rule("PITCH.tent")\ndef level{n}(s, x):\n{lets}    return a and b and c\n']
    texts = [*rules, program(0).replace("    return ", "    return level8(s, x) and ")]
    assert len(compiled([loaded(campsite, 9, texts)], NO_BOARD).program.text()) < 200_000


@pytest.mark.slow
def test_a_planted_fault_is_caught(campsite, monkeypatch):
    monkeypatch.setattr(masks.Mask, "is_value", lambda mask, node: node.op == "local")
    with pytest.raises(Disagreement):
        hold(campsite, 65, range(60))
