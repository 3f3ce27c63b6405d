from collections import Counter
from random import Random

import pytest

from ruleslawyer._simulation.statistics import is_noise, mean, share, share_shift


def test_a_share_matches_newcombes_worked_examples():
    assert share(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert share(0, 20)[1:] == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_mean_matches_the_t_table():
    # Ten values with a standard error of a third, and t = 2.262.
    assert mean({-1: 5, 1: 5}) == pytest.approx((0, -0.754, 0.754), abs=2e-3)
    assert mean({1: 9}) == (1, None, None)


@pytest.mark.parametrize("games", [5, 30, 300])
def test_luck_alone_is_seldom_taken_for_a_shift(games):
    random = Random(games)
    trials = [Counter(random.choices((-1, 0, 1), k=games)) for _ in range(500)]
    for estimate in (share_shift, mean):
        assert sum(not is_noise(estimate(shifts), shifts) for shifts in trials) < 500 * 0.075


def test_a_few_games_prove_nothing_and_many_do():
    assert is_noise(share_shift({1: 5}), {1: 5})
    assert not is_noise(share_shift({1: 20, 0: 80}), {1: 20, 0: 80})
