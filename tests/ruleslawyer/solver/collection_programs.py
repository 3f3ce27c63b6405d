"""Random effects on sets and lists, some of which give one of them a second name."""

from random import Random

WORLD = """
from typing import Annotated

from ruleslawyer import *

Card = Cards("Card", "C A E B D")
Seat = Seats("Seat", "NORTH SOUTH")
WORTH = {card: n % 3 for n, card in enumerate(Card)}
LOW = frozenset([Card.A, Card.B])
RUN = [Card.C, Card.A]


class State(Position):
    deck: set[Card]
    hand: dict[Seat, set[Card]]
    pile: list[Card]
    row: dict[Seat, list[Card]]
    faces: set[Annotated[int, range(1, 4)]]
    slot: Card | None
    active: Seat
    n: int
    flag: bool


@rule("PITCH.tent")
def give(s, seat, card):
    s.hand[seat].add(card)


@rule("PITCH.tent")
def hand_of(s, seat):
    return s.hand[seat]


@rule("PITCH.tent")
def emptied(s, cards):
    s.deck.clear()
    s.n += len(cards)


@rule("PITCH.tent")
def drawn(s):
    return s.pile.pop()
"""
#: Each <name> in a rule is replaced by one of that name's own.
GRAMMAR = {
    "seat": ["seat", "s.active", "seat.left", "Seat.NORTH"],
    "field set": ["s.deck", "s.hand[<seat>]"],
    "field list": ["s.pile", "s.row[<seat>]"],
    "card": [
        "card",
        "card",
        "Card.C",
        "s.slot",
        "<list>[0]",
        "<list>[-1]",
        "<list>[<n>]",
        "min(<things>)",
    ],
    "set": [
        *["<field set>"] * 6,
        *("cards", "LOW", "{<card>}", "set(<list>)", "hand_of(s, <seat>)", "<set>.copy()"),
        *("(<set> | <set>)", "(<set> - <set>)", "(<set> & <set>)", "<set>.union(<list>)"),
        *("<set>.difference(<list>)", "{c for c in <things> if WORTH[c] > <n>}"),
        "(<set> if <test> else <set>)",
    ],
    "list": [
        *["<field list>"] * 8,
        *("RUN", "[<card>]", "list(reversed(<list>))", "<list>[<n>:]", "<list>[:<n>]"),
        *("<list>[1:]", "<list>[:1]", "<list>[:-1]", "<list>[-1:]"),
        *("(<list> + <list>)", "[c for c in <list> if c not in <things>]", "<list>.copy()"),
        *("(<list> if <test> else <list>)", "sorted(<list>, key=lambda c: WORTH[c])"),
        "sorted(<things>)",
        "[d for c in <list> for d in (c, Card.E)]",
    ],
    "things": ["<set>", "<list>"],
    "n": [
        *("0", "1", "-1", "2", "s.n", "len(<things>)", "sum(WORTH[c] for c in <things>)"),
        *("<list>.index(<card>)", "<list>.count(<card>)", "len(s.faces)"),
        "sum(n * WORTH[c] for n, c in enumerate(<list>))",
        "max((WORTH[c] for c in <things>), default=0)",
        "sum(len(held) for held in s.hand.values())",
    ],
    "test": [
        *("s.flag", "<card> in <things>", "bool(<things>)", "<set> <= <set>", "<set> < <set>"),
        *("<set> == <set>", "<set> > <set>", "<list> == <list>", "<set>.isdisjoint(<things>)"),
        *('<card> == "a"', '<card> not in ("b", "e")'),
        *("<n> in s.faces", "any(WORTH[c] == <n> for c in <things>)", "<set>.issuperset(<list>)"),
    ],
    "change": [
        *("<field set>.add(<card>)", "<field set>.discard(<card>)", "<field set>.remove(<card>)"),
        *("<field set>.update(<things>)", "<field set> |= <set>", "<field set> -= <set>"),
        *("<field set> &= <set>", "<field set>.clear()", "<field set> = set(<things>)"),
        *("<field set> = <set>", "<field set>.add(<field list>.pop())", "s.faces.add(<n>)"),
        *("<field list>.append(<card>)", "<field list>.insert(0, <card>)", "<field list> = []"),
        *("<field list>.remove(<card>)", "<field list>.extend(<list>)", "<field list> += <list>"),
        *("<field list> = <list>", "<field list> = list(<list>)", "<field list>.pop(<n>)"),
        *("s.slot = <field list>.pop(0)", "<field list>.append(<field list>.pop())"),
        *("give(s, <seat>, <field list>.pop())", "s.slot = drawn(s)", "emptied(s, <things>)"),
        *("s.deck, s.pile = set(<list>), <list>[-1:]", "s.n = <n>", "s.flag = <test>"),
        "s.row[s.active if s.pile else seat].append(s.pile.pop())",
        "<field set>.update(c for c in <things> if c not in <set>)",
        "<field list>.extend(reversed(<list>))",
    ],
    "statement": [
        *["<change>"] * 6,
        "if <test>:\n        <change>\n    else:\n        <change>",
        "for card in <list>:\n        <change>",
        "for card in reversed(<list>):\n        <change>",
        "for held in s.row.values():\n        <change>\n        s.n += len(held)",
        "mine = <field set>\n    <change>\n    mine.add(card)\n    s.n += len(mine)",
        "pile = <field list>\n    s.active = s.active.left\n    <change>\n    s.slot = pile.pop()",
        "for who in Seat:\n        own = s.hand[who]\n        <change>\n        own -= cards",
        "held = <things>\n    <change>\n    s.n += len(held)",
    ],
}


def expanded(name, random, depth=0, grammar=GRAMMAR):
    options = grammar[name]
    first, *rest = (
        random.choice(options if depth < 4 else options[:2]).replace("<=", "≤").split("<")
    )
    for part in rest:
        inner, closed, after = part.partition(">")
        is_name = closed and inner in grammar
        first += expanded(inner, random, depth + 1, grammar) + after if is_name else f"<{part}"
    return first.replace("≤", "<=")


def program(seed):
    random = Random(seed)
    body = "".join(f"    {expanded('statement', random)}\n" for _ in range(random.randint(1, 3)))
    return (
        f'class Try{seed}(Move, clause="PITCH.tent"):\n    seat: Seat\n    card: Card\n'
        f"    cards: Annotated[frozenset[Card], range(1, 4)]\n"
        f'@effect("PITCH.tent", Try{seed})\ndef try_{seed}(s, seat, card, cards):\n{body}'
    )
