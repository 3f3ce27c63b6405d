"""Every kind of move. The chapters say when each is legal, and what it does."""

from typing import Annotated

from misty_waters.names import UNIT_NAMES, Named
from misty_waters.pieces import (
    Adventure,
    Afloat,
    Asset,
    Building,
    Card,
    Discovery,
    Event,
    Item,
    Monster,
    Nation,
    Npc,
    Offer,
    Ship,
    Unit,
    Vessel,
)
from misty_waters.places import Base, Heading, Island, Place
from misty_waters.state import Die, Duel, Face, Favour, Result, Side, SpareDie, Style, Tile
from ruleslawyer import Move, words


class Repair(Named, Move, clause="CREW.repair", says="{ship} repairs a Cannon"):
    ship: Ship


class Recruit(Named, Move, clause="CREW.recruit", says="{ship} recruits a {item}"):
    ship: Vessel
    item: Item


class Promote(Named, Move, clause="CREW.promote", says="{ship} promotes its {item}"):
    ship: Vessel
    item: Item


class Reassign(Named, Move, clause="CREW.spare", says="{ship} reassigns its {item}"):
    ship: Ship
    item: Item


class Load(Named, Move, clause="CARGO.load", says="{ship} loads/embarks a {item}"):
    ship: Vessel
    item: Item


class Unload(Named, Move, clause="CARGO.unload", says="{ship} unloads/disembarks a {item}"):
    ship: Vessel
    item: Item


class Trade(Named, Move, clause="TRADING.prices", says="{ship} sells a {item}"):
    ship: Vessel
    item: Item


class OptOut(Named, Move, clause="CARGO.opt-out", says="{ship} gives up a {item}"):
    ship: Ship
    item: Item


class Transship(Named, Move, clause="TRANSSHIP.transfer", says="{ship} hands a {item} to {to}"):
    ship: Vessel
    to: Vessel
    item: Item


class Barter(
    Named, Move, clause="TRANSSHIP.exchange", says="{ship} trades a {item} to {to} for a {other}"
):
    ship: Vessel
    to: Vessel
    item: Item
    other: Item


class BuyShip(Named, Move, clause="SHIPYARD.buy", says="{ship} is bought at {place}"):
    ship: Ship
    place: Place


class SellShip(Named, Move, clause="SHIPYARD.sell", says="{ship} is sold"):
    ship: Ship


class Scrap(Named, Move, clause="SHIPYARD.scrap", says="{ship} is scrapped"):
    ship: Vessel


class ClaimSloop(Move, clause="AID.sloop", says="{player} takes the government's Sloop"):
    player: Nation


class Build(Named, Move, clause="BUILDING.build", says="{ship} builds a {building}"):
    ship: Ship
    building: Building


class Demolish(Named, Move, clause="BUILDING.demolish", says="{ship} demolishes the {building}"):
    ship: Ship
    building: Building


class Restore(Named, Move, clause="BUILDING.restore", says="{ship} restores the Fort"):
    ship: Ship


class Enlist(Named, Move, clause="MILITIA.raise", says="{ship} recruits a Sailor for the Militia"):
    ship: Ship


class Garrison(Named, Move, clause="MILITIA.raise", says="{ship} sends a Sailor to the Militia"):
    ship: Ship


class Produce(Move, clause="BUILDING.production", says="the islands produce", by=None):
    pass


class PayFee(Named, Move, clause="TAVERN.fee", says="{ship} pays the Tavern fee"):
    ship: Ship


class Overstay(Named, Move, clause="TAVERN.overstay", says="{ship} is Lost for overstaying"):
    ship: Vessel


class Give(Move, clause="DEALS.treasury", says="{player} gives {other} {count} {asset}"):
    player: Nation
    other: Nation
    asset: Asset
    count: int


class GiveCard(Move, clause="DEALS.cards", says="{player} gives {other} a {card} card"):
    player: Nation
    other: Nation
    card: Card


