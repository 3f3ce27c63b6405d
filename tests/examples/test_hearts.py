"""Hearts against OpenSpiel's, which passes one card at a time."""

from math import factorial
from random import Random

import pytest

from .test_map_and_grid import both, ours, theirs

pytestmark = pytest.mark.slow


def actions_of(move):
    """OpenSpiel numbers the ways to pass and the cards as we list them."""
    *_, chosen = vars(move).values()
    return [
        list(type(each)).index(each) for each in (chosen if type(chosen) is frozenset else [chosen])
    ]


def test_move_counts_to_depth_4_match_openspiels():
    rules, spiel = both("hearts", "hearts")
    assert ours(rules, rules.start().position, 4) == theirs(spiel.new_initial_state(), 4)


def test_seeded_deals_match_openspiels_move_for_move():
    rules, spiel = both("hearts", "hearts")
    for seed in range(40):
        game, state, random = rules.start(), spiel.new_initial_state(), Random(seed)
        while moves := game.moves():
            assert {a for move in moves for a in actions_of(move)} == {*state.legal_actions()}
            kind = type(move := random.choice(moves)).__name__
            if kind == "Pass":
                assert len(moves) * factorial(3) == theirs(state, 3)[-1]
            elif kind == "Play" and random.random() < 0.02:
                assert ours(rules, game.position, 4) == theirs(state, 4)
            game.play(move)
            for action in actions_of(move):
                state.apply_action(action)
        assert state.is_terminal()
        assert [26 - points for points in game.position.points.values()] == state.returns()
