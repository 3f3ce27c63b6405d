"""How the table looks: an area for each pile that has anything in it."""

from collections.abc import Iterable, Iterator

from ruleslawyer import Cell, Picture, Token, diagram, words
from the_melt.ice_house import is_unlimited, slots
from the_melt.language.words import ERAS, TheMelt
from the_melt.moves import named
from the_melt.state import CARDS, ICE_HOUSE, TYPES, WILD, ZONES, Hardship, Player, State

FROZEN, MELTED = "#bfe3f5", "#2166c0"


@diagram
def picture(game: TheMelt) -> Picture:
    s = game.position
    caption = f"Player {s.active}" + (" has won" if s.over else f"'s {s.phase[s.active]} phase")
    caption += f", in Era {ERAS[s.era]}" if s.era else ""
    areas = [area for player in range(1, s.players + 1) for area in _areas(game, player)]
    areas += [_cards("Market", s.market.items()), _cards("Out of the game", s.removed.items())]
    return Picture(caption, areas=tuple(area for area in areas if area.tokens))


def _areas(game: TheMelt, player: Player) -> Iterator[Cell]:
    s = game.position
    yield Cell(_title(s, player), tuple(token for token in _purse(s, player) if token.count))
    for zone in ZONES:
        label = f"Player {player}'s {zone}"
        pile: dict[str, int] = {card: s.cards[player, zone, card] for card in CARDS}
        if zone is ICE_HOUSE:
            del pile[WILD]
            pile |= {named(WILD, kind): s.melted_wilds[player, kind] for kind in TYPES}
            yield _cards(f"{label} ({_slots(game, player)})", pile.items(), MELTED)
        else:
            yield _cards(label, pile.items())


def _slots(game: TheMelt, player: Player) -> str:
    if game.ask(is_unlimited, player):
        return "unlimited slots"
    return words.counted(game.ask(slots, player), "slot")


def _title(s: State, player: Player) -> str:
    notes = [f"facing {each}" for each in Hardship if s.facing[player, each]]
    notes += ["protected"] * s.protected[player]
    return ", ".join([f"Player {player}", *notes])


def _purse(s: State, player: Player) -> Iterator[Token]:
    yield Token("Crown", "Cr", s.crowns[player], "circle", "#ecd96b")
    yield Token("Glory point", "G", s.glory[player], "triangle", "#c8362f")
    yield Token("Contract", "Co", s.contracts[player], "diamond", "#b98a4b")


def _cards(label: str, pile: Iterable[tuple[str, int]], colour: str = FROZEN) -> Cell:
    tokens = (Token(f"{name} card", _initials(name), n, "square", colour) for name, n in pile if n)
    return Cell(label, tuple(tokens))


def _initials(name: str) -> str:
    first, *rest = name.partition(" as ")[0].replace("-", " ").split()
    return first[0] + (rest[-1][0] if rest else first[1])
