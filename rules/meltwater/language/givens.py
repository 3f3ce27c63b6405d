"""The Givens that do more than their phrases say, and those for the cards."""

from meltwater.language.notation import Meltwater
from meltwater.moves import Draw
from meltwater.state import BLUE, CARDS, RED, Card, Colour, Phase, Pile, State, Token
from meltwater.turn import has_doomsday, has_starvation
from ruleslawyer import Hex, IllegalMove, given, when

UNNAMED = "cards dealt unnamed"
FACE = (
    "radiation at {first}, (and ){second}, (and )a (neutral )refugee/refugees/civilian at {refugee}"
)


@given("{hexes} is/are sea")
def are_sea(game: Meltwater, hexes: list[Hex]) -> None:
    """Cuts hexes out of a blank board."""
    game.arrange(f"{', '.join(map(str, hexes))} are off the board")


@given("it is {player}'(s) {phase} Phase")
def phase_begins(game: Meltwater, player: Colour, phase: Phase) -> None:
    """The start of that phase, in the first turn from now on that has it."""
    s = game.position
    s.active, s.phase, s.actions_taken = player, phase, 0
    s.placed, s.landed = dict.fromkeys(Token, False), False
    occurs = {Phase.STARVATION: has_starvation, Phase.DOOMSDAY: has_doomsday}.get(phase)
    while s.turn < State.turn and (
        (s.turn == 1) != (player is BLUE) or (occurs and not game.ask(occurs))
    ):
        s.turn += 1


@given("it is turn {turn}")
def turn_is(game: Meltwater, turn: int) -> None:
    """Turn 1 is Blue's first and turn 2 is Red's. Say whose phase a later turn is separately."""
    if turn < 1:
        raise ValueError("Turns are counted from 1.")
    s = game.position
    s.turn, s.active = turn, {1: BLUE, 2: RED}.get(turn, s.active)


@given("{player} has taken {number} action(s)")
def has_taken(game: Meltwater, player: Colour, number: int) -> None:
    s = game.position
    if (s.active, s.phase) != (player, Phase.ACTION):
        raise ValueError(f"It isn't {player.title()}'s Action Phase. Say that it is, first.")
    s.actions_taken = number


@given(f"the Current card shows {FACE}")
def current_card(game: Meltwater, first: Hex, second: Hex, refugee: Hex) -> None:
    """The card that the next Doomsday Phase resolves. It needn't be one of the deck's."""
    s = game.position
    if s.cards_up == 0:
        deck = [card for card in CARDS if s.pile[card] is Pile.DECK]
        same = [card for card in deck if face_of(s, card) == (first, second, refugee)]
        if deck:
            s.current = (same or deck)[0]
            s.pile[s.current] = Pile.FACE_UP
        s.cards_up = 1
    _paint(s, s.current, first, second, refugee)
    if others := game.notes.pop(UNNAMED, frozenset()) - {s.current}:
        game.notes[UNNAMED] = others


@when(f"the Current card shows {FACE}")
def card_is_revealed(game: Meltwater, first: Hex, second: Hex, refugee: Hex) -> None:
    """Names a card that no step has named yet."""
    s = game.position
    named = s.cards_up > 0 and s.current not in game.notes.get(UNNAMED, ())
    if named and face_of(s, s.current) != (first, second, refugee):
        raise IllegalMove("turning up another card", ["DECK.advance"])
    current_card(game, first, second, refugee)


@given(f"card {{card}} shows {FACE}")
def card_in_deck(game: Meltwater, card: Card, first: Hex, second: Hex, refugee: Hex) -> None:
    """Puts that card in the deck."""
    if card not in CARDS:
        raise ValueError(f"Cards are numbered 1 to {len(CARDS)}.")
    game.position.pile[card] = Pile.DECK
    _paint(game.position, card, first, second, refugee)


@given("no cards are left in the deck")
def deck_is_empty(game: Meltwater) -> None:
    """They are discarded, but for the Current card, which is turned up if it wasn't."""
    s = game.position
    if s.cards_up == 0 and (draws := game.moves(Draw)):
        s = game.position = game.rules.after(s, draws[0])
    s.pile |= {card: Pile.DISCARDS for card in CARDS if s.pile[card] is Pile.DECK}


def face_of(s: State, card: int) -> tuple[Hex, Hex, Hex]:
    return s.radiation_at[card, Token.FIRST], s.radiation_at[card, Token.SECOND], s.refugee_at[card]


def _paint(s: State, card: int, first: Hex, second: Hex, refugee: Hex) -> None:
    s.radiation_at[card, Token.FIRST], s.radiation_at[card, Token.SECOND] = first, second
    s.refugee_at[card] = refugee
