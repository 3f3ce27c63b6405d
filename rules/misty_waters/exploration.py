"""Exploring and capturing the islands. The cards' effects are stand-ins."""

from misty_waters.finale import finale_comes_early
from misty_waters.moves import Carouse, Climb, Discover, Explore, GiveUp, Persist, Recapture, Tackle
from misty_waters.npc_movement import set_out
from misty_waters.pieces import (
    EXPERIENCE,
    GALLEASS,
    SAILOR,
    SILVER,
    Building,
    Discovery,
    Item,
    Nation,
    Ship,
)
from misty_waters.places import ISLANDS, Island, Place, X
from misty_waters.ports import has_militia, stands
from misty_waters.ships import keep_card
from misty_waters.state import Option, Stage, State
from misty_waters.treasury import earn, holding
from misty_waters.turn import act
from misty_waters.units import allies, lose
from ruleslawyer import effect, guard, parameter, rule, weight

CAPTURE_SILVER: int = parameter("capture_silver")
CAPTURE_EXPERIENCE: int = parameter("capture_experience")
COINS_FOUND: int = parameter("coins_found")
CLIFF_ROLL: int = parameter("cliff_roll")
OBSTACLES = (Discovery.CLIFF, Discovery.TOLL)


@guard("ISLAND.explore", Explore)
def there_is_more_to_find(s: State, ship: Ship) -> bool:
    cards_left = any(s.exploration_deck[card] > 0 for card in Discovery)
    return s.at[ship] in ISLANDS and s.unexplored[s.at[ship]] > 0 and cards_left


@guard("ISLAND.once", Explore, Carouse)
def one_card_a_round(s: State, ship: Ship) -> bool:
    return not s.has_drawn[ship]


@guard("ISLAND.curse", Explore, Tackle)
def not_cursed(s: State, ship: Ship) -> bool:
    return not is_cursed_for(s, s.at[ship], s.active)


@rule("ISLAND.curse", "SETUP.skull-rocks")
def is_cursed_for(s: State, island: Place, player: Nation) -> bool:
    return s.skull_rock[player] and island == s.nearest_island[s.home[player]]


@rule("ISLAND.suspension")
def obstacle_for(s: State, ship: Ship) -> Discovery | None:
    return s.obstacle[s.at[ship]] if s.at[ship] in ISLANDS else None


@guard("ISLAND.suspension", Explore)
def the_way_is_open(s: State, ship: Ship) -> bool:
    return obstacle_for(s, ship) is None


@effect("ISLAND.explore", "ISLAND.once", Explore)
def explore(s: State, ship: Ship) -> None:
    s.has_drawn[ship] = True
    s.cardholder = ship
    s.stage = Stage.EXPLORING
    act(s)


@guard("ISLAND.finds", Discover, Climb, Persist, GiveUp)
def a_party_is_ashore(s: State) -> bool:
    ashore = s.stage in (Stage.EXPLORING, Stage.TEST, Stage.RETRY)
    return ashore and s.present[s.cardholder] and s.at[s.cardholder] in ISLANDS


@weight("ISLAND.finds", Discover)
def copies_of_discovery(s: State, discovery: Discovery) -> int:
    return s.exploration_deck[discovery]


@guard("ISLAND.finds", Discover)
def may_lie_on_top(s: State, discovery: Discovery) -> bool:
    return s.stage is Stage.EXPLORING and s.exploration_deck[discovery] > 0


@effect("ISLAND.finds", "ISLAND.suspension", "CARDS.costs", "ROUND.hourglasses", Discover)
def discover(s: State, discovery: Discovery) -> None:
    ship, island = s.cardholder, s.at[s.cardholder]
    s.stage = Stage.PEACE
    s.exploration_deck[discovery] -= 1
    s.unexplored[island] -= 1
    if discovery in OBSTACLES:
        s.obstacle[island] = discovery
        s.has_tried[ship] = False
        return
    if discovery in (Discovery.ARTIFACT, Discovery.TALE):
        keep_card(s, ship, Item.TALE if discovery is Discovery.TALE else Item.ARTIFACT)
    else:
        s.boxed += 1
    if discovery is Discovery.COINS:
        earn(s, s.active, SILVER, COINS_FOUND)
    elif discovery is Discovery.ACCIDENT:
        lose(s, ship, SAILOR, 1)
    elif discovery is Discovery.FEVER:
        s.delay[ship] = 2
    capture_if_explored(s, island)


