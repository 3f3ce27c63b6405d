"""Writes a position out as Givens or as Thens."""

from collections.abc import Iterator
from random import Random

from meltwater.language.givens import face_of, in_supply
from meltwater.language.notation import Meltwater
from meltwater.language.thens import actions_left, standing
from meltwater.language.words import PIECES, STOCKPILE, Piece, Pieces
from meltwater.state import (
    BLUE,
    CARDS,
    CIVILIAN,
    DEAD,
    DIRTY,
    NEUTRAL,
    RED,
    SOLDIER,
    Phase,
    Pile,
    Season,
    State,
    Token,
)
from ruleslawyer import Board, Hex, generated_setup, words, writes_givens, writes_thens


@writes_givens
def givens(game: Meltwater) -> Iterator[str]:
    s = game.position
    hexes = s.board.hexes
    if s.season is Season.WINTER:
        yield "it is Winter"
    yield from (f"{h} is ice" for h in hexes if s.ice[h])
    yield from (f"{h} is Dirty" for h in hexes if s.marker[h] is DIRTY)
    yield from (f"{h} is Dead" for h in hexes if s.marker[h] is DEAD)
    yield from (f"{h} holds {Pieces.at(s, h)}" for h in hexes if Pieces.at(s, h).total())
    for piece in PIECES:
        if s.lost_stockpiles if piece == STOCKPILE else s.out_of_play[piece.unit()]:
            yield f"the supply holds {words.counted(in_supply(s, piece), str(piece))}"
    yield f"it is {s.active.title()}'s {s.phase.title()} Phase"
    if s.turn != State.turn:
        yield f"it is turn {s.turn}"
    if s.actions_taken:
        yield f"{s.active.title()} has taken {words.counted(s.actions_taken, 'action')}"
    if s.cards_up:
        yield f"the Current card shows {_face(*face_of(s, s.current))}"
    yield from (f"the {token} token has been placed" for token in Token if s.placed[token])
    yield from (f"card {c} shows {_face(*face_of(s, c))}" for c in CARDS if s.pile[c] is Pile.DECK)


@writes_thens
def thens(game: Meltwater) -> Iterator[str]:
    s = game.position
    for h in s.board.hexes:
        pieces = Pieces.at(s, h)
        yield f"{h} holds {pieces}" if pieces.total() else f"{h} is empty"
        yield f"{h} is {s.marker[h].title()}"
        yield f"{h} is {'ice' if s.ice[h] else 'snow'}"
    yield standing(s)
    yield f"the board has {words.counted(len(s.board.hexes), 'hex')}"
    if not s.over and s.phase is Phase.ACTION:
        yield f"{s.active.title()} has {words.counted(actions_left(game, s.active), 'action')} left"
    yield from (f"the supply holds {words.counted(in_supply(s, p), str(p))}" for p in PIECES)
    for card in (card for card in CARDS if s.pile[card] is not Pile.ABSENT):
        yield from (f"card {card} shows radiation at {h}" for h in face_of(s, card)[:2])


def changes(before: Meltwater, after: Meltwater) -> str:
    """What is true now that wasn't, on the board or of the game's result."""
    old = set(thens(before))
    news = (line for line in thens(after) if line not in old)
    return ", ".join(line for line in news if "supply" not in line and "action" not in line.lower())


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
        side = (BLUE, RED)[n % 2]
        pieces = {
            Piece(side, CIVILIAN): random.randint(1 if n < 2 else 0, 3),
            Piece(side, SOLDIER): random.randint(0, 1),
            Piece(NEUTRAL, CIVILIAN): random.randint(0, 2),
            STOCKPILE: random.randint(0, 1 if n < 4 else 0),
        }
        if any(pieces.values()):
            yield f"{h} holds {Pieces(pieces)}"
    if random.random() < 0.3:
        yield f"the supply holds 0 {random.choice(['blue', 'red', 'neutral'])} civilians"
    for card in range(1, random.randint(3, 6)):
        yield f"card {card} shows {_face(*random.choices(hexes, k=3))}"


def _face(first: Hex, second: Hex, refugee: Hex) -> str:
    return f"radiation at {first} and {second} and a refugee at {refugee}"
