"""What an explorer finds. The cards' effects are stand-ins."""

from misty_waters.decks.capture import capture_if_explored
from misty_waters.economy.ships import keep_card
from misty_waters.economy.treasury import earn
from misty_waters.moves import Climb, Discover
from misty_waters.pieces import SAILOR, SILVER, Discovery, Item, Ship
from misty_waters.places import ISLANDS
from misty_waters.state import Stage, State
from misty_waters.units import lose
from ruleslawyer import effect, guard, parameter, rule, weight

COINS_FOUND: int = parameter("coins_found")
TASKS = (Discovery.CLIFF, Discovery.TOLL, Discovery.BARGAIN)


@guard("ISLAND.finds", Discover, Climb)
def a_party_is_ashore(s: State) -> bool:
    return s.at[s.cardholder] in ISLANDS


@weight("ISLAND.finds", Discover)
def copies_of_discovery(s: State, discovery: Discovery) -> int:
    return s.exploration_deck[discovery]


@guard("ISLAND.finds", Discover)
def may_lie_on_top(s: State, discovery: Discovery) -> bool:
    return s.stage is Stage.EXPLORING and s.exploration_deck[discovery] > 0


@rule("ISLAND.suspension")
def stays_face_up(s: State, card: Discovery) -> bool:
    return card in TASKS


@effect("ISLAND.finds", "ISLAND.suspension", Discover)
def discover(s: State, discovery: Discovery) -> None:
    ship = s.cardholder
    s.stage = Stage.PEACE
    s.exploration_deck[discovery] -= 1
    s.unexplored[s.at[ship]] -= 1
    if stays_face_up(s, discovery):
        s.obstacle[s.at[ship]] = discovery
        s.has_tried[ship] = False
    else:
        resolve(s, ship, discovery)
        capture_if_explored(s, s.at[ship])


@rule("ISLAND.finds", "ISLAND.stand-ins", "CARDS.costs", "ROUND.hourglasses")
def resolve(s: State, ship: Ship, card: Discovery | None) -> None:
    if card is Discovery.ARTIFACT:
        keep_card(s, ship, Item.ARTIFACT)
    elif card is Discovery.TALE:
        keep_card(s, ship, Item.TALE)
    else:
        s.boxed += 1
    if card in (Discovery.COINS, Discovery.BARGAIN):
        earn(s, s.active, SILVER, COINS_FOUND)
    if card in (Discovery.ACCIDENT, Discovery.TOLL):
        lose(s, ship, SAILOR, 1)
    if card is Discovery.BARGAIN:
        lose(s, ship, Item.BARREL, 1)
    if card is Discovery.FEVER:
        s.delay[ship] = 2