@guard("ISLAND.suspension", Tackle)
def one_attempt_a_turn(s: State, ship: Ship) -> bool:
    return obstacle_for(s, ship) is not None and not s.has_tried[ship]


@guard("CARDS.costs", Tackle)
def can_pay_the_toll(s: State, ship: Ship) -> bool:
    return obstacle_for(s, ship) is not Discovery.TOLL or s.aboard[ship, SAILOR] > 0


@effect("ISLAND.suspension", "CARDS.costs", Tackle)
def tackle(s: State, ship: Ship) -> None:
    s.has_tried[ship] = True
    if obstacle_for(s, ship) is Discovery.TOLL:
        lose(s, ship, SAILOR, 1)
        clear_the_way(s, s.at[ship])
    else:
        s.cardholder = ship
        s.stage = Stage.TEST
        s.has_declared = False
    act(s)


@guard("ISLAND.roll", Climb)
def the_die_is_in_hand(s: State) -> bool:
    return s.stage is Stage.TEST


@effect("ISLAND.roll", "ISLAND.rerolls", Climb)
def climb(s: State, face: int) -> None:
    if face >= CLIFF_ROLL:
        s.rerolls = 0
        clear_the_way(s, s.at[s.cardholder])
    elif not s.has_declared:
        s.stage = Stage.RETRY
    elif s.rerolls > 0:
        s.rerolls -= 1
    else:
        s.stage = Stage.PEACE


@guard("ISLAND.rerolls", Persist, GiveUp)
def the_roll_has_failed(s: State) -> bool:
    return s.stage is Stage.RETRY


@guard("ISLAND.rerolls", Persist)
def has_that_much_experience(s: State, tokens: int) -> bool:
    return tokens <= holding(s, s.active, EXPERIENCE)


@guard("ISLAND.rerolls", Persist)
def declares_something(s: State, tokens: int) -> bool:
    return tokens > 0


@effect("ISLAND.rerolls", Persist)
def persist(s: State, tokens: int) -> None:
    earn(s, s.active, EXPERIENCE, -tokens)
    s.has_declared = True
    s.rerolls = tokens - 1
    s.stage = Stage.TEST


@effect("ISLAND.rerolls", GiveUp)
def give_up(s: State) -> None:
    s.stage = Stage.PEACE


@rule("ISLAND.suspension")
def clear_the_way(s: State, island: Island) -> None:
    s.stage = Stage.PEACE
    s.obstacle[island] = None
    s.boxed += 1
    capture_if_explored(s, island)


@rule("ISLAND.capture", "ISLAND.curse")
def capture_if_explored(s: State, island: Island) -> None:
    if s.unexplored[island] == 0:
        earn(s, s.active, SILVER, CAPTURE_SILVER)
        earn(s, s.active, EXPERIENCE, CAPTURE_EXPERIENCE)
        for player in Nation:
            if is_cursed_for(s, island, player):
                s.skull_rock[player] = False
        raise_the_flag(s, island)


@rule("ISLAND.capture", "OPTIONS.early-finale")
def raise_the_flag(s: State, place: Place) -> None:
    s.flag[place] = s.active
    if finale_comes_early(s):
        set_out(s, GALLEASS)


@guard("ISLAND.recapture", "TEAMS.peace", "TEAMS.labyrinth", Recapture)
def flies_another_flag(s: State, ship: Ship) -> bool:
    here = s.at[ship]
    if allies(s, s.flag[here], s.active):
        return False
    return (here in ISLANDS and s.flag[here] is not None) or (here == X and s.in_use[Option.TEAMS])


@guard("ISLAND.defended", Recapture)
def is_undefended(s: State, ship: Ship) -> bool:
    return not (stands(s, s.at[ship], Building.FORT) or has_militia(s, s.at[ship]))


@effect("ISLAND.recapture", Recapture)
def recapture(s: State, ship: Ship) -> None:
    raise_the_flag(s, s.at[ship])
    act(s)
