from pathlib import Path
from random import Random

import pytest

import ruleslawyer
from ruleslawyer import Game
from ruleslawyer._engine.views import guessed, view_of
from ruleslawyer._play.evaluation import evaluation
from ruleslawyer._play.policies import strategy_of
from ruleslawyer._play.random_games import RandomGames
from ruleslawyer._play.tree_search import TreeSearch

EXAMPLES = Path(__file__).parents[3] / "examples"


@pytest.mark.slow
def test_it_beats_random_play_with_no_strategy(figures, monkeypatch):
    monkeypatch.chdir(EXAMPLES / "four-in-a-row")
    found = figures("four-in-a-row --players search-vs-random --games 12 --playouts 50")
    assert found["wins", "the search player", ""]["count"] >= 11


def test_it_must_be_told_who_wins(race, cli):
    (race / "rules/race/strategy.py").unlink()
    status, _, error = cli("simulate race --players search")
    assert (status, "Nothing says who wins race" in error) == (2, True)


@pytest.fixture(scope="module")
def deals():
    """One deal of Hearts as its first card is to be led, and the same with two hands exchanged."""
    rules, random = ruleslawyer.load("hearts", project=EXAMPLES / "hearts"), Random(1)
    game = rules.start()
    while sum(map(len, game.position.tricks.values())) < 4:
        game.play(random.choice(game.moves()))
    one, other = game.position, game.position.copy()
    left, right = one.active.left, one.active.right
    other.hand[left], other.hand[right] = other.hand[right], other.hand[left]
    return rules, one, other


def test_a_guess_looks_the_same_and_holds_every_card(deals):
    rules, s, _ = deals
    guess = guessed(rules, s, s.active, Random(0))
    assert guess != s
    assert view_of(rules, guess, s.active) == view_of(rules, s, s.active)
    assert set().union(*guess.hand.values()) == set().union(*s.hand.values())
    assert {len(hand) for hand in guess.hand.values()} == {12}


@pytest.mark.slow
def test_it_chooses_alike_in_positions_that_look_alike(deals):
    rules, *positions = deals
    games = RandomGames(rules)

    def choices(s):
        searches = (TreeSearch(rules, games, strategy_of(rules), 40, seed) for seed in range(8))
        return [each.best(Game(rules, s), s.active, rules.moves(s)) for each in searches]

    one, other = map(choices, positions)
    assert one == other
    assert len(set(one)) > 1  # so they don't agree merely because one move is plainly best


@pytest.mark.slow
def test_it_learns_that_men_are_worth_having():
    rules = ruleslawyer.load("morris", project=EXAMPLES / "morris")
    games, s = RandomGames(rules), rules.setups["standard"].copy()
    evaluate, (white, black) = evaluation(rules, games, s.board, 300), s.hand
    s.hand = dict.fromkeys(s.hand, 0)

    def chances(many, few):
        s.men = dict(zip(s.men, [many] * 8 + [few] * 3 + [None] * 13, strict=True))
        return evaluate(memoryview(games.start_once(rules, s).encoded).cast("i"))

    assert chances(white, black)[white] > 0.5 > chances(black, white)[white]
    assert chances(black, white)[black] > 0.5 > chances(white, black)[black]


@pytest.mark.slow
def test_it_plays_to_the_end_where_nothing_is_compiled(figures, monkeypatch):
    monkeypatch.chdir(EXAMPLES / "four-in-a-row")
    monkeypatch.setenv("RULESLAWYER_NO_COMPILE", "1")
    found = figures("four-in-a-row --players search-vs-random --games 4 --playouts 20")
    assert found["wins", "the search player", ""]["count"] >= 3
