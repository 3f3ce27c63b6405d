"""Tavern Cards, and the missions that they give. The missions are stand-ins."""

from misty_waters.decks.falcon import open_the_book
from misty_waters.economy.ships import cabin_has_room, keep_card
from misty_waters.moves import Carouse, Complete, DrawOffer
from misty_waters.pieces import Item, Offer, Ship
from misty_waters.places import ATOLLS, BASES, BLACK_SHIPS, DESERT_ISLAND, TAVERNS, Place
from misty_waters.state import Stage, State
from misty_waters.turn import act
from misty_waters.units import lose, stow
from ruleslawyer import effect, guard, rule, weight

TASKS = {
    Offer.PASSENGER: Item.CARD,
    Offer.ATOLL_MISSION: Item.ATOLL_MISSION,
    Offer.DESERT_MISSION: Item.DESERT_MISSION,
    Offer.BLACK_SHIP_MISSION: Item.BLACK_SHIP_MISSION,
}


@guard("CARDS.tavern", "CARDS.empty-deck", Carouse)
def at_a_tavern(s: State, ship: Ship) -> bool:
    return s.at[ship] in TAVERNS and tavern_deck_has_cards(s)


@rule("CARDS.empty-deck", "SECRET.decks", public=True)
def tavern_deck_has_cards(s: State) -> bool:
    return any(s.tavern_deck[offer] > 0 for offer in Offer)


@effect("CARDS.tavern", Carouse)
def carouse(s: State, ship: Ship) -> None:
    s.has_drawn[ship] = True
    s.cardholder = ship
    s.stage = Stage.CAROUSING
    act(s)


@weight("MISSION.offers", DrawOffer)
def copies_of_offer(s: State, offer: Offer) -> int:
    return s.tavern_deck[offer]


@guard("MISSION.offers", DrawOffer)
def is_on_top_of_the_offers(s: State, offer: Offer) -> bool:
    return s.stage is Stage.CAROUSING and s.at[s.cardholder] in TAVERNS and s.tavern_deck[offer] > 0


@effect("MISSION.offers", "MISSION.passenger", DrawOffer)
def draw_offer(s: State, offer: Offer) -> None:
    ship = s.cardholder
    s.stage = Stage.PEACE
    s.tavern_deck[offer] -= 1
    if offer is Offer.PASSENGER and cabin_has_room(s, ship):
        s.ashore[s.at[ship], Item.PASSENGER] += 1
    if offer in (Offer.POKER, Offer.FALCON):
        s.boxed += 1
    else:
        keep_card(s, ship, TASKS[offer])
    if offer is Offer.POKER:
        s.poker_card = True
    elif offer is Offer.FALCON:
        open_the_book(s)


@rule("MISSION.complete", "MAP.special-spaces")
def is_goal(mission: Item, place: Place) -> bool:
    if mission is Item.ATOLL_MISSION:
        return place in ATOLLS
    if mission is Item.DESERT_MISSION:
        return place == DESERT_ISLAND
    return mission is Item.BLACK_SHIP_MISSION and place in BLACK_SHIPS


@guard("MISSION.complete", "MISSION.passenger", Complete)
def has_arrived(s: State, ship: Ship, item: Item) -> bool:
    delivered = item is Item.CARD and s.at[ship] in BASES and s.aboard[ship, Item.PASSENGER] > 0
    return s.aboard[ship, item] > 0 and (delivered or is_goal(item, s.at[ship]))


@effect("MISSION.complete", "MISSION.passenger", "MISSION.rewards", Complete)
def complete(s: State, ship: Ship, item: Item) -> None:
    s.aboard[ship, item] -= 1
    lose(s, ship, Item.PASSENGER, int(item is Item.CARD))
    stow(s, ship, Item.ARTIFACT)
    act(s)
