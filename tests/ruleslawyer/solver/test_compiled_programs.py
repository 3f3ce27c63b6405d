"""The generated programs give the same when they are compiled as on CPython, or else they trap.

`--programs 2000` compares more.
"""

from collections import Counter
from random import Random

import pytest

from ruleslawyer._authoring.position import NO_BOARD
from ruleslawyer._compiled import expressions
from ruleslawyer._compiled.engine import Trapped, compiled
from ruleslawyer._engine.claims import mistyped

from . import collection_programs, programs, test_collections
from .holding import BOARDS, Disagreement, patience, random_move, random_position, require

PER_GAME, POSITIONS = 20, 10
FAILED = object()


def on_cpython(work, limit=patience):
    try:
        with limit():
            return work()
    except Exception:
        return FAILED


def outcomes(rules, engine, s, move):
    """How the guard and the effect came out."""
    kind, (effect,) = type(move), rules.effects[type(move)]
    is_legal = on_cpython(lambda: not rules.forbidding(s, move))
    after = on_cpython(lambda: rules.after(s, move))
    try:
        engine.load(rules, engine.encoded(s), [move])
        is_listed = move in dict(engine.moves([kind]))
        require(is_listed is is_legal, f"The guard of {effect.rule.name} gives {is_listed}.")
        yield "equal"
    except Trapped:
        yield (
            "failed in both" if on_cpython(lambda: rules.moves(s, [kind])) is FAILED else "trapped"
        )
    try:
        engine.go_to(1)
        require(engine.position() == after, f"{effect.rule.name} gives {vars(engine.position())}.")
        yield "equal"
    except Trapped:
        yield "failed in both" if after is FAILED or mistyped(after) else "trapped"


def hold(rules, board, position, random):
    counts, engine = Counter(), compiled([rules], board)
    for kind in (kind for kind in rules.kinds if kind not in engine.program.called_back):
        counts["programs"] += 1
        for _ in range(POSITIONS):
            s, move = position(), random_move(kind, board, random)
            try:
                counts.update(outcomes(rules, engine, s, move))
            except Disagreement as error:
                error.add_note(f"With {move!r} and {vars(s)}.")
                raise
    return counts


def hold_programs(load_rules, first):
    random, board = Random(first), BOARDS[-1 - first // PER_GAME % len(BOARDS)]
    rules = load_rules(*(programs.program(seed).text for seed in range(first, first + PER_GAME)))
    return hold(rules, board, lambda: random_position(rules, board, random), random)


@pytest.fixture
def starts(request):
    first, total = map(request.config.getoption, ("--program-seed", "--programs"))
    return range(first, first + total, PER_GAME)


def assert_mostly_equal(counts, starts):
    print(dict(counts))
    assert counts["programs"] > len(starts) * PER_GAME // 2
    assert counts["equal"] > 10 * counts["trapped"]
    assert counts["equal"] > 5 * counts["programs"]


@pytest.mark.slow
def test_generated_programs_agree_with_cpython(load_rules, starts):
    counts = sum((hold_programs(load_rules, first) for first in starts), Counter())
    assert_mostly_equal(counts, starts)


@pytest.mark.slow
def test_generated_changes_to_sets_and_lists_agree_with_cpython(load_rules, campsite, starts):
    def held(first):
        texts = map(collection_programs.program, range(first, first + PER_GAME))
        campsite.write("rules/campsite/__init__.py", "\n".join([collection_programs.WORLD, *texts]))
        rules, random = campsite.load(), Random(first)
        return hold(
            rules, NO_BOARD, lambda: test_collections.random_position(rules, random), random
        )

    (campsite.root / "rules/campsite/world.py").unlink()
    assert_mostly_equal(sum(map(held, starts), Counter()), starts)


@pytest.mark.parametrize(
    ("table", "op", "faulty"),
    [(expressions.INSTRUCTIONS, "<", "i32.le_s"), (expressions.ROUTINES, "%", "$quotient")],
)
@pytest.mark.slow
def test_a_planted_fault_is_caught(load_rules, monkeypatch, table, op, faulty):
    monkeypatch.setitem(table, op, faulty)
    with pytest.raises(Disagreement):
        for first in range(0, 200, PER_GAME):
            hold_programs(load_rules, first)
