"""The Thens that no phrase can say: about the whole map, and about the cards."""

from meltwater.language.givens import face_of
from meltwater.language.notation import Meltwater
from meltwater.moves import Draw
from meltwater.starvation import is_starving
from meltwater.state import CARDS, DIRTY, Card, Pile, State
from ruleslawyer import Hex, expect, then, words


@then("no hex is starving")
def nobody_starves(game: Meltwater) -> None:
    starving = (h for h in game.position.board.hexes if game.ask(is_starving, h))
    expect("what is starving", "nothing", words.listed(starving))


@then("the board has {number} hex(es)")
def board_has(game: Meltwater, number: int) -> None:
    expect("hexes", number, len(game.position.board.hexes))


@then("every hex with printed radiation is Dirty")
def printed_radiation(game: Meltwater) -> None:
    printed = game.rules.components.map.radiation
    if not printed or not set(printed) <= set(game.position.board.hexes):
        raise ValueError("This board has no printed radiation. Begin with a setup.")
    for h in printed:
        expect(str(h), DIRTY.title(), game.position.marker[h].title())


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
