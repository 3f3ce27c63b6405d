"""Production, and the Free Trade Routes that sell it at once."""

from misty_waters.economy.cargo import ISLAND_STORE, worth_in_silver
from misty_waters.economy.treasury import earn
from misty_waters.moves import Courier, Produce
from misty_waters.pieces import ALL_SHIPS, SILVER, Building, Item, Nation
from misty_waters.places import ATOLLS, BLACK_SHIPS, ISLANDS, SHOALS, TAVERNS, Island, Place
from misty_waters.sea.ports import stands
from misty_waters.sea.sailing import onward
from misty_waters.state import Stage, State
from misty_waters.units import allies, owner
from ruleslawyer import effect, guard, parameter, rule

TRADE_ROUTE: int = parameter("trade_route")
YIELDS = ((Building.MINE, Item.CRATE), (Building.PLANTATION, Item.BARREL))


@guard("BUILDING.production", Produce, Courier)
def harvest_is_due(s: State) -> bool:
    return s.harvest and s.stage is Stage.PEACE and not s.over


@rule("BUILDING.production", "BUILDING.store")
def grow(s: State, island: Island) -> None:
    for building, item in YIELDS:
        if stands(s, island, building) and s.ashore[island, item] < ISLAND_STORE:
            s.ashore[island, item] += 1


@effect("BUILDING.production", "ROUND.free-trade", Produce)
def produce(s: State) -> None:
    s.harvest = False
    for island in ISLANDS:
        if not s.couriered[island]:
            grow(s, island)
        s.couriered[island] = False


@rule("ROUND.free-trade")
def landholder(s: State, island: Island) -> Nation | None:
    return s.flag[island]


@rule("ROUND.free-trade")
def crop(s: State, island: Island) -> list[Item]:
    return [item for building, item in YIELDS if stands(s, island, building)]


@guard("ROUND.free-trade", Courier)
def has_a_crop_to_sell(s: State, island: Island) -> bool:
    return s.flag[island] is not None and len(crop(s, island)) > 0 and not s.couriered[island]


@rule("ROUND.trade-route")
def is_open_to_trade(s: State, place: Place, player: Nation | None) -> bool:
    return not (place in SHOALS or place in ATOLLS or place in BLACK_SHIPS)


@guard("ROUND.trade-route", Courier, provable=False, peeks=True)
def has_a_free_trade_route(s: State, island: Island) -> bool:
    """A search of the map is beyond the prover, which does without this restriction.

    It reads no secret, but that can't be proved either, so it has leave to peek.
    """
    player = s.flag[island]
    foes = [ship for ship in ALL_SHIPS if s.present[ship] and not allies(s, owner(s, ship), player)]
    blocked = {s.at[ship] for ship in foes}.difference(TAVERNS)
    reached = {island} - blocked
    for _ in range(TRADE_ROUTE):
        beyond = {place for here in reached for place in onward(s, here)} - blocked
        reached |= {place for place in beyond if is_open_to_trade(s, place, player)}
    return not reached.isdisjoint(TAVERNS)


@effect("ROUND.free-trade", Courier)
def courier(s: State, island: Island) -> None:
    s.couriered[island] = True
    player = landholder(s, island)
    if player is not None:
        earn(s, player, SILVER, sum(worth_in_silver(item) for item in crop(s, island)))
