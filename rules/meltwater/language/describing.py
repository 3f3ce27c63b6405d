"""Writes out the cards, which no phrase describes, and makes up small games."""

from collections.abc import Iterator
from random import Random

from meltwater.language.givens import face_of
from meltwater.language.notation import Meltwater
from meltwater.state import CARDS, Pile
from ruleslawyer import Board, Hex, generated_setup, words, writes_givens, writes_thens


@writes_givens
def givens(game: Meltwater) -> Iterator[str]:
    s = game.position
    if s.cards_up:
        yield f"the Current card shows {_face(*face_of(s, s.current))}"
    yield from (f"card {c} shows {_face(*face_of(s, c))}" for c in CARDS if s.pile[c] is Pile.DECK)


@writes_thens
def thens(game: Meltwater) -> Iterator[str]:
    s = game.position
    yield f"the board has {words.counted(len(s.board.hexes), 'hex')}"
    for card in (card for card in CARDS if s.pile[card] is not Pile.ABSENT):
        yield from (f"card {card} shows radiation at {h}" for h in face_of(s, card)[:2])


@generated_setup
def scattered(random: Random) -> Iterator[str]:
    """A small, crowded board with a short deck, so that rare rules come up often."""
    columns, rows = random.randint(2, 5), random.randint(1, 4)
    hexes = list(Board.rectangle(columns, rows).hexes)
    yield f"a blank {columns} by {rows} board"
    yield f"it is {random.choice(['Summer', 'Winter'])}"
    for state, share in (("ice", 0.2), ("Dirty", 0.2), ("Dead", 0.05)):
        yield from (f"{h} is {state}" for h in hexes if random.random() < share)
    for n, h in enumerate(random.sample(hexes, min(len(hexes), 8))):
        side = ("blue", "red")[n % 2]
        pieces = {
            f"{side} civilian": random.randint(1 if n < 2 else 0, 3),
            f"{side} soldier": random.randint(0, 1),
            "neutral civilian": random.randint(0, 2),
            "stockpile": random.randint(0, 1 if n < 4 else 0),
        }
        if any(pieces.values()):
            yield f"{h} holds {words.amounts(pieces)}"
    if random.random() < 0.3:
        yield f"the supply holds 0 {random.choice(['blue', 'red', 'neutral'])} civilians"
    for card in range(1, random.randint(3, 6)):
        yield f"card {card} shows {_face(*random.choices(hexes, k=3))}"


def _face(first: Hex, second: Hex, refugee: Hex) -> str:
    return f"radiation at {first} and {second} and a refugee at {refugee}"
