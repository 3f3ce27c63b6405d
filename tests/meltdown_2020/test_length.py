"""The exact length of a game, against whole games and against figures worked out by hand."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

import ruleslawyer
from ruleslawyer._odds.distributions import odds
from ruleslawyer._odds.questions import questions_of

GAMES = 100


@pytest.fixture(scope="module")
def rules():
    return ruleslawyer.load("meltdown-2020")


@pytest.fixture(scope="module")
def exact(rules):
    return odds(rules, questions_of(rules)["length"]()).answers[0].tallies


def chances(tally):
    return {each.value: each.probability for each in tally.chances}


@pytest.mark.slow
def test_it_agrees_with_whole_games(rules, exact):
    """These are played on the full board, with people, vehicles and random moves."""
    random, ends = Random(2020), []
    for n in range(GAMES):
        game = rules.start("one player" if n % 5 else "three player")
        while not game.position.over:
            game.play(random.choice(game.moves()))
        ends.append(game.position)
    rounds, (length, cause) = [s.round for s in ends], exact
    assert abs(fmean(rounds) - length.mean) < 3 * stdev(rounds) / sqrt(GAMES)
    causes = Counter(s.ending.value for s in ends)
    seen = [(causes[value], p) for value, p in chances(cause).items()]
    for last in (6, 9, 12, 15):
        by_then = sum(chances(length)[str(n)] for n in range(3, last + 1))
        seen.append((sum(n <= last for n in rounds), by_then))
    for count, p in seen:
        assert abs(count - GAMES * p) < 3 * sqrt(GAMES * p * (1 - p))


@pytest.mark.slow
def test_the_earliest_ending(exact):
    """Five of a reactor's first six outbursts, or all six to make up for one repair."""
    hit, miss = Fraction(1, 8), Fraction(7, 8)
    # The two repairs follow outbursts 2 and 4, by when the reactor has a counter to lose.
    unrepaired = miss**2 * (hit**5 + 5 * hit**5 * miss)
    repaired_once = 2 * hit * miss * hit**6
    first = exact[0].chances[0]
    assert (first.value, first.probability) == ("3", 7 * (unrepaired + repaired_once))
    assert [sum(chances(tally).values()) for tally in exact] == [1, 1]


def test_merging_the_reactors_changes_nothing(tmp_path, edit):
    """Exactly, in a game short enough to explore without merging."""
    edit("game.toml", "meltdown_counters = { value = 5", "meltdown_counters = { value = 3")
    edit("game.toml", "counter_limit = { value = 15", "counter_limit = { value = 2")
    edit("09-ending.md", "[5]", "[3]")
    edit("09-ending.md", "[15]", "[2]")
    rules = ruleslawyer.load("meltdown-2020", project=tmp_path)
    length = questions_of(rules)["length"]

    class Unmerged(length, counts="round"):
        key = ruleslawyer.Odds.key

    merged, unmerged = (odds(rules, each()).answers[0] for each in (length, Unmerged))
    assert merged.tallies == unmerged.tallies
    assert merged.states < unmerged.states


def test_merging_is_refused_once_the_reactors_differ(edit, command):
    edit("reactors.py", "and s.counters[face] > 0", "and s.counters[face] > 0 and face != 3")
    ran = command("odds", "meltdown-2020", "length")
    assert (ran.status, "merges positions that play differently" in ran) == (1, True)
