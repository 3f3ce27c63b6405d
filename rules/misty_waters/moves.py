"""Every kind of move. The chapters say when each is legal, and what it does."""

from typing import Annotated

from misty_waters.names import UNIT_NAMES, Named
from misty_waters.pieces import Asset, Building, Card, Item, Nation, Place, Ship, Unit, Vessel
from misty_waters.state import Die, Duel, Face, Favour, Side, SpareDie, Style
from ruleslawyer import Move, words


class Repair(Named, Move, clause="CREW.repair", says="{ship} repairs a Cannon"):
    ship: Ship


class Recruit(Named, Move, clause="CREW.recruit", says="{ship} recruits a {item}"):
    ship: Ship
    item: Item


class Promote(Named, Move, clause="CREW.promote", says="{ship} promotes its {item}"):
    ship: Ship
    item: Item


class Reassign(Named, Move, clause="CREW.spare", says="{ship} reassigns its {item}"):
    ship: Ship
    item: Item


class Load(Named, Move, clause="CARGO.load", says="{ship} loads/embarks a {item}"):
    ship: Ship
    item: Item


class Unload(Named, Move, clause="CARGO.unload", says="{ship} unloads/disembarks a {item}"):
    ship: Ship
    item: Item


class Trade(Named, Move, clause="TRADING.prices", says="{ship} sells a {item}"):
    ship: Ship
    item: Item


class OptOut(Named, Move, clause="CARGO.opt-out", says="{ship} gives up a cabin card"):
    ship: Ship


class Transship(Named, Move, clause="TRANSSHIP.transfer", says="{ship} hands a {item} to {to}"):
    ship: Ship
    to: Vessel
    item: Item


class Barter(
    Named, Move, clause="TRANSSHIP.exchange", says="{ship} trades a {item} to {to} for a {other}"
):
    ship: Ship
    to: Vessel
    item: Item
    other: Item


class BuyShip(Named, Move, clause="SHIPYARD.buy", says="{ship} is bought at {place}"):
    ship: Ship
    place: Place


class SellShip(Named, Move, clause="SHIPYARD.sell", says="{ship} is sold"):
    ship: Ship


class Scrap(Named, Move, clause="SHIPYARD.scrap", says="{ship} is scrapped"):
    ship: Ship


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


class Produce(Move, clause="BUILDING.production", says="the islands produce"):
    pass


class PayFee(Named, Move, clause="TAVERN.fee", says="{ship} pays the Tavern fee"):
    ship: Ship


class Overstay(Named, Move, clause="TAVERN.overstay", says="{ship} is Lost for overstaying"):
    ship: Ship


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
    rounds: Annotated[int, range(1, 13)]

    def __str__(self) -> str:
        return super().__str__() + "s" * (self.rounds > 1)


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


class Strike(Move, clause="MONSTER.strike", says="the monster strikes"):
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


class Spend(Move, clause="EXPERIENCE.declare", says="the {side} declares {tokens} Experience"):
    side: Side
    tokens: int


class Hit(Move, clause="BROADSIDE.hull", says="the volley lands"):
    pass


class LoseCrew(Move, clause="CREW.losses", says="the {side} loses a {item}"):
    side: Side
    item: Item


class Fight(Move, clause="BOARDING.duel", says="the duels are fought"):
    pass


class Conclude(Move, clause="BATTLE.end", says="the battle is settled"):
    pass


class Seize(Move, clause="PRIZE.seize", says="the winner seizes a {item}"):
    item: Item


class Sink(Move, clause="PRIZE.sink", says="the winner sinks the prize"):
    pass


class Unite(Move, clause="PRIZE.unite", says="the winner adds the prize to the fleet"):
    pass


class Rearm(Move, clause="PRIZE.arm", says="the winner makes a Sailor a Cannon on the prize"):
    pass


class Swap(Move, clause="PRIZE.swap", says="the winner swaps ships"):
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


class Tally(Move, clause="VOTES.tally", says="the Votes are tallied"):
    pass


class Bid(Move, clause="VOTES.auction", says="{player} bids {silver} Silver"):
    player: Nation
    silver: int


class Confront(
    Move, clause="VOTES.tie-break", says="{player} rolls a {face} in the tie-break", chance=True
):
    face: Face
    player: Nation


class EndTurn(Move, clause="ROUND.turns", says="{player} ends the turn"):
    player: Nation


class NextPhase(Move, clause="ROUND.outline", says="the next phase begins"):
    pass


class Sail(Named, Move, clause="TRIAL.sail", says="the trial takes {ship} to {place}"):
    ship: Ship
    place: Place


class Meet(Named, Move, clause="TRIAL.meet", says="the trial brings on {unit}", chance=True):
    unit: Unit


#: The actions that one of the active player's ships takes.
BY_SHIP = (
    *(Repair, Recruit, Promote, Reassign, Load, Unload, Trade, OptOut, SellShip, Scrap),
    *(Build, Demolish, Restore, Enlist, Garrison, PayFee, Overstay),
)
DEALS = (Give, GiveCard, Grant)
IN_BATTLE = (PlayCard, Pass, Fire, Strike, Roll, Back, PickUp, Spend, Hit, LoseCrew, Fight)
WITH_A_PRIZE = (Seize, Sink, Unite, Rearm, Swap)