class Grant(
    Move, clause="DEALS.terms", says="{player} grants {other} {favour} for {rounds} Round(s)"
):
    player: Nation
    other: Nation
    favour: Favour
    rounds: Annotated[int, range(13)]

    def __str__(self) -> str:
        return super().__str__() + "s" * (self.rounds != 1)


class Attack(Named, Move, clause="BATTLE.declare", says="{unit} attacks {target} by {style}"):
    unit: Unit
    target: Unit
    style: Style


class Land(Move, clause="MILITIA.landing"):
    ship: Ship
    sailors: int
    cannons: int
    fencer: bool

    def __str__(self) -> str:
        party = [words.counted(self.sailors, "Sailor"), words.counted(self.cannons, "Cannon")]
        party += ["a Fencing Master"] * self.fencer
        return f"{UNIT_NAMES[self.ship]} lands {words.listed(party)}"


class PlayCard(Move, clause="BATTLE-CARDS.turns", says="the {side} plays a {card} card"):
    side: Side
    card: Card


class Pass(Move, clause="BATTLE-CARDS.pass", says="the {side} passes"):
    side: Side


class Fire(Move, clause="BROADSIDE.dice", says="the {side} fires a volley of {dice}"):
    side: Side
    dice: int


class Strike(Move, clause="MONSTER.strike", says="the monster strikes", by=None):
    pass


class Roll(Move, clause="DICE.roll", says="a die shows {face}", chance=True):
    face: Face


class Back(Move, clause="BOARDING.second-row", says="the {side} puts die {die} behind duel {duel}"):
    side: Side
    die: SpareDie
    duel: Duel


class PickUp(Move, clause="DICE.order", says="the {side} picks up die {die}"):
    side: Side
    die: Die


class Spend(
    Move, clause="EXPERIENCE.declare", says="the {side} declares {tokens} Experience( Token/Tokens)"
):
    side: Side
    tokens: int


class Hit(Move, clause="BROADSIDE.hull", says="the volley lands", by=None):
    pass


class LoseCrew(Move, clause="CREW.losses", says="the {side} loses a {item}"):
    side: Side
    item: Item


class Fight(Move, clause="BOARDING.duel", says="the duels are fought", by=None):
    pass


class Conclude(Move, clause="BATTLE.end", says="the battle is settled", by=None):
    pass


class Seize(Move, clause="PRIZE.seize", says="the winner seizes a {item}", by="commander(acting)"):
    item: Item


class Sink(Move, clause="PRIZE.sink", says="the winner sinks the prize", by="commander(acting)"):
    pass


class Unite(
    Move,
    clause="PRIZE.unite",
    says="the winner adds the prize to the fleet",
    by="commander(acting)",
):
    pass


class Rearm(
    Move,
    clause="PRIZE.arm",
    says="the winner makes a Sailor a Cannon on the prize",
    by="commander(acting)",
):
    pass


class Swap(Move, clause="PRIZE.swap", says="the winner swaps ships", by="commander(acting)"):
    pass


class Gamble(Move, clause="POKER.order", says="Dice Poker begins"):
    pass


class Discard(Move, clause="POKER.reroll", says="{player} picks up poker die {die}"):
    player: Nation
    die: Die


class Keep(Move, clause="POKER.reroll", says="{player} keeps the rest"):
    player: Nation


class Show(Move, clause="POKER.scores", says="{player} scores the hand"):
    player: Nation


class Tally(Move, clause="VOTES.tally", says="the Votes are tallied", by=None):
    pass


class Bid(Move, clause="VOTES.auction", says="{player} bids {silver} Silver( Coin/Coins)"):
    player: Nation
    silver: int


class Confront(
    Move, clause="VOTES.tie-break", says="{player} rolls a {face} in the tie-break", chance=True
):
    face: Face
    player: Nation


class EndTurn(Move, clause="ROUND.turns", says="{player} ends the turn"):
    player: Nation


class NextPhase(Move, clause="ROUND.outline", says="the next phase begins", by=None):
    pass


