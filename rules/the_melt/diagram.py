"""How the table looks: an area for each pile that has anything in it."""

from collections.abc import Iterator

from ruleslawyer import Cell, Picture, Token, diagram
from the_melt.language.thens import pile_of, slots_of, standing
from the_melt.language.words import ERAS, Pile, TheMelt
from the_melt.moves import named
from the_melt.state import ICE_HOUSE, ZONES, Card, Hardship, Player, State

FROZEN, MELTED = "#bfe3f5", "#2166c0"


@diagram
def picture(game: TheMelt) -> Picture:
    s = game.position
    caption = standing(s).removeprefix("it is ") + (f", in Era {ERAS[s.era]}" if s.era else "")
    areas = [area for player in range(1, s.players + 1) for area in _areas(game, player)]
    areas += [_cards("Market", pile_of(s.market)), _cards("Out of the game", pile_of(s.removed))]
    return Picture(caption, areas=tuple(area for area in areas if area.tokens))


def _areas(game: TheMelt, player: Player) -> Iterator[Cell]:
    s = game.position
    yield Cell(_title(s, player), tuple(token for token in _purse(s, player) if token.count))
    for zone in ZONES:
        label, pile = f"Player {player}'s {zone}", Pile.of(s, player, zone)
        if zone is ICE_HOUSE:
            yield _cards(f"{label} ({slots_of(game, player)})", pile, MELTED)
        else:
            yield _cards(label, pile)


def _title(s: State, player: Player) -> str:
    notes = [f"facing {each}" for each in Hardship if s.facing[player, each]]
    notes += ["protected"] * s.protected[player]
    return ", ".join([f"Player {player}", *notes])


def _purse(s: State, player: Player) -> Iterator[Token]:
    yield Token("Crown", "Cr", s.crowns[player], "circle", "#ecd96b")
    yield Token("Glory point", "G", s.glory[player], "triangle", "#c8362f")
    yield Token("Contract", "Co", s.contracts[player], "diamond", "#b98a4b")


def _cards(label: str, pile: Pile, colour: str = FROZEN) -> Cell:
    tokens = (
        Token(f"{named(card, declared)} card", _initials(card), count, "square", colour)
        for (card, declared), count in pile.items()
    )
    return Cell(label, tuple(tokens))


def _initials(card: Card) -> str:
    first, *rest = card.replace("-", " ").split()
    return first[0] + (rest[-1][0] if rest else first[1])
