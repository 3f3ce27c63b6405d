"""The phrases that scenarios, witnesses and errata use, and how a position is drawn."""

from ruleslawyer import Cell, Game, Phrase, Picture, Role, Token, diagram

from campsite.state import Player, State

PHRASES = [
    Phrase("{hex} holds {tents}", {"({player} )tent(s)": "tents[hex, player]"}),
    Phrase("it is {Player}'s turn", "not over and active == player", always=True),
    Phrase("{Player} has won", "over and winner == player"),
    Role("the rival", "rival(player)"),
]
COLOURS = {Player.GREEN: "#2e7d46", Player.ORANGE: "#e8862a"}


@diagram
def picture(game: Game[State]) -> Picture:
    s = game.position
    cells = (
        Cell(str(h), tuple(tents(p, s.tents[h, p]) for p in Player if s.tents[h, p]))
        for h in s.board.hexes
    )
    caption = f"{s.winner.title()} has won" if s.winner else f"{s.active.title()}'s turn"
    return Picture(caption, tuple(cells))


def tents(player: Player, count: int) -> Token:
    return Token(f"{player} tent", player[0].upper(), count, "triangle", COLOURS[player])