class ChooseBase(Named, Move, clause="SETUP.bases", says="{player} chooses {place}"):
    player: Nation
    place: Base


class ChooseFlag(Move, clause="SETUP.bases", says="{player} chooses a flag first"):
    player: Nation


class Sail(Named, Move, clause="SAILING.routes", says="{ship} sails to {place}"):
    ship: Vessel
    place: Place


class HeaveTo(Named, Move, clause="SAILING.stop-short", says="{ship} stops short"):
    ship: Vessel


class BuyBase(Named, Move, clause="MAP.bases", says="{player} buys {place}"):
    player: Nation
    place: Base


class Lend(Move, clause="DEALS.loans", says="{player} lends {other} {count} Silver( Coin/Coins)"):
    player: Nation
    other: Nation
    count: int


class Repay(Move, clause="DEALS.loans", says="{player} repays {other}"):
    player: Nation
    other: Nation


class Cede(Move, clause="OPTIONS.priority", says="{player} trades the Priority Token to {other}"):
    player: Nation
    other: Nation


class Courier(
    Named,
    Move,
    clause="ROUND.free-trade",
    says="the harvest of {island} is sold",
    by="landholder(island)",
):
    island: Island


class RollDirection(
    Named, Move, clause="NPC.direction", says="{unit} rolls {heading}", chance=True
):
    unit: Npc
    heading: Heading


class SetOut(Named, Move, clause="NPC.arrows", says="{unit} sets out", chance=True):
    unit: Npc


class Advance(Named, Move, clause="NPC.movement", says="the NPC moves to {place}", chance=True):
    place: Place


class Halt(Move, clause="NPC.movement", says="the NPC's move ends", by=None):
    pass


class Idle(Named, Move, clause="NPC.attack-order", says="{unit} has no target", chance=True):
    unit: Unit


class Aim(
    Named, Move, clause="NPC.target-die", says="the die picks {target} for {unit}", chance=True
):
    unit: Unit
    target: Unit


class Ward(Named, Move, clause="NPC.ward", says="{ship} wards off the Dutchman"):
    ship: Vessel


class Vanish(Named, Move, clause="NPC.dutchman", says="the Death Zone takes {unit}"):
    unit: Afloat


class Activate(Move, clause="WEATHER.activate", says="the Weather Tile is activated", by=None):
    pass


class TurnUp(Move, clause="WEATHER.forecast", says="tile {tile} is turned up", chance=True):
    tile: Tile


class Swamp(Named, Move, clause="WEATHER.overboard", says="the sea breaks over {ship}"):
    ship: Ship


class Overboard(
    Move, clause="WEATHER.overboard", says="a {item} goes overboard", by="owner(cardholder)"
):
    item: Item


class RideOut(Named, Move, clause="CARDS.reprieve", says="{ship} rides out the storm"):
    ship: Ship


class WashUp(Move, clause="WEATHER.flotsam", says="the Whirlpool die shows {face}", chance=True):
    face: Face


class Deal(Move, clause="DRAFT.deal", says="{player} is dealt a {card} card", chance=True):
    card: Card
    player: Nation


class Stock(Move, clause="ROUND.draft", says="a {card} card joins the draft", chance=True):
    card: Card


class Pick(Move, clause="DRAFT.pick", says="{player} drafts a {card} card"):
    player: Nation
    card: Card


class TakeDiscard(Move, clause="DRAFT.discard-pile", says="{player} takes the top discard"):
    player: Nation


class TakeBlind(Move, clause="OPTIONS.simplified", says="{player} draws from the deck"):
    player: Nation


class Shed(Move, clause="DRAFT.hand-limit", says="{player} discards a {card} card"):
    player: Nation
    card: Card


class PassOn(Move, clause="DRAFT.pick", says="{player} has finished drawing"):
    player: Nation


class Dump(Move, clause="DRAFT.leftovers", says="a leftover {card} card is discarded"):
    card: Card


class PlayOn(Named, Move, clause="CARDS.action", says="{ship} plays a {card} card"):
    ship: Vessel
    card: Card


