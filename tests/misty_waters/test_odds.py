"""The engine's odds, against arithmetic that shares nothing with it."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb

import pytest

from ruleslawyer._odds.distributions import odds
from ruleslawyer._odds.questions import options_of, questions_of
from ruleslawyer._odds.state_graph import Unanswered


def ask(rules, name, target=None, **options):
    kind = questions_of(rules)[name]
    if target:
        options["target"] = options_of(kind)[1].choices[target]
    return tallies(rules, kind(**options))


def tallies(rules, question):
    found = odds(rules, question).answers[-1].tallies
    return {t.name: {c.value: c.probability for c in t.chances if c.probability} for t in found}


def at_least(hits, dice, p):
    return sum(comb(dice, k) * p**k * (1 - p) ** (dice - k) for k in range(hits, dice + 1))


@pytest.mark.parametrize("dice", [1, 3])
@pytest.mark.parametrize(
    ("target", "chance", "needed"),
    [
        ("pirate", "1/4", 3),  # one face of the four that don't bounce
        ("caravel", "1/4", 3),
        ("fort", "1/6", 3),
        ("temple", "1/6", 3),
        ("battery", "1/6", 1),
        ("freighter", "1/3", 1),
        ("galleass", "1/4", 10),
        ("sea-serpent", "1/6", 1),
    ],
)
def test_a_volley_is_binomial(rules, target, chance, needed, dice):
    hit, defeat = (at_least(hits, dice, Fraction(chance)) for hits in (1, needed))
    found = ask(rules, "broadside", target, dice=dice)
    assert [each.get("yes", 0) for each in found.values()] == [hit, hit - defeat, defeat]


def test_a_ship_is_hurt_by_ones_and_sunk_by_two_sixes(rules):
    found = ask(rules, "broadside", "ship", dice=3)
    assert found["any hit"]["yes"] == Fraction(7, 8)
    assert found["defeat"]["yes"] == at_least(2, 3, Fraction(1, 4))


@cache
def throw(ours, theirs, cap):
    """The chance of each (our losses, their losses, our ties, their ties)."""
    if ours < theirs:
        return {(b, a, d, c): p for (a, b, c, d), p in throw(theirs, ours, cap).items()}
    ways = Counter()
    for roll in product(range(1, 7), repeat=ours + theirs):
        many, few = sorted(roll[:ours]), sorted(roll[ours:], reverse=True)
        stacks = [[die] for die in many[:theirs]]
        for stack, die in zip(stacks, reversed(many[theirs:]), strict=False):
            stack.append(die)
        leads = [(min(cap, sum(s)) - die, len(s)) for s, die in zip(stacks, few, strict=True)]
        lost, tied = [n for lead, n in leads if lead < 0], [n for lead, n in leads if lead == 0]
        ways[sum(lost), theirs - len(lost) - len(tied), sum(tied), len(tied)] += 1
    return {result: Fraction(n, 6 ** (ours + theirs)) for result, n in ways.items()}


def battle(clashes, cap):
    losses = {(0, 0): 1}
    for ours, theirs in clashes:
        following = Counter()
        for ((x, y), o), ((a, b, *ties), p) in product(
            losses.items(), throw(ours, theirs, cap).items()
        ):
            for (c, d, _, _), q in throw(*ties, cap).items():
                following[x + a + c, y + b + d] += o * p * q
        losses = following
    return {f"{a}, {b}": p for (a, b), p in losses.items()}


@pytest.mark.parametrize(("without", "cap"), [((), 12), (["boarding-die-cap"], 6)])
@pytest.mark.parametrize(
    ("dice", "against", "clashes"),
    [(1, 1, [(1, 1)]), (2, 3, [(2, 3)]), (12, 2, [(4, 2)]), (6, 3, [(3, 2), (2, 1)])],
)
@pytest.mark.slow
def test_a_whole_boarding(load, dice, against, clashes, without, cap):
    found = ask(load(without=without), "boarding", dice=dice, against=against)
    assert found["attacker, defender lose"] == battle(clashes, cap)


def test_one_against_one_by_hand(rules):
    # 15/36 at once, or after a tie of 6/36.
    assert ask(rules, "boarding", dice=1, against=1)["defender loses"]["1"] == Fraction(35, 72)


@pytest.mark.slow
def test_leaping_agrees_with_rolling_die_by_die(rules):
    leaping = questions_of(rules)["boarding"]

    class DieByDie(leaping):
        def leap(self, game):
            return None

    assert tallies(rules, DieByDie(2, 1)) == tallies(rules, leaping(2, 1))


def test_a_leap_must_account_for_every_chance(rules):
    class Leaky(questions_of(rules)["boarding"]):
        def leap(self, game):
            return list(super().leap(game))[1:]

    with pytest.raises(Unanswered, match="add up"):
        odds(rules, Leaky(1, 1))


def poker_score(roll):
    (top, most), (second, next_most), *_ = [*Counter(roll).most_common(), (0, 0)]
    run = [low for low in (3, 2, 1) if {*range(low, low + 4)} <= {*roll}]
    if len(run) == 2:
        return 30 + sum(roll)
    if run:
        return 15 + 4 * run[0] + 6
    return {
        (5, 0): 50 + top,
        (4, 1): 25 + 4 * top,
        (3, 2): 20 + sum(roll),
        (3, 1): 10 + 3 * top,
        (2, 2): 2 * (top + second),
        (2, 1): 2 * top,
        (1, 1): 0,
    }[most, next_most]


def test_every_poker_roll(rules):
    ways = Counter(map(poker_score, product(range(1, 7), repeat=5)))
    found = ask(rules, "dice-poker")
    assert found["score"] == {str(score): Fraction(n, 6**5) for score, n in ways.items()}
    assert found["a General"]["yes"] == Fraction(1, 1296)
