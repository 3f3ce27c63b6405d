"""Counts over a large table are proved, however they are written, and a fault in one is shown."""

import pytest

from ruleslawyer._proofs.prove import prove
from ruleslawyer._support.parallel import RunOptions

GAME = """
from enum import Enum
from typing import Annotated

from ruleslawyer import Move, Position, effect, guard, invariant, rule, setup

SIZE = {size}
{cards}
Holder = Enum("Holder", "DECK ANN BOB TABLE")
WORTH = {{card: n % 5 for n, card in enumerate(CARDS)}}


class State(Position):
    holder: dict[Card, Holder]
    held: dict[tuple[Holder, Card], bool]
    chips: dict[Card, int]
    size: dict[Holder, int]
    score: dict[Holder, int]
    top: Card | None


class Give(Move, clause="PITCH.tent", says="{{giver}} gives {{card}} to {{taker}}"):
    giver: Holder
    card: Card
    taker: Holder


class Gather(Move, clause="PITCH.tent", says="{{taker}} gathers"):
    taker: Holder


class Bet(Move, clause="PITCH.tent", says="a chip goes from {{card}} to the top card"):
    card: Card


@setup("SETUP.meadow")
def standard():
    s = State()
    for card in CARDS:
        s.held[Holder.DECK, card] = True
        s.chips[card] = 1
        s.score[Holder.DECK] += WORTH[card]
    s.size[Holder.DECK] = SIZE
    return s


@guard("PITCH.room", Give)
def has_it(s, giver, card):
    return s.holder[card] is giver and s.held[giver, card]


@effect("PITCH.tent", Give)
def give(s, giver, card, taker):
    s.holder[card] = taker
    s.held[giver, card] = False
    s.held[taker, card] = True
    s.size[giver] -= 1
    s.size[taker] += 1
    s.score[giver] -= WORTH[card]
    s.score[taker] += WORTH[card]
    s.top = card


@guard("PITCH.room", Gather)
def is_a_player(s, taker):
    return taker is not Holder.TABLE


@effect("PITCH.tent", Gather)
def gather(s, taker):
    for card in CARDS:
        if s.holder[card] is Holder.TABLE:
            s.holder[card] = taker
        if s.held[Holder.TABLE, card]:
            s.held[Holder.TABLE, card] = False
            s.held[taker, card] = True
    s.size[taker] += s.size[Holder.TABLE]
    s.score[taker] += s.score[Holder.TABLE]
    s.size[Holder.TABLE] = s.score[Holder.TABLE] = 0


@guard("PITCH.room", Bet)
def has_a_chip(s, card):
    return s.top is not None and s.chips[card] > 0


@effect("PITCH.tent", Bet)
def bet(s, card):
    s.chips[card] -= 1
    s.chips[s.top] += 1


@rule("PITCH.room")
def tally(s, holder):
    count = 0
    for card in CARDS:
        if s.holder[card] is holder:
            count += 1
    return count


@invariant()
def claim(s):
    return {claim}
"""
KEYS = {
    "enum": 'CARDS = Card = Enum("Card", [f"C{n}" for n in range(SIZE)])',
    "range": "CARDS = range(SIZE)\nCard = Annotated[int, CARDS]",
}
UNCOUNTED = "    s.size[taker] += 1\n", ""
#: Each with a fault that breaks it: some text of the game, and what takes its place.
CLAIMS = {
    "a count with a condition": (
        "all(sum(1 for c in CARDS if s.holder[c] is h) == s.size[h] for h in Holder)",
        UNCOUNTED,
    ),
    "a count of a table's values": (
        "all(sum(x is h for x in s.holder.values()) == s.size[h] for h in Holder)",
        ("    s.holder[card] = taker\n    s.held", "    s.held"),
    ),
    "the length of a list": (
        "all(len([c for c, x in s.holder.items() if x is h]) == s.size[h] for h in Holder)",
        ("    s.size[taker] += s.size[Holder.TABLE]\n", ""),
    ),
    "a tally in a loop": ("all(tally(s, h) == s.size[h] for h in Holder)", UNCOUNTED),
    "a weighted count": (
        "all(sum(WORTH[c] for c in CARDS if s.holder[c] is h) == s.score[h] for h in Holder)",
        ("s.score[giver] -= WORTH[card]", "s.score[giver] -= 1"),
    ),
    "a total of numbers": (
        "sum(s.chips.values()) == SIZE",
        ("s.chips[s.top] += 1", "s.chips[s.top] = 1"),
    ),
    "each card in one place": (
        "all(sum(s.held[h, c] for h in Holder) == 1 for c in CARDS)",
        ("    s.held[giver, card] = False\n", ""),
    ),
    "the hands make up the deck": (
        "sum(tally(s, h) for h in Holder) == sum(s.size.values())",
        UNCOUNTED,
    ),
    "a count stays within the deck": (
        "0 <= tally(s, Holder.ANN) == s.size[Holder.ANN] <= SIZE"
        " and tally(s, Holder.TABLE) == s.size[Holder.TABLE]",
        UNCOUNTED,
    ),
}


@pytest.fixture
def results(campsite):
    for path in (campsite.root / "rules/campsite").glob("*.py"):
        path.unlink()

    def proved(keys, size, claim, old="", new=""):
        source = GAME.format(size=size, cards=KEYS[keys], claim=claim)
        assert old in source
        campsite.write("rules/campsite/__init__.py", source.replace(old, new))
        return {result.id: result for result in prove(campsite.load(), RunOptions())}

    return proved


LARGE = [
    *(("enum", 52, name) for name in CLAIMS),
    *(("range", 52, name) for name in ("a weighted count", "a total of numbers")),
    *(("enum", 300, name) for name in ("a tally in a loop", "each card in one place")),
]
CASES = [
    ("enum", 24, "a tally in a loop"),
    *(pytest.param(*case, marks=pytest.mark.slow) for case in LARGE),
]


@pytest.mark.parametrize(("keys", "size", "name"), CASES)
@pytest.mark.slow
def test_a_count_is_proved(results, keys, size, name):
    found = results(keys, size, CLAIMS[name][0])
    assert {(each.status, each.note) for each in found.values()} == {("proved", "")}


@pytest.mark.parametrize(("keys", "size", "name"), CASES)
@pytest.mark.slow
def test_a_fault_in_a_count_is_shown(results, keys, size, name):
    claim, fault = CLAIMS[name]
    found = results(keys, size, claim, *fault)["claim"]
    assert (found.status, found.note) == ("broken", "")
    assert found.example.steps[-1].text == "the invariant claim is broken"
