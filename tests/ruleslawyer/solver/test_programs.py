"""Programs drawn from the subset's grammar give what CPython gives.

`--programs 20000` compares more, and `--program-seed SEED --programs 1` repeats one.
"""

from collections import Counter
from textwrap import dedent, indent
from typing import get_args

import pytest

from ruleslawyer._checked import loops, operators
from ruleslawyer._checked.form import Op
from ruleslawyer._solver import functions, sums, translator, values
from ruleslawyer._solver import terms as t

from .holding import Disagreement, Holder
from .programs import Program, program

PER_TEST = 250  # so that one failure doesn't end a long run
PER_GAME = 20
#: Only `prove --range` makes the first, and test_collections.py has the others.
ELSEWHERE = {"parameter", "collection", "ranks", "known"}


def pytest_generate_tests(metafunc):
    if "seeds" in metafunc.fixturenames:
        first, total = map(metafunc.config.getoption, ("--program-seed", "--programs"))
        # Each test has seeds to spare, for the programs that are refused.
        shares = [
            (range(first + 2 * done, first + 2 * (done + PER_TEST)), min(PER_TEST, total - done))
            for done in range(0, total, PER_TEST)
        ]
        metafunc.parametrize(("seeds", "wanted"), shares, ids=[f"from-{s[0]}" for s, _ in shares])


def hold(load_rules, programs, counts):
    holder = Holder(load_rules(*(each.text for each in programs)), counts)
    for each in programs:
        holder.hold(each)


@pytest.mark.slow
def test_generated_programs_agree_with_cpython(load_rules, counts, seeds, wanted):
    while seeds and (size := min(PER_GAME, wanted - counts["programs"])):
        hold(load_rules, [*map(program, seeds[:size])], counts)
        seeds = seeds[size:]
    assert counts["programs"] == wanted


def ops_in(function):
    for node in function.body.walk():
        yield node.op
        if node.op == "call":
            yield from ops_in(node.data)


@pytest.mark.slow
def test_the_programs_use_every_op_of_the_checked_form(load_rules):
    programs = [*map(program, range(50, 110))]
    holder = Holder(load_rules(*(each.text for each in programs)), Counter())
    used = {op for each in programs for form in holder.forms(each) for op in ops_in(form)}
    assert used == set(get_args(Op)) - ELSEWHERE


def hold_effect(load_rules, body):
    """Compares an effect that is written by hand. Each seed picks a board and some positions."""
    text = (
        'class Try(Move, clause="PITCH.tent"):\n    at: Hex\n'
        '@guard("PITCH.room", Try)\ndef always(s, at):\n    return True\n'
        f'@effect("PITCH.tent", Try)\ndef tried(s, at):\n{indent(dedent(body), "    ")}'
    )
    holder = Holder(load_rules(text), Counter())
    for seed in range(5):
        holder.hold(Program(seed, "Try", text, searches=False))
    return holder.counts


HARD_CASES = {
    "the first and the best of many": """
        s.a = max(range(70), key=lambda n: (n + s.b) % 9)
        s.b = next((n for n in range(70) if n > 10 * s.die + 20), -1)
        """,
    "a term taller than Python's stack": """
        for n in range(400):
            if s.b * 50 < n:
                s.a = n - s.a
        """,
    "None is no number, even a negative one": """
        s.offers[s.suit] = s.a if s.flag else None
        s.offer = s.pick
        s.b = (s.offers[Suit.CUPS] or 0) + (s.offers[Suit.COINS] == s.offer) + (s.vote is False)
        s.vote = None if s.pick is None else s.pick < 0
        """,
    "counts after writes at unknown keys": """
        s.keeper[s.tile] = None
        s.keeper[s.spare] = s.side
        s.stack[s.tile] -= s.a
        s.stack[FOLLOWER[s.spare]] += 1
        s.a = sum(WEIGHTS[tile] for tile in Tile if s.keeper[tile] is s.side)
        s.b = sum(s.stack.values()) + sum(1 for side in s.keeper.values() if side is not None)
        """,
    "a sweep of a large table, and then a tally": """
        for tile in Tile:
            if s.keeper[tile] is s.side and tile is not s.spare:
                s.keeper[tile] = None
            s.seen[s.side, tile] = not s.seen[Side.LEFT, tile]
            s.stack[tile] += WEIGHTS[tile] + s.stack[Tile.T3]
        total = 0
        for tile in Tile:
            if s.seen[Side.LEFT, tile]:
                total += s.stack[tile]
        s.a = total + s.stack[s.tile]
        """,
    "the board isn't None": """
        board = s.board if s.flag else None
        s.flag = board is None
        """,
    "nor are its parts": """
        near = s.board.near if s.flag else None
        distance = s.board.distance if s.a else None
        s.a = (near is None) + 2 * (distance is None)
        """,
    "keys that can't be looked at still count": "s.a = len(TITLES) + sum(1 for _ in TITLES)",
    "a list that grows in a loop doesn't double": """
        xs = []
        for n in range(20):
            if s.a > n:
                xs = [n] + xs
        s.a = len(xs) + (xs[0] if xs else 0)
        """,
    "a tally over a table of hexes": """
        total = 0
        for n in s.heap.values():
            total += n
        s.a = total
        """,
    "a search through a table of hexes": """
        for h, n in s.heap.items():
            if n > s.tally[h]:
                return
        s.a = 9
        """,
    "a sweep of a table whose hex isn't its first key": """
        for h in s.board.hexes:
            s.post[s.side, h] = not s.post[Side.LEFT, h]
        """,
}


@pytest.mark.parametrize("name", HARD_CASES)
def test_a_hard_case_agrees_with_cpython(load_rules, name):
    counts = hold_effect(load_rules, HARD_CASES[name])
    assert counts["equal"] == counts["comparisons"] > 0


def swapped(function):
    return lambda *arguments: function(*arguments[:-2], arguments[-1], arguments[-2])


#: Where each goes, and what takes the place of what was there.
FAULTS = {
    "< is <=": (functions.FUNCTIONS, "<", lambda _: functions.FUNCTIONS["<="]),
    "- is the wrong way round": (functions.ARITHMETIC, "-", swapped),
    "% is never negative": (
        functions.ARITHMETIC,
        "%",
        lambda real: lambda a, b: real(a, t.ite(t.less(b, t.ZERO), t.ZERO - b, b)),
    ),
    "None never raises": (
        functions.FUNCTIONS,
        "unwrap",
        lambda _: lambda path, node, value: path.existing(values.split(value)[1]),
    ),
    "ties go to the last": (
        vars(functions),
        "_precedes",
        lambda real: lambda *arguments: real(*arguments[:-1], not arguments[-1]),
    ),
    "an if's locals are crossed": (vars(translator), "_merged", swapped),
    "a while takes one turn": (vars(loops), "_scaled", lambda _: lambda step: step),
    "an entry is read at the wrong key": (
        vars(sums),
        "in_terms_of",
        lambda real: lambda key, *rest: real(key + t.ONE, *rest),
    ),
    "or is and": (vars(operators), "or_", lambda _: operators.and_),
}


@pytest.mark.parametrize("name", FAULTS)
@pytest.mark.slow
def test_a_planted_fault_is_caught(load_rules, monkeypatch, name):
    table, key, faulty = FAULTS[name]
    monkeypatch.setitem(table, key, faulty(table[key]))
    with pytest.raises(Disagreement):
        for first in range(0, 200, 5):
            hold(load_rules, [*map(program, range(first, first + 5))], Counter())
