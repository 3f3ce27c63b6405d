"""What a high wind takes from the players' ships."""

from misty_waters.battles.attacking import is_defeated
from misty_waters.decks.hands import use_card
from misty_waters.economy.shipyard import console, lose_ship
from misty_waters.moves import Overboard, RideOut, Swamp, Venture, WashUp
from misty_waters.pieces import CANNON, DECK_CREW, SHIPS, Card, Item, Ship
from misty_waters.state import Stage, State
from misty_waters.units import at_sea, lose, nation_of
from ruleslawyer import effect, guard, rule


@rule("WEATHER.overboard", "NPC.weather")
def threaten_the_ships(s: State, has_changed: bool) -> None:
    dangerous = has_changed and s.crew_overboard[s.wind] + s.cannons_overboard[s.wind] > 0
    for ship in SHIPS:
        s.swamped[ship] = dangerous and s.present[ship] and at_sea(s, ship)


@guard("WEATHER.overboard", Swamp, RideOut)
def is_swamped(s: State, ship: Ship) -> bool:
    return s.swamped[ship]


@guard("WEATHER.overboard", Venture, WashUp)
def the_wind_has_done(s: State) -> bool:
    return not any(is_swamped(s, ship) for ship in SHIPS)


@guard("CARDS.reprieve", RideOut)
def holds_a_reprieve(s: State, ship: Ship) -> bool:
    return s.hand[nation_of(ship), Card.REPRIEVE] > 0


@effect("CARDS.reprieve", RideOut)
def ride_out(s: State, ship: Ship) -> None:
    use_card(s, nation_of(ship), Card.REPRIEVE)
    s.swamped[ship] = False


@effect("WEATHER.overboard", "WEATHER.wreck", Swamp)
def swamp(s: State, ship: Ship) -> None:
    s.swamped[ship] = False
    s.cardholder = ship
    lose(s, ship, CANNON, cannons_lost(s))
    if is_defeated(s, ship):
        console(s, nation_of(ship))
        lose_ship(s, ship)
    wash_away(s, s.crew_overboard[s.wind])


@rule("WEATHER.overboard", "WEATHER.wreck")
def cannons_lost(s: State) -> int:
    return s.cannons_overboard[s.wind]


@rule("WEATHER.overboard")
def wash_away(s: State, number: int) -> None:
    s.casualties = min(number, sum(s.aboard[s.cardholder, item] for item in DECK_CREW))
    s.stage = Stage.OVERBOARD if s.casualties > 0 else Stage.PEACE


@guard("WEATHER.overboard", Overboard)
def is_on_the_swamped_deck(s: State, item: Item) -> bool:
    return s.stage is Stage.OVERBOARD and item in DECK_CREW and s.aboard[s.cardholder, item] > 0


@effect("WEATHER.overboard", Overboard)
def overboard(s: State, item: Item) -> None:
    s.aboard[s.cardholder, item] -= 1
    wash_away(s, s.casualties - 1)
