"""Action Cards that are played in a turn, outside a battle. Their effects are stand-ins."""

from misty_waters.decks.hands import use_card
from misty_waters.moves import PlayOn, Sabotage
from misty_waters.pieces import Card, Item, Nation, Vessel
from misty_waters.places import Island
from misty_waters.state import State
from misty_waters.turn import act
from misty_waters.units import allies
from ruleslawyer import effect, guard, parameter

LONG_SHOT_WIND: int = parameter("long_shot_wind")
MOVEMENT_CARDS = (Card.BREEZE, Card.FAIR_WIND, Card.PILOT)


@guard("CARDS.timing", PlayOn)
def suits_the_step(s: State, card: Card) -> bool:
    return card is Card.LONG_SHOT or (card in MOVEMENT_CARDS and not s.engaged)


@guard("CARDS.action", PlayOn)
def is_held(s: State, card: Card) -> bool:
    return s.hand[s.active, card] > 0


@guard("CARDS.wind-limit", PlayOn)
def suits_the_wind(s: State, card: Card) -> bool:
    return card is not Card.LONG_SHOT or s.wind <= LONG_SHOT_WIND


@effect("CARDS.action", "CARDS.reading", "RANGE.cards", "CARDS.pilot", "CARDS.long-shot", PlayOn)
def play_on(s: State, ship: Vessel, card: Card) -> None:
    use_card(s, s.active, card)
    if card is Card.PILOT:
        s.piloted[ship] = True
    elif card is Card.LONG_SHOT:
        s.long_shot[ship] = True
    else:
        s.card_speed[ship] += 1 if card is Card.BREEZE else 2


@guard("CARDS.saboteur", Sabotage)
def has_a_saboteur_and_a_victim(s: State, island: Island) -> bool:
    rivals = s.flag[island] is not None and not allies(s, s.flag[island], s.active)
    return rivals and is_held(s, Card.PORT)


@effect("CARDS.saboteur", Sabotage)
def sabotage(s: State, player: Nation, island: Island) -> None:
    use_card(s, player, Card.PORT)
    s.ashore[island, Item.BARREL] = 0
    s.ashore[island, Item.CRATE] = 0
    act(s)
