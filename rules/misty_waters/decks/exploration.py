"""Who may explore an island, and when."""

from misty_waters.moves import Carouse, Explore
from misty_waters.pieces import Discovery, Nation, Ship
from misty_waters.places import ISLANDS, Place
from misty_waters.state import Stage, State
from misty_waters.turn import act
from ruleslawyer import effect, guard, rule


@guard("ISLAND.explore", "CARDS.empty-deck", Explore)
def there_is_more_to_find(s: State, ship: Ship) -> bool:
    cards_left = any(s.exploration_deck[card] > 0 for card in Discovery)
    return s.at[ship] in ISLANDS and s.unexplored[s.at[ship]] > 0 and cards_left


@guard("ISLAND.once", Explore, Carouse)
def one_card_a_round(s: State, ship: Ship) -> bool:
    return not s.has_drawn[ship]


@guard("ISLAND.curse", Explore)
def not_cursed(s: State, ship: Ship) -> bool:
    return not is_cursed_for(s, s.at[ship], s.active)


@rule("ISLAND.curse", "SETUP.skull-rocks")
def is_cursed_for(s: State, island: Place, player: Nation) -> bool:
    return s.skull_rock[player] and island == s.nearest_island[s.home[player]]


@rule("ISLAND.suspension")
def face_up_card(s: State, ship: Ship) -> Discovery | None:
    return s.obstacle[s.at[ship]] if s.at[ship] in ISLANDS else None


@guard("ISLAND.suspension", Explore)
def the_way_is_open(s: State, ship: Ship) -> bool:
    return face_up_card(s, ship) is None


@effect("ISLAND.explore", "ISLAND.once", Explore)
def explore(s: State, ship: Ship) -> None:
    s.has_drawn[ship] = True
    s.cardholder = ship
    s.stage = Stage.EXPLORING
    act(s)
