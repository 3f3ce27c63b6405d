"""The solver's least cost is the one that trying every case gives."""

from itertools import product
from operator import mul
from random import Random

import pytest

from ruleslawyer._authoring.field_types import FieldType
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.smtlib import script
from ruleslawyer._solver.z3_backend import Solver, Wanted

COUNTS = [t.apply(t.Symbol(f"count{n}", FieldType(int))) for n in range(4)]
NOT_NEGATIVE = [t.at_most(t.ZERO, each) for each in COUNTS]


def least(facts, weights):
    return Solver().solve(script([*facts, *NOT_NEGATIVE], COUNTS * 2), Wanted(4, weights))


@pytest.mark.parametrize("seed", range(12))
def test_it_is_the_least(seed):
    random = Random(seed)
    weights = tuple(random.choices([1, 3], k=4))
    needs = [(random.choices(range(-1, 3), k=4), random.randrange(1, 6)) for _ in range(3)]
    facts = [t.at_most(t.number(n), t.linear(zip(row, COUNTS, strict=True))) for row, n in needs]
    answer = least([*facts, *(t.at_most(each, t.number(5)) for each in COUNTS)], weights)
    costs = [
        sum(map(mul, weights, counts))
        for counts in product(range(6), repeat=4)
        if all(sum(map(mul, row, counts)) >= n for row, n in needs)
    ]
    assert (answer.cost if answer.least else None) == min(costs, default=None)


def test_a_large_count_is_not_reached_one_at_a_time():
    answer = least([t.at_most(t.number(10**6), COUNTS[0] + COUNTS[1])], (1, 3, 1, 1))
    assert (answer.least, answer.values) == (True, (10**6, 0, 0, 0))
