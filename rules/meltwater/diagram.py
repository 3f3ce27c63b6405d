"""How a position looks. Each side has its own letter, and each rank its own shape."""

from meltwater.language.givens import face_of
from meltwater.language.notation import Meltwater
from meltwater.language.words import STOCKPILE, Piece
from meltwater.state import BLUE, CIVILIAN, DEAD, DIRTY, NEUTRAL, RED, Colour, Phase, Rank, State
from ruleslawyer import Cell, Ground, Hex, Picture, Token, diagram

ICE = Ground("ice", "waves", "#bfe3f5")
MARKERS = {DIRTY: Ground("Dirty", "dots", "#ecd96b"), DEAD: Ground("Dead", "cross", "#77726c")}
COLOURS = {BLUE: "#2166c0", RED: "#c8362f", NEUTRAL: "#f4f4f4"}


@diagram
def picture(game: Meltwater) -> Picture:
    s = game.position
    caption = f"{s.active.title()}'s {s.phase.title()} Phase"
    if s.over:
        caption = f"{s.winner.title()} has won" if s.winner else "the game is drawn"
    if s.phase is Phase.DOOMSDAY and s.cards_up and not s.over:
        caption += ": radiation at {} and {}, refugee at {}".format(*face_of(s, s.current))
    return Picture(caption, tuple(_cell(s, h) for h in s.board.hexes))


def _cell(s: State, h: Hex) -> Cell:
    grounds = (ICE if s.ice[h] else None, MARKERS.get(s.marker[h]))
    pieces = {Piece(c, r): s.units[h, c, r] for c in Colour for r in Rank}
    pieces[STOCKPILE] = s.stockpiles[h]
    tokens = (_token(piece, number) for piece, number in pieces.items() if number)
    return Cell(str(h), tuple(tokens), tuple(filter(None, grounds)))


def _token(piece: Piece, number: int) -> Token:
    if piece.colour is None:
        return Token(str(piece), "$", number, "square", "#b98a4b")
    if piece.rank is CIVILIAN:
        return Token(str(piece), piece.colour[0], number, "circle", COLOURS[piece.colour])
    return Token(str(piece), piece.colour[0].upper(), number, "triangle", COLOURS[piece.colour])
