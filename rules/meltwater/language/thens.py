"""Thens: checking a position."""

from meltwater.language.givens import face_of, in_supply
from meltwater.language.notation import Meltwater
from meltwater.language.words import STOCKPILE, Piece, Pieces
from meltwater.moves import Draw
from meltwater.starvation import is_starving
from meltwater.state import CARDS, DIRTY, Card, Colour, Marker, Phase, Pile, Season, State
from meltwater.support import support
from ruleslawyer import Hex, expect, then, words


@then("{at} holds/hold {pieces}")
def holds(game: Meltwater, at: Hex, pieces: Pieces) -> None:
    """Exactly these pieces."""
    for piece in pieces.keys() - {STOCKPILE}:
        piece.unit()
    expect(str(at), pieces, Pieces.at(game.position, at))


@then("{hexes} is/are empty")
def are_empty(game: Meltwater, hexes: list[Hex]) -> None:
    """No pieces. Markers don't count."""
    for h in hexes:
        expect(str(h), Pieces(), Pieces.at(game.position, h))


@then("{hexes} is/are {marker}")
def are_marked(game: Meltwater, hexes: list[Hex], marker: Marker) -> None:
    """A Dead hex is not Dirty."""
    for h in hexes:
        expect(str(h), marker.title(), game.position.marker[h].title())


@then("{hexes} is/are ice")
def are_ice(game: Meltwater, hexes: list[Hex]) -> None:
    for h in hexes:
        expect(str(h), "ice", "ice" if game.position.ice[h] else "snow")


@then("{hexes} is/are snow")
def are_snow(game: Meltwater, hexes: list[Hex]) -> None:
    for h in hexes:
        expect(str(h), "snow", "ice" if game.position.ice[h] else "snow")


@then("{at} supports {number} {colour} unit(s)")
def supports(game: Meltwater, at: Hex, number: int, colour: Colour) -> None:
    """Exactly this many. For an empty hex, it is what such units would get there."""
    expect(f"{at}'s Support for {colour} units", number, game.ask(support, at, colour))


@then("{hexes} is/are starving")
def are_starving(game: Meltwater, hexes: list[Hex]) -> None:
    for h in hexes:
        expect(str(h), "starving", _hunger(game, h))


@then("{hexes} is/are not starving")
def are_not_starving(game: Meltwater, hexes: list[Hex]) -> None:
    for h in hexes:
        expect(str(h), "not starving", _hunger(game, h))


@then("no hex is starving")
def nobody_starves(game: Meltwater) -> None:
    are_not_starving(game, list(game.position.board.hexes))


def _hunger(game: Meltwater, h: Hex) -> str:
    return "starving" if game.ask(is_starving, h) else "not starving"


@then("it is {season}")
def season_is(game: Meltwater, season: Season) -> None:
    expect("the season", season.title(), game.position.season.title())


@then("it is {player}'(s) {phase} Phase")
def phase_is(game: Meltwater, player: Colour, phase: Phase) -> None:
    expect("the game", f"it is {player.title()}'s {phase.title()} Phase", standing(game.position))


@then("it is turn {turn}")
def turn_is(game: Meltwater, turn: int) -> None:
    expect("the turn", turn, game.position.turn)


@then("{player} has {number} action(s) left")
def has_left(game: Meltwater, player: Colour, number: int) -> None:
    """Outside their Action Phase, a player has none."""
    expect(f"{player.title()}'s actions left", number, actions_left(game, player))


@then("{player} has won")
def has_won(game: Meltwater, player: Colour) -> None:
    expect("the game", f"{player.title()} has won", standing(game.position))


@then("the game is drawn")
def is_drawn(game: Meltwater) -> None:
    expect("the game", "the game is drawn", standing(game.position))


@then("the supply holds {pieces}")
def supply_holds(game: Meltwater, pieces: Pieces) -> None:
    """Only the kinds of piece that are named."""
    for piece, number in pieces.items():
        expect(f"{piece}s in the supply", number, in_supply(game.position, piece))


@then("the board holds {number} {piece}")
def board_holds(game: Meltwater, number: int, piece: Piece) -> None:
    """That kind of piece only."""
    s = game.position
    found = [s.stockpiles[h] if piece == STOCKPILE else s.units[h, *piece.unit()] for h in s.ice]
    expect(f"{piece}s on the board", number, sum(found))


@then("the board has {number} hex(es)")
def board_has(game: Meltwater, number: int) -> None:
    expect("hexes", number, len(game.position.board.hexes))


@then("every hex with printed radiation is Dirty")
def printed_radiation(game: Meltwater) -> None:
    printed = game.rules.components.map.radiation
    if not printed or not set(printed) <= set(game.position.board.hexes):
        raise ValueError("This board has no printed radiation. Begin with a setup.")
    are_marked(game, printed, DIRTY)


@then("the ice lies where the map shows it")
def printed_ice(game: Meltwater) -> None:
    ice = [h for h, frozen in game.position.ice.items() if frozen]
    printed = game.rules.components.map.ice
    expect("the ice", words.listed(sorted(printed)), words.listed(sorted(ice)))


@then("every card shows its printed hexes")
def printed_cards(game: Meltwater) -> None:
    for number, face in game.rules.components.cards.items():
        shown = face_of(game.position, int(number))
        expect(f"card {number}", words.listed([*face.radiation, face.refugee]), words.listed(shown))


@then("{number} card(s) is/are face up")
def cards_up(game: Meltwater, number: int) -> None:
    """Once any card that is due has been drawn."""
    expect("cards face up", number, _dealt(game).cards_up)


@then("the deck holds {number} card(s)")
def deck_holds(game: Meltwater, number: int) -> None:
    """Once any card that is due has been drawn."""
    expect("cards in the deck", number, [*_dealt(game).pile.values()].count(Pile.DECK))


@then("card {card} shows radiation at {at}")
def card_shows(game: Meltwater, card: Card, at: Hex) -> None:
    s = game.position
    if card not in CARDS or s.pile[card] is Pile.ABSENT:
        raise ValueError(f"There is no card {card} here. Begin with a setup.")
    shown = face_of(s, card)[:2]
    expect(f"radiation on card {card}", at, at if at in shown else words.listed(shown))


def _dealt(game: Meltwater) -> State:
    trial = game.copy()
    while draws := trial.moves(Draw):
        trial.play(draws[0])
    return trial.position


def standing(s: State) -> str:
    if not s.over:
        return f"it is {s.active.title()}'s {s.phase.title()} Phase"
    return f"{s.winner.title()} has won" if s.winner else "the game is drawn"


def actions_left(game: Meltwater, player: Colour) -> int:
    s = game.position
    acting = not s.over and (s.active, s.phase) == (player, Phase.ACTION)
    return game.rules.parameters["actions_per_turn"] - s.actions_taken if acting else 0