class Sabotage(Named, Move, clause="CARDS.saboteur", says="{player} sabotages {island}"):
    player: Nation
    island: Island


class DrawEvent(Move, clause="CARDS.event", says="the Event is {event}", chance=True):
    event: Event


class Surface(
    Named, Move, clause="EVENT.terror", says="{monster} rises at Whirlpool {face}", chance=True
):
    monster: Monster
    face: Face


class Venture(Named, Move, clause="ADVENTURE.assign", says="{ship} is assigned a Sea Adventure"):
    ship: Ship


class DrawAdventure(
    Move, clause="CARDS.adventure", says="the Sea Adventure is {adventure}", chance=True
):
    adventure: Adventure


class Undergo(
    Move, clause="CARDS.adventure", says="the Sea Adventure takes effect", by="owner(cardholder)"
):
    pass


class Escape(
    Move, clause="CARDS.reprieve", says="the Sea Adventure is countered", by="owner(cardholder)"
):
    pass


class PlaceMonster(
    Named,
    Move,
    clause="ADVENTURE.monster",
    says="the monster is put at {place}",
    by="owner(cardholder)",
):
    place: Place


class Drift(Move, clause="ADVENTURE.drift", says="the drift is {heading}", chance=True):
    heading: Heading


class Explore(Named, Move, clause="ISLAND.explore", says="{ship} explores"):
    ship: Ship


class Discover(Move, clause="ISLAND.finds", says="the discovery is {discovery}", chance=True):
    discovery: Discovery


class Tackle(Named, Move, clause="ISLAND.suspension", says="{ship} tackles the obstacle"):
    ship: Ship


class Decline(Named, Move, clause="ISLAND.optional", says="{ship} declines the task"):
    ship: Ship


class Climb(Move, clause="ISLAND.roll", says="the Exploration die shows {face}", chance=True):
    face: Face


class Persist(
    Move, clause="ISLAND.rerolls", says="the explorer declares {tokens} Experience( Token/Tokens)"
):
    tokens: int


class GiveUp(Move, clause="ISLAND.rerolls", says="the explorer gives up"):
    pass


class Recapture(Named, Move, clause="ISLAND.recapture", says="{ship} recaptures the island"):
    ship: Vessel


class Carouse(Named, Move, clause="CARDS.tavern", says="{ship} draws a Tavern Card"):
    ship: Ship


class DrawOffer(Move, clause="MISSION.offers", says="the Tavern Card is {offer}", chance=True):
    offer: Offer


class Complete(Named, Move, clause="MISSION.complete", says="{ship} completes its {item}"):
    ship: Ship
    item: Item


class Wager(Move, clause="FALCON.bets", says="{player} bets on {result}"):
    player: Nation
    result: Result


class Abstain(Move, clause="FALCON.bets", says="{player} keeps out of it"):
    player: Nation


class Fly(Move, clause="FALCON.flight", says="the Falcon rolls a {face}", chance=True):
    face: Face


class Bribe(Move, clause="FALCON.bribes", says="{player} pays for the Falcon's {result}"):
    player: Nation
    result: Result


class Commandeer(Named, Move, clause="VICTORY.commandeer", says="{ship} takes over the Galleass"):
    ship: Ship


#: The actions that one of the active player's ships takes.
BY_SHIP = (
    *(Repair, Recruit, Promote, Reassign, Load, Unload, Trade, OptOut, SellShip, Scrap),
    *(Build, Demolish, Restore, Enlist, Garrison, PayFee, Overstay),
    *(Explore, Tackle, Decline, Recapture, Carouse, Complete, Commandeer),
)
DEALS = (Give, GiveCard, Grant, Lend, Repay)
IN_BATTLE = (PlayCard, Pass, Fire, Strike, Roll, Back, PickUp, Spend, Hit, LoseCrew, Fight)
WITH_A_PRIZE = (Seize, Sink, Unite, Rearm, Swap)
