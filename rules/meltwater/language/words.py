"""The words that Meltwater's phrases are built from."""

from typing import NamedTuple

from meltwater.state import BLUE, CIVILIAN, NEUTRAL, RED, Colour, Rank
from ruleslawyer import word

_COLOURS = {"blue": BLUE, "us": BLUE, "red": RED, "ussr": RED, "neutral": NEUTRAL, "white": NEUTRAL}
_COLOUR = r"(?:blue|red|neutral|white|u\.?s\.?s\.?r\.?|u\.?s\.?)"
_PIECE = rf"(?:{_COLOUR} )?(?:civilian|soldier|refugee|stockpile)s?"


class Piece(NamedTuple):
    """A kind of piece. A stockpile has no rank, and a colour may be left unsaid."""

    colour: Colour | None
    rank: Rank | None

    def __str__(self) -> str:
        return " ".join(filter(None, self)) or "stockpile"

    def unit(self) -> tuple[Colour, Rank]:
        if self.colour is None or self.rank is None:
            raise ValueError(f'"{self}" must be a unit with a colour, such as "blue civilian".')
        return self.colour, self.rank


STOCKPILE = Piece(None, None)


@word(Colour, rf"(?:the )?{_COLOUR}")
def colour(text: str) -> Colour:
    return _COLOURS[text.lower().replace(".", "").removeprefix("the ")]


@word(Piece, _PIECE)
def piece(text: str) -> Piece:
    """A civilian or a soldier, with its colour; a refugee; or a stockpile."""
    *adjective, noun = text.lower().removesuffix("s").split()
    said = colour(adjective[0]) if adjective else None
    if noun == "stockpile" and said:
        raise ValueError(f'Stockpiles have no colour. Leave "{adjective[0]}" out.')
    if noun == "refugee" and said not in (None, NEUTRAL):
        raise ValueError(f'A refugee is neutral. Write "{adjective[0]} civilian".')
    return {"stockpile": STOCKPILE, "refugee": Piece(NEUTRAL, CIVILIAN)}.get(noun) or Piece(
        said, Rank(noun)
    )
